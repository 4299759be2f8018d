//! A zip of the player's files, and merging another machine's files into them.

use std::collections::HashSet;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use sokoban_core::Board;
use sokoban_format::{Collection, Entry, plain_text};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::level_files::{files_in, is_hidden};
use crate::storage::{folder_of, keep_file, make_folder, read_if_present};
use crate::waiting::Waiting;
use crate::{Error, Home, Kind, Salvaged, has_extension, keep_levels};

/// The most that the files of a backup may be together.
pub const MAX_BACKUP_BYTES: u64 = 512 << 20;

/// What a player's folder holds. All else in it, such as the index, can be made again.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Records and attempts, which every reader merges with the saves that wait for them.
    Progress,
    Drafts,
    Levels,
    Skins,
    Favourites,
    State,
    Preferences,
}

const PARTS: [(&str, Part); 9] = [
    ("records", Part::Progress),
    ("attempts", Part::Progress),
    ("drafts", Part::Drafts),
    ("levels", Part::Levels),
    ("skins", Part::Skins),
    ("favourites.toml", Part::Favourites),
    ("state.toml", Part::State),
    ("settings.toml", Part::Preferences),
    ("words.ftl", Part::Preferences),
];

/// What came of reading a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many levels it has a record of.
    pub records: usize,
    /// How many level files it holds.
    pub level_files: usize,
}

/// What a merge must keep of a level.
#[derive(PartialEq, Eq, Hash)]
struct Likeness<'a> {
    title: Option<&'a str>,
    author: Option<&'a str>,
    notes: &'a str,
    board: Option<&'a Board>,
}

impl<'a> Likeness<'a> {
    fn of(entry: &'a Entry) -> Self {
        Self {
            title: entry.title(),
            author: entry.author(),
            notes: entry.notes(),
            board: entry.board(),
        }
    }
}

/// Whether `bytes` are a zip of a player's folder, whoever packed it.
pub fn is_backup(bytes: &[u8]) -> bool {
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|zip| root_in(&zip).is_some())
}

impl Home {
    /// Writes all the player's files as the zip `path`, or beside a different file of that name.
    /// Returns where.
    ///
    /// # Errors
    /// If any of them cannot be read, or they are past [`MAX_BACKUP_BYTES`].
    pub fn back_up(&self, path: &Path) -> Result<PathBuf, Error> {
        let (mut zip, mut size) = (ZipWriter::new(Cursor::new(Vec::new())), 0);
        for (top, part) in PARTS {
            let folder = self.folder_with(part);
            for file in files_in(self.storage(), &folder.join(top)) {
                let file = file?;
                size += self.storage.info(&file).map_or(0, |info| info.size);
                if size > MAX_BACKUP_BYTES {
                    return Err(Error::LargeBackup(path.to_owned()));
                }
                // Reading the lock of a draft would fail on Windows.
                if !has_extension(&file, &["lock"])
                    && let Some(bytes) = read_if_present(self.storage(), &file)?
                {
                    let name = file.strip_prefix(folder).unwrap_or(&file);
                    let started = zip.start_file_from_path(name, SimpleFileOptions::DEFAULT);
                    (started
                        .map_err(io::Error::from)
                        .and_then(|()| zip.write_all(&bytes)))
                    .map_err(Error::write(path))?;
                }
            }
        }
        let packed = zip
            .finish()
            .map_err(|cause| Error::write(path)(cause.into()))?;
        keep_file(self.storage(), path, packed.get_ref())
    }

    /// Merges the backup `path` into the player's files. Gives nothing if it is no backup.
    /// A file in it that cannot be used spoils only itself.
    pub fn restore(&self, path: &Path) -> Option<Salvaged<Restored>> {
        let is_zip = has_extension(path, &["zip"])
            && (self.storage.info(path))
                .is_ok_and(|it| it.kind == Kind::File && it.size <= 2 * MAX_BACKUP_BYTES);
        let (source, mut bytes) = (is_zip.then(|| self.storage.open(path))?.ok()?, Vec::new());
        source
            .take(2 * MAX_BACKUP_BYTES)
            .read_to_end(&mut bytes)
            .ok()?;
        let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let root = root_in(&zip)?;

        let mut restored = Salvaged::<Restored>::default();
        if zip
            .decompressed_size()
            .is_some_and(|size| size > MAX_BACKUP_BYTES.into())
        {
            restored.problems.push(Error::LargeBackup(path.to_owned()));
            return Some(restored);
        }
        let mut room = MAX_BACKUP_BYTES;
        for (index, name) in names_in(&zip) {
            let Ok(name) = name.strip_prefix(&root) else {
                continue;
            };
            let unpacked =
                unpack(&mut zip, index, &mut room).map_err(Error::read(&path.join(name)));
            match unpacked.and_then(|bytes| self.merge_file(name, &bytes)) {
                Err(problem) => restored.problems.push(problem),
                Ok(()) => {
                    restored.value.records += usize::from(folder_of(name) == Path::new("records"));
                    restored.value.level_files += usize::from(name.starts_with("levels"));
                }
            }
        }
        Some(restored)
    }

    /// Adds the work in `bytes`, which are the file `name` in another copy of the player's folder.
    /// What cannot be merged is kept beside the file here. Settings that are made here stand.
    pub fn merge_file(&self, name: &Path, bytes: &[u8]) -> Result<(), Error> {
        let Some((_, part)) = PARTS.into_iter().find(|(top, _)| name.starts_with(top)) else {
            return Ok(());
        };
        let (storage, path) = (self.storage(), self.folder_with(part).join(name));
        let own = read_if_present(storage, &path)?;
        let is_merged = match (part, own) {
            (_, Some(own)) if own == bytes => true,
            (Part::Drafts, _) => has_extension(name, &["lock"]) || self.merge_draft(bytes)?,
            (Part::State, _) => self.merge_state(bytes).map(|()| true)?,
            (_, None) | (Part::Skins, _) => false,
            (Part::Preferences, _) => true,
            (Part::Favourites, _) => self.merge_favourites(bytes)?,
            (Part::Progress, _) if has_extension(name, &["toml"]) => {
                let waiting = Waiting::name_for(&path, bytes);
                make_folder(storage, folder_of(&waiting))?;
                storage.write(&waiting, bytes).map(|()| true)?
            }
            (Part::Progress, _) => false,
            (Part::Levels, Some(own)) => self.merge_levels(&path, &own, bytes),
        };
        match is_merged {
            true => Ok(()),
            false => keep_file(storage, &path, bytes).map(drop),
        }
    }

    /// Returns whether the file then has every level, with its words.
    fn merge_levels(&self, path: &Path, own: &[u8], other: &[u8]) -> bool {
        let [Ok(own), Ok(other)] = [own, other].map(Collection::from_bytes) else {
            return false;
        };
        let has_all = |all: Collection| {
            let kept: HashSet<_> = all.iter().map(Likeness::of).collect();
            other
                .iter()
                .all(|entry| kept.contains(&Likeness::of(entry)))
        };
        has_extension(path, &["sok"])
            && own.title() == other.title()
            && keep_levels(self.storage(), path, &other).is_ok_and(has_all)
    }

    fn folder_with(&self, part: Part) -> &Path {
        match part {
            Part::Preferences => &self.config,
            _ => &self.data,
        }
    }
}

/// The files of `zip`, by index. None leads out of its folder, or is hidden.
fn names_in(zip: &ZipArchive<impl Read + Seek>) -> Vec<(usize, PathBuf)> {
    let name = |index| {
        let name = zip.name_for_index(index)?.ok()?.replace('\\', "/");
        let name = plain_text(&name).replace(':', "_");
        let parts = name.split('/').filter(|part| !matches!(*part, "" | "."));
        let is_file = !name.ends_with('/') && !parts.clone().any(|part| is_hidden(part.as_ref()));
        is_file.then(|| (index, parts.collect()))
    };
    (0..zip.len()).filter_map(name).collect()
}

/// Where the player's folder is in `zip`.
fn root_in(zip: &ZipArchive<impl Read + Seek>) -> Option<PathBuf> {
    let root_of = |(_, name): (usize, PathBuf)| {
        let folder = name.parent()?;
        let is_progress = folder.ends_with("records") || folder.ends_with("attempts");
        match name.ends_with("state.toml") {
            true => Some(folder.to_owned()),
            false => Some(folder.parent()?.to_owned())
                .filter(|_| is_progress && has_extension(&name, &["toml"])),
        }
    };
    (names_in(zip).into_iter().filter_map(root_of)).min_by_key(|root| root.iter().count())
}

/// The sizes that a zip claims are not trusted.
fn unpack(
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    room: &mut u64,
) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = zip.by_index(index)?.take(*room).read_to_end(&mut bytes);
    *room -= bytes.len() as u64;
    match *room {
        0 => Err(io::ErrorKind::FileTooLarge.into()),
        _ => read.map(|_| bytes),
    }
}
