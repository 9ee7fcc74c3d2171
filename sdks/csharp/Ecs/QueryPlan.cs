namespace Karat;

/// <summary>
/// A query's terms. A world's plans form a tree, so that asking again allocates nothing.
/// </summary>
internal sealed class QueryPlan
{
    private readonly QueryTerm[] _terms = [];
    private readonly Dictionary<(ulong Component, TermKind Kind), QueryPlan> _longer = [];

    public QueryPlan(World world) => World = world;

    private QueryPlan(QueryPlan shorter, QueryTerm term, int size)
    {
        World = shorter.World;
        _terms = [.. shorter._terms, term];
        var isOptional = term.Kind is TermKind.OptionalRead or TermKind.OptionalWrite;
        var hasColumn = isOptional || term.Kind is TermKind.Read or TermKind.Write;
        if (hasColumn && size == 0)
        {
            var name = World.ComponentInfo(term.Component).Def.Name;
            throw new InvalidOperationException($"{name} has no fields. Ask for With<{name}>().");
        }
        Columns = hasColumn ? [.. shorter.Columns, (shorter._terms.Length, size)] : shorter.Columns;
        HasOptionalColumn = shorter.HasOptionalColumn || isOptional;
    }

    public World World { get; }

    /// <summary>For each column, the index of its term and the size of its struct.</summary>
    public (int Term, int Size)[] Columns { get; } = [];

    public Query Query => field.IsNull ? field = World.MakeQuery(_terms) : field;

    private bool HasOptionalColumn { get; }

    public QueryPlan Then<[DynamicallyAccessedMembers(ComponentType.Members)] T>(TermKind kind)
        where T : unmanaged
    {
        var id = World.IdOf<T>();
        if (!_longer.TryGetValue((id.Id, kind), out var longer))
        {
            longer = new QueryPlan(this, new QueryTerm(id, kind), ComponentType.Of<T>().Size);
            _longer[(id.Id, kind)] = longer;
        }
        return longer;
    }

    public int Count() => World.Count(Query);

    /// <summary>No reference can leave a row's action, so the columns are lent only this long.</summary>
    public Loans.Scope BeginEach()
    {
        World.RequireUsable();
        return HasOptionalColumn
            ? throw new InvalidOperationException(
                "Each cannot give an optional component. Use foreach, or the entity's TryGet.")
            : World.Home.Loans.Open();
    }
}
