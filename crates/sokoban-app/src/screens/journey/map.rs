//! The map of the chapters, on which each of them also closes.

use std::time::Duration;

use sokoban_core::Direction;

use super::ending::Ending;
use super::results::Results;
use crate::context::{Context, Env};
use crate::input::command::{CHOOSE, CLOSE, DOWN, LEFT, LEVELS, MAP, RIGHT, UP};
use crate::input::{Action, FrontEnd, Pointer, Target};
use crate::library::{Library, Place};
use crate::screens::loading::Source;
use crate::screens::play::Play;
use crate::screens::screen::{
    Commands, Layer, Next, Offered, Openable, Opener, Screen, Table, point_at_lists,
};
use crate::screens::selector::Selector;
use crate::stage::{CELEBRATION, FRAME};
use crate::view::{Celebration, Item, MapView, Page, Panel, Road, Span, Stop, Text, Widget};
use crate::words::t;

pub(crate) const OPENER: Opener = Opener::of::<Map>(MAP);

#[derive(Debug)]
pub(crate) struct Map {
    selector: Selector,
    /// The level of the selected chapter that the mouse is over.
    pointed_at: Option<usize>,
    /// Told of until the player looks elsewhere.
    closing: Option<Closing>,
    /// For how long a complete chapter has been celebrated.
    celebrating: Option<Duration>,
}

/// The end of a chapter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Closing {
    chapter: usize,
    /// Whether the win before it was the last that the chapter lacked.
    pub is_newly_complete: bool,
}

pub(crate) enum Command {
    Go(Direction),
    Choose,
    Close,
}

impl Closing {
    /// A chapter closes with a win of its last level, and with the win that completes it.
    pub fn at(place: &Place, is_first_win: bool, library: &Library) -> Option<Self> {
        let chapter = library.chapter_of(place)?;
        let is_newly_complete = is_first_win && Results::of_chapter(chapter, library).is_complete();
        let is_last = place.index + 1 == place.collection.items.len();
        (is_newly_complete || is_last).then_some(Self {
            chapter,
            is_newly_complete,
        })
    }

    fn ends_the_game(self, library: &Library) -> bool {
        self.chapter + 1 == library.chapters().len()
            || (self.is_newly_complete && Results::of_game(library).is_complete())
    }

    fn panel(self, env: &Env, library: &Library) -> Panel<'static> {
        let results = Results::of_chapter(self.chapter, library);
        let lines = [
            Span::plain(results.in_words()),
            Span::good(results.comment()),
        ];
        let on = if self.ends_the_game(library) {
            "do-go-on"
        } else {
            "do-next-chapter"
        };
        let title = library.chapters()[self.chapter].name();
        Panel::win(
            title,
            lines.map(Widget::Text).into(),
            vec![env.button(CHOOSE.called(on))],
        )
    }
}

impl Map {
    pub fn after(closing: Closing, context: &mut Context) -> Self {
        let mut map = Self::open(&[], context);
        map.select(closing.chapter + 1, context);
        map.closing = Some(closing);
        map.celebrating =
            (context.env.speed().filter(|_| closing.is_newly_complete)).map(|_| Duration::ZERO);
        map
    }

    /// Goes on where the chapter is being played, or else at the first level that it lacks.
    fn enter(&self, context: &mut Context) -> Next {
        let (chapter, library, playing) = (
            self.selector.selected,
            &*context.library,
            &context.env.playing,
        );
        let is_under_way = library.chapter_of(playing) == Some(chapter)
            && library.scores_of(playing.item()).is_none();
        let level = match is_under_way {
            true => Some(playing.index),
            false => Results::of_chapter(chapter, library).first_unsolved(),
        };
        play(chapter, level.unwrap_or(0), context)
    }

    /// Of the level under the mouse, or else of the selected chapter.
    fn remark(&self, env: &Env, library: &Library) -> Option<Span> {
        let (selected, library) = (self.selector.selected, library);
        let chapter = library
            .chapters()
            .get(selected)
            .filter(|_| self.closing.is_none())?;
        Some(Span::plain(match (self.pointed_at, env.front_end) {
            (Some(level), _) => format!(
                "{} {}: {}",
                chapter.name(),
                level + 1,
                chapter.title_of(level)
            ),
            (None, FrontEnd::Plain) => format!(
                "{} {}",
                Results::of_chapter(selected, library).in_words(),
                chapter.motto()
            ),
            (None, _) => chapter.motto(),
        }))
    }
}

fn play(chapter: usize, level: usize, context: &mut Context) -> Next {
    let chapter = context.library.chapters().get(chapter);
    match chapter.and_then(|chapter| Place::new(chapter, level).ok()) {
        Some(place) => Next::Push(Play::load(Source::Place(place), context)),
        None => Next::Stay,
    }
}

fn road(env: &Env) -> Road {
    let columns = env.viewport.map_columns.unwrap_or(1);
    Road { columns }
}

/// How many chapters are shown at once.
fn room(env: &Env, library: &Library) -> usize {
    match env.viewport.map_columns {
        Some(_) => library.chapters().len(),
        None => env.viewport.list_rows,
    }
}

impl Openable for Map {
    fn open(_: &[Offered], context: &mut Context) -> Self {
        let chapter = context.library.chapter_of(&context.env.playing);
        Self {
            selector: Selector::centred_on(
                chapter.unwrap_or(0),
                room(context.env, context.library),
            ),
            pointed_at: None,
            closing: None,
            celebrating: None,
        }
    }
}

impl Commands for Map {
    type Command = Command;

    fn table() -> Table<Command> {
        vec![
            (UP.fixed("up"), Command::Go(Direction::Up)),
            (LEFT.fixed("left"), Command::Go(Direction::Left)),
            (DOWN.fixed("down"), Command::Go(Direction::Down)),
            (RIGHT.fixed("right"), Command::Go(Direction::Right)),
            (CHOOSE.called("do-play"), Command::Choose),
            (CLOSE, Command::Close),
        ]
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let library = &*context.library;
        match command {
            Command::Go(direction) => {
                let (from, length) = (self.selector.selected, library.chapters().len());
                self.select(
                    road(context.env)
                        .beside(from, direction, length)
                        .unwrap_or(from),
                    context,
                );
                Next::Stay
            }
            Command::Choose
                if self
                    .closing
                    .is_some_and(|closing| closing.ends_the_game(library)) =>
            {
                Next::Replace(Box::new(Ending::new(context.env)))
            }
            Command::Choose => self.enter(context),
            Command::Close => Next::Pop,
        }
    }
}

impl Screen for Map {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let (library, mut stops) = (library, Vec::new());
        let chapters = library.chapters();
        let list = self
            .selector
            .list(chapters.len(), room(env, library), |index| {
                let (chapter, results) = (&chapters[index], Results::of_chapter(index, library));
                let item = Item::new(Span::plain(chapter.name())).with_solved(results.solved());
                stops.push(Stop {
                    look: chapter.look,
                    levels: results.0,
                });
                Item {
                    number: Some(index + 1),
                    ..item
                }
            });
        let map = MapView {
            title: Text::new(t!("map-title")),
            totals: Results::of_game(library).counters(),
            chapters: list,
            stops,
            road: road(env),
            celebration: self
                .closing
                .zip(self.celebrating)
                .map(|(closing, time)| Celebration {
                    chapter: closing.chapter,
                    progress: time.div_duration_f32(CELEBRATION),
                }),
        };
        let play = self.closing.is_none().then_some(CHOOSE.called("do-play"));
        Layer::Page {
            page: Page::Map(Box::new(map)),
            panel: self.closing.map(|closing| closing.panel(env, library)),
            remark: self.remark(env, library),
            buttons: play
                .into_iter()
                .chain([CLOSE, LEVELS])
                .map(|command| env.button(command))
                .collect(),
        }
    }

    fn update(&mut self, time: Duration, _: &mut Context) -> Next {
        self.celebrating =
            (self.celebrating.map(|so_far| so_far + time)).filter(|time| *time < CELEBRATION);
        Next::Stay
    }

    fn next_update_in(&self, _: &Env) -> Option<Duration> {
        self.celebrating.map(|_| FRAME)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        (self.closing, self.pointed_at) = (None, None);
        self.selector.select(
            index,
            context.library.chapters().len(),
            room(context.env, context.library),
        );
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        let is_browsing = self.closing.is_none();
        match (pointer.action, pointer.target()) {
            (Action::Press, Some(Target::Level { chapter, level })) => {
                return play(chapter, level, context);
            }
            (Action::Move, Some(Target::Level { chapter, level })) if is_browsing => {
                self.select(chapter, context);
                self.pointed_at = Some(level);
            }
            (Action::Move, Some(Target::Row(chapter))) if is_browsing => {
                self.select(chapter, context)
            }
            _ => self.pointed_at = None,
        }
        point_at_lists(self, pointer, context)
    }
}
