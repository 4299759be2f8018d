//! Words that are safe to show, and cutting them to size.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::mem::replace;
use std::ops::Deref;

use sokoban_format::plain_text;
use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_linebreak::linebreaks;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line that cannot steer a terminal. The only way to make one cleans it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: Text,
    pub tone: Tone,
}

/// What a piece of text is for. A front-end gives each its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Text that should not draw the eye.
    Quiet,
    /// A key, or what can be changed.
    Accent,
    Good,
    Bad,
}

impl Text {
    /// `text` without control characters and marks of direction.
    pub fn new(text: impl Display) -> Self {
        let text = text.to_string();
        match plain_text(&text) {
            Cow::Borrowed(_) => Self(text),
            Cow::Owned(cleaned) => Self(cleaned),
        }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl crate::words::Worded for Text {
    fn words(&self) -> String {
        self.0.clone()
    }
}

impl Span {
    pub(crate) fn new(text: impl Display, tone: Tone) -> Self {
        let text = Text::new(text);
        Self { text, tone }
    }

    pub(crate) fn plain(text: impl Display) -> Self {
        Self::new(text, Tone::Plain)
    }

    pub(crate) fn quiet(text: impl Display) -> Self {
        Self::new(text, Tone::Quiet)
    }

    pub(crate) fn accent(text: impl Display) -> Self {
        Self::new(text, Tone::Accent)
    }

    pub(crate) fn good(text: impl Display) -> Self {
        Self::new(text, Tone::Good)
    }

    pub(crate) fn bad(text: impl Display) -> Self {
        Self::new(text, Tone::Bad)
    }
}

/// `text` broken into lines of at most `columns`.
pub fn wrap(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    let options = textwrap::Options::new(columns.max(1));
    textwrap::wrap(text, options.word_separator(WordSeparator::Custom(words)))
}

/// `text` broken into lines of at most `room`, for letters of unequal `width`.
pub fn wrap_measured(text: &str, room: i32, width: impl Fn(&str) -> i32) -> Vec<&str> {
    let (mut lines, mut start, mut end, mut used) = (Vec::new(), 0, 0, 0);
    for word in words(text) {
        // A word that is wider than a line breaks wherever it must.
        let is_whole = width(word.word) <= room;
        let letters = word.word.split_inclusive(|_| !is_whole);
        for part in letters {
            let needed = width(part);
            if used + needed > room && end > start {
                lines.push(text[start..end].trim_end());
                (start, used) = (end, 0);
            }
            (end, used) = (end + part.len(), used + needed);
        }
        (end, used) = (end + word.whitespace.len(), used + width(word.whitespace));
    }
    lines.push(text[start..].trim_end());
    lines
}

/// A line breaks after a space, and in Chinese and Japanese wherever Unicode lets it.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |sign: char| sign.width() == Some(2);
    let may_break = move |&at: &usize| {
        let (before, after) = line.split_at(at);
        // French sets its quotation marks apart from their words.
        let is_quoting = before.ends_with("« ") || after.starts_with('»');
        before.ends_with(' ') && !is_quoting
            || before.ends_with(is_wide)
            || after.starts_with(is_wide)
    };
    let ends = linebreaks(line).map(|(at, _)| at).filter(may_break);
    let mut start = 0;
    let words = (ends.chain([line.len()])).map(move |end| &line[replace(&mut start, end)..end]);
    Box::new(words.filter(|word| !word.is_empty()).map(Word::from))
}

/// `text`, or as much as fits in `columns` with dots for the rest.
pub fn shorten(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return text.into();
    }
    let dots = &".."[..columns.min(2)];
    let mut used = dots.len();
    let kept = text.chars().take_while(|character| {
        used += character.width().unwrap_or(0);
        used <= columns
    });
    kept.chain(dots.chars()).collect()
}

/// `text`, or as much of its end as fits in `columns` with dots for the rest.
pub(crate) fn ending(text: &str, columns: usize) -> String {
    let backwards: String = text.chars().rev().collect();
    shorten(&backwards, columns).chars().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_begins_with_a_closing_sign_or_ends_with_an_opening_one() {
        for text in [
            "把箱子推到目标点，就过关了。按 Z（撤销）退一步！",
            "荷物は「ゴール」へ。ちょっと待って、メニューは Ctrl+K です。",
            "Choisissez « Menu » : gagné ? Oui !",
        ] {
            for columns in 10..40 {
                let width = |part: &str| part.width() as i32;
                let lines = wrap(text, columns);
                assert_eq!(lines, wrap_measured(text, columns as i32, width));
                assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
                for line in lines {
                    assert!(line.width() <= columns, "{line}");
                    assert!(
                        !line.starts_with(|it| "，。、）」！ょっー»:?!".contains(it)),
                        "{line}"
                    );
                    assert!(!line.ends_with(['（', '「', '«', '+']), "{line}");
                }
            }
        }
    }
}
