//! Which levels a command works on: `[PATH] --level N`.

use std::fmt;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use sokoban_format::{Collection, Entry};
use sokoban_store::{LevelFile, Opened};

use crate::answer::Answer;
use crate::output::{count, tell};

/// The name that stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";

#[derive(clap::Args)]
pub struct Source {
    /// A level file, a folder of them, or - for standard input [default: the bundled levels]
    pub path: Option<PathBuf>,

    /// Only level N, counted from 1 through all the files
    #[arg(long, value_name = "N")]
    pub level: Option<NonZeroUsize>,
}

/// The chosen levels.
pub struct Selection {
    pub items: Vec<Item>,
    /// No, if a level file of the folder could not be read. That is already reported.
    pub answer: Answer,
    /// The title, author and notes of the whole, without levels.
    header: Collection,
}

/// A level and where it came from. It displays as `file: level 3 "Title"`.
pub struct Item {
    pub file: Arc<str>,
    /// What `--level` takes to choose it.
    pub number: usize,
    pub entry: Entry,
}

impl Source {
    pub fn open(&self) -> Result<Selection> {
        let Opened { files, problems } = self.read()?;
        let answer = problems.is_empty().into();
        problems.into_iter().for_each(tell);

        let mut header = Collection::default();
        let is_one_file = files.len() == 1;
        let mut items = Vec::new();
        for LevelFile { path, collection } in files {
            if is_one_file {
                header.set_title(collection.title().unwrap_or_default());
                header.set_author(collection.author().unwrap_or_default());
                header.set_notes(collection.notes());
            }
            // Among the levels of other files, each must carry its own credit.
            let author = collection
                .author()
                .filter(|_| !is_one_file)
                .map(String::from);
            let file: Arc<str> = path.to_string_lossy().into();
            let entries = collection.into_entries().into_iter().zip(items.len() + 1..);
            items.extend(entries.map(|(entry, number)| Item {
                file: file.clone(),
                number,
                entry: match &author {
                    Some(author) if entry.author().is_none() => entry.with_author(author),
                    _ => entry,
                },
            }));
        }

        if let Some(number) = self.level {
            if number.get() > items.len() {
                bail!(
                    "there is no level {number} among the {} of {self}",
                    count(items.len(), "level")
                );
            }
            items = vec![items.swap_remove(number.get() - 1)];
        }
        Ok(Selection {
            items,
            answer,
            header,
        })
    }

    pub fn is_standard_input(&self) -> bool {
        self.path.as_deref() == Some(Path::new(STANDARD_STREAM))
    }

    /// Whether `path` is the very file that the levels come from.
    pub fn is_file(&self, path: &Path) -> bool {
        let own = self.path.as_ref().and_then(|own| own.canonicalize().ok());
        own.is_some() && own == path.canonicalize().ok()
    }

    fn read(&self) -> Result<Opened> {
        let read = |bytes: &mut dyn Read, name: &str| -> Result<_> {
            let path = PathBuf::from(name);
            let collection = sokoban_store::read_collection(bytes, &path)?;
            Ok(LevelFile { path, collection })
        };
        let files = match &self.path {
            Some(_) if self.is_standard_input() => vec![read(&mut io::stdin(), STANDARD_STREAM)?],
            Some(path) => return Ok(sokoban_store::open(path)?),
            None => (sokoban_levels::FILES.iter())
                .map(|file| read(&mut file.text.as_bytes(), file.name))
                .collect::<Result<_>>()?,
        };
        Ok(Opened {
            files,
            ..Opened::default()
        })
    }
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
    /// The author of the levels that name none of their own.
    pub fn author(&self) -> Option<&str> {
        self.header.author()
    }

    /// The levels as one collection, to be written.
    pub fn to_collection(&self) -> Collection {
        let mut collection = self.header.clone();
        collection.extend(self.items.iter().map(|item| item.entry.clone()));
        collection
    }
}

impl Item {
    /// Why the level is broken, with its file and line.
    pub fn error(&self) -> Option<String> {
        Some(self.entry.level().err()?.in_file(&self.file).to_string())
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: level {}", self.file, self.number)?;
        let number = self.number.to_string();
        match self.entry.title().filter(|title| *title != number) {
            Some(title) => write!(f, " \"{title}\""),
            None => Ok(()),
        }
    }
}
