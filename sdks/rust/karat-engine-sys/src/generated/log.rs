// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// How much a message matters.
pub type karat_LogLevel = u8;
/// `trace`.
pub const KARAT_LOG_LEVEL_TRACE: karat_LogLevel = 0;
/// `debug`.
pub const KARAT_LOG_LEVEL_DEBUG: karat_LogLevel = 1;
/// `info`.
pub const KARAT_LOG_LEVEL_INFO: karat_LogLevel = 2;
/// `warning`.
pub const KARAT_LOG_LEVEL_WARNING: karat_LogLevel = 3;
/// `error`.
pub const KARAT_LOG_LEVEL_ERROR: karat_LogLevel = 4;
/// `off`.
pub const KARAT_LOG_LEVEL_OFF: karat_LogLevel = 5;

/// A named log that writes to standard error. Any thread may write to it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Log {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// Receives a log's messages, on the thread that wrote them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LogListener {
    /// It must not unwind.
    pub call: Option<unsafe extern "C" fn(user: *mut c_void, level: karat_LogLevel, message: karat_TextView)>,
    /// What both functions are given.
    pub user: *mut c_void,
    /// Runs once, when `call` is not needed again.
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

unsafe extern "C" {
    /// Writes a message, unless `level` is below the log's level.
    pub fn karat_log_write(this: karat_Log, level: karat_LogLevel, message: *const c_char) -> bool;
    /// Writes a message for whoever is debugging.
    pub fn karat_log_debug(this: karat_Log, message: *const c_char) -> bool;
    /// Writes a message about normal progress.
    pub fn karat_log_info(this: karat_Log, message: *const c_char) -> bool;
    /// Writes a message about something suspect.
    pub fn karat_log_warning(this: karat_Log, message: *const c_char) -> bool;
    /// Writes a message about a failure.
    pub fn karat_log_error(this: karat_Log, message: *const c_char) -> bool;
    /// The lowest level that is written.
    pub fn karat_log_level(this: karat_Log) -> karat_LogLevel;
    /// Drops messages below `level`.
    pub fn karat_log_set_level(this: karat_Log, level: karat_LogLevel) -> bool;
    /// Sends messages to `listener` instead of standard error. An empty listener undoes that.
    pub fn karat_log_set_listener(this: karat_Log, listener: karat_LogListener) -> bool;
}
