//! Text that is safe to show.

use std::borrow::Cow;

/// `text` as one line that cannot steer a terminal.
///
/// Tabs, line breaks and no-break spaces become spaces. Other control characters,
/// and the marks that override the direction of text, are dropped.
///
/// ```
/// assert_eq!(sokoban_format::plain_text("red\u{1b}[31m\talert"), "red[31m alert");
/// ```
pub fn plain_text(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| harmless(c) == Some(c)) {
        Cow::Borrowed(text)
    } else {
        text.chars().filter_map(harmless).collect()
    }
}

fn harmless(character: char) -> Option<char> {
    match character {
        ' '..='~' => Some(character),
        '\t' | '\n' | '\r' | '\u{a0}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        // A stray byte-order mark, and the two characters that XML cannot hold.
        '\u{feff}' | '\u{fffe}' | '\u{ffff}' => None,
        _ => (!character.is_control()).then_some(character),
    }
}
