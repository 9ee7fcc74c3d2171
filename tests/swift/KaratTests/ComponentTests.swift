import Karat
import XCTest

private enum Mood: EnumField { case calm, veryCross }

private struct Everything: Component, Equatable {
    var flag = true
    var i8: Int8 = -8
    var i16: Int16 = -16
    var i32: Int32 = -32
    var i64 = Int64.min
    var whole = -1
    var u8: UInt8 = 8
    var u16: UInt16 = 16
    var u32: UInt32 = 32
    var u64 = UInt64.max
    var f32: Float = 0.1
    var f64 = 0.1
    var vec2: Vec2 = [1, 2]
    var vec3: Vec3 = [1, 2, 3]
    var vec4: Vec4 = [1, 2, 3, 4]
    var quat = Quat()
    var rect: Rect = [1, 2, 3, 4]
    var mood = Mood.veryCross
    var color: Color = 0x010203
    var ownerID = Entity.null
    var texture = Texture.null
    var asset = Asset.null
    var name = StoredString()
    var path2D = ListOf<Vec2>()
    var stock = MapOf<StoredString, Int32>()
    var lastBlend = BlendMode.add
}

/// Swift's size for it is 9, and the engine's 16.
private struct Padded: Component, Equatable {
    var wide = 1.0
    var mood = Mood.calm
}

final class ComponentTests: EngineTest {
    func testEveryTypeOfFieldIsDeclared() throws {
        let fields = try game.world.componentInfo(game.id(of: Everything.self)).def.fields
        XCTAssertEqual(Set(fields.map(\.type)), Set(FieldType.allCases))
        XCTAssertEqual(fields[19], FieldDef(name: "owner_id", type: .entity))
        XCTAssertEqual(
            fields.suffix(3),
            [
                FieldDef(name: "path_2d", type: .list, element: .vec2),
                FieldDef(name: "stock", type: .map, element: .i32, key: .string),
                FieldDef(name: "last_blend", type: .u8),
            ])
    }

    func testASceneFileSetsFieldsByNameAndKeepsTheDefaults() throws {
        try game.declare(Everything.self)
        let fields = #""mood": "calm", "name": "Zoé", "path_2d": [[1, 2]], "last_blend": "screen""#
        let thing = try game.get(Everything.self, of: spawnPrefab(#""Everything": {\#(fields)}"#))
        let values = game.world.values
        let expected = try Everything(
            mood: .calm, name: values.string("Zoé"), path2D: values.list([[1, 2]]),
            lastBlend: .screen)
        XCTAssertEqual(thing, expected)
        try game.spawn(Padded(mood: .veryCross))
        XCTAssert(try game.sceneFiles.toJSON(game.world).contains(#""very_cross""#))
    }

    func testAByteThatIsNoCaseIsAnError() throws {
        try game.declare(Padded.self)
        let entity = try spawnPrefab(#""Padded": {"mood": 2}"#)
        assertFails(try game.get(Padded.self, of: entity), .badFormat, saying: "calm, very_cross")
        assertFails(try game.forEach(Padded.self) { _, _ in }, .badFormat)
        let bytes = try game.world.values.list([UInt8(2)])
        assertFails(try game.world.values.items(of: ListOf<Mood>(bytes.list)), .invalidArgument)
    }

    func testAColumnOfEnumsIsReadAndWritten() throws {
        let entities = try game.spawnBatch(count: 2, [Padded(mood: .veryCross), Padded()])
        try game.query(Padded.self) { _, rows in
            XCTAssertEqual(rows.map(\.mood), [.veryCross, .calm])
            rows[0].mood = .calm
            rows.withUnsafeMutableBufferPointer { $0[1].mood = .veryCross }
        }
        let moods = try entities.map { try game.get(Padded.self, of: $0).mood }
        XCTAssertEqual(moods, [.calm, .veryCross])
    }

    func testATypeThatAReloadHasResizedIsRefused() throws {
        setenv("KARAT_HOT_RELOAD", "1", 1)
        defer { unsetenv("KARAT_HOT_RELOAD") }
        let game = try makeGame()
        let id = try game.id(of: Velocity.self)
        try game.reloader.setCallback { [unowned game] in
            _ = try game.world.declare(name: "Velocity", fields: [FieldDef(name: "x")])
        }
        try game.reloader.requestReload()
        try game.step()
        let entity = try game.world.spawn([ComponentData(component: id)])
        assertFails(try game.get(Velocity.self, of: entity), .invalidState, saying: "other fields")
        assertFails(try game.set(Velocity(), of: entity), .invalidState, saying: "other fields")
        assertFails(try game.forEach(Velocity.self) { _, _ in }, .invalidState)
    }

    func testAValueThatOnlyANewerEngineKnowsIsKept() throws {
        let newer = BlendMode(rawValue: 200)
        let entity = try game.spawn(Sprite(blend: newer), Everything(lastBlend: newer))
        XCTAssertEqual(try game.get(Sprite.self, of: entity).blend, newer)
        XCTAssertEqual(try game.get(Everything.self, of: entity).lastBlend, newer)
        XCTAssertEqual(try game.world.values.items(of: game.world.values.list([newer])), [newer])
        XCTAssertEqual("\(newer) \(Key.leftShift)", "unknown200 leftShift")
    }

    func testTwoTypesWithOneNameAreRefused() throws {
        enum Elsewhere {
            struct Frozen: Component {}
        }
        try game.spawn(Frozen())
        assertFails(try game.spawn(Elsewhere.Frozen()), .invalidArgument, saying: "componentName")
    }

    func testPaddingAtTheEndIsKept() throws {
        let values = [Padded(wide: 2, mood: .veryCross), Padded(wide: 3)]
        let entities = try game.spawnBatch(count: 2, values, Frozen()) + [game.spawn(values[0])]
        XCTAssertEqual(try entities.map { try game.get(of: $0) }, values + [values[0]])
        assertFails(try game.spawnBatch(count: 3, [Padded()]), .invalidArgument)
    }

    func testTypesThatTheEngineCannotHoldAreRefused() throws {
        enum Lone: EnumField { case only }
        struct WithLone: Component { var lone = Lone.only }
        struct WithOptional: Component { var number: Int32? = 1 }
        struct Disguised: Component, CustomReflectable {
            var (a, b) = (Int32(0), Int32(0))
            var customMirror: Mirror { Mirror(self, children: ["b": b, "a": a]) }
        }
        struct Sprite: Component { var frame = 0 }
        assertFails(try game.declare(WithLone.self), .invalidArgument, saying: "2 to 256 cases")
        assertFails(try game.declare(WithOptional.self), .invalidArgument, saying: "not a Field")
        assertFails(try game.declare(Disguised.self), .unsupported)
        XCTAssertThrowsError(try game.declare(Sprite.self))
    }

    func testAddingFindingAndRemoving() throws {
        let entity = try game.spawn(Transform2D(x: 1))
        XCTAssertNil(try game.find(Velocity.self, of: entity))
        try game.add(Velocity(x: 2), to: entity)
        try game.add(Frozen(), to: entity)
        try game.set(Velocity(y: 3), of: entity)
        XCTAssertEqual(try game.find(Velocity.self, of: entity), Velocity(y: 3))
        XCTAssertNotNil(try game.find(Frozen.self, of: entity))
        try game.remove(Frozen.self, from: entity)
        XCTAssertFalse(try game.has(Frozen.self, on: entity))
        XCTAssertThrowsError(
            try game.modify(Velocity.self, of: entity) {
                $0.y = 9
                throw Oops(number: 1)
            })
        XCTAssertEqual(try game.get(of: entity), Velocity(y: 3))
    }

    func testListsAndMaps() throws {
        let values = game.world.values
        let moods = try values.appending(.calm, to: values.list([Mood.veryCross]))
        XCTAssertEqual(try values.items(of: moods), [.veryCross, .calm])
        XCTAssertEqual(try values.items(of: ListOf<Vec3>()), [])
        assertFails(try values.items(of: ListOf<Float>(moods.list)), .invalidArgument)

        var map: MapOf<Int32, ListOf<Mood>> = try values.map([3: moods, 1: ListOf(), 2: moods])
        map = try values.setting(nil, for: 2, in: values.setting(moods, for: 0, in: map))
        XCTAssertEqual(try values.entries(of: map).map(\.key), [0, 1, 3])
        XCTAssertEqual(try values.value(for: 3, in: map), moods)
        XCTAssertNil(try values.value(for: 2, in: map))

        let points = try values.list([Vec2(0, 0), [4, 0], [0, 4]])
        let entity = try game.spawn(Collider2D(shape: .polygon, points: points))
        XCTAssertEqual(try values.items(of: game.get(Collider2D.self, of: entity).points).count, 3)
    }

    func testResources() throws {
        struct Shake: Component {
            static let isPresentation = true
            static let componentName = "ScreenShake"
            var strength = 0.0
        }
        let hash = try game.world.hash
        try game.setResource(Shake(strength: 1))
        XCTAssertEqual(try game.world.hash, hash)
        XCTAssertEqual(try game.world.findComponent("ScreenShake"), try game.id(of: Shake.self))

        try game.setResource(Padded())
        XCTAssertNotEqual(try game.world.hash, hash)
        try game.modifyResource(Padded.self) { $0.wide += 1 }
        XCTAssertEqual(try game.resource(), Padded(wide: 2))
        try game.removeResource(Padded.self)
        XCTAssertFalse(try game.hasResource(Padded.self))
    }

    func testEachReaderSeesEachEventOnce() throws {
        let sent = [Padded(wide: 1), Padded(wide: 2, mood: .veryCross)]
        for event in sent {
            try game.send(event)
        }
        try game.send(Frozen())
        XCTAssertEqual(try game.events(Padded.self), sent)
        XCTAssertEqual(try game.events(Padded.self), [])
        XCTAssertEqual(try game.events(Padded.self, reader: "second"), sent)
        XCTAssertEqual(try game.events(Frozen.self).count, 1)
    }

    private func spawnPrefab(_ components: String) throws -> Entity {
        let text = #"{"version": 1, "entities": [{"components": {\#(components)}}]}"#
        try game.assets.files.addTextFile("thing.prefab.json", text: text)
        return try game.sceneFiles.spawn("thing.prefab.json")
    }
}
