namespace Karat;

/// <summary>A list in a component. <see cref="Values"/> makes and reads it. The default is empty.</summary>
public readonly record struct ListOf<T>(List Untyped) where T : unmanaged;

/// <summary>
/// A map in a component, whose keys are integers, entities or strings. <see cref="Values"/> makes
/// and reads it. The default is empty.
/// </summary>
public readonly record struct MapOf<TKey, TValue>(Map Untyped)
    where TKey : unmanaged
    where TValue : unmanaged;

public sealed partial class Values
{
    /// <summary>The list with these items.</summary>
    public ListOf<T> List<T>(params ReadOnlySpan<T> items) where T : unmanaged =>
        new(MakeList(Pack(items)));

    /// <summary>A copy of a list's items.</summary>
    public T[] Items<T>(ListOf<T> list) where T : unmanaged => Unpack<T>(ListItems(list.Untyped));

    /// <summary>The list with one more item at its end.</summary>
    public ListOf<T> Add<T>(ListOf<T> list, T item) where T : unmanaged =>
        new(SpliceList(list.Untyped, Items(list).Length, 0, Pack(item)));

    /// <summary>The list with one item replaced.</summary>
    public ListOf<T> Set<T>(ListOf<T> list, int index, T item) where T : unmanaged =>
        new(SpliceList(list.Untyped, index, 1, Pack(item)));

    /// <summary>The list without one item.</summary>
    public ListOf<T> RemoveAt<T>(ListOf<T> list, int index) where T : unmanaged =>
        new(SpliceList(list.Untyped, index, 1, Pack<T>()));

    /// <summary>The map with these entries. Of equal keys the last wins.</summary>
    public MapOf<TKey, TValue> Map<TKey, TValue>(params (TKey Key, TValue Value)[] entries)
        where TKey : unmanaged
        where TValue : unmanaged => new(MakeMap(
            Pack<TKey>(Array.ConvertAll(entries, entry => entry.Key)),
            Pack<TValue>(Array.ConvertAll(entries, entry => entry.Value))));

    /// <summary>A copy of a map's keys, in ascending order.</summary>
    public TKey[] Keys<TKey, TValue>(MapOf<TKey, TValue> map)
        where TKey : unmanaged
        where TValue : unmanaged => Unpack<TKey>(MapKeys(map.Untyped));

    /// <summary>A copy of a map's values, in the order of its keys.</summary>
    public TValue[] Items<TKey, TValue>(MapOf<TKey, TValue> map)
        where TKey : unmanaged
        where TValue : unmanaged => Unpack<TValue>(MapValues(map.Untyped));

    /// <summary>The value of a key, or null if the map lacks it.</summary>
    public TValue? Get<TKey, TValue>(MapOf<TKey, TValue> map, TKey key)
        where TKey : unmanaged
        where TValue : unmanaged =>
        FindKey(map.Untyped, Pack(key)) is >= 0 and var index ? Items(map)[index] : null;

    /// <summary>The map with one entry added or replaced.</summary>
    public MapOf<TKey, TValue> Set<TKey, TValue>(MapOf<TKey, TValue> map, TKey key, TValue value)
        where TKey : unmanaged
        where TValue : unmanaged => new(SetKey(map.Untyped, Pack(key), Pack(value)));

    /// <summary>The map without one key.</summary>
    public MapOf<TKey, TValue> Remove<TKey, TValue>(MapOf<TKey, TValue> map, TKey key)
        where TKey : unmanaged
        where TValue : unmanaged => new(EraseKey(map.Untyped, Pack(key)));

    private static Items Pack<T>(params ReadOnlySpan<T> items) where T : unmanaged =>
        new() { Type = FieldTypes.Of<T>(), Bytes = MemoryMarshal.AsBytes(items).ToArray() };

    private static T[] Unpack<T>(Items items) where T : unmanaged =>
        items.Bytes.Length == 0 || items.Type == FieldTypes.Of<T>()
            ? MemoryMarshal.Cast<byte, T>(items.Bytes).ToArray()
            : throw new InvalidCastException($"The items are {items.Type}, not {typeof(T).Name}.");
}
