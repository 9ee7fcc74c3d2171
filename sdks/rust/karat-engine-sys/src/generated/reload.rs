// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Watches a game's scripts and reloads them. While it is enabled and has a callback, an error from
/// a system or the callback undoes the running tick and pauses the game, until a reload succeeds.
/// An error that follows `Game::quit` ends the game instead.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Reloader {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// Runs the game's script again from the top, on the same game. Inside it, `Game::run` and
/// `Game::finish` do nothing, and `Game::step` returns false.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_ReloadFunction {
    /// It must not unwind.
    pub call: Option<unsafe extern "C" fn(user: *mut c_void)>,
    /// What both functions are given.
    pub user: *mut c_void,
    /// Runs once, when `call` is not needed again.
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

unsafe extern "C" {
    /// Whether reloading is on: `KARAT_HOT_RELOAD` if that is set, and otherwise the config's
    /// `hot_reload`, unless the game is headless or has `KARAT_FRAMES`.
    pub fn karat_reloader_enabled(this: karat_Reloader) -> bool;
    /// Sets the function that reloads. It runs at the start of a frame.
    pub fn karat_reloader_set_callback(
        this: karat_Reloader,
        callback: karat_ReloadFunction,
    ) -> bool;
    /// Reloads whenever this file is saved. It need not exist yet, and may be named again.
    pub fn karat_reloader_watch(this: karat_Reloader, path: *const c_char) -> bool;
    /// Reloads at the start of the next frame, if reloading is on.
    pub fn karat_reloader_request_reload(this: karat_Reloader) -> bool;
    /// Whether the callback is running.
    pub fn karat_reloader_reloading(this: karat_Reloader) -> bool;
    /// How many reloads have succeeded.
    pub fn karat_reloader_reload_count(this: karat_Reloader) -> u64;
    /// Pauses for an error from outside any system, such as the script's first run. If reloading is
    /// off or has no callback, it fails with that error instead.
    pub fn karat_reloader_pause(this: karat_Reloader, cause: *const karat_ErrorInfo) -> bool;
    /// Whether an error has paused the game. Its frames then run no system, and are not counted.
    pub fn karat_reloader_paused(this: karat_Reloader) -> bool;
    /// The error that paused the game. Its message is empty while the game runs.
    pub fn karat_reloader_error(this: karat_Reloader) -> *const karat_ErrorInfo;
}
