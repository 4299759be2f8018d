//! The level editor, which thinks along while the author draws.

mod camera;
mod changes;
mod commands;
mod drawing;
mod keeping;
mod musing;
mod offer;
mod picture;
mod pointing;
mod thinking;
mod trial;
mod twins;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use sokoban_core::{Moves, Position, Tile};
use sokoban_play::editing::Words;
use sokoban_play::thinking::Statement;
use sokoban_store::{Error, SavedLevel, StoredDraft};

use self::camera::Camera;
use self::musing::Musing;
use self::offer::Offer;
pub(super) use self::picture::Picture;
use self::pointing::{Brush, Drag};
use self::thinking::{Insight, Thinking};
use self::twins::Twins;
use super::arrange::Arranged;
use super::loading::Source;
use super::play::Trial;
use super::screen::{Activity, Grip, Handling, Layer, Next, Offered, Openable, Opener, Screen};
use crate::context::Autosave;
use crate::context::{Context, Env, Outbox, Pending};
use crate::input::command::EDIT;
use crate::input::{Order, Point, Pointer};
use crate::library::Library;
use crate::request::Save;
use crate::request::editing::{Opening, Subject};
use sokoban_play::editing::Selection;
use sokoban_play::editing::Symmetry;
use sokoban_play::editing::{Block, Cell};
use sokoban_play::editing::{History, Version};

pub(super) const OPENER: Opener = Opener::of::<Editor>(EDIT);

#[derive(Debug, Default)]
pub(crate) struct Editor {
    /// Until the first draft has come, the screen below shows.
    is_open: bool,
    history: History,
    /// It follows the history at each update.
    stored: StoredDraft,
    others: Vec<StoredDraft>,
    /// Moves that won some version of the level.
    solutions: Vec<Moves>,
    /// The file that can be saved in without a question.
    settled: Option<PathBuf>,
    /// The name that the player goes by.
    author: String,
    /// The level to play on leaving, unless that is the one below as it was.
    exit: Option<Source>,
    /// What a player without sight was last told of.
    told: Option<Version>,
    autosave: Autosave,

    cursor: Cell,
    /// A touch screen shows the cursor only once a key has moved it.
    is_typing: bool,
    hovered: Option<Cell>,
    brush: Brush,
    symmetry: Symmetry,
    selection: Option<Selection>,
    drag: Option<Drag>,
    camera: Camera,
    picture: Picture,

    thinking: Thinking,
    insight: Insight,
    twins: Twins,
    offer: Offer,
    musing: Musing,
    /// Where the last trial of this board ended.
    reached: Option<Position>,
    awaited: Awaited,
}

#[derive(Debug, Default)]
struct Awaited {
    opening: Pending<Result<Opening, Error>>,
    save_in: Pending<PathBuf>,
    saving: Pending<Result<SavedLevel, Error>>,
    discarding: Pending<Result<(), Error>>,
    new_file: Pending<PathBuf>,
    arranged: Pending<Arranged>,
    subject: Pending<Subject>,
    about: Pending<Words>,
    trial: Pending<Trial>,
    claim: Pending<Statement>,
}

impl Editor {
    /// Leaving it goes to `exit`, or else back to the screen below.
    pub fn new(subject: Subject, exit: Option<Source>, env: &Env, outbox: &mut Outbox) -> Self {
        let mut editor = Self {
            exit,
            ..Self::default()
        };
        editor.load(subject, env, outbox);
        editor
    }

    /// For a draft that has been read already.
    pub fn of(opening: Opening, env: &Env, outbox: &mut Outbox) -> Self {
        let mut editor = Self::default();
        editor.begin(opening, env, outbox);
        editor
    }

    fn end_stroke(&mut self) {
        (self.drag, self.hovered) = (None, None);
        self.history.end_stroke();
    }

    /// All that follows from an edit. Nothing here waits for the solver.
    fn follow_edits(&mut self, context: &mut Context) {
        let now = self.history.now();
        let draft = now.sheet.draft();
        let stored = &mut self.stored.work.now;
        if stored.board != *draft || stored.words != now.words {
            *stored = now.to_text();
            self.autosave.note_change(context.env.now);
        }
        if !self.thinking.is_about(draft) {
            self.drop_offer();
            self.reached = None;
            self.rethink(context.outbox, context.library);
        }
    }

    fn rethink(&mut self, outbox: &mut Outbox, library: &Library) {
        let known = [&self.solutions[..], &self.stored.work.wins].concat();
        self.thinking
            .restart(self.history.now().sheet.draft(), known, outbox);
        self.twins.look_for(self.thinking.level(), library);
    }

    fn follow_view(&mut self, env: &Env) {
        let sheet = &self.history.now().sheet;
        let offered = self.offer.applied_to(sheet);
        // The paper's first cell stays in the picture, so that squares keep their names.
        let more = Block::default().joined(self.cursor);
        self.picture.show(offered.as_ref().unwrap_or(sheet), more);
        // The paper must not move under a stroke.
        if self.drag.is_none() {
            self.camera
                .follow(env.viewport, sheet.bounds(), self.cursor);
        }
    }
}

impl Openable for Editor {
    fn open(_: &[Offered], context: &mut Context) -> Self {
        let playing = &context.env.playing;
        Self::new(
            Subject::of(&playing.collection.origin, playing.item()),
            None,
            context.env,
            context.outbox,
        )
    }
}

impl Screen for Editor {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        match self.is_open {
            true => self.layer(env),
            false => Layer::Notice(None),
        }
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        match self.awaited.opening.take() {
            Some(Ok(opening)) => self.begin(opening, context.env, context.outbox),
            Some(Err(problem)) => context.outbox.complain(problem),
            None if !self.is_open && !self.awaited.opening.is_waiting() => return Next::Pop,
            None => {}
        }
        self.hear_of_keeping(context);
        while let Some(trial) = self.awaited.trial.take() {
            self.hear_of_trial(trial, context);
        }
        self.follow_edits(context);
        self.thinking.update(context.outbox);
        self.twins.update(self.thinking.level(), context);
        self.follow_musing(context.outbox);
        let key = context.env.keymap.name(commands::GO_ON);
        if let Some(words) = self
            .offer
            .update(context.env.now.elapsed, &key, context.outbox)
        {
            context.outbox.say(words);
        }
        self.follow_view(context.env);
        self.tell_changes(context.env, context.outbox);
        if (self.autosave.due()).is_some_and(|due| due <= context.env.now.elapsed) {
            self.save(context.env, context.outbox);
        }
        if let Some(subject) = self.awaited.subject.take() {
            self.load(subject, context.env, context.outbox);
        }
        Next::Stay
    }

    fn next_update_in(&self, env: &Env) -> Option<Duration> {
        let due = self
            .autosave
            .due()
            .into_iter()
            .chain(self.offer.due())
            .min();
        due.map(|due| due.saturating_sub(env.now.elapsed))
    }

    fn activity(&self) -> Activity {
        let awaited = &self.awaited;
        if awaited.opening.is_waiting()
            || awaited.saving.is_waiting()
            || awaited.discarding.is_waiting()
        {
            Activity::Loading
        } else if self.thinking.is_working()
            || self.offer.is_awaited()
            || self.musing.is_working()
            || self.twins.is_working()
        {
            Activity::Working
        } else {
            Activity::Idle
        }
    }

    fn save(&mut self, env: &Env, outbox: &mut Outbox) {
        if self.autosave.take(env.now).is_some() {
            outbox.save(Save::Draft(self.stored.clone().into()));
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        self.follow_pointer(pointer, context.outbox);
        Next::Stay
    }

    fn grip(&self, _: Point) -> Grip {
        Grip::Paper
    }

    fn handle(&mut self, handling: Handling) {
        match handling {
            Handling::Pinch(pinch) => self.camera.pinch(pinch),
            Handling::Abandon => self.abandon_drag(),
        }
    }

    fn order(&mut self, order: &Order, context: &mut Context) -> Option<Next> {
        self.end_stroke();
        self.drop_offer();
        let corner = self.picture.corner();
        match order {
            Order::Go(square) => self.move_cursor(corner.at(*square)),
            Order::Moves(moves) => moves
                .iter()
                .for_each(|step| self.go(step.direction(), context.outbox)),
            Order::Take { from, to } => {
                self.selection = None;
                self.move_cursor(corner.at(*from));
                if self.sheet().tile(self.cursor) != Tile::Floor {
                    self.drag = Some(self.pick_up());
                    self.drag_to(corner.at(*to).within_reach(), context.outbox);
                }
            }
            _ => return None,
        }
        self.end_stroke();
        Some(Next::Stay)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Next> {
        self.end_stroke();
        self.take_paste(text, context.outbox);
        Some(Next::Stay)
    }
}
