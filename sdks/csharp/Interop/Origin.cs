namespace Karat.Interop;

/// <summary>A new object's handle, and the object that it ends with, if any.</summary>
internal readonly record struct Origin(ulong Handle, EngineObject? Source, bool IsOwned)
{
    public static Origin Owned(ulong handle, EngineObject? source = null) => new(handle, source, true);
}
