//! Why a game is lost: only the boxes at fault, for the player to try, or to watch each way fail.

use std::time::Duration;

use sokoban_core::{Board, Direction, Game, Level, Position, Size, Square, Tile};
use sokoban_format::Entry;
use sokoban_play::Side;
use sokoban_solver::ideas::Culprits;

use super::Play;
use super::commands::{Command as Playing, Travel};
use super::inquiries::answer;
use crate::context::{Context, Env};
use crate::input::command::*;
use crate::input::{Definition, FrontEnd, Order, Point, Pointer};
use crate::library::{Library, Place};
use crate::screens::board_keys::Viewing;
use crate::screens::level_page::level_page;
use crate::screens::screen::{Activity, Commands, Grip, Handling, Layer, Next, Screen, Table};
use crate::stage::Pace;
use crate::view::{Counter, Ground, Mark, Page, Span, Tiles, floor_tile};
use crate::words::{sentences, t};

const WATCH: Definition = REPLAY.called("do-watch-a-try");

#[derive(Debug)]
pub(crate) struct Why {
    /// The level that is lost.
    place: Place,
    culprits: Culprits,
    /// A game with those boxes alone. A level has a goal for each box, so it lacks the other
    /// goals, and only this screen knows how it looks.
    sandbox: Play,
    /// The index of the way that was played last.
    watched: Option<usize>,
}

pub(crate) enum Command {
    Play(Playing),
    Watch,
    Close,
}

impl Why {
    /// `lost` is the game that the player has asked about.
    pub(super) fn open(lost: &Play, culprits: Culprits, context: &mut Context) -> Option<Self> {
        let level = alone(lost.session.position(), culprits.boxes())?;
        let (reply, _) = context.outbox.channel();
        let mut sandbox = Play::of_draft(Entry::new(level), Side::Forward, reply, context.env)?;
        sandbox.stage.turns_to_fit = lost.stage.turns_to_fit;
        (sandbox.stage).turn(lost.stage.own_turn(), sandbox.session.game());
        Some(Self {
            place: lost.place.clone(),
            culprits,
            sandbox,
            watched: None,
        })
    }

    fn watch(&mut self, context: &mut Context) {
        let ways = self.culprits.ways();
        let index = self.watched.map_or(0, |index| index + 1) % ways.len().max(1);
        let Some(way) = ways.get(index) else {
            return;
        };
        self.watched = Some(index);
        self.sandbox.playback = None;
        let back = self.sandbox.session.jump_to(0).at_once();
        self.sandbox.moved(&back, Pace::Brisk, context);
        self.sandbox.give(0, way.moves(), context);
        if context.env.front_end == FrontEnd::Plain {
            let moves = self
                .sandbox
                .stage
                .turning()
                .orientation
                .turn_moves(way.moves());
            (context.outbox).narrate(t!("why-moves", moves = moves.to_string()));
        }
    }

    /// The way that is on the board, as far as it has got, and whether that is its end.
    fn shown_way(&self) -> Option<(usize, bool)> {
        let (index, played) = (self.watched?, self.sandbox.session.forward().played());
        let is_over = **self.culprits.ways()[index].moves() == *played;
        (is_over || self.sandbox.playback.is_some()).then_some((index, is_over))
    }

    fn remark(&self, env: &Env) -> Span {
        let (ways, count) = (self.culprits.ways(), self.culprits.boxes().len());
        let (watch, close) = (env.keymap.name(WATCH), env.keymap.name(CANCEL));
        let Some((index, is_over)) = self.shown_way() else {
            let task = match count < self.place.level().box_count() {
                true => t!("why-alone", count),
                false => t!("why-all", count),
            };
            let how = match ways.is_empty() {
                true => t!("why-no-push", close),
                false => t!("why-how", watch, close),
            };
            return Span::plain(sentences([task, how].map(Some)));
        };
        let heading = t!("why-try", number = index + 1, count = ways.len());
        let end = match ways[index].stuck().len() {
            0 => t!("why-no-nearer"),
            count => t!("why-stuck", count),
        };
        match is_over {
            true => Span::bad(sentences([heading, end].map(Some))),
            false => Span::plain(heading),
        }
    }
}

/// The level that starts at `position`, with only `boxes` and as many of its goals.
fn alone(position: &Position, boxes: &[Square]) -> Option<Level> {
    let level = position.level();
    let goals = Vec::from_iter(level.goals().take(boxes.len()));
    let mut rows = Vec::from_iter(level.board().rows().map(<[Tile]>::to_vec));
    for at in level.floor() {
        let [has_goal, has_box] = [&goals[..], boxes].map(|all| all.binary_search(&at).is_ok());
        rows[usize::from(at.y())][usize::from(at.x())] =
            floor_tile(has_goal, has_box, at == position.player());
    }
    Level::new(&Board::from_rows(&rows).ok()?).ok()
}

impl Tiles for Why {
    fn size(&self) -> Size {
        self.place.level().size()
    }

    fn ground(&self, square: Square) -> Ground {
        self.place.level().ground(square)
    }

    fn tile(&self, square: Square) -> Tile {
        match self.sandbox.session.position().tile(square) {
            tile if self.place.level().is_goal(square) => {
                floor_tile(true, tile.has_box(), tile.has_player())
            }
            tile => tile,
        }
    }

    fn player(&self) -> Option<Square> {
        Some(self.sandbox.session.position().player())
    }
}

impl Commands for Why {
    type Command = Command;

    fn table() -> Table<Command> {
        let step = |direction| Command::Play(Playing::Move(direction));
        let travel = |travel| Command::Play(Playing::Travel(travel));
        let mut table = vec![
            (WATCH, Command::Watch),
            (CANCEL, Command::Close),
            (UP, step(Direction::Up)),
            (LEFT, step(Direction::Left)),
            (DOWN, step(Direction::Down)),
            (RIGHT, step(Direction::Right)),
            (UNDO, travel(Travel::Undo)),
            (REDO, travel(Travel::Redo)),
            (RESTART, travel(Travel::Restart)),
        ];
        table.extend(Viewing::table(|viewing| {
            Command::Play(Playing::Viewing(viewing))
        }));
        table
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Play(command) => return self.sandbox.obey(command, context),
            Command::Watch => self.watch(context),
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for Why {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let (session, mut marks) = (&self.sandbox.session, self.sandbox.pointing_marks());
        if let Some((index, true)) = self.shown_way() {
            marks.add(
                self.culprits.ways()[index].stuck().iter().copied(),
                Mark::Stuck,
            );
        }
        let board = self.sandbox.stage.board(self, marks);
        let mut page = level_page(&self.place, session, board, Vec::new(), env, library);
        if let Page::Level(level) = &mut page {
            level.counters = vec![Counter::new("", Span::accent(t!("why-flag")))];
        }
        let watch = match self.watched {
            Some(_) if self.culprits.ways().len() > 1 => WATCH.called("do-next-try"),
            _ => WATCH,
        };
        Layer::Page {
            page,
            panel: None,
            remark: Some(self.remark(env)),
            buttons: vec![
                env.button(UNDO).enabled_if(session.can_undo()),
                env.button(RESTART).enabled_if(session.place() > 0),
                env.button(watch)
                    .enabled_if(!self.culprits.ways().is_empty()),
                env.button(CANCEL),
            ],
        }
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        self.sandbox.animate(time, context);
        let cues = self.sandbox.stage.take_cues(self.sandbox.session.game());
        context.outbox.cues.extend(cues);
        Next::Stay
    }

    fn next_update_in(&self, _: &Env) -> Option<Duration> {
        self.sandbox.next_motion_in()
    }

    fn activity(&self) -> Activity {
        self.sandbox.activity()
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        self.sandbox.point(pointer, context)
    }

    fn grip(&self, at: Point) -> Grip {
        self.sandbox.grip(at)
    }

    fn handle(&mut self, handling: Handling) {
        self.sandbox.handle(handling);
    }

    fn order(&mut self, order: &Order, context: &mut Context) -> Option<Next> {
        let Order::Tell(inquiry) = order else {
            return self.sandbox.order(order, context);
        };
        let (game, turning) = (self.sandbox.session.game(), self.sandbox.stage.turning());
        context
            .outbox
            .narrate(answer(*inquiry, game, self, turning));
        Some(Next::Stay)
    }

    fn game(&self) -> Option<&Game> {
        self.sandbox.game()
    }
}
