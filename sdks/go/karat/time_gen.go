// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Stopwatch measures real time on a clock that never goes back.
type Stopwatch struct {
	object
}

// NewStopwatch starts at zero. Close the result when you have finished with it.
func NewStopwatch() *Stopwatch {
	engine := beginCall()
	defer engine.end()
	engine.claimThread()
	result := engine.karatStopwatchCreate()
	return ownObject[Stopwatch](engine, result)
}

// Close destroys the Stopwatch, and all that was borrowed from it. Closing it again does nothing.
func (s *Stopwatch) Close() error {
	return s.close((*call).karatStopwatchDestroy)
}

// Seconds returns the time since the start, in seconds.
func (s *Stopwatch) Seconds() float64 {
	engine := s.begin()
	defer engine.end()
	return engine.karatStopwatchSeconds(s.id)
}

// Milliseconds returns the time since the start, in milliseconds.
func (s *Stopwatch) Milliseconds() float64 {
	engine := s.begin()
	defer engine.end()
	return engine.karatStopwatchMilliseconds(s.id)
}

// Restart starts again, and returns the seconds that had passed. No time is lost between laps.
func (s *Stopwatch) Restart() float64 {
	engine := s.begin()
	defer engine.end()
	return engine.karatStopwatchRestart(s.id)
}
