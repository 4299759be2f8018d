//! Sokoban in the terminal: events in, cells out.
//!
//! This crate is internal to the `sokoban-tui` program: its interface may change in any release.

mod art;
mod draw;
mod events;
mod layout;
mod palette;
mod session;
mod terminal;
mod translate;

pub use draw::draw;
pub use layout::viewport;
pub use palette::{Depth, Look};
pub use session::play;

/// Play Sokoban in the terminal.
///
/// Arrows move, Z undoes, Tab lists the levels, ? shows every key and Q quits.
/// Progress is saved as you play.
#[derive(Debug, clap::Parser)]
#[command(name = "sokoban-tui", version, after_long_help = ENVIRONMENT)]
pub struct Arguments {
    #[command(flatten)]
    start: sokoban_app::Arguments,

    /// Draw with ASCII characters alone
    #[arg(long)]
    ascii: bool,
}

const ENVIRONMENT: &str = "\
SOKOBAN_HOME names one folder for the settings and all saved data.
NO_COLOR turns colour off.";
