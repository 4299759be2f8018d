//! An empty folder for one test, on either storage.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use sokoban_core::Level;
use sokoban_play::Scores;
use sokoban_store::{Disk, Home, Lock, Memory, ScoreIndex, Storage};
use tempfile::TempDir;

/// Its methods take a name within it, or a full path.
pub struct Folder {
    pub storage: Arc<dyn Storage>,
    on_disk: Option<TempDir>,
}

impl Folder {
    pub fn on_disk() -> Self {
        Self {
            storage: Arc::new(Disk),
            on_disk: Some(TempDir::new().unwrap()),
        }
    }

    pub fn in_memory() -> Self {
        let folder = Self {
            storage: Arc::new(Memory::new(SystemTime::now)),
            on_disk: None,
        };
        folder.storage.make_folder(folder.path()).unwrap();
        folder
    }

    pub fn with(self, files: &[(&str, &[u8])]) -> Self {
        files
            .iter()
            .for_each(|(name, bytes)| self.write(name, bytes));
        self
    }

    pub fn path(&self) -> &Path {
        self.on_disk
            .as_ref()
            .map_or("/test".as_ref(), TempDir::path)
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }

    /// As a program that has just started has it.
    pub fn home(&self) -> Home {
        Home::new(self.storage.clone(), self.path())
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.join(name);
        self.storage.make_folder(path.parent().unwrap()).unwrap();
        self.storage.write(&path, bytes.as_ref()).unwrap();
    }

    pub fn bytes(&self, name: impl AsRef<Path>) -> Vec<u8> {
        let (mut file, mut bytes) = (self.storage.open(&self.join(name)).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        bytes
    }

    pub fn text(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn remove(&self, name: impl AsRef<Path>) {
        self.storage.remove(&self.join(name)).unwrap();
    }

    pub fn count_in(&self, folder: &str) -> usize {
        self.storage.list(&self.join(folder)).unwrap().count()
    }

    /// What the index of scores says of `level`.
    pub fn scores_of(&self, level: &Level) -> Option<Scores> {
        let mut index = ScoreIndex::load(&self.home());
        index.update(|| false);
        index
            .scores()
            .find_map(|(puzzle, scores)| (puzzle == level.fingerprint()).then_some(scores))
    }

    /// Takes the player's lock, as another program would.
    pub fn lock(&self) -> Lock {
        self.storage
            .lock(&self.join("lock"), Duration::ZERO)
            .unwrap()
    }

    /// Makes a file old enough to be trusted, as one in memory always is.
    pub fn backdate(&self, name: impl AsRef<Path>, minutes: u64) {
        if self.on_disk.is_some() {
            let file = File::options().write(true).open(self.join(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * minutes))
                .unwrap();
        }
    }
}
