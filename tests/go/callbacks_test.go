package karattest

import (
	"fmt"
	"testing"

	"karat-engine/karat"
)

func TestSystemsRunInTheirStagesAndAreNamedAfterTheirFunctions(t *testing.T) {
	game := newGame(t)
	var order []string
	game.Render(func(*karat.Draw) { order = append(order, "render") })
	game.Update(func(float64) { order = append(order, "update") })
	game.FixedUpdate(func(dt float64) { order = append(order, fmt.Sprintf("tick %.0f", 1/dt)) })
	game.System(karat.SystemDef{Stage: new(karat.StageStartup)}, func(float64) { order = append(order, "start") })
	game.FixedUpdate(idle)
	game.FixedUpdate(idle)
	step(t, game, 1)
	equal(t, order, []string{"start", "tick 60", "update", "render"})
	names := game.Schedule().Systems(karat.StageTick)
	equal(t, names[len(names)-2:], []string{"karat-tests.idle", "karat-tests.idle 2"})
}

func idle(float64) {}

func TestAScenesMomentsAndSystems(t *testing.T) {
	game := newGame(t)
	heard := map[string]string{}
	hear := func(moment string) karat.SceneCallback {
		return func(argument string) { heard[moment] = argument }
	}
	cave := game.Scene("cave")
	game.Scene("menu")
	cave.OnEnter(hear("enter"))
	cave.OnExit(hear("exit"))
	cave.OnSuspend(hear("suspend"))
	cave.OnResume(hear("resume"))
	cave.OnShow(hear("show"))
	cave.OnHide(hear("hide"))
	ran := map[string]int{}
	cave.FixedUpdate(func(float64) { ran["tick"]++ })
	cave.Update(func(float64) { ran["update"]++ })
	cave.Render(func(*karat.Draw) { ran["render"]++ })
	step(t, game, 2)
	equal(t, len(ran), 0)

	scenes := game.Scenes()
	scenes.GoTo(cave.Name(), karat.SceneChange{Argument: "porte dérobée"})
	step(t, game, 2)
	equal(t, heard, map[string]string{"enter": "porte dérobée", "show": "porte dérobée"})
	equal(t, len(ran), 3)
	scenes.Push("menu")
	step(t, game, 2)
	scenes.Pop()
	step(t, game, 2)
	equal(t, len(heard), 4)

	var frame karat.TransitionFrame
	scenes.DefineTransition("wipe", func(given karat.TransitionFrame) { frame = given })
	scenes.GoTo("menu", karat.SceneChange{Transition: "wipe", CoverTicks: 3})
	step(t, game, 8)
	equal(t, len(heard), 6)
	equal(t, frame.Size, karat.V2(1280, 720))
}

func press(t *testing.T, game *karat.Game, key karat.Key) {
	for _, down := range []bool{true, false} {
		game.Input().Inject(karat.InputEvent{Key: key, Down: down})
		step(t, game, 1)
	}
}

func TestWidgetsCallBack(t *testing.T) {
	game := newGame(t)
	ui := game.UI()
	var heard []any
	menu := ui.Add(karat.NoWidget, karat.WidgetKindPanel, karat.WidgetDef{Menu: true})
	label := ui.AddLabel(menu, "Réglages")
	button := ui.AddButton(menu, "Go", func() { heard = append(heard, "click") })
	checkbox := ui.AddCheckbox(menu, "Music", func(checked bool) { heard = append(heard, checked) })
	slider := ui.AddSlider(menu, 0.5, func(value float32) { heard = append(heard, value) }, karat.WidgetDef{Step: 0.25})
	ui.On(menu, karat.UIEventKindBack, func(event karat.UIEvent) { heard = append(heard, event.Kind) })
	step(t, game, 1)
	ui.SetFocus(button)
	press(t, game, karat.KeyEnter)
	ui.SetFocus(checkbox)
	press(t, game, karat.KeyEnter)
	ui.SetFocus(slider)
	press(t, game, karat.KeyRight)
	press(t, game, karat.KeyEscape)
	equal(t, heard, []any{"click", true, float32(0.75), karat.UIEventKindBack})
	equal(t, ui.Text(label), "Réglages")
}

func TestALogListenerCanBeSetAndRemoved(t *testing.T) {
	log := newGame(t).Log()
	var heard []string
	log.SetListener(func(level karat.LogLevel, message string) { heard = append(heard, level.String()+" "+message) })
	log.Warning("brûlé")
	log.SetListener(nil)
	log.Info("this goes to standard error")
	equal(t, heard, []string{"warning brûlé"})
}

func TestAFileCanAskForAComponent(t *testing.T) {
	game := newGame(t)
	prefab := `{"version": 1, "entities": [{"components": {"Score": {"points": 4}}}]}`
	succeed(t, game.Assets().Files().AddTextFile("a.prefab.json", prefab))
	game.SceneFiles().OnUnknownComponent(func(name string) {
		if name == "Score" {
			karat.Declare[Score](game.World())
		}
	})
	equal(t, karat.Read[Score](game.World(), game.SceneFiles().Spawn("a.prefab.json")), Score{4})
}

func TestTheReloaderCallsBack(t *testing.T) {
	t.Setenv("KARAT_HOT_RELOAD", "1")
	config := headless(t)
	config.RunControls = new(true)
	game := must(karat.NewGame(config))
	defer game.Close()
	reloads := 0
	game.Reloader().SetCallback(func() { reloads++ })
	game.Reloader().RequestReload()
	step(t, game, 2)
	equal(t, reloads, 1)
}
