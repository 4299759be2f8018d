//! Unpacking .zip, .gz and .tar in memory, within the size limit of one file.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, WINDOWS_874};
use flate2::bufread::GzDecoder;
use sokoban_format::{Limit, MAX_FILE_BYTES};
use zip::read::{Config, ZipReadOptions};
// `ZipArchive` keeps only one of the members that share a name.
use zip::unstable::read::ZipIterable;

use super::folder::is_hidden;
use crate::Error;

const EXTENSIONS: [&str; 4] = ["zip", "gz", "tgz", "tar"];
/// Enough for a .tar.gz in a .zip in a .zip.
const MOST_NESTING: usize = 4;
/// What a member counts towards the limit besides its name and bytes, so that empty ones add up.
const MEMBER_COST: usize = 64;
/// How many names are enough to tell their code page.
const NAME_SAMPLE: usize = 200;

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
    has_extension(path, &EXTENSIONS)
}

/// Whether its extension is one of these, in any case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    (path.extension()).is_some_and(|own| extensions.iter().any(|e| own.eq_ignore_ascii_case(e)))
}

pub(super) fn is_packed(bytes: &[u8]) -> bool {
    packing(bytes).is_some()
}

fn packing(bytes: &[u8]) -> Option<Packing> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Packing::Zip),
        [0x1f, 0x8b, ..] => Some(Packing::Gzip),
        _ => is_tar(bytes).then_some(Packing::Tar),
    }
}

/// The oldest kind has no mark, but its header has a checksum.
fn is_tar(bytes: &[u8]) -> bool {
    let has_header = || {
        let mut tar = tar::Archive::new(bytes);
        (tar.entries()).is_ok_and(|entries| matches!(entries.raw(true).next(), Some(Ok(_))))
    };
    matches!(bytes.get(257..265), Some(b"ustar\x0000" | b"ustar  \0")) || has_header()
}

/// The code page of the `names` that are not UTF-8.
fn code_page(names: impl Iterator<Item: AsRef<[u8]>>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let foreign = names.filter(|name| str::from_utf8(name.as_ref()).is_err());
    for name in foreign.take(NAME_SAMPLE) {
        detector.feed(&[name.as_ref(), b"\n"].concat(), false);
    }
    detector.guess(None, Utf8Detection::Deny)
}

/// A member's name with `/` between its folders. `decode` is for one that is not UTF-8, where a
/// backslash may be half of a letter that was not recognised.
fn member_name(raw: &[u8], decode: impl FnOnce() -> String) -> String {
    match str::from_utf8(raw) {
        Ok(name) => name.replace('\\', "/"),
        Err(_) => decode().replace('\\', "_"),
    }
}

/// The files in the archive `bytes`, which `path` names in errors.
pub(super) fn unpack(bytes: Vec<u8>, path: &Path) -> Result<Vec<Member>, Error> {
    let mut unpacker = Unpacker {
        members: Vec::new(),
        uses: HashMap::new(),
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
    /// How many members have had each name.
    uses: HashMap<String, usize>,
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
                let inner = self.gunzip(&bytes)?;
                // Its files will be counted, and must not count twice.
                if matches!(packing(&inner), Some(Packing::Tar)) && depth == 0 {
                    self.room += inner.len();
                }
                self.open(name, inner, depth + 1)?;
            }
            Some(Packing::Zip) => self.open_zip(name.as_deref(), &bytes, depth)?,
            Some(Packing::Tar) => self.open_tar(name.as_deref(), &bytes, depth)?,
        }
        Ok(())
    }

    /// A file may hold several streams, and a pipe or a tape pads it with zeros.
    fn gunzip(&mut self, mut bytes: &[u8]) -> Result<Vec<u8>, Failure> {
        let mut inner = Vec::new();
        while let Some(start) = bytes.iter().position(|byte| *byte != 0) {
            bytes = &bytes[start..];
            self.take(GzDecoder::new(&mut bytes), &mut inner)?;
        }
        Ok(inner)
    }

    fn open_zip(&mut self, outer: Option<&str>, bytes: &[u8], depth: usize) -> Result<(), Failure> {
        let mut zip = ZipIterable::try_new(Cursor::new(bytes), Config::default())?;
        // The sizes that it claims allow a quick refusal, but are not trusted.
        let claimed = zip.files()?.flatten().map(|entry| u128::from(entry.size()));
        if claimed.sum::<u128>() > self.room as u128 {
            return Err(Failure::TooLarge);
        }
        let entries = zip.files()?.flatten();
        let page = code_page(entries.map(|entry| entry.name_raw().to_vec()));
        // Windows writes the code pages of DOS, and the detector knows none of the Latin ones.
        let is_latin = page.is_single_byte() && page != IBM866 && page != WINDOWS_874;
        for entry in zip.files()? {
            let entry = entry?;
            let name = member_name(entry.name_raw(), || match entry.name() {
                Ok(latin) if is_latin => latin.into(),
                _ => page.decode(entry.name_raw()).0.into(),
            });
            let mut reader = Cursor::new(bytes);
            let source = entry.with_reader(&mut reader, ZipReadOptions::new());
            self.add(outer, &name, source.map_err(Into::into), depth)?;
        }
        Ok(())
    }

    fn open_tar(&mut self, outer: Option<&str>, bytes: &[u8], depth: usize) -> Result<(), Failure> {
        let [mut names, mut files] = [bytes; 2].map(|bytes| {
            let mut tar = tar::Archive::new(bytes);
            // Two archives may have been joined.
            tar.set_ignore_zeros(true);
            tar
        });
        let entries = names.entries()?.flatten();
        let page = code_page(entries.map(|entry| entry.path_bytes().to_vec()));
        for entry in files.entries()? {
            let entry = entry?;
            if entry.header().entry_type().is_file() {
                let raw = entry.path_bytes();
                let name = member_name(&raw, || page.decode(&raw).0.into());
                self.add(outer, &name, Ok(entry), depth)?;
            }
        }
        Ok(())
    }

    /// The second member called `a.sok` becomes `a_2.sok`, so that each has a place of its own.
    fn unused(&mut self, mut name: String) -> String {
        loop {
            let uses = self.uses.entry(name.clone()).or_default();
            *uses += 1;
            if *uses == 1 {
                return name;
            }
            let start = name.rfind('/').unwrap_or(0);
            let end = name[start..]
                .find('.')
                .map_or(name.len(), |dot| start + dot);
            name.insert_str(end, &format!("_{uses}"));
        }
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
            .split('/')
            .filter(|part| !matches!(*part, "" | "." | ".."));
        if parts.clone().any(|part| is_hidden(part.as_ref())) || inner.ends_with('/') {
            return Ok(());
        }
        let name = self.unused(Vec::from_iter(outer.into_iter().chain(parts)).join("/"));
        self.spend(name.len() + MEMBER_COST)?;
        let mut bytes = Vec::new();
        let opened = source.map_err(Failure::from).and_then(|source| {
            self.take(source, &mut bytes)?;
            match is_packed(&bytes) && !is_archive_name(Path::new(&name)) {
                // Office documents are zip files too.
                true => Ok(()),
                false => self.open(Some(name.clone()), bytes, depth + 1),
            }
        });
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

    fn take(&mut self, source: impl Read, bytes: &mut Vec<u8>) -> Result<(), Failure> {
        let before = bytes.len();
        let read = source.take(self.room as u64 + 1).read_to_end(bytes);
        self.spend(bytes.len() - before)?;
        read?;
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Failure> {
        self.room = self.room.checked_sub(bytes).ok_or(Failure::TooLarge)?;
        Ok(())
    }
}
