import Karat
import XCTest

final class QueryTests: EngineTest {
    private var moving = Entity.null
    private var frozen = Entity.null
    private var still = Entity.null

    override func setUpWithError() throws {
        try super.setUpWithError()
        moving = try game.spawn(Transform2D(x: 1), Velocity(x: 10))
        frozen = try game.spawn(Transform2D(x: 2), Velocity(x: 20), Frozen())
        still = try game.spawn(Transform2D(x: 3))
    }

    private func xs() throws -> [Float] {
        try [moving, frozen, still].map { try game.get(Transform2D.self, of: $0).x }
    }

    func testColumnsAreTheEnginesMemory() throws {
        try game.query(Transform2D.self, Read<Velocity>.self, where: .without(Frozen.self)) {
            entities, places, speeds in
            XCTAssertEqual(Array(entities), [moving])
            places[0].x += speeds[0].x
            places.withUnsafeMutableBufferPointer { places in
                speeds.withUnsafeBufferPointer { places[0].x += $0[0].x }
            }
        }
        XCTAssertEqual(try xs(), [21, 2, 3])
    }

    func testOptionalTerms() throws {
        try game.forEach(Transform2D.self, Read<Velocity>?.self) { _, place, speed in
            place.x += speed?.x ?? 100
        }
        XCTAssertEqual(try xs(), [11, 22, 103])
        try game.forEach(Velocity?.self, where: .with(Transform2D.self)) { _, speed in speed?.y = 4
        }
        XCTAssertEqual(try game.get(of: frozen), Velocity(x: 20, y: 4))
        var without: [Entity] = []
        try game.query(Read<Transform2D>.self, Velocity?.self) { entities, _, speeds in
            without += speeds == nil ? Array(entities) : []
        }
        XCTAssertEqual(without, [still])
    }

    func testOnlyWritingMarksAChange() throws {
        var (changed, added): ([Entity], [Entity]) = ([], [])
        try game.fixedUpdate { [unowned game = game!] _ in
            (changed, added) = ([], [])
            try game.forEach(where: .changed(Velocity.self)) { changed.append($0) }
            try game.forEach(where: .added(Velocity.self)) { added.append($0) }
        }
        try game.step()
        try game.forEach(Read<Velocity>.self) { _, _ in }
        try game.forEach(Read<Velocity>?.self, where: .with(Frozen.self)) { _, _ in }
        try game.step()
        XCTAssertEqual(changed + added, [])
        try game.forEach(Velocity.self, where: .with(Frozen.self)) { _, _ in }
        try game.step()
        XCTAssertEqual(changed, [frozen])
        try game.add(Velocity(), to: still)
        try game.step()
        XCTAssertEqual(added, [still])
    }

    func testStructuralChangesWaitEvenIfTheBodyThrows() throws {
        XCTAssertThrowsError(
            try game.forEach(Velocity.self) { entity, _ in
                try game.world.despawn(entity)
                XCTAssertEqual(try game.count(where: .with(Velocity.self)), 2)
                throw Oops(number: 1)
            })
        XCTAssertEqual(try game.count(where: .with(Velocity.self)), 1)
    }

    func testATagHasNoColumn() throws {
        assertFails(try game.forEach(Frozen.self) { _, _ in }, .invalidArgument, saying: ".with")
    }

    func testColumnOperations() throws {
        try game.query(Transform2D.self, Read<Velocity>.self) { _, places, speeds in
            try Columns.addScaled(places.numbers(\.x), source: speeds.numbers(\.x), factor: 0.5)
            XCTAssertThrowsError(try Columns.fill(speeds.numbers(\.x), value: 0))
            assertFails(try places.numbers(\.position.x), .invalidArgument)
        }
        XCTAssertEqual(try xs(), [6, 12, 3])
    }

    func testAFlowFieldSteersColumns() throws {
        let grid = try game.paths.createGrid(MapGrid(width: 4, height: 1), costs: [1])
        let field = try game.paths.flow(grid, goals: [[3, 0]])
        try game.set(Transform2D(x: 8, y: 8), of: moving)
        let distances = NumberView(copying: [0])
        try game.query(Read<Transform2D>.self, Velocity.self, where: .without(Frozen.self)) {
            _, places, speeds in
            let (x, y) = try (places.numbers(\.x), places.numbers(\.y))
            try field.steer(
                x, y, velocityX: speeds.numbers(\.x), velocityY: speeds.numbers(\.y), speed: 2)
            try field.distances(x, y, target: distances)
        }
        XCTAssertEqual(try game.get(of: moving), Velocity(x: 2))
        XCTAssertEqual(Array(distances), [try field.distanceAt([8, 8])])
    }

    func testUntypedViewsCheckWhatIsAsked() throws {
        let term = QueryTerm(component: try game.id(of: Velocity.self), kind: .read)
        let run = try QueryRun(world: game.world, query: game.world.makeQuery([term]))
        XCTAssertTrue(try run.next())
        let view = try run.column(0)
        XCTAssertEqual(view.withUnsafeBytes { $0.count }, 8)
        assertFails(try view.withUnsafeMutableBytes { _ in }, .accessViolation)
        for (offset, type) in [(8, FieldType.f32), (-4, .f32), (2, .f32), (4, .f64), (0, .vec4)] {
            assertFails(try view.numbers(at: offset, type: type), .invalidArgument)
        }
        try run.close()
    }

    func testAnUntypedViewChangesTheWorld() throws {
        let term = QueryTerm(component: try game.id(of: Velocity.self), kind: .write)
        let run = try QueryRun(world: game.world, query: game.world.makeQuery([term]))
        while try run.next() {
            try run.column(0).withUnsafeMutableBytes { $0.storeBytes(of: 5, as: Float.self) }
        }
        XCTAssertEqual(try game.get(of: frozen), Velocity(x: 5))
    }
}
