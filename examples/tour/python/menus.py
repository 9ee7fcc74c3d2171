"""The title, the options and the ending."""

from level import level
from tour import Journey, game, journey, travel

import karat

ui = game.ui
ui.theme = game.assets.load("ui/menus.theme.toml")
music = game.assets.load("vale/music.ogg")

title = game.scene("title", file="title.scene.json")
options = game.scene("options")
ending = game.scene("ending", file="title.scene.json")


@title.on_enter
def start_again() -> None:
    game.world.set_resource(Journey())


@title.on_show
def show_title() -> None:
    game.audio.play_music(music, fade=1)
    ui.add(None, "image", texture=game.load_texture("ui/title.png"), anchor="top", y=14)
    menu = ui.add(
        None, "box", menu=True, anchor="center", y=30, width=72, direction="column", gap=3
    )
    ui.add(menu, "button", "Play", on_click=lambda: travel(level.name, "vale/level.prefab.json"))
    ui.add(menu, "button", "Quit", on_click=game.quit)


def set_volume(event: karat.UiEvent) -> None:
    game.audio.set_channel_volume("music", event.value)


@options.on_show
def show_options(heading: str) -> None:
    menu = ui.add(None, "panel", modal=True, anchor="center", width=140, direction="column")
    ui.on(menu, "back", game.scenes.pop)
    ui.add(menu, "label", heading, style="title")
    ui.add(menu, "button", "Resume", on_click=game.scenes.pop)
    ui.add(menu, "label", "Music")
    ui.add(menu, "slider", value=game.audio.channel_volume("music"), step=0.1, on_change=set_volume)


def go_to_title() -> None:
    game.scenes.go_to(title.name, transition="fade")


@ending.on_show
def show_ending() -> None:
    gems = f"{journey.gems} of {journey.all_gems}"
    tally = f"Gems: {gems}, Tumbles: {journey.tumbles}, Time: {journey.clock}"
    game.log.info(f"the end: {tally}")
    menu = ui.add(None, "panel", menu=True, anchor="top", y=20, direction="column")
    ui.add(menu, "label", "The vale is lit!", style="title")
    ui.add(menu, "label", tally, style="muted")
    ui.add(menu, "button", "Thank you for playing", on_click=go_to_title)
