//! A level, a position or moves as text for somebody else.

use std::fmt::Write;
use std::ops::Range;

use sokoban_core::{Game, Level, Move, Moves, Orientation};
use sokoban_format::{Collection, Entry, Format, to_run_length};

/// All that there is to share on one screen.
#[derive(Clone, Debug)]
pub struct Parcel {
    /// With its title and author.
    pub level: Entry,
    /// The board in the middle of a game, as a level of its own.
    pub position: Option<Entry>,
    pub line: Option<Line>,
}

#[derive(Clone, Debug)]
pub enum Line {
    Solution(Moves),
    /// Moves from the start that do not win.
    Unfinished(Moves),
    /// A reverse game, in its notation.
    Reverse(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Level,
    Position,
    LevelAndMoves,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Plain,
    RunLength,
    /// Only the fragment of the address.
    Link,
}

/// What to share, and how.
#[derive(Clone, Debug)]
pub struct Wrapping {
    pub part: Part,
    pub spelling: Spelling,
    pub orientation: Orientation,
    /// Only these moves, and the board as it is before them.
    pub range: Option<Range<usize>>,
}

impl Parcel {
    pub fn parts(&self) -> Vec<Part> {
        let parts = [
            Some(Part::Level),
            self.position.as_ref().map(|_| Part::Position),
            self.moves().map(|_| Part::LevelAndMoves),
            self.line.as_ref().map(|_| Part::Moves),
        ];
        parts.into_iter().flatten().collect()
    }

    /// Those of a forward line.
    pub fn moves(&self) -> Option<&Moves> {
        match self.line.as_ref()? {
            Line::Solution(moves) | Line::Unfinished(moves) => Some(moves),
            Line::Reverse(_) => None,
        }
    }

    /// A link has a board, and no moves but those that win it.
    pub fn spellings(&self, wrapping: &Wrapping) -> &'static [Spelling] {
        let wins = matches!(&self.line, Some(Line::Solution(moves))
            if wrapping.range.as_ref().is_none_or(|range| range.end >= moves.len()));
        match wrapping.part {
            Part::Moves => &[Spelling::Plain, Spelling::RunLength],
            Part::LevelAndMoves if !wins => &[Spelling::Plain, Spelling::RunLength],
            _ => &[Spelling::Plain, Spelling::RunLength, Spelling::Link],
        }
    }

    pub fn text(&self, wrapping: &Wrapping) -> Option<String> {
        let Wrapping {
            spelling,
            orientation,
            ..
        } = *wrapping;
        let all = self.moves().map_or(&[][..], |moves| moves);
        let range = wrapping.range.clone().unwrap_or(0..all.len());
        let (before, moves) = (all.get(..range.start)?, all.get(range)?);
        let (entry, moves) = match wrapping.part {
            Part::Level => (self.level.clone(), Moves::new()),
            Part::Position => (self.position.clone()?, Moves::new()),
            Part::LevelAndMoves => {
                let mut game = Game::new(self.level.to_level().ok()?);
                game.play(before).ok()?;
                let level = game.position().to_level();
                (
                    self.level.clone().with_level(level),
                    orientation.turn_moves(moves),
                )
            }
            Part::Moves => {
                let letters = match self.line.as_ref()? {
                    Line::Reverse(notation) => turned_notation(notation, orientation),
                    _ => orientation.turn_moves(moves).to_string(),
                };
                return Some(match spelling {
                    Spelling::RunLength => to_run_length(&letters),
                    Spelling::Plain | Spelling::Link => letters,
                });
            }
        };
        let level = Level::new(&orientation.turn_board(entry.board()?)).ok()?;
        let name = match level.score(&moves) {
            Ok(_) => "Solution",
            Err(_) => "Snapshot",
        };
        let mut entry = entry.with_level(level);
        entry.add_solution(name, moves);
        match spelling {
            Spelling::Plain => Some(Collection::from_iter([entry]).write(Format::Sok)),
            Spelling::RunLength => in_run_lengths(&entry),
            Spelling::Link => entry.to_link().ok(),
        }
    }
}

fn turned_notation(notation: &str, orientation: Orientation) -> String {
    let turn = |step| orientation.turn_moves(&[step])[0].to_char();
    (notation
        .chars()
        .map(|sign| Move::from_char(sign).map_or(sign, turn)))
    .collect()
}

fn in_run_lengths(entry: &Entry) -> Option<String> {
    let rows = entry
        .level()
        .ok()?
        .to_string()
        .replace(' ', "-")
        .replace('\n', "|");
    let mut text = format!("{}\n", to_run_length(&rows));
    for (key, value) in [("Title", entry.title()), ("Author", entry.author())] {
        text.extend(value.map(|value| format!("{key}: {value}\n")));
    }
    for list in entry.move_lists() {
        let moves = to_run_length(&list.moves()?.to_string());
        writeln!(text, "\n{}\n{moves}", list.title()?).ok()?;
    }
    Some(text)
}
