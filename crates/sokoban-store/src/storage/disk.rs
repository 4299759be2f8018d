//! The machine's own file system, which nothing else in this crate touches.

mod lock;
mod original;
mod replacement;
mod retry;

use std::env;
use std::fs::{self, DirEntry, File, FileType};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;

use super::{Child, Info, Kind, Lock, Replacement, Storage};
use crate::{Error, Home};

/// The coarsest clock of a file system, which is FAT's.
const CLOCK_TICK: Duration = Duration::from_secs(2);

/// The machine's own file system.
///
/// A file that is replaced keeps its permissions, owner and other names, and a link is followed.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Disk {
    /// Whether `path` is a device, a pipe or an open descriptor such as `/dev/stdout`, which
    /// cannot be replaced and is written to as it is.
    pub fn is_stream(path: &Path) -> bool {
        matches!(replacement::target_of(path), Ok(None))
    }
}

impl Storage for Disk {
    fn info(&self, path: &Path) -> io::Result<Info> {
        let found = fs::metadata(path)?;
        let changed = found.modified().ok();
        Ok(Info {
            kind: kind_of(found.file_type()),
            size: found.len(),
            changed: changed.unwrap_or(UNIX_EPOCH),
            is_settled: changed.is_some_and(|time| age(time) > CLOCK_TICK),
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = Child>>> {
        Ok(Box::new(fs::read_dir(folder)?.flatten().filter_map(child)))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn replace(&self, path: &Path) -> io::Result<Box<dyn Replacement>> {
        Ok(Box::new(replacement::NewFile::begin(path)?))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn lock(&self, path: &Path, wait: Duration) -> io::Result<Lock> {
        lock::take(path, wait)
    }

    fn full_name(&self, path: &Path) -> io::Result<PathBuf> {
        // Windows drops `..` by itself, and its canonical names begin with `\\?\`.
        match cfg!(unix) && path.components().any(|part| part == Component::ParentDir) {
            true => fs::canonicalize(path),
            false => Ok(std::path::absolute(path)?.components().collect()),
        }
    }

    fn real_name(&self, path: &Path) -> io::Result<PathBuf> {
        match fs::canonicalize(path) {
            // Some RAM disks and network drives have no canonical names.
            Err(_) if cfg!(windows) => std::path::absolute(path),
            real => real,
        }
    }

    fn now(&self) -> SystemTime {
        SystemTime::now()
    }
}

/// A network's clock may be ahead of ours.
fn age(time: SystemTime) -> Duration {
    time.elapsed().unwrap_or_else(|ahead| ahead.duration())
}

fn kind_of(found: FileType) -> Kind {
    match found {
        _ if found.is_file() => Kind::File,
        _ if found.is_dir() => Kind::Folder,
        _ => Kind::Other,
    }
}

fn child(entry: DirEntry) -> Option<Child> {
    let own = entry.file_type().ok()?;
    let target = own.is_symlink().then(|| fs::metadata(entry.path()).ok());
    #[cfg(unix)]
    let inode = std::os::unix::fs::DirEntryExt::ino(&entry).try_into().ok();
    #[cfg(not(unix))]
    let inode = None;
    Some(Child {
        name: entry.file_name(),
        kind: kind_of(target.flatten().map_or(own, |target| target.file_type())),
        is_link: own.is_symlink(),
        inode,
    })
}

impl Home {
    /// The folder that `SOKOBAN_HOME` names, or else the platform's usual ones.
    ///
    /// # Errors
    /// If the platform names no home folder.
    pub fn locate() -> Result<Self, Error> {
        if let Some(folder) = env::var_os("SOKOBAN_HOME").filter(|f| !f.is_empty()) {
            return Ok(Self::at(Path::new(&folder)));
        }
        let platform = etcetera::choose_base_strategy().map_err(|_| Error::NoHome)?;
        let mut home = Self::new(Arc::new(Disk), &platform.data_dir().join("sokoban"));
        home.config = platform.config_dir().join("sokoban");
        Ok(home)
    }

    /// Settings and data both in `folder` on the disk.
    pub fn at(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self::new(Arc::new(Disk), &folder)
    }
}
