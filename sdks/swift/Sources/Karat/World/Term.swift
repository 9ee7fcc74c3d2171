/// What a query hands out for each entity.
///
/// | Term | Matches an entity that | Its column |
/// |---|---|---|
/// | `Velocity.self` | Has it, and marks it as changed | ``MutableColumn`` |
/// | `Read<Velocity>.self` | Has it | ``Column`` |
/// | `Velocity?.self`, `Read<Velocity>?.self` | May have it | The same, or `nil` |
public protocol Term {
    /// The values of a batch.
    associatedtype TermColumn

    /// The component that it is about, and what it asks.
    static var condition: Condition { get }

    /// Gives a batch's values their type.
    static func column(_ view: CheckedColumn) -> TermColumn

    /// Calls `body` with one entity's value.
    static func withRow(_ row: Int, of column: TermColumn, _ body: (inout Self) throws -> Void)
        rethrows
}

/// A column that a query has found to hold a term's component. Only a query makes one.
public struct CheckedColumn {
    let view: ColumnView
    let type: any Component.Type

    @usableFromInline var isAbsent: Bool { view.data == nil }

    @usableFromInline func values<C: Component>(writing: Bool) -> Column<C> {
        precondition(type == C.self && (view.isWritable || !writing), "this is another's column")
        return Column(view)
    }
}

extension Component {
    public static var condition: Condition { Condition(type: self, kind: .write) }

    @inlinable public static func column(_ view: CheckedColumn) -> MutableColumn<Self> {
        MutableColumn(view.values(writing: true))
    }

    @inlinable @inline(__always)
    public static func withRow(
        _ row: Int, of column: MutableColumn<Self>, _ body: (inout Self) throws -> Void
    ) rethrows {
        try body(&column[row])
    }
}

/// A component that a query only reads, so that it is not marked as changed.
@dynamicMemberLookup
public struct Read<Value: Component>: Term {
    /// The whole component.
    public let value: Value

    @inlinable init(_ value: Value) { self.value = value }

    /// One of the component's properties.
    @inlinable public subscript<Member>(dynamicMember path: KeyPath<Value, Member>) -> Member {
        value[keyPath: path]
    }

    public static var condition: Condition { Condition(type: Value.self, kind: .read) }

    @inlinable public static func column(_ view: CheckedColumn) -> Column<Value> {
        view.values(writing: false)
    }

    @inlinable @inline(__always)
    public static func withRow(
        _ row: Int, of column: Column<Value>, _ body: (inout Self) throws -> Void
    ) rethrows {
        var read = Read(column[row])
        try body(&read)
    }
}

/// Assigning `nil` removes nothing, and assigning to a `nil` adds nothing.
extension Optional: Term where Wrapped: Term {
    public static var condition: Condition {
        let required = Wrapped.condition
        let writes = required.kind == .write || required.kind == .optionalWrite
        return Condition(type: required.type, kind: writes ? .optionalWrite : .optionalRead)
    }

    @inlinable public static func column(_ view: CheckedColumn) -> Wrapped.TermColumn? {
        view.isAbsent ? nil : Wrapped.column(view)
    }

    @inlinable @inline(__always)
    public static func withRow(
        _ row: Int, of column: Wrapped.TermColumn?, _ body: (inout Self) throws -> Void
    ) rethrows {
        var present: Wrapped?
        guard let column else { return try body(&present) }
        try Wrapped.withRow(row, of: column) { value in
            present = value
            defer { value = present ?? value }
            try body(&present)
        }
    }
}

/// What a query asks of an entity, besides its terms.
public struct Condition: Sendable {
    let type: any Component.Type
    let kind: TermKind

    /// The entity has the component.
    public static func with(_ type: any Component.Type) -> Self { Self(type: type, kind: .with) }

    /// The entity lacks the component.
    public static func without(_ type: any Component.Type) -> Self {
        Self(type: type, kind: .without)
    }

    /// It, or a neighbour's, may have changed since this system last ran the query.
    public static func changed(_ type: any Component.Type) -> Self {
        Self(type: type, kind: .changed)
    }

    /// The entity gained the component since this system last ran the query.
    public static func added(_ type: any Component.Type) -> Self { Self(type: type, kind: .added) }
}
