package karat

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// NewGame opens the window and starts the renderer. Close the game when you have finished with it.
//
// Assets, and a relative AssetFolder, start at the folder of the source file that calls NewGame, so
// that go run finds them. In a program that was built with -trimpath, or whose source is not on the
// machine, they start at the program's own folder.
func NewGame(config ...GameConfig) (*Game, error) {
	c := beginCall()
	defer c.end()
	settled := optionalArgument(c, config, GameConfig{})
	if source, _ := caller(); filepath.IsAbs(source) && !filepath.IsAbs(settled.AssetFolder) {
		if _, err := os.Stat(source); err == nil {
			settled.AssetFolder = filepath.Join(filepath.Dir(source), settled.AssetFolder)
		}
	}
	c.claimThread()
	id := c.karatGameCreate(placeInC(c, settled.toC(c)))
	if err := c.takeError(); err != nil {
		return nil, err
	}
	game := ownObject[Game](c, id)
	game.owner.game = game
	return game, nil
}

// Run runs frames until the game quits, and then finishes it. Ctrl-C and SIGTERM quit it too.
//
// It returns the first error that was kept, before it or in a callback. A callback's panic goes on
// from here.
func (g *Game) Run() error {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends a game that hangs.
	context.AfterFunc(interrupted, stop)
	_, err := g.runUntil(interrupted.Done())
	return err
}

// RunContext is like [Game.Run], but leaves signals alone. When ctx is done, it finishes the game
// and returns the cause.
func (g *Game) RunContext(ctx context.Context) error {
	stopped, err := g.runUntil(ctx.Done())
	if stopped {
		return errors.Join(context.Cause(ctx), err)
	}
	return err
}

func (g *Game) runUntil(done <-chan struct{}) (stopped bool, err error) {
	for running := true; running && err == nil; {
		select {
		case <-done:
			return true, g.Finish()
		default:
			running, err = g.Step()
		}
	}
	return false, err
}

// Spawn is like [World.Spawn].
func (g *Game) Spawn(components ...any) Entity {
	return g.World().Spawn(components...)
}

// AddFS keeps all files of fsys in memory, as AddFile does. With an embed.FS, a game is one file.
func (f *FileSystem) AddFS(fsys fs.FS) error {
	return fs.WalkDir(fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		bytes, err := fs.ReadFile(fsys, path)
		if err != nil {
			return err
		}
		return f.AddFile(path, bytes)
	})
}
