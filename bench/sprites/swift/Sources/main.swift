// `sprites` in Swift. The argument is the subject's name, and the numbers are those of scene.hpp.

import Glibc
import Karat

enum Setup {
    static let width: Int32 = 1920
    static let height: Int32 = 1080
    static let side: Int32 = 8
    static let count = 100_000
    static let warmUpFrames = 10
    static let timedFrames = 100
    static let tickRate = 64.0
}

struct Velocity: Component {
    var x: Float = 0
    var y: Float = 0
}

func bounce(_ position: inout Float, _ velocity: inout Float, limit: Int32) {
    position += velocity * Float(1 / Setup.tickRate)
    velocity = position < 0 || position > Float(limit) ? -velocity : velocity
}

func bounce(_ place: inout Transform2D, _ velocity: inout Velocity) {
    bounce(&place.x, &velocity.x, limit: Setup.width)
    bounce(&place.y, &velocity.y, limit: Setup.height)
}

func bounceColumns(in game: Game) throws {
    try game.query(Transform2D.self, Velocity.self) { _, places, velocities in
        places.withUnsafeMutableBufferPointer { places in
            velocities.withUnsafeMutableBufferPointer { velocities in
                for row in places.indices {
                    bounce(&places[row], &velocities[row])
                }
            }
        }
    }
}

func bounceEach(in game: Game) throws {
    try game.forEach(Transform2D.self, Velocity.self) { _, place, velocity in
        bounce(&place, &velocity)
    }
}

func makeBall() -> Image {
    var image = Image(width: Setup.side, height: Setup.side)
    for y in 0..<Setup.side {
        for x in 0..<Setup.side {
            let distance = Double(Math.distance([Float(x), Float(y)], [3.5, 3.5]))
            let alpha = Math.clamp(4.2 - distance, low: 0, high: 1) * 200
            image.pixels.append(Color(0xFFC83C, alpha: UInt8(alpha)))
        }
    }
    return image
}

func addBouncers(to game: Game) throws {
    var state = 1
    func below(_ limit: Int32) -> Float {
        state = state * 16807 % 2_147_483_647
        return Float(state % Int(limit))
    }
    let ball = Sprite(texture: try game.graphics.createTexture("ball", image: makeBall()))
    for _ in 0..<Setup.count {
        let place = Transform2D(x: below(Setup.width), y: below(Setup.height))
        try game.spawn(place, Velocity(x: below(401) - 200, y: below(401) - 200), ball)
    }
}

/// The CPU time that this thread has used.
func threadMilliseconds() -> Double {
    var now = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now)
    return Double(now.tv_sec) * 1e3 + Double(now.tv_nsec) / 1e6
}

// With workers, some of the cost would not be on the measured thread.
let config = GameConfig(
    width: Setup.width, height: Setup.height, tickRate: Setup.tickRate, workers: 0,
    window: .headless)
let game = try Game(config: config)
let move = CommandLine.arguments.last == "karat-swift-each" ? bounceEach : bounceColumns
try addBouncers(to: game)
try game.fixedUpdate { _ in try move(game) }

let times = try (0..<Setup.warmUpFrames + Setup.timedFrames).map { _ in
    let start = threadMilliseconds()
    try game.step()
    return threadMilliseconds() - start
}
let drawn = try game.graphics.stats.instances
precondition(drawn == Setup.count, "all must be drawn")

var sum = 0.0
try game.forEach(Read<Transform2D>.self) { _, place in sum += Double(place.x) + Double(place.y) }
let median = times.dropFirst(Setup.warmUpFrames).sorted()[Setup.timedFrames / 2]
print(#"{"ms": \#(median), "checksum": "\#(Int(sum * Setup.tickRate))"}"#)
try game.close()
