namespace Karat.Interop;

/// <summary>A call that any thread may make. Its object cannot be destroyed until it is over.</summary>
internal readonly ref struct Visit
{
    private readonly Lock? _gate;

    public Visit(EngineObject target)
    {
        if (target.Home == GameThread.Current)
        {
            NativeHandle = target.NativeHandle;
            return;
        }
        _gate = target.RootObject.Gate;
        _gate.Enter();
        if (target.RootObject.RefusesVisits)
        {
            _gate.Exit();
            throw new ObjectDisposedException(target.GetType().FullName);
        }
        NativeHandle = target.UncheckedHandle;
    }

    public ulong NativeHandle { get; }

    public void Dispose() => _gate?.Exit();
}
