//! The real program, with no display and in a window.

mod export;
#[cfg(target_os = "linux")]
mod window;
