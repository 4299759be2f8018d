//! The level being played: it passes each move on to the parts that follow the game.

mod advice;
mod coaching;
mod commands;
mod consultation;
mod dead_squares;
mod exploring;
mod import;
mod inquiries;
mod leaving;
mod moving;
mod pointing;
mod sharing;
mod splicing;
mod trial;
mod view;
mod watching;
mod why;
mod win;

use std::time::Duration;

use sokoban_core::Game;

use self::consultation::Consultation;
use self::dead_squares::DeadSquares;
use self::exploring::Exploring;
use self::import::Import;
use self::splicing::Splicing;
pub(crate) use self::trial::Trial;
use self::watching::Watching;
pub(super) use self::why::Why;
use self::win::Win;
use super::going_to::GoingTo;
use super::journey::Opening;
use super::level_page::stage;
use super::loading::{Loading, Source};
use super::screen::{Activity, Grip, Handling, Layer, Next, Screen};
use super::solutions::Records;
use crate::context::{Autosave, Context, Env, EnvChange, Outbox, Reply};
use crate::input::{Action, Order, Point, Pointer};
use crate::library::{Library, Place, Supply};
use crate::request::{Loaded, Save};
use crate::stage::Stage;
use crate::view::Cue;
use sokoban_play::session::Session;
use sokoban_play::session::playback::Playback;
use sokoban_play::session::selection::Selection;

/// Each part owns its state and the answers that it waits for.
#[derive(Debug)]
pub(crate) struct Play {
    place: Place,
    session: Session,
    stage: Stage,
    selection: Selection,
    /// Where the history bar was when it was taken hold of.
    scrub_origin: usize,
    /// Given moves that are being played.
    playback: Option<Playback>,
    autosave: Autosave,
    records: Records,
    /// Whether the level had never been won before the latest win.
    is_first_win: bool,
    splicing: Splicing,
    going_to: GoingTo,
    consultation: Consultation,
    dead_squares: DeadSquares,
    import: Import,
    exploring: Exploring,
    watching: Watching,
    /// The win screen, while it is open.
    win: Option<Win>,
    opening: Option<Opening>,
    /// Who is told of the result, if this is a draft being tried. Then nothing is stored.
    trial: Option<Reply<Trial>>,
}

impl Play {
    /// The screen that waits for the level from `source`, and then gives way to playing it.
    pub(super) fn load(source: Source, context: &mut Context) -> Box<dyn Screen> {
        let open = |loaded: Loaded, context: &mut Context| {
            let is_new = loaded.place.collection.origin != context.env.playing.collection.origin;
            Self::open(loaded, is_new, context)
        };
        Box::new(Loading::new(source, open, context))
    }

    /// `is_new_file` says that the player has just come to its collection.
    pub fn open(loaded: Loaded, is_new_file: bool, context: &mut Context) -> Box<dyn Screen> {
        let mut play = Self::new(loaded, None, context.env);
        play.opening = Opening::of(&play.place, context);
        context
            .outbox
            .change(EnvChange::Playing(play.place.clone()));
        let origin = &play.place.collection.origin;
        if let Some(supply) = Supply::endless_at(origin, &context.env.folders.levels) {
            context
                .endless
                .prepare(supply, context.env.now.utc, context.outbox);
        }
        if is_new_file {
            play.import
                .look_for_gains(&play.place, context.env, context.outbox);
        }
        play.records.publish(context.library);
        Box::new(play)
    }

    fn new(loaded: Loaded, trial: Option<Reply<Trial>>, env: &Env) -> Self {
        let (place, is_stored) = (loaded.place, trial.is_none());
        let session = Session::resume(place.level(), loaded.attempt);
        let mut play = Self {
            stage: stage(&place, session.game(), env),
            session,
            selection: Selection::default(),
            scrub_origin: 0,
            playback: None,
            autosave: Autosave::default(),
            records: Records::new(place.clone(), loaded.record, is_stored),
            is_first_win: false,
            splicing: Splicing::default(),
            going_to: GoingTo::default(),
            consultation: Consultation::new(&place),
            dead_squares: DeadSquares::default(),
            import: Import::default(),
            exploring: Exploring::default(),
            watching: Watching::default(),
            win: None,
            opening: None,
            place,
            trial,
        };
        play.notice_old_meeting();
        play
    }
}

impl Screen for Play {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        self.layer(env, library)
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        self.animate(time, context);
        self.hear_lines(context);
        self.records.update(context);
        self.splicing.update(&self.records);
        self.hear_move_number(context);
        if let Some(loaded) = self.import.update(&self.place, context.outbox) {
            self.records.merge(&loaded.record, context.library);
            self.session.merge(&loaded.attempt);
            self.notice_old_meeting();
        }
        self.dead_squares.update(
            &self.session,
            &mut self.selection,
            context.env,
            context.outbox,
        );
        if self.consultation.follow_setting(context.env) {
            self.consult(context.outbox);
        }
        let next = match self.watching.take_exit() {
            Some(exit) => self.come_back(exit, context),
            None => self.hear_coach(context),
        };
        self.opening = self.opening.and_then(|opening| opening.after(time));
        let cues = self.stage.take_cues(self.session.game());
        let is_chapter_done = cues.contains(&Cue::Win)
            && self
                .closing(context.library)
                .is_some_and(|closing| closing.is_newly_complete);
        context.outbox.cues.extend(cues);
        context
            .outbox
            .cues
            .extend(is_chapter_done.then_some(Cue::ChapterDone));
        if (self.autosave.due()).is_some_and(|due| due <= context.env.now.elapsed) {
            self.save(context.env, context.outbox);
        }
        next
    }

    fn next_update_in(&self, env: &Env) -> Option<Duration> {
        let save = (self.autosave.due()).map(|due| due.saturating_sub(env.now.elapsed));
        [
            self.next_motion_in(),
            save,
            self.opening.map(Opening::next_frame_in),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn activity(&self) -> Activity {
        let is_working = self.consultation.is_working()
            || self.dead_squares.is_working()
            || self.import.is_working()
            || self.playback.is_some();
        if is_working {
            Activity::Working
        } else {
            Activity::Idle
        }
    }

    fn save(&mut self, env: &Env, outbox: &mut Outbox) {
        if let Some(moved_at) = self.autosave.take(env.now).filter(|_| self.trial.is_none()) {
            outbox.save(Save::Attempt {
                level: self.place.level().clone(),
                attempt: self.session.attempt(),
                moved_at,
            });
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        // The release is of the click that chose this level.
        self.opening
            .take_if(|_| !matches!(pointer.action, Action::Move | Action::Release));
        self.follow_pointer(pointer, context);
        Next::Stay
    }

    fn grip(&self, at: Point) -> Grip {
        match self.stage.square_at(at) {
            Some(square) if self.session.position().has_box(square) => Grip::Thing,
            _ => Grip::None,
        }
    }

    fn handle(&mut self, handling: Handling) {
        match handling {
            Handling::Pinch(pinch) => self.stage.pinch(pinch),
            Handling::Abandon => self.selection = Selection::default(),
        }
    }

    fn order(&mut self, order: &Order, context: &mut Context) -> Option<Next> {
        self.follow_order(order, context);
        Some(Next::Stay)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Next> {
        let taken = self.take_paste(text, context);
        taken
            .map_err(|unusable| context.outbox.complain(unusable))
            .ok()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.session.forward())
    }
}
