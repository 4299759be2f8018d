//! The one search for a level in a file that may have changed since it was read.

use serde::{Deserialize, Serialize};
use sokoban_format::Entry;

/// A level as it was read, known by its place, its board and its words together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    /// Its index then, from 0.
    pub index: usize,
    /// The level, playable or broken.
    pub entry: Entry,
    /// What it could be mistaken for.
    pub alike: Alike,
}

/// How many other levels of its file were like a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Alike {
    all: usize,
    board_and_title: usize,
    board: usize,
    title: usize,
}

impl Known {
    /// The level at `index` of `entries`.
    pub fn at(entries: &[Entry], index: usize) -> Option<Self> {
        let entry = entries.get(index)?;
        let others = |is_like: Likeness| entries.iter().filter(|e| is_like(e, entry)).count() - 1;
        let alike = Alike {
            all: others(Entry::eq),
            board_and_title: others(has_board_and_title),
            board: others(Entry::has_same_board),
            title: others(has_title),
        };
        let entry = entry.clone();
        Some(Self {
            index,
            entry,
            alike,
        })
    }

    /// Where it is now, perhaps changed. Any doubt gives nothing, for a wrong guess would change
    /// another level.
    pub fn find(&self, entries: &[Entry]) -> Option<usize> {
        let like = |is_like: Likeness| {
            Vec::from_iter((0..entries.len()).filter(|at| is_like(&entries[*at], &self.entry)))
        };
        let same = like(Entry::eq);
        // If one of its doubles is missing, that may be the one.
        if same.len() > self.alike.all {
            return same.into_iter().min_by_key(|at| at.abs_diff(self.index));
        }
        let only = |is_like, others| match like(is_like)[..] {
            [only] if others == 0 => Some(only),
            _ => None,
        };
        // A number passes to the next level when a file is numbered anew.
        let is_named = (self.entry.title()).is_some_and(|t| !t.ends_with(char::is_numeric));
        only(has_board_and_title, self.alike.board_and_title)
            .or_else(|| {
                only(Entry::has_same_board, self.alike.board).filter(|at| *at == self.index)
            })
            .or_else(|| {
                only(has_title, self.alike.title).filter(|at| is_named && *at == self.index)
            })
    }
}

type Likeness = fn(&Entry, &Entry) -> bool;

fn has_title(a: &Entry, b: &Entry) -> bool {
    a.title() == b.title()
}

fn has_board_and_title(a: &Entry, b: &Entry) -> bool {
    has_title(a, b) && a.has_same_board(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `Hall:1` is a level with that title and a board of that number. A `!` adds a note.
    fn levels(text: &str) -> Vec<Entry> {
        let level = |word: &str| {
            let (title, board) = word.trim_end_matches('!').split_once(':').unwrap();
            let board = format!("#@${}.#", " ".repeat(board.parse().unwrap()));
            let notes = if word.ends_with('!') { "A note." } else { "" };
            let entry = Entry::new(board.parse().unwrap());
            entry.with_title(title).with_notes(notes)
        };
        text.split(' ').map(level).collect()
    }

    fn first_of(then: &str, now: &str) -> Option<usize> {
        Known::at(&levels(then), 0).unwrap().find(&levels(now))
    }

    #[test]
    fn a_level_is_found_when_it_moves_or_one_part_of_it_changes() {
        assert_eq!(first_of("A:1 B:2", "B:2 C:3 A:1"), Some(2));
        assert_eq!(first_of("A:1 B:1", "B:1 A:1!"), Some(1));
        assert_eq!(first_of("A:1 B:2", "New:1 B:2"), Some(0));
        assert_eq!(first_of("A:1 B:2", "A:3 B:2"), Some(0));
    }

    #[test]
    fn no_other_level_is_taken_for_it() {
        assert_eq!(first_of("A:1 B:1", "B:1"), None);
        assert_eq!(first_of("A:1 A:1", "A:1"), None);
        assert_eq!(first_of("A:1 A:1!", "A:1!"), None);
        assert_eq!(first_of("A:1 A:2", "A:2"), None);
        assert_eq!(first_of("1:1 2:2", "1:2"), None);
        assert_eq!(first_of("A:1 B:2", "B:2 C:1"), None);
    }
}
