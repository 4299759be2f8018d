//! The pictures in the player's skins folder.

use std::fs;
use std::path::Path;

use crate::{Error, Home};

const EXTENSIONS: [&str; 2] = ["png", "bmp"];

impl Home {
    /// The names of the files that may be skins, in natural order.
    /// It makes their folder, so that the player finds it.
    ///
    /// # Errors
    /// If the folder cannot be made or read.
    pub fn skins(&self) -> Result<Vec<String>, Error> {
        let path = self.skins_folder();
        fs::create_dir_all(&path).map_err(Error::write(&path))?;
        let entries = fs::read_dir(&path).map_err(|cause| Error::Read { path, cause })?;
        let is_picture = |name: &String| {
            let extension = Path::new(name).extension().unwrap_or_default();
            !name.starts_with('.') && EXTENSIONS.iter().any(|e| extension.eq_ignore_ascii_case(e))
        };
        let names = entries
            .flatten()
            .flat_map(|entry| entry.file_name().into_string());
        let mut names: Vec<_> = names.filter(is_picture).collect();
        names.sort_by(|a, b| natord::compare_ignore_case(a, b));
        Ok(names)
    }
}
