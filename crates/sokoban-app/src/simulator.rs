//! A runner in memory, for tests: no disk, no threads, and a clock that is told the time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use sokoban_core::{Level, Square};
use sokoban_format::Collection as Levels;
use sokoban_solver::CancelToken;
use sokoban_store::{Attempt, Error, LevelFile, Record, Settings};

use crate::app::Setup;
use crate::coach::{Adviser, Question};
use crate::endless::Order;
use crate::library::{Collection, Library, Place};
use crate::request::{Awaited, Loaded, ReadJob, Request, Response, Save, StoreJob};
use crate::runner::{dead_squares, generate, kept, opened};
use crate::screens::Folders;
use crate::view::Screen;
use crate::{Action, App, Errand, Face, Hotspots, Input, Moment, Point, Target};

const LEVELS_FOLDER: &str = "/home/player/levels";
const FIRST_FILE: &str = "/home/player/levels/test.sok";
/// Noon on the first of January 2030.
const EPOCH: Duration = Duration::from_secs(1_893_499_200);

/// An app with everything that it asks for done in memory.
#[derive(Debug)]
pub struct Simulator {
    app: App,
    face: Face,
    elapsed: Duration,
    disk: Disk,
    adviser: Adviser,
    question: Option<Question>,
    order: Option<Order>,
    /// Whether the coach and the generator answer at once, rather than when told to.
    pub answers_at_once: bool,
    /// What the front-end was asked to do.
    pub errands: Vec<Errand>,
}

#[derive(Debug, Default)]
struct Disk {
    attempts: HashMap<Level, Attempt>,
    records: HashMap<Level, Record>,
    files: HashMap<PathBuf, Levels>,
    attempt_writes: usize,
}

impl Simulator {
    /// A new player, whose only levels are those of the .sok text `levels`.
    ///
    /// # Panics
    /// If the text holds no level that can be played.
    pub fn new(levels: &str, face: Face, settings: Settings) -> Self {
        let mut disk = Disk::default();
        disk.files.insert(
            FIRST_FILE.into(),
            levels.parse().expect("the text holds levels"),
        );
        let mut simulator = Self {
            app: disk.launch(face, settings, Duration::ZERO),
            face,
            elapsed: Duration::ZERO,
            disk,
            adviser: Adviser::default(),
            question: None,
            order: None,
            answers_at_once: true,
            errands: Vec::new(),
        };
        simulator.dispatch();
        simulator
    }

    /// The app, to look at.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Gives the app an input. No time passes.
    pub fn handle(&mut self, input: Input) {
        self.app.handle(input, moment(self.elapsed));
        self.dispatch();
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

    /// Has the mouse do `action` over the middle of `square`, if a level is on the screen.
    pub fn point(&mut self, action: Action, square: Square) {
        let Screen::Level(level) = self.app.view().screen else {
            return;
        };
        let (frame, mut hotspots) = (level.board.frame, Hotspots::default());
        hotspots.add(frame.area, Target::Board);
        let corner = frame.corner(square);
        let middle = Point::new(corner.x + frame.tile / 2, corner.y + frame.tile / 2);
        self.handle(hotspots.input(action, middle));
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
        while let Some(wake) = self.app.next_wake() {
            self.elapsed = wake.max(self.elapsed);
            self.handle(Input::Tick);
        }
    }

    /// Has the coach answer its last question.
    pub fn think(&mut self) {
        if let Some(question) = self.question.take() {
            let ticket = question.ticket;
            let answer = self.adviser.answer(question, &CancelToken::new());
            self.respond(Response::Answered(ticket, answer));
        }
    }

    /// Starts again on the first level with what was saved, as after `kill -9`.
    pub fn relaunch(&mut self) {
        self.app = self
            .disk
            .launch(self.face, self.app.settings().clone(), self.elapsed);
        self.dispatch();
    }

    /// The saved record of the level being played.
    pub fn record(&self) -> Record {
        self.disk
            .records
            .get(self.app.game().level())
            .cloned()
            .unwrap_or_default()
    }

    /// How many times an attempt was written.
    pub fn attempt_writes(&self) -> usize {
        self.disk.attempt_writes
    }

    /// The file of this name in the levels folder.
    pub fn file(&self, name: &str) -> Option<&Levels> {
        self.disk.files.get(&Path::new(LEVELS_FOLDER).join(name))
    }

    fn respond(&mut self, response: Response) {
        self.app.receive(response, moment(self.elapsed));
        self.dispatch();
    }

    fn dispatch(&mut self) {
        let mut responses = Vec::new();
        for request in self.app.take_requests() {
            match request {
                Request::Store(job) => responses.extend(self.disk.store(job)),
                Request::Read(job) => responses.push(self.disk.read(job)),
                Request::Coach(question) => self.question = question,
                Request::Generate(order) => self.order = Some(order),
                Request::Errand(errand) => self.errands.push(errand),
            }
        }
        for response in responses {
            self.respond(response);
        }
        if self.answers_at_once {
            self.think();
            if let Some(order) = self.order.take() {
                self.respond(Response::Generated(
                    order,
                    generate(order, &CancelToken::new(), drop),
                ));
            }
        }
    }
}

impl Disk {
    fn launch(&self, face: Face, settings: Settings, elapsed: Duration) -> App {
        let collections = self.collections(FIRST_FILE.as_ref());
        let first = Place::first(&collections).expect("a level can be played");
        let mut library = Library::default();
        library.add(collections);
        App::new(Setup {
            face,
            folders: Folders {
                settings_file: "/home/player/settings.toml".into(),
                levels: LEVELS_FOLDER.into(),
            },
            settings,
            library,
            first: self.load(first),
            problems: Vec::new(),
            seed: 0,
            now: moment(elapsed),
        })
    }

    fn load(&self, place: Place) -> Loaded {
        Loaded {
            attempt: self
                .attempts
                .get(place.level())
                .cloned()
                .unwrap_or_default(),
            record: self.records.get(place.level()).cloned().unwrap_or_default(),
            place,
        }
    }

    fn store(&mut self, job: StoreJob) -> Option<Response> {
        let awaited = match job {
            StoreJob::Save(save) => return self.save(save),
            StoreJob::Keep { path, levels } => {
                let file = self
                    .files
                    .entry(path.clone())
                    .or_insert_with(|| levels.clone());
                sokoban_store::add_new_levels(file, &levels);
                return Some(kept(&path, file.clone(), &levels));
            }
            StoreJob::Load(place) => Awaited::Loaded(Box::new(self.load(place))),
            StoreJob::FindFreeName => Awaited::FreeName(format!("board-{}.sok", self.files.len())),
            StoreJob::SaveBoard(file) if self.file_exists(&file.name) && !file.may_replace => {
                Awaited::BoardExists(file)
            }
            StoreJob::SaveBoard(file) => {
                let path = Path::new(LEVELS_FOLDER).join(file.name);
                self.files.insert(
                    path.clone(),
                    file.text.parse().expect("a saved board opens again"),
                );
                Awaited::BoardSaved(path)
            }
        };
        Some(Response::Awaited(awaited))
    }

    fn save(&mut self, save: Save) -> Option<Response> {
        match save {
            Save::Record { level, record } => {
                let best = self.records.entry(level.clone()).or_default();
                best.merge(&record);
                return Some(Response::Recorded(level, best.clone()));
            }
            Save::Attempt { level, attempt, .. } => {
                self.attempts.insert(level, attempt);
                self.attempt_writes += 1;
            }
            Save::LastLevel(_) | Save::Recent(_) | Save::Setting(..) => {}
        }
        None
    }

    fn read(&self, job: ReadJob) -> Response {
        let mut paths: Vec<_> = self.files.keys().collect();
        paths.sort();
        match job {
            ReadJob::DeadSquares(level) => dead_squares(level),
            ReadJob::Open(name) if self.file_exists(&name) => {
                opened(self.collections(&Path::new(LEVELS_FOLDER).join(name)))
            }
            ReadJob::Open(name) => Response::Awaited(Awaited::Failed(Error::Read {
                path: name.into(),
                cause: std::io::ErrorKind::NotFound.into(),
            })),
            ReadJob::List(_) => {
                let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
                Response::Awaited(Awaited::Listed(names.map(str::to_owned).collect()))
            }
            ReadJob::Scan => {
                let records = self.records.iter();
                let scores = records
                    .filter_map(|(level, record)| Some((level.fingerprint(), record.scores()?)));
                Response::Scanned(
                    paths
                        .iter()
                        .flat_map(|path| self.collections(path))
                        .collect(),
                    scores.collect(),
                )
            }
        }
    }

    fn file_exists(&self, name: &str) -> bool {
        self.files
            .contains_key(&Path::new(LEVELS_FOLDER).join(name))
    }

    fn collections(&self, path: &Path) -> Vec<std::sync::Arc<Collection>> {
        let file = LevelFile {
            path: path.to_owned(),
            collection: self.files[path].clone(),
        };
        Collection::of_files(path, vec![file])
    }
}

fn moment(elapsed: Duration) -> Moment {
    Moment {
        elapsed,
        utc: UNIX_EPOCH + EPOCH + elapsed,
    }
}
