package karat

import (
	"fmt"
	"log"
	"runtime/debug"
	"unsafe"

	"karat-engine/internal/native"
)

// raised is how a callback failed. It waits while the engine unwinds, which a panic must not do
// for it.
type raised struct {
	message  string
	err      error
	panicked any
}

// An adapter runs a callback with the arguments in a frame, or if later is set, postpones it there.
type adapter func(frame unsafe.Pointer, later *home)

func (c *call) closure(run adapter) native.Closure {
	h := c.home
	if h == nil {
		// A free function keeps no callback, so the thread is needed only until the call ends.
		c.claimThread()
		h = c.home
	}
	closure := native.NewClosure(func(frame unsafe.Pointer) {
		if native.ThisThread() == h.thread {
			h.runCallback(run, frame)
		} else {
			run(frame, h)
		}
	})
	c.closures = append(c.closures, closure)
	return closure
}

// runCallback fails the callback if it panics or leaves an error kept. What went wrong outside it
// is put aside meanwhile.
func (h *home) runCallback(run adapter, frame unsafe.Pointer) {
	outerError, outerRaised := h.swapError(nil), h.raised
	h.raised = nil
	defer func() {
		panicked, err := recover(), h.swapError(outerError)
		h.raised = outerRaised
		if panicked != nil {
			// The panic goes on from another stack, which would not show where it began.
			log.Printf("karat: a callback panicked: %v\n%s", panicked, debug.Stack())
			err = fmt.Errorf("a callback panicked: %v", panicked)
		}
		if err == nil {
			return
		}
		failure := failureOf(err)
		native.Raise(failure)
		if outerRaised == nil || outerRaised.panicked == nil {
			h.raised = &raised{failure.Message, err, panicked}
		}
	}()
	run(frame, nil)
}

// resumeRaised carries a callback's panic on, or puts its own error in place of the engine's copy.
// The engine may have dealt with an error, as it does with a loader's.
func (c *call) resumeRaised(failure *native.Failure) {
	r := c.home.raised
	c.home.raised = nil
	if r.panicked != nil {
		c.err = nil
		panic(r.panicked)
	}
	if failure != nil && failure.Message == r.message {
		c.err = r.err
	}
}
