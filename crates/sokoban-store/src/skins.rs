//! The pictures in the player's skins folder.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::level_files::files_in;
use crate::storage::{Kind, Storage, make_folder};
use crate::{Error, Home, has_extension};

const EXTENSIONS: [&str; 2] = ["png", "bmp"];
/// More than the largest picture that a skin may be takes uncompressed.
const MOST_BYTES: u64 = 80 << 20;

/// The bytes of a skin, for the renderer.
pub fn read_skin(storage: &dyn Storage, file: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if storage.info(file)?.kind != Kind::File {
        return Err(io::Error::other("it is not a file"));
    }
    let (mut source, mut bytes) = (storage.open(file)?.take(MOST_BYTES), Vec::new());
    source.read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Home {
    /// The files that may be skins, by their paths within the skins folder, as a folder's levels
    /// are ordered.
    /// It makes their folder, so that the player finds it.
    pub fn skins(&self) -> Result<Vec<String>, Error> {
        let path = self.skins_folder();
        make_folder(self.storage(), &path)?;
        let name = |file: PathBuf| {
            let parts = file.strip_prefix(&path).ok()?.iter().map(OsStr::to_str);
            // The settings keep it, and may move to another system.
            Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
        };
        let files = files_in(self.storage(), &path).flatten();
        let pictures = files.filter(|file| has_extension(file, &EXTENSIONS));
        Ok(pictures.filter_map(name).collect())
    }
}
