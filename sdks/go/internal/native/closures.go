package native

// #include <stdint.h>
import "C"

import (
	"runtime/cgo"
	"unsafe"
)

// Closure is how the engine holds a Go function. Zero is none.
type Closure cgo.Handle

// NewClosure keeps a function alive until it is released. The function is given a frame with its
// arguments, and must not panic.
func NewClosure(function func(frame unsafe.Pointer)) Closure {
	return Closure(cgo.NewHandle(function))
}

// Release lets go of the function. The engine does this for each closure that has reached it.
func (c Closure) Release() {
	cgo.Handle(c).Delete()
}

//export karatGoInvoke
func karatGoInvoke(closure C.uintptr_t, frame unsafe.Pointer) {
	cgo.Handle(closure).Value().(func(unsafe.Pointer))(frame)
}

//export karatGoRelease
func karatGoRelease(closure C.uintptr_t) {
	Closure(closure).Release()
}
