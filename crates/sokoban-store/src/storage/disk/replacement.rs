//! Replacing a file so that a crash leaves the old one or the new one, whole.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::TempPath;

use super::original::Original;
use super::{Disk, retry};
use crate::storage::folder_of;
use crate::{Over, Replacement, Storage, read_limited};

pub(super) const TEMPORARY_PREFIX: &str = ".sokoban-draft-";
/// No write takes this long, so an older temporary file is dead even where locks cannot tell.
const TEMPORARY_LIFETIME: Duration = Duration::from_secs(3600);
/// How long a lock is waited for, and Windows to let go of a file that a virus scanner has open.
const WAIT: Duration = Duration::from_secs(1);
const MOST_LINKS: usize = 40;

/// The folders that this program has swept. Once is enough, and a folder may be large.
static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

#[derive(Debug)]
pub(super) struct NewFile {
    file: File,
    /// A stream has none.
    rename: Option<Rename>,
}

#[derive(Debug)]
struct Rename {
    from: TempPath,
    to: PathBuf,
}

impl Replacement for NewFile {
    fn commit(self: Box<Self>, over: Over) -> io::Result<()> {
        let Some(Rename { mut from, to }) = self.rename else {
            return Ok(());
        };
        sync(&self.file)?;
        let folder = File::open(folder_of(&to));
        if over != Over::Anything {
            // Our own programs take turns. Where that fails, the check still guards the file.
            let _ = folder.as_ref().map(|folder| retry::lock(folder, WAIT));
            match File::open(&to).and_then(read_limited) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => over.check(None)?,
                found => over.check(Some(&found?))?,
            }
        }
        let original = Original::if_needed(&to, &self.file);
        // On Windows this replaces a file that another program has open, as `persist` does not.
        retry::within(WAIT, is_in_use, || fs::rename(&from, &to))?;
        from.disable_cleanup(true);
        // Windows locks keep readers out.
        drop(self.file);
        // The file is replaced by now, also where its folder cannot be opened or synced.
        let _ = folder.as_ref().map(File::sync_all);
        // Should this fail, only the links or the owner are lost.
        let _ = original.map(|original| original.restore(&to));
        Ok(())
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl NewFile {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let Some(target) = target_of(path)? else {
            let file = File::options().append(true).open(path)?;
            return Ok(Self { file, rename: None });
        };
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }

        let folder = folder_of(&target);
        if SWEPT
            .lock()
            .is_ok_and(|mut swept| swept.insert(folder.to_owned()))
        {
            sweep(folder);
        }
        let temporary = (tempfile::Builder::new().prefix(TEMPORARY_PREFIX))
            .make_in(folder, |name| File::create_new(name))?;
        let (file, from) = temporary.into_parts();
        // The lock says that the writer lives. On Windows it would keep readers out after the rename.
        if cfg!(unix) {
            let _ = retry::lock(&file, WAIT);
        }
        // FAT and some network mounts refuse these, as all their files are alike.
        if let Some(old) = old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                    .or_else(|_| fchown(&file, None, Some(old.gid())));
            }
            let _ = file.set_permissions(old.permissions());
        }
        let rename = Some(Rename { from, to: target });
        Ok(Self { file, rename })
    }
}

/// Some mounts cannot be asked to.
pub(super) fn sync(file: &File) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match file.sync_all() {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}

/// Where the links of `path` lead, whether a file is there yet or not. A stream has no such place.
pub(super) fn target_of(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = Disk.real_name(folder_of(&target))?;
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") {
            return Ok(None);
        }
        match fs::read_link(&target) {
            Ok(next) => target = folder.join(next),
            Err(_) if fs::metadata(&target).is_ok_and(|found| !found.is_file()) => return Ok(None),
            Err(_) => return Ok(Some(target)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let code = error.raw_os_error();
    cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Removes the temporary files that killed programs left in `folder`.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.to_string_lossy().starts_with(TEMPORARY_PREFIX) && is_dead(&entry).unwrap_or(false)
        {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_dead(temporary: &fs::DirEntry) -> Option<bool> {
    let found = temporary.metadata().ok().filter(fs::Metadata::is_file)?;
    let age = found.modified().ok()?.elapsed().unwrap_or_default();
    Some(match File::open(temporary.path()).ok()?.try_lock() {
        Err(TryLockError::WouldBlock) => false,
        // A writer locks its file just after making it, and before it writes.
        Ok(()) if cfg!(unix) => found.len() > 0 || age > 10 * WAIT,
        _ => age > TEMPORARY_LIFETIME,
    })
}
