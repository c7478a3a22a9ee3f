using System.Text.Json;
using static Seabattle.Tests.Check;

namespace Seabattle.Tests;

internal static class PlayTests
{
    public static void ARefusalHasItsCodeAndItsData()
    {
        Fleet fleet = SmallFleet();
        SeabattleException refusal = Refused("overlap", () => fleet.Place(Ship.Carrier, At("C2"), At("C3")));
        Equal((ErrorKind.Overlap, Ship.Carrier, Ship.Battleship), (refusal.Kind, refusal.Ship, refusal.OtherShip));
        True(refusal is { Line: null, Turn: null, Answer: null, Reason: null });
        Equal(refusal.Message, new Notation(fleet.Rules).Format(refusal));
        Equal(refusal.ToJson(), SeabattleException.FromJson(refusal.ToJson()).ToJson());
        Equal(refusal.ToJson(), fleet.Preview(Ship.Carrier, At("C2"), Direction.Across).Error?.ToJson());
        True(fleet.Preview(Ship.Carrier, At("D1"), Direction.Across).Error is null);

        string record = SmallGame().ToRecord() + "P1 fire A1 miss";
        refusal = Refused("wrong_answer", () => Game.FromRecord(record));
        Equal(record.Split('\n').Length, refusal.Line);
        Equal((default(Outcome), new Outcome(Result.Hit, Ship.Carrier)), (refusal.Answer, refusal.TrueAnswer));
    }

    public static void ATrySaysWhetherTheMoveWasMade()
    {
        Game game = SmallGame();
        True(!game.TryPlace(Player.P2, Ship.Carrier, At("A1"), At("B2")));
        True(!game.TryFire(Player.P2, At("A1"), out Outcome outcome) && outcome is { Hit: false, Ship: null });
        Equal(SmallGame(), game);
        True(game.TryPlaceFrom(Player.P2, Ship.Battleship, At("D4"), Direction.Down));
        True(game.TryFire(Player.P1, At("D4"), out outcome) && outcome is { Hit: true, Sunk: true, Ship: Ship.Battleship });
    }

    public static void NothingThatIsShownDependsOnAHiddenFleet()
    {
        static string[] Shown(ulong seed)
        {
            var fleet = Fleet.Random(seed: seed);
            var game = new Game();
            game.PlaceFleet(Player.P2, fleet);
            var peer = Peer.Invite();
            peer.PlaceFleet(fleet);
            object[] holders = [game, game.View(Player.P1), new Solo(fleet), peer];
            // A debugger shows what a serializer finds: the properties.
            return [.. holders.Select(it => $"{it} {it.GetHashCode()} {JsonSerializer.Serialize(it)}")];
        }
        Items(Shown(1), Shown(2));
    }

    public static void WhatIsLeftOutIsDrawnAnew()
    {
        True(Fleet.Random() != Fleet.Random());
        True(new Bot(Level.Easy) != new Bot(Level.Easy));
        True(Peer.Invite().Message() != Peer.Invite().Message());
        View view = SmallGame().View(Player.P1);
        True(view.Commit("id").Commitment != view.Commit("id").Commitment);
    }

    public static void ACommitmentPassesTheAuditOnlyInItsOwnGame()
    {
        Game game = SmallGame();
        (Commitment sent, byte[] salt) = game.View(Player.P2).Commit("id");
        var heard = Commitment.FromBytes(sent.ToBytes());
        game.View(Player.P1).AuditCommitted(SmallFleet(), heard, "id"u8.ToArray(), salt);
        Refused("commitment_mismatch", () => game.View(Player.P1).AuditCommitted(SmallFleet(), heard, "other", salt));
    }

    public static void EventsAndDisputesAreTyped()
    {
        Game game = SmallGame();
        View behind = game.View(Player.P1);
        var shot = game.Fire(Player.P1, At("A1"));
        Event step = game.Transcript().EventsSince(behind.Transcript())[^1];
        True(step is { Kind: EventKind.Shot, Index: 0, Player: Player.P1 } && step.Shot?.Outcome == shot);
        Equal("P1 A1 hit", step.Shot.ToString());

        Dispute dispute = behind.Compare(game.Transcript())!.Value;
        True(dispute is { Kind: DisputeKind.WeAreBehind, Ours: null } && dispute.Theirs == step.Shot);
        Equal(dispute, Dispute.FromJson(dispute.ToJson()));
        behind.Apply(step);
        True(behind.Compare(game.Transcript()) is null);
        Refused("out_of_step", () => behind.Apply(step));
    }

    public static void AScreenCanBeDrawnFromTypedCalls()
    {
        var rules = new Rules(grid: (2, 3), fleet: [2], land: [At("B3")]);
        var ocean = new OceanGrid(Fleet.Parse("A1-A2", rules));
        var target = new TargetGrid(rules);
        Array.ForEach([At("A1"), At("B1")], cell => target.Mark(cell, ocean.Answer(cell)));

        Items(["Hit Ship Empty", "Miss Empty Land"], ocean.ToList().Select(row => string.Join(' ', row)));
        Items(["Hit Empty Empty", "Miss Empty Land"], target.ToList().Select(row => string.Join(' ', row)));
        Items([Ship.Carrier, Ship.Carrier, null], ocean.Fleet.ToList()[0]);
        Equal((Ship.Carrier, (Ship?)null), (target.ShipAt(At("A1")), target.ShipAt(At("A2"))));
        Items([1.0, 1.0, 0.0], Analysis.Analyze(target).Probabilities[0]);
        Items([1UL, 1UL, 0UL], Analysis.Analyze(target).CellCounts[0]);
        Items([0.0, 1.0, 0.0], new Bot(Level.Medium).Scores(target)[0]);
        Items([ocean.Fleet, ocean.Fleet], Analysis.SampleFleets(target, 2));

        target.Mark(At("A2"), ocean.Answer(At("A2")));
        (Ship? ship, Placement wreck) = target.Wrecks.Single();
        Equal((Ship.Carrier, "A1-A2"), (ship, wreck.ToString()));
    }

    public static void APositionReadsFromAPicture()
    {
        Rules rules = Rules.Parse("grid=2x4 fleet=3,2");
        Equal(1, TargetGrid.Parse("##o.\n.x..", rules).ShipsAfloat);
        Refused("bad_position", () => TargetGrid.Parse("#...\n....", rules));
    }

    public static void ABotTakesHabits()
    {
        var (bot, target, other) = (new Bot(Level.Hard, 1), new TargetGrid(), new Habits(Rules.Russian));
        Refused("rules_mismatch", () => bot.Choose(target, other));
        Refused("rules_mismatch", () => bot.ChooseSalvo(target, 2, other));
        Refused("rules_mismatch", () => bot.Scores(target, other));
        Refused("rules_mismatch", () => bot.Fleet(habits: other));
        Items(Enum.GetValues<Level>(), Bot.Levels);
    }
}
