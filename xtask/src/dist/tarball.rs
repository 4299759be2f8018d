//! Compressed tar archives, whose bytes depend on their files alone.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use flate2::{Compression, write::GzEncoder};
use tar::{Builder, EntryType, Header};

use super::contents::File;

/// A fixed time in 2026. Some tools complain of files from 1970.
pub const TIME: u64 = 1_767_225_600;

/// `files` under the folder `top`.
pub fn pack(top: &Path, files: &[File]) -> io::Result<Vec<u8>> {
    let mut tar = Builder::new(Vec::new());
    let mut append = |path: &Path, kind, mode, bytes: &[u8]| {
        let mut header = Header::new_gnu();
        header.set_entry_type(kind);
        header.set_mode(mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(TIME);
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, bytes)
    };

    let folders = files.iter().flat_map(|file| file.path.ancestors().skip(1));
    for folder in folders.collect::<BTreeSet<_>>() {
        append(&top.join(folder), EntryType::Directory, 0o755, &[])?;
    }
    for file in files {
        let mode = if file.path.starts_with("bin") {
            0o755
        } else {
            0o644
        };
        append(&top.join(&file.path), EntryType::Regular, mode, &file.bytes)?;
    }
    gzip(&tar.into_inner()?)
}

pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
