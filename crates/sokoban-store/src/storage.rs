//! Where files are kept. All else in this crate goes through [`Storage`].

#[cfg(not(target_family = "wasm"))]
mod disk;
mod memory;

use std::ffi::OsString;
use std::fmt::Debug;
use std::io::{self, Read, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

#[cfg(not(target_family = "wasm"))]
pub use self::disk::Disk;
pub use self::memory::Memory;
use crate::Error;

/// Files in folders, which other programs may be using too.
///
/// Its methods fail as those of a file system do: a missing file is [`io::ErrorKind::NotFound`].
pub trait Storage: Debug + Send + Sync {
    /// What is at `path`, once links are followed.
    fn info(&self, path: &Path) -> io::Result<Info>;

    /// What `folder` holds, in any order.
    fn list(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = Child>>>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Begins new contents for `path`, whose folder must be there.
    fn replace(&self, path: &Path) -> io::Result<Box<dyn Replacement>>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Makes `folder` and those above it, unless they are there.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Takes the lock called `path`. If it is held for longer than `wait`, the error is
    /// [`io::ErrorKind::WouldBlock`].
    fn lock(&self, path: &Path, wait: Duration) -> io::Result<Lock>;

    /// `path` from the root, with no `.` or `..` in it.
    fn full_name(&self, path: &Path) -> io::Result<PathBuf>;

    /// The one name of a file or a folder that links give several.
    fn real_name(&self, path: &Path) -> io::Result<PathBuf> {
        self.full_name(path)
    }

    /// The time by the clock that dates its files.
    fn now(&self) -> SystemTime;

    /// Whether there is a plain file at `path`.
    fn is_file(&self, path: &Path) -> bool {
        self.info(path).is_ok_and(|info| info.kind == Kind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.info(path).is_ok_and(|info| info.kind == Kind::Folder)
    }

    /// Makes `bytes` the file `path`. After an error, what was there is unharmed.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let written = self.replace(path).and_then(|mut new| {
            new.write_all(bytes)?;
            new.commit(Over::Anything)
        });
        written.map_err(Error::write(path))
    }
}

/// The next contents of a file, which take its place whole or not at all.
pub trait Replacement: Write + Debug + Send {
    /// Puts them in its place. If the file is not what `over` says, it stays, and the error is
    /// [`io::ErrorKind::AlreadyExists`].
    fn commit(self: Box<Self>, over: Over) -> io::Result<()>;
}

/// What a [`Replacement`] may take the place of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over<'a> {
    /// Any file, or none.
    Anything,
    Nothing,
    /// A file of these bytes.
    Bytes(&'a [u8]),
}

/// A lock, which is held until it is dropped or its program ends.
pub type Lock = Box<dyn Debug + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A pipe, a device, or a link that leads nowhere.
    Other,
}

/// What is known of a file or a folder without reading it.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    pub kind: Kind,
    pub size: u64,
    /// When it last changed. A folder changes with the files directly in it.
    pub changed: SystemTime,
    /// Whether the next change is sure to get another time, as within a tick of the clock it is not.
    pub is_settled: bool,
}

/// One name in a folder.
#[derive(Clone, Debug)]
pub struct Child {
    pub name: OsString,
    /// What it stands for, once links are followed.
    pub kind: Kind,
    pub is_link: bool,
    /// A number that changes when the file is replaced, if that is quicker to tell than its [`Info`].
    pub inode: Option<NonZeroU64>,
}

impl Over<'_> {
    /// Whether a file of the bytes `found`, or a missing one, may be replaced.
    ///
    /// # Errors
    /// That of [`Replacement::commit`], if not.
    pub fn check(self, found: Option<&[u8]>) -> io::Result<()> {
        match self == Over::Anything || self == found.map_or(Over::Nothing, Over::Bytes) {
            true => Ok(()),
            false => Err(io::ErrorKind::AlreadyExists.into()),
        }
    }
}

pub(crate) fn read_if_present(
    storage: &dyn Storage,
    path: &Path,
) -> Result<Option<Vec<u8>>, Error> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let mut bytes = Vec::new();
    match storage
        .open(path)
        .and_then(|mut file| file.read_to_end(&mut bytes))
    {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(Error::read(path)(error)),
    }
}

/// Keeps `bytes` as the file `path`. If another has that name, `a.sok` becomes `a-2.sok`, and so on.
/// Returns where they are, as they may have been before.
pub fn keep_file(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> Result<PathBuf, Error> {
    make_folder(storage, folder_of(path))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let (mut free, mut number) = (path.to_owned(), 1);
    loop {
        match read_if_present(storage, &free)? {
            None => return storage.write(&free, bytes).map(|()| free),
            Some(kept) if kept == bytes => return Ok(free),
            Some(_) => number += 1,
        }
        free.set_file_name(format!("{stem}-{number}{extensions}"));
    }
}

pub(crate) fn make_folder(storage: &dyn Storage, folder: &Path) -> Result<(), Error> {
    storage.make_folder(folder).map_err(Error::write(folder))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}
