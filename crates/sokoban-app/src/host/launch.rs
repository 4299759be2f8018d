//! From the command line to the first level, before any screen is taken.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use sokoban_solver::CancelToken;
use sokoban_store::{Error, Origin, State};

use super::editing::{self, is_new_file};
use super::files::{Files, Places, lasting_name};
use super::reading::open_collections;
use super::storing::load;
use crate::context::editing::Subject;
use crate::context::request::Save;
use crate::context::{Folders, Outbox, Waker};
use crate::input::{FrontEnd, Moment};
use crate::library::{Collection, Library, Place};
use crate::shell::{App, Setup};

/// The arguments that both front-ends take.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A level file, or a folder or an archive of them. Without one, the game opens where you left off
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub path: Option<PathBuf>,

    /// The level to open, counted from 1: through PATH, or through the bundled levels
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub level: Option<u64>,

    /// Start in the level editor. A PATH that does not exist is a new collection
    #[arg(long)]
    pub edit: bool,
}

/// Why the game cannot start.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    /// A file cannot be read, or the level in it cannot be played.
    #[error(transparent)]
    File(#[from] Error),
    /// `--level` is past the end.
    #[error("there is no level {asked}: the last is {last}")]
    NoSuchLevel {
        /// The number given.
        asked: u64,
        /// The number of levels.
        last: usize,
    },
}

impl Arguments {
    /// The level that the arguments name, or the first. It reads nothing of the player's.
    ///
    /// # Errors
    /// If there is no such level, or it is broken.
    pub fn place(&self) -> Result<Place, LaunchError> {
        let collections = match &self.path {
            Some(path) => open_collections(path, &CancelToken::new())?.value,
            None => Library::bundled().collections().to_vec(),
        };
        self.choose(&collections)
    }

    pub(super) fn set_up(
        &self,
        places: &Places,
        mut library: Library,
        front_end: FrontEnd,
        now: Moment,
    ) -> Result<Setup, LaunchError> {
        if self.edit {
            let opening = editing::open(self.subject(&library)?, &places.home)?;
            let mut setup = Self::default().set_up(places, library, front_end, now)?;
            setup.editing = Some(opening.report_to(&mut setup.problems));
            return Ok(setup);
        }
        let (home, mut problems) = (&places.home, Vec::new());
        let state = home.state().report_to(&mut problems);
        let candidates = match (&self.path, last_opened(&state)) {
            (Some(path), _) => {
                open_collections(path, &CancelToken::new())?.report_to(&mut problems)
            }
            (None, Some(path)) if self.level.is_none() => reopen(&path, &mut problems),
            (None, _) => Vec::new(),
        };
        library.add(candidates.iter().cloned());
        let candidates = if candidates.is_empty() {
            library.collections()
        } else {
            &candidates
        };

        let last = state.last.filter(|_| self.level.is_none());
        let left_off = last.and_then(|last| Place::find(candidates, &last));
        let place = match left_off {
            Some(place) => place,
            None => self.choose(candidates)?,
        };

        problems.extend(home.prepare().err());
        let since_1970 = now.utc.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(Setup {
            front_end,
            folders: Folders {
                settings_file: home.settings_file(),
                levels: home.levels_folder(),
                user_home: places.user_home.clone(),
            },
            settings: home.settings().report_to(&mut problems),
            first: load(home, place).report_to(&mut problems),
            editing: None,
            library,
            problems,
            // Each run starts where no earlier one got to, even at a level a second.
            seed: since_1970.as_secs(),
            now,
        })
    }

    fn choose(&self, collections: &[Arc<Collection>]) -> Result<Place, LaunchError> {
        let Some(asked) = self.level else {
            return Ok(Place::first(collections)?);
        };
        let (collection, index) = numbered(collections, asked)?;
        Ok(Place::new(collection, index)?)
    }

    /// What `--edit` opens. Unlike a level to play, it may be broken.
    fn subject(&self, bundled: &Library) -> Result<Subject, LaunchError> {
        let collections = match (&self.path, self.level) {
            (None, None) => return Ok(Subject::Unfinished(None)),
            (None, Some(_)) => bundled.collections().to_vec(),
            (Some(path), None | Some(1)) if is_new_file(path) => {
                return Ok(Subject::Unfinished(std::path::absolute(path).ok()));
            }
            (Some(path), _) => open_collections(path, &CancelToken::new())?.value,
        };
        let (collection, index) = numbered(&collections, self.level.unwrap_or(1))?;
        Ok(Subject::of(collection, index))
    }
}

/// The collection and index of the level that is number `asked` through all of `collections`.
fn numbered(
    collections: &[Arc<Collection>],
    asked: u64,
) -> Result<(&Arc<Collection>, usize), LaunchError> {
    let levels = Collection::in_file_order(collections);
    let index = usize::try_from(asked - 1).unwrap_or(usize::MAX);
    let last = levels.len();
    (levels.get(index).copied()).ok_or(LaunchError::NoSuchLevel { asked, last })
}

/// The app, and what its jobs need.
pub(super) fn start(
    arguments: &Arguments,
    setup: Setup,
    places: Places,
    waker: Waker,
) -> (App, Files) {
    let mut outbox = Outbox::new(waker);
    if let Some(path) = arguments.path.as_deref().and_then(lasting_name) {
        outbox.save(Save::Recent(path));
    }
    let (notices, heard) = outbox.channel();
    (App::new(setup, outbox, heard), Files { places, notices })
}

/// The file of the last level if it is still there, or the folder or archive that was opened.
fn last_opened(state: &State) -> Option<PathBuf> {
    let Origin::Path(path) = &state.last.as_ref()?.origin else {
        return None;
    };
    let path = lasting_name(path)?;
    let gave_it = |recent: &&PathBuf| path.starts_with(recent);
    Some(state.recent.iter().find(gave_it).unwrap_or(&path).clone())
}

/// The last file may be spoiled by now, and that is no reason not to start.
fn reopen(path: &Path, problems: &mut Vec<Error>) -> Vec<Arc<Collection>> {
    match open_collections(path, &CancelToken::new())
        .and_then(|opened| Place::first(&opened.value).map(|_| opened))
    {
        Ok(opened) => opened.report_to(problems),
        Err(problem) => {
            problems.push(problem);
            Vec::new()
        }
    }
}
