//! The program `sokoban-pixels`.

use std::process::ExitCode;

fn main() -> ExitCode {
    sokoban_pixels::run()
}
