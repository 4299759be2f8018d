//! The second pass: levels and move lists, each with the text that belongs to it.

use std::ops::Range;
use std::sync::Arc;

use sokoban_core::Game;

use super::marks::ends_in_lone_line;
use super::notes::{Notes, Subject};
use super::scan::{Block, Blocks, FoundMoves, scan};
use super::titles::{Layout, Split, comment_below, split_above_moves, title_in};
use super::write::Style;
use crate::description::Description;
use crate::entry::Content;
use crate::lines::{LineCounter, Lines, is_comment};
use crate::move_list::Play;
use crate::move_text::Code;
use crate::reverse::with_usual_jump;
use crate::rows::RowReader;
use crate::{Entry, Error, ErrorKind, MoveList};

/// The levels of a text, each built when it is reached.
#[derive(Clone)]
pub(crate) struct Levels {
    blocks: Arc<Blocks>,
    layout: Layout,
    /// What the header says that all the levels are for.
    other_game: Option<&'static str>,
    next_board: usize,
    next_list: usize,
    above: Above,
    rows: RowReader,
    lines: LineCounter,
}

/// The part of the next level that stands above its board.
#[derive(Clone)]
struct Above {
    start: usize,
    title: Range<usize>,
    notes: Range<usize>,
}

/// Where the parts of a level stand in its text.
#[derive(Clone, Default)]
pub(crate) struct Outline {
    /// All of it, up to the next level.
    pub(crate) span: Range<usize>,
    pub(crate) board: Range<usize>,
    /// The words of the title line and of the `Title:` key. Empty means absent.
    pub(crate) title_line: Range<usize>,
    pub(crate) title_key: Range<usize>,
    pub(crate) author: Range<usize>,
    /// Where the first move list starts, with its title.
    pub(crate) lists: Option<usize>,
    /// The text below its last board or moves.
    pub(crate) last_gap: Range<usize>,
}

impl Outline {
    pub(crate) fn style(&self, text: &str) -> Option<Style> {
        let is_above = |words: &Range<usize>| words.start < self.board.start;
        let title = &self.title_line;
        Some(match (title.is_empty(), self.title_key.is_empty()) {
            (true, true) => return None,
            (true, false) if is_above(&self.title_key) => Style::KeyAbove,
            (true, false) => Style::KeyBelow,
            (false, _) if !is_above(title) => Style::CommentBelow,
            (false, _) => match Lines::new(&text[..title.end]).next_back() {
                Some(line) if is_comment(&line) => Style::CommentAbove,
                _ => Style::LineAbove,
            },
        })
    }

    /// Whether other programs would take its last line for the title of an untitled level below.
    pub(crate) fn ends_in_lone_line(&self, text: &str) -> bool {
        ends_in_lone_line(&text[self.last_gap.clone()])
    }
}

impl Above {
    /// `split` is of a gap that starts at `gap_start` in `text`.
    fn new(text: &str, gap_start: usize, split: &Split) -> Self {
        Self {
            start: gap_start + split.earlier.len(),
            title: span_in(text, split.title),
            notes: span_in(text, split.later),
        }
    }
}

impl Levels {
    /// Checks the whole of `text`, and returns the collection's words too.
    pub(crate) fn find(text: &str) -> Result<(Description, Self), Error> {
        let blocks = scan(text)?;
        let boards = &blocks.boards;
        let header = &text[..start_of(text, boards.first())];
        let below = (boards.iter().enumerate())
            .map(|(index, board)| gap(text, *board, start_of(text, boards.get(index + 1))));
        let layout = Layout::of(header, below);

        let split = match boards.is_empty() {
            true => Split::untitled(header),
            false => layout.split_above_board(header, true),
        };
        let mut notes = Notes::new(Subject::Collection);
        notes.add(split.earlier);
        let levels = Self {
            blocks: Arc::new(blocks),
            layout,
            other_game: notes.other_game,
            next_board: 0,
            next_list: 0,
            above: Above::new(text, 0, &split),
            rows: RowReader::default(),
            lines: LineCounter::default(),
        };
        Ok((notes.finish(), levels))
    }

    pub(crate) fn left(&self) -> usize {
        self.blocks.boards.len() - self.next_board
    }

    pub(crate) fn expanded(&self) -> usize {
        self.blocks.expanded
    }

    /// Passes over `count` levels, and builds only the last, which says what is the next one's.
    pub(crate) fn pass(&mut self, text: &str, count: usize) {
        let Some(unbuilt) = count.min(self.left()).checked_sub(1) else {
            return;
        };
        self.next_board += unbuilt;
        let start = start_of(text, self.blocks.boards.get(self.next_board));
        self.next_list =
            (self.blocks.lists).partition_point(|list| list.block.span().start < start);
        self.next(text);
    }

    /// The next level of the `text` that was checked.
    pub(crate) fn next(&mut self, text: &str) -> Option<(Entry, Outline)> {
        let board = *self.blocks.boards.get(self.next_board)?;
        self.next_board += 1;
        let following = self.blocks.boards.get(self.next_board);
        let end = start_of(text, following);
        let lists = &self.blocks.lists[self.next_list..];
        let count = lists
            .iter()
            .take_while(|list| list.block.span().start < end)
            .count();
        self.next_list += count;

        let rows = &text[board.span()];
        let mut place = |row: usize, kind| {
            let line = self.lines.line_at(text, board.span().start) + row;
            Error::at(line, kind).in_level(self.next_board)
        };
        let entry = Entry::of(self.rows.content(rows, &mut place));
        let mut level = LevelText::new(entry, text, &self.above, self.layout);
        let last = level.add_move_lists(text, board, &lists[..count]);

        let below = level.take_title_below(gap(text, last, end));
        let split = match following {
            Some(_) => self.layout.split_above_board(below, false),
            None => Split::untitled(below),
        };
        level.add_notes(split.earlier);
        level.finish_list();
        if let Some(game) = level.notes.other_game.or(self.other_game) {
            let error = place(0, ErrorKind::OtherGame(game.into()));
            level.entry.content = Content::unreadable(error, rows);
        }

        let start = self.above.start;
        self.above = Above::new(text, end - below.len(), &split);
        let outline = Outline {
            span: start..self.above.start,
            board: board.span(),
            title_line: span_in(text, level.notes.title_line),
            title_key: span_in(text, level.notes.title_key.unwrap_or_default()),
            author: span_in(text, level.notes.author.unwrap_or_default()),
            lists: level.lists_start,
            last_gap: end - below.len()..self.above.start,
        };
        level.entry.description = level.notes.finish();
        Some((level.entry, outline))
    }
}

fn start_of(text: &str, block: Option<&Block>) -> usize {
    block.map_or(text.len(), |block| block.span().start)
}

/// The whole lines from below `block` up to `end`.
fn gap(text: &str, block: Block, end: usize) -> &str {
    text.get(block.span().end + 1..end).unwrap_or_default()
}

/// Where `part`, which is empty or a slice of `text`, stands in it.
fn span_in(text: &str, part: &str) -> Range<usize> {
    if part.is_empty() {
        return 0..0;
    }
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// A level whose notes and move lists are being read.
struct LevelText<'a> {
    entry: Entry,
    notes: Notes<'a>,
    /// The notes of the latest move list, which takes the text below it.
    list_notes: Option<Notes<'a>>,
    awaits_title: bool,
    lists_start: Option<usize>,
}

impl<'a> LevelText<'a> {
    fn new(entry: Entry, text: &'a str, above: &Above, layout: Layout) -> Self {
        let mut notes = Notes::new(Subject::Level);
        notes.title_line = &text[above.title.clone()];
        notes.add(&text[above.notes.clone()]);
        Self {
            entry,
            notes,
            list_notes: None,
            awaits_title: layout == Layout::CommentBelow,
            lists_start: None,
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
    fn add_move_lists(&mut self, text: &'a str, board: Block, lists: &[FoundMoves]) -> Block {
        let mut last = board;
        let mut game = None;
        for found in lists {
            let (heading, moves) = found.parts(text);
            let Ok(code) = Code::new(moves) else {
                continue;
            };
            let mut list = MoveList::of(code.play());
            if let (Play::Other(code), Ok(level)) = (&mut list.play, self.entry.level())
                && let Some(usual) = with_usual_jump(code, level)
            {
                *code = usual.into();
            }
            let mut wins = |level| {
                let game = game.get_or_insert_with(|| Game::new(Clone::clone(level)));
                list.solution(game).is_some()
            };
            if found.is_doubtful && !self.entry.level().is_ok_and(&mut wins) {
                continue;
            }

            let start = found.block.span().start;
            let above = self.take_title_below(gap(text, last, start));
            let split = match heading {
                Some(_) => Split::untitled(above),
                None => split_above_moves(above),
            };
            (self.lists_start).get_or_insert(start - above.len() + split.earlier.len());
            self.add_notes(split.earlier);
            self.finish_list();
            let mut notes = Notes::new(Subject::Moves);
            notes.title_line = title_in(heading.unwrap_or(split.title));
            self.list_notes = Some(notes);
            self.entry.move_lists.push(list);
            last = found.block;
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
}
