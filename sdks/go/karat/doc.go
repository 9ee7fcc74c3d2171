// Package karat is the Go SDK of Karat, a code-first 2D and 3D game engine.
//
//	game, err := karat.NewGame(karat.GameConfig{Title: "Hello"})
//	if err != nil {
//		return err
//	}
//	defer game.Close()
//	game.Render(func(draw *karat.Draw) {
//		draw.Circle(karat.Vec2{X: 640, Y: 360}, 40)
//	})
//	return game.Run()
//
// # Errors
//
// Calls that run the game, or that work with files or other processes, return an [*Error]. The
// others return zero and keep their first error, as a bufio.Scanner does. A kept error fails the
// system that is running, and comes out of [Game.Run] or [Game.Step]. Each object's Err method
// takes it sooner.
//
// # Goroutines
//
// An object belongs to the goroutine that made it, which is locked to its thread until the object
// is closed. All callbacks run there. A call from another goroutine is an error. A game with a
// window belongs on the main goroutine.
//
// # Defaults
//
// In a definition, such as a [GameConfig] or a [TextStyle], a field that is left out has its
// default. A component has the engine's own bytes, so zero is zero in it: end its literal with
// WithDefaults, as in Sprite{Texture: texture}.WithDefaults().
package karat

import "karat-engine/internal/native"

// Version returns the version of the engine that is running, such as "0.1.0".
func Version() string {
	return native.Version()
}
