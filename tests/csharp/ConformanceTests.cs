using static Seabattle.Tests.Check;

namespace Seabattle.Tests;

internal static class ConformanceTests
{
    public static void TheScriptGivesTheExpectedOutput() =>
        Items(File.ReadAllLines("tests/conformance/expected.txt"), Script.Output());

    public static void TheFixturesOfEveryVersionOpen()
    {
        string[] saves = Directory.GetFiles("tests/fixtures", "*.bin", SearchOption.AllDirectories);
        True(saves.Length > 50);
        foreach (string path in saves)
        {
            string name = path.Contains("habits", StringComparison.Ordinal) ? "habits" : Path.GetFileNameWithoutExtension(path);
            Type type = typeof(Game).Assembly.GetType($"Seabattle.{string.Concat(name.Split('-'))}", true, ignoreCase: true)!;
            object Load(string loader, string extension) =>
                type.GetMethod(loader, [typeof(byte[])])!.Invoke(null, [File.ReadAllBytes(Path.ChangeExtension(path, extension))])!;

            object value = Load("FromBytes", "bin");
            Equal(value, Load("FromJson", "json"));
            if (path.Contains("v4", StringComparison.Ordinal))
            {
                Items(File.ReadAllBytes(path), (byte[])type.GetMethod("ToBytes")!.Invoke(value, null)!);
            }
            if (value is Game)
            {
                Equal(value, Load("FromRecord", "txt"));
            }
        }
    }

    public static void ThePackageNeedsOnlyTheStandardLibrary() =>
        Items(["netstandard 2.0.0.0"], typeof(Game).Assembly.GetReferencedAssemblies().Select(it => $"{it.Name} {it.Version}"));
}
