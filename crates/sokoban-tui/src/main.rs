//! Sokoban in the terminal.

use std::io::{Write, stderr};
use std::process::ExitCode;

use clap::Parser;
use sokoban_tui::{Arguments, play};

fn main() -> ExitCode {
    let (complaints, status) = match play(&Arguments::parse()) {
        Ok(unsaved) => (unsaved.iter().map(ToString::to_string).collect(), 0),
        Err(error) => (vec![error.to_string()], 2),
    };
    for complaint in complaints {
        // The terminal may be gone, and `eprintln!` would panic.
        let _ = writeln!(stderr(), "sokoban-tui: {complaint}");
    }
    ExitCode::from(status)
}
