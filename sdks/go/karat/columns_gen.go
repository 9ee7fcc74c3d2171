// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Fill sets each number to value.
func (ColumnsFunctions) Fill(target NumberView, value float64) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsFill(target.toC(engine), value)
	return engine.takeError()
}

// Copy sets each number to the source's. Both have the same count.
func (ColumnsFunctions) Copy(target NumberView, source NumberView) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsCopy(target.toC(engine), source.toC(engine))
	return engine.takeError()
}

// Add adds amount to each number.
func (ColumnsFunctions) Add(target NumberView, amount float64) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsAdd(target.toC(engine), amount)
	return engine.takeError()
}

// Scale multiplies each number by factor.
func (ColumnsFunctions) Scale(target NumberView, factor float64) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsScale(target.toC(engine), factor)
	return engine.takeError()
}

// AddScaled adds the source's number, times factor, to each. Both have the same count. Left out,
// factor is 1.
func (ColumnsFunctions) AddScaled(target NumberView, source NumberView, factor ...float64) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsAddScaled(target.toC(engine), source.toC(engine), optionalArgument(engine, factor, 1))
	return engine.takeError()
}

// Multiply multiplies each number by the source's. Both have the same count.
func (ColumnsFunctions) Multiply(target NumberView, source NumberView) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsMultiply(target.toC(engine), source.toC(engine))
	return engine.takeError()
}

// Clamp brings each number into the range from low to high.
func (ColumnsFunctions) Clamp(target NumberView, low float64, high float64) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsClamp(target.toC(engine), low, high)
	return engine.takeError()
}

// Sum returns the total of the numbers, added in order.
func (ColumnsFunctions) Sum(source NumberView) (float64, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatColumnsSum(source.toC(engine))
	return result, engine.takeError()
}

// RowsBetween returns the rows whose number is from low to high, in order.
func (ColumnsFunctions) RowsBetween(source NumberView, low float64, high float64) ([]uint32, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatColumnsRowsBetween(source.toC(engine), low, high)
	return result.toGo(), engine.takeError()
}

// RowsOutside returns the rows whose number is below low or above high, in order.
func (ColumnsFunctions) RowsOutside(source NumberView, low float64, high float64) ([]uint32, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatColumnsRowsOutside(source.toC(engine), low, high)
	return result.toGo(), engine.takeError()
}

// AddScaledPoints is like AddScaled on x and on y, such as to move positions by their velocities.
// Left out, factor is 1.
func (ColumnsFunctions) AddScaledPoints(x NumberView, y NumberView, sourceX NumberView, sourceY NumberView, factor ...float64) error {
	engine := beginCall()
	defer engine.end()
	engine.karatColumnsAddScaledPoints(x.toC(engine), y.toC(engine), sourceX.toC(engine), sourceY.toC(engine), optionalArgument(engine, factor, 1))
	return engine.takeError()
}

// RowsInRect returns the rows whose point is in a rectangle or on its edge, in order.
func (ColumnsFunctions) RowsInRect(x NumberView, y NumberView, rect Rect) ([]uint32, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatColumnsRowsInRect(x.toC(engine), y.toC(engine), rect)
	return result.toGo(), engine.takeError()
}

// RowsOutsideRect returns the rows whose point is past an edge of a rectangle, in order.
func (ColumnsFunctions) RowsOutsideRect(x NumberView, y NumberView, rect Rect) ([]uint32, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatColumnsRowsOutsideRect(x.toC(engine), y.toC(engine), rect)
	return result.toGo(), engine.takeError()
}
