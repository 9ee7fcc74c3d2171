// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Evenly spaced numbers, such as the `x` of each Transform2D in a batch.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_NumberView {
    /// The first number.
    pub data: *mut c_void,
    /// How many there are.
    pub count: usize,
    /// Bytes from one to the next.
    pub stride: u32,
    /// `F32` or `F64`.
    pub r#type: karat_FieldType,
    /// Whether they may be changed.
    pub writable: karat_Bool,
}
const _: () = assert!(size_of::<karat_NumberView>() == 24);
impl Default for karat_NumberView {
    #[inline]
    fn default() -> Self {
        Self {
            data: null_mut(),
            count: 0,
            stride: 0,
            r#type: KARAT_FIELD_TYPE_F32,
            writable: 0,
        }
    }
}

unsafe extern "C" {
    /// Sets each number to `value`.
    pub fn karat_columns_fill(target: karat_NumberView, value: f64) -> bool;
    /// Sets each number to the source's. Both have the same count.
    pub fn karat_columns_copy(target: karat_NumberView, source: karat_NumberView) -> bool;
    /// Adds `amount` to each number.
    pub fn karat_columns_add(target: karat_NumberView, amount: f64) -> bool;
    /// Multiplies each number by `factor`.
    pub fn karat_columns_scale(target: karat_NumberView, factor: f64) -> bool;
    /// Adds the source's number, times `factor`, to each. Both have the same count.
    pub fn karat_columns_add_scaled(
        target: karat_NumberView,
        source: karat_NumberView,
        factor: f64,
    ) -> bool;
    /// Multiplies each number by the source's. Both have the same count.
    pub fn karat_columns_multiply(target: karat_NumberView, source: karat_NumberView) -> bool;
    /// Brings each number into the range from `low` to `high`.
    pub fn karat_columns_clamp(target: karat_NumberView, low: f64, high: f64) -> bool;
    /// The total of the numbers, added in order.
    pub fn karat_columns_sum(source: karat_NumberView) -> f64;
    /// The rows whose number is from `low` to `high`, in order.
    pub fn karat_columns_rows_between(
        source: karat_NumberView,
        low: f64,
        high: f64,
    ) -> karat_Array<u32>;
    /// The rows whose number is below `low` or above `high`, in order.
    pub fn karat_columns_rows_outside(
        source: karat_NumberView,
        low: f64,
        high: f64,
    ) -> karat_Array<u32>;
    /// As `add_scaled` on `x` and on `y`, such as to move positions by their velocities.
    pub fn karat_columns_add_scaled_points(
        x: karat_NumberView,
        y: karat_NumberView,
        source_x: karat_NumberView,
        source_y: karat_NumberView,
        factor: f64,
    ) -> bool;
    /// The rows whose point is in a rectangle or on its edge, in order.
    pub fn karat_columns_rows_in_rect(
        x: karat_NumberView,
        y: karat_NumberView,
        rect: karat_Rect,
    ) -> karat_Array<u32>;
    /// The rows whose point is past an edge of a rectangle, in order.
    pub fn karat_columns_rows_outside_rect(
        x: karat_NumberView,
        y: karat_NumberView,
        rect: karat_Rect,
    ) -> karat_Array<u32>;
}
