import Foundation
import Karat
import XCTest

final class ThreadTests: EngineTest {
    func testAnotherThreadIsRefused() throws {
        let game = game!
        let calls: [() throws -> Void] = [
            { try game.step() },
            { try game.spawn(Velocity()) },
            { try game.input.addAction("jump") },
            { try game.close() },
            { _ = try worldToBytes(game.world) },
        ]
        for call in calls {
            assertFails(try onAnotherThread(call), .invalidState, saying: "another thread")
        }
        try game.input.addAction("jump")
    }

    func testAnyThreadMayWriteToTheLog() throws {
        let (log, heard) = (game.log, Smuggled<[String]>([]))
        try log.setListener { level, message in heard.value.append("\(level) \(message)") }
        try onAnotherThread { try log.warning("là-bas") }
        try log.setListener(nil)
        try log.info("to standard error")
        XCTAssertEqual(heard.value, ["warning là-bas"])
        assertFails(try onAnotherThread { try log.setLevel(.off) }, .invalidState)
        try game.close()
        assertFails(try onAnotherThread { try log.info("late") }, .staleHandle)
    }

    func testParallelSystemsStayOnTheGamesThread() throws {
        var threads: [pthread_t] = []
        for _ in 0..<8 {
            try game.system(SystemDef(parallel: true)) { _ in threads.append(pthread_self()) }
        }
        try game.step()
        XCTAssertEqual(threads, Array(repeating: pthread_self(), count: 8))
    }

    func testAGameThatIsDroppedElsewhereEndsOnItsOwnThread() throws {
        var endedOn: pthread_t?
        let last = Smuggled<Game?>(try makeGame())
        try last.value?.addPlugin(name: "end", install: {}, shutdown: { endedOn = pthread_self() })
        try onAnotherThread { last.value = nil }
        XCTAssertNil(endedOn)
        _ = try Random()
        XCTAssertEqual(endedOn, pthread_self())
    }
}
