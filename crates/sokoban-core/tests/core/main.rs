//! The crate, through its public interface.

mod conventions;
mod draft;
mod fingerprint;
mod playing_area;
mod properties;
mod reverse;
mod rules;
mod search;
