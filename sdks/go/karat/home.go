package karat

import (
	"runtime"
	"sync"

	"karat-engine/internal/native"
)

// Window systems want the main thread, and only a lock in init keeps main on it.
func init() {
	runtime.LockOSThread()
}

// A home is a goroutine that owns objects. It is locked to its thread while it has any, so a call
// that is made on that thread is made by that goroutine.
type home struct {
	thread native.Thread
	// Only its own goroutine touches these two.
	objects int
	raised  *raised

	mutex     sync.Mutex
	kept      error
	postponed []func()
}

// By native.Thread.
var homes sync.Map

// currentHome returns nil if the calling goroutine owns nothing.
func currentHome() *home {
	found, _ := homes.Load(native.ThisThread())
	h, _ := found.(*home)
	return h
}

func enterHome() *home {
	runtime.LockOSThread()
	h := currentHome()
	if h == nil {
		h = &home{thread: native.ThisThread()}
		homes.Store(h.thread, h)
	}
	h.objects++
	return h
}

func (h *home) leave() {
	h.objects--
	if h.objects == 0 {
		homes.Delete(h.thread)
	}
	runtime.UnlockOSThread()
}

// keepError gives an error to the calling goroutine, or else to the home of the object that failed.
func keepError(fallback *home, err error) {
	h := currentHome()
	if h == nil {
		h = fallback
	}
	if h == nil {
		// A function of numbers failed, and there is no game to tell.
		panic(err)
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.kept == nil {
		h.kept = err
	}
}

// swapError returns the kept error, and keeps another instead.
func (h *home) swapError(err error) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	err, h.kept = h.kept, err
	return err
}

// postpone takes a callback that the engine made on one of its own threads.
func (h *home) postpone(callback func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.postponed = append(h.postponed, callback)
}

// catchUp runs the postponed callbacks, and takes the kept error.
func (h *home) catchUp() error {
	h.mutex.Lock()
	callbacks := h.postponed
	h.postponed = nil
	h.mutex.Unlock()
	for _, callback := range callbacks {
		callback()
	}
	return h.swapError(nil)
}
