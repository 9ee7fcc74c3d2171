using System.Collections.Concurrent;

namespace Karat.Interop;

/// <summary>A thread that has made engine objects, and the work that others have left for it.</summary>
internal sealed class GameThread
{
    [ThreadStatic]
    private static GameThread? t_current;

    private readonly ConcurrentQueue<Action> _postponed = [];
    private readonly ConcurrentQueue<DisposableObject> _abandoned = [];

    public static GameThread Current => t_current ??= new GameThread();

    public Loans Loans { get; } = new();

    /// <summary>For a callback that the engine called on another thread.</summary>
    public void Postpone(Action callback) => _postponed.Enqueue(callback);

    /// <summary>Leaves those that arrive meanwhile, so that a busy thread cannot stop the game.</summary>
    public void RunPostponed()
    {
        for (var left = _postponed.Count; left > 0 && _postponed.TryDequeue(out var run); left--)
        {
            run();
        }
    }

    /// <summary>For the finalizer, which may not call the engine.</summary>
    public void Abandon(DisposableObject unreachable) => _abandoned.Enqueue(unreachable);

    public void DisposeAbandoned()
    {
        while (_abandoned.TryDequeue(out var unreachable))
        {
            try
            {
                unreachable.Dispose();
            }
            catch (KaratException error)
            {
                // It has nothing to do with the call that came across it.
                Console.Error.WriteLine($"error: {error.Message}");
            }
        }
    }
}
