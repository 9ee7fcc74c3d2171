import Karat

/// What is drawn over the game.
struct Scoreboard {
    private let title: Texture
    private let panel: Texture
    private let medals: Texture
    private let digits: Texture

    init(_ game: Game) throws {
        title = try game.loadTexture("title.png")
        panel = try game.loadTexture("panel.png")
        medals = try game.loadTexture("medals.png")
        digits = try game.loadTexture("digits.png", mipmaps: true)
    }

    func show(_ round: Round, with draw: Draw) throws {
        try draw.setSpace(.screen)
        switch round.phase {
        case .title:
            try draw.texture(title, at: [64, 150])
        case .flying, .falling:
            try show(round.score, at: [Course.width / 2, 130], with: draw)
        case .over:
            let rise = Float(max(20 - round.age, 0))
            let top = 190 + 2 * rise * rise
            let rank = Float(min(round.score / 10, 3))
            let medal = Sprite(texture: medals, source: [160 * rank, 0, 160, 160])
            try draw.texture(panel, at: [64, top])
            try draw.sprite(medal, transform: Transform2D(x: 250, y: top + 335))
            try show(round.score, at: [500, top + 262], scale: 0.625, with: draw)
            try show(round.best, at: [500, top + 392], scale: 0.625, with: draw)
        }
        if round.phase == .falling && round.age < 15 {
            let flash = Color(0xFFFFFF, alpha: UInt8(240 - 16 * round.age))
            try draw.rect([0, 0, Course.width, Course.height], color: flash)
        }
    }

    private func show(_ number: Int32, at middle: Vec2, scale: Float = 1, with draw: Draw) throws {
        let figures = String(number).compactMap(\.wholeNumberValue)
        let advance = 68 * scale
        var place = Transform2D(x: middle.x, y: middle.y, scaleX: scale, scaleY: scale)
        place.x -= advance * Float(figures.count - 1) / 2
        for figure in figures {
            let digit = Sprite(texture: digits, source: [96 * Float(figure), 0, 96, 128])
            try draw.sprite(digit, transform: place)
            place.x += advance
        }
    }
}
