#nullable enable
using System;
using System.Collections.Generic;

namespace Seabattle
{
    public sealed partial class Bot
    {
        /// <summary>With no seed, the bot places a new, unpredictable fleet at each call of <see cref="Fleet"/>. A seed
        /// makes it repeatable, for a test or a replay: the seed then decides both its shots and its fleet.</summary>
        public Bot(Level level, ulong? seed = null)
            : this((seed is ulong given ? CallInit(level, given) : CallUnseeded(level)).state)
        {
        }

        /// <summary>Every level, from the weakest.</summary>
        public static IReadOnlyList<Level> Levels { get; } =
            Array.AsReadOnly(new[] { Level.Random, Level.Easy, Level.Medium, Level.Hard });

        /// <summary>The next shot. It is legal, also after false answers. Only <c>Level.Hard</c> uses habits.</summary>
        /// <exception cref="SeabattleException">Codes: <c>rules_mismatch</c> for the habits, <c>game_over</c>.</exception>
        public Coord Choose(TargetGrid target, Habits? habits = null) =>
            habits is null ? CallChoose(target) : CallChooseWith(target, habits);

        /// <summary>Distinct cells, for a salvo that is called before any answer is heard.</summary>
        /// <exception cref="SeabattleException">Codes: those of <see cref="Choose"/>, <c>wrong_shot_count</c>.</exception>
        public Bitboard ChooseSalvo(TargetGrid target, int count, Habits? habits = null) =>
            habits is null ? CallChooseSalvo(target, count) : CallChooseSalvoWith(target, count, habits);

        /// <summary>How much it likes each cell as its next shot, as <c>[row][column]</c>: from 0, to 1 at best. Only
        /// <c>Level.Hard</c> gives values in between.</summary>
        /// <exception cref="SeabattleException">Codes: <c>rules_mismatch</c> for the habits.</exception>
        public IReadOnlyList<IReadOnlyList<double>> Scores(TargetGrid target, Habits? habits = null)
        {
            Rules rules = (target ?? throw new ArgumentNullException(nameof(target))).Rules;
            Raw.Scores scores = habits is null ? CallScores(target) : CallScoresWith(target, habits);
            return rules.ByRow(cell => Score(scores, cell));
        }

        /// <summary>A complete fleet for the bot. An unseeded bot places a new one each time.</summary>
        /// <exception cref="SeabattleException">Codes: <c>rules_mismatch</c> for the habits.</exception>
        public Fleet Fleet(Rules? rules = null, Habits? habits = null) =>
            habits is null ? CallFleet(rules) : CallFleetWith(rules ?? Rules.Classic, habits);

        /// <inheritdoc/>
        public bool Equals(Bot? other) =>
            other is not null &&
            (Level, Seed, IsSeeded, Mistakes) == (other.Level, other.Seed, other.IsSeeded, other.Mistakes);

        /// <inheritdoc/>
        public override int GetHashCode() => (Level, Seed).GetHashCode();

        private static unsafe double Score(in Raw.Scores scores, Coord cell) => scores.At[cell.Index];
    }
}
