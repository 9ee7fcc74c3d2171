// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Ease is the shape of a move. In shapes its start, Out its end, and InOut both.
type Ease uint8

// The values of [Ease].
const (
	// A steady speed.
	EaseLinear Ease = iota
	// Stays at the start, and jumps at the end.
	EaseStep
	// A cubic Bézier curve, whose control points are given beside it.
	EaseBezier
	EaseInSine
	EaseOutSine
	EaseInOutSine
	EaseInQuad
	EaseOutQuad
	EaseInOutQuad
	EaseInCubic
	EaseOutCubic
	EaseInOutCubic
	EaseInQuart
	EaseOutQuart
	EaseInOutQuart
	EaseInQuint
	EaseOutQuint
	EaseInOutQuint
	EaseInExpo
	EaseOutExpo
	EaseInOutExpo
	EaseInCirc
	EaseOutCirc
	EaseInOutCirc
	EaseInBack
	EaseOutBack
	EaseInOutBack
	EaseInElastic
	EaseOutElastic
	EaseInOutElastic
	EaseInBounce
	EaseOutBounce
	EaseInOutBounce
)

var namesOfEase = []string{
	"linear",
	"step",
	"bezier",
	"in_sine",
	"out_sine",
	"in_out_sine",
	"in_quad",
	"out_quad",
	"in_out_quad",
	"in_cubic",
	"out_cubic",
	"in_out_cubic",
	"in_quart",
	"out_quart",
	"in_out_quart",
	"in_quint",
	"out_quint",
	"in_out_quint",
	"in_expo",
	"out_expo",
	"in_out_expo",
	"in_circ",
	"out_circ",
	"in_out_circ",
	"in_back",
	"out_back",
	"in_out_back",
	"in_elastic",
	"out_elastic",
	"in_out_elastic",
	"in_bounce",
	"out_bounce",
	"in_out_bounce",
}

// String returns the value's name, as files spell it.
func (v Ease) String() string {
	return enumName("Ease", namesOfEase, int(v))
}

// Ease returns how far a move has come after the fraction t of its time: exactly 0 up to its start,
// and exactly 1 from its end. Back and elastic curves overshoot. Bezier is CSS's Ease here.
func (MathFunctions) Ease(shape Ease, t float64) float64 {
	engine := beginCall()
	defer engine.end()
	return engine.karatMathEase(shape, t)
}

// CubicBezier is like Ease, for CSS's `cubic-bezier(x1, y1, x2, y2)`. Each x is clamped from 0 to
// 1.
func (MathFunctions) CubicBezier(x1 float64, y1 float64, x2 float64, y2 float64, t float64) float64 {
	engine := beginCall()
	defer engine.end()
	return engine.karatMathCubicBezier(x1, y1, x2, y2, t)
}
