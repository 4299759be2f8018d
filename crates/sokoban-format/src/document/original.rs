//! A file's text exactly as it was saved: its encoding, marks and line ends.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use crate::encoding::{declared, encode, encoding_of};
use crate::limits::check_file_size;
use crate::lines::without_padding;
use crate::{Error, ErrorKind};

/// New text for a span of the [normalized](crate::lines::normalize) text.
#[derive(Clone, PartialEq)]
pub(super) struct Splice {
    pub(super) span: Range<usize>,
    /// It has the file's own line ends.
    pub(super) text: String,
}

#[derive(Clone)]
pub(super) struct Original {
    pub(super) bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// The decoded text, ending in a line end whether the file does or not.
    pub(super) body: String,
    padding: String,
    line_end: &'static str,
    lacks_last_line_end: bool,
    /// The places where the normalized text and the body fall further out of step.
    shifts: Vec<Shift>,
}

#[derive(Clone, Copy, Default)]
struct Shift {
    normal: usize,
    body: usize,
}

impl Original {
    pub(super) fn new(bytes: Vec<u8>) -> Result<Self, Error> {
        check_file_size(bytes.len())?;
        let encoding = encoding_of(&bytes);
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
        let text = text.ok_or(ErrorKind::NotText)?;
        let mut body = without_padding(&text).to_owned();
        let padding = text[body.len()..].to_owned();
        let line_end = match body.find(['\r', '\n']).map(|at| &body[at..]) {
            Some(rest) if rest.starts_with('\n') => "\n",
            Some(rest) if rest.trim_start_matches('\r').starts_with('\n') => "\r\n",
            Some(_) => "\r",
            None => "\n",
        };
        let lacks_last_line_end = !body.is_empty() && !body.ends_with(['\r', '\n']);
        if lacks_last_line_end {
            body.push_str(line_end);
        }
        Ok(Self {
            // XML that is all ASCII so far must still get the encoding that it declares.
            encoding: declared(&bytes)
                .filter(|_| bytes.is_ascii())
                .unwrap_or(encoding),
            shifts: shifts(&body),
            bytes,
            body,
            padding,
            line_end,
            lacks_last_line_end,
        })
    }

    fn place(&self, normal: usize) -> usize {
        let passed = self.shifts.partition_point(|shift| shift.normal <= normal);
        let shift = self.shifts[..passed].last().copied().unwrap_or_default();
        (shift.body + normal - shift.normal).min(self.body.len())
    }

    /// What the file has for a span of the normalized text.
    pub(super) fn slice(&self, span: Range<usize>) -> &str {
        &self.body[self.place(span.start)..self.place(span.end)]
    }

    /// `text` with the file's own line ends.
    pub(super) fn adopt(&self, text: &str) -> String {
        text.replace('\n', self.line_end)
    }

    /// The file after `splices`, unless they overlap: first in its own encoding, and then in
    /// UTF-8, for when that lacks a character or would no longer be recognised.
    pub(super) fn spliced(&self, splices: &[Splice]) -> Option<impl Iterator<Item = Vec<u8>>> {
        let mut splices: Vec<_> = splices.iter().collect();
        splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        let (mut text, mut copied) = (String::with_capacity(self.body.len()), 0);
        for splice in splices {
            text.push_str(self.body.get(copied..self.place(splice.span.start))?);
            text.push_str(&splice.text);
            copied = self.place(splice.span.end);
        }
        text.push_str(&self.body[copied..]);
        if self.lacks_last_line_end && text.ends_with(self.line_end) {
            text.truncate(text.len() - self.line_end.len());
        }
        text.push_str(&self.padding);
        let encodings = [
            Some(self.encoding),
            Some(UTF_8).filter(|e| *e != self.encoding),
        ];
        Some(
            encodings
                .into_iter()
                .flatten()
                .map(move |encoding| encode(&text, encoding)),
        )
    }
}

/// Follows what normalizing does to `body`.
fn shifts(body: &str) -> Vec<Shift> {
    let (mut shifts, mut at) = (Vec::new(), Shift::default());
    while let Some(same) = body[at.body..].find(['\r', '\u{a0}', '\u{feff}']) {
        let rest = &body[at.body + same..];
        let after_returns = rest.trim_start_matches('\r');
        let returns = rest.len() - after_returns.len();
        let (taken, given) = match rest.chars().next() {
            Some('\u{a0}') => ('\u{a0}'.len_utf8(), 1),
            Some('\u{feff}') => ('\u{feff}'.len_utf8(), 0),
            _ if after_returns.starts_with('\n') => (returns + 1, 1),
            _ if after_returns.is_empty() => (returns, 1),
            _ => (returns, returns),
        };
        at = Shift {
            normal: at.normal + same + given,
            body: at.body + same + taken,
        };
        shifts.push(at);
    }
    shifts
}
