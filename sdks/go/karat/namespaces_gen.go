// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// MathFunctions is the type of [Math].
type MathFunctions struct{}

// Math has the functions of karat::math.
var Math MathFunctions

// ColumnsFunctions is the type of [Columns].
type ColumnsFunctions struct{}

// Columns has the functions of karat::columns.
var Columns ColumnsFunctions
