//! The one dialog that copies or saves a level, a position, moves or the whole collection.

use sokoban_core::{Level, Orientation};
use sokoban_format::{Entry, plain_text};
use sokoban_play::session::Session;
use sokoban_play::workshop::{Line as Played, Parcel, Part, Spelling, Wrapping};
use sokoban_store::Extent;

use super::form::{Form, Line, cycled};
use super::range::RangeField;
use super::save::SavePrompt;
use crate::context::{Context, Env};
use crate::input::FrontEnd;
use crate::input::command::{COPY_BOARD, COPY_MOVES, EXPORT, SAVE_BOARD, SHARE};
use crate::library::Place;
use crate::request::Contents;
use crate::screens::screen::{Next, Table};
use crate::view::{Span, shorten};
use crate::words::t;

/// How much of the text is shown.
const SAMPLE_COLUMNS: usize = 54;
const SAMPLE_ROWS: usize = 3;

/// The dialog, and the shortcuts that do one thing of it at once.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sharing {
    Dialog,
    Export,
    CopyBoard,
    CopyMoves,
    Save,
}

/// What a screen has to share.
#[derive(Debug)]
pub(crate) struct Shareable {
    place: Place,
    parcel: Parcel,
    /// How the board is turned on the screen.
    shown: Orientation,
    /// What the screen is about.
    usual: Part,
}

#[derive(Debug)]
struct Share {
    shareable: Shareable,
    what: What,
    spelling: Spelling,
    is_as_shown: bool,
    range: RangeField,
    extent: Extent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum What {
    Part(Part),
    Collection,
}

#[derive(Clone, Copy, Debug)]
enum Row {
    Copy,
    Save,
    What,
    Range,
    Spelling,
    Turning,
    Solutions,
    Lines,
}

impl Shareable {
    pub fn new(place: &Place, line: Option<Played>, shown: Orientation) -> Self {
        let level = credited(place.level().clone(), &place.title(), place);
        Self {
            place: place.clone(),
            parcel: Parcel {
                level,
                position: None,
                line,
            },
            shown,
            usual: Part::Level,
        }
    }

    #[must_use]
    pub fn at_its_solution(mut self) -> Self {
        if matches!(self.parcel.line, Some(Played::Solution(_))) {
            self.usual = Part::LevelAndMoves;
        }
        self
    }

    /// A won game is about its solution, and one under way about its position.
    #[must_use]
    pub fn during(mut self, session: &Session) -> Self {
        let moves = session.game().score().moves();
        if session.is_won() {
            return self.at_its_solution();
        } else if moves > 0 {
            let title = t!("save-position-title", title = self.place.title(), moves);
            let position = credited(session.position().to_level(), &title, &self.place);
            (self.parcel.position, self.usual) = (Some(position), Part::Position);
        }
        self
    }
}

fn credited(level: Level, title: &str, place: &Place) -> Entry {
    let author = place.item().author().unwrap_or_default();
    Entry::new(level).with_title(title).with_author(author)
}

impl Sharing {
    pub fn table<C>(wrap: fn(Self) -> C) -> Table<C> {
        let rows = [
            (SHARE, Self::Dialog),
            (EXPORT, Self::Export),
            (COPY_BOARD, Self::CopyBoard),
            (COPY_MOVES, Self::CopyMoves),
            (SAVE_BOARD, Self::Save),
        ];
        rows.map(|(row, command)| (row, wrap(command))).into()
    }

    pub fn carry_out(self, shareable: Shareable, context: &mut Context) -> Next {
        let what = match self {
            // A friend is seldom meant to get a game under way, which may even be lost.
            Self::Dialog if shareable.usual == Part::Position => What::Part(Part::Level),
            Self::Dialog | Self::Save => What::Part(shareable.usual),
            Self::Export => What::Collection,
            Self::CopyBoard if shareable.usual == Part::Position => What::Part(Part::Position),
            Self::CopyBoard => What::Part(Part::Level),
            Self::CopyMoves => What::Part(Part::Moves),
        };
        let share = Share {
            shareable,
            what,
            spelling: match (&self, context.env.front_end) {
                (Self::Dialog, FrontEnd::Browser) => Spelling::Link,
                _ => Spelling::Plain,
            },
            is_as_shown: false,
            range: RangeField::default(),
            extent: Extent {
                is_all: true,
                has_lines: false,
            },
        };
        match self {
            Self::Dialog | Self::Export => return share.open(),
            Self::CopyBoard | Self::CopyMoves => share.copy(context),
            Self::Save => return share.prompt(context).map_or(Next::Stay, Next::push),
        }
        Next::Stay
    }
}

impl Share {
    fn wrapping(&self) -> Option<Wrapping> {
        let What::Part(part) = self.what else {
            return None;
        };
        let mut wrapping = Wrapping {
            part,
            spelling: self.spelling,
            orientation: match self.is_as_shown {
                true => self.shareable.shown,
                false => Orientation::default(),
            },
            range: self.range.range.clone().filter(|_| self.has_range()),
        };
        if !(self.shareable.parcel.spellings(&wrapping)).contains(&self.spelling) {
            wrapping.spelling = Spelling::Plain;
        }
        Some(wrapping)
    }

    fn length(&self) -> usize {
        self.shareable.parcel.moves().map_or(0, |moves| moves.len())
    }

    fn has_range(&self) -> bool {
        matches!(self.what, What::Part(Part::LevelAndMoves | Part::Moves)) && self.length() > 1
    }

    fn text(&self, env: &Env) -> Option<String> {
        let wrapping = self.wrapping()?;
        let text = self.shareable.parcel.text(&wrapping)?;
        let site = env
            .settings
            .site
            .as_deref()
            .filter(|_| wrapping.spelling == Spelling::Link);
        Some(format!(
            "{}{text}",
            plain_text(site.unwrap_or_default()).trim_end_matches('#')
        ))
    }

    fn copy(&self, context: &mut Context) {
        let (Some(wrapping), Some(text)) = (self.wrapping(), self.text(context.env)) else {
            return context.outbox.say(Span::plain(t!("copied-nothing")));
        };
        let count = wrapping.range.map_or(self.length(), |range| range.len());
        let news = match (wrapping.spelling, wrapping.part) {
            (Spelling::Link, _) => t!("share-copied"),
            (_, Part::Level) => t!("copied-level"),
            (_, Part::Position) => t!("copied-board"),
            (_, Part::LevelAndMoves) => t!("copied-level-and-moves", count),
            (_, Part::Moves) if count == 0 => t!("copied-reverse"),
            (_, Part::Moves) => t!("copied-moves", count),
        };
        context.outbox.copy(text, news);
    }

    fn prompt(&self, context: &mut Context) -> Option<SavePrompt> {
        let contents = match self.what {
            What::Part(_) => Contents::Board(self.text(context.env)?),
            What::Collection => {
                Contents::Export(self.shareable.place.collection.clone(), self.extent)
            }
        };
        let what = t!("save-what", what = self.name_of_what());
        Some(SavePrompt::new(contents, what, context.outbox))
    }

    fn name_of_what(&self) -> String {
        let is_solution = matches!(self.shareable.parcel.line, Some(Played::Solution(_)));
        match self.what {
            What::Part(Part::Level) => t!("share-level"),
            What::Part(Part::Position) => t!("share-position"),
            What::Part(Part::LevelAndMoves) if is_solution => t!("share-level-and-solution"),
            What::Part(Part::LevelAndMoves) => t!("share-level-and-moves"),
            What::Part(Part::Moves) if is_solution => t!("share-solution"),
            What::Part(Part::Moves) => t!("share-moves"),
            What::Collection => t!("share-collection"),
        }
    }
}

impl Form for Share {
    type Row = Row;
    const HEIGHT: usize = 7 + SAMPLE_ROWS;

    fn title(&self) -> String {
        t!("share-title")
    }

    /// The row that says what to share keeps its place, and so its selection.
    fn lines(&self, _: &Env) -> Vec<Line<Row>> {
        let save = Line::Action(Row::Save, "do-save-in-a-file");
        let what = Line::choice(Row::What, t!("share-what"), self.name_of_what());
        let Some(wrapping) = self.wrapping() else {
            let solutions = match self.extent.is_all {
                true => t!("share-all"),
                false => t!("share-best"),
            };
            let lines = match self.extent.has_lines {
                true => t!("share-included"),
                false => t!("share-left-out"),
            };
            return vec![
                save,
                what,
                Line::choice(Row::Solutions, t!("share-solutions"), solutions),
                Line::choice(Row::Lines, t!("share-lines"), lines),
            ];
        };
        let spelling = match wrapping.spelling {
            Spelling::Plain => t!("share-plain"),
            Spelling::RunLength => t!("share-run-length"),
            Spelling::Link => t!("share-link"),
        };
        let turning = match self.is_as_shown {
            true => t!("share-as-shown"),
            false => t!("share-as-stored"),
        };
        let lines = [
            Some(Line::Action(Row::Copy, "do-copy")),
            Some(what),
            Some(Line::choice(Row::Spelling, t!("share-as"), spelling)),
            self.has_range().then(|| Line::Question {
                row: Row::Range,
                label: t!("share-range"),
                value: self.range.words(self.length()),
            }),
            (self.shareable.shown != Orientation::default())
                .then(|| Line::choice(Row::Turning, t!("share-turning"), turning)),
            Some(save),
        ];
        lines.into_iter().flatten().collect()
    }

    fn words(&self, _: Row, env: &Env) -> Vec<Span> {
        if self.what == What::Collection {
            return vec![Span::quiet(t!("share-collection-about"))];
        }
        let text = self
            .text(env)
            .filter(|_| env.front_end != FrontEnd::Plain)
            .unwrap_or_default();
        let lines = Vec::from_iter(text.lines().filter(|line| !line.is_empty()));
        // The start and the end tell the choices apart.
        let sample = match lines[..] {
            [first, _, _, .., last] => vec![first, "...", last],
            _ => lines,
        };
        let columns = SAMPLE_COLUMNS.min(env.viewport.panel_columns);
        Vec::from_iter(
            sample
                .into_iter()
                .map(|line| Span::quiet(shorten(line, columns))),
        )
    }

    fn work(&mut self, row: Row, steps: isize, context: &mut Context) -> Next {
        match row {
            Row::Copy => {
                self.copy(context);
                return Next::Pop;
            }
            Row::Save => {
                return self
                    .prompt(context)
                    .map_or(Next::Stay, |it| Next::Replace(Box::new(it)));
            }
            Row::What => {
                let parts = self.shareable.parcel.parts().into_iter().map(What::Part);
                self.what = cycled(
                    &Vec::from_iter(parts.chain([What::Collection])),
                    self.what,
                    steps,
                );
            }
            Row::Range => {
                return self
                    .range
                    .ask(t!("share-range"), self.length(), context.outbox);
            }
            Row::Spelling => {
                if let Some(wrapping) = self.wrapping() {
                    self.spelling = cycled(
                        self.shareable.parcel.spellings(&wrapping),
                        wrapping.spelling,
                        steps,
                    );
                }
            }
            Row::Turning => self.is_as_shown ^= true,
            Row::Solutions => self.extent.is_all ^= true,
            Row::Lines => self.extent.has_lines ^= true,
        }
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) -> Next {
        self.range.update(self.length(), context.outbox);
        Next::Stay
    }
}
