package karat

import (
	"errors"
	"sync"
	"sync/atomic"
)

// An object is the handle that each of the engine's classes has.
type object struct {
	id    uint64
	owner *owner
}

// An owner is an object that must be closed, with all that is borrowed from it.
type owner struct {
	id   uint64
	home *home
	// What it was made from. The engine may destroy it together with that.
	source *owner
	closed atomic.Bool
	// Set if it is a game.
	game        *Game
	systemNames sync.Map
	// These two are touched only after a call has succeeded, and so only by its own goroutine.
	borrowed map[uint64]any
	columns  keptColumns
}

type class[T any] interface {
	*T
	base() *object
}

func (o *object) base() *object {
	return o
}

// Err returns the first error that this goroutine's calls have kept, and forgets it. In a callback
// that means the calls of that callback, which then does not fail.
func (o *object) Err() error {
	switch h := currentHome(); {
	case h != nil:
		return h.swapError(nil)
	case o.owner == nil || o.owner.home == nil:
		return nil
	case o.owner.closed.Load():
		return o.owner.home.swapError(nil)
	default:
		return wrongGoroutine()
	}
}

// Fail keeps an error of your own, as a call that fails would. It fails the callback that is
// running once that returns, and comes out of [Game.Run] as itself. Nil does nothing.
func (o *object) Fail(err error) {
	if err == nil {
		return
	}
	var h *home
	if o.owner != nil {
		h = o.owner.home
	}
	keepError(h, err)
}

func (o *object) begin() *call {
	c := beginCall()
	c.use(o)
	return c
}

// beginRun begins a call that fails with the kept error, if there is one.
func (o *object) beginRun() *call {
	c := o.begin()
	if c.err == nil && c.home != nil && c.home == currentHome() {
		c.fail(c.home.catchUp())
	}
	return c
}

// use returns an object's handle, and ties the call to that object's thread.
func (c *call) use(o *object) uint64 {
	if o.owner == nil {
		return o.id
	}
	if c.owner == nil {
		c.owner = o.owner
	}
	if c.home == nil {
		c.home = o.owner.home
	}
	if o.owner.closed.Load() {
		c.fail(newError(ErrStaleHandle, "this object has been closed, or what it belonged to has", ""))
	} else if o.owner.home != c.home {
		c.fail(wrongGoroutine())
	}
	return o.id
}

// claimThread comes before a function that makes an object for the caller.
func (c *call) claimThread() {
	if c.claimed == nil {
		c.claimed = enterHome()
	}
	if c.home == nil {
		c.home = c.claimed
	}
}

// ownObject wraps a new object. After a failure the result is a null one, on which calls fail too.
func ownObject[T any, P class[T]](c *call, id uint64) P {
	made := P(new(T))
	*made.base() = object{id, &owner{id: id, home: c.home, source: c.owner}}
	if id == 0 {
		made.base().owner.closed.Store(true)
	} else {
		c.claimed = nil
	}
	return made
}

// borrowObject returns the same wrapper for a handle each time, or after a failure a null one.
func borrowObject[T any, P class[T]](c *call, id uint64) P {
	if id != 0 {
		if known, ok := c.owner.borrowed[id]; ok {
			return known.(P)
		}
	}
	made := P(new(T))
	*made.base() = object{id, c.owner}
	if id != 0 {
		if c.owner.borrowed == nil {
			c.owner.borrowed = map[uint64]any{}
		}
		c.owner.borrowed[id] = made
	}
	return made
}

func (o *object) close(destroy func(*call, uint64)) (err error) {
	attempt := func() error {
		c := o.begin()
		defer c.end()
		destroy(c, o.id)
		return c.takeError()
	}
	if o.owner != nil && o.owner.closed.Load() {
		return nil
	}
	if o.owner == nil || o.owner.id != o.id {
		return attempt() // The engine says why not.
	}
	if o.owner.home != currentHome() {
		return wrongGoroutine()
	}
	destroyed := false
	defer func() {
		// A game is destroyed even if it fails or panics as it finishes, but not from a system.
		if destroyed || errors.Is(attempt(), ErrStaleHandle) {
			if kept := o.owner.release(); err == nil {
				err = kept
			}
		}
	}()
	err = attempt()
	if o.owner.source != nil && errors.Is(err, ErrStaleHandle) {
		err = nil
	}
	destroyed = err == nil
	return err
}

// release returns the kept error if this is the goroutine's last object, since nothing else would.
func (o *owner) release() error {
	defer o.home.leave()
	o.closed.Store(true)
	o.borrowed = nil
	o.columns.discard()
	if o.home.objects > 1 {
		return nil
	}
	return o.home.catchUp()
}
