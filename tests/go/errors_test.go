package karattest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"syscall"
	"testing"

	"karat-engine/karat"
)

func TestAnErrorHasItsDetails(t *testing.T) {
	game := newGame(t)
	succeed(t, game.Assets().Files().AddTextFile("été.toml", "a = 1\nb = = 2\n"))
	game.EngineLog().SetLevel(karat.LogLevelOff)
	config := must(karat.NewConfig(game.Assets(), "été.toml"))
	equal(t, config.Number("a"), 0)
	err := config.Err()
	succeed(t, config.Close())
	details, ok := errors.AsType[*karat.Error](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	failsWith(t, err, karat.ErrBadFormat)
	equal(t, errors.Is(err, karat.ErrNotFound), false)
	contains(t, details.File, "été.toml")
	equal(t, details.Line, 2)
	contains(t, err.Error(), details.Message)
}

func TestAConstructorThatFailsReturnsNil(t *testing.T) {
	config := headless(t)
	config.Width = -5
	game, err := karat.NewGame(config)
	failsWith(t, err, karat.ErrInvalidArgument)
	equal(t, game, nil)
}

func TestTheFirstErrorIsKeptWithItsCaller(t *testing.T) {
	world := newWorld(t)
	world.Despawn(karat.NoEntity)
	world.Random().Range(math.NaN(), 1)
	entity := world.Spawn(Velocity{})
	err := world.Err()
	failsWith(t, err, karat.ErrStaleHandle)
	contains(t, err.Error(), "errors_test.go:")
	equal(t, world.Alive(entity), true)
	succeed(t, world.Err())
}

func TestTheErrorOfAQueryNamesItsLoop(t *testing.T) {
	world := newWorld(t)
	for range karat.Each[int](world) {
		t.Error("a number is no component")
	}
	contains(t, world.Err().Error(), "errors_test.go:")
}

func TestAKeptErrorDoesNotFailAnUnrelatedCall(t *testing.T) {
	game := newGame(t)
	game.World().Despawn(karat.NoEntity)
	succeed(t, game.Assets().Files().AddTextFile("a.txt", "a"))
	failsWith(t, game.Err(), karat.ErrStaleHandle)
}

func TestBadArgumentsAreErrors(t *testing.T) {
	game := newGame(t)
	world := game.World()
	for name, call := range map[string]func(){
		"NaN":           func() { game.Draw().Circle(karat.V2(float32(math.NaN()), 0), 1) },
		"enum":          func() { game.Input().Down(karat.Key(250)) },
		"free enum":     func() { karat.KeyName(karat.Key(250)) },
		"zero byte":     func() { game.Window().SetTitle("a\x00b") },
		"two optionals": func() { game.Input().BindKey("a", karat.KeyA, 1, 2) },
		"nil system":    func() { game.FixedUpdate(nil) },
		"nil painter":   func() { game.Render(nil) },
		"nil component": func() { world.Spawn(nil) },
		"nil pointer":   func() { world.Spawn((*Velocity)(nil)) },
		"no struct":     func() { world.Spawn(5) },
		"short slice":   func() { world.SpawnBatch(3, []Velocity{{}, {}}) },
		"zero term":     func() { world.Query(karat.Term{})(func(*karat.Batch) bool { return true }) },
	} {
		call()
		if err := game.Err(); !errors.Is(err, karat.ErrInvalidArgument) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	world.Save(nil)
	failsWith(t, game.Err(), karat.ErrStaleHandle)
	world.SpawnBatch(-1, Velocity{})
	failsWith(t, game.Err(), karat.ErrLimitExceeded)
}

func TestCallsOnTheResultOfAFailureAreSafe(t *testing.T) {
	game := newGame(t)
	equal(t, game.Worlds().Get("absent").World().Spawn(Velocity{}), karat.NoEntity)
	failsWith(t, game.Err(), karat.ErrNotFound)
	karat.Get[Velocity](game.World(), karat.NoEntity).X++
	failsWith(t, game.Err(), karat.ErrStaleHandle)
	field := game.Paths().Flow(karat.NoEntity, nil)
	field.Distance(karat.Cell{})
	succeed(t, field.Close())
	failsWith(t, game.Err(), karat.ErrStaleHandle)
}

func TestAFunctionOfNumbersPanicsOnlyWithNoGameToTell(t *testing.T) {
	err, _ := panicOf(func() { karat.KeyName(karat.Key(250)) }).(error)
	failsWith(t, err, karat.ErrInvalidArgument)
}

func TestAnErrorOfSetUpComesOutOfRun(t *testing.T) {
	game := newGame(t)
	game.World().Despawn(karat.NoEntity)
	failsWith(t, game.Run(), karat.ErrStaleHandle)
	equal(t, game.Frame(), 0)
}

func TestAKeptErrorFailsItsSystem(t *testing.T) {
	game := newGame(t)
	laterRan := false
	game.FixedUpdate(func(float64) { game.World().Despawn(karat.NoEntity) })
	game.FixedUpdate(func(float64) { laterRan = true })
	err := game.Run()
	failsWith(t, err, karat.ErrStaleHandle)
	contains(t, err.Error(), "errors_test.go:")
	equal(t, laterRan, false)
	equal(t, game.World().Tick(), 0)
}

func TestASystemThatTakesItsErrorCarriesOn(t *testing.T) {
	game := newGame(t)
	var taken error
	game.FixedUpdate(func(float64) {
		game.World().Despawn(karat.NoEntity)
		taken = game.Err()
		game.Fail(nil)
	})
	step(t, game, 1)
	failsWith(t, taken, karat.ErrStaleHandle)
}

func TestASystemsOwnErrorComesOutAsItself(t *testing.T) {
	game := newGame(t)
	own := fmt.Errorf("the level: %w", io.ErrUnexpectedEOF)
	game.Update(func(float64) { game.Fail(own) })
	if err := game.Run(); err != own {
		t.Errorf("got %v", err)
	}
}

func TestAnErrorThatCCannotHoldComesOutAsItself(t *testing.T) {
	for _, own := range []error{errors.New("a\x00b\xff"), (*os.PathError)(nil), (*karat.Error)(nil)} {
		game := newGame(t)
		game.Update(func(float64) { game.Fail(own) })
		if _, err := game.Step(); err != own {
			t.Errorf("got %#v, want %#v", err, own)
		}
	}
}

func TestAPanicComesOutAsItself(t *testing.T) {
	written := captureLog(t)
	game := newGame(t)
	thrown, ticks := &struct{ name string }{"mine"}, 0
	game.FixedUpdate(func(float64) {
		for range karat.Each[Velocity](game.World()) {
			if ticks++; ticks <= 2 {
				panic(thrown)
			}
		}
	})
	game.Spawn(Velocity{})
	equal(t, panicOf(func() { _ = game.Run() }) == thrown, true)
	equal(t, panicOf(func() { _, _ = game.Step() }) == thrown, true)
	contains(t, written.String(), "errors_test.go")

	step(t, game, 1)
	equal(t, karat.Read[Velocity](game.World(), game.Spawn(Velocity{X: 1})).X, 1)
}

func TestAPanicPassesThroughNestedCallbacks(t *testing.T) {
	captureLog(t)
	game := newGame(t)
	game.Update(func(float64) {
		game.AddPlugin(karat.PluginDef{Name: "inner"}, func() { panic("deep") }, nil)
	})
	equal(t, panicOf(func() { _, _ = game.Step() }), any("deep"))
}

func TestALoadersErrorFailsOnlyItsAsset(t *testing.T) {
	game := newGame(t)
	game.EngineLog().SetLevel(karat.LogLevelOff)
	assets := game.Assets()
	assets.AddLoader(karat.LoaderDef{Kind: "note", Suffixes: []string{".note"}},
		func(_ karat.Asset, path string) { game.Fail(errors.New("cannot read " + path)) }, nil)
	succeed(t, assets.Files().AddTextFile("a.note", "x"))
	note := assets.Load("a.note")
	assets.WaitAll()
	equal(t, assets.State(note), karat.AssetStateFailed)
	contains(t, assets.Info(note).Error.Message, "cannot read a.note")
	step(t, game, 1)
}

func TestRunEndsWithItsContext(t *testing.T) {
	game := newGame(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	finished := false
	game.AddPlugin(karat.PluginDef{Name: "watch"}, func() {}, func() { finished = true })
	game.Update(func(float64) { cancel() })
	failsWith(t, game.RunContext(ctx), context.Canceled)
	equal(t, finished, true)
}

func TestASignalFinishesTheGame(t *testing.T) {
	game := newGame(t)
	finished := false
	game.AddPlugin(karat.PluginDef{Name: "watch"}, func() {}, func() { finished = true })
	game.System(karat.SystemDef{Stage: new(karat.StageStartup)}, func(float64) {
		game.Fail(syscall.Kill(os.Getpid(), syscall.SIGTERM))
	})
	succeed(t, game.Run())
	equal(t, finished, true)
}

func TestRunContextEndsWhenTheGameQuits(t *testing.T) {
	game := newGame(t)
	game.Update(func(float64) { game.Quit() })
	succeed(t, game.RunContext(t.Context()))
	equal(t, game.Frame(), 1)
}

func TestACodeIsAnErrorWithItsName(t *testing.T) {
	equal(t, karat.ErrNotFound.Error(), "not_found")
}

func TestAnObjectThatWasNeverMadeFailsItsCalls(t *testing.T) {
	var game karat.Game
	succeed(t, game.Err())
	world := newWorld(t)
	for name, call := range map[string]func(){
		"system":   func() { game.Update(idle) },
		"spawn":    func() { game.Spawn(Velocity{}) },
		"listener": func() { new(karat.Log).SetListener(func(karat.LogLevel, string) {}) },
		"query":    func() { karat.Each[Velocity](new(karat.World))(nil) },
		"column":   func() { new(karat.QueryRun).Column(0) },
		"close":    func() { world.Fail(game.Close()) },
	} {
		call()
		if err := world.Err(); !errors.Is(err, karat.ErrStaleHandle) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
