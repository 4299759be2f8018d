//! The state machine: it hands each input to the screen that it is for.

mod clipboard;
mod commands;
mod overlays;
mod responses;
mod view;

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use sokoban_core::Fingerprint;
use sokoban_store::{Error, Scores, Settings};

use crate::context::outbox::Outbox;
use crate::context::request::{Loaded, Request, Response, Save};
use crate::input::keymap::Keymap;
use crate::library::Library;
use crate::library::endless::Endless;
use crate::screens::{Context, Folders, Overlay, Play, Replay};
use crate::view::Span;
use crate::{Action, Face, Input, Moment, Pointer, Target, Viewport};

/// The time between frames while anything moves.
const FRAME: Duration = Duration::from_micros(16_667);

/// All that an app starts from.
pub(crate) struct Setup {
    pub face: Face,
    pub folders: Folders,
    pub settings: Settings,
    pub library: Library,
    pub first: Loaded,
    pub problems: Vec<Error>,
    /// Where the seeds of the endless mode begin.
    pub seed: u64,
    pub now: Moment,
}

/// The whole game, without I/O.
#[derive(Debug)]
pub struct App {
    desk: Desk,
    face: Face,
    folders: Folders,
    viewport: Viewport,
    library: Library,
    scores: HashMap<Fingerprint, Scores>,
    endless: Endless,
    play: Play,
    replay: Option<Replay>,
    overlay: Option<Overlay>,
    hovered: Option<Target>,
    /// While a level or a file is on its way, the player's inputs wait here for it.
    held_back: Option<VecDeque<Input>>,
    /// And so do the workers' answers, which may move the game.
    late_answers: Vec<Response>,
    all_saved: bool,
    has_quit: bool,
}

/// What the screens share.
#[derive(Debug)]
struct Desk {
    now: Moment,
    settings: Settings,
    keymap: Keymap,
    outbox: Outbox,
}

impl Desk {
    fn context(&mut self) -> Context<'_> {
        Context {
            now: self.now,
            settings: &self.settings,
            keymap: &self.keymap,
            outbox: &mut self.outbox,
        }
    }
}

impl App {
    pub(crate) fn new(setup: Setup) -> Self {
        let mut problems = setup.problems;
        let keymap = Keymap::new(&setup.settings, setup.face, &setup.folders.settings_file);
        let mut app = Self {
            desk: Desk {
                now: setup.now,
                keymap: keymap.report_to(&mut problems),
                settings: setup.settings,
                outbox: Outbox::default(),
            },
            face: setup.face,
            endless: Endless::new(&setup.folders.levels, setup.seed),
            folders: setup.folders,
            viewport: Viewport::default(),
            library: setup.library,
            scores: HashMap::new(),
            play: Play::new(setup.first, Viewport::default()),
            replay: None,
            overlay: None,
            hovered: None,
            held_back: None,
            late_answers: Vec::new(),
            all_saved: true,
            has_quit: false,
        };
        for problem in problems {
            app.desk.outbox.report(problem);
        }
        app.begin_level();
        app
    }

    /// Whether the player has quit. All is saved once the runner has finished.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    /// The game being played.
    pub fn game(&self) -> &sokoban_core::Game {
        self.play.game()
    }

    /// When an [`Input::Tick`] is next needed, as a [`Moment::elapsed`]. An idle game needs none.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let stage = self
            .replay
            .as_ref()
            .map_or(&self.play.stage, |replay| &replay.stage);
        let frame = stage.is_moving().then_some(FRAME);
        let replay = self.replay.as_ref().and_then(Replay::next_move_in);
        let soon = frame.or(replay).map(|wait| self.desk.now.elapsed + wait);
        soon.into_iter().chain(self.play.save_due()).min()
    }

    pub(crate) fn handle(&mut self, input: Input, now: Moment) {
        self.pass_time(now);
        self.take(input);
        self.settle();
    }

    pub(crate) fn receive(&mut self, response: Response, now: Moment) {
        self.pass_time(now);
        self.take_response(response);
        self.settle();
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.desk.outbox.requests)
    }

    fn take(&mut self, input: Input) {
        match (input, &mut self.held_back) {
            (Input::Tick, _) => {}
            (Input::Close, _) => self.quit(),
            (Input::Resize(viewport), _) => self.resize(viewport),
            (Input::ErrandFailed(reason), _) => self.desk.outbox.say(Span::bad(reason)),
            _ if self.has_quit => {}
            (input, Some(held_back)) => held_back.push_back(input),
            (Input::Key(key), None) => self.press(key),
            (Input::Pointer(pointer), None) => self.point(pointer),
            (Input::Paste(text), None) => self.paste(&text),
        }
    }

    /// Sends a request whose answer changes the screen. Inputs wait until [`Self::resume`].
    fn wait_for(&mut self, request: Request) {
        self.held_back.get_or_insert_default();
        self.desk.outbox.send(request);
    }

    fn resume(&mut self) {
        let inputs = self.held_back.take().unwrap_or_default();
        for answer in std::mem::take(&mut self.late_answers) {
            self.take_response(answer);
        }
        for input in inputs {
            self.take(input);
        }
    }

    fn point(&mut self, pointer: Pointer) {
        self.hovered = pointer.over.map(|spot| spot.target);
        if !matches!(pointer.action, Action::Move | Action::Release) {
            self.desk.outbox.clear_message();
        }
        match (pointer.action, self.hovered, &mut self.replay) {
            (Action::Press, Some(Target::Button(command)), _) => self.obey(command),
            _ if self.overlay.is_some() => self.point_in_overlay(pointer.action),
            (_, _, Some(replay)) => replay.point(pointer),
            (_, _, None) => self.play.point(pointer, &mut self.desk.context()),
        }
    }

    fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.play.resize(viewport);
        if let Some(replay) = &mut self.replay {
            replay.resize(viewport);
        }
    }

    fn quit(&mut self) {
        self.play.save(&mut self.desk.context());
        if !std::mem::replace(&mut self.has_quit, true) {
            // Another game may have opened a level since this one did.
            self.desk
                .outbox
                .save(Save::LastLevel(self.play.place().to_last()));
        }
    }

    fn pass_time(&mut self, now: Moment) {
        let time = now.elapsed.saturating_sub(self.desk.now.elapsed);
        self.desk.now = now;
        self.advance(time);
    }

    fn advance(&mut self, time: Duration) {
        self.play.advance(time);
        if let Some(replay) = &mut self.replay {
            replay.advance(time);
        }
    }

    /// Points the camera at what the input has changed, and saves if that is due.
    fn settle(&mut self) {
        self.advance(Duration::ZERO);
        if self
            .play
            .save_due()
            .is_some_and(|due| due <= self.desk.now.elapsed)
        {
            self.play.save(&mut self.desk.context());
        }
    }
}
