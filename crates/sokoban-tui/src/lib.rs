//! Sokoban in the terminal: events in, cells out.
//!
//! This crate is internal to the `sokoban-tui` program: its interface may change in any release.

mod art;
mod clipboard;
mod draw;
mod event_loop;
mod events;
mod layout;
mod palette;
mod plain;
mod terminal;
mod translate;

pub use draw::draw;
pub use layout::viewport;
pub use palette::{Depth, Palette};

/// Play Sokoban in the terminal.
///
/// Arrows move, Z undoes, Tab lists the levels, Ctrl+K opens the menu and Q quits.
/// Progress is saved as you play.
#[derive(Debug, clap::Parser)]
#[command(name = "sokoban-tui", version, after_long_help = ENVIRONMENT)]
pub struct Arguments {
    #[command(flatten)]
    start: sokoban_desktop::Arguments,

    /// Draw with ASCII characters alone
    #[arg(long)]
    ascii: bool,

    /// Read lines and print lines, for screen readers, braille lines and scripts
    #[arg(long, conflicts_with = "ascii")]
    plain: bool,
}

/// Plays until the player quits or the input ends. Returns what could not be saved.
///
/// # Errors
/// If there is no such level, or no terminal where one is needed.
pub fn play(arguments: &Arguments) -> anyhow::Result<Vec<sokoban_store::Error>> {
    match arguments.plain {
        true => plain::play(&arguments.start),
        false => event_loop::play(arguments),
    }
}

const ENVIRONMENT: &str = "\
SOKOBAN_HOME names one folder for the settings and all saved data.
NO_COLOR turns colour off.";
