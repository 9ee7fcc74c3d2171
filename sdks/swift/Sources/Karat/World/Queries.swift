internal import CKarat

extension WorldHost {
    /// Calls `body` for each batch of entities that match, with a whole column for each ``Term``.
    ///
    /// Spawns, despawns and added or removed components wait until the last call returns.
    ///
    ///     try game.query(Transform2D.self, Read<Velocity>.self) { _, places, speeds in
    ///         for row in places.indices { places[row].x += speeds[row].x }
    ///     }
    public func query<each T: Term>(
        _ types: repeat (each T).Type, where conditions: Condition...,
        body: (Column<Entity>, repeat (each T).TermColumn) throws -> Void
    ) throws {
        var terms: [any Term.Type] = []
        for type in repeat each types {
            terms.append(type)
        }
        try world.forEachBatch(terms, conditions) { entities, views in
            var remaining = views.makeIterator()
            try body(entities, repeat (each T).column(remaining.next()!))
        }
    }

    /// Calls `body` for each entity that meets the conditions.
    ///
    /// Spawns, despawns and added or removed components wait until the last call returns.
    public func forEach(where conditions: Condition..., body: (Entity) throws -> Void) throws {
        try world.forEachBatch([], conditions) { entities, _ in try entities.forEach(body) }
    }

    /// How many entities meet the conditions, leaving `changed` and `added` aside.
    public func count(where conditions: Condition...) throws -> Int {
        try world.count(world.makeQuery(of: conditions))
    }
}

extension World {
    fileprivate func makeQuery(of conditions: [Condition]) throws -> Query {
        try makeQuery(conditions.map { QueryTerm(component: try id(of: $0.type), kind: $0.kind) })
    }

    @usableFromInline
    func forEachBatch(
        _ terms: [any Term.Type], _ conditions: [Condition],
        _ body: (Column<Entity>, [CheckedColumn]) throws -> Void
    ) throws {
        let columns = terms.map { $0.condition }
        if let tag = columns.first(where: { $0.type.storedSize == 0 }) {
            throw KaratError(
                .invalidArgument, "\(tag.type) is a tag, which has no values",
                hint: "ask for it with `where: .with(\(tag.type).self)`")
        }
        let run = try QueryRun(world: self, query: makeQuery(of: columns + conditions))
        // This fails only if `body` closed the world, which has ended the pass too.
        defer { try? run.end() }
        while try run.next() {
            let views = try columns.enumerated().map { index, term in
                try checked(run.column(index), as: term.type)
            }
            try body(run.entityColumn(), views)
        }
    }

    private func checked(_ view: ColumnView, as type: any Component.Type) throws -> CheckedColumn {
        if view.data != nil {
            try type.checkSize(view.stride)
            try declared(type).validate(view.data, count: view.count, stride: view.stride)
        }
        return CheckedColumn(view: view, type: type)
    }
}

extension QueryRun {
    /// The batch's values for the term at `index`, which reads or writes.
    public func column(_ index: Int) throws -> ColumnView {
        let view = try karat_query_run_column(cValue, index)
        try Engine.check()
        return ColumnView(c: view, keptBy: try keepColumn(index))
    }

    fileprivate func entityColumn() throws -> Column<Entity> {
        let entities = try karat_query_run_entities(cValue)
        try Engine.check()
        let view = karat_ColumnView(
            data: UnsafeMutableRawPointer(mutating: entities.data), count: entities.count,
            stride: UInt32(MemoryLayout<Entity>.stride), writable: false)
        return Column(ColumnView(c: view, keptBy: try keepEntities()))
    }
}
