//! The level being played: it passes each move on to the parts that follow the game.

mod coaching;
mod commands;
mod leaving;
mod pointing;
mod sharing;
mod view;
mod win;

use std::time::Duration;

use sokoban_core::{Direction, Game, Square};
use sokoban_store::{Coaching, Record};

use self::win::Win;
use super::loading::{Loading, Source};
use super::screen::{Activity, Layer, Next, Screen};
use crate::context::request::{Loaded, ReadJob, Save, StoreJob};
use crate::context::{Context, Pending};
use crate::input::command::REDO_ALL;
use crate::input::{Order, Pointer};
use crate::library::{Place, Solution, Supply};
use crate::session::autosave::Autosave;
use crate::session::coach::{Answer, Brief, Coach};
use crate::session::history::History;
use crate::session::selection::Selection;
use crate::stage::{Motion, Pace, Stage};
use crate::view::{Cue, Span};

#[derive(Debug)]
pub(crate) struct Play {
    place: Place,
    history: History,
    record: Record,
    stage: Stage,
    selection: Selection,
    /// Where the history bar was when it was taken hold of.
    scrub_origin: usize,
    coach: Coach,
    /// The setting that the coach was last consulted under.
    coaching: Option<Coaching>,
    dead_squares: Option<Vec<Square>>,
    /// The win screen, while it is open.
    win: Option<Win>,
    autosave: Autosave,
    awaited: Awaited,
}

#[derive(Debug, Default)]
struct Awaited {
    answer: Pending<Answer>,
    dead_squares: Pending<Vec<Square>>,
    record: Pending<Record>,
    to_watch: Pending<Solution>,
    page_turn: Pending<leaving::Turn>,
}

impl Play {
    /// The screen that waits for the level from `source`, and then gives way to playing it.
    pub(super) fn load(source: Source, context: &mut Context) -> Box<dyn Screen> {
        Box::new(Loading::new(source, Self::open, context))
    }

    pub fn open(loaded: Loaded, context: &mut Context) -> Box<dyn Screen> {
        let Loaded {
            place,
            attempt,
            record,
        } = loaded;
        context.playing = place.clone();
        context.outbox.save(Save::LastLevel(place.to_last()));
        if let Some(supply) = Supply::endless_at(&place.collection.origin, &context.folders.levels)
        {
            (context.endless).prepare(supply, context.now.utc, &mut context.outbox);
        }
        let history = History::resume(place.level(), attempt);
        let stored = place.item().solutions().iter();
        let brief = Brief {
            level: place.level().clone(),
            solutions: stored.map(|solution| solution.moves.clone()).collect(),
        };
        let play = Self {
            stage: Stage::new(history.game().position(), context.viewport),
            place,
            history,
            record,
            selection: Selection::default(),
            scrub_origin: 0,
            coach: Coach::new(brief),
            coaching: None,
            dead_squares: None,
            win: None,
            autosave: Autosave::default(),
            awaited: Awaited::default(),
        };
        play.publish_scores(context);
        Box::new(play)
    }

    fn game(&self) -> &Game {
        self.history.game()
    }

    fn publish_scores(&self, context: &mut Context) {
        if let Some(scores) = self.record.scores() {
            (context.library.scores).insert(self.place.fingerprint(), scores);
        }
    }

    /// Starts the background work that the settings call for.
    fn follow_settings(&mut self, context: &mut Context) {
        let is_known = self.dead_squares.is_some() || self.awaited.dead_squares.is_waiting();
        if context.settings.dead_squares && !is_known {
            let job = |reply| ReadJob::DeadSquares(self.place.level().clone(), reply);
            self.awaited.dead_squares = context.outbox.request(job);
        }
        if self.coaching.replace(context.settings.coach) != Some(context.settings.coach) {
            self.coach.dismiss();
            self.consult(context);
        }
    }

    /// Plays the player's own moves, up to the first that is refused.
    fn play(&mut self, moves: &[Direction], context: &mut Context) {
        if self.game().is_won() {
            return;
        }
        let start = self.history.place();
        if let Ok(motion) = self.history.play(moves.iter().copied()) {
            self.moved(&motion, Pace::Brisk, context);
        }
        let refused = moves.get(self.history.place() - start);
        if let Some(&direction) = refused.filter(|_| !self.game().is_won()) {
            self.refuse_step(direction, context);
        }
    }

    fn refuse_step(&mut self, direction: Direction, context: &mut Context) {
        let mut position = self.game().position().clone();
        let ahead = position
            .level()
            .size()
            .neighbour(position.player(), direction);
        let is_push = ahead.is_some_and(|ahead| position.has_box(ahead));
        if let Err(cause) = position.step(direction) {
            context.outbox.cues.extend(self.stage.take_cues(&position));
            context.outbox.cues.push(Cue::Refused {
                direction,
                is_push,
                cause,
            });
        }
    }

    /// Everything that follows from the game having changed.
    fn moved(&mut self, motion: &Motion, pace: Pace, context: &mut Context) {
        if motion.is_none() {
            return;
        }
        self.stage.show(motion, pace);
        self.selection = Selection::default();
        self.autosave.note_change(context.now);
        if let Some(moves) = self.history.take_just_kept() {
            let key = context.keymap.name(REDO_ALL);
            let message = format!("Your earlier {moves} moves are kept: {key} brings them back.");
            context.say(Span::quiet(message));
        }
        if self.coach.follow(motion) {
            self.consult(context);
        }
        self.win = self.game().is_won().then(|| self.win(context));
    }

    fn win(&mut self, context: &mut Context) -> Win {
        let solution = self.game().played().into();
        let win = Win::new(&solution, self.history.aid(), &mut self.record);
        let (level, record) = (self.place.level(), self.record.clone());
        context.outbox.save(Save::Record {
            level: level.clone(),
            record,
        });
        self.awaited.record = (context.outbox).request(|r| StoreJob::Record(level.clone(), r));
        self.publish_scores(context);
        self.stage.celebrate();
        win
    }
}

impl Screen for Play {
    fn view<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        self.layer(context)
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        let position = self.history.game().position();
        (self.stage).adapt(context.viewport, context.is_animated(), position);
        self.stage.advance(time, position, self.selection.cursor());
        context.outbox.cues.extend(self.stage.take_cues(position));
        self.follow_settings(context);
        if (self.autosave.due()).is_some_and(|due| due <= context.now.elapsed) {
            self.save(context);
        }
        if let Some(squares) = self.awaited.dead_squares.take() {
            self.dead_squares = Some(squares);
        }
        if let Some(record) = self.awaited.record.take() {
            self.record.merge(&record);
            self.publish_scores(context);
        }
        if let Some(turn) = self.awaited.page_turn.take() {
            return self.turn_page(turn, context);
        }
        match self.awaited.to_watch.take().or_else(|| self.hear(context)) {
            Some(solution) => self.watch(solution, context),
            None => Next::Stay,
        }
    }

    fn next_update_in(&self, context: &Context) -> Option<Duration> {
        let save = (self.autosave.due()).map(|due| due.saturating_sub(context.now.elapsed));
        self.stage.next_frame_in().into_iter().chain(save).min()
    }

    fn activity(&self) -> Activity {
        match self.coach.owes_word() {
            true => Activity::Working.until(&self.awaited.answer),
            false => Activity::Working.until(&self.awaited.dead_squares),
        }
    }

    fn save(&mut self, context: &mut Context) {
        if let Some(moved_at) = self.autosave.take(context.now) {
            context.outbox.save(Save::Attempt {
                level: self.place.level().clone(),
                attempt: self.history.attempt(),
                moved_at,
            });
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        self.follow_pointer(pointer, context);
        Next::Stay
    }

    fn order(&mut self, order: &Order, context: &mut Context) -> Option<Next> {
        self.follow_order(order, context);
        Some(Next::Stay)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Next> {
        let taken = self.take_paste(text, context);
        taken.map_err(|unusable| context.complain(unusable)).ok()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.history.game())
    }
}
