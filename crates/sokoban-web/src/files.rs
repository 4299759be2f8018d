//! The player's folder, in memory. The script keeps a copy in the browser's storage.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sokoban_app::words::Worded;
use sokoban_format::{MAX_FILE_BYTES, plain_text};
use sokoban_render::Renderer;
use sokoban_store::{
    Home, Lock, MAX_BACKUP_BYTES, Memory, Storage, has_extension, is_backup, keep_file, read_bytes,
};
use wasm_bindgen::prelude::wasm_bindgen;

const HOME: &str = "/home";
/// What is written here leaves as a download.
pub const DOWNLOADS: &str = "/downloads";
/// A backup waits here to be merged.
const ARRIVALS: &str = "/arrivals";

#[wasm_bindgen]
pub struct Files {
    memory: Memory,
    home: Home,
    held_elsewhere: BTreeMap<PathBuf, Lock>,
}

/// A file that was written, or removed if it has no bytes.
#[wasm_bindgen(getter_with_clone)]
pub struct Change {
    /// Within the player's folder.
    pub name: String,
    pub bytes: Option<Vec<u8>>,
    /// In microseconds since 1970.
    pub time: f64,
}

pub fn now() -> SystemTime {
    let since = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH);
    UNIX_EPOCH + since.unwrap_or_default()
}

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "the script calls it")]
    pub fn new() -> Self {
        let memory = Memory::new(now);
        // A new root has room for any folder.
        let _ = memory.make_folder(Path::new(DOWNLOADS));
        Self {
            home: Home::new(Arc::new(memory.clone()), Path::new(HOME)),
            memory,
            held_elsewhere: BTreeMap::new(),
        }
    }

    /// Takes a file as it is stored.
    pub fn load(&self, name: &str, bytes: Option<Vec<u8>>, time: f64) {
        let time = UNIX_EPOCH + Duration::from_micros(time as u64);
        let _ = self.memory.load(&Path::new(HOME).join(name), bytes, time);
    }

    /// Takes another tab's version of a file that was changed here too.
    pub fn merge(&self, name: &str, bytes: &[u8]) {
        // What cannot be merged is kept beside it, and memory refuses no write.
        let _ = self.home.merge_file(Path::new(name), bytes);
    }

    /// What has changed since the last call.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Vec<Change> {
        let change = |path: PathBuf| {
            let time = self.memory.info(&path).map_or(now(), |info| info.changed);
            Some(Change {
                name: path.strip_prefix(HOME).ok()?.to_str()?.to_owned(),
                bytes: read(&self.memory, &path),
                time: time.duration_since(UNIX_EPOCH).ok()?.as_micros() as f64,
            })
        };
        self.memory
            .take_changes()
            .into_iter()
            .filter_map(change)
            .collect()
    }

    /// The locks that this tab holds, such as that of the draft in its editor.
    pub fn locks(&self) -> Vec<String> {
        let own = self
            .memory
            .locks()
            .into_iter()
            .filter(|path| !self.held_elsewhere.contains_key(path));
        own.map(|path| path.display().to_string()).collect()
    }

    #[wasm_bindgen(js_name = setLocksElsewhere)]
    pub fn set_locks_elsewhere(&mut self, paths: Vec<String>) {
        self.held_elsewhere.clear();
        for path in paths.into_iter().map(PathBuf::from) {
            let lock = self.memory.lock(&path, Duration::ZERO);
            self.held_elsewhere.extend(lock.map(|lock| (path, lock)));
        }
    }
}

impl Files {
    pub(crate) fn home(&self) -> Home {
        self.home.clone()
    }
}

/// The folders that no message names, the innermost first.
pub fn unspoken(home: &Home) -> Vec<PathBuf> {
    let tops = [HOME, DOWNLOADS, ARRIVALS].map(PathBuf::from);
    [home.levels_folder(), home.skins_folder()]
        .into_iter()
        .chain(tops)
        .collect()
}

/// How much of a file is needed to use it, or to refuse it as too large.
#[wasm_bindgen(js_name = bytesToRead)]
pub fn bytes_to_read(name: &str) -> f64 {
    match has_extension(Path::new(name), &["zip"]) {
        true => MAX_BACKUP_BYTES as f64,
        false => MAX_FILE_BYTES as f64 + 1.0,
    }
}

/// Keeps a file that the player picked or dropped, if it is of use, and returns where.
/// Its `name` has the folders that it was dropped with.
pub fn take_in(home: &Home, name: &str, bytes: Vec<u8>) -> Result<PathBuf, String> {
    let name = plain_text(name);
    let name = PathBuf::from_iter(name.split('/').map(|part| part.trim_start_matches('.')));
    let path = if has_extension(&name, &["png", "bmp"]) {
        let tried = Renderer::default().set_skin(Some(&name), |_| Ok(bytes.clone()));
        tried.map_err(|refusal| refusal.to_string())?;
        home.skins_folder().join(name)
    } else if is_backup(&bytes) {
        Path::new(ARRIVALS).join(name).with_extension("zip")
    } else {
        let found = read_bytes(bytes.clone(), &name).min_by_key(Result::is_err);
        found.transpose().map_err(|problem| problem.words())?;
        home.levels_folder().join(name)
    };
    keep_file(home.storage(), &path, &bytes).map_err(|problem| problem.words())
}

/// Removes the files that are to be downloaded, and gives each to `download` with its name.
pub fn take_downloads(storage: &dyn Storage, download: impl Fn(&str, &[u8])) {
    for child in storage.list(Path::new(DOWNLOADS)).into_iter().flatten() {
        let path = Path::new(DOWNLOADS).join(&child.name);
        if let (Some(bytes), Ok(())) = (read(storage, &path), storage.remove(&path)) {
            download(&child.name.to_string_lossy(), &bytes);
        }
    }
}

fn read(storage: &dyn Storage, path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    storage.open(path).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &[u8] = b"#####\n#@$.#\n#####";

    #[test]
    fn a_file_that_is_taken_in_stays_among_the_levels_and_replaces_none() {
        let home = Files::new().home();
        let kept = |name, bytes: &[u8]| take_in(&home, name, bytes.to_vec());
        assert_eq!(kept("../../a.sok", LEVEL), Ok("/home/levels/a.sok".into()));
        assert_eq!(kept("a.sok", LEVEL), Ok("/home/levels/a.sok".into()));
        let other = [LEVEL, b"\nTitle: Another"].concat();
        assert_eq!(kept("a.sok", &other), Ok("/home/levels/a-2.sok".into()));
        assert!(kept("letter.txt", b"Dear player").is_err_and(|why| why.contains("letter.txt")));
        assert!(kept("photo.png", LEVEL).is_err());
        assert_eq!(
            home.storage().list(&home.levels_folder()).unwrap().count(),
            2
        );
    }
}
