//! TOML files with a `version` key. One that is damaged or newer is never overwritten.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::error::line_at;
use crate::storage::read_if_present;
use crate::{Error, Flaw, Lock, Salvaged, Storage};

/// The format of every file that has needed no other. Each kind of file counts for itself.
pub(crate) const FIRST_VERSION: i64 = 1;

#[derive(Deserialize)]
struct Header {
    version: i64,
}

/// A stored file as it was found, and where its next contents go.
pub(crate) struct Stored<'a> {
    storage: &'a dyn Storage,
    path: PathBuf,
    version: i64,
    condition: Condition,
    problems: Vec<Error>,
}

#[derive(PartialEq)]
enum Condition {
    Sound,
    /// It is set aside before the next write.
    Damaged,
    /// It may be sound, so nothing can take its place.
    Unreadable,
}

impl<'a> Stored<'a> {
    /// Reads a kind of file that has had one format.
    pub(crate) fn read<T: DeserializeOwned>(
        storage: &'a dyn Storage,
        path: &Path,
    ) -> (Self, Option<T>) {
        Self::read_up_to(storage, path, FIRST_VERSION)
    }

    /// Reads `path`, in `version` or an earlier format. If a newer release owns that file, this
    /// format's own copy beside it is used.
    pub(crate) fn read_up_to<T: DeserializeOwned>(
        storage: &'a dyn Storage,
        path: &Path,
        version: i64,
    ) -> (Self, Option<T>) {
        let mut stored = Self {
            storage,
            path: path.to_owned(),
            version,
            condition: Condition::Sound,
            problems: Vec::new(),
        };
        let mut contents = parse(storage, path, version);
        if let Err(newer @ Error::Newer { .. }) = contents {
            stored.problems.push(newer);
            stored.path = beside(path, version);
            contents = parse(storage, &stored.path, version);
        }
        let contents = contents.unwrap_or_else(|problem| {
            stored.condition = match problem {
                Error::Invalid { .. } => Condition::Damaged,
                _ => Condition::Unreadable,
            };
            stored.problems.push(problem);
            None
        });
        (stored, contents)
    }

    /// Notes damage that only the meaning of the contents shows.
    pub(crate) fn mark_damaged(&mut self, cause: impl std::fmt::Display) {
        self.condition = Condition::Damaged;
        self.problems.push(damaged(&self.path, None, cause));
    }

    /// The text of a file that is damaged, to save what can be saved.
    pub(crate) fn damaged_text(&self) -> Option<String> {
        let bytes = (self.condition == Condition::Damaged)
            .then(|| read_if_present(self.storage, &self.path))?;
        Some(String::from_utf8_lossy(&bytes.ok()??).into_owned())
    }

    /// The file that is in use.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn salvaged<T>(self, value: T) -> Salvaged<T> {
        Salvaged {
            value,
            problems: self.problems,
        }
    }

    pub(crate) fn write(mut self, contents: &impl Serialize, _lock: &Lock) -> Result<(), Error> {
        match self.condition {
            Condition::Sound => {}
            Condition::Damaged => set_aside(self.storage, &self.path)?,
            Condition::Unreadable => return self.problems.pop().map_or(Ok(()), Err),
        }
        let text = text(&self.path, self.version, contents)?;
        self.storage.write(&self.path, text.as_bytes())
    }
}

/// Where a release with the format `version` writes, if a newer one owns `path`.
pub(crate) fn beside(path: &Path, version: i64) -> PathBuf {
    path.with_extension(format!("v{version}.toml"))
}

/// What the file `path` says when it holds `contents`.
pub(crate) fn text(path: &Path, version: i64, contents: &impl Serialize) -> Result<String, Error> {
    let body = toml::to_string(contents).map_err(io::Error::other);
    let body = body.map_err(Error::write(path))?;
    Ok(format!("version = {version}\n{body}"))
}

/// What `bytes` hold, if they are a sound file of a kind that has had one format.
pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let Header { version } = toml::from_slice(bytes).ok()?;
    toml::from_slice(bytes)
        .ok()
        .filter(|_| version == FIRST_VERSION)
}

fn parse<T: DeserializeOwned>(
    storage: &dyn Storage,
    path: &Path,
    latest: i64,
) -> Result<Option<T>, Error> {
    let Some(bytes) = read_if_present(storage, path)? else {
        return Ok(None);
    };
    let text = String::from_utf8_lossy(&bytes);
    let not_toml = |error: toml::de::Error| {
        let line = error.span().map(|span| line_at(&text, span.start));
        damaged(path, line, error.message())
    };
    match toml::from_str::<Header>(&text).map_err(not_toml)?.version {
        version if (FIRST_VERSION..=latest).contains(&version) => {
            toml::from_str(&text).map(Some).map_err(not_toml)
        }
        version if version > latest => Err(Error::Newer {
            path: path.to_owned(),
            version,
        }),
        version => Err(damaged(path, None, format!("there is no format {version}"))),
    }
}

fn damaged(path: &Path, line: Option<usize>, cause: impl std::fmt::Display) -> Error {
    Error::Invalid {
        path: path.to_owned(),
        line,
        cause: Flaw::Damaged(cause.to_string()),
    }
}

/// Copies rather than renames, so that what can be salvaged is in place at every moment.
fn set_aside(storage: &dyn Storage, path: &Path) -> Result<(), Error> {
    let bytes = read_if_present(storage, path)?.unwrap_or_default();
    let mut number = 1;
    loop {
        let aside = path.with_extension(format!("damaged-{number}"));
        match read_if_present(storage, &aside)? {
            None => return storage.write(&aside, &bytes),
            Some(kept) if kept == bytes => return Ok(()),
            Some(_) => number += 1,
        }
    }
}
