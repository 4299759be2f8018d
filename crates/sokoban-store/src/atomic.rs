//! Replacing a file so that a crash leaves the old one or the new one, whole.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::TempPath;

use crate::{Error, retry};

const DRAFT_PREFIX: &str = ".sokoban-draft-";
/// No write takes this long, so an older draft is dead even where locks cannot tell.
const DRAFT_LIFETIME: Duration = Duration::from_secs(3600);
/// How long Windows is given to let go of a file that a reader or a virus scanner has open.
const RENAME_WAIT: Duration = Duration::from_secs(1);
const MOST_LINKS: usize = 40;

/// The folders that this program has swept. Once is enough, and a folder may be large.
static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Writes `bytes` as the file `path`, through a [`Draft`].
///
/// # Errors
/// If the file cannot be written. What was there is then unharmed.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let mut draft = Draft::begin(path)?;
    draft.write_all(bytes).map_err(Error::write(path))?;
    draft.commit()
}

/// The next contents of a file, which take its place atomically and durably, or not at all.
///
/// A link is followed, and an existing file keeps its permissions, owner and other names. A device, a pipe or an open
/// descriptor such as `/dev/stdout` cannot be replaced, and is written to as it is.
#[derive(Debug)]
pub struct Draft {
    /// The name to report.
    path: PathBuf,
    file: File,
    rename: Option<Rename>,
}

#[derive(Debug)]
struct Rename {
    from: TempPath,
    to: PathBuf,
}

impl Draft {
    /// Starts new contents for `path`. Dropping the draft leaves the file as it was.
    ///
    /// # Errors
    /// If the file or its folder cannot be written.
    pub fn begin(path: &Path) -> Result<Self, Error> {
        let (file, rename) = create(path).map_err(Error::write(path))?;
        let path = path.to_owned();
        Ok(Self { path, file, rename })
    }

    /// Whether a draft for `path` takes the place of what is there, as for a stream it does not.
    pub fn replaces(path: &Path) -> bool {
        !matches!(target_of(path), Ok(None))
    }

    /// Puts what was written in the file's place.
    ///
    /// # Errors
    /// If that fails. What was there is then unharmed.
    pub fn commit(self) -> Result<(), Error> {
        self.commit_if(|| Ok(()))
    }

    /// As [`Self::commit`], with a last `check` once the slow part is done.
    pub(crate) fn commit_if(self, check: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
        let Some(Rename { mut from, to }) = self.rename else {
            return Ok(());
        };
        sync(&self.file).map_err(Error::write(&self.path))?;
        check()?;
        let original = Original::if_needed(&to, &self.file);
        // On Windows this replaces a file that another program has open, as `persist` does not.
        retry::within(RENAME_WAIT, is_in_use, || fs::rename(&from, &to))
            .map_err(Error::write(&self.path))?;
        from.disable_cleanup(true);
        // Windows locks keep readers out.
        drop(self.file);
        // The file is replaced by now, also where its folder cannot be opened or synced.
        let _ = File::open(folder_of(&to)).and_then(|folder| folder.sync_all());
        // Should this fail, only the links or the owner are lost.
        let _ = original.map(|original| original.restore(&to));
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn create(path: &Path) -> io::Result<(File, Option<Rename>)> {
    let Some(target) = target_of(path)? else {
        return Ok((File::options().append(true).open(path)?, None));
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
        sweep_drafts(folder);
    }
    let draft = (tempfile::Builder::new().prefix(DRAFT_PREFIX))
        .make_in(folder, |draft| File::create_new(draft))?;
    let (file, from) = draft.into_parts();
    // The lock says that the writer lives. On Windows it would keep readers out after the rename.
    if cfg!(unix) {
        let _ = retry::lock(&file, RENAME_WAIT);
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
    Ok((file, Some(Rename { from, to: target })))
}

/// Some mounts cannot be asked to.
fn sync(file: &File) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match file.sync_all() {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}

/// A file with other names, or an owner, that its replacement cannot have.
///
/// It steps aside under a temporary name, takes the new contents while those stand whole in its
/// place, and comes back.
struct Original {
    file: File,
    aside: TempPath,
}

impl Original {
    fn if_needed(path: &Path, new: &File) -> Option<Self> {
        if !is_irreplaceable(&fs::metadata(path).ok()?, &new.metadata().ok()?) {
            return None;
        }
        let file = File::options().write(true).open(path).ok()?;
        let _ = file.try_lock();
        let aside = (tempfile::Builder::new().prefix(DRAFT_PREFIX))
            .make_in(folder_of(path), |aside| fs::hard_link(path, aside));
        let aside = aside.ok()?.into_temp_path();
        Some(Self { file, aside })
    }

    fn restore(mut self, path: &Path) -> io::Result<()> {
        use io::Seek;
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

/// Where the links of `path` lead, whether a file is there yet or not. A stream has no such place.
pub(crate) fn target_of(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = match fs::canonicalize(folder_of(&target)) {
            // Some RAM disks and network drives have no canonical names.
            Err(_) if cfg!(windows) => std::path::absolute(folder_of(&target))?,
            folder => folder?,
        };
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

pub(crate) fn folder_of(path: &Path) -> &Path {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}

fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
}

/// Removes the drafts that killed programs left in `folder`.
fn sweep_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry
            .file_name()
            .as_encoded_bytes()
            .starts_with(DRAFT_PREFIX.as_bytes());
        if is_draft && is_dead(&entry).unwrap_or(false) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_dead(draft: &fs::DirEntry) -> Option<bool> {
    let found = draft.metadata().ok().filter(fs::Metadata::is_file)?;
    let age = found.modified().ok()?.elapsed().unwrap_or_default();
    Some(match File::open(draft.path()).ok()?.try_lock() {
        Err(TryLockError::WouldBlock) => false,
        // A writer locks its draft just after making it, and before it writes.
        Ok(()) if cfg!(unix) => found.len() > 0 || age > 10 * RENAME_WAIT,
        _ => age > DRAFT_LIFETIME,
    })
}
