//! The jobs that write, and the loads that must come after them.

use std::path::Path;
use std::{fs, mem};

use sokoban_format::Collection as Levels;
use sokoban_store::{Error, Home, LevelFile, Salvaged};

use super::reading::expand_home;
use super::worker::Post;
use crate::context::request::{Awaited, BoardFile, Loaded, Response, Save, StoreJob};
use crate::library::{Collection, Place};

/// Does the jobs, and holds on to what it could not write until it can.
pub(super) struct Storekeeper {
    home: Home,
    post: Post,
    unsaved: Vec<Save>,
}

impl Storekeeper {
    pub fn new(home: Home, post: Post) -> Self {
        Self {
            home,
            post,
            unsaved: Vec::new(),
        }
    }

    pub fn carry_out(&mut self, job: Option<StoreJob>) {
        let awaited = match job {
            None => return self.save_all(None),
            Some(StoreJob::Save(save)) => return self.save_all(Some(save)),
            Some(StoreJob::Keep { path, levels }) => {
                return self.post.send(self.keep(&path, &levels));
            }
            Some(StoreJob::Load(place)) => Awaited::Loaded(Box::new(self.load(place))),
            Some(StoreJob::FindFreeName) => Awaited::FreeName(self.free_name()),
            Some(StoreJob::SaveBoard(file)) => {
                self.save_board(file).unwrap_or_else(Awaited::Failed)
            }
        };
        self.post.send(Response::Awaited(awaited));
    }

    fn save_all(&mut self, new: Option<Save>) {
        let was_all_saved = self.is_progress_saved();
        let mut saves = mem::take(&mut self.unsaved);
        saves.retain(|old| !new.as_ref().is_some_and(|new| supersedes(new, old)));
        for save in saves.into_iter().chain(new) {
            if let Err(problem) = self.save(&save) {
                self.post.report(problem);
                self.unsaved.push(save);
            }
        }
        if self.is_progress_saved() != was_all_saved {
            self.post.send(Response::AllSaved(!was_all_saved));
        }
    }

    /// A setting that cannot be written is reported, but is no lost progress.
    fn is_progress_saved(&self) -> bool {
        let is_progress = |save| matches!(save, &Save::Attempt { .. } | &Save::Record { .. });
        !self.unsaved.iter().any(is_progress)
    }

    fn save(&self, save: &Save) -> Result<(), Error> {
        match save {
            Save::Attempt {
                level,
                attempt,
                moved_at,
            } => self.home.save_attempt(level, attempt, *moved_at),
            Save::Record { level, record } => {
                let merged = self.home.save_record(level, record);
                let best = merged.as_ref().unwrap_or(record).clone();
                self.post.send(Response::Recorded(level.clone(), best));
                merged.map(drop)
            }
            Save::LastLevel(last) => self.home.save_last_level(last),
            Save::Recent(path) => self.home.save_recent(path),
            Save::Setting(setting, choice) => self.home.save_setting(*setting, *choice),
        }
    }

    /// What could not be written is newer than what is on disk.
    fn load(&self, place: Place) -> Loaded {
        let mut loaded = self.post.salvage(load(&self.home, place));
        for save in &self.unsaved {
            match save {
                Save::Attempt { level, attempt, .. } if level == loaded.place.level() => {
                    loaded.attempt = attempt.clone();
                }
                Save::Record { level, record } if level == loaded.place.level() => {
                    loaded.record.merge(record);
                }
                _ => {}
            }
        }
        loaded
    }

    /// Levels that cannot be kept are still played.
    fn keep(&self, path: &Path, levels: &Levels) -> Response {
        let file = self
            .home
            .keep_levels(path, levels)
            .unwrap_or_else(|problem| {
                self.post.report(problem);
                levels.clone()
            });
        kept(path, file, levels)
    }

    fn free_name(&self) -> String {
        let mut names = (1..u32::MAX).map(|number| format!("board-{number}.sok"));
        let free = names.find(|name| !self.home.levels_folder().join(name).exists());
        free.unwrap_or_default()
    }

    fn save_board(&self, file: BoardFile) -> Result<Awaited, Error> {
        let mut path = self
            .home
            .levels_folder()
            .join(expand_home(file.name.trim()));
        if !path.extension().is_some_and(|given| {
            ["sok", "xsb", "txt"]
                .iter()
                .any(|e| given.eq_ignore_ascii_case(e))
        }) {
            path.add_extension("sok");
        }
        if !file.may_replace && fs::symlink_metadata(&path).is_ok() {
            let name = path.to_string_lossy().into_owned();
            return Ok(Awaited::BoardExists(BoardFile { name, ..file }));
        }
        sokoban_store::replace(&path, file.text.as_bytes())?;
        Ok(Awaited::BoardSaved(path))
    }
}

/// A record in the app holds all that was loaded for it, unsaved wins included.
fn supersedes(new: &Save, old: &Save) -> bool {
    match (new, old) {
        (Save::Attempt { level: a, .. }, Save::Attempt { level: b, .. })
        | (Save::Record { level: a, .. }, Save::Record { level: b, .. }) => a == b,
        (Save::Setting(a, _), Save::Setting(b, _)) => a == b,
        (Save::LastLevel(_), Save::LastLevel(_)) => true,
        _ => false,
    }
}

/// Reads what is stored about a level, and does the slow sums off the input thread.
pub(crate) fn load(home: &Home, place: Place) -> Salvaged<Loaded> {
    let mut problems = Vec::new();
    place.fingerprint();
    place.item().solutions();
    let value = Loaded {
        attempt: home.attempt(place.level()).report_to(&mut problems),
        record: home.record(place.level()).report_to(&mut problems),
        place,
    };
    Salvaged { value, problems }
}

/// The answer to keeping `levels` in `path`, which now holds `file`: play the first of them.
pub(crate) fn kept(path: &Path, file: Levels, levels: &Levels) -> Response {
    let file = LevelFile {
        path: path.to_owned(),
        collection: file,
    };
    let collections = Collection::of_files(path, vec![file]);
    let wanted = levels.entries().iter().find_map(|entry| entry.level().ok());
    let place =
        (collections.iter().flat_map(Place::all)).rfind(|place| Some(place.level()) == wanted);
    match place {
        Some(place) => Response::Opened(collections, place),
        None => super::opened(collections, None),
    }
}
