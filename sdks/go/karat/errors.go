package karat

import (
	"fmt"
	"path"
	"runtime"
	"strings"

	"karat-engine/internal/native"
)

// Error is what the engine reports. It wraps its code, so errors.Is(err, karat.ErrNotFound) tests
// for one.
type Error struct {
	ErrorInfo
	// Caller is the file and line of the call that failed, if that call kept its error instead of
	// returning it.
	Caller string

	text string
}

// Error returns all that is known, as one text.
func (e *Error) Error() string {
	text := e.text
	if text == "" {
		text = fmt.Sprintf("%s [%s]", e.Message, e.Code.String())
		if e.Hint != "" {
			text += "\n  hint: " + e.Hint
		}
	}
	if e.Caller != "" {
		return e.Caller + ": " + text
	}
	return text
}

// Unwrap returns the error's code.
func (e *Error) Unwrap() error {
	return e.Code
}

// Error returns the code's name, and makes the code a target for errors.Is.
func (v ErrorCode) Error() string {
	return v.String()
}

func newError(code ErrorCode, message, hint string) *Error {
	return &Error{ErrorInfo: ErrorInfo{Code: code, Message: message, Hint: hint}}
}

func wrongGoroutine() *Error {
	return newError(ErrInvalidState, "this object belongs to another goroutine",
		"use it only on the goroutine that made it; send others' results there over a channel")
}

func errorOf(failure *native.Failure) *Error {
	err := newError(ErrorCode(failure.Code), failure.Message, failure.Hint)
	err.File, err.Line, err.Context = failure.File, failure.Line, failure.Context
	err.text = failure.Text
	return err
}

// failureOf must not panic, since the engine's frames are on the stack.
func failureOf(err error) native.Failure {
	// Sprint survives an Error method that panics, as that of a nil pointer does.
	failure := native.Failure{Code: uint8(ErrCallback), Message: fmt.Sprint(err)}
	// One that wraps an Error has more to say than that does.
	if e, ok := err.(*Error); ok && e != nil {
		failure = native.Failure{Code: uint8(e.Code), Message: e.Message, Hint: e.Hint, File: e.File, Line: e.Line}
	}
	// The error is known again by its message, which C would cut short.
	failure.Message = strings.ReplaceAll(failure.Message, "\x00", " ")
	return failure
}

func withCaller(err error) error {
	if e, ok := err.(*Error); ok && e.Caller == "" {
		_, e.Caller = caller()
	}
	return err
}

// caller returns the nearest file on the stack that is outside this package, and that with its line.
func caller() (file, place string) {
	var counters [32]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(1, counters[:])])
	// By folder, because an iterator that is inlined takes the name of its user's package.
	own, _ := frames.Next()
	for {
		frame, more := frames.Next()
		isOurs := path.Dir(frame.File) == path.Dir(own.File) || strings.HasPrefix(frame.Function, "runtime.")
		if !isOurs || !more {
			return frame.File, fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
}
