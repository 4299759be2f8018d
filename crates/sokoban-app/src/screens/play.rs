//! The level being played: it passes each move on to the parts that follow the game.

mod coaching;
mod commands;
mod exploring;
mod leaving;
mod moving;
mod pointing;
mod records;
mod sharing;
mod trial;
mod view;
mod win;

use std::time::Duration;

use sokoban_core::{Game, Square};
use sokoban_play::Record;
use sokoban_store::{Coaching, Error};

pub(crate) use self::trial::Trial;
use self::win::Win;
use super::journey::Opening;
use super::loading::{Loading, Source};
use super::replay::{Exit, Solution};
use super::screen::{Activity, Layer, Next, Screen};
use super::{lines, solutions};
use crate::context::request::{Imported, Loaded, ReadJob, Save};
use crate::context::{Context, Pending, Reply};
use crate::input::{Action, Order, Pointer};
use crate::library::{Place, Supply};
use crate::session::autosave::Autosave;
use crate::session::coach::{Answer, Brief, Coach};
use crate::session::playback::Playback;
use crate::session::selection::Selection;
use crate::session::{Joined, Session};
use crate::stage::Stage;
use crate::view::Cue;

#[derive(Debug)]
pub(crate) struct Play {
    place: Place,
    session: Session,
    record: Record,
    stage: Stage,
    selection: Selection,
    /// Where the history bar was when it was taken hold of.
    scrub_origin: usize,
    /// Given moves that are being played.
    playback: Option<Playback>,
    coach: Coach,
    /// The setting that the coach was last consulted under.
    coaching: Option<Coaching>,
    /// For each side.
    dead_squares: Option<[Vec<Square>; 2]>,
    /// The win screen, while it is open.
    win: Option<Win>,
    opening: Option<Opening>,
    autosave: Autosave,
    extras: Extras,
    awaited: Awaited,
    /// Who is told of the result, if this is a draft being tried. Then nothing is stored.
    trial: Option<Reply<Trial>>,
}

/// What there is to offer or to list, until the level is left.
#[derive(Debug, Default)]
struct Extras {
    joined: Option<Joined>,
    /// Whether the level had never been won before the latest win.
    is_first_win: bool,
    /// How many levels of the collection store a better solution than the player's.
    gains: usize,
    shortened: Vec<Solution>,
    deleted: Vec<Solution>,
}

#[derive(Debug, Default)]
struct Awaited {
    answer: Pending<Answer>,
    dead_squares: Pending<[Vec<Square>; 2]>,
    record: Pending<Record>,
    gains: Pending<usize>,
    import: Pending<Result<Imported, Error>>,
    reloaded: Pending<Loaded>,
    bookmark_name: Pending<String>,
    from_replay: Pending<Exit>,
    from_lines: Pending<lines::Change>,
    from_solutions: Pending<solutions::Change>,
}

impl Play {
    /// The screen that waits for the level from `source`, and then gives way to playing it.
    pub(super) fn load(source: Source, context: &mut Context) -> Box<dyn Screen> {
        let open = |loaded: Loaded, context: &mut Context| {
            let is_new = loaded.place.collection.origin != context.playing.collection.origin;
            Self::open(loaded, is_new, context)
        };
        Box::new(Loading::new(source, open, context))
    }

    /// `is_new_file` says that the player has just come to its collection.
    pub fn open(loaded: Loaded, is_new_file: bool, context: &mut Context) -> Box<dyn Screen> {
        let mut play = Self::new(loaded, context);
        play.opening = Opening::of(&play.place, context);
        context.playing = play.place.clone();
        context.outbox.save(Save::LastLevel(play.place.to_last()));
        let origin = &play.place.collection.origin;
        if let Some(supply) = Supply::endless_at(origin, &context.folders.levels) {
            (context.endless).prepare(supply, context.now.utc, &mut context.outbox);
        }
        if is_new_file {
            play.look_for_gains(context);
        }
        play.publish_scores(context);
        Box::new(play)
    }

    fn new(loaded: Loaded, context: &Context) -> Self {
        let Loaded {
            place,
            attempt,
            record,
        } = loaded;
        let session = Session::resume(place.level(), attempt);
        let stored = place.item().solutions().iter();
        let brief = Brief {
            level: place.level().clone(),
            solutions: stored.map(|solution| solution.moves.clone()).collect(),
        };
        let mut play = Self {
            stage: Stage::new(session.tiles(), context.viewport),
            place,
            session,
            record,
            selection: Selection::default(),
            scrub_origin: 0,
            playback: None,
            coach: Coach::new(brief),
            coaching: None,
            dead_squares: None,
            win: None,
            opening: None,
            autosave: Autosave::default(),
            extras: Extras::default(),
            awaited: Awaited::default(),
            trial: None,
        };
        play.notice_old_meeting();
        play
    }

    /// Starts the background work that the settings call for.
    fn follow_settings(&mut self, context: &mut Context) {
        let is_known = self.dead_squares.is_some() || self.awaited.dead_squares.is_waiting();
        if context.settings.dead_squares && !is_known {
            let job = |reply| ReadJob::DeadSquares(self.place.level().clone(), reply);
            self.awaited.dead_squares = context.outbox.request(job);
        }
        if let Some(squares) = self.awaited.dead_squares.take() {
            self.dead_squares = Some(squares);
        }
        if self.coaching.replace(context.settings.coach) != Some(context.settings.coach) {
            self.coach.dismiss();
            self.consult(context);
        }
    }
}

impl Screen for Play {
    fn view<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        self.layer(context)
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        let tiles = self.session.tiles();
        (self.stage).adapt(context.viewport, context.speed(), tiles);
        self.stage.advance(time, tiles, self.selection.cursor());
        self.play_back(time, context);
        self.hear_lines(context);
        self.hear_store(context);
        self.hear_solutions(context);
        self.follow_settings(context);
        let next = match self.awaited.from_replay.take() {
            Some(exit) => self.come_back(exit, context),
            None => self.hear_coach(context),
        };
        self.opening = self.opening.and_then(|opening| opening.after(time));
        let cues = self.stage.take_cues(self.session.tiles());
        let is_chapter_done = cues.contains(&Cue::Win)
            && self
                .closing(context)
                .is_some_and(|closing| closing.is_newly_complete);
        context.outbox.cues.extend(cues);
        context
            .outbox
            .cues
            .extend(is_chapter_done.then_some(Cue::ChapterDone));
        if (self.autosave.due()).is_some_and(|due| due <= context.now.elapsed) {
            self.save(context);
        }
        next
    }

    fn next_update_in(&self, context: &Context) -> Option<Duration> {
        let save = (self.autosave.due()).map(|due| due.saturating_sub(context.now.elapsed));
        let next_move = self.playback.as_ref().and_then(Playback::next_move_in);
        [
            self.stage.next_frame_in(),
            next_move,
            save,
            self.opening.map(Opening::next_frame_in),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn activity(&self) -> Activity {
        let awaited = &self.awaited;
        let waits = [
            self.coach.owes_word() && awaited.answer.is_waiting(),
            awaited.dead_squares.is_waiting(),
            awaited.gains.is_waiting(),
            awaited.import.is_waiting(),
            awaited.reloaded.is_waiting(),
            self.playback.is_some(),
        ];
        if waits.contains(&true) {
            Activity::Working
        } else {
            Activity::Idle
        }
    }

    fn save(&mut self, context: &mut Context) {
        if let Some(moved_at) = self
            .autosave
            .take(context.now)
            .filter(|_| self.trial.is_none())
        {
            context.outbox.save(Save::Attempt {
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

    fn order(&mut self, order: &Order, context: &mut Context) -> Option<Next> {
        self.follow_order(order, context);
        Some(Next::Stay)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Next> {
        let taken = self.take_paste(text, context);
        taken.map_err(|unusable| context.complain(unusable)).ok()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.session.forward())
    }
}
