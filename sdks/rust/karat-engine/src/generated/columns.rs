// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// Sets each number to `value`.
#[doc(alias = "karat_columns_fill")]
#[inline]
pub fn fill(target: NumberView, value: f64) -> Result<()> {
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_fill(raw_target, value);
        check()
    }
}

/// Sets each number to the source's. Both have the same count.
#[doc(alias = "karat_columns_copy")]
#[inline]
pub fn copy(target: NumberView, source: NumberView) -> Result<()> {
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    let raw_source = source.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_copy(raw_target, raw_source);
        check()
    }
}

/// Adds `amount` to each number.
#[doc(alias = "karat_columns_add")]
#[inline]
pub fn add(target: NumberView, amount: f64) -> Result<()> {
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_add(raw_target, amount);
        check()
    }
}

/// Multiplies each number by `factor`.
#[doc(alias = "karat_columns_scale")]
#[inline]
pub fn scale(target: NumberView, factor: f64) -> Result<()> {
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_scale(raw_target, factor);
        check()
    }
}

/// Adds the source's number, times `factor`, to each. Both have the same count.
///
/// Here `factor` is `1.0`; `add_scaled_with` takes it.
#[doc(alias = "karat_columns_add_scaled")]
#[inline]
pub fn add_scaled(target: NumberView, source: NumberView) -> Result<()> {
    let factor = 1.0;
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    let raw_source = source.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_add_scaled(raw_target, raw_source, factor);
        check()
    }
}

/// Adds the source's number, times `factor`, to each. Both have the same count.
#[doc(alias = "karat_columns_add_scaled")]
#[inline]
pub fn add_scaled_with(target: NumberView, source: NumberView, factor: f64) -> Result<()> {
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    let raw_source = source.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_add_scaled(raw_target, raw_source, factor);
        check()
    }
}

/// Multiplies each number by the source's. Both have the same count.
#[doc(alias = "karat_columns_multiply")]
#[inline]
pub fn multiply(target: NumberView, source: NumberView) -> Result<()> {
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    let raw_source = source.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_multiply(raw_target, raw_source);
        check()
    }
}

/// Brings each number into the range from `low` to `high`.
#[doc(alias = "karat_columns_clamp")]
#[inline]
pub fn clamp(target: NumberView, low: f64, high: f64) -> Result<()> {
    let arena = Arena::new();
    let raw_target = target.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_clamp(raw_target, low, high);
        check()
    }
}

/// The total of the numbers, added in order.
#[doc(alias = "karat_columns_sum")]
#[inline]
pub fn sum(source: NumberView) -> Result<f64> {
    let arena = Arena::new();
    let raw_source = source.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_columns_sum(raw_source);
        check()?;
        Ok(raw)
    }
}

/// The rows whose number is from `low` to `high`, in order.
#[doc(alias = "karat_columns_rows_between")]
#[inline]
pub fn rows_between(source: NumberView, low: f64, high: f64) -> Result<Vec<u32>> {
    let arena = Arena::new();
    let raw_source = source.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_columns_rows_between(raw_source, low, high);
        check()?;
        let copy = <Vec<u32>>::from_raw(raw);
        karat_free(raw.data.cast());
        Ok(copy)
    }
}

/// The rows whose number is below `low` or above `high`, in order.
#[doc(alias = "karat_columns_rows_outside")]
#[inline]
pub fn rows_outside(source: NumberView, low: f64, high: f64) -> Result<Vec<u32>> {
    let arena = Arena::new();
    let raw_source = source.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_columns_rows_outside(raw_source, low, high);
        check()?;
        let copy = <Vec<u32>>::from_raw(raw);
        karat_free(raw.data.cast());
        Ok(copy)
    }
}

/// As `add_scaled` on `x` and on `y`, such as to move positions by their velocities.
///
/// Here `factor` is `1.0`; `add_scaled_points_with` takes it.
#[doc(alias = "karat_columns_add_scaled_points")]
#[inline]
pub fn add_scaled_points(
    x: NumberView,
    y: NumberView,
    source_x: NumberView,
    source_y: NumberView,
) -> Result<()> {
    let factor = 1.0;
    let arena = Arena::new();
    let raw_x = x.to_raw(&arena);
    let raw_y = y.to_raw(&arena);
    let raw_source_x = source_x.to_raw(&arena);
    let raw_source_y = source_y.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_add_scaled_points(raw_x, raw_y, raw_source_x, raw_source_y, factor);
        check()
    }
}

/// As `add_scaled` on `x` and on `y`, such as to move positions by their velocities.
#[doc(alias = "karat_columns_add_scaled_points")]
#[inline]
pub fn add_scaled_points_with(
    x: NumberView,
    y: NumberView,
    source_x: NumberView,
    source_y: NumberView,
    factor: f64,
) -> Result<()> {
    let arena = Arena::new();
    let raw_x = x.to_raw(&arena);
    let raw_y = y.to_raw(&arena);
    let raw_source_x = source_x.to_raw(&arena);
    let raw_source_y = source_y.to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_columns_add_scaled_points(raw_x, raw_y, raw_source_x, raw_source_y, factor);
        check()
    }
}

/// The rows whose point is in a rectangle or on its edge, in order.
#[doc(alias = "karat_columns_rows_in_rect")]
#[inline]
pub fn rows_in_rect(x: NumberView, y: NumberView, rect: impl Into<Rect>) -> Result<Vec<u32>> {
    let arena = Arena::new();
    let raw_x = x.to_raw(&arena);
    let raw_y = y.to_raw(&arena);
    let raw_rect = rect.into().to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_columns_rows_in_rect(raw_x, raw_y, raw_rect);
        check()?;
        let copy = <Vec<u32>>::from_raw(raw);
        karat_free(raw.data.cast());
        Ok(copy)
    }
}

/// The rows whose point is past an edge of a rectangle, in order.
#[doc(alias = "karat_columns_rows_outside_rect")]
#[inline]
pub fn rows_outside_rect(
    x: NumberView,
    y: NumberView,
    rect: impl Into<Rect>,
) -> Result<Vec<u32>> {
    let arena = Arena::new();
    let raw_x = x.to_raw(&arena);
    let raw_y = y.to_raw(&arena);
    let raw_rect = rect.into().to_raw(&arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_columns_rows_outside_rect(raw_x, raw_y, raw_rect);
        check()?;
        let copy = <Vec<u32>>::from_raw(raw);
        karat_free(raw.data.cast());
        Ok(copy)
    }
}
