// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// What a query asks about one component.
pub type karat_TermKind = u8;
/// The entity has it, and the query reads it.
pub const KARAT_TERM_KIND_READ: karat_TermKind = 0;
/// The entity has it, and the query may change it. It is marked as changed.
pub const KARAT_TERM_KIND_WRITE: karat_TermKind = 1;
/// As `Read` where the entity has it.
pub const KARAT_TERM_KIND_OPTIONAL_READ: karat_TermKind = 2;
/// As `Write` where the entity has it.
pub const KARAT_TERM_KIND_OPTIONAL_WRITE: karat_TermKind = 3;
/// The entity has it.
pub const KARAT_TERM_KIND_WITH: karat_TermKind = 4;
/// The entity lacks it.
pub const KARAT_TERM_KIND_WITHOUT: karat_TermKind = 5;
/// It may have changed since this system last ran the query. Changes are tracked for chunks of 256
/// entities, so an entity's unchanged neighbours match too.
pub const KARAT_TERM_KIND_CHANGED: karat_TermKind = 6;
/// The entity gained it since this system last ran the query. This is exact.
pub const KARAT_TERM_KIND_ADDED: karat_TermKind = 7;

/// Keeps a column's memory from being freed, whatever happens to its world. It is for languages
/// that cannot stop a view from escaping. After a structural change the memory may hold other
/// entities.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_KeptMemory {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// One pass over a query's entities, a batch at a time. A batch is a whole table, or a run of its
/// rows under `Changed` and `Added`. The order is the same in every run of the game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_QueryRun {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// One condition of a query.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_QueryTerm {
    /// Which component.
    pub component: karat_ComponentId,
    /// What is asked about it.
    pub kind: karat_TermKind,
}
const _: () = assert!(size_of::<karat_QueryTerm>() == 16);
impl Default for karat_QueryTerm {
    #[inline]
    fn default() -> Self {
        Self {
            component: karat_ComponentId { id: 0 },
            kind: KARAT_TERM_KIND_READ,
        }
    }
}

/// A set of terms whose matching tables a world keeps up to date. It lives as long as the world.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Query {
    /// Opaque; 0 is null.
    pub id: u64,
}
const _: () = assert!(size_of::<karat_Query>() == 8);
impl Default for karat_Query {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}

/// Values of one component, side by side.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_ColumnView {
    /// The first value. Null when an optional component is absent.
    pub data: *mut c_void,
    /// How many values there are.
    pub count: usize,
    /// Bytes from one value to the next.
    pub stride: u32,
    /// Whether the values may be changed.
    pub writable: karat_Bool,
}
const _: () = assert!(size_of::<karat_ColumnView>() == 24);
impl Default for karat_ColumnView {
    #[inline]
    fn default() -> Self {
        Self {
            data: null_mut(),
            count: 0,
            stride: 0,
            writable: 0,
        }
    }
}

unsafe extern "C" {
    /// Starts a pass. Structural changes wait until it ends.
    pub fn karat_query_run_create(world: karat_World, query: karat_Query) -> karat_QueryRun;
    /// Moves to the next batch. After the last one it ends the pass and returns false.
    pub fn karat_query_run_next(this: karat_QueryRun) -> bool;
    /// Ends the pass early. The end of the system that started it does so too.
    pub fn karat_query_run_end(this: karat_QueryRun) -> bool;
    /// The batch's entities.
    pub fn karat_query_run_entities(this: karat_QueryRun) -> karat_Array<karat_Entity>;
    /// The batch's values for the term at `index`, which reads or writes.
    pub fn karat_query_run_column(this: karat_QueryRun, index: usize) -> karat_ColumnView;
    /// Keeps the memory of `column(index)` alive after the pass.
    pub fn karat_query_run_keep_column(this: karat_QueryRun, index: usize) -> karat_KeptMemory;
    /// Keeps the memory of `entities()` alive after the pass.
    pub fn karat_query_run_keep_entities(this: karat_QueryRun) -> karat_KeptMemory;
    /// Destroys a KeptMemory that the caller owns, and all that was borrowed from it.
    pub fn karat_kept_memory_destroy(this: karat_KeptMemory) -> bool;
    /// Destroys a QueryRun that the caller owns, and all that was borrowed from it.
    pub fn karat_query_run_destroy(this: karat_QueryRun) -> bool;
}
