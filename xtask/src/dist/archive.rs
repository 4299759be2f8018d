//! Compressed archives, whose bytes depend on their files alone.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};
use std::path::Path;

use flate2::{Compression, write::GzEncoder};
use tar::{Builder, EntryType, Header};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::contents::File;

/// A fixed time in 2026. Some tools complain of files from 1970.
const TIME: u64 = 1_767_225_600;

/// `files` under the folder `top`.
pub fn tar_gz(top: &Path, files: &[File]) -> io::Result<Vec<u8>> {
    let mut tar = Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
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
    tar.into_inner()?.finish()
}

/// Explorer makes a folder of the archive's name, so the files have none above them.
pub fn zip(files: &[File]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file_from_path(&file.path, SimpleFileOptions::DEFAULT)?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
