//! From the command line to the first level, before any screen is taken.

use std::path::PathBuf;
use std::sync::Arc;

use sokoban_app::library::{Collection, Library, Place};
use sokoban_app::request::editing::Subject;
use sokoban_app::{Folders, FrontEnd, Setup};
use sokoban_play::milliseconds;
use sokoban_solver::CancelToken;
use sokoban_store::{Error, FilePlace, LastLevel, Origin, Salvaged, Storage};

use crate::editing::{self, is_new_file};
use crate::files::lasting_name;
use crate::storing::load;
use crate::{Machine, opening};

/// What the player asks to start with. The default is where they left off.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// A level file, or a folder or an archive of them.
    pub path: Option<PathBuf>,
    /// Counted from 1, through the path or through the bundled levels.
    pub level: Option<u64>,
    /// Whether to start in the editor.
    pub edit: bool,
}

/// Why the game cannot start.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    /// A file cannot be read, or the level in it cannot be played.
    #[error(transparent)]
    File(#[from] Error),
    #[error("there is no level {asked}: the last is {last}")]
    NoSuchLevel { asked: u64, last: usize },
}

impl Launch {
    /// The level that the arguments name, or the first. It reads nothing of the player's.
    pub fn place(&self, storage: &dyn Storage) -> Result<Place, LaunchError> {
        Ok(self.choose(storage, &Library::bundled(), None)?.value)
    }

    /// Reads all that the app starts from.
    pub fn set_up(
        &self,
        machine: &Machine,
        mut library: Library,
        front_end: FrontEnd,
    ) -> Result<Setup, LaunchError> {
        let storage = machine.home.storage();
        if let Some(restored) = self
            .path
            .as_ref()
            .and_then(|path| machine.home.restore(path))
        {
            let mut setup = Self::default().set_up(machine, library, front_end)?;
            setup.restored = Some(restored.report_to(&mut setup.problems));
            return Ok(setup);
        }
        if self.edit {
            let mut opening = editing::open(self.subject(storage, &library)?, Vec::new(), machine)?;
            opening.value.is_settled |= self.path.is_some() || self.level.is_some();
            // Leaving the editor goes to that level, if it can be played.
            let mut playing = Self {
                edit: false,
                ..self.clone()
            };
            playing.level = playing.level.or(playing.path.as_ref().map(|_| 1));
            if playing.choose(storage, &library, None).is_err() {
                playing = Self::default();
            }
            let mut setup = playing.set_up(machine, library, front_end)?;
            setup.editing = Some(opening.report_to(&mut setup.problems));
            return Ok(setup);
        }
        let (home, mut problems) = (&machine.home, Vec::new());
        let state = home.state().report_to(&mut problems);
        let roots = library.roots_mut();
        (roots.levels, roots.recent) = (home.levels_folder(), state.recent);
        let opened = self.opened(storage);
        opened.iter().for_each(|path| roots.add(path.clone()));
        let place = self
            .choose(storage, &library, state.last.as_ref())?
            .report_to(&mut problems);

        problems.extend(home.prepare().err());
        let now = machine.now();
        Ok(Setup {
            front_end,
            folders: Folders {
                settings_file: home.settings_file(),
                words_file: home.words_file(),
                levels: home.levels_folder(),
                skins: home.skins_folder(),
                user_home: machine.user_home.clone(),
                unspoken: Vec::new(),
            },
            settings: home.settings().report_to(&mut problems),
            first: load(home, place).report_to(&mut problems),
            editing: None,
            restored: None,
            library,
            // Each run starts where no earlier one got to, even at a level a second.
            seed: milliseconds(now.utc) / 1000,
            now,
            opened,
            locale: machine.locale.clone(),
            own_words: home.own_words().report_to(&mut problems),
            problems,
        })
    }

    /// The file, folder or archive to put among the recent ones.
    fn opened(&self, storage: &dyn Storage) -> Option<PathBuf> {
        Some(FilePlace::of(storage, &lasting_name(storage, self.path.as_ref()?)?).path)
    }

    fn choose(
        &self,
        storage: &dyn Storage,
        library: &Library,
        last: Option<&LastLevel>,
    ) -> Result<Salvaged<Place>, LaunchError> {
        let (chapters, cancel) = (library.chapters(), CancelToken::new());
        let mut problems = Vec::new();
        let value = match (self.full_path(storage), self.level) {
            (_, Some(asked)) => {
                let (collection, index) = self
                    .numbered(storage, asked, library)?
                    .report_to(&mut problems);
                Place::new(&collection, index)?
            }
            (Some(path), None) => match opening::left_off(storage, &path, last, &cancel) {
                Some(place) => place,
                None => return Ok(opening::first(storage, &path, &cancel)?),
            },
            (None, None) => {
                match last.and_then(|last| reopen(storage, last, chapters, &mut problems)) {
                    Some(place) => place,
                    None => Place::first(chapters)?,
                }
            }
        };
        Ok(Salvaged { value, problems })
    }

    /// What `--edit` opens. Unlike a level to play, it may be broken.
    fn subject(&self, storage: &dyn Storage, library: &Library) -> Result<Subject, LaunchError> {
        match (&self.path, self.level) {
            (None, None) => Ok(Subject::Unfinished(None)),
            (Some(path), None | Some(1)) if is_new_file(storage, path) => Ok(Subject::Unfinished(
                Some(storage.full_name(path).unwrap_or_else(|_| path.clone())),
            )),
            (_, level) => {
                let (collection, index) =
                    self.numbered(storage, level.unwrap_or(1), library)?.value;
                Ok(Subject::of(&collection.origin, &collection.items[index]))
            }
        }
    }

    /// The collection and index of the level `asked` for, through the path or the chapters.
    fn numbered(
        &self,
        storage: &dyn Storage,
        asked: u64,
        library: &Library,
    ) -> Result<Salvaged<(Arc<Collection>, usize)>, LaunchError> {
        if let Some(path) = self.full_path(storage) {
            return opening::numbered(storage, &path, asked);
        }
        let mut levels = (library.chapters().iter())
            .flat_map(|chapter| (0..chapter.items.len()).map(|index| (chapter.clone(), index)));
        let last = levels.clone().count();
        let level = usize::try_from(asked - 1)
            .ok()
            .and_then(|index| levels.nth(index));
        Ok(Salvaged {
            value: level.ok_or(LaunchError::NoSuchLevel { asked, last })?,
            problems: Vec::new(),
        })
    }

    /// A collection is known by its full name, wherever the game starts.
    fn full_path(&self, storage: &dyn Storage) -> Option<PathBuf> {
        (self.path.clone()).map(|path| lasting_name(storage, &path).unwrap_or(path))
    }
}

/// The last file may be gone or spoiled by now, and that is no reason not to start.
fn reopen(
    storage: &dyn Storage,
    last: &LastLevel,
    chapters: &[Arc<Collection>],
    problems: &mut Vec<Error>,
) -> Option<Place> {
    let Origin::Path(path) = &last.origin else {
        return Place::find(chapters.iter().find(|c| c.origin == last.origin)?, last);
    };
    let collection =
        opening::collection_at(storage, &lasting_name(storage, path)?, &CancelToken::new());
    let place = collection.and_then(|collection| {
        Place::find(&collection, last).map_or_else(|| Place::first(&[collection]), Ok)
    });
    place.map_err(|problem| problems.push(problem)).ok()
}
