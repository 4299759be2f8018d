//! Unpacking .zip, .gz and .tar in memory, within the size limit of one file.

use std::ffi::OsStr;
use std::io::{self, Cursor, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use sokoban_format::{Limit, MAX_FILE_BYTES};
use zip::ZipArchive;

use crate::Error;

const EXTENSIONS: [&str; 4] = ["zip", "gz", "tgz", "tar"];
/// Enough for a .tar.gz in a .zip in a .zip.
const MOST_NESTING: usize = 4;
/// What a member counts towards the limit besides its name and bytes, so that empty ones add up.
const MEMBER_COST: usize = 64;

/// An unpacked file. What a .gz holds has no name.
pub(super) struct Member {
    pub(super) name: Option<String>,
    pub(super) bytes: io::Result<Vec<u8>>,
}

#[derive(Clone, Copy)]
enum Packing {
    Zip,
    Gzip,
    Tar,
}

enum Failure {
    TooLarge,
    Damaged(io::Error),
}

impl<E: Into<io::Error>> From<E> for Failure {
    fn from(cause: E) -> Self {
        Self::Damaged(cause.into())
    }
}

/// Whether a folder's file of this name is opened as an archive.
pub fn is_archive_name(path: &Path) -> bool {
    is_one_of(path.extension(), &EXTENSIONS)
}

pub(super) fn is_one_of(name: Option<&OsStr>, names: &[&str]) -> bool {
    name.is_some_and(|name| names.iter().any(|n| name.eq_ignore_ascii_case(n)))
}

pub(super) fn is_packed(bytes: &[u8]) -> bool {
    packing(bytes).is_some()
}

fn packing(bytes: &[u8]) -> Option<Packing> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Packing::Zip),
        [0x1f, 0x8b, ..] => Some(Packing::Gzip),
        _ => matches!(bytes.get(257..263), Some(b"ustar\0" | b"ustar ") if bytes[99] == 0)
            .then_some(Packing::Tar),
    }
}

/// The files in the archive `bytes`, which `path` names in errors.
pub(super) fn unpack(bytes: Vec<u8>, path: &Path) -> Result<Vec<Member>, Error> {
    let mut unpacker = Unpacker {
        members: Vec::new(),
        room: MAX_FILE_BYTES,
    };
    let unpacked = match bytes.len() {
        ..=MAX_FILE_BYTES => unpacker.open(None, bytes, 0),
        _ => Err(Failure::TooLarge),
    };
    let path = path.to_owned();
    match unpacked {
        Ok(()) => Ok(unpacker.members),
        Err(Failure::TooLarge) => Err(Error::LargeArchive {
            path,
            limit: Limit::FileSize,
        }),
        Err(Failure::Damaged(cause)) => Err(Error::Read {
            path,
            cause: damaged(cause),
        }),
    }
}

fn damaged(cause: io::Error) -> io::Error {
    let cause = sokoban_format::plain_text(&cause.to_string()).into_owned();
    io::Error::other(format!("it cannot be unpacked ({cause})"))
}

struct Unpacker {
    members: Vec<Member>,
    /// How many more bytes may be unpacked.
    room: usize,
}

impl Unpacker {
    fn open(&mut self, name: Option<String>, bytes: Vec<u8>, depth: usize) -> Result<(), Failure> {
        match packing(&bytes) {
            None => self.members.push(Member {
                name,
                bytes: Ok(bytes),
            }),
            Some(_) if depth == MOST_NESTING => {
                return Err(io::Error::other("archives are nested too deep").into());
            }
            Some(Packing::Gzip) => {
                let inner = self.take(MultiGzDecoder::new(&*bytes))?;
                // Its files will be counted, and must not count twice.
                if matches!(packing(&inner), Some(Packing::Tar)) && depth == 0 {
                    self.room += inner.len();
                }
                self.open(name, inner, depth + 1)?;
            }
            Some(Packing::Zip) => {
                let mut zip = ZipArchive::new(Cursor::new(bytes))?;
                // The sizes that it claims allow a quick refusal, but are not trusted.
                if zip
                    .decompressed_size()
                    .is_some_and(|size| size > self.room as u128)
                {
                    return Err(Failure::TooLarge);
                }
                for index in 0..zip.len() {
                    let inner = zip.by_index_raw(index)?.name()?.into_owned();
                    self.add(
                        name.as_deref(),
                        &inner,
                        zip.by_index(index).map_err(Into::into),
                        depth,
                    )?;
                }
            }
            Some(Packing::Tar) => {
                for entry in tar::Archive::new(&*bytes).entries()? {
                    let entry = entry?;
                    if entry.header().entry_type().is_file() {
                        let inner = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                        self.add(name.as_deref(), &inner, Ok(entry), depth)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// A member that cannot be unpacked spoils only itself.
    fn add(
        &mut self,
        outer: Option<&str>,
        inner: &str,
        source: io::Result<impl Read>,
        depth: usize,
    ) -> Result<(), Failure> {
        let parts = inner
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "." | ".."));
        let is_hidden = parts
            .clone()
            .any(|part| part.starts_with('.') || part == "__MACOSX");
        if is_hidden || inner.ends_with(['/', '\\']) {
            return Ok(());
        }
        let name = Vec::from_iter(outer.into_iter().chain(parts)).join("/");
        self.room = self
            .room
            .checked_sub(name.len() + MEMBER_COST)
            .ok_or(Failure::TooLarge)?;
        let bytes = source
            .map_err(Failure::from)
            .and_then(|source| self.take(source));
        let opened =
            bytes.and_then(
                |bytes| match is_packed(&bytes) && !is_archive_name(Path::new(&name)) {
                    // Office documents are zip files too.
                    true => Ok(()),
                    false => self.open(Some(name.clone()), bytes, depth + 1),
                },
            );
        match opened {
            Err(Failure::Damaged(cause)) => {
                self.members.push(Member {
                    name: Some(name),
                    bytes: Err(damaged(cause)),
                });
                Ok(())
            }
            other => other,
        }
    }

    fn take(&mut self, source: impl Read) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let read = source.take(self.room as u64 + 1).read_to_end(&mut bytes);
        self.room = self
            .room
            .checked_sub(bytes.len())
            .ok_or(Failure::TooLarge)?;
        read?;
        Ok(bytes)
    }
}
