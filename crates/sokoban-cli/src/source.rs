//! Which levels a command works on: `[PATH] --level N`.

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io, iter};

use anyhow::{Context, Result, bail};
use sokoban_format::{Collection, Reader};
use sokoban_play::counted;
use sokoban_store::{Disk, FoundFile, is_read_with, read, read_bytes, read_limited};

use crate::answer::Answer;
use crate::item::Item;
use crate::progress::Progress;
use crate::streams::{STANDARD_STREAM, tell};

type Files = Box<dyn Iterator<Item = Result<FoundFile, sokoban_store::Error>>>;

#[derive(clap::Args)]
pub struct Source {
    /// A level file, a folder or archive of them, or - for standard input [default: the bundled levels]
    pub path: Option<PathBuf>,

    /// Only level N, counted from 1 through all the files
    #[arg(long, value_name = "N")]
    pub level: Option<NonZeroUsize>,
}

/// How OUT stands to the input.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlap {
    /// It is another file.
    None,
    /// It is one of the files of the folder.
    Part,
    /// It is the input.
    Whole,
}

/// The chosen levels, each read when it is reached.
pub struct Selection {
    /// The title, author and notes of the whole, without levels.
    pub header: Collection,
    /// No, once a level file of the folder could not be read. That is already reported.
    pub answer: Answer,
    pub overlap: Overlap,
    out: Option<PathBuf>,
    files: Files,
    is_one_file: bool,
    file: Option<OpenFile>,
    /// How many levels came before the next.
    passed: usize,
    /// The one level of `--level`, until it is taken.
    chosen: Option<Item>,
    progress: Option<Progress>,
}

struct OpenFile {
    name: Arc<str>,
    is_out: bool,
    /// Among the levels of other files, each must carry its own credit.
    author: Option<String>,
    levels: iter::Enumerate<Reader<'static>>,
}

impl Source {
    pub fn open(&self) -> Result<Selection> {
        self.open_beside(None)
    }

    /// As [`Self::open`], and finds out whether the file `out` is among the input.
    pub fn open_beside(&self, out: Option<&Path>) -> Result<Selection> {
        let (mut files, overlap) = self.files(out)?;
        let (mut first_two, mut problems) = (Vec::new(), Vec::new());
        while first_two.len() < 2
            && let Some(found) = files.next()
        {
            match found {
                Ok(file) => first_two.push(file),
                Err(problem) => problems.push(problem),
            }
        }
        if first_two.is_empty() && !problems.is_empty() {
            return Err(problems.remove(0).into());
        }

        let mut header = Collection::new();
        if let [FoundFile { levels, .. }] = &first_two[..] {
            header.set_title(levels.title().unwrap_or_default());
            header.set_author(levels.author().unwrap_or_default());
            header.set_notes(levels.notes());
        }
        let mut selection = Selection {
            header,
            answer: problems.is_empty().into(),
            overlap,
            out: out
                .filter(|_| overlap == Overlap::Part)
                .and_then(|out| out.canonicalize().ok()),
            is_one_file: first_two.len() == 1,
            files: Box::new(first_two.into_iter().map(Ok).chain(files)),
            file: None,
            passed: 0,
            chosen: None,
            progress: None,
        };
        problems.into_iter().for_each(tell);
        if let Some(number) = self.level
            && !selection.choose(number.get())
        {
            bail!(
                "there is no level {number} among the {} of {self}",
                counted(selection.passed, "level")
            );
        }
        Ok(selection)
    }

    pub fn is_standard_input(&self) -> bool {
        self.path.as_deref() == Some(Path::new(STANDARD_STREAM))
    }

    fn files(&self, out: Option<&Path>) -> Result<(Files, Overlap)> {
        let Some(path) = &self.path else {
            let bundled = sokoban_levels::FILES.iter();
            let files = bundled.flat_map(|file| read_bytes(file.text.into(), file.name.as_ref()));
            return Ok((Box::new(files), Overlap::None));
        };
        let is_pipe = fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir());
        if !self.is_standard_input() && !is_pipe {
            let overlap = match out.is_some_and(|out| is_read_with(&Disk, path, out)) {
                true if path.is_dir() => Overlap::Part,
                true => Overlap::Whole,
                false => Overlap::None,
            };
            return Ok((Box::new(read(&Disk, path)), overlap));
        }

        // Only its bytes can tell which file a stream comes from.
        let bytes = read_input(path)?;
        let is_copy = |out: &Path| out.is_file() && read_input(out).is_ok_and(|own| own == bytes);
        let overlap = match out.is_some_and(is_copy) {
            true => Overlap::Whole,
            false => Overlap::None,
        };
        Ok((Box::new(read_bytes(bytes, path)), overlap))
    }
}

/// The bytes of a file or of standard input, or just enough of them to be refused as too large.
pub fn read_input(path: &Path) -> Result<Vec<u8>> {
    if path == Path::new(STANDARD_STREAM) {
        read_limited(io::stdin())
    } else {
        File::open(path).and_then(read_limited)
    }
    .with_context(|| format!("cannot read {}", path.display()))
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => path.display().fmt(f),
            None => f.write_str("the bundled collections"),
        }
    }
}

impl Selection {
    /// Narrows it to level `number`, if there is one.
    fn choose(&mut self, number: usize) -> bool {
        while let Some(mut file) = self.next_file() {
            let (before, count) = (self.passed, file.levels.len());
            if (before + 1..=before + count).contains(&number) {
                let earlier = file.levels.by_ref().take(number - before - 1);
                earlier.for_each(drop);
                self.chosen = file.next(number);
            }
            self.passed += count;
        }
        self.chosen.is_some()
    }

    fn next_file(&mut self) -> Option<OpenFile> {
        let FoundFile { place, levels } = self.files.find_map(|found| {
            self.answer &= found.is_ok();
            found.map_err(tell).ok()
        })?;
        let is_out = |out: &PathBuf| place.path.canonicalize().is_ok_and(|path| path == *out);
        Some(OpenFile {
            name: place.to_path().to_string_lossy().into(),
            is_out: self.overlap == Overlap::Whole || self.out.as_ref().is_some_and(is_out),
            author: levels
                .author()
                .filter(|_| !self.is_one_file)
                .map(String::from),
            levels: levels.enumerate(),
        })
    }
}

impl Iterator for Selection {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            if let Some(file) = &mut self.file
                && let Some(item) = file.next(self.passed + 1)
            {
                self.passed += 1;
                self.progress.iter().for_each(Progress::advance);
                return Some(item);
            }
            self.file = None;
            let Some(file) = self.next_file() else {
                self.progress = None;
                return self.chosen.take();
            };
            let total = self.is_one_file.then_some(file.levels.len());
            (self.progress.get_or_insert_with(|| Progress::new(total))).say(&file.name);
            self.file = Some(file);
        }
    }
}

impl OpenFile {
    fn next(&mut self, number: usize) -> Option<Item> {
        let (index, entry) = self.levels.next()?;
        Some(Item {
            file: self.name.clone(),
            number,
            index_in_out: self.is_out.then_some(index),
            entry: match &self.author {
                Some(author) if entry.author().is_none() => entry.with_author(author),
                _ => entry,
            },
        })
    }
}
