//! Queries that copy components out, and so leave the world free to be called.

use std::ptr::NonNull;

use crate::component::Stored;
use crate::error::OrPanic;
use crate::pass::{Batch, Pass, filters};
use crate::{Component, Entity, KeptMemory, Result, TermKind, World};

impl World {
    /// Copies of the components of each entity that has them. [`set`](Self::set) writes one back.
    ///
    /// The loop may make any call. Spawns, despawns and added or removed components wait until it
    /// ends.
    ///
    /// # Panics
    /// As it runs, if a `bool` or an enum in the world has an invalid value.
    #[track_caller]
    pub fn each<Q: Copies>(&self) -> Each<'_, Q> {
        let mut pass = Pass::new(self);
        Q::add_terms(&mut pass).or_panic();
        Each {
            pass,
            batch: None,
            rows: 0..0,
            kept: Vec::new(),
        }
    }
}

/// What an [`Each`] gives: a component, an `Option` of one, [`Entity`], or a tuple of those.
#[diagnostic::on_unimplemented(note = "`each` takes components by value, and `query` borrows")]
pub trait Copies: sealed::Fetch {}

impl<Q: sealed::Fetch> Copies for Q {}

type Kept = Vec<Box<KeptMemory>>;

mod sealed {
    use super::{Batch, Kept, Pass, Result};

    #[diagnostic::on_unimplemented(note = "`each` takes components by value, and `query` borrows")]
    pub trait Fetch: Sized {
        /// To the first row of each column.
        type Pointers: Copy;

        fn add_terms(pass: &mut Pass<'_>) -> Result<()>;
        /// Adds what keeps them valid to `kept`.
        fn pointers(batch: &mut Batch<'_>, kept: &mut Kept) -> Result<Self::Pointers>;

        /// # Safety
        /// The row must be in the batch, still be kept, and not be borrowed.
        unsafe fn read(pointers: Self::Pointers, row: usize) -> Result<Self>;
    }
}

/// An iterator over copies of entities' components, from [`World::each`].
#[must_use = "a query does nothing until it is iterated"]
pub struct Each<'w, Q: Copies> {
    pass: Pass<'w>,
    batch: Option<Q::Pointers>,
    rows: std::ops::Range<usize>,
    /// The engine may end the run and move the rows, as when a frame runs in a side world's loop.
    kept: Kept,
}

impl<Q: Copies> Each<'_, Q> {
    filters!();

    fn try_next(&mut self) -> Result<Option<Q>> {
        if self.rows.is_empty() {
            self.kept.clear();
            let Some(mut batch) = self.pass.next_batch()? else {
                return Ok(None);
            };
            self.batch = Some(Q::pointers(&mut batch, &mut self.kept)?);
            self.rows = 0..batch.count;
        }
        self.pass.world().object.id()?;
        let place = self.batch.zip(self.rows.next());
        // SAFETY: The memory is kept. Nothing is borrowed, since the world could be called now.
        place
            .map(|(pointers, row)| unsafe { Q::read(pointers, row) })
            .transpose()
    }
}

impl<Q: Copies> Iterator for Each<'_, Q> {
    type Item = Q;

    #[inline]
    fn next(&mut self) -> Option<Q> {
        self.try_next().or_panic()
    }
}

impl sealed::Fetch for Entity {
    type Pointers = NonNull<Self>;

    fn add_terms(_: &mut Pass<'_>) -> Result<()> {
        Ok(())
    }

    fn pointers(batch: &mut Batch<'_>, kept: &mut Kept) -> Result<Self::Pointers> {
        kept.push(batch.run.keep_entities()?);
        Ok(batch.entities)
    }

    #[inline]
    unsafe fn read(first: Self::Pointers, row: usize) -> Result<Self> {
        // SAFETY: The caller vouches for it.
        Ok(unsafe { first.add(row).read() })
    }
}

impl<T: Component> sealed::Fetch for T {
    type Pointers = Stored<T>;

    fn add_terms(pass: &mut Pass<'_>) -> Result<()> {
        pass.add::<T>(TermKind::Read)
    }

    fn pointers(batch: &mut Batch<'_>, kept: &mut Kept) -> Result<Self::Pointers> {
        kept.push(batch.run.keep_column(batch.next_term)?);
        batch.column()
    }

    #[inline]
    unsafe fn read(column: Self::Pointers, row: usize) -> Result<Self> {
        // SAFETY: The caller vouches for it.
        unsafe { column.read(row) }
    }
}

impl<T: Component> sealed::Fetch for Option<T> {
    type Pointers = Option<Stored<T>>;

    fn add_terms(pass: &mut Pass<'_>) -> Result<()> {
        pass.add::<T>(TermKind::OptionalRead)
    }

    fn pointers(batch: &mut Batch<'_>, kept: &mut Kept) -> Result<Self::Pointers> {
        kept.push(batch.run.keep_column(batch.next_term)?);
        batch.optional_column()
    }

    #[inline]
    unsafe fn read(column: Self::Pointers, row: usize) -> Result<Self> {
        // SAFETY: The caller vouches for it.
        column.map(|column| unsafe { column.read(row) }).transpose()
    }
}

macro_rules! tuple {
    ($($type:ident $value:ident),+) => {
        impl<$($type: Copies),+> sealed::Fetch for ($($type,)+) {
            type Pointers = ($($type::Pointers,)+);

            fn add_terms(pass: &mut Pass<'_>) -> Result<()> {
                $($type::add_terms(pass)?;)+
                Ok(())
            }

            fn pointers(batch: &mut Batch<'_>, kept: &mut Kept) -> Result<Self::Pointers> {
                Ok(($($type::pointers(batch, kept)?,)+))
            }

            #[inline]
            unsafe fn read(($($value,)+): Self::Pointers, row: usize) -> Result<Self> {
                // SAFETY: The caller vouches for it.
                unsafe { Ok(($($type::read($value, row)?,)+)) }
            }
        }
    };
}

for_tuples!(tuple);
