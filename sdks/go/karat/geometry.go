package karat

import (
	"image"
	"image/color"
)

// Each product below is converted, which stops the compiler from fusing it with a later sum.

// At returns the transform at a position, with no rotation and its natural size.
func At(x, y float32) Transform2D {
	return Transform2D{X: x, Y: y}.WithDefaults()
}

// At3D returns the transform at a position, with no rotation and its natural size.
func At3D(x, y, z float32) Transform3D {
	return Transform3D{X: x, Y: y, Z: z}.WithDefaults()
}

// V2 returns Vec2{X: x, Y: y}.
func V2(x, y float32) Vec2 { return Vec2{x, y} }

// V3 returns Vec3{X: x, Y: y, Z: z}.
func V3(x, y, z float32) Vec3 { return Vec3{x, y, z} }

// Add returns v + other.
func (v Vec2) Add(other Vec2) Vec2 { return Vec2{v.X + other.X, v.Y + other.Y} }

// Sub returns v - other.
func (v Vec2) Sub(other Vec2) Vec2 { return Vec2{v.X - other.X, v.Y - other.Y} }

// Mul returns v times a factor.
func (v Vec2) Mul(factor float32) Vec2 { return Vec2{float32(v.X * factor), float32(v.Y * factor)} }

// Div returns v over a divisor.
func (v Vec2) Div(divisor float32) Vec2 { return Vec2{v.X / divisor, v.Y / divisor} }

// Add returns v + other.
func (v Vec3) Add(other Vec3) Vec3 { return Vec3{v.X + other.X, v.Y + other.Y, v.Z + other.Z} }

// Sub returns v - other.
func (v Vec3) Sub(other Vec3) Vec3 { return Vec3{v.X - other.X, v.Y - other.Y, v.Z - other.Z} }

// Mul returns v times a factor.
func (v Vec3) Mul(factor float32) Vec3 {
	return Vec3{float32(v.X * factor), float32(v.Y * factor), float32(v.Z * factor)}
}

// Div returns v over a divisor.
func (v Vec3) Div(divisor float32) Vec3 { return Vec3{v.X / divisor, v.Y / divisor, v.Z / divisor} }

// RGBA makes a Color a color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return color.NRGBA(c).RGBA()
}

// ImageOf returns a copy of any image.
func ImageOf(source image.Image) Image {
	bounds := source.Bounds()
	pixels := make([]Color, 0, bounds.Dx()*bounds.Dy())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			pixels = append(pixels, Color(color.NRGBAModel.Convert(source.At(x, y)).(color.NRGBA)))
		}
	}
	return Image{Width: int32(bounds.Dx()), Height: int32(bounds.Dy()), Pixels: pixels}
}

// ColorModel returns color.NRGBAModel. With Bounds and At, it makes an Image an image.Image.
func (v Image) ColorModel() color.Model {
	return color.NRGBAModel
}

// Bounds returns the image's rectangle, which starts at (0, 0).
func (v Image) Bounds() image.Rectangle {
	return image.Rect(0, 0, int(v.Width), int(v.Height))
}

// At returns a pixel as a color.NRGBA.
func (v Image) At(x, y int) color.Color {
	if !image.Pt(x, y).In(v.Bounds()) {
		return color.NRGBA{}
	}
	return color.NRGBA(v.Pixels[y*int(v.Width)+x])
}
