//! Telling a paste from typing in a Windows console, which sends both as keys.
//!
//! Pasted keys go down and up with no time between them, which no finger does. A held key
//! never comes up.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// So many whole keystrokes at once are a paste. A slow link can bunch two.
const LEAST_STROKES: usize = 3;
/// What each typed letter is kept waiting.
const AT_ONCE: Duration = Duration::from_millis(4);
/// A long paste comes in pieces.
const BETWEEN_PIECES: Duration = Duration::from_millis(100);

/// `first` and what `read_within` finds hard on its heels, with a paste as one event.
pub(super) fn gather(
    first: Event,
    mut read_within: impl FnMut(Duration) -> Option<Event>,
) -> Vec<Event> {
    let (mut burst, mut next) = (Burst::default(), Some(first));
    while let Some(Event::Key(key)) = next
        && burst.take(key)
    {
        next = read_within(match burst.is_paste() {
            true => BETWEEN_PIECES,
            false => AT_ONCE,
        });
    }
    let mut events = match burst.is_paste() {
        true => vec![Event::Paste(burst.text)],
        false => burst.keys.into_iter().map(Event::Key).collect(),
    };
    events.extend(next);
    events
}

#[derive(Default)]
struct Burst {
    keys: Vec<KeyEvent>,
    text: String,
    strokes: usize,
}

impl Burst {
    /// Returns whether `key` is text, and so was taken.
    fn take(&mut self, key: KeyEvent) -> bool {
        let Some(character) = text_of(key) else {
            return false;
        };
        let was_pressed = (self.keys.last()).is_some_and(|k| k.is_press() && k.code == key.code);
        // What the layout lacks comes as an Alt code, of which only the release is reported.
        let is_alt_code = key.is_release() && !was_pressed && !character.is_ascii();
        if key.is_press() || is_alt_code {
            self.text.push(character);
        }
        self.strokes += usize::from(key.is_release() && was_pressed || is_alt_code);
        self.keys.push(key);
        true
    }

    fn is_paste(&self) -> bool {
        self.strokes >= LEAST_STROKES
    }
}

fn text_of(key: KeyEvent) -> Option<char> {
    // With Alt as well, it is AltGr.
    let ctrl = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    match (key.code, ctrl) {
        (KeyCode::Enter | KeyCode::Char('j'), true) => Some('\n'),
        (KeyCode::Enter, false) => Some('\r'),
        (KeyCode::Tab, false) => Some('\t'),
        (KeyCode::Char(character), false) => Some(character),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{self, Press, Release};

    use super::*;

    fn key(code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, modifiers, kind))
    }

    /// What crossterm makes of `text` in a console with a German keyboard.
    fn strokes(text: &str) -> Vec<Event> {
        let stroke = |character| {
            let (code, modifiers) = match character {
                '\r' => (KeyCode::Enter, KeyModifiers::NONE),
                '\n' => (KeyCode::Enter, KeyModifiers::CONTROL),
                '@' => (
                    KeyCode::Char('@'),
                    KeyModifiers::CONTROL | KeyModifiers::ALT,
                ),
                '$' | 'A'..='Z' => (KeyCode::Char(character), KeyModifiers::SHIFT),
                _ => (KeyCode::Char(character), KeyModifiers::NONE),
            };
            let kinds = [Press, Release].into_iter().skip((character == 'ж').into());
            kinds.map(move |kind| key(code, modifiers, kind))
        };
        text.chars().flat_map(stroke).collect()
    }

    /// The events that come of `pieces`, which arrive `pause` milliseconds apart.
    fn gathered(pieces: &[Vec<Event>], pause: u64) -> Vec<Event> {
        let timed = pieces.iter().flat_map(|piece| {
            let delays = [pause].into_iter().chain(std::iter::repeat(0));
            delays.map(Duration::from_millis).zip(piece.clone())
        });
        let (mut timed, mut events) = (timed.peekable(), Vec::new());
        while let Some((_, first)) = timed.next() {
            let read = |wait| Some(timed.next_if(|(delay, _)| *delay <= wait)?.1);
            events.extend(gather(first, read));
        }
        events
    }

    #[test]
    fn a_paste_in_pieces_is_one_event_and_runs_no_command() {
        let pieces = ["жq r\r\n#@", "$.#\r"];
        let paste = Event::Paste(pieces.concat());
        assert_eq!(gathered(&pieces.map(strokes), 30), [paste]);
    }

    #[test]
    fn fast_typing_and_a_held_key_stay_keys() {
        let typed = ["d", "d", "sa", "w", "z"].map(strokes);
        assert_eq!(gathered(&typed, 20), typed.concat());
        let held = [vec![key(KeyCode::Char('z'), KeyModifiers::NONE, Press); 9]];
        assert_eq!(gathered(&held, 0), held.concat());
    }

    #[test]
    fn a_key_that_is_no_text_ends_a_paste_and_is_kept() {
        let left = key(KeyCode::Left, KeyModifiers::NONE, Press);
        let events = gathered(&[strokes("rRR"), vec![left.clone()]], 0);
        assert_eq!(events, [Event::Paste("rRR".into()), left]);
    }
}
