//! The second pass: levels and move lists, each with the text that belongs to it.

use sokoban_core::Game;

use super::notes::{Notes, Subject};
use super::scan::{Block, Kind, scan};
use super::titles::{Layout, Split, comment_below, split_above_moves};
use crate::lines::LineCounter;
use crate::rows::RowReader;
use crate::{Collection, Entry, Error, MoveList};

pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    let blocks = scan(text)?;
    let sections: Vec<_> = blocks
        .chunk_by(|_, next| matches!(next.kind, Kind::Moves(_)))
        .collect();
    let start_of = |index: usize| {
        sections
            .get(index)
            .map_or(text.len(), |section| section[0].span.start)
    };
    let header = &text[..start_of(0)];
    let below =
        (0..sections.len()).map(|index| gap(text, &sections[index][0], start_of(index + 1)));
    let layout = Layout::of(header, below);

    let mut above = layout.split_above_board(header, true);
    let mut notes = Notes::new(Subject::Collection);
    notes.add(above.earlier);

    let (mut rows, mut lines) = (RowReader::default(), LineCounter::new(text));
    let mut entries = Vec::with_capacity(sections.len());
    for (section, number) in sections.iter().zip(1..) {
        let board = &section[0];
        let content = rows.content(&text[board.span.clone()], |row, kind| {
            Error::at(lines.line_at(board.span.start) + row, kind).in_level(number)
        });
        let mut level = LevelText::new(Entry::of(content), &above, layout);
        let last = level.add_move_lists(text, section);

        let below = level.take_title_below(gap(text, last, start_of(number)));
        above = if number < sections.len() {
            layout.split_above_board(below, false)
        } else {
            Split::untitled(below)
        };
        level.add_notes(above.earlier);
        entries.push(level.finish());
    }
    let description = notes.finish();
    Ok(Collection {
        description,
        entries,
    })
}

/// The whole lines from below `block` up to `end`.
fn gap<'a>(text: &'a str, block: &Block, end: usize) -> &'a str {
    text.get(block.span.end + 1..end).unwrap_or_default()
}

/// A level whose notes and move lists are being read.
struct LevelText<'a> {
    entry: Entry,
    notes: Notes<'a>,
    /// The notes of the latest move list, which takes the text below it.
    list_notes: Option<Notes<'a>>,
    awaits_title: bool,
}

impl<'a> LevelText<'a> {
    fn new(entry: Entry, above: &Split<'a>, layout: Layout) -> Self {
        let mut notes = Notes::new(Subject::Level);
        notes.title_line = above.title;
        notes.add(above.later);
        Self {
            entry,
            notes,
            list_notes: None,
            awaits_title: layout == Layout::CommentBelow,
        }
    }

    /// What is left of `gap` without the level's title, where that comes first in it.
    fn take_title_below(&mut self, gap: &'a str) -> &'a str {
        if std::mem::take(&mut self.awaits_title)
            && let Some(split) = comment_below(gap)
        {
            self.notes.title_line = split.title;
            return split.later;
        }
        gap
    }

    /// Returns the last block that proved to be more than text.
    fn add_move_lists<'b>(&mut self, text: &'a str, section: &'b [Block<'a>]) -> &'b Block<'a> {
        let mut last = &section[0];
        let mut game = None;
        for block in section {
            let Kind::Moves(found) = &block.kind else {
                continue;
            };
            let list = MoveList::of(found.code.play());
            let mut wins = |level| {
                let game = game.get_or_insert_with(|| Game::new(Clone::clone(level)));
                list.solution(game).is_some()
            };
            if found.is_doubtful && !self.entry.level().is_ok_and(&mut wins) {
                continue;
            }

            let above = self.take_title_below(gap(text, last, block.span.start));
            let split = match found.heading {
                Some(_) => Split::untitled(above),
                None => split_above_moves(above),
            };
            self.add_notes(split.earlier);
            self.finish_list();
            let mut notes = Notes::new(Subject::Moves);
            notes.title_line = found.heading.unwrap_or(split.title).trim_end_matches(':');
            self.list_notes = Some(notes);
            self.entry.move_lists.push(list);
            last = block;
        }
        last
    }

    fn add_notes(&mut self, text: &'a str) {
        self.list_notes
            .as_mut()
            .unwrap_or(&mut self.notes)
            .add(text);
    }

    fn finish_list(&mut self) {
        if let (Some(mut notes), Some(list)) =
            (self.list_notes.take(), self.entry.move_lists.last_mut())
        {
            if self.notes.title_key.is_none() {
                self.notes.title_key = notes.title_key.take();
            }
            list.description = notes.finish();
        }
    }

    fn finish(mut self) -> Entry {
        self.finish_list();
        self.entry.description = self.notes.finish();
        self.entry
    }
}
