// Mono runs this file too, so it keeps to C# 9 and netstandard2.0.

#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Seabattle.Tests
{
    /// <summary>Runs tests/conformance/script.txt, as the other languages do.</summary>
    internal sealed class Script
    {
        private readonly List<object> said = new();
        private Game game = new();
        private Notation notation = new();
        private string[] words = Array.Empty<string>();

        public static IEnumerable<string> Output() =>
            File.ReadLines("tests/conformance/script.txt")
                .Where(line => line.Length > 0 && line[0] != '#')
                .Select(new Script().Run)
                .ToArray();

        private static string Hex(byte[] bytes) =>
            string.Concat(bytes.Select(part => part.ToString("x2", CultureInfo.InvariantCulture)));

        private static string Answer(Outcome outcome) => $"{outcome}:{(int?)outcome.Ship ?? -1}";

        private static byte[] Secret(byte part) => Enumerable.Repeat(part, 32).ToArray();

        private int Number(int place) => int.Parse(words[place], CultureInfo.InvariantCulture);

        private ulong Seed(int place) => ulong.Parse(words[place], CultureInfo.InvariantCulture);

        private Player Side => (Player)Number(0);

        private Coord Cell(int place) => new(Number(place));

        private void Say(params object[] parts) => said.AddRange(parts);

        private void SayEach<T>(IEnumerable<T> items, Func<T, object> show) => said.AddRange(items.Select(show));

        private string Run(string line)
        {
            string[] all = line.Split(' ');
            words = all.Skip(1).ToArray();
            said.Clear();
            Say(line, "=");
            try
            {
                Do(all[0], string.Join(" ", words));
                return string.Join(" ", said);
            }
            catch (SeabattleException refusal)
            {
                return $"{line} ! {refusal.Code}";
            }
        }

        private void Do(string command, string text)
        {
            switch (command)
            {
                case "new": game = new Game(Rules.Parse(text)); break;
                case "load": game = Game.FromRecord(text.Replace(';', '\n')); break;
                case "after": game = game.After(Number(0)); break;
                case "first": game.SetFirst(Side); break;
                case "lock": game.Lock(); break;
                case "resign": game.Resign(Side); break;
                case "place": game.Place(Side, (Ship)Number(1), Cell(2), Cell(3)); break;
                case "lift": game.Lift(Side, (Ship)Number(1)); break;
                case "fill": game.Fill(Side, Seed(1)); break;
                case "fire": Say(Answer(game.Fire(Side, Cell(1)))); break;
                case "salvo": SayEach(game.FireSalvo(Side, Enumerable.Range(1, words.Length - 1).Select(Cell)), Answer); break;
                case "annul": TakenBack(game.Annul()); break;
                case "reopen": TakenBack(game.Reopen()); break;
                case "sweep": Sweep(Number(0), Number(1)); break;
                case "state": Say((int)game.Turn, game.ShotsLeft, (int?)game.Winner ?? -1, game.LegalShots().Count); break;
                case "turns": Turns(); break;
                case "bytes": Saves(); break;
                case "json": Say(game.ToJson()); break;
                case "record": Say(game.ToRecord().Replace('\n', ';')); break;
                case "commit": Commit(); break;
                case "random": RandomFleet(); break;
                case "odds": Diagonal(Analysis.Analyze(game.Target(Side))); break;
                case "ship": Diagonal(Analysis.AnalyzeShip(game.Target(Side), (Ship)Number(1))); break;
                case "sample": Say(Hex(Analysis.SampleFleet(game.Target(Side), Seed(1))!.ToBytes())); break;
                case "bot": Play(new Bot((Level)Number(0), Seed(1))); break;
                case "around": Around(Placement.FromEnds(Cell(0), Cell(1))); break;
                case "cell": Say(Coord.Parse(text).Index); break;
                case "letters": notation = new Notation(game.Rules, letters: text, lettered: Lettered.Columns); break;
                case "typed": SayEach(notation.ParseCells(text), cell => $"{cell.Index}:{notation.Format(cell)}"); break;
                case "heard": Say(Answer(notation.ParseOutcome(text)), notation.Format(notation.ParseOutcome(text))); break;
                case "fleet": Say(Hex(notation.ParseFleet(text.Replace(';', '\n')).ToBytes())); break;
                case "target": Say(Hex(notation.ParseTarget(text.Replace(';', '\n')).ToBytes())); break;
                case "scene": Say(game.Scene(Side, notation)); break;
                case "events": Events(game.After(Number(0))); break;
                case "solo": Alone(new Solo(Fleet.Random(game.Rules, Seed(2)), Number(0)), Number(1)); break;
                case "peers": Peers(Seed(0)); break;
                default: throw new InvalidDataException($"there is no command {command}");
            }
        }

        private void TakenBack(Shot shot)
        {
            (Player player, Coord cell, Outcome outcome) = shot;
            Say((int)player, cell.Index, Answer(outcome));
        }

        private void Sweep(int step, int count)
        {
            Coord[] order = Enumerable.Range(0, 100).Select(index => new Coord(index * step % 100)).ToArray();
            for (; count > 0 && game.LegalShots().Count > 0; count--)
            {
                Say(Answer(game.Fire(game.Turn, order.First(game.LegalShots().Contains))));
            }
        }

        private void Turns()
        {
            Say(game.Ending?.ToText() ?? "on");
            SayEach(game.Transcript().ShotsByTurn, turn => turn.Count);
        }

        private void Saves()
        {
            Say(Hex(game.ToBytes()), Hex(game.View(Player.P1).ToBytes()), Hex(game.View(Player.P2).ToBytes()));
            Say(Hex(game.Transcript().ToBytes()));
        }

        private void Commit() =>
            Say(game.View(Side).Commit("id", Enumerable.Range(0, 32).Select(part => (byte)part).ToArray()).Commitment);

        private void RandomFleet()
        {
            var fleet = Fleet.Random(game.Rules, Seed(0));
            SayEach(fleet.Placements.Values, ship => $"{ship.Start.Index}-{ship.End.Index}");
            Say(Hex(fleet.ToBytes()));
        }

        private void Diagonal(Odds odds)
        {
            Say(odds.Fleets);
            SayEach(Enumerable.Range(0, 10), index => odds.CellCount(new Coord(index, index)));
        }

        private void Play(Bot bot)
        {
            Say(Hex(bot.Fleet(game.Rules).ToBytes()));
            while (!game.IsOver)
            {
                Coord cell = bot.Choose(game.Target(game.Turn));
                game.Fire(game.Turn, cell);
                Say(cell.Index);
            }
        }

        private void Around(Placement ship)
        {
            Say(ship.Start.Index, ship.Length);
            SayEach(ship.Cells.Neighbours, cell => cell.Index);
        }

        private void Events(Game before)
        {
            (Transcript transcript, View view) = (before.Transcript(), before.View(Player.P1));
            foreach (string json in game.Transcript().EventsSince(transcript).Select(step => step.ToJson()))
            {
                transcript = transcript.WithEvent(Event.FromJson(json));
                view.Apply(Event.FromJson(json));
                Say(json);
            }
            Say(Hex(transcript.ToBytes()), Hex(view.ToBytes()));
        }

        private void Alone(Solo solo, int count)
        {
            SayEach(solo.LegalShots().Take(count).TakeWhile(_ => !solo.IsOver), cell => Answer(solo.Fire(cell)));
            Say(solo.ShotsLeft, solo.Ending?.ToText() ?? "on", Hex(solo.ToBytes()), solo.Scene());
        }

        private void Peers(ulong seed)
        {
            var host = Peer.Invite(game.Rules, Secret(1));
            var guest = Peer.Accept(host.Message(), Secret(2));
            host.PlaceFleet(Fleet.Random(game.Rules, seed));
            guest.PlaceFleet(Fleet.Random(game.Rules, seed + 1));
            int events = 0;
            while (host.Phase != Phase.Over || guest.Phase != Phase.Over)
            {
                events += FireAndSend(host, guest) + FireAndSend(guest, host);
            }
            Say(events, (int?)host.Winner ?? -1, host.Message(), guest.Message(), Hex(host.ToBytes()));

            static int FireAndSend(Peer sender, Peer receiver)
            {
                if (sender.LegalShots().First is Coord cell)
                {
                    sender.Fire(cell);
                }
                return receiver.Receive(sender.Message()).Count;
            }
        }
    }
}
