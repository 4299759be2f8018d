//! The only I/O: launching, and carrying out the app's requests.

mod clipboard;
mod editing;
mod exchanging;
mod files;
mod generating;
mod launch;
mod launch_error;
mod listing;
mod opening;
mod reading;
mod runner;
mod scanning;
mod simulator;
mod sounding;
mod storing;
mod studying;
mod thinking;
mod worker;

pub use self::clipboard::Clipboard;
pub use self::launch::Arguments;
pub use self::launch_error::LaunchError;
pub use self::runner::Runner;
pub use self::simulator::Simulator;
