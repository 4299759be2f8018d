//! Watching a solution, with pause, step and speed. It changes nothing.

use std::time::Duration;

use sokoban_core::Game;

use super::camera_keys;
use super::level_page::{Tally, copy_board, copy_moves, level_page};
use super::screen::{Activity, Commands, Layer, Next, Screen, Table};
use crate::context::{Context, Reply};
use crate::input::command::*;
use crate::input::{Definition, FrontEnd, Pointer};
use crate::library::{Place, Solution};
use crate::stage::motion::{after_next_push, before_last_push, place_at};
use crate::stage::{Intent, Motion, Pace, Stage, Zoom};
use crate::view::{Button, Counter, Marks, Span};

const BACK: Definition = LEFT.called("Back");
const STEP: Definition = RIGHT.called("Step");
const FASTER: Definition = UP.called("Faster");
const SLOWER: Definition = DOWN.called("Slower");

/// Moves a second.
const SPEEDS: [u32; 7] = [2, 4, 8, 16, 32, 100, 500];
const USUAL_SPEED: usize = 2;
const SLOWEST_STEP: Duration = Duration::from_millis(160);
/// After a longer stall, such as a suspended program, the replay does not race to catch up.
const LONGEST_STALL: Duration = Duration::from_millis(600);

#[derive(Debug)]
pub(crate) struct Replay {
    place: Place,
    title: String,
    game: Game,
    stage: Stage,
    speed: usize,
    /// The time since the last move, or `None` when paused.
    playing: Option<Duration>,
    page_turn: Reply<Turn>,
}

/// Which way to go through the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Back,
    Forward,
}

pub(crate) enum Command {
    Pause,
    Back,
    Step,
    Faster,
    Slower,
    PushBack,
    PushForward,
    ToStart,
    ToEnd,
    Close,
    TurnPage(Turn),
    CopyBoard,
    CopyMoves,
    Zoom(Zoom),
}

impl Commands for Replay {
    type Command = Command;

    fn table() -> Table<Command> {
        let mut table = vec![
            (BACK, Command::Back),
            (STEP, Command::Step),
            (FASTER, Command::Faster),
            (SLOWER, Command::Slower),
            (CANCEL, Command::Close),
            (CONFIRM.called("Close"), Command::Close),
            (REPLAY.called("Pause; go on"), Command::Pause),
            (UNDO.called("Back"), Command::Back),
            (REDO.called("Step"), Command::Step),
            (PUSH_BACK, Command::PushBack),
            (PUSH_FORWARD, Command::PushForward),
            (RESTART.called("To the start"), Command::ToStart),
            (REDO_ALL.called("To the end"), Command::ToEnd),
            (PREVIOUS, Command::TurnPage(Turn::Back)),
            (NEXT, Command::TurnPage(Turn::Forward)),
            (COPY_BOARD, Command::CopyBoard),
            (COPY_MOVES, Command::CopyMoves),
        ];
        table.extend(camera_keys::table(Command::Zoom));
        table
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Pause if self.playing.is_some() => self.playing = None,
            Command::Pause => {
                if self.game.undone().is_empty() {
                    self.jump_to(0);
                }
                self.playing = Some(Duration::ZERO);
            }
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Back => self.step_to(self.place().saturating_sub(1)),
            Command::Step => self.step_to(self.place() + 1),
            Command::PushBack => self.step_to(before_last_push(&self.game)),
            Command::PushForward => self.step_to(after_next_push(&self.game)),
            Command::ToStart => self.jump_to(0),
            Command::ToEnd => self.jump_to(usize::MAX),
            Command::Close => return Next::Pop,
            Command::TurnPage(turn) => {
                self.page_turn.send(turn);
                return Next::Pop;
            }
            Command::CopyBoard => copy_board(self.game.position(), context),
            Command::CopyMoves => copy_moves(self.game.line(), context),
            Command::Zoom(zoom) => self.stage.zoom(zoom, self.game.position()),
        }
        Next::Stay
    }
}

impl Screen for Replay {
    fn view<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        let speed = Counter::new("Speed", Span::accent(format!("{}/s", SPEEDS[self.speed])));
        let board = self.stage.board(self.game.position(), Marks::default());
        let state = match self.playing {
            Some(_) => "Replay",
            None => "Replay, paused",
        };
        Layer::Page {
            page: level_page(
                &self.place,
                board,
                Tally::of(&self.game),
                vec![speed],
                context,
            ),
            panel: None,
            remark: Some(Span::accent(format!("{state}: {}", self.title))),
            buttons: self.buttons(context),
        }
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        (self.stage).adapt(
            context.viewport,
            context.is_animated(),
            self.game.position(),
        );
        self.stage.advance(time, self.game.position(), None);
        if let Some(waited) = self.playing.map(|waited| waited + time.min(LONGEST_STALL)) {
            let due = (waited.as_nanos() / self.interval().as_nanos()) as u32;
            let place = self.place() + due as usize;
            let motion = Motion::travel(&mut self.game, place);
            (self.stage).show(&motion, Pace::Each(self.interval().min(SLOWEST_STEP)));
            let left_over = waited - self.interval() * due;
            self.playing = Some(left_over).filter(|_| !self.game.undone().is_empty());
        }
        (context.outbox.cues).extend(self.stage.take_cues(self.game.position()));
        Next::Stay
    }

    fn next_update_in(&self, _: &Context) -> Option<Duration> {
        let next_move = || Some(self.interval().saturating_sub(self.playing?));
        self.stage.next_frame_in().or_else(next_move)
    }

    fn activity(&self) -> Activity {
        self.playing.map_or(Activity::Idle, |_| Activity::Working)
    }

    fn point(&mut self, pointer: Pointer, _: &mut Context) -> Next {
        match self.stage.point(pointer, self.game.position(), |_| false) {
            Some(Intent::Scrub { share, .. }) => self.jump_to(place_at(&self.game, share)),
            Some(Intent::Step { forward: true }) => self.step_to(self.place() + 1),
            Some(Intent::Step { forward: false } | Intent::Undo) => {
                self.step_to(self.place().saturating_sub(1));
            }
            _ => {}
        }
        Next::Stay
    }
}

impl Replay {
    /// It tells `page_turn` if the player goes on to another level from here.
    pub fn new(
        place: Place,
        solution: Solution,
        page_turn: Reply<Turn>,
        context: &Context,
    ) -> Self {
        let mut game = Game::new(place.level().clone());
        // Every solution was replayed before it came here.
        let _ = game.play(&solution.moves);
        game.restart();
        Self {
            place,
            title: solution.title,
            stage: Stage::new(game.position(), context.viewport),
            game,
            speed: USUAL_SPEED,
            // Speech cannot keep up with it.
            playing: (context.front_end != FrontEnd::Plain).then_some(Duration::ZERO),
            page_turn,
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        // Labels of one length keep the other buttons in place.
        let toggle = self.playing.map_or("Go on", |_| "Pause");
        let button = |command| context.button(command);
        vec![
            button(REPLAY.called(toggle)),
            button(CANCEL),
            button(BACK).enabled_if(self.place() > 0),
            button(STEP).enabled_if(!self.game.undone().is_empty()),
            button(FASTER).enabled_if(self.speed + 1 < SPEEDS.len()),
            button(SLOWER).enabled_if(self.speed > 0),
        ]
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn place(&self) -> usize {
        self.game.played().len()
    }

    fn step_to(&mut self, place: usize) {
        self.playing = None;
        self.stage
            .show(&Motion::travel(&mut self.game, place), Pace::Brisk);
    }

    fn jump_to(&mut self, place: usize) {
        self.playing = None;
        self.stage.show(
            &Motion::travel(&mut self.game, place).at_once(),
            Pace::Brisk,
        );
    }
}
