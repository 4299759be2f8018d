//! A machine for tests and benchmarks: the real host over files in memory, with no threads and a
//! clock that is told the time. Its functions panic where a test should fail.

mod screens;
mod workers;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, UNIX_EPOCH};

use sokoban_app::library::Library;
use sokoban_app::{
    Action, App, ClipboardRequest, Cue, FrontEnd, Hotspots, Input, Moment, Order, Point, Target,
};
use sokoban_core::{Game, Square};
use sokoban_format::Collection;
use sokoban_host::{Host, Launch, Machine};
use sokoban_play::thinking::Job;
use sokoban_play::{Attempt, Record};
use sokoban_store::{Home, Memory, Settings};

pub use self::screens::{SCREENS, essentials};
use self::workers::Queues;

/// Noon on the first of January 2020.
const EPOCH: Duration = Duration::from_secs(1_577_880_000);
const FIRST_FILE: &str = "test.sok";

/// An app with everything that it asks for done on the spot.
pub struct Simulator {
    host: Host<Queues>,
    player: Player,
    elapsed: Arc<Mutex<Duration>>,
    /// Whether the solver answers at once, rather than when told to.
    pub answers_at_once: bool,
    /// Whether files are read at once, rather than when told to.
    pub reads_at_once: bool,
    /// What the front-end was asked to do.
    pub clipboard_requests: Vec<ClipboardRequest>,
    pub cues: Vec<Cue>,
    /// How many jobs were to write.
    pub writes: usize,
}

/// What all the games of one player share.
#[derive(Clone)]
struct Player {
    home: Home,
    front_end: FrontEnd,
    locale: String,
}

impl Player {
    fn new(home: Home, front_end: FrontEnd) -> Self {
        home.prepare().expect("a levels folder");
        Self {
            home,
            front_end,
            locale: String::new(),
        }
    }

    /// With a `file` to play, the game has no chapters.
    fn launch(
        &self,
        file: Option<&str>,
        edits: Option<u64>,
        settings: Settings,
        elapsed: Duration,
    ) -> Option<Simulator> {
        let launch = Launch {
            path: file.map(|name| self.home.levels_folder().join(name)),
            level: edits,
            edit: edits.is_some(),
        };
        let library = match (file, edits) {
            (Some(_), None) => Library::default(),
            _ => Library::bundled(),
        };
        let elapsed = Arc::new(Mutex::new(elapsed));
        let clock = elapsed.clone();
        let machine = Machine {
            clock: Arc::new(move || {
                let elapsed = *clock.lock().unwrap();
                let utc = UNIX_EPOCH + EPOCH + elapsed;
                Moment { elapsed, utc }
            }),
            locale: self.locale.clone(),
            home: self.home.clone(),
            user_home: self.home.levels_folder().parent().map(Path::to_owned),
            current: self.home.levels_folder(),
            downloads: None,
        };
        let mut setup = launch.set_up(&machine, library, self.front_end).ok()?;
        setup.settings = settings;
        let mut simulator = Simulator {
            host: Host::new(setup, machine, Queues::default(), || {}),
            player: self.clone(),
            elapsed,
            answers_at_once: true,
            reads_at_once: true,
            clipboard_requests: Vec::new(),
            cues: Vec::new(),
            writes: 0,
        };
        simulator.handle(Input::Tick);
        Some(simulator)
    }
}

impl Simulator {
    /// A new player, whose only levels are those of the .sok text `levels`.
    pub fn new(levels: &str, front_end: FrontEnd, settings: Settings) -> Self {
        Self::at_home(in_memory(), levels, front_end, settings)
    }

    /// The same, with files wherever `home` has them.
    pub fn at_home(home: Home, levels: &str, front_end: FrontEnd, settings: Settings) -> Self {
        let file = home.levels_folder().join(FIRST_FILE);
        let player = Player::new(home, front_end);
        (player.home.storage().write(&file, levels.as_bytes())).expect("a level file");
        (player.launch(Some(FIRST_FILE), None, settings, Duration::ZERO)).expect("a level to play")
    }

    /// A new player, with the bundled chapters.
    pub fn with_chapters(front_end: FrontEnd, settings: Settings) -> Self {
        (Player::new(in_memory(), front_end).launch(None, None, settings, Duration::ZERO))
            .expect("the chapters")
    }

    /// Another game of the same player, which runs beside this one. If their file is refused, as
    /// when they have edited every level out of shape, they start without it.
    #[must_use]
    pub fn beside(&self) -> Self {
        let launch = |file| self.launch_beside(file, None);
        (launch(Some(FIRST_FILE)).or_else(|| launch(None))).expect("the chapters")
    }

    /// Another game of the same player, as `--edit NAME --level NUMBER` starts it, if it does.
    pub fn editor_beside(&self, name: &str, number: u64) -> Option<Self> {
        self.launch_beside(Some(name), Some(number))
    }

    /// Starts again with what was saved, as after `kill -9`.
    pub fn relaunch(&mut self) {
        *self = Self {
            answers_at_once: self.answers_at_once,
            ..self.beside()
        };
    }

    /// Starts again with every message 40% longer, as some languages have them.
    pub fn lengthen_words(&mut self) {
        let lengthen = |line: &str| {
            let text = line.split_once(['=', ']']).map_or(line, |(_, text)| text);
            let parts = text.split(['{', '}']).step_by(2);
            let letters = parts.map(|part| part.trim().chars().count()).sum::<usize>();
            let is_text =
                !line.starts_with('#') && !line.ends_with("->") && !line.contains(".words");
            let more = " longer".chars().cycle().take(if is_text {
                (letters * 2).div_ceil(5)
            } else {
                0
            });
            format!("{line}{}\n", String::from_iter(more))
        };
        let english = include_str!("../../sokoban-app/words/en.ftl");
        self.write(
            "../words.ftl",
            String::from_iter(english.lines().map(lengthen)),
        );
        self.relaunch();
    }

    /// Starts again on a system that is set to `locale`.
    pub fn move_to(&mut self, locale: &str) {
        self.player.locale = locale.to_owned();
        self.relaunch();
    }

    fn launch_beside(&self, file: Option<&str>, edits: Option<u64>) -> Option<Self> {
        (self.player).launch(file, edits, self.app().settings().clone(), self.now())
    }

    fn now(&self) -> Duration {
        *self.elapsed.lock().unwrap()
    }

    fn wake_at(&mut self, time: Duration) {
        let time = time.max(self.now());
        *self.elapsed.lock().unwrap() = time;
        self.handle(Input::Tick);
    }

    pub fn app(&self) -> &App {
        self.host.app()
    }

    pub fn game(&self) -> &Game {
        self.app().game().expect("a level is being played")
    }

    /// Gives the app an input. No time passes.
    pub fn handle(&mut self, input: Input) {
        self.cues.extend(self.host.handle(input));
        (self.clipboard_requests).extend(self.host.take_clipboard_requests());
        let (reads, thinks) = (self.reads_at_once, self.answers_at_once);
        self.writes += self.host.workers.writes.len();
        if self.host.workers.run(reads, thinks) {
            self.handle(Input::Tick);
        }
    }

    /// Presses the keys named in `keys`, such as `right right z f3`.
    pub fn press(&mut self, keys: &str) {
        for name in keys.split_whitespace() {
            self.handle(Input::Key(name.parse().expect("a key's name")));
        }
    }

    /// Has the mouse do `action` over the middle of `square`, if a board is on the screen.
    pub fn point(&mut self, action: Action, square: Square) {
        let Some(frame) = self.app().view().page.board().map(|board| board.frame) else {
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
        let end = self.now() + time;
        while self.now() < end {
            self.wake_at(self.app().next_wake().unwrap_or(end).min(end));
        }
    }

    /// Lets time pass until the app needs no more waking.
    pub fn settle(&mut self) {
        while let Some(wake) = self.app().next_wake().filter(|_| !self.app().has_quit()) {
            self.wake_at(wake);
        }
    }

    /// Does the jobs that were put off, but for making levels, which is slow.
    pub fn catch_up(&mut self) {
        let workers = &mut self.host.workers;
        workers
            .jobs
            .retain(|(job, _)| !matches!(job, Job::Generate { .. } | Job::Harden(_)));
        workers.run(true, true);
        self.handle(Input::Tick);
    }

    /// Gives the optimizer or the solver the turn that it waits for. Returns whether there was one.
    pub fn work(&mut self) -> bool {
        let workers = &mut self.host.workers;
        workers.jobs.append(&mut workers.turns);
        let has_worked = workers.run(true, true);
        self.handle(Input::Tick);
        has_worked
    }

    /// Wins the level being played with the solution that its file stores, as the player's own moves.
    pub fn win(&mut self) {
        let solution = self.app().playing().stored_solution().cloned();
        self.handle(Input::Order(Order::Moves(
            solution.expect("a stored solution"),
        )));
        self.settle();
    }

    /// The saved record of the level being played.
    pub fn record(&self) -> Record {
        self.player.home.record(self.game().level()).value
    }

    /// The saved attempt at the level being played.
    pub fn attempt(&self) -> Attempt {
        self.player.home.attempt(self.game().level()).value
    }

    pub fn home(&self) -> &Home {
        &self.player.home
    }

    /// Where the file of this name in the levels folder is, or would be. `../` leads out of that.
    pub fn path(&self, name: &str) -> PathBuf {
        let folder = self.home().levels_folder();
        match name.strip_prefix("../") {
            Some(name) => folder.with_file_name(name),
            None => folder.join(name),
        }
    }

    /// Writes that file, as another program would.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let (path, storage) = (self.path(name), self.home().storage());
        storage.make_folder(path.parent().unwrap()).unwrap();
        storage.write(&path, bytes.as_ref()).unwrap();
    }

    pub fn read(&self, name: &str) -> Option<String> {
        std::io::read_to_string(self.home().storage().open(&self.path(name)).ok()?).ok()
    }

    pub fn file(&self, name: &str) -> Option<Collection> {
        self.read(name)?.parse().ok()
    }
}

fn in_memory() -> Home {
    Home::new(
        Arc::new(Memory::new(|| UNIX_EPOCH + EPOCH)),
        Path::new("/player"),
    )
}
