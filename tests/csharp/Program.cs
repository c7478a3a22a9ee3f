// Runs each public method of each static class but the helper, from the checkout's root.

using System.Reflection;
using Seabattle.Tests;

MethodInfo[] tests = [.. typeof(Check).Assembly.GetTypes()
    .Where(type => type is { IsAbstract: true, IsSealed: true, Namespace: "Seabattle.Tests" })
    .Except([typeof(Check)])
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))];
int failed = 0;
foreach (MethodInfo test in tests)
{
    try
    {
        test.Invoke(null, null);
    }
    catch (TargetInvocationException failure)
    {
        Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
        failed++;
    }
}
Console.WriteLine($"{tests.Length - failed} of {tests.Length} C# tests passed");
return failed == 0 && tests.Length > 0 ? 0 : 1;
