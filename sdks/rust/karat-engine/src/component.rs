//! Rust types as components, and the checks between the engine's bytes and a value.

use std::ptr::NonNull;

use karat_engine_sys::{karat_Bytes, karat_MutableBytes};

use crate::bundle::bytes_of;
use crate::{ColumnView, ComponentDef, Error, ErrorCode, FieldDef, FieldType, Result};

/// A component, resource or event. Derive it:
///
/// ```
/// #[derive(karat::Component, Clone, Copy, Default)]
/// #[repr(C)]
/// struct Health {
///     points: i32,
///     poisoned: bool,
/// }
/// ```
///
/// # Safety
/// `FIELDS` must list every field, with its own type and offset.
#[diagnostic::on_unimplemented(note = "add `#[derive(Component)]` to `{Self}`")]
pub unsafe trait Component: Copy + Default + 'static {
    /// What the engine and scene files call it.
    const NAME: &'static str;
    /// Its fields, in order.
    const FIELDS: &'static [FieldLayout];
    /// Whether it is a resource or an event that is outside snapshots and the hash.
    const PRESENTATION: bool = false;
    /// Whether the engine has names for its enums' values already.
    #[doc(hidden)]
    const BUILT_IN: bool = false;
}

/// What a component's field can hold. Derive it for an enum:
///
/// ```
/// #[derive(karat::Field, Clone, Copy)]
/// #[repr(u8)]
/// enum Mood {
///     Calm,
///     Angry,
/// }
/// ```
///
/// # Safety
/// It must have the size of `TYPE`, and no padding. If it has `VARIANTS` and is not `OPEN`, it must
/// be one byte that is valid when it is below their count. Otherwise all bytes must be valid.
#[diagnostic::on_unimplemented(
    message = "a component's field cannot hold `{Self}`",
    note = "use `karat::Str`, `karat::List` or `karat::Map` for text and collections, and \
            `#[derive(Field)]` for an enum"
)]
pub unsafe trait Field: Copy + 'static {
    /// What the engine takes it for.
    const TYPE: FieldType;
    /// For a list or a map, the type of its values.
    const ELEMENT: FieldType = FieldType::F64;
    /// For a map, the type of its keys.
    const KEY: FieldType = FieldType::String;
    /// The names of its values, if it has only a few.
    const VARIANTS: &'static [&'static str] = &[];
    /// Whether a value with no name is valid too, as in the engine's own enums.
    #[doc(hidden)]
    const OPEN: bool = false;
}

field!(i8: I8, i16: I16, i32: I32, i64: I64, f32: F32);
field!(u8: U8, u16: U16, u32: U32, u64: U64, f64: F64);

// SAFETY: It is one byte, which is 0 or 1.
unsafe impl Field for bool {
    const TYPE: FieldType = FieldType::Bool;
    const VARIANTS: &[&str] = &["false", "true"];
}

/// One field of a [`Component`].
#[derive(Clone, Copy, Debug)]
pub struct FieldLayout {
    pub(crate) name: &'static str,
    pub(crate) offset: usize,
    pub(crate) size: usize,
    pub(crate) field_type: FieldType,
    element: FieldType,
    key: FieldType,
    pub(crate) variants: &'static [&'static str],
    /// Whether some bytes are not a value of its type.
    pub(crate) needs_check: bool,
}

impl FieldLayout {
    /// A field of type `T`, which starts `offset` bytes into its component.
    #[must_use]
    pub const fn of<T: Field>(name: &'static str, offset: usize) -> Self {
        Self {
            name,
            offset,
            size: size_of::<T>(),
            field_type: T::TYPE,
            element: T::ELEMENT,
            key: T::KEY,
            variants: T::VARIANTS,
            needs_check: !T::VARIANTS.is_empty() && !T::OPEN,
        }
    }

    #[inline]
    pub(crate) fn check(&self, owner: &str, byte: u8) -> Result<()> {
        if usize::from(byte) < self.variants.len() {
            Ok(())
        } else {
            Err(self.invalid(owner, byte))
        }
    }

    #[cold]
    fn invalid(&self, owner: &str, byte: u8) -> Error {
        let (name, variants) = (self.name, self.variants.join(", "));
        let message = format!("{owner}.{name} is {byte}, which is none of: {variants}");
        Error::new(ErrorCode::BadFormat, message)
    }
}

impl ComponentDef {
    /// The description of a Rust type.
    #[must_use]
    pub fn of<T: Component>() -> Self {
        let value = T::default();
        // Field by field, because padding must not be read.
        let mut defaults = vec![0; size_of::<T>()];
        for field in T::FIELDS {
            let place = &mut defaults[field.offset..][..field.size];
            // SAFETY: `Component` promises a field of this size here, which has no padding.
            unsafe {
                let source = (&raw const value).cast::<u8>().add(field.offset);
                source.copy_to_nonoverlapping(place.as_mut_ptr(), place.len());
            }
        }
        let fields = T::FIELDS.iter().map(|field| FieldDef {
            name: field.name.into(),
            r#type: field.field_type,
            element: field.element,
            key: field.key,
        });
        Self::new()
            .with_name(T::NAME)
            .with_fields(fields)
            .with_defaults(defaults)
            .with_presentation(T::PRESENTATION)
    }
}

/// Values in the engine's memory that have the size and alignment of `T`.
///
/// Raw bytes and files can write there, so a `bool` or an enum must still be checked before a `T`
/// is made of them.
#[derive(Clone, Copy)]
pub struct Stored<T>(NonNull<T>);

impl<T: Component> Stored<T> {
    fn new(data: *mut u8, stride: usize) -> Result<Self> {
        match NonNull::new(data.cast::<T>()) {
            _ if stride != size_of::<T>() => Err(other_layout(T::NAME)),
            _ if size_of::<T>() == 0 => Ok(Self(NonNull::dangling())),
            Some(first) if first.is_aligned() => Ok(Self(first)),
            _ => Err(other_layout(T::NAME)),
        }
    }

    pub(crate) fn in_bytes(bytes: karat_Bytes) -> Result<Self> {
        Self::new(bytes.data.cast_mut(), bytes.count)
    }

    pub(crate) fn in_mutable_bytes(bytes: karat_MutableBytes) -> Result<Self> {
        Self::new(bytes.data, bytes.count)
    }

    /// `None` if it is empty, as that of an absent optional component is.
    pub(crate) fn in_column(column: ColumnView) -> Result<Option<Self>> {
        (column.count > 0)
            .then(|| Self::new(column.data.cast(), column.stride as usize))
            .transpose()
    }

    /// # Safety
    /// The row must exist.
    #[inline]
    pub(crate) unsafe fn checked(self, row: usize) -> Result<NonNull<T>> {
        // SAFETY: The caller vouches for it.
        let value = unsafe { self.0.add(row) };
        for field in T::FIELDS.iter().filter(|field| field.needs_check) {
            // SAFETY: `Component` promises that the field is inside the value.
            let byte = unsafe { value.cast::<u8>().add(field.offset).read() };
            field.check(T::NAME, byte)?;
        }
        Ok(value)
    }

    /// The first of `count` rows, if they are all valid.
    ///
    /// # Safety
    /// The rows must exist.
    pub(crate) unsafe fn all_checked(self, count: usize) -> Result<NonNull<T>> {
        if T::FIELDS.iter().any(|field| field.needs_check) {
            for row in 0..count {
                // SAFETY: The caller vouches for it.
                unsafe { self.checked(row) }?;
            }
        }
        Ok(self.0)
    }

    /// # Safety
    /// The row must exist, and must not be borrowed.
    #[inline]
    pub(crate) unsafe fn read(self, row: usize) -> Result<T> {
        // SAFETY: The caller vouches for the memory, and what is in it has been checked.
        unsafe { Ok(self.checked(row)?.read()) }
    }

    /// Replaces the first value, whatever was there.
    ///
    /// # Safety
    /// It must exist, be writable, and not be borrowed.
    pub(crate) unsafe fn write(self, mut value: T) {
        let (place, bytes) = (self.0.as_ptr().cast::<u8>(), bytes_of(&mut value));
        // SAFETY: The caller vouches for it.
        unsafe { place.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    }
}

#[cold]
pub(crate) fn other_layout(name: &str) -> Error {
    let message = format!("the engine lays {name} out differently from its Rust type");
    Error::new(ErrorCode::InvalidArgument, message)
}
