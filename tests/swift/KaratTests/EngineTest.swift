import Foundation
import Karat
import XCTest

struct Velocity: Component, Equatable {
    var x: Float = 0
    var y: Float = 0
}

struct Frozen: Component {}

struct Oops: Error, Equatable {
    let number: Int
}

/// Tells when a closure that holds it has been let go of.
final class Witness: Sendable {}

/// Carries a value to another thread, as only a mistaken program would.
final class Smuggled<Value>: @unchecked Sendable {
    var value: Value

    init(_ value: Value) { self.value = value }
}

/// Each test has a game of its own, without a window. A step is one tick.
class EngineTest: XCTestCase {
    var game: Game!

    override func setUpWithError() throws { game = try makeGame() }

    override func tearDownWithError() throws { try game.close() }

    func makeGame() throws -> Game {
        try Game(
            width: 64, height: 64, workers: 2, window: .headless, renderer: .null, audio: .null)
    }

    func assertFails<Result>(
        _ call: @autoclosure () throws -> Result, _ code: ErrorCode, saying words: String = "",
        file: StaticString = #filePath, line: UInt = #line
    ) {
        XCTAssertThrowsError(try call(), file: file, line: line) { error in
            XCTAssertEqual((error as? KaratError)?.code, code, "\(error)", file: file, line: line)
            XCTAssert(
                words.isEmpty || "\(error)".contains(words), "\(error)", file: file, line: line)
        }
    }

    func onAnotherThread(_ work: @escaping () throws -> Void) throws {
        let task = Smuggled<(() throws -> Void)?>(work)
        let result = Smuggled<Result<Void, any Error>?>(nil)
        let finished = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
            result.value = Result { try task.value?() }
            finished.signal()
        }
        finished.wait()
        try result.value?.get()
    }
}
