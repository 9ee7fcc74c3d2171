//! The components that one call gives an entity.

use std::mem::MaybeUninit;
use std::{ptr, slice};

use crate::{Component, ComponentId, Result, World};

/// A component, or a tuple of up to twelve bundles.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a component, or a tuple of them")]
pub trait Bundle: sealed::Parts {}

impl<T: sealed::Parts> Bundle for T {}

/// A component's bytes, padding included.
pub(crate) type Bytes = [MaybeUninit<u8>];

pub(crate) fn bytes_of<T: Component>(value: &T) -> &Bytes {
    // SAFETY: Any memory may be seen as bytes that may be uninitialised.
    unsafe { slice::from_raw_parts(ptr::from_ref(value).cast(), size_of::<T>()) }
}

mod sealed {
    use super::{Bytes, ComponentId, Result, World};

    #[diagnostic::on_unimplemented(message = "`{Self}` is not a component, or a tuple of them")]
    pub trait Parts {
        /// Calls `visit` with each component in order, until it fails.
        fn visit<'a>(
            &'a self,
            world: &World,
            visit: &mut impl FnMut(ComponentId, &'a Bytes) -> Result<()>,
        ) -> Result<()>;
    }
}

impl<T: Component> sealed::Parts for T {
    fn visit<'a>(
        &'a self,
        world: &World,
        visit: &mut impl FnMut(ComponentId, &'a Bytes) -> Result<()>,
    ) -> Result<()> {
        visit(world.declare::<T>()?, bytes_of(self))
    }
}

impl sealed::Parts for () {
    fn visit<'a>(
        &'a self,
        _: &World,
        _: &mut impl FnMut(ComponentId, &'a Bytes) -> Result<()>,
    ) -> Result<()> {
        Ok(())
    }
}

macro_rules! tuple {
    ($($type:ident $value:ident),+) => {
        impl<$($type: Bundle),+> sealed::Parts for ($($type,)+) {
            fn visit<'a>(
                &'a self,
                world: &World,
                visit: &mut impl FnMut(ComponentId, &'a Bytes) -> Result<()>,
            ) -> Result<()> {
                let ($($value,)+) = self;
                $($value.visit(world, visit)?;)+
                Ok(())
            }
        }
    };
}

for_tuples!(tuple);
