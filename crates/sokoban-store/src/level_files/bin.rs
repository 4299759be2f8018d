//! The bin: a collection among the player's own, where all goes that an edit replaces or deletes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sokoban_core::Fingerprint;
use sokoban_format::{Collection, Document, Entry, Format};
use sokoban_play::editing::Words;

use super::change::{Refusal, change_file, read_to_change};
use super::place::{FilePlace, LevelPlace};
use crate::{Error, Home};

/// Past this a new bin is begun, since each is read and written whole.
const FULL: usize = 1 << 20;
const TITLE: &str = "Bin";

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Deleted,
    Replaced,
}

/// A level of the bin, as it was before it went there.
#[derive(Clone, Debug)]
pub struct Binned {
    /// The level, without the note that the bin added.
    pub entry: Entry,
    /// Where it was, if that is a level file.
    pub place: Option<LevelPlace>,
}

impl Cause {
    fn words(self) -> &'static str {
        match self {
            Self::Deleted => "Deleted as level ",
            Self::Replaced => "Replaced as level ",
        }
    }

    /// `entry` as the bin holds it.
    fn noted_on(self, entry: &Entry, file: &Collection, index: usize, path: &Path) -> Entry {
        let (notes, cause, number) = (entry.notes(), self.words(), index + 1);
        let notes = format!("{notes}\n{cause}{number} of {}", path.display());
        let author = entry.author().or(file.author()).unwrap_or_default();
        entry.clone().with_author(author).with_notes(notes)
    }
}

impl Binned {
    /// Reads the last line of its notes.
    pub fn of(entry: &Entry) -> Self {
        let (notes, last) = (entry.notes().rsplit_once('\n')).unwrap_or(("", entry.notes()));
        let causes = [Cause::Deleted, Cause::Replaced];
        let place = causes.iter().find_map(|cause| {
            let (number, path) = last.strip_prefix(cause.words())?.split_once(" of ")?;
            let file = FilePlace::from(PathBuf::from(path));
            let number = number.parse().ok().filter(|number| *number > 0)?;
            Some(LevelPlace { file, number })
        });
        let notes = place.as_ref().map_or(entry.notes(), |_| notes);
        Self {
            entry: entry.clone().with_notes(notes),
            // Anyone can write a note, and none may lead a level into another kind of file.
            place: place.filter(|place| Format::from_path(&place.file.path).is_some()),
        }
    }
}

/// Whether `path` is a bin of the player whose levels are in `folder`.
pub fn is_bin(path: &Path, folder: &Path) -> bool {
    let number = |name: &str| {
        name.strip_prefix("bin-")?
            .strip_suffix(".sok")?
            .parse()
            .ok()
    };
    let name = path.file_name().and_then(|name| name.to_str());
    *path == bin_file(folder, name.and_then(number).unwrap_or(1))
}

fn bin_file(folder: &Path, number: usize) -> PathBuf {
    match number {
        1 => folder.join("bin.sok"),
        _ => folder.join(format!("bin-{number}.sok")),
    }
}

impl Home {
    /// The bin that was used last.
    pub fn bin(&self) -> PathBuf {
        bin_file(&self.levels_folder(), self.bin_count())
    }

    fn bin_count(&self) -> usize {
        let bins = (2..).map(|number| bin_file(&self.levels_folder(), number));
        1 + bins
            .take_while(|bin| self.storage.info(bin).is_ok())
            .count()
    }

    /// Keeps `old`, unless the level at `index` of `file` that took its place holds all that it did.
    pub(super) fn bin_if_lost(
        &self,
        old: &Entry,
        file: &Collection,
        index: usize,
        path: &Path,
    ) -> Result<(), Refusal> {
        let new = &file[index];
        let is_kept = new.has_same_board(old)
            && Words::of(new).contain(&Words::of(old))
            && new.move_lists().starts_with(old.move_lists());
        match is_kept {
            true => Ok(()),
            false => self.put_in_bin(old, Cause::Replaced, file, index, path),
        }
    }

    /// Keeps `entry`, which was at `index` of `file`, with a note of that and with its credit.
    pub(super) fn put_in_bin(
        &self,
        entry: &Entry,
        cause: Cause,
        file: &Collection,
        index: usize,
        path: &Path,
    ) -> Result<(), Refusal> {
        (self.add_to_bin(&[cause.noted_on(entry, file, index, path)])).map_err(Refusal::Other)
    }

    /// Keeps the levels of the file `path`, which is about to be replaced by one of `puzzles`.
    ///
    /// # Errors
    /// If the file cannot be read, or the bin cannot be written.
    pub fn bin_all_but(&self, puzzles: &HashSet<Fingerprint>, path: &Path) -> Result<(), Error> {
        let file = read_to_change(self.storage(), path)?;
        let stays = |entry: &Entry| {
            entry
                .level()
                .is_ok_and(|it| puzzles.contains(&it.fingerprint()))
        };
        let lost = file.iter().enumerate().filter(|(_, entry)| !stays(entry));
        let lost = Vec::from_iter(
            lost.map(|(index, entry)| Cause::Replaced.noted_on(entry, &file, index, path)),
        );
        match lost.is_empty() {
            true => Ok(()),
            false => self.add_to_bin(&lost),
        }
    }

    fn add_to_bin(&self, entries: &[Entry]) -> Result<(), Error> {
        self.change_bin(|bin| {
            let is_new = |entry: &&Entry| !bin.collection().entries().contains(entry);
            match Vec::from_iter(entries.iter().filter(is_new).cloned()) {
                new if new.is_empty() => Ok(()),
                new => bin.insert(bin.collection().len(), new),
            }
        })
    }

    /// Keeps the words of the collection `path` among the bin's own notes.
    pub(super) fn put_header_in_bin(&self, old: &Words, path: &Path) -> Result<(), Refusal> {
        let lines = [&old.title, &old.author, &old.notes].map(String::as_str);
        let lines = Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty()));
        let (path, lines) = (path.display(), lines.join("\n"));
        self.change_bin(|bin| {
            let mut words = Words::of_header(bin.collection());
            words.notes += &format!("\n\nReplaced at the top of {path}\n{lines}");
            bin.set_header(&words.to_header())
        })
        .map_err(Refusal::Other)
    }

    /// A bin that is full, or that will not take the change, gives way to a new one.
    fn change_bin(
        &self,
        change: impl Fn(&mut Document) -> Result<(), sokoban_format::Error>,
    ) -> Result<(), Error> {
        let change_number = |number| {
            let path = bin_file(&self.levels_folder(), number);
            change_file(self.storage(), &path, |bin| {
                if bin.as_bytes().len() > FULL {
                    return Err(Refusal::Missing);
                }
                if bin.as_bytes().is_empty() {
                    let mut header = Collection::new();
                    header.set_title(TITLE);
                    bin.set_header(&header)?;
                }
                Ok(change(bin)?)
            })
        };
        let changed = match change_number(self.bin_count()) {
            Err(Error::Changed(_) | Error::Unchangeable { .. } | Error::Packed(_)) => {
                change_number(self.bin_count() + 1)
            }
            changed => changed,
        };
        changed.map(drop)
    }
}
