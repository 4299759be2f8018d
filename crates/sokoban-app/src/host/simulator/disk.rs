//! The player's files, in memory.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sokoban_core::Level;
use sokoban_format::Collection as Levels;
use sokoban_store::{Attempt, Error, LevelFile, Record, Settings};

use crate::context::request::{Awaited, Loaded, ReadJob, Response, Save, StoreJob};
use crate::host::runner::{dead_squares, kept, opened};
use crate::library::{Collection, Library, Place};
use crate::screens::Folders;
use crate::shell::Setup;
use crate::{App, Face, Moment};

const LEVELS_FOLDER: &str = "/home/player/levels";
const FIRST_FILE: &str = "/home/player/levels/test.sok";

#[derive(Debug, Default)]
pub(super) struct Disk {
    attempts: HashMap<Level, Attempt>,
    records: HashMap<Level, Record>,
    files: HashMap<PathBuf, Levels>,
    pub attempt_writes: usize,
}

impl Disk {
    pub fn with(levels: Levels) -> Self {
        Self {
            files: [(FIRST_FILE.into(), levels)].into(),
            ..Self::default()
        }
    }

    pub fn record(&self, level: &Level) -> Record {
        self.records.get(level).cloned().unwrap_or_default()
    }

    pub fn file(&self, name: &str) -> Option<&Levels> {
        self.files.get(&Path::new(LEVELS_FOLDER).join(name))
    }

    pub fn launch(&self, face: Face, settings: Settings, now: Moment) -> App {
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
            now,
        })
    }

    fn load(&self, place: Place) -> Loaded {
        Loaded {
            attempt: self
                .attempts
                .get(place.level())
                .cloned()
                .unwrap_or_default(),
            record: self.record(place.level()),
            place,
        }
    }

    pub fn store(&mut self, job: StoreJob) -> Option<Response> {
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
            StoreJob::SaveBoard(file) if self.file(&file.name).is_some() && !file.may_replace => {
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

    pub fn read(&self, job: ReadJob) -> Response {
        let mut paths: Vec<_> = self.files.keys().collect();
        paths.sort();
        match job {
            ReadJob::DeadSquares(level) => dead_squares(level),
            ReadJob::Open(name) if self.file(&name).is_some() => {
                opened(self.collections(&Path::new(LEVELS_FOLDER).join(name)), None)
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

    fn collections(&self, path: &Path) -> Vec<Arc<Collection>> {
        let file = LevelFile {
            path: path.to_owned(),
            collection: self.files[path].clone(),
        };
        Collection::of_files(path, vec![file])
    }
}
