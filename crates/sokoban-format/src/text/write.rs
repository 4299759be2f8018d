//! Writing XSB and SOK, so that whatever is written reads back the same.

use super::candidate::Candidate;
use super::scan::scan;
use super::titles::{Layout, split_above_moves};
use crate::entry::Content;
use crate::keys::{Property, is_heading};
use crate::lines::Lines;
use crate::move_list::Play;
use crate::move_text::{Code, is_move_line, split_heading};
use crate::slc::is_xml;
use crate::{Collection, Entry, Format, MoveList};

const LINE_WIDTH: usize = 70;
/// Holds the place of a level whose rows cannot be written as a board.
const STAND_IN: &str = "#|";

pub(crate) fn write(collection: &Collection, format: Format) -> String {
    let mut page = Page::default();
    let title_key = if format == Format::Sok {
        "Collection"
    } else {
        "Title"
    };
    page.key(title_key, collection.title());
    page.key("Author", collection.author());
    page.notes(collection.notes());
    for entry in collection.entries() {
        page.entry(entry, format);
    }
    page.text
}

#[derive(Default)]
struct Page {
    text: String,
}

impl Page {
    fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn new_paragraph(&mut self) {
        if !self.text.is_empty() {
            self.line("");
        }
    }

    fn key(&mut self, key: &str, value: Option<&str>) {
        if let Some(value) = value {
            self.line(&format!("{key}: {value}"));
        }
    }

    /// Keys stand bare, where other programs find them. Prose needs the shelter of a comment.
    fn notes(&mut self, notes: &str) {
        let is_bare_key = |line: &str| {
            let is_reserved =
                |key: Property| ["title", "author", "collection"].iter().any(|k| key.is(k));
            Property::parse(line).is_some_and(|key| !is_reserved(key))
                && is_inert(line)
                && !is_heading(line)
        };
        if notes.lines().all(is_bare_key) {
            notes.lines().for_each(|line| self.line(line));
        } else {
            self.line("Comment:");
            self.line(notes);
            self.line("Comment-End:");
        }
    }

    fn entry(&mut self, entry: &Entry, format: Format) {
        let mark = if format == Format::Xsb { "; " } else { "" };
        let title_line = entry.title().and_then(|title| {
            let line = format!("{mark}{title}");
            let is_read_back = Layout::Usual.split_above_board(&line, false).title == title;
            (is_read_back && is_inert(&line)).then_some(line)
        });
        if let Some(line) = &title_line {
            self.new_paragraph();
            self.line(line);
        }

        self.new_paragraph();
        let rows = entry.rows();
        let board = board_text(&rows, matches!(entry.content, Content::Unreadable(..)));
        self.line(board.as_deref().unwrap_or(STAND_IN));
        self.key("Title", entry.title().filter(|_| title_line.is_none()));
        self.key("Author", entry.author());
        if board.is_none() {
            self.notes(&rows);
        }
        self.notes(entry.notes());
        entry
            .move_lists()
            .iter()
            .for_each(|list| self.move_list(list));
    }

    fn move_list(&mut self, list: &MoveList) {
        let title = list.title().map(|title| {
            if is_inert(title) && split_above_moves(title).title == title {
                title.to_owned()
            } else {
                format!("Solution \"{title}\"")
            }
        });
        self.new_paragraph();
        title.iter().for_each(|title| self.line(title));

        let is_announced = title.is_some_and(|title| is_heading(&title));
        let mut code = match &list.play {
            Play::Other(code) => code.to_string(),
            Play::Forward { moves, .. } => moves.to_string(),
        };
        let is_doubtful = !is_announced && !Code::new(&code).is_ok_and(Code::is_unmistakable);
        // Marking the current position also tells short moves from a word.
        match list.moves() {
            Some(moves) if is_doubtful || list.played() < moves.len() => {
                code.insert(list.played(), '*');
            }
            None if is_doubtful && !code.contains('*') => code.push('*'),
            _ => {}
        }
        self.wrapped(&code);
        self.notes(list.notes());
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

/// Whether `line` is read as mere text, and unchanged.
fn is_inert(line: &str) -> bool {
    let is_text = Lines::new(line).all(|read| read.text == line && Candidate::of(read).is_none());
    is_text
        && !is_xml(line)
        && line.trim() == line
        && !is_move_line(line)
        && split_heading(line).is_none()
}

/// `rows` in the plainest form that is read as one whole board.
fn board_text(rows: &str, is_unreadable: bool) -> Option<String> {
    let with_ending = |ending: &str| {
        let rows = rows
            .lines()
            .map(|row| if row.is_empty() { "-" } else { row });
        rows.map(|row| [row, ending].concat())
            .collect::<Vec<_>>()
            .join("\n")
    };
    let is_one_board = |text: &String| {
        scan(text)
            .is_ok_and(|blocks| matches!(&blocks[..], [board] if board.span == (0..text.len())))
    };
    let barred = || (!is_unreadable && !rows.is_empty()).then(|| with_ending("|"));
    Some(with_ending("")).filter(is_one_board).or_else(barred)
}
