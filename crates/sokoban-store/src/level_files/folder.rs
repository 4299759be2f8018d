//! The files of a folder, and the order in which their levels are numbered.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::archive::is_archive_name;
use super::place::FilePlace;
use crate::Error;

/// What a folder holds, hidden names aside, in natural order: `level2` before `level10`.
///
/// # Errors
/// If the folder cannot be read.
pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder).map_err(Error::read(folder))?.flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    names.retain(|name| !is_hidden(name));
    names.sort_by(|a, b| natural_order(a, b));
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Every file in and below `folder`, hidden names aside, found as it is reached and not read.
///
/// A folder's plain files come first, and then its archives and subfolders, each in natural
/// order. An error is a folder that cannot be read.
pub fn files_in(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Error>> + Send + use<> {
    let holds_files = |entry: &DirEntry| {
        entry.file_type().is_dir()
            || is_archive_name(entry.path())
            || entry.path_is_symlink() && entry.path().is_dir()
    };
    let walk = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(move |a, b| {
            (holds_files(a).cmp(&holds_files(b)))
                .then_with(|| natural_order(a.file_name(), b.file_name()))
        });
    visible_files(walk, folder)
}

/// The files of [`files_in`] in any order, which is quicker.
pub(crate) fn unsorted_files_in(
    folder: &Path,
) -> impl Iterator<Item = Result<PathBuf, Error>> + use<> {
    visible_files(WalkDir::new(folder).follow_links(true), folder)
}

/// Each folder is gone through once, and under its own name if the walk reaches that.
fn visible_files(
    walk: WalkDir,
    root: &Path,
) -> impl Iterator<Item = Result<PathBuf, Error>> + Send + use<> {
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let (root, mut seen) = (real(root), HashSet::new());
    let mut is_new = move |folder: &DirEntry| {
        let path = real(folder.path());
        let is_reached = (path.strip_prefix(&root)).is_ok_and(|rest| !rest.iter().any(is_hidden));
        !(folder.depth() > 0 && folder.path_is_symlink() && is_reached) && seen.insert(path)
    };
    let visible = walk.into_iter().filter_entry(move |entry| {
        (entry.depth() == 0 || !is_hidden(entry.file_name()))
            && (!entry.file_type().is_dir() || is_new(entry))
    });
    visible.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        // A link that dangles or leads back up holds nothing new.
        Err(error) => {
            let path = error.path().filter(|path| path.is_dir())?.to_owned();
            Some(Err(Error::Read {
                path,
                cause: error.into_io_error()?,
            }))
        }
    })
}

/// Whether reading the file or folder `source` reads the existing `file`, under whatever name.
pub fn is_read_with(source: &Path, file: &Path) -> bool {
    let Some(file) = fs::canonicalize(file).ok().filter(|file| file.is_file()) else {
        return false;
    };
    let source = FilePlace::of(source).path;
    files_in(&source)
        .flatten()
        .any(|path| fs::canonicalize(path).is_ok_and(|path| path == file))
}

/// The order of [`files_in`], for two members of an archive.
pub(super) fn member_order(a: &str, b: &str) -> Ordering {
    let (a_first, a_rest) = a
        .split_once('/')
        .map_or((a, None), |(first, rest)| (first, Some(rest)));
    let (b_first, b_rest) = b
        .split_once('/')
        .map_or((b, None), |(first, rest)| (first, Some(rest)));
    let first = (a_rest.is_some().cmp(&b_rest.is_some()))
        .then_with(|| natural_order(a_first.as_ref(), b_first.as_ref()));
    match a_rest.zip(b_rest) {
        Some(_) if first.is_eq() => {
            // Skipping all the shared folders at once keeps the recursion shallow.
            let shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
            let from = a.as_bytes()[..shared]
                .iter()
                .rposition(|byte| *byte == b'/')
                .map_or(0, |at| at + 1);
            member_order(&a[from..], &b[from..])
        }
        _ => first,
    }
}

fn natural_order(a: &OsStr, b: &OsStr) -> Ordering {
    natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b))
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}
