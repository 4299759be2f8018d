//! Writing XSB and SOK, so that whatever is written reads back the same, here and in programs
//! that know only the specification: for them any line that stands alone above a board is its title.

use std::mem;

use sokoban_core::Game;

use super::candidate::Candidate;
use super::marks::{QUOTE_MARK, ends_in_lone_line, is_skipped};
use super::scan::scan;
use super::titles::{Layout, heading_for, split_above_moves, title_in};
use crate::description::Description;
use crate::entry::Content;
use crate::keys::{Property, is_heading};
use crate::lines::{Lines, uncommented};
use crate::move_text::{Code, is_move_line, split_label};
use crate::slc::is_xml;
use crate::{Entry, MoveList};

const LINE_WIDTH: usize = 70;
/// Holds the place of a level whose rows cannot be written as a board.
const STAND_IN: &str = "#|";

/// Where a level's title is put.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    LineAbove,
    CommentAbove,
    CommentBelow,
    KeyAbove,
    KeyBelow,
}

/// Text in the making.
#[derive(Default)]
pub(crate) struct Page {
    text: String,
    is_begun: bool,
    words: Words,
}

/// The keys and notes of what was written last. Their form depends on what follows.
#[derive(Default)]
struct Words {
    keys: String,
    /// A harmless second key, so that a first does not stand alone.
    spare_key: String,
    notes: String,
}

impl Words {
    fn new(title_key: &str, title: Option<&str>, description: &Description) -> Self {
        let spare_key = match (description.author(), description.title()) {
            (None, _) => "Author:".into(),
            (Some(_), None) => format!("{title_key}:"),
            (Some(_), Some(title)) => format!("{title_key}: {title}"),
        };
        Self {
            keys: key_line(title_key, title) + &key_line("Author", description.author()),
            spare_key,
            notes: description.notes().into(),
        }
    }

    /// `Comment:` marks are not in the specification, so they are used only where they must be.
    fn text(self, title_follows: bool) -> String {
        let Self {
            keys,
            spare_key,
            notes,
        } = self;
        let notes: String = notes
            .lines()
            .flat_map(|line| [quote_mark(line), line, "\n"])
            .collect();
        let bare = format!("{keys}{notes}");
        let gives_title = || {
            let gap = format!("{bare}\n");
            ends_in_lone_line(&gap)
                || !Layout::Usual
                    .split_above_board(&gap, false)
                    .title
                    .is_empty()
                || !split_above_moves(&gap).title.is_empty()
        };
        let stays_note = notes.lines().all(is_plain_note) && !notes.contains("\n\n\n");
        if stays_note && (title_follows || !gives_title()) {
            bare
        } else if notes.is_empty() {
            format!("{keys}{spare_key}\n")
        } else {
            format!("{keys}Comment:\n{notes}Comment-End:\n")
        }
    }
}

impl Page {
    /// The start of a file, whose title goes under `title_key`.
    pub(crate) fn with_header(title_key: &str, description: &Description) -> Self {
        Self {
            words: Words::new(title_key, description.title(), description),
            ..Self::default()
        }
    }

    /// Takes the text that is final so far.
    pub(crate) fn take(&mut self) -> String {
        mem::take(&mut self.text)
    }

    /// The rest of the text. `title_follows` unless an untitled level will be put after it.
    pub(crate) fn finish(mut self, title_follows: bool) -> String {
        self.settle(title_follows);
        self.text
    }

    fn settle(&mut self, title_follows: bool) {
        let words = mem::take(&mut self.words).text(title_follows);
        self.is_begun |= !words.is_empty();
        self.text.push_str(&words);
    }

    fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn new_paragraph(&mut self) {
        if mem::replace(&mut self.is_begun, true) {
            self.line("");
        }
    }

    pub(crate) fn entry(&mut self, entry: &Entry, style: Style) {
        let above = entry.title().and_then(|title| title_above(title, style));
        let below = entry.title().filter(|_| style == Style::CommentBelow);
        self.settle(above.is_some());
        if let Some(line) = &above {
            self.new_paragraph();
            self.line(line);
        }

        self.new_paragraph();
        let board = board_text(entry);
        self.line(board.as_deref().unwrap_or(STAND_IN));
        below.inspect(|title| self.line(&format!("; {title}")));
        let as_key = entry.title().filter(|_| above.is_none() && below.is_none());
        self.words = Words::new("Title", as_key, &entry.description);
        self.words.keys += &key_line("Game", entry.other_game());
        if board.is_none() {
            self.words.notes = format!("{}\n{}", entry.rows(), entry.notes()).trim().into();
        }
        self.move_lists(entry.move_lists(), entry);
    }

    /// `lists` are some of those of `entry`.
    pub(crate) fn move_lists(&mut self, lists: &[MoveList], entry: &Entry) {
        let mut game = None;
        for list in lists {
            let heading = list
                .title()
                .filter(|title| is_own_heading(title))
                .map(str::to_owned);
            let heading = heading.unwrap_or_else(|| {
                let game = game.get_or_insert_with(|| entry.to_level().map(Game::new));
                let wins = game
                    .as_mut()
                    .is_ok_and(|game| list.solution(game).is_some());
                heading_for(list.title(), wins)
            });
            self.move_list(list, &heading);
        }
    }

    fn move_list(&mut self, list: &MoveList, heading: &str) {
        self.settle(true);
        self.new_paragraph();
        self.line(heading);

        let mut code = list.code(false);
        // Marking the current position also tells short moves from a word.
        if !is_heading(heading) && !Code::new(&code).is_ok_and(Code::is_unmistakable) {
            code = list.code(true);
        }
        self.wrapped(&code);
        self.words.notes = list.notes().into();
    }

    /// Breaks only between two letters, so that every line reads as moves.
    fn wrapped(&mut self, mut code: &str) {
        let between_letters = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
        while let Some(rest) = code.as_bytes().get(LINE_WIDTH - 1..)
            && let Some(extra) = rest.windows(2).position(between_letters)
        {
            let (line, rest) = code.split_at(LINE_WIDTH + extra);
            self.line(line);
            code = rest;
        }
        self.line(code);
    }
}

pub(crate) fn key_line(key: &str, value: Option<&str>) -> String {
    value.map_or_else(String::new, |value| format!("{key}: {value}\n"))
}

/// The line that gives `title` from above a board, if `style` has one that is read back.
pub(crate) fn title_above(title: &str, style: Style) -> Option<String> {
    let line = match style {
        Style::LineAbove => title.to_owned(),
        Style::CommentAbove => format!("; {title}"),
        Style::KeyAbove => return Some(format!("Title: {title}")),
        Style::CommentBelow | Style::KeyBelow => return None,
    };
    let gap = format!("\n{line}\n\n");
    let is_read_back = Layout::Usual.split_above_board(&gap, false).title == title;
    (is_read_back && is_inert(&line)).then_some(line)
}

/// Whether a list is read under `title` as it stands, here and in JSoko.
fn is_own_heading(title: &str) -> bool {
    let lower = title.to_ascii_lowercase();
    ["solution", "savegame", "snapshot"]
        .iter()
        .any(|word| lower.contains(word))
        && is_inert(title)
        && title_in(split_above_moves(&format!("\n{title}\n")).title) == title
}

/// Other programs look for keys and boards between `Comment:` marks too.
fn quote_mark(note: &str) -> &'static str {
    let is_row = note.contains('#') && Lines::new(note).any(|line| Candidate::of(line).is_some());
    let is_key = Property::parse(uncommented(note)).is_some_and(Property::is_name);
    match is_row || is_key || note.starts_with(QUOTE_MARK) {
        true => QUOTE_MARK,
        false => "",
    }
}

/// Whether `line` needs no comment around it to be read as a note, and unchanged.
fn is_plain_note(line: &str) -> bool {
    is_inert(line)
        && !line.starts_with(';')
        && !is_skipped(line)
        && Property::parse(line)
            .and_then(Property::other_game)
            .is_none()
}

/// Whether `line` is read as mere text, and unchanged.
fn is_inert(line: &str) -> bool {
    let is_text = Lines::new(line).all(|read| read.text == line && Candidate::of(read).is_none());
    is_text
        && !is_xml(line)
        && line.trim() == line
        && !is_move_line(uncommented(line))
        && split_label(line).is_none()
}

/// The rows of `entry` in the plainest form that is read as one whole board.
pub(crate) fn board_text(entry: &Entry) -> Option<String> {
    let (rows, is_unreadable) = (
        entry.rows(),
        matches!(entry.content, Content::Unreadable(..)),
    );
    let with_ending = |ending: &str| {
        let rows = rows
            .lines()
            .map(|row| if row.is_empty() { "-" } else { row });
        rows.map(|row| [row, ending].concat())
            .collect::<Vec<_>>()
            .join("\n")
    };
    let is_one_board = |text: &String| {
        scan(text).is_ok_and(
            |blocks| matches!(&blocks.boards[..], [board] if board.span() == (0..text.len())),
        )
    };
    let barred = || (!is_unreadable && !rows.is_empty()).then(|| with_ending("|"));
    Some(with_ending("")).filter(is_one_board).or_else(barred)
}
