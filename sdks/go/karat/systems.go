package karat

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

// AddSystem adds a system, or replaces the one with the same name. A parallel one keeps to its
// access, but runs on the game's goroutine as all callbacks do.
func (s *Schedule) AddSystem(def SystemDef, function SystemFunction) {
	c := s.begin()
	defer c.end()
	def.MainThread = true
	c.karatScheduleAddSystem(s.id, placeInC(c, def.toC(c)), function.toC(c))
}

// addNamed names a system after the function that the game gave, for the profiler.
func (s *Schedule) addNamed(def SystemDef, function SystemFunction, given any) {
	if def.Name == "" && function != nil && s.owner != nil {
		name := runtime.FuncForPC(reflect.ValueOf(given).Pointer()).Name()
		name = strings.NewReplacer("(*", "", ")", "", "-fm", "").Replace(name[strings.LastIndex(name, "/")+1:])
		def.Name = name
		for number := 2; ; number++ {
			if _, taken := s.owner.systemNames.LoadOrStore(def.Name, true); !taken {
				break
			}
			def.Name = fmt.Sprintf("%s %d", name, number)
		}
	}
	s.AddSystem(def, function)
}

// System adds a system. Without a name, it is named after its function.
func (g *Game) System(def SystemDef, function SystemFunction) {
	g.Schedule().addNamed(def, function, function)
}

// FixedUpdate adds a system for each tick: the game's rules. It is given the tick's length.
func (g *Game) FixedUpdate(function SystemFunction) {
	g.System(SystemDef{}, function)
}

// Update adds a system for each frame, after its ticks. It is given the frame's length.
func (g *Game) Update(function SystemFunction) {
	g.System(SystemDef{Stage: new(StageUpdate)}, function)
}

// Render adds a system for each frame, just before rendering.
func (g *Game) Render(function func(draw *Draw)) {
	g.render("", function)
}

func (g *Game) render(scene string, function func(draw *Draw)) {
	var system SystemFunction
	if draw := g.Draw(); function != nil {
		system = func(float64) { function(draw) }
	}
	g.Schedule().addNamed(SystemDef{Stage: new(StageDraw), Scene: scene}, system, function)
}

// System is like [Game.System].
func (s *SideWorld) System(def SystemDef, function SystemFunction) {
	s.Schedule().addNamed(def, function, function)
}

// FixedUpdate is like [Game.FixedUpdate].
func (s *SideWorld) FixedUpdate(function SystemFunction) {
	s.System(SystemDef{}, function)
}

// Update is like [Game.Update].
func (s *SideWorld) Update(function SystemFunction) {
	s.System(SystemDef{Stage: new(StageUpdate)}, function)
}
