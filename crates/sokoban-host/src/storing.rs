//! The jobs that write, and the loads that must come after them.

use std::collections::HashSet;
use std::mem;
use std::path::{Path, PathBuf};

use sokoban_app::library::{Collection, Place};
use sokoban_app::request::{
    Contents, Loaded, Merged, NewFile, Notice, Opened, Save, Saved, StoreJob,
};
use sokoban_core::{Fingerprint, Level};
use sokoban_format::{Collection as Levels, Format};
use sokoban_play::Record;
use sokoban_store::{Error, Home, Salvaged};

use crate::files::Files;
use crate::scanning::Attempted;
use crate::{editing, exchanging};

/// Does the jobs, and holds on to what it could not write until it can.
pub(crate) struct Storing {
    files: Files,
    unsaved: Vec<Save>,
    attempted: Attempted,
}

impl Storing {
    pub fn new(files: Files) -> Self {
        Self {
            files,
            unsaved: Vec::new(),
            attempted: Attempted::default(),
        }
    }

    pub fn carry_out(&mut self, job: StoreJob) {
        match job {
            StoreJob::Save(save) => {
                self.attempted.note(&save);
                self.save_all(Some(save));
            }
            StoreJob::Keep {
                path,
                levels,
                reply,
            } => reply.finish(self.keep(&path, &levels)),
            StoreJob::Load(place, reply) => reply.finish(self.load(place)),
            // Its problems were told when the level was loaded.
            StoreJob::Record(level, reply) => {
                let mut record = self.files.home().record(&level).value;
                self.add_unsaved(&level, &mut record);
                reply.finish(record);
            }
            StoreJob::Marked(reply) => {
                let marked = self.attempted.with_favourites(self.files.home());
                reply.finish(self.files.salvage(marked));
            }
            StoreJob::FreeName(stem, reply) => reply.finish(self.free_name(stem)),
            StoreJob::SaveAs(file, reply) => reply.finish(self.save_as(&file)),
            StoreJob::Import(source, aid, reply) => {
                let imported = exchanging::import(&source, aid, &self.files, reply.cancel_token());
                reply.finish(imported);
            }
            StoreJob::BackUp(reply) => {
                self.retry();
                reply.finish(self.back_up());
            }
            StoreJob::Restore(typed, in_use, reply) => {
                let (files, home) = (&self.files, self.files.home());
                let has_settings = home.storage().is_file(&home.settings_file());
                let restored = home.restore(&files.machine.resolve(typed, &files.machine.current));
                reply.finish(restored.map(|restored| Merged {
                    restored: files.salvage(restored),
                    settings:
                        (!has_settings).then(|| files.salvage(home.settings_over(*in_use)).into()),
                }));
                self.attempted = Attempted::default();
            }
            StoreJob::Edit(job) => {
                let drafts = self.unsaved.iter().filter_map(|save| match save {
                    Save::Draft(draft) => Some((**draft).clone()),
                    _ => None,
                });
                editing::carry_out(job, drafts.collect(), &self.files);
            }
        }
    }

    /// Tries the failed writes again.
    pub fn retry(&mut self) {
        self.save_all(None);
    }

    fn save_all(&mut self, mut new: Option<Save>) {
        if let Some(Save::Record { level, record }) = &mut new {
            self.add_unsaved(level, record);
        }
        let was_all_saved = self.is_progress_saved();
        let mut saves = mem::take(&mut self.unsaved);
        saves.retain(|old| !new.as_ref().is_some_and(|new| supersedes(new, old)));
        for save in saves.into_iter().chain(new) {
            if let Err(problem) = self.save(&save) {
                self.files.report(problem);
                self.unsaved.push(save);
            }
        }
        if self.is_progress_saved() != was_all_saved {
            self.files.notices.send(Notice::AllSaved(!was_all_saved));
        }
    }

    fn add_unsaved(&self, level: &Level, record: &mut Record) {
        for save in &self.unsaved {
            match save {
                Save::Record {
                    level: its,
                    record: unsaved,
                } if its == level => record.merge(unsaved),
                Save::Solution {
                    level: its,
                    solution,
                } if its == level => _ = record.keep(solution.clone()),
                _ => {}
            }
        }
    }

    /// A setting that cannot be written is reported, but is no lost progress.
    fn is_progress_saved(&self) -> bool {
        use Save::{Attempt, Draft, Record, Solution};
        let is_progress = |save: &Save| {
            matches!(
                save,
                Attempt { .. } | Record { .. } | Solution { .. } | Draft(_)
            )
        };
        !self.unsaved.iter().any(is_progress)
    }

    fn save(&self, save: &Save) -> Result<(), Error> {
        let home = self.files.home();
        match save {
            Save::Attempt {
                level,
                attempt,
                moved_at,
            } => home.save_attempt(level, attempt, *moved_at),
            Save::Record { level, record } => home.save_record(level, record).map(drop),
            Save::Solution { level, solution } => home.save_solution(level, solution.clone()),
            Save::LastLevel(last) => home.save_last_level(last),
            Save::Draft(draft) => home.save_draft(draft),
            Save::Author(name) => home.save_author(name),
            Save::Recent(path) => home.save_recent(path),
            Save::Forgotten(path) => home.forget_recent(path),
            Save::Removed(path) => match home.storage().remove(path) {
                Err(cause) if home.storage().is_file(path) => Err(Error::Write {
                    path: path.clone(),
                    cause,
                }),
                _ => home.forget_recent(path),
            },
            Save::Folder(folder) => home.save_folder(folder),
            Save::Favourite {
                puzzle,
                is_favourite,
            } => home.save_favourite(*puzzle, *is_favourite),
            Save::Setting(setting, choice) => home.save_setting(*setting, *choice),
            Save::Skin(name) => home.save_skin(name.as_deref()),
        }
    }

    /// What could not be written is newer than what is on disk.
    fn load(&self, place: Place) -> Loaded {
        let mut loaded = self.files.salvage(load(self.files.home(), place));
        for save in &self.unsaved {
            if let Save::Attempt { level, attempt, .. } = save
                && level == loaded.place.level()
            {
                let on_disk = mem::replace(&mut loaded.attempt, attempt.clone());
                loaded.attempt.merge(&on_disk);
            }
        }
        self.add_unsaved(loaded.place.level(), &mut loaded.record);
        loaded
    }

    /// Levels that cannot be kept are still played, from the first of them.
    fn keep(&self, path: &Path, levels: &Levels) -> Result<Opened, Error> {
        let kept = sokoban_store::keep_levels(self.files.storage(), path, levels);
        let kept = kept.unwrap_or_else(|problem| {
            self.files.report(problem);
            levels.clone()
        });
        let collections = [Collection::of_file(path.to_owned().into(), kept)];
        let wanted = levels.entries().iter().find_map(|entry| entry.level().ok());
        let place =
            (collections.iter().flat_map(Place::all)).rfind(|place| Some(place.level()) == wanted);
        Ok(Opened {
            first: place.map_or_else(|| Place::first(&collections), Ok)?,
            recent: None,
        })
    }

    fn back_up(&self) -> Result<PathBuf, Error> {
        let machine = &self.files.machine;
        let folder = machine.downloads.as_ref().or(machine.user_home.as_ref());
        let time = humantime::format_rfc3339(machine.now().utc).to_string();
        let name = format!("sokoban-{}.zip", time.split('T').next().unwrap_or_default());
        machine
            .home
            .back_up(&folder.unwrap_or(&machine.current).join(name))
    }

    fn free_name(&self, stem: &str) -> String {
        let folder = self.files.home().levels_folder();
        let mut names = (1..u32::MAX).map(|number| format!("{stem}-{number}.sok"));
        let free = names.find(|name| self.files.storage().info(&folder.join(name)).is_err());
        free.unwrap_or_default()
    }

    fn save_as(&self, file: &NewFile) -> Result<Saved, Error> {
        let mut path = self.files.level_file_named(&file.name);
        if Format::from_path(&path).is_some_and(|format| !format.holds_notes_and_moves()) {
            path.add_extension("sok");
        }
        if let Some(downloads) = &self.files.machine.downloads {
            path = downloads.join(path.file_name().unwrap_or_default());
        }
        if self.files.storage().info(&path).is_ok() {
            if !file.may_replace {
                return Ok(Saved::Exists(path));
            }
            self.files
                .home()
                .bin_all_but(&puzzles_in(&file.contents), &path)?;
        }
        match &file.contents {
            Contents::Board(text) => self.files.storage().write(&path, text.as_bytes())?,
            Contents::Export(collection, extent) => {
                exchanging::export(collection, *extent, &path, &self.files)?
            }
        }
        Ok(Saved::At(path))
    }
}

fn puzzles_in(contents: &Contents) -> HashSet<Fingerprint> {
    match contents {
        Contents::Board(text) => (text.parse::<Levels>().iter().flatten())
            .filter_map(|entry| Some(entry.level().ok()?.fingerprint()))
            .collect(),
        Contents::Export(collection, _) => (collection.items.starting_at(0))
            .filter_map(|item| item.fingerprint())
            .collect(),
    }
}

fn supersedes(new: &Save, old: &Save) -> bool {
    match (new, old) {
        (Save::Attempt { level: a, .. }, Save::Attempt { level: b, .. }) => a == b,
        (Save::Record { level: a, .. }, Save::Record { level: b, .. }) => a == b,
        (
            Save::Solution { level, solution },
            Save::Solution {
                level: its,
                solution: old,
            },
        ) => level == its && solution.outdates(old),
        (Save::Draft(a), Save::Draft(b)) => a.id == b.id,
        (Save::Setting(a, _), Save::Setting(b, _)) => a == b,
        (Save::Favourite { puzzle: a, .. }, Save::Favourite { puzzle: b, .. }) => a == b,
        (Save::LastLevel(_), Save::LastLevel(_)) | (Save::Skin(_), Save::Skin(_)) => true,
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
