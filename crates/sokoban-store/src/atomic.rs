//! Replacing a file so that a crash leaves the old one or the new one, whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use crate::Error;

const DRAFT_PREFIX: &str = ".sokoban-draft-";
/// No write takes this long, so an older draft was left by a killed program.
const DRAFT_LIFETIME: Duration = Duration::from_secs(3600);

/// Writes `bytes` as the file `path`, atomically and durably.
///
/// A link is followed, and an existing file keeps its permissions.
///
/// # Errors
/// If the file cannot be written. What was there is then unharmed.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    write_and_rename(&target, bytes).map_err(Error::write(path))
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // Renaming would destroy a device or a pipe rather than write to it.
        Some(found) if !found.is_file() => return fs::write(path, bytes),
        Some(found) if found.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }

    let folder = path.parent().filter(|f| !f.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // The rename lasts only once the folder is on disk. Windows cannot open a folder.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Removes the drafts that killed programs left in `folder`.
pub(crate) fn sweep_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_draft = entry
            .file_name()
            .to_string_lossy()
            .starts_with(DRAFT_PREFIX);
        if is_draft && age().is_some_and(|age| age > DRAFT_LIFETIME) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
