//! The real program, driven through a pseudo-terminal.

#![cfg(unix)]

mod library;
mod nothing_lost;
mod plain;
mod playing;
mod pty;
mod terminal;

use std::fs;

use tempfile::TempDir;

/// Won by `ddd`, and shown with squares of 6×3 cells.
const ROOM: &str = "\
########
#      #
#@ $ . #
#      #
########
";

/// A new player's folder, which holds `room.xsb`.
fn home() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("room.xsb"), ROOM).unwrap();
    home
}
