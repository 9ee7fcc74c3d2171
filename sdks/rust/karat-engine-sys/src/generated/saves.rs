// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The version of the saved games that this build writes. It reads this and every earlier one.
pub const KARAT_SAVE_VERSION: u32 = 1;

/// What has come of a save or a load.
pub type karat_SaveOutcome = u8;
/// The slot has been written.
pub const KARAT_SAVE_OUTCOME_SAVED: karat_SaveOutcome = 0;
/// The world is now the saved one.
pub const KARAT_SAVE_OUTCOME_LOADED: karat_SaveOutcome = 1;
/// The slot is as it was.
pub const KARAT_SAVE_OUTCOME_SAVE_FAILED: karat_SaveOutcome = 2;
/// The world is as it was.
pub const KARAT_SAVE_OUTCOME_LOAD_FAILED: karat_SaveOutcome = 3;

/// A game's save slots. Use it on the thread that runs the game.  A slot's name is from 1 to 64
/// bytes of letters, digits, spaces, "-" and "_". Trouble with a file is not thrown: it is logged,
/// and sent as a SaveEvent. Ticks that run again touch no slot.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Saves {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// What a menu shows of a slot.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SaveInfo {
    /// Its name.
    pub slot: *const c_char,
    /// As `save` was given it.
    pub description: *const c_char,
    /// The game's `time` when it was saved.
    pub play_seconds: f64,
    /// How many ticks had finished.
    pub tick: u64,
    /// Milliseconds since 1970 began, in UTC.
    pub saved_at: i64,
    /// Why it cannot be loaded. Empty if the file is whole.
    pub problem: *const c_char,
}
const _: () = assert!(size_of::<karat_SaveInfo>() == 48);
impl Default for karat_SaveInfo {
    #[inline]
    fn default() -> Self {
        Self {
            slot: c"".as_ptr(),
            description: c"".as_ptr(),
            play_seconds: 0.0,
            tick: 0,
            saved_at: 0,
            problem: c"".as_ptr(),
        }
    }
}

/// A presentation event, for frame systems: a save or a load has ended.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SaveEvent {
    /// How it went.
    pub outcome: karat_SaveOutcome,
    /// Its slot's name.
    pub slot: karat_String,
    /// Why it failed. This has been logged too.
    pub problem: karat_String,
}
const _: () = assert!(size_of::<karat_SaveEvent>() == 24);
impl Default for karat_SaveEvent {
    #[inline]
    fn default() -> Self {
        Self {
            outcome: KARAT_SAVE_OUTCOME_SAVED,
            slot: karat_String { id: 0 },
            problem: karat_String { id: 0 },
        }
    }
}

unsafe extern "C" {
    /// Saves the simulation, and returns whether that worked. In a tick or a query it returns true,
    /// and saves when the tick or frame has ended. A failure or a crash leaves the slot whole.
    pub fn karat_saves_save(
        this: karat_Saves,
        slot: *const c_char,
        description: *const c_char,
    ) -> bool;
    /// Has the saved game take the place of the next tick, and loads the assets that it uses.
    /// Returns false if the slot is missing or damaged. In a tick it always returns true.
    pub fn karat_saves_load(this: karat_Saves, slot: *const c_char) -> bool;
    /// Deletes a slot, if there is one. In a tick, that happens when the tick has ended.
    pub fn karat_saves_remove(this: karat_Saves, slot: *const c_char) -> bool;
    /// Whether a slot has a file. A tick that acts on this, `info` or `list` cannot be replayed.
    pub fn karat_saves_exists(this: karat_Saves, slot: *const c_char) -> bool;
    /// Describes a slot. It is an error if there is none.
    pub fn karat_saves_info(this: karat_Saves, slot: *const c_char) -> *const karat_SaveInfo;
    /// Every slot, the latest first.
    pub fn karat_saves_list(this: karat_Saves) -> karat_Array<karat_SaveInfo>;
    /// The game's folder among the user's files. Slots are in its subfolder "saves".
    pub fn karat_saves_folder(this: karat_Saves) -> *const c_char;
    /// As `world_to_bytes`, with the paths of the assets that the world uses.
    pub fn karat_saves_to_bytes(this: karat_Saves, world: karat_World) -> karat_Bytes;
    /// As `world_from_bytes`, and it loads those assets. It acts at once, and is not recorded.
    pub fn karat_saves_from_bytes(
        this: karat_Saves,
        world: karat_World,
        bytes: *const u8,
        bytes_count: usize,
    ) -> bool;
    /// A world's whole simulation state, in the form of a saved game, which every platform and
    /// later release can read. Not allowed inside a tick or a query.
    pub fn karat_world_to_bytes(world: karat_World) -> karat_Bytes;
    /// Gives a world that state, and so that hash. If it throws, the world is as it was. Not
    /// allowed inside a tick or a query.
    pub fn karat_world_from_bytes(world: karat_World, bytes: *const u8, bytes_count: usize) -> bool;
}
