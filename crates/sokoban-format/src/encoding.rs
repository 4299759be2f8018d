//! From bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use quick_xml::{Reader, events::Event};

use crate::Error;
use crate::limits::check_file_size;

/// How many bytes at the start are searched for a declaration.
const HEAD: usize = 1024;
/// How many bytes of words the detector is given. It takes 0.2 s for a megabyte.
const SAMPLE: usize = 32 << 10;

/// The text of a file, as [`Collection::from_bytes`](crate::Collection::from_bytes) sees it.
///
/// A byte-order mark decides. Without one it tries UTF-8 and the encoding of an
/// XML declaration, and then asks `chardetng`. Boards and moves are ASCII, so a wrong
/// guess can spoil only titles and notes.
///
/// # Errors
/// If there are more than [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_file_size(bytes.len())?;
    Ok(encoding_of(bytes).decode_with_bom_removal(bytes).0)
}

pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(HEAD)];
    (Encoding::for_bom(bytes).map(|(marked, _)| marked))
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8))
        .or_else(|| declared(head))
        .unwrap_or_else(|| detected(bytes))
}

/// `text` in `encoding`. A character that it lacks becomes an XML reference such as `&#1046;`.
pub(crate) fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // The library only reads UTF-16.
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

/// The encoding that an XML declaration names, if it is a legacy one.
pub(crate) fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let head = head.trim_ascii_start().utf8_chunks().next()?.valid();
    let Event::Decl(declaration) = Reader::from_str(head).read_event().ok()? else {
        return None;
    };
    let label = declaration.encoding()?.ok()?;
    Encoding::for_label(label.as_bytes()).filter(|e| e.is_ascii_compatible() && *e != UTF_8)
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    // Rows and moves say nothing of the encoding.
    let lines = bytes.split_inclusive(|byte| *byte == b'\n');
    let words = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = words.copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    detector.guess(None, Utf8Detection::Allow)
}
