//! The program `sokoban-cli`.

use std::process::ExitCode;

fn main() -> ExitCode {
    sokoban_cli::run()
}
