//! The files of a folder, and the order in which their levels are numbered.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::archive::is_archive_name;
use super::place::FilePlace;
use crate::{Child, Error, Kind, Storage};

/// What a folder holds, hidden names aside, in natural order: `level2` before `level10`.
pub fn paths_in(storage: &dyn Storage, folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut children = visible_in(storage, folder)?;
    children.sort_by(|a, b| natural_order(&a.name, &b.name));
    let paths = children.iter().map(|child| folder.join(&child.name));
    Ok(paths.collect())
}

/// Every file in and below `folder`, hidden names aside, found as it is reached and not read.
///
/// A folder's plain files come first, and then its archives and subfolders, each in natural
/// order. An error is a folder that cannot be read.
pub(crate) fn files_in<'a>(storage: &'a dyn Storage, folder: &Path) -> Walk<'a> {
    Walk::new(storage, folder, Order::Natural)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    Natural,
    /// Which is quicker.
    Any,
}

/// It goes through each folder once, and under its own name if it reaches that.
pub(crate) struct Walk<'a> {
    storage: &'a dyn Storage,
    order: Order,
    /// The next one last.
    pending: Vec<(PathBuf, Kind)>,
    /// This and the next are real names.
    root: PathBuf,
    seen: HashSet<PathBuf>,
}

impl<'a> Walk<'a> {
    pub fn new(storage: &'a dyn Storage, root: &Path, order: Order) -> Self {
        let kind = storage.info(root).map_or(Kind::Other, |info| info.kind);
        Self {
            storage,
            order,
            pending: vec![(root.to_owned(), kind)],
            root: real_name(storage, root),
            seen: HashSet::new(),
        }
    }

    fn enter(&mut self, folder: &Path) -> Result<(), Error> {
        if !self.seen.insert(real_name(self.storage, folder)) {
            return Ok(());
        }
        let mut children = visible_in(self.storage, folder)?;
        if self.order == Order::Natural {
            let holds_files =
                |child: &Child| child.kind == Kind::Folder || is_archive_name(child.name.as_ref());
            children.sort_by(|a, b| {
                (holds_files(a).cmp(&holds_files(b))).then_with(|| natural_order(&a.name, &b.name))
            });
        }
        for child in children.iter().rev() {
            let path = folder.join(&child.name);
            if !(child.is_link && child.kind == Kind::Folder && self.reaches(&path)) {
                self.pending.push((path, child.kind));
            }
        }
        Ok(())
    }

    fn reaches(&self, link: &Path) -> bool {
        let real = real_name(self.storage, link);
        (real.strip_prefix(&self.root)).is_ok_and(|rest| !rest.iter().any(is_hidden))
    }
}

impl Iterator for Walk<'_> {
    type Item = Result<PathBuf, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.pending.pop()? {
                (path, Kind::File) => return Some(Ok(path)),
                (path, Kind::Folder) if let Err(problem) = self.enter(&path) => {
                    return Some(Err(problem));
                }
                _ => {}
            }
        }
    }
}

fn visible_in(storage: &dyn Storage, folder: &Path) -> Result<Vec<Child>, Error> {
    let children = storage.list(folder).map_err(Error::read(folder))?;
    Ok(children.filter(|child| !is_hidden(&child.name)).collect())
}

fn real_name(storage: &dyn Storage, path: &Path) -> PathBuf {
    storage.real_name(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether reading the file or folder `source` reads the existing `file`, under whatever name.
pub fn is_read_with(storage: &dyn Storage, source: &Path, file: &Path) -> bool {
    let source = FilePlace::of(storage, source).path;
    let file = real_name(storage, file);
    let mut read = Walk::new(storage, &source, Order::Any).flatten();
    storage.is_file(&file) && read.any(|path| real_name(storage, &path) == file)
}

/// The order of [`files_in`], for two members of an archive.
pub(super) fn member_order(a: &str, b: &str) -> Ordering {
    let mut pairs = a.split_inclusive('/').zip(b.split_inclusive('/'));
    let (a, b) = pairs.find(|(a, b)| a != b).unwrap_or((a, b));
    let [a_name, b_name] = [a, b].map(|part| OsStr::new(part.trim_end_matches('/')));
    (a.ends_with('/').cmp(&b.ends_with('/'))).then_with(|| natural_order(a_name, b_name))
}

fn natural_order(a: &OsStr, b: &OsStr) -> Ordering {
    natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b))
}

pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}
