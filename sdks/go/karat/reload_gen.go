// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// ReloadFunction runs the game's script again from the top, on the same game. Inside it, Game.Run
// and Game.Finish do nothing, and Game.Step returns false.
type ReloadFunction func()

// Reloader watches a game's scripts and reloads them. While it is enabled and has a callback, an
// error from a system or the callback undoes the running tick and pauses the game, until a reload
// succeeds. An error that follows Game.Quit ends the game instead.
type Reloader struct {
	object
}

// Enabled reports whether reloading is on: KARAT_HOT_RELOAD if that is set, and otherwise the
// config's HotReload, unless the game is headless or has KARAT_FRAMES.
func (r *Reloader) Enabled() bool {
	engine := r.begin()
	defer engine.end()
	return engine.karatReloaderEnabled(r.id)
}

// SetCallback sets the function that reloads. It runs at the start of a frame.
func (r *Reloader) SetCallback(callback ReloadFunction) {
	engine := r.begin()
	defer engine.end()
	engine.karatReloaderSetCallback(r.id, callback.toC(engine))
}

// Watch reloads whenever this file is saved. It need not exist yet, and may be named again.
func (r *Reloader) Watch(path string) error {
	engine := r.begin()
	defer engine.end()
	engine.karatReloaderWatch(r.id, stringToC(path, engine))
	return engine.takeError()
}

// RequestReload reloads at the start of the next frame, if reloading is on.
func (r *Reloader) RequestReload() {
	engine := r.begin()
	defer engine.end()
	engine.karatReloaderRequestReload(r.id)
}

// Reloading reports whether the callback is running.
func (r *Reloader) Reloading() bool {
	engine := r.begin()
	defer engine.end()
	return engine.karatReloaderReloading(r.id)
}

// ReloadCount returns how many reloads have succeeded.
func (r *Reloader) ReloadCount() uint64 {
	engine := r.begin()
	defer engine.end()
	return engine.karatReloaderReloadCount(r.id)
}

// Pause pauses for an error from outside any system, such as the script's first run. If reloading
// is off or has no callback, it fails with that error instead.
func (r *Reloader) Pause(cause ErrorInfo) {
	engine := r.begin()
	defer engine.end()
	engine.karatReloaderPause(r.id, placeInC(engine, cause.toC(engine)))
}

// Paused reports whether an error has paused the game. Its frames then run no system, and are not
// counted.
func (r *Reloader) Paused() bool {
	engine := r.begin()
	defer engine.end()
	return engine.karatReloaderPaused(r.id)
}

// Error returns the error that paused the game. Its message is empty while the game runs.
func (r *Reloader) Error() ErrorInfo {
	engine := r.begin()
	defer engine.end()
	result := engine.karatReloaderError(r.id)
	return result.toGo()
}
