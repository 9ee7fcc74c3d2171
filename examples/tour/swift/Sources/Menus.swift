import Karat

/// The title, the options and the ending.
struct Menus {
    let game: Game

    func define() throws {
        let music = try game.assets.load("vale/music.ogg")
        try game.ui.setTheme(game.assets.load("ui/menus.theme.toml"))

        let title = try game.scene("title", file: "title.scene.json")
        try title.onEnter { _ in try game.setResource(Journey()) }
        try title.onShow { _ in
            try game.audio.playMusic(music, fade: 1)
            try showTitle()
        }
        try game.scene("options").onShow(showOptions)
        try game.scene("ending", file: "title.scene.json").onShow { _ in try showEnding() }
    }

    private func showTitle() throws {
        let logo = try game.loadTexture("ui/title.png")
        let column = Layout(direction: .column, width: 72, gap: 3, anchor: .center, y: 30)
        try game.ui.add {
            WidgetNode(.image, layout: Layout(anchor: .top, y: 14), texture: logo)
            WidgetNode(.box, layout: column, menu: true) {
                WidgetNode(.button, text: "Play").onClick {
                    try game.travel(to: "level", argument: "vale/level.prefab.json")
                }
                WidgetNode(.button, text: "Quit").onClick(game.quit)
            }
        }
    }

    private func showOptions(heading: String) throws {
        let volume = try game.audio.channelVolume(.music)
        let column = Layout(direction: .column, width: 140, anchor: .center)
        try game.ui.add {
            WidgetNode(.panel, layout: column, modal: true) {
                WidgetNode(.label, text: heading, style: "title")
                WidgetNode(.button, text: "Resume").onClick { try game.scenes.pop() }
                WidgetNode(.label, text: "Music")
                WidgetNode(.slider, value: volume, step: 0.1).on(.change) { event in
                    try game.audio.setChannelVolume(.music, to: event.value)
                }
            }
            .on(.back) { _ in try game.scenes.pop() }
        }
    }

    private func showEnding() throws {
        let journey = try game.resource(Journey.self)
        let tally = """
            Gems: \(journey.gems) of \(journey.allGems), Tumbles: \(journey.tumbles), \
            Time: \(journey.clock)
            """
        try game.log.info("the end: \(tally)")
        try game.ui.add {
            WidgetNode(.panel, layout: Layout(direction: .column, anchor: .top, y: 20), menu: true)
            {
                WidgetNode(.label, text: "The vale is lit!", style: "title")
                WidgetNode(.label, text: tally, style: "muted")
                WidgetNode(.button, text: "Thank you for playing").onClick {
                    try game.scenes.goTo("title", transition: "fade")
                }
            }
        }
    }
}
