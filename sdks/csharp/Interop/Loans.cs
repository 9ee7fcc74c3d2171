namespace Karat.Interop;

/// <summary>
/// Keeps the columns that a thread has been given spans over from being freed.
/// </summary>
/// <remarks>
/// A span lives on the stack, and none of the SDK's delegates can pass one out. So what was lent
/// during such a delegate is given back when it returns. What was lent outside of all of them is
/// kept, once for each column, until the thread has ended.
/// </remarks>
internal sealed class Loans
{
    private readonly Stack<(nint Address, ulong KeptMemory)> _loans = [];
    private readonly HashSet<nint> _addresses = [];

    // KeptMemory belongs to no world, so any thread may destroy it.
    ~Loans() => GiveBackDownTo(0);

    public Scope Open() => new(this, _loans.Count);

    public bool Holds(nint address) => address == 0 || _addresses.Contains(address);

    public void Add(nint address, ulong keptMemory)
    {
        _loans.Push((address, keptMemory));
        _addresses.Add(address);
    }

    private void GiveBackDownTo(int count)
    {
        while (_loans.Count > count)
        {
            var (address, keptMemory) = _loans.Pop();
            _addresses.Remove(address);
            Native.Require(Native.karat_kept_memory_destroy(keptMemory));
        }
    }

    public readonly ref struct Scope(Loans loans, int countBefore)
    {
        public void Dispose() => loans.GiveBackDownTo(countBefore);
    }
}
