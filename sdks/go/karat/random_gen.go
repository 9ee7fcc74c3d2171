// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Random is a PCG32 generator. A copy carries on with the same numbers. It is not for cryptography.
type Random struct {
	object
}

// NewRandom starts the sequence that belongs to seed. Left out, seed is 0. Close the result when
// you have finished with it.
func NewRandom(seed ...uint64) *Random {
	engine := beginCall()
	defer engine.end()
	engine.claimThread()
	result := engine.karatRandomCreate(optionalArgument(engine, seed, 0))
	return ownObject[Random](engine, result)
}

// Close destroys the Random, and all that was borrowed from it. Closing it again does nothing.
func (r *Random) Close() error {
	return r.close((*call).karatRandomDestroy)
}

// Reseed starts again, with the sequence that belongs to seed.
func (r *Random) Reseed(seed uint64) {
	engine := r.begin()
	defer engine.end()
	engine.karatRandomReseed(r.id, seed)
}

// Bits returns 32 random bits.
func (r *Random) Bits() uint32 {
	engine := r.begin()
	defer engine.end()
	return engine.karatRandomBits(r.id)
}

// Uniform returns a number from 0 up to, but not including, 1.
func (r *Random) Uniform() float64 {
	engine := r.begin()
	defer engine.end()
	return engine.karatRandomUniform(r.id)
}

// Range returns a number from low up to, but not including, high. If they are equal, that number.
func (r *Random) Range(low float64, high float64) float64 {
	engine := r.begin()
	defer engine.end()
	return engine.karatRandomRange(r.id, low, high)
}

// Integer returns a whole number from low to high, both included, each as likely as the others.
func (r *Random) Integer(low int32, high int32) int32 {
	engine := r.begin()
	defer engine.end()
	return engine.karatRandomInteger(r.id, low, high)
}

// Chance returns true with this probability: never at 0 or less, always at 1 or more.
func (r *Random) Chance(probability float64) bool {
	engine := r.begin()
	defer engine.end()
	return engine.karatRandomChance(r.id, probability)
}
