//! The level being played: it passes each move on to the parts that follow the game.

mod coaching;
mod pointing;
mod sharing;
mod view;

use std::time::Duration;

use sokoban_core::{Direction, Game, Level, Square};
use sokoban_store::Record;

use super::Context;
use super::win::Win;
use crate::context::request::{Loaded, ReadJob, Request, Save};
use crate::library::Place;
use crate::session::autosave::Autosave;
use crate::session::coach::{Brief, Coach, Wish};
use crate::session::history::History;
use crate::session::motion::{after_next_push, before_last_push};
use crate::session::selection::Selection;
use crate::stage::mouse::Mouse;
use crate::view::Span;
use crate::{Command, Motion, Pace, Stage, Viewport};

#[derive(Debug)]
pub(crate) struct Play {
    place: Place,
    history: History,
    record: Record,
    pub stage: Stage,
    mouse: Mouse,
    selection: Selection,
    /// Where the history bar was when it was taken hold of.
    scrub_origin: usize,
    coach: Coach,
    dead_squares: Option<Vec<Square>>,
    /// The win screen, while it is open.
    win: Option<Win>,
    autosave: Autosave,
}

impl Play {
    pub fn new(loaded: Loaded, viewport: Viewport) -> Self {
        let Loaded {
            place,
            attempt,
            record,
        } = loaded;
        let history = History::resume(place.level(), attempt);
        let stored = place.item().solutions().iter();
        let brief = Brief {
            level: place.level().clone(),
            solutions: stored.map(|solution| solution.moves.clone()).collect(),
        };
        Self {
            stage: Stage::new(history.game().position(), viewport),
            place,
            history,
            record,
            mouse: Mouse::default(),
            selection: Selection::default(),
            scrub_origin: 0,
            coach: Coach::new(brief),
            dead_squares: None,
            win: None,
            autosave: Autosave::default(),
        }
    }

    /// Takes over from the level that was on the screen.
    pub fn succeed(&mut self, earlier: &Self) {
        self.coach.succeed(&earlier.coach);
    }

    /// Starts the background work that the settings call for.
    pub fn apply_settings(&mut self, context: &mut Context<'_>) {
        self.stage.animated = context.settings.animation;
        if context.settings.dead_squares && self.dead_squares.is_none() {
            let level = self.place.level().clone();
            context
                .outbox
                .send(Request::Read(ReadJob::DeadSquares(level)));
        }
        self.coach.dismiss();
        self.consult(context);
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn merge_record(&mut self, record: &Record) {
        self.record.merge(record);
    }

    pub fn receive_dead_squares(&mut self, level: &Level, squares: Vec<Square>) {
        if level == self.place.level() {
            self.dead_squares = Some(squares);
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.stage.resize(viewport, self.history.game().position());
    }

    pub fn advance(&mut self, time: Duration) {
        let position = self.history.game().position();
        self.stage.advance(time, position, self.selection.cursor());
    }

    /// When the attempt should next be written.
    pub fn save_due(&self) -> Option<Duration> {
        self.autosave.due()
    }

    /// Writes the attempt, if it has changed.
    pub fn save(&mut self, context: &mut Context<'_>) {
        if let Some(moved_at) = self.autosave.take(context.now) {
            context.outbox.save(Save::Attempt {
                level: self.place.level().clone(),
                attempt: self.history.attempt(),
                moved_at,
            });
        }
    }

    /// Obeys a command about the level itself, and ignores any other.
    pub fn obey(&mut self, command: Command, context: &mut Context<'_>) {
        let motion = match command {
            Command::Move(direction) => return self.step(direction, context),
            Command::Confirm => return self.confirm(context),
            Command::Cancel => return self.cancel(context),
            Command::Hint => return self.ask(Wish::Hint, context),
            Command::Verdict => return self.ask(Wish::Verdict, context),
            Command::Rewind => return self.ask(Wish::Rewind, context),
            Command::PlayOut => return self.ask(Wish::PlayOut, context),
            Command::Shorten => return self.ask(Wish::Shorten, context),
            Command::Undo => self.history.undo(),
            Command::Redo => self.history.redo(),
            Command::RedoAll => self.history.redo_all(),
            Command::Restart => self.history.jump_to(0).at_once(),
            Command::PushBack => self.history.jump_to(before_last_push(self.game())),
            Command::PushForward => self.history.jump_to(after_next_push(self.game())),
            _ => {
                self.stage.obey(command, self.history.game().position());
                return;
            }
        };
        self.moved(&motion, Pace::Brisk, context);
    }

    fn step(&mut self, direction: Direction, context: &mut Context<'_>) {
        if self.selection.cursor().is_some() {
            self.selection
                .move_cursor(self.history.game().position(), direction);
        } else {
            self.play(&[direction], context);
        }
    }

    /// Plays the player's own moves. Walking into a wall needs no words.
    fn play(&mut self, moves: &[Direction], context: &mut Context<'_>) {
        if !self.game().is_won()
            && let Ok(motion) = self.history.play(moves.iter().copied())
        {
            self.moved(&motion, Pace::Brisk, context);
        }
    }

    fn cancel(&mut self, context: &mut Context<'_>) {
        if self.stage.is_stepping() {
            self.stage.skip_steps();
        } else {
            self.win = None;
        }
        self.selection = Selection::default();
        if self.coach.dismiss() {
            self.consult(context);
        }
    }

    /// Everything that follows from the game having changed.
    fn moved(&mut self, motion: &Motion, pace: Pace, context: &mut Context<'_>) {
        if motion.is_none() {
            return;
        }
        self.stage.show(motion, pace);
        self.selection = Selection::default();
        self.autosave.note_change(context.now);
        self.mention_kept_line(context);
        if self.coach.follow(motion) {
            self.consult(context);
        }
        self.win = self.game().is_won().then(|| self.win(context));
    }

    fn mention_kept_line(&mut self, context: &mut Context<'_>) {
        if let Some(moves) = self.history.take_just_kept() {
            let key = context.keymap.name(Command::RedoAll);
            let message = format!("Your earlier {moves} moves are kept: {key} brings them back.");
            context.outbox.say(Span::quiet(message));
        }
    }

    fn win(&mut self, context: &mut Context<'_>) -> Win {
        let solution = self.game().played().into();
        let win = Win::new(&solution, self.history.aid(), &mut self.record);
        context.outbox.save(Save::Record {
            level: self.place.level().clone(),
            record: self.record.clone(),
        });
        self.stage.celebrate();
        win
    }
}
