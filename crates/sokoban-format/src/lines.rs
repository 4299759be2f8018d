//! Lines of text, freed from what editors, mail and forums put around them.

use std::borrow::Cow;

use crate::signs::Signs;

/// `text` with `\n` for every line ending, and a space for every no-break space.
pub(crate) fn normalize(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(without_padding(text));
    if text.contains('\r') {
        text = unify_line_ends(&text).into();
    }
    if !text.is_ascii() {
        for (odd, usual) in [("\u{a0}", " "), ("\u{feff}", "")] {
            if text.contains(odd) {
                text = text.replace(odd, usual).into();
            }
        }
    }
    text
}

/// DOS ended its files with Ctrl-Z, and some transfers pad them with zeros.
pub(crate) fn without_padding(text: &str) -> &str {
    text.trim_end_matches(['\0', '\u{1a}'])
}

fn unify_line_ends(text: &str) -> String {
    let mut unified = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // A file that was converted twice has several `\r` ahead of each `\n`.
        let content = line.trim_end_matches(['\r', '\n']);
        for part in content.split('\r') {
            unified.push_str(part);
            unified.push('\n');
        }
    }
    unified
}

/// `line` without quote marks, code tags, leading tabs and trailing white space.
fn unquote(line: &str) -> &str {
    let mut line = line.trim_ascii_end();
    let bytes = line.as_bytes();
    let margin = bytes
        .iter()
        .take_while(|b| matches!(b, b' ' | b'\t' | b'>'));
    if let Some(last) = bytes[..margin.count()].iter().rposition(|b| *b != b' ') {
        line = &line[last + 1..];
    }
    if line.starts_with('[') || line.ends_with(']') {
        line = without_code_tags(line);
    }
    line
}

/// A forum's tags often share a line with the first and last rows or moves.
fn without_code_tags(line: &str) -> &str {
    let inner = strip_prefix_in_any_case(line, "[code]").unwrap_or(line);
    let inner = inner
        .strip_suffix("[/code]")
        .or(inner.strip_suffix("[/CODE]"))
        .unwrap_or(inner);
    let is_code = |byte: u8| byte.is_ascii_digit() || b" -_#@+$*.|()lurdLURD".contains(&byte);
    if inner.bytes().all(is_code) {
        inner.trim_end()
    } else {
        line
    }
}

/// `line` without its `;` mark and outer spaces.
pub(crate) fn uncommented(line: &str) -> &str {
    let line = line.trim_ascii_start();
    let marks = line.bytes().take_while(|byte| *byte == b';').count();
    line[marks..].trim_ascii()
}

pub(crate) fn is_comment(line: &Line) -> bool {
    line.text.trim_ascii_start().starts_with(';') && !uncommented(line.text).is_empty()
}

pub(crate) fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// One line of [normalized](normalize) text, and its place there.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) raw: &'a str,
    /// The line [unquoted](unquote).
    pub(crate) text: &'a str,
    /// The signs of `text`.
    pub(crate) signs: Signs,
    pub(crate) start: usize,
}

impl<'a> Line<'a> {
    #[inline(always)]
    fn new(raw: &'a str, signs: Signs, start: usize) -> Self {
        // Most lines are bare rows, which have nothing to remove but spaces.
        let (text, signs) = if signs.any(Signs::UNKNOWN) {
            let text = unquote(raw);
            (text, Signs::of(text))
        } else {
            (raw.trim_ascii_end(), signs)
        };
        Self {
            raw,
            text,
            signs,
            start,
        }
    }

    /// The place just past the line, ahead of its `\n`.
    pub(crate) fn end(&self) -> usize {
        self.start + self.raw.len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.is_empty() || self.signs.any(Signs::UNKNOWN) && self.text.trim_start().is_empty()
    }
}

/// The lines of a text, from either end. A clone is a bookmark.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    start: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            start: 0,
        }
    }

    pub(crate) fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    // Lines are so short that a call for each is a good part of the time.
    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (raw, signs) = Signs::of_first_line(self.rest);
        let (start, taken) = (self.start, self.rest.len().min(raw.len() + 1));
        self.rest = &self.rest[taken..];
        self.start += taken;
        Some(Line::new(raw, signs, start))
    }
}

impl DoubleEndedIterator for Lines<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let rest = self.rest.strip_suffix('\n').unwrap_or(self.rest);
        let from = rest
            .bytes()
            .rposition(|b| b == b'\n')
            .map_or(0, |end| end + 1);
        let raw = &rest[from..];
        self.rest = &rest[..from];
        Some(Line::new(raw, Signs::of(raw), self.start + from))
    }
}

/// Turns places in a text into line numbers, in linear time when they come in order.
#[derive(Clone, Default)]
pub(crate) struct LineCounter {
    offset: usize,
    lines_passed: usize,
}

impl LineCounter {
    pub(crate) fn line_at(&mut self, text: &str, offset: usize) -> usize {
        let offset = offset.min(text.len());
        if offset < self.offset {
            *self = Self::default();
        }
        let passed = &text.as_bytes()[self.offset..offset];
        self.lines_passed += passed.iter().filter(|b| **b == b'\n').count();
        self.offset = offset;
        self.lines_passed + 1
    }
}

/// The line, from 1, that holds the place `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    LineCounter::default().line_at(text, offset)
}
