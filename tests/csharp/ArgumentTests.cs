using System.Reflection;
using static Seabattle.Tests.Check;

namespace Seabattle.Tests;

internal static class ArgumentTests
{
    /// <summary>Every public call gets every mix of good, null, default and wild values.</summary>
    public static void AnyArgumentGivesAResultOrATypedErrorAndARefusalChangesNothing()
    {
        (int results, int refusals) = (0, 0);
        const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        IEnumerable<Type> types = typeof(Game).Assembly.GetExportedTypes().Where(type => !type.IsEnum && !type.IsNested);
        foreach (MethodBase call in types.SelectMany(type => type.GetMembers(Own).OfType<MethodBase>()))
        {
            object?[] receivers = call.IsStatic || call.IsConstructor ? [null] : [.. Values(call.DeclaringType!).OfType<object>()];
            True(receivers.Length > 0, $"there is no value for {call.DeclaringType}");
            foreach ((object? model, object?[] arguments) in receivers.SelectMany(it => Mixes(call).Select(mix => (it, mix))))
            {
                object? receiver = model?.GetType().GetMethod("Copy")?.Invoke(model, null) ?? model;
                try
                {
                    object? result = call is ConstructorInfo made ? made.Invoke(arguments) : call.Invoke(receiver, arguments);
                    _ = result?.ToString();
                    results++;
                }
                catch (TargetInvocationException failure)
                {
                    bool isTyped = failure.InnerException is SeabattleException { Kind: not ErrorKind.InternalError }
                        || (failure.InnerException is ArgumentNullException && arguments.Contains(null));
                    True(isTyped, $"{call.DeclaringType} {call}: {failure.InnerException}");
                    Equal(model, receiver);
                    refusals++;
                }
            }
        }
        True(results > 1000 && refusals > 1000, $"{results} results and {refusals} refusals");
    }

    public static void MinusOneIsNotTakenForNone()
    {
        Refused("invalid_argument", () => new Solo(SmallFleet(), limit: -1));
        Refused("unknown_ship", () => new Outcome(Result.Hit, (Ship)(-1)));
    }

    public static void BadValuesAreRefusedWhereTheyAreMade()
    {
        Refused("off_grid", () => new Coord(100));
        Refused("off_grid", () => new Coord(0, 10));
        Refused("off_grid", () => Bitboard.FromBits(0, 1UL << 36));
        Refused("invalid_argument", () => new Outcome(Result.Miss, Ship.Carrier));
        Refused("invalid_argument", () => Commitment.FromBytes(new byte[31]));
        Refused("invalid_argument", () => ((Player)2).Opponent());
        Refused("invalid_argument", () => Analysis.SampleFleets(new TargetGrid(), int.MaxValue));
        Refused("bad_rules", () => new Rules(fleet: Enumerable.Repeat(1, 11)));
        Equal("grid", Refused("bad_rules", () => new Rules(grid: (11, 1))).Reason);
    }

    public static void ANameWithALineEndIsNotTwoNames() =>
        Refused("invalid_argument", () => new Notation(SmallGame().Rules, ships: ["sloop\nraft"]));

    private static IEnumerable<object?[]> Mixes(MethodBase call) =>
        call.GetParameters().Aggregate(
            (IEnumerable<object?[]>)[[]],
            (mixes, parameter) =>
            {
                object?[] values = parameter.IsOut ? [null] : Values(parameter.ParameterType);
                return mixes.SelectMany(mix => values.Select(value => (object?[])[.. mix, value]));
            });

    private static object?[] Values(Type type)
    {
        if (Nullable.GetUnderlyingType(type) is Type inner)
        {
            return [null, .. Values(inner)];
        }
        if (type.IsEnum)
        {
            return [Enum.ToObject(type, 1), Enum.ToObject(type, -1), Enum.ToObject(type, int.MaxValue)];
        }
        object? blank = type.IsValueType ? Activator.CreateInstance(type) : null;
        return [blank, .. Samples.Where(type.IsInstanceOfType)];
    }

    private static readonly object[] Samples = MakeSamples();

    private static object[] MakeSamples()
    {
        Game game = SmallGame();
        Transcript before = game.Transcript();
        game.Fire(Player.P1, At("A1"));
        View view = game.View(Player.P2);
        return
        [
            game, game.Rules, view, view.Ocean, view.Ocean.Fleet, view.Target, before, new Solo(SmallFleet()),
            Peer.Invite(game.Rules), new Bot(Level.Hard, 1), new Habits(game.Rules), new Notation(game.Rules),
            Analysis.Analyze(view.Target), view.Commit("id").Commitment, game.Transcript().EventsSince(before)[^1],
            SmallFleet().Preview(Ship.Carrier, At("D4"), Direction.Down), Refused("off_grid", () => new Coord(-1)),
            At("J10"), Bitboard.Full, 2, -1, int.MaxValue, ulong.MaxValue, true, (int.MinValue, 4),
            "", "B2", "\ud800\0", Array.Empty<byte>(), new byte[32], new[] { 0, -1 }, new string?[] { null, "", "raft" },
        ];
    }
}
