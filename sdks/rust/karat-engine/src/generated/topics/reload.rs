// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

pub(crate) fn adapt_reload_function<R: Outcome>(lease: &Lease, mut function: impl FnMut(&mut Game) -> R + 'static) -> karat_ReloadFunction {
    type Holder = Closure<dyn FnMut(&mut Game) -> Result<()>>;
    unsafe extern "C" fn call(user: *mut c_void) {
        // SAFETY: The engine passes this callback's `user`, and valid arguments.
        unsafe { Holder::call(user, |function, lease| function(lease.game_mut()?)) }
    }
    let user = Holder::into_user(lease, Box::new(move |game| function(game).into_result()));
    karat_ReloadFunction { call: Some(call), user, release: Some(Holder::release) }
}

/// Watches a game's scripts and reloads them. While it is enabled and has a callback, an error from
/// a system or the callback undoes the running tick and pauses the game, until a reload succeeds.
/// An error that follows `Game::quit` ends the game instead.
#[repr(transparent)]
pub struct Reloader {
    pub(crate) object: Object,
}

class!(Reloader);

impl Reloader {
    /// Whether reloading is on: `KARAT_HOT_RELOAD` if that is set, and otherwise the config's
    /// `hot_reload`, unless the game is headless or has `KARAT_FRAMES`.
    #[doc(alias = "karat_reloader_enabled")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn enabled(&self) -> bool {
        let this = karat_Reloader { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_reloader_enabled(this);
            check().or_panic();
            raw
        }
    }

    /// Sets the function that reloads. It runs at the start of a frame.
    #[doc(alias = "karat_reloader_set_callback")]
    #[inline]
    pub fn set_callback<CallbackOutcome: Outcome>(
        &self,
        callback: impl FnMut(&mut Game) -> CallbackOutcome + 'static,
    ) -> Result<()> {
        let this = karat_Reloader { id: self.object.id()? };
        // SAFETY: See `marshal`.
        unsafe {
            karat_reloader_set_callback(this, adapt_reload_function(self.object.lease(), callback));
            check()
        }
    }

    /// Sets the function that reloads. It runs at the start of a frame.
    ///
    /// This is `set_callback` with no `callback`, which removes an earlier one.
    #[doc(alias = "karat_reloader_set_callback")]
    #[inline]
    pub fn clear_callback(&self) -> Result<()> {
        let this = karat_Reloader { id: self.object.id()? };
        // SAFETY: See `marshal`.
        unsafe {
            karat_reloader_set_callback(
                this,
                karat_ReloadFunction { call: None, user: std::ptr::null_mut(), release: None },
            );
            check()
        }
    }

    /// Reloads whenever this file is saved. It need not exist yet, and may be named again.
    #[doc(alias = "karat_reloader_watch")]
    #[inline]
    pub fn watch(&self, path: &str) -> Result<()> {
        let this = karat_Reloader { id: self.object.id()? };
        let arena = Arena::new();
        let raw_path = arena.text(path);
        arena.check()?;
        // SAFETY: See `marshal`.
        unsafe {
            karat_reloader_watch(this, raw_path);
            check()
        }
    }

    /// Reloads at the start of the next frame, if reloading is on.
    #[doc(alias = "karat_reloader_request_reload")]
    #[inline]
    pub fn request_reload(&self) -> Result<()> {
        let this = karat_Reloader { id: self.object.id()? };
        // SAFETY: See `marshal`.
        unsafe {
            karat_reloader_request_reload(this);
            check()
        }
    }

    /// Whether the callback is running.
    #[doc(alias = "karat_reloader_reloading")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn reloading(&self) -> bool {
        let this = karat_Reloader { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_reloader_reloading(this);
            check().or_panic();
            raw
        }
    }

    /// How many reloads have succeeded.
    #[doc(alias = "karat_reloader_reload_count")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn reload_count(&self) -> u64 {
        let this = karat_Reloader { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_reloader_reload_count(this);
            check().or_panic();
            raw
        }
    }

    /// Pauses for an error from outside any system, such as the script's first run. If reloading is
    /// off or has no callback, it fails with that error instead.
    #[doc(alias = "karat_reloader_pause")]
    #[inline]
    pub fn pause(&self, cause: impl Borrow<ErrorInfo>) -> Result<()> {
        let this = karat_Reloader { id: self.object.id()? };
        let arena = Arena::new();
        let raw_cause = ErrorInfo::to_raw(cause.borrow(), &arena);
        arena.check()?;
        // SAFETY: See `marshal`.
        unsafe {
            karat_reloader_pause(this, raw_cause);
            check()
        }
    }

    /// Whether an error has paused the game. Its frames then run no system, and are not counted.
    #[doc(alias = "karat_reloader_paused")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn paused(&self) -> bool {
        let this = karat_Reloader { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_reloader_paused(this);
            check().or_panic();
            raw
        }
    }

    /// The error that paused the game. Its message is empty while the game runs.
    #[doc(alias = "karat_reloader_error")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn error(&self) -> ErrorInfo {
        let this = karat_Reloader { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_reloader_error(this);
            check().or_panic();
            let copy = <ErrorInfo>::from_raw(raw);
            karat_free(raw.cast());
            copy
        }
    }
}
