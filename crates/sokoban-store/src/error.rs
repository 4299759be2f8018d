//! What can go wrong with a file, in words that name it.

use std::io;
use std::path::{Path, PathBuf};

use sokoban_format::plain_text;

/// A file that could not be read or written as asked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", name(path))]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", name(path))]
    Write { path: PathBuf, cause: io::Error },
    /// A file is not a collection.
    #[error("{}", cause.in_file(name(path)))]
    Format {
        path: PathBuf,
        cause: sokoban_format::Error,
    },
    /// A folder holds no level, and nor do the folders in it.
    #[error("{}: no file in this folder holds a level; expected .xsb, .sok, .slc or .txt files", name(.0))]
    EmptyFolder(PathBuf),
    #[error("{}: no file in this archive holds a level; expected .xsb, .sok, .slc or .txt files", name(.0))]
    EmptyArchive(PathBuf),
    /// The files of an archive are together past a limit.
    #[error("{}: once unpacked, {limit}", name(path))]
    LargeArchive {
        path: PathBuf,
        limit: sokoban_format::Limit,
    },
    #[error("cannot write {}: it would be larger than the limit of {} MiB, and could not be read again", name(.0), sokoban_format::MAX_FILE_BYTES >> 20)]
    TooLarge(PathBuf),
    #[error("{}: the files of a backup are together larger than the limit of {} MiB", name(.0), crate::MAX_BACKUP_BYTES >> 20)]
    LargeBackup(PathBuf),
    /// A change was asked of a level in an archive.
    #[error("cannot change {}: it is packed; unpack it first, or save to another file", name(.0))]
    Packed(PathBuf),
    /// A change cannot be made in a level file, which is left as it is.
    #[error("cannot change {}: {cause}", name(path))]
    Unchangeable {
        path: PathBuf,
        cause: sokoban_format::Error,
    },
    /// A level file no longer holds what was read from it, and is left as it is.
    #[error("{} was changed by another program, and is left as it is", name(.0))]
    Changed(PathBuf),
    /// Another editor has a draft open, or has saved it since it was listed.
    #[error("that draft has been opened in another editor")]
    DraftInUse,
    /// Another program holds the lock for longer than anyone should wait.
    #[error("cannot write {}: another Sokoban program, perhaps a suspended one, holds the lock", name(.0))]
    Busy(PathBuf),
    /// Something in a settings file or a stored file is not what it should be.
    #[error("{}{}: {}", name(path), line.map(|n| format!(":{n}")).unwrap_or_default(), plain_text(&cause.to_string()))]
    Invalid {
        path: PathBuf,
        /// The line, from 1, when one is to blame.
        line: Option<usize>,
        cause: Flaw,
    },
    #[error(
        "{} is from a newer version of the game (format {version}) and is left as it is",
        name(path)
    )]
    Newer { path: PathBuf, version: i64 },
    #[error("there is no home folder to save in; set SOKOBAN_HOME")]
    NoHome,
}

/// What is wrong in a settings file or a stored file.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("the file is damaged and will be kept ({0})")]
    Damaged(String),
    #[error("{0}; the file is left as it is and not used")]
    NotToml(String),
    #[error("the text is not UTF-8; the file is left as it is and not used")]
    NotUtf8,
    #[error("unknown setting {name}; expected {known} or [keys]")]
    UnknownSetting { name: String, known: String },
    #[error("{name} must be one of {choices}")]
    UnknownChoice { name: &'static str, choices: String },
    #[error("{0} must be text in quotes")]
    NoText(&'static str),
    #[error("{0} under [keys] must be a list such as [\"z\", \"f5\"]")]
    NoKeyList(String),
    #[error("unknown command {0} under [keys]")]
    UnknownCommand(String),
    #[error("unknown key \"{0}\"")]
    UnknownKey(String),
}

impl Error {
    pub(crate) fn read(path: &Path) -> impl FnOnce(io::Error) -> Self {
        let path = path.to_owned();
        |cause| Self::Read { path, cause }
    }

    pub(crate) fn format(path: &Path) -> impl FnOnce(sokoban_format::Error) -> Self {
        let path = path.to_owned();
        |cause| Self::Format { path, cause }
    }

    pub(crate) fn write(path: &Path) -> impl FnOnce(io::Error) -> Self {
        let path = path.to_owned();
        |cause| Self::Write { path, cause }
    }
}

/// A file's name is as untrusted as its text.
fn name(path: &Path) -> String {
    plain_text(&path.to_string_lossy()).into_owned()
}

/// The line, from 1, that holds byte `offset` of `text`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|b| *b == b'\n').count()
}

/// All that could be read, with what was wrong. Reading never stops the game.
#[derive(Debug, Default)]
pub struct Salvaged<T> {
    /// What could be used.
    pub value: T,
    /// What the player should be told.
    pub problems: Vec<Error>,
}

impl<T> Salvaged<T> {
    /// The value, with its problems added to `problems`.
    pub fn report_to(self, problems: &mut Vec<Error>) -> T {
        problems.extend(self.problems);
        self.value
    }
}
