//! The components that one call gives an entity.

use std::mem::MaybeUninit;
use std::{ptr, slice};

use crate::{Component, ComponentId, Result, World};

/// A component, or a tuple of up to twelve bundles.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a component, or a tuple of them")]
pub trait Bundle: sealed::Parts {}

impl<T: sealed::Parts> Bundle for T {}

/// A declared component's bytes. Its padding is made zero, since a game can read that back.
#[inline]
pub(crate) fn bytes_of<T: Component>(value: &mut T) -> &[u8] {
    let first = ptr::from_mut(value).cast::<MaybeUninit<u8>>();
    // SAFETY: Any memory may be seen as bytes that may be uninitialised, and no field is changed.
    let bytes = unsafe { slice::from_raw_parts_mut(first, size_of::<T>()) };
    let mut end = 0;
    for field in T::FIELDS {
        bytes[end..field.offset].fill(MaybeUninit::new(0));
        end = field.offset + field.size;
    }
    bytes[end..].fill(MaybeUninit::new(0));
    // SAFETY: A field has no padding, and all else has just been written.
    unsafe { bytes.assume_init_ref() }
}

mod sealed {
    use super::{ComponentId, Result, World};

    #[diagnostic::on_unimplemented(message = "`{Self}` is not a component, or a tuple of them")]
    pub trait Parts {
        /// Calls `visit` with each component in order, until it fails.
        fn visit<'a>(
            &'a mut self,
            world: &World,
            visit: &mut impl FnMut(ComponentId, &'a [u8]) -> Result<()>,
        ) -> Result<()>;
    }
}

impl<T: Component> sealed::Parts for T {
    fn visit<'a>(
        &'a mut self,
        world: &World,
        visit: &mut impl FnMut(ComponentId, &'a [u8]) -> Result<()>,
    ) -> Result<()> {
        visit(world.declare::<T>()?, bytes_of(self))
    }
}

impl sealed::Parts for () {
    fn visit<'a>(
        &'a mut self,
        _: &World,
        _: &mut impl FnMut(ComponentId, &'a [u8]) -> Result<()>,
    ) -> Result<()> {
        Ok(())
    }
}

macro_rules! tuple {
    ($($type:ident $value:ident),+) => {
        impl<$($type: Bundle),+> sealed::Parts for ($($type,)+) {
            fn visit<'a>(
                &'a mut self,
                world: &World,
                visit: &mut impl FnMut(ComponentId, &'a [u8]) -> Result<()>,
            ) -> Result<()> {
                let ($($value,)+) = self;
                $($value.visit(world, visit)?;)+
                Ok(())
            }
        }
    };
}

for_tuples!(tuple);
