//! Keeping the other names and the owner of a file that is replaced.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::Path;

use tempfile::TempPath;

use super::replacement::{TEMPORARY_PREFIX, sync};
use crate::storage::folder_of;

/// A file with other names, or an owner, that its replacement cannot have.
///
/// It steps aside under a temporary name, takes the new contents while those stand whole in its
/// place, and comes back.
pub(super) struct Original {
    file: File,
    aside: TempPath,
}

impl Original {
    pub fn if_needed(path: &Path, new: &File) -> Option<Self> {
        if !is_irreplaceable(&fs::metadata(path).ok()?, &new.metadata().ok()?) {
            return None;
        }
        let file = File::options().write(true).open(path).ok()?;
        let _ = file.try_lock();
        let aside = (tempfile::Builder::new().prefix(TEMPORARY_PREFIX))
            .make_in(folder_of(path), |aside| fs::hard_link(path, aside));
        let aside = aside.ok()?.into_temp_path();
        Some(Self { file, aside })
    }

    pub fn restore(mut self, path: &Path) -> io::Result<()> {
        let (bytes, old_size) = (fs::read(path)?, self.file.seek(io::SeekFrom::End(0))?);
        let (start, more) = bytes.split_at(bytes.len().min(old_size as usize));
        // It grows first, so that a full disk leaves it as it was.
        if let Err(full) = self.file.write_all(more).and_then(|()| sync(&self.file)) {
            self.file.set_len(old_size)?;
            return Err(full);
        }
        self.file.rewind()?;
        self.file.write_all(start)?;
        self.file.set_len(bytes.len() as u64)?;
        sync(&self.file)?;
        fs::rename(&self.aside, path)
    }
}

#[cfg(unix)]
fn is_irreplaceable(old: &Metadata, new: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() > 1 || (old.uid(), old.gid()) != (new.uid(), new.gid())
}

#[cfg(not(unix))]
fn is_irreplaceable(_: &Metadata, _: &Metadata) -> bool {
    false
}
