//! Reading a file, a folder or an archive, one file of levels at a time.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sokoban_format::{Collection, Document, Limit, MAX_EXPANDED, MAX_FILE_BYTES, Reader};

use super::archive::{Member, has_extension, is_archive_name, is_packed, unpack};
use super::folder::{files_in, member_order};
use super::place::FilePlace;
use crate::{Error, Info, Storage};

/// A file with one of these is meant to hold levels, so its faults are reported.
pub const LEVEL_EXTENSIONS: [&str; 3] = ["xsb", "sok", "slc"];
/// A longer file with no level is no collection in the making.
const LONGEST_HEADER: usize = 2048;

/// A file that holds levels.
#[derive(Clone, Debug)]
pub struct FoundFile {
    pub place: FilePlace,
    /// Its title and author, and its levels one at a time. `Collection::from` builds them all.
    pub levels: Reader<'static>,
}

/// The files of levels at a path, each read when it is reached.
///
/// An error is one file or folder that cannot be read, and the others still follow. There is
/// always at least one item, unless the reading is cancelled: a path with no level gives an error.
pub struct Reading<'a> {
    storage: &'a dyn Storage,
    /// The files that are still to be read.
    paths: Box<dyn Iterator<Item = Result<PathBuf, Error>> + Send + 'a>,
    ready: VecDeque<Result<FoundFile, Error>>,
    /// What to say if nothing is found.
    if_empty: Option<Error>,
    is_cancelled: Box<dyn Fn() -> bool + Send + 'a>,
    named: Option<FilePlace>,
}

/// Reads a level file, a folder with its subfolders, an archive, or a file or folder in an archive.
pub fn read<'a>(storage: &'a dyn Storage, path: &Path) -> Reading<'a> {
    let mut reading = Reading::among(storage, []);
    if storage.is_folder(path) {
        reading.paths = Box::new(files_in(storage, path));
        reading.if_empty = Some(Error::EmptyFolder(path.to_owned()));
    } else {
        reading.named = Some(FilePlace::of(storage, path));
    }
    reading
}

/// Reads a level file or an archive that is not stored, and that `name` stands for.
pub fn read_bytes(bytes: Vec<u8>, name: &Path) -> std::vec::IntoIter<Result<FoundFile, Error>> {
    named_file(Ok(bytes), name.to_owned().into(), &|| false).into_iter()
}

/// The bytes of `source`, or just enough of them to be refused as too large.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl<'a> Reading<'a> {
    /// Reads just these files as it would in a folder, where one that holds no level gives nothing.
    pub fn among(
        storage: &'a dyn Storage,
        paths: impl IntoIterator<Item = PathBuf, IntoIter: Send + 'a>,
    ) -> Self {
        Self {
            storage,
            paths: Box::new(paths.into_iter().map(Ok)),
            ready: VecDeque::new(),
            if_empty: None,
            is_cancelled: Box::new(|| false),
            named: None,
        }
    }

    /// Ends the reading once `is_cancelled`, which is asked ahead of every file, levels or not.
    #[must_use]
    pub fn until(mut self, is_cancelled: impl Fn() -> bool + Send + 'a) -> Self {
        self.is_cancelled = Box::new(is_cancelled);
        self
    }
}

impl Iterator for Reading<'_> {
    type Item = Result<FoundFile, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !(self.is_cancelled)() {
            if let Some(found) = self.ready.pop_front() {
                self.if_empty = None;
                return Some(found);
            }
            self.ready = VecDeque::from(if let Some(place) = self.named.take() {
                let bytes = bytes_of(self.storage, &place.path);
                named_file(bytes, place, &self.is_cancelled)
            } else {
                match self.paths.next() {
                    Some(Ok(path)) => file_of_folder(self.storage, path, &self.is_cancelled),
                    Some(Err(problem)) => vec![Err(problem)],
                    None => return self.if_empty.take().map(Err),
                }
            });
        }
        None
    }
}

pub(super) fn bytes_of(storage: &dyn Storage, path: &Path) -> io::Result<Vec<u8>> {
    read_limited(storage.open(path)?)
}

/// A file that was asked for by name must hold levels.
fn named_file(
    bytes: io::Result<Vec<u8>>,
    place: FilePlace,
    is_cancelled: &dyn Fn() -> bool,
) -> Vec<Result<FoundFile, Error>> {
    let whole = place.to_path();
    let missing = || Error::read(&whole)(io::ErrorKind::NotFound.into());
    match bytes {
        Ok(bytes) if is_packed(&bytes) => match archive(bytes, &place, true, is_cancelled) {
            Ok(found) if !found.is_empty() => found,
            Ok(_) if place.member.is_some() => vec![Err(missing())],
            Ok(_) => vec![Err(Error::EmptyArchive(whole))],
            Err(problem) => vec![Err(problem)],
        },
        _ if place.member.is_some() => vec![Err(missing())],
        bytes => vec![levels(bytes, place)],
    }
}

fn file_of_folder(
    storage: &dyn Storage,
    path: PathBuf,
    is_cancelled: &dyn Fn() -> bool,
) -> Vec<Result<FoundFile, Error>> {
    let is_meant = is_archive_name(&path) || has_level_extension(&path);
    // A film is not worth reading just to be refused.
    let is_large = |found: Info| found.size > MAX_FILE_BYTES as u64;
    if is_readme(&path) || !is_meant && storage.info(&path).is_ok_and(is_large) {
        return Vec::new();
    }
    let (bytes, place) = (bytes_of(storage, &path), FilePlace::from(path));
    match bytes {
        Ok(bytes) if is_packed(&bytes) && !is_meant => Vec::new(),
        Ok(bytes) if is_packed(&bytes) => {
            archive(bytes, &place, false, is_cancelled).unwrap_or_else(|problem| vec![Err(problem)])
        }
        bytes => Vec::from_iter(levels_if_any(bytes, place)),
    }
}

/// The files of levels in an archive, or those at and below the member that `place` names.
fn archive(
    bytes: Vec<u8>,
    place: &FilePlace,
    is_named: bool,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Result<FoundFile, Error>>, Error> {
    let mut members = unpack(bytes, &place.path)?;
    members.sort_by(|a, b| {
        let [a, b] = [a, b].map(|member| member.name.as_deref().unwrap_or(""));
        member_order(a, b)
    });
    let (mut found, mut expanded) = (Vec::new(), 0);
    for Member { name, bytes } in members.into_iter().take_while(|_| !is_cancelled()) {
        let is_below = |wanted: &String| {
            name.as_ref()
                .is_some_and(|name| Path::new(name).starts_with(wanted))
        };
        if !place.member.as_ref().is_none_or(is_below) {
            continue;
        }
        let own = FilePlace {
            path: place.path.clone(),
            member: name,
        };
        let file = match is_named && own == *place {
            true => Some(levels(bytes, own)),
            false => levels_if_any(bytes, own),
        };
        expanded += match &file {
            Some(Ok(file)) => file.levels.expanded_size(),
            Some(Err(Error::Format { cause, .. })) if *cause.kind() == Limit::Expansion.into() => {
                MAX_EXPANDED + 1
            }
            _ => 0,
        };
        if expanded > MAX_EXPANDED {
            return Err(Error::LargeArchive {
                path: place.path.clone(),
                limit: Limit::Expansion,
            });
        }
        found.extend(file);
    }
    Ok(found)
}

fn levels(bytes: io::Result<Vec<u8>>, place: FilePlace) -> Result<FoundFile, Error> {
    let path = place.to_path();
    let levels = Reader::from_vec(bytes.map_err(Error::read(&path))?);
    Ok(FoundFile {
        place,
        levels: levels.map_err(Error::format(&path))?,
    })
}

/// Reads a file that was found among others, where pictures, notes and the like also live.
fn levels_if_any(bytes: io::Result<Vec<u8>>, place: FilePlace) -> Option<Result<FoundFile, Error>> {
    let name = place.to_path();
    if is_readme(&name) {
        return None;
    }
    if has_level_extension(&name) || place.member.is_some() && bytes.is_err() {
        return (!bytes.as_deref().is_ok_and(awaits_levels)).then(|| levels(bytes, place));
    }
    let file = levels(bytes, place).ok()?;
    file.levels
        .clone()
        .any(|entry| entry.level().is_ok())
        .then_some(Ok(file))
}

/// Whether a file is blank or a titled header, as when its last level has been deleted.
fn awaits_levels(bytes: &[u8]) -> bool {
    let is_header = |file: Collection| file.is_empty() && file.title().is_some();
    let document = || Document::from_bytes(bytes).map(Document::into_collection);
    bytes.trim_ascii().is_empty()
        || bytes.len() <= LONGEST_HEADER
            && Reader::from_bytes(bytes).is_err()
            && document().is_ok_and(is_header)
}

fn is_readme(path: &Path) -> bool {
    path.file_prefix()
        .is_some_and(|name| name.eq_ignore_ascii_case("readme"))
}

fn has_level_extension(path: &Path) -> bool {
    let is_gzip = has_extension(path, &["gz"]);
    let name = path.file_stem().filter(|_| is_gzip).map_or(path, Path::new);
    has_extension(name, &LEVEL_EXTENSIONS)
}
