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
}

impl Folders {
    /// `text` with `~` for the home folder at the start of each path in it.
    pub(crate) fn abbreviate(&self, text: impl Display) -> String {
        let text = format!(" {text}");
        let abbreviated = match &self.user_home {
            Some(home) => text.replace(
                &format!(" {}{MAIN_SEPARATOR}", home.display()),
                &format!(" ~{MAIN_SEPARATOR}"),
            ),
            None => text,
        };
        abbreviated[1..].to_owned()
    }
}
