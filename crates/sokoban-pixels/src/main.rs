//! The program `sokoban-pixels`.

// A double click opens no console.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    sokoban_pixels::run()
}
