import Karat

/// Lengths are in pixels, and speeds in pixels a tick.
enum Course {
    static let width: Float = 768
    static let height: Float = 1024
    static let groundY: Float = 880
    static let speed: Float = 4
    static let pipeHalfWidth: Float = 64
    static let halfGap: Float = 128
}

enum Phase: EnumField {
    case title, flying, falling, over
}

struct Round: Component {
    var phase = Phase.title
    /// Ticks since the phase began.
    var age: Int32 = 0
    var score: Int32 = 0
    var best: Int32 = 0
    var pipeTimer = Entity.null

    var birdIsAlive: Bool { phase == .title || phase == .flying }

    mutating func enter(_ phase: Phase) {
        self.phase = phase
        age = 0
    }
}

struct Bird: Component {
    static let x: Float = 224
    static let radius = 26.0
    static let gravity = 0.625
    static let flapSpeed = 12.0
    static let maxFallSpeed = 18.0
    static let lowestY = Double(Course.groundY) - radius

    var y = 0.0
    var velocity = 0.0
    var tilt = 0.0

    mutating func move(in round: Round) {
        guard round.phase != .title else {
            self = Bird(y: 480 + 12 * Math.sin(Double(round.age) / 12))
            return
        }
        velocity = min(velocity + Bird.gravity, Bird.maxFallSpeed)
        y = Math.clamp(y + velocity, low: 0, high: Bird.lowestY)
        if round.birdIsAlive {
            tilt += (Math.clamp(velocity / 16, low: -0.5, high: 1.25) - tilt) / 4
        } else if y < Bird.lowestY {
            tilt += 0.25
        }
    }

    func touchesPipes(around gap: Vec2) -> Bool {
        // From the bird's centre to the nearest point of either pipe.
        let dx = Double(max(abs(gap.x - Bird.x) - Course.pipeHalfWidth, 0))
        let dy = max(Double(Course.halfGap) - abs(Double(gap.y) - y), 0)
        return dx * dx + dy * dy < Bird.radius * Bird.radius
    }
}

/// One of the two tiles that make an endless strip of landscape.
struct Scenery: Component {
    var speed: Float = 0
}

/// The middle of a gap. The two pipes are its children.
struct Gap: Component {
    var passed = false
}
