//! A runner for tests: the real jobs in a temporary folder, with no threads and a clock that is
//! told the time.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use sokoban_core::{Game, Square};
use sokoban_format::Collection;
use sokoban_play::{Attempt, Record};
use sokoban_store::{Home, Settings};
use tempfile::TempDir;

use super::files::{Files, Places};
use super::launch::{self, Arguments};
use super::storing::Storing;
use super::{generating, reading, studying, thinking};
use crate::context::request::{Request, Save, StoreJob};
use crate::context::{ClipboardRequest, Waker};
use crate::input::{Action, FrontEnd, Hotspots, Input, Moment, Order, Point, Target};
use crate::library::Library;
use crate::session::coach::Adviser;
use crate::shell::App;
use crate::view::Cue;

/// Noon on the first of January 2020.
const EPOCH: Duration = Duration::from_secs(1_577_880_000);
const FIRST_FILE: &str = "test.sok";

/// An app with everything that it asks for done on the spot.
#[derive(Debug)]
pub struct Simulator {
    app: App,
    front_end: FrontEnd,
    elapsed: Duration,
    folder: Arc<TempDir>,
    files: Files,
    storing: Storing,
    adviser: Adviser,
    put_off: Vec<Request>,
    /// Whether the coach and the generator answer at once, rather than when told to.
    pub answers_at_once: bool,
    /// Whether files are read at once, rather than when told to.
    pub reads_at_once: bool,
    /// What the front-end was asked to do.
    pub clipboard_requests: Vec<ClipboardRequest>,
    /// What has happened.
    pub cues: Vec<Cue>,
    /// How many times an attempt was written.
    pub attempt_writes: usize,
}

impl Simulator {
    /// A new player, whose only levels are those of the .sok text `levels`.
    ///
    /// # Panics
    /// If the text holds no level that can be played, or there is no temporary folder.
    pub fn new(levels: &str, front_end: FrontEnd, settings: Settings) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let home = Home::at(folder.path());
        home.prepare().expect("a levels folder");
        std::fs::write(home.levels_folder().join(FIRST_FILE), levels).expect("a level file");
        let path = Some(home.levels_folder().join(FIRST_FILE));
        Self::launch(Arc::new(folder), path, front_end, settings, Duration::ZERO)
            .expect("a level can be played")
    }

    /// A new player, with the bundled chapters.
    ///
    /// # Panics
    /// If there is no temporary folder.
    pub fn with_chapters(front_end: FrontEnd, settings: Settings) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        Self::launch(Arc::new(folder), None, front_end, settings, Duration::ZERO)
            .expect("the chapters can be played")
    }

    /// Another game of the same player, which runs beside this one. If their file is refused, as
    /// when they have edited every level out of shape, they start without it.
    ///
    /// # Panics
    /// If the game cannot start without it either.
    #[must_use]
    pub fn beside(&self) -> Self {
        let launch = |path| {
            let (folder, settings) = (self.folder.clone(), self.app.settings().clone());
            Self::launch(folder, path, self.front_end, settings, self.elapsed)
        };
        let file = Home::at(self.folder.path())
            .levels_folder()
            .join(FIRST_FILE);
        (launch(Some(file)).or_else(|| launch(None))).expect("the chapters can be played")
    }

    /// Another game of the same player, as `--edit NAME --level NUMBER` starts it, if it does.
    pub fn editor_beside(&self, name: &str, number: u64) -> Option<Self> {
        let arguments = Arguments {
            path: Some(self.path(name)),
            level: Some(number),
            edit: true,
        };
        let (folder, settings) = (self.folder.clone(), self.app.settings().clone());
        Self::start(folder, &arguments, self.front_end, settings, self.elapsed)
    }

    /// Starts again with what was saved, as after `kill -9`.
    pub fn relaunch(&mut self) {
        *self = Self {
            answers_at_once: self.answers_at_once,
            ..self.beside()
        };
    }

    fn launch(
        folder: Arc<TempDir>,
        path: Option<PathBuf>,
        front_end: FrontEnd,
        settings: Settings,
        elapsed: Duration,
    ) -> Option<Self> {
        let arguments = Arguments {
            path,
            ..Arguments::default()
        };
        Self::start(folder, &arguments, front_end, settings, elapsed)
    }

    fn start(
        folder: Arc<TempDir>,
        arguments: &Arguments,
        front_end: FrontEnd,
        settings: Settings,
        elapsed: Duration,
    ) -> Option<Self> {
        let home = Home::at(folder.path());
        let library = match arguments.path.is_some() && !arguments.edit {
            true => Library::default(),
            false => Library::bundled(),
        };
        let places = Places {
            current: home.levels_folder(),
            user_home: Some(folder.path().to_owned()),
            fence: Some(folder.path().to_owned()),
            home,
        };
        let setup = arguments.set_up(&places, library, front_end, moment(elapsed));
        let mut setup = setup.ok()?;
        setup.settings = settings;
        let (app, files) = launch::start(arguments, setup, places, Waker(Arc::new(|| {})));
        let mut simulator = Self {
            app,
            front_end,
            elapsed,
            folder,
            storing: Storing::new(files.clone()),
            files,
            adviser: Adviser::default(),
            put_off: Vec::new(),
            answers_at_once: true,
            reads_at_once: true,
            clipboard_requests: Vec::new(),
            cues: Vec::new(),
            attempt_writes: 0,
        };
        simulator.handle(Input::Tick);
        Some(simulator)
    }

    /// The app, to look at.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The game being played.
    ///
    /// # Panics
    /// If none is.
    pub fn game(&self) -> &Game {
        self.app.game().expect("a level is being played")
    }

    /// Gives the app an input. No time passes.
    pub fn handle(&mut self, input: Input) {
        self.app.handle(input, moment(self.elapsed));
        self.cues.extend(self.app.take_cues());
        let requests = self.app.take_requests();
        if requests.is_empty() {
            return;
        }
        for request in requests {
            match request {
                Request::Coach(..) | Request::Generate(..) | Request::Study(_)
                    if !self.answers_at_once =>
                {
                    self.put_off.push(request);
                }
                Request::Read(_) if !self.reads_at_once => self.put_off.push(request),
                request => self.carry_out(request),
            }
        }
        self.handle(Input::Tick);
    }

    /// Presses the keys named in `keys`, such as `right right z f3`.
    ///
    /// # Panics
    /// If a key has no such name.
    pub fn press(&mut self, keys: &str) {
        for name in keys.split_whitespace() {
            self.handle(Input::Key(name.parse().expect("a key's name")));
        }
    }

    /// Has the mouse do `action` over the middle of `square`, if a board is on the screen.
    pub fn point(&mut self, action: Action, square: Square) {
        let Some(frame) = self.app.view().page.board().map(|board| board.frame) else {
            return;
        };
        let mut hotspots = Hotspots::default();
        hotspots.add(frame.area, Target::Board);
        let corner = frame.corner(square);
        let middle = Point::new(corner.x + frame.tile / 2, corner.y + frame.tile / 2);
        self.handle(Input::Pointer(hotspots.pointer(action, middle)));
    }

    /// Presses the mouse on `from` and lets go on `to`. On one square, that is a click.
    pub fn drag(&mut self, from: Square, to: Square) {
        self.point(Action::Press, from);
        self.point(Action::Move, to);
        self.point(Action::Release, to);
    }

    /// Lets `time` pass, waking the app whenever it asks to be.
    pub fn wait(&mut self, time: Duration) {
        let end = self.elapsed + time;
        while self.elapsed < end {
            self.elapsed = self.app.next_wake().unwrap_or(end).clamp(self.elapsed, end);
            self.handle(Input::Tick);
        }
    }

    /// Lets time pass until the app needs no more waking.
    pub fn settle(&mut self) {
        while let Some(wake) = self.app.next_wake().filter(|_| !self.app.has_quit()) {
            self.elapsed = wake.max(self.elapsed);
            self.handle(Input::Tick);
        }
    }

    /// Does the jobs that were put off, but for making levels, which is slow.
    pub fn catch_up(&mut self) {
        for request in std::mem::take(&mut self.put_off) {
            if !matches!(request, Request::Generate(..)) {
                self.carry_out(request);
            }
        }
        self.handle(Input::Tick);
    }

    /// Wins the level being played with the solution that its file stores, as the player's own moves.
    ///
    /// # Panics
    /// If it stores none.
    pub fn win(&mut self) {
        let solution = self.app.playing().stored_solution().cloned();
        self.handle(Input::Order(Order::Moves(
            solution.expect("a stored solution"),
        )));
        self.settle();
    }

    /// The saved record of the level being played.
    pub fn record(&self) -> Record {
        self.files.home().record(self.game().level()).value
    }

    /// The saved attempt at the level being played.
    pub fn attempt(&self) -> Attempt {
        self.files.home().attempt(self.game().level()).value
    }

    /// Where the file of this name in the levels folder is, or would be.
    pub fn path(&self, name: &str) -> PathBuf {
        self.files.home().levels_folder().join(name)
    }

    /// The file of this name in the levels folder.
    pub fn file(&self, name: &str) -> Option<Collection> {
        Collection::from_bytes(&std::fs::read(self.path(name)).ok()?).ok()
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Store(job) => {
                let is_attempt = matches!(job, StoreJob::Save(Save::Attempt { .. }));
                self.attempt_writes += usize::from(is_attempt);
                self.storing.carry_out(job);
            }
            Request::Read(job) => reading::carry_out(job, &self.files),
            Request::Coach(question, reply) => {
                thinking::carry_out(&mut self.adviser, question, reply);
            }
            Request::Generate(recipe, reply) => generating::carry_out(recipe, reply),
            Request::Study(job) => studying::carry_out(job),
            Request::Clipboard(request) => self.clipboard_requests.push(request),
        }
    }
}

fn moment(elapsed: Duration) -> Moment {
    Moment {
        elapsed,
        utc: UNIX_EPOCH + EPOCH + elapsed,
    }
}
