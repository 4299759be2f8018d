//! Watching a solution, with pause, step and speed. It changes nothing.

use std::time::Duration;

use sokoban_core::{Moves, Orientation};
use sokoban_play::Aid;
use sokoban_play::session::Session;
use sokoban_play::session::playback::Playback;
use sokoban_play::workshop::Line;

use super::board_keys::Viewing;
use super::dialogs::share::{Shareable, Sharing};
use super::going_to::GoingTo;
use super::level_page::{fits_in_line, level_page, stage};
use super::screen::{Activity, Commands, Handling, Layer, Next, Screen, Table};
use crate::context::{Context, Env, Outbox, Reply};
use crate::input::Topic::Lines;
use crate::input::command::*;
use crate::input::{Definition, FrontEnd, Pointer};
use crate::library::{Library, Place};
use crate::stage::{Intent, Pace, Stage};
use crate::view::{Button, Counter, Marks, Span};
use crate::words::t;

const BACK: Definition = LEFT.called("do-back");
const STEP: Definition = RIGHT.called("do-step");
const FASTER: Definition = UP.called("do-faster");
const SLOWER: Definition = DOWN.called("do-slower");
const TAKE_OVER: Definition = Lines.command("take_over", "do-take-over", "g");

/// Moves that win, and whose they are.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub title: String,
    pub moves: Moves,
    /// How the player found it, if it is one of the player's records.
    pub record: Option<Aid>,
}

/// What a replay needs of the level being played.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub place: Place,
    pub orientation: Orientation,
    pub exit: Reply<Exit>,
}

/// What the player asks of the level being played on leaving a replay.
#[derive(Debug)]
pub(crate) enum Exit {
    TurnPage(Turn),
    /// Go on from this many moves of a solution.
    TakeOver(Solution, usize),
    /// They have been shown a better way than their own.
    Helped,
}

/// Which way to go through the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Back,
    Forward,
}

#[derive(Debug)]
pub(crate) struct Replay {
    setting: Setting,
    solution: Solution,
    session: Session,
    stage: Stage,
    playback: Playback,
    going_to: GoingTo,
}

pub(crate) enum Command {
    Pause,
    Back,
    Step,
    Speed(isize),
    PushBack,
    PushForward,
    ToStart,
    ToEnd,
    TakeOver,
    Close,
    TurnPage(Turn),
    GoToMove,
    Sharing(Sharing),
    Viewing(Viewing),
}

impl Commands for Replay {
    type Command = Command;

    fn table() -> Table<Command> {
        let mut table = vec![
            (BACK, Command::Back),
            (STEP, Command::Step),
            (FASTER, Command::Speed(1)),
            (SLOWER, Command::Speed(-1)),
            (CANCEL, Command::Close),
            (CONFIRM.called("do-close"), Command::Close),
            (REPLAY.called("do-pause-go-on"), Command::Pause),
            (UNDO.called("do-back"), Command::Back),
            (REDO.called("do-step"), Command::Step),
            (PUSH_BACK, Command::PushBack),
            (PUSH_FORWARD, Command::PushForward),
            (RESTART.called("do-to-the-start"), Command::ToStart),
            (REDO_ALL.called("do-to-the-end"), Command::ToEnd),
            (TAKE_OVER, Command::TakeOver),
            (PREVIOUS, Command::TurnPage(Turn::Back)),
            (NEXT, Command::TurnPage(Turn::Forward)),
            (GO_TO_MOVE, Command::GoToMove),
        ];
        table.extend(Sharing::table(Command::Sharing));
        table.extend(Viewing::table(Command::Viewing));
        table
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let place = self.session.place();
        match command {
            Command::Pause if self.playback.is_playing() => self.playback.set_playing(false),
            Command::Pause => {
                if place == self.session.length() {
                    self.jump_to(0);
                }
                self.playback.set_playing(true);
            }
            Command::Speed(steps) => self.playback.change_speed(steps),
            Command::Back => self.step_to(place.saturating_sub(1)),
            Command::Step => self.step_to(place + 1),
            Command::PushBack => self.step_to(self.session.before_last_push()),
            Command::PushForward => self.step_to(self.session.after_next_push()),
            Command::ToStart => self.jump_to(0),
            Command::ToEnd => self.jump_to(usize::MAX),
            Command::Close => return Next::Pop,
            Command::TakeOver => return self.leave(Exit::TakeOver(self.solution.clone(), place)),
            Command::TurnPage(turn) => return self.leave(Exit::TurnPage(turn)),
            Command::GoToMove => {
                self.playback.set_playing(false);
                return self.going_to.ask(self.session.length(), context.outbox);
            }
            Command::Sharing(command) => {
                let line = Some(Line::Solution(self.solution.moves.clone()));
                let shareable =
                    Shareable::new(&self.setting.place, line, self.stage.turning().orientation);
                return command
                    .carry_out(shareable.at_its_solution().during(&self.session), context);
            }
            Command::Viewing(viewing) => viewing.apply(&mut self.stage, self.session.game()),
        }
        Next::Stay
    }
}

impl Screen for Replay {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let speed = Span::accent(format!("{}/s", self.playback.moves_a_second()));
        let board = self.stage.board(self.session.game(), Marks::default());
        let title = &self.solution.title;
        let state = match self.playback.is_playing() {
            true => t!("replay-playing", title),
            false => t!("replay-paused", title),
        };
        let scores = vec![Counter::new(t!("replay-speed"), speed)];
        Layer::Page {
            page: level_page(
                &self.setting.place,
                &self.session,
                board,
                scores,
                env,
                library,
            ),
            panel: None,
            remark: Some(Span::accent(state)),
            buttons: self.buttons(env),
        }
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        if let Some(place) = self.going_to.take(self.session.length(), context.outbox) {
            self.jump_to(place);
        }
        let tiles = self.session.game();
        (self.stage).adapt(context.env.viewport, context.env.speed(), tiles);
        self.stage.advance(time, self.session.game(), None);
        let motion = self.playback.advance(time, &mut self.session);
        self.stage
            .show(&motion, Pace::Each(self.playback.step_time()));
        (context.outbox.cues).extend(self.stage.take_cues(self.session.game()));
        Next::Stay
    }

    fn next_update_in(&self, _: &Env) -> Option<Duration> {
        self.stage.next_frame_in().or(self.playback.next_move_in())
    }

    fn activity(&self) -> Activity {
        match self.playback.is_playing() {
            true => Activity::Working,
            false => Activity::Idle,
        }
    }

    fn handle(&mut self, handling: Handling) {
        if let Handling::Pinch(pinch) = handling {
            self.stage.pinch(pinch);
        }
    }

    fn point(&mut self, pointer: Pointer, _: &mut Context) -> Next {
        let place = self.session.place();
        match self.stage.point(pointer, self.session.game(), |_| false) {
            Some(Intent::Scrub { share, .. }) => self.jump_to(self.session.place_at(share)),
            Some(Intent::Step { forward: true }) => self.step_to(place + 1),
            Some(Intent::Step { forward: false } | Intent::Undo) => {
                self.step_to(place.saturating_sub(1))
            }
            _ => {}
        }
        Next::Stay
    }
}

impl Replay {
    pub fn open(solution: Solution, setting: Setting, env: &Env, outbox: &mut Outbox) -> Next {
        match fits_in_line(solution.moves.len(), outbox) {
            true => Next::push(Self::new(solution, setting, env)),
            false => Next::Stay,
        }
    }

    fn new(solution: Solution, setting: Setting, env: &Env) -> Self {
        let session = Session::along(setting.place.level(), &solution.moves);
        let mut stage = stage(&setting.place, session.game(), env);
        stage.turn(setting.orientation, session.game());
        let mut playback = Playback::paused(session.length());
        // Speech cannot keep up with it.
        playback.set_playing(env.front_end != FrontEnd::Plain);
        Self {
            setting,
            solution,
            session,
            stage,
            playback,
            going_to: GoingTo::default(),
        }
    }

    fn leave(&self, exit: Exit) -> Next {
        self.setting.exit.send(exit);
        Next::Pop
    }

    fn buttons(&self, env: &Env) -> Vec<Button> {
        // Labels of one length keep the other buttons in place.
        let toggle = if self.playback.is_playing() {
            "do-pause"
        } else {
            "do-go-on"
        };
        let (button, place) = (|command| env.button(command), self.session.place());
        vec![
            button(REPLAY.called(toggle)),
            button(CANCEL),
            button(TAKE_OVER),
            button(FASTER).enabled_if(self.playback.can_change_speed(1)),
            button(SLOWER).enabled_if(self.playback.can_change_speed(-1)),
            button(STEP).enabled_if(place < self.session.length()),
            button(BACK).enabled_if(place > 0),
        ]
    }

    fn step_to(&mut self, place: usize) {
        self.playback.set_playing(false);
        self.stage.show(&self.session.step_to(place), Pace::Brisk);
    }

    fn jump_to(&mut self, place: usize) {
        self.playback.set_playing(false);
        self.stage
            .show(&self.session.step_to(place).at_once(), Pace::Brisk);
    }
}
