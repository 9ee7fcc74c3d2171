package main

import (
	"fmt"

	"karat-engine/karat"
)

// menus is the title, the options and the ending.
type menus struct {
	game  *karat.Game
	ui    *karat.UI
	music karat.Asset
}

func defineMenus(game *karat.Game) {
	m := menus{game, game.UI(), game.Assets().Load("vale/music.ogg")}
	m.ui.SetTheme(game.Assets().Load("ui/menus.theme.toml"))

	backdrop := karat.SceneDef{File: "title.scene.json"}
	title := game.Scene("title", backdrop)
	title.OnEnter(func(string) { game.World().SetResource(Journey{}) })
	title.OnShow(m.showTitle)
	game.Scene("options").OnShow(m.showOptions)
	game.Scene("ending", backdrop).OnShow(m.showEnding)
}

func (m menus) showTitle(string) {
	m.game.Audio().PlayMusic(m.music, karat.MusicOptions{Fade: 1})
	m.ui.Add(karat.NoWidget, karat.WidgetKindImage, karat.WidgetDef{
		Layout:  karat.Layout{Anchor: karat.AnchorTop, Y: karat.Pixels(14)},
		Texture: m.game.LoadTexture("ui/title.png"),
	})
	column := karat.Layout{
		Direction: karat.FlexDirectionColumn,
		Width:     karat.Pixels(72),
		Gap:       karat.Pixels(3),
		Anchor:    karat.AnchorCenter,
		Y:         karat.Pixels(30),
	}
	menu := m.ui.Add(karat.NoWidget, karat.WidgetKindBox, karat.WidgetDef{Layout: column, Menu: true})
	m.ui.AddButton(menu, "Play", func() { travel(m.game, "level", "vale/level.prefab.json") })
	m.ui.AddButton(menu, "Quit", m.game.Quit)
}

func (m menus) showOptions(heading string) {
	audio := m.game.Audio()
	resume := func() { m.game.Scenes().Pop() }
	setVolume := func(volume float32) { audio.SetChannelVolume(karat.AudioChannelMusic, volume) }

	column := karat.Layout{Direction: karat.FlexDirectionColumn, Width: karat.Pixels(140), Anchor: karat.AnchorCenter}
	menu := m.ui.Add(karat.NoWidget, karat.WidgetKindPanel, karat.WidgetDef{Layout: column, Modal: true})
	m.ui.On(menu, karat.UIEventKindBack, func(karat.UIEvent) { resume() })
	m.ui.AddLabel(menu, heading, karat.WidgetDef{Style: "title"})
	m.ui.AddButton(menu, "Resume", resume)
	m.ui.AddLabel(menu, "Music")
	m.ui.AddSlider(menu, audio.ChannelVolume(karat.AudioChannelMusic), setVolume, karat.WidgetDef{Step: 0.1})
}

func (m menus) showEnding(string) {
	journey := karat.Resource[Journey](m.game.World())
	tally := fmt.Sprintf("Gems: %d of %d, Tumbles: %d, Time: %s",
		journey.Gems, journey.AllGems, journey.Tumbles, clockText(journey.Ticks))
	m.game.Log().Info("the end: " + tally)

	column := karat.Layout{Direction: karat.FlexDirectionColumn, Anchor: karat.AnchorTop, Y: karat.Pixels(20)}
	menu := m.ui.Add(karat.NoWidget, karat.WidgetKindPanel, karat.WidgetDef{Layout: column, Menu: true})
	m.ui.AddLabel(menu, "The vale is lit!", karat.WidgetDef{Style: "title"})
	m.ui.AddLabel(menu, tally, karat.WidgetDef{Style: "muted"})
	m.ui.AddButton(menu, "Thank you for playing", func() {
		m.game.Scenes().GoTo("title", karat.SceneChange{Transition: "fade"})
	})
}
