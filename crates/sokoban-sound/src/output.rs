//! Where the samples go. An `Output` is opened on a mixer, and plays until that falls silent.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::mixer::Mixer;

#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(not(any(windows, target_os = "macos")))]
mod server;

#[cfg(any(windows, target_os = "macos"))]
pub(crate) use self::device::Output;
#[cfg(not(any(windows, target_os = "macos")))]
pub(crate) use self::server::Output;

pub(crate) fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
