using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Karat.Tests;

struct Velocity(float x, float y)
{
    public float X = x;
    public float Y = y;
}

record struct Score(int Points);

struct Frozen;

sealed class AssertionException(string message) : Exception(message);

static class Assert
{
    public static void True(bool holds, [CallerArgumentExpression(nameof(holds))] string code = "")
    {
        if (!holds)
        {
            throw new AssertionException($"Not true: {code}");
        }
    }

    public static void Equal<T>(T expected, T actual) => True(
        EqualityComparer<T>.Default.Equals(expected, actual), $"{actual} is {expected}");

    public static void Sequence<T>(T[] expected, IEnumerable<T> actual) => True(
        expected.SequenceEqual(actual),
        $"[{string.Join(", ", actual)}] is [{string.Join(", ", expected)}]");

    public static void Contains(string part, string text) =>
        True(text.Contains(part), $"'{text}' contains '{part}'");

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown) when (thrown.GetType() == typeof(T))
        {
            return thrown;
        }
        throw new AssertionException($"No {typeof(T).Name} was thrown");
    }

    public static KaratException Fails(ErrorCode code, Action action)
    {
        var error = Throws<KaratException>(action);
        Equal(code, error.Code);
        return error;
    }
}

static class Support
{
    public static GameConfig Headless => new()
    {
        Window = WindowKind.Headless,
        Renderer = RendererKind.Null,
        Audio = AudioKind.Null,
        Workers = 0,
        RunControls = false,
    };

    public static Game NewGame() => new(Headless);

    /// <summary>Runs a frame, with the action in its tick.</summary>
    public static void InATick(this Game game, Action action)
    {
        var runs = 0;
        game.FixedUpdate(() => { runs++; action(); }, "test");
        game.Step();
        game.Schedule.RemoveSystem("test");
        Assert.Equal(1, runs);
    }

    public static void OnAnotherThread(Action action)
    {
        ExceptionDispatchInfo? failure = null;
        var thread = new Thread(() =>
        {
            try
            {
                action();
            }
            catch (Exception exception)
            {
                failure = ExceptionDispatchInfo.Capture(exception);
            }
        });
        thread.Start();
        thread.Join();
        failure?.Throw();
    }

    public static void CollectGarbage()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
    }
}
