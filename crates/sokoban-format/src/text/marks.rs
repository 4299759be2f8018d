//! What a line of words says by its form alone: a `;` comment, a key, a mere number.

use crate::keys::Property;
use crate::lines::{Line, Lines, is_comment, strip_prefix_in_any_case, uncommented};

/// Stands before a line of notes that programs would otherwise take for a key or a row.
pub(super) const QUOTE_MARK: &str = "Quoted: ";

/// The key of `line`, which may stand behind a `;`.
pub(super) fn key_in<'a>(line: &Line<'a>) -> Option<Property<'a>> {
    let text = uncommented(line.text);
    Property::parse(text).or_else(|| is_comment(line).then(|| Property::parse_in_comment(text))?)
}

/// The lines with which YASC explains the format, and the fences of a forum's code block.
pub(crate) fn is_skipped(line: &str) -> bool {
    let line = line.trim_ascii_start();
    line.starts_with("::") || line.starts_with("```")
}

/// Whether `title` only counts, as `12`, `#12` and `Level 12` do.
pub(super) fn is_numbered(title: &str) -> bool {
    let number = strip_prefix_in_any_case(title, "level").unwrap_or(title);
    let number = number.trim_matches([' ', '#', '.']);
    !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the specification makes a title of the last line of `gap`, whatever that line says.
pub(crate) fn ends_in_lone_line(gap: &str) -> bool {
    let lines = Lines::new(gap).rev().filter(|line| !is_skipped(line.text));
    let mut above = lines.skip_while(Line::is_blank);
    above.next().is_some() && above.next().is_none_or(|line| line.is_blank())
}
