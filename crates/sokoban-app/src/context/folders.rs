//! Where the player's files are.

use std::fmt::Display;
use std::path::{MAIN_SEPARATOR, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings_file: PathBuf,
    pub words_file: PathBuf,
    pub levels: PathBuf,
    pub skins: PathBuf,
    /// What `~` stands for.
    pub user_home: Option<PathBuf>,
    /// Folders that the player cannot visit, and so is not told of.
    pub unspoken: Vec<PathBuf>,
}

impl Folders {
    /// `text` with `~` for the home folder at the start of each path in it.
    pub(crate) fn abbreviate(&self, text: impl Display) -> String {
        let home = self
            .user_home
            .iter()
            .map(|home| (home, format!(" ~{MAIN_SEPARATOR}")));
        let unspoken = self.unspoken.iter().map(|folder| (folder, " ".to_owned()));
        let shorten = |text: String, (folder, short): (&PathBuf, String)| {
            text.replace(&format!(" {}{MAIN_SEPARATOR}", folder.display()), &short)
        };
        unspoken.chain(home).fold(format!(" {text}"), shorten)[1..].to_owned()
    }
}
