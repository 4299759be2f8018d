//! From bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use quick_xml::{Reader, events::Event};

use crate::Error;
use crate::limits::check_file_size;

/// How many bytes at the start are searched for signs of UTF-16 or a declaration.
const HEAD: usize = 1024;

/// The text of a file, as [`Collection::from_bytes`](crate::Collection::from_bytes) sees it.
///
/// A byte-order mark decides. Without one it tries UTF-16, UTF-8, the encoding of an
/// XML declaration, GBK and Windows-1252. Boards and moves are ASCII, so a wrong
/// guess can spoil only titles and notes.
///
/// # Errors
/// If there are more than [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_file_size(bytes.len())?;
    let head = &bytes[..bytes.len().min(HEAD)];
    let encoding = match (unmarked_utf16(head), str::from_utf8(bytes)) {
        (Some(utf16), _) => utf16,
        (None, Ok(text)) => return Ok(text.trim_start_matches('\u{feff}').into()),
        (None, Err(_)) => declared(head).unwrap_or_else(|| guess(bytes)),
    };
    // This honours a byte-order mark above the encoding that it is given.
    Ok(encoding.decode(bytes).0)
}

/// In UTF-16, every other byte of ASCII text is zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |from| {
        head.iter()
            .skip(from)
            .step_by(2)
            .filter(|b| **b == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    let lopsided = even.abs_diff(odd) > head.len() / 8 + 1;
    lopsided.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let head = head.trim_ascii_start().utf8_chunks().next()?.valid();
    let Event::Decl(declaration) = Reader::from_str(head).read_event().ok()? else {
        return None;
    };
    let label = declaration.encoding()?.ok()?;
    // The bytes are known by now to be neither UTF-8 nor UTF-16, whatever they claim.
    Encoding::for_label(label.as_bytes()).filter(|e| e.is_ascii_compatible() && *e != UTF_8)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }

    // Chinese comes as runs of byte pairs, where accents stand alone among ASCII letters.
    let (mut paired, mut others) = (0, 0);
    for run in bytes.split(u8::is_ascii).map(<[u8]>::len) {
        if run >= 4 && run % 2 == 0 {
            paired += run;
        } else {
            others += run;
        }
    }
    let is_gbk = || {
        GBK.decode_without_bom_handling_and_without_replacement(bytes)
            .is_some()
    };
    // Short GBK text is often part-way valid as UTF-8.
    if sound <= 4 * damaged && paired > others && is_gbk() {
        GBK
    } else if sound > damaged {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
