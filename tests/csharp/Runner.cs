using System.Reflection;

namespace Karat.Tests;

/// <summary>Marks a static method as a test.</summary>
[AttributeUsage(AttributeTargets.Method)]
sealed class TestAttribute : Attribute;

/// <summary>
/// Runs the tests whose names contain the second argument, if there is one. The first is api.json.
/// It stands in for xUnit, so that the suite needs nothing from nuget.org.
/// </summary>
static class Runner
{
    public static string ApiFile { get; private set; } = "";

    static int Main(string[] args)
    {
        ApiFile = args[0];
        var tests = typeof(Runner).Assembly.GetTypes()
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public))
            .Where(method => method.IsDefined(typeof(TestAttribute)))
            .Where(test => NameOf(test).Contains(args.ElementAtOrDefault(1) ?? ""))
            .ToList();
        var failed = tests.Count(test => !Passes(test));
        Console.WriteLine($"{tests.Count - failed} passed, {failed} failed");
        return failed == 0 && tests.Count > 0 ? 0 : 1;
    }

    static string NameOf(MethodInfo test) => $"{test.DeclaringType!.Name}.{test.Name}";

    static bool Passes(MethodInfo test)
    {
        // First, so that a crash shows which test it was in.
        Console.WriteLine(NameOf(test));
        try
        {
            test.CreateDelegate<Action>()();
            return true;
        }
        catch (Exception failure)
        {
            Console.WriteLine($"FAILED {failure}");
            return false;
        }
    }
}
