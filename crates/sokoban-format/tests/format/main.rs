//! Tests of the public interface: text in, text out.

mod boards;
mod conventions;
mod corpus;
mod document;
mod encodings;
mod faults;
mod limits;
mod links;
mod moves;
mod other_programs;
mod reverse;
mod round_trip;
mod slc;
mod stored_moves;
mod titles;

use sokoban_format::Collection;

const ROOM: &str = "######\n#@$ .#\n######";

/// Reads `text`, in which `ROOM` stands for a small level that `RR` wins.
#[track_caller]
fn read(text: &str) -> Collection {
    text.replace("ROOM", ROOM).parse().unwrap()
}

/// Each level's rows, or its error.
#[track_caller]
fn levels(text: &str) -> Vec<String> {
    let shown = |entry: &sokoban_format::Entry| match entry.level() {
        Ok(level) => level.to_string(),
        Err(error) => error.to_string(),
    };
    read(text).entries().iter().map(shown).collect()
}
