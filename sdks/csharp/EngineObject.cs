namespace Karat;

/// <summary>
/// Something that lives in the engine. It belongs to the thread that made it, and ends with the
/// object that it came from.
/// </summary>
public abstract class EngineObject
{
    private readonly EngineObject? _source;
    private Dictionary<ulong, EngineObject>? _lent;

    private protected EngineObject(Origin origin)
    {
        _source = origin.Source;
        UncheckedHandle = origin.Handle;
        RootObject = origin.IsOwned ? this : origin.Source!.RootObject;
    }

    /// <summary>Whether it has been disposed, or what it came from has.</summary>
    public bool IsDisposed
    {
        get => field || (_source?.IsDisposed ?? false);
        private protected set;
    }

    internal GameThread Home { get; } = GameThread.Current;

    /// <summary>The object that owns this one, such as a world's game, or else itself.</summary>
    internal EngineObject RootObject { get; }

    /// <summary>How many callbacks of this root, or of what it owns, are on the stack.</summary>
    internal int RunningCallbacks { get; set; }

    /// <summary>Held by each <see cref="Visit"/> to what this root owns.</summary>
    internal Lock Gate { get; } = new();

    internal bool RefusesVisits { get; private protected set; }

    internal ulong UncheckedHandle { get; }

    /// <summary>The handle, if this thread may use it now.</summary>
    internal ulong NativeHandle
    {
        get
        {
            RequireUsable();
            return UncheckedHandle;
        }
    }

    internal void RequireUsable()
    {
        ObjectDisposedException.ThrowIf(IsDisposed, this);
        if (Home != GameThread.Current)
        {
            ThrowWrongThread();
        }
    }

    /// <summary>The one wrapper of an object that this one owns.</summary>
    private protected T Lend<T>(ulong handle, Func<Origin, T> wrap) where T : EngineObject
    {
        _lent ??= [];
        if (!_lent.TryGetValue(handle, out var lent))
        {
            _lent[handle] = lent = wrap(new Origin(handle, this, IsOwned: false));
        }
        return (T)lent;
    }

    private void ThrowWrongThread() => throw new InvalidOperationException(
        $"This {GetType().Name} belongs to another thread. Use a game only on the thread that " +
        "made it; a ConcurrentQueue can carry results there.");
}
