//! The only I/O: launching, and carrying out the app's requests.

pub(crate) mod launch;
pub(crate) mod runner;
pub(crate) mod simulator;
