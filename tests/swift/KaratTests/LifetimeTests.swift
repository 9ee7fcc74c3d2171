import Karat
import XCTest

final class LifetimeTests: EngineTest {
    func testUseAfterCloseIsAnError() throws {
        let world = game.world
        let run = try QueryRun(
            world: world,
            query: world.makeQuery([QueryTerm(component: world.id(of: Velocity.self))]))
        try game.close()
        assertFails(try game.step(), .staleHandle)
        assertFails(try world.spawn(Velocity()), .staleHandle)
        assertFails(try game.audio.stopMusic(), .staleHandle)
        assertFails(try run.next(), .staleHandle)
        try run.close()
        try game.close()
    }

    func testWhatIsLentOrInUseCannotBeClosed() throws {
        assertFails(try game.world.close(), .invalidArgument, saying: "belongs to a Game")
        try game.fixedUpdate("closer") { [unowned game = game!] _ in try game.close() }
        assertFails(try game.step(), .invalidState)
        try game.schedule.removeSystem("closer")
        XCTAssertTrue(try game.step())
    }

    func testTheEngineKeepsACallbackUntilItIsRemoved() throws {
        var calls = 0
        weak var witness: Witness?
        do {
            let held = Witness()
            witness = held
            try game.fixedUpdate("counter") { _ in withExtendedLifetime(held) { calls += 1 } }
        }
        try game.step()
        XCTAssertEqual(calls, 1)
        XCTAssertNotNil(witness)
        try game.schedule.removeSystem("counter")
        try game.step()
        XCTAssertNil(witness)
    }

    func testAFailedCallLetsGoOfItsCallback() throws {
        weak var witness: Witness?
        do {
            let held = Witness()
            witness = held
            assertFails(
                try game.ui.on(Widget(id: 99), kind: .click) { _ in withExtendedLifetime(held) {} },
                .staleHandle)
        }
        XCTAssertNil(witness)
    }

    func testAGameEndsWithTheLastOfWhatItLent() throws {
        weak var witness: Witness?
        var world: World?
        var hasShutDown = false
        do {
            let (game, held) = (try makeGame(), Witness())
            witness = held
            try game.render { _ in withExtendedLifetime(held) {} }
            try game.addPlugin(name: "last words", install: {}, shutdown: { hasShutDown = true })
            world = game.world
        }
        try world?.spawn(Velocity())
        XCTAssertFalse(hasShutDown)
        world = nil
        XCTAssertTrue(hasShutDown)
        XCTAssertNil(witness)
    }

    func testClosingBreaksACycleThroughASystem() throws {
        weak var seen: Game?
        do {
            let game = try makeGame()
            seen = game
            try game.update { _ in try game.quit() }
        }
        XCTAssertNotNil(seen)
        try seen?.close()
        XCTAssertNil(seen)
    }

    func testAKeptColumnOutlivesItsTableAndItsWorld() throws {
        let world = try World()
        try world.spawnBatch(count: 100_000, Velocity(x: 5))
        var kept: (entities: Column<Entity>, speeds: MutableColumn<Velocity>)?
        try world.query(Velocity.self) { kept = ($0, $1) }
        let (entities, speeds) = try XCTUnwrap(kept)
        let (numbers, last) = (try speeds.numbers(\.x), entities.last)
        try world.spawnBatch(count: 500_000, Velocity(x: 9))
        try world.close()
        try World().spawnBatch(count: 100_000, Velocity(x: 7))
        speeds[99_999].x += 1
        XCTAssertEqual(try Columns.sum(numbers), 500_001)
        XCTAssertEqual(entities.last, last)
    }

    func testClosingAWorldDuringItsQueryIsAnError() throws {
        let world = try World()
        try world.spawnBatch(count: 100_000, Velocity())
        assertFails(
            try world.forEach(Velocity.self) { _, speed in
                try world.close()
                speed.x = 1
            }, .staleHandle)
    }

    func testAnEntityMayMoveOrGoWhileItIsModified() throws {
        let entity = try game.spawn(Velocity())
        try game.modify(Velocity.self, of: entity) { speed in
            try game.add(Frozen(), to: entity)
            speed.x = 2
        }
        XCTAssertEqual(try game.get(of: entity), Velocity(x: 2))
        assertFails(
            try game.modify(Velocity.self, of: entity) { _ in try game.world.despawn(entity) },
            .staleHandle)
    }

    func testAGameThatFailsAsItIsDroppedLeavesNoErrorBehind() throws {
        var hasShutDown = false
        let shutdown = {
            hasShutDown = true
            throw Oops(number: 1)
        }
        try makeGame().addPlugin(name: "sore", install: {}, shutdown: shutdown)
        XCTAssertTrue(hasShutDown)
        XCTAssertTrue(try game.step())
    }
}
