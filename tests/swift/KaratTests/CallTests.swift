import Karat
import XCTest

/// Each kind of argument and result.
final class CallTests: EngineTest {
    func testNumbersKeepAllTheirBits() throws {
        try game.settings.setInteger("big", to: .min + 1)
        XCTAssertEqual(try game.settings.integerOr("big"), .min + 1)
        XCTAssertEqual(try game.settings.numberOr("absent", fallback: 0.1), 0.1)
        try game.input.setDeadZone(0.3)
        XCTAssertEqual(try game.input.deadZone, 0.3)
        XCTAssertEqual(try Random(seed: .max).bits(), try Random(seed: .max).bits())
        XCTAssertNotEqual(try Random(seed: .max).bits(), try Random(seed: .max >> 1).bits())
    }

    func testTextGoesBothWays() throws {
        for text in ["", "été à 東京 🎮", String(repeating: "é", count: 40_000)] {
            try game.assets.files.addTextFile("où.txt", text: text)
            XCTAssertEqual(try game.assets.files.readText("où.txt"), text)
        }
        try game.window.setTitle("Çà et là")
        XCTAssertEqual(try game.window.title, "Çà et là")
        assertFails(try game.window.setTitle("cut\0short"), .invalidArgument, saying: "null")
    }

    func testBytesAndArraysGoBothWays() throws {
        let files = try FileSystem()
        try files.addFile("a.bin", bytes: [0, 255, 7])
        try files.addFile("b.bin", bytes: [])
        XCTAssertEqual(try files.read("a.bin"), [0, 255, 7])
        XCTAssertEqual(try files.read("b.bin"), [])
        XCTAssertEqual(try files.list(), ["a.bin", "b.bin"])

        let mesh = MeshDef(positions: [[0, 0, 0], [1, 0, 0], [0, 2, 0]], indices: [0, 1, 2])
        let read = try game.models.triangles(game.models.createMesh("wedge", def: mesh))
        XCTAssertEqual(read.indices.map { read.positions[Int($0)] }, mesh.positions)
    }

    func testNestedStructsGoBothWays() throws {
        let layout = Layout(direction: .column, width: "50%", padding: [1, 2], gap: 2.5)
        let def = WidgetDef(name: "é", layout: layout, color: 0x102030, player: 3)
        let widget = try game.ui.add(.null, kind: .panel, def: def)
        XCTAssertEqual(try game.ui.definition(widget), def)
        XCTAssertEqual(try game.ui.kind(widget), .panel)

        let fields = [FieldDef(name: "a", type: .u8), FieldDef(name: "b", type: .f64)]
        let info = try layOut(name: "Pair", fields: fields)
        XCTAssertEqual(info.def.fields, fields)
        XCTAssertEqual(info.offsets, [0, 8])
    }

    func testDefaultsAreTheEngines() throws {
        let widget = try game.ui.add(.null, kind: .box)
        XCTAssertEqual(try game.ui.definition(widget), WidgetDef())
        let entity = try game.world.spawn([ComponentData(component: game.id(of: Sprite.self))])
        XCTAssertEqual(try game.get(of: entity), Sprite())
        XCTAssertEqual(try game.config.tickRate, 60)
        XCTAssertEqual(allLayers, .max)
        XCTAssertEqual(Math.pi, .pi)
    }

    func testLiteralsAndOperators() throws {
        XCTAssertEqual(0xFFC93C, Color(r: 255, g: 201, b: 60, a: 255))
        XCTAssertEqual(Color(0x010203, alpha: 4), [1, 2, 3, 4])
        XCTAssertEqual("50%", Length(value: 50, unit: .percent))
        XCTAssertEqual(3, Edges(top: 3, right: 3, bottom: 3, left: 3))
        XCTAssertEqual("1 2", Edges(top: 1, right: 2, bottom: 1, left: 2))
        var point: Vec2 = [1, 2]
        point += 2 * -Vec2(3, 4) / 4
        XCTAssertEqual(point, [-0.5, 0])
        XCTAssertEqual(Vec3(1, 2, 3) * 2 - [1, 1, 1], [1, 3, 5])
        XCTAssertEqual(Math.length([3, 4]), 5)
        XCTAssert(Math.sin(.nan).isNaN)
    }

    func testObjectsAreArgumentsAndResults() throws {
        let snapshot = try Snapshot()
        try game.world.save(snapshot)
        let entity = try game.spawn(Velocity(x: 1))
        let other = try World()
        try other.declare(Velocity.self)
        let copy = try copyEntity(other, source: game.world, entity: entity)
        XCTAssertEqual(try other.get(of: copy), Velocity(x: 1))
        try game.world.restore(snapshot)
        XCTAssertFalse(try game.world.alive(entity))
        XCTAssert(game.world === game.world)
    }

    func testComponentsAreBytesToo() throws {
        let (entity, id) = try (game.spawn(Velocity()), game.id(of: Velocity.self))
        try game.world.writeComponent(entity, component: id, bytes: [0, 0, 128, 63, 0, 0, 0, 64])
        XCTAssertEqual(try game.get(of: entity), Velocity(x: 1, y: 2))
        XCTAssertEqual(try game.world.readComponent(entity, component: id).last, 64)
        assertFails(
            try game.world.writeComponent(entity, component: id, bytes: [1]), .invalidArgument)

        try game.send(Velocity(y: 2))
        let events = try game.world.readEvents(id)
        try game.close()
        XCTAssertEqual(try Array(events.numbers(at: 4, type: .f32)), [2])
    }

    func testPlacesAndVectorsChangeInPlace() throws {
        var flat = Transform2D(x: 1, y: 2)
        flat.position -= [3, 1]
        XCTAssertEqual(Vec2(flat.x, flat.y), [-2, 1])
        var deep = Transform3D(x: 1, y: 2, z: 3)
        deep.position += [1, 2, 3]
        deep.position *= 3
        deep.position /= 2
        XCTAssertEqual(Vec3(deep.x, deep.y, deep.z), [3, 6, 9])
        XCTAssertEqual(Vec2.zero, [0, 0])
        XCTAssertEqual(Vec3.zero, [0, 0, 0])
    }

    func testAPathStartsBesideItsSource() throws {
        XCTAssertEqual(besideSource("assets", file: "/game/main.swift"), "/game/assets")
        XCTAssertEqual(besideSource("assets", file: "main.swift"), "assets")
    }

    func testTheEngineHasAVersion() throws {
        XCTAssertEqual(engineVersion.split(separator: ".").compactMap { Int($0) }.count, 3)
    }
}
