namespace Karat;

/// <summary>An engine object that can be yours to dispose.</summary>
/// <remarks>
/// If you forget, it is disposed after it has been collected, when its thread next makes such an
/// object. A game with callbacks is never collected.
/// </remarks>
public abstract class DisposableObject : EngineObject, IDisposable
{
    private protected DisposableObject(Origin origin) : base(origin) => Home.DisposeAbandoned();

    /// <summary>Hands the object to its own thread.</summary>
    ~DisposableObject()
    {
        if (RootObject == this)
        {
            Home.Abandon(this);
        }
    }

    /// <summary>
    /// Destroys it. This does nothing the second time, or if it belongs to another object, as a
    /// game's world does.
    /// </summary>
    /// <exception cref="InvalidOperationException">One of its callbacks is running.</exception>
    public void Dispose()
    {
        if (RootObject != this || IsDisposed)
        {
            return;
        }
        var handle = NativeHandle;
        if (RunningCallbacks > 0)
        {
            throw new InvalidOperationException(
                $"A {GetType().Name} cannot be disposed by one of its callbacks. " +
                "To end a game from a system, call Quit.");
        }
        GC.SuppressFinalize(this);
        lock (Gate)
        {
            RefusesVisits = true;
        }
        try
        {
            Closing();
        }
        finally
        {
            // A game's last callbacks run in here, and may still use it.
            var succeeded = Destroy(handle);
            IsDisposed = true;
            Native.Require(succeeded);
        }
    }

    private protected virtual void Closing()
    {
    }

    private protected abstract byte Destroy(ulong handle);
}
