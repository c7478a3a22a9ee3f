using static Seabattle.Tests.Check;

namespace Seabattle.Tests;

/// <summary>The obvious program is the safe one.</summary>
internal static class DefaultTests
{
    public static void AnUndoButtonCannotWinALostSolo()
    {
        var solo = new Solo(SmallFleet(), limit: 1);
        solo.Fire(At("D4"));
        Refused("game_over", () => solo.Annul());
        solo.Reopen();
        True(!solo.IsOver);
    }

    public static void ABotWithNoSeedPlacesANewFleetEachTime()
    {
        var bot = new Bot(Level.Hard);
        var seeded = new Bot(Level.Hard, bot.Seed);
        True(!bot.IsSeeded && bot.Seed < 1UL << 53 && bot.Fleet() != bot.Fleet());
        True(seeded.IsSeeded);
        Equal(seeded.Fleet(), seeded.Fleet());
    }

    public static void ABotThatMakesOnlyMistakesPlaysAsRandomDoes()
    {
        var strong = new Bot(Level.Hard, 7);
        var target = new TargetGrid(Rules.Classic);
        Bot weak = strong.WithMistakes(100);
        True(weak.Mistakes == 100 && strong.Mistakes == 0 && !weak.Equals(strong));
        Equal(new Bot(Level.Random, 7).Choose(target), weak.Choose(target));
    }

    public static void AWreckIsSunkEverywhere()
    {
        var target = new TargetGrid(Rules.Parse("reveal=on-sink"));
        target.Mark(At("A1"), new Outcome(Result.Hit));
        target.Mark(At("A2"), new Outcome(Result.Sunk, Ship.PatrolBoat));
        Equal((CellState.Sunk, CellState.Sunk), (target.CellState(At("A1")), target.ToList()[0][0]));
    }

    public static void AnErrorFromALaterReleaseKeepsItsMessage()
    {
        var error = SeabattleException.FromJson("""{"code":"flooded","message":"the deck is wet"}""");
        Equal((ErrorKind.Unknown, "the deck is wet"), (error.Kind, error.Message));
    }

    public static void APeerGivesAHostItsClock()
    {
        var host = Peer.Invite(SmallFleet().Rules);
        var guest = Peer.Accept(host.Message() + "\r\n");
        Equal((false, 0), (host.IsWaiting, host.Progress));
        host.PlaceFleet(SmallFleet());
        host.Receive(guest.Message());
        True(host is { IsWaiting: true, Progress: > 0 });
        Equal("taken", Refused("bad_message", () => Peer.Accept(host.Message())).Reason);
    }
}
