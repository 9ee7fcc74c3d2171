// The title, the options and the ending.

import karat.*

fun Game.defineMenus() {
    val music = assets.load("vale/music.ogg")
    ui.theme = assets.load("ui/menus.theme.toml")
    scene("title", file = "title.scene.json") {
        onEnter { setResource(Journey()) }
        onShow {
            audio.playMusic(music, MusicOptions(fade = 1.0))
            showTitle()
        }
    }
    scene("options") { onShow { heading -> showOptions(heading) } }
    scene("ending", file = "title.scene.json") { onShow { showEnding() } }
}

private fun Game.showTitle() = ui.build {
    image(WidgetDef(texture = loadTexture("ui/title.png"), layout = Layout(anchor = Anchor.TOP, y = 14.px)))
    val column = Layout(FlexDirection.COLUMN, width = 72.px, gap = 3.px, anchor = Anchor.CENTER, y = 30.px)
    box(WidgetDef(layout = column, menu = true)) {
        button("Play") { onClick { travel("level", "vale/level.prefab.json") } }
        button("Quit") { onClick { quit() } }
    }
}

private fun Game.showOptions(heading: String) = ui.build {
    panel(WidgetDef(layout = Layout(FlexDirection.COLUMN, width = 140.px, anchor = Anchor.CENTER), modal = true)) {
        onBack { scenes.pop() }
        label(heading, WidgetDef(style = "title"))
        button("Resume") { onClick { scenes.pop() } }
        label("Music")
        slider(WidgetDef(value = audio.channelVolume(AudioChannel.MUSIC), step = 0.1f)) {
            onChange { audio.setChannelVolume(AudioChannel.MUSIC, it.value) }
        }
    }
}

private fun Game.showEnding() = ui.build {
    val tally = with(resource<Journey>()) { "Gems: $gems of $allGems, Tumbles: $tumbles, Time: $clock" }
    log.info("the end: $tally")
    panel(WidgetDef(layout = Layout(FlexDirection.COLUMN, anchor = Anchor.TOP, y = 20.px), menu = true)) {
        label("The vale is lit!", WidgetDef(style = "title"))
        label(tally, WidgetDef(style = "muted"))
        button("Thank you for playing") { onClick { scenes.goTo("title", SceneChange(transition = "fade")) } }
    }
}
