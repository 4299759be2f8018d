//! The browser on a library of 100,000 levels, or of `LIBRARY_SCALE` times as many.
//! `LIBRARY_SEED` gives another library, of another shape.

#![cfg_attr(
    target_os = "linux",
    expect(clippy::print_stdout, reason = "the figures are the output")
)]

#[cfg(target_os = "linux")]
mod generated;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/program/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    measure::run();
}
