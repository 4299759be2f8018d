//! Reading a skin from the disk, for the renderer.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// More than the largest picture that a skin may be takes uncompressed.
const MOST_BYTES: u64 = 80 << 20;

pub fn read(file: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(file)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
