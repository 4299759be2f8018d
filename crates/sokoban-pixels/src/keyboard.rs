//! From the window's two streams of key events to one, in the order typed.
//!
//! Keys with a name come from presses. Characters come from text, which follows the layout.

use sokoban_app::{Code, Key};

/// A key, as far as its place on the keyboard tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Physical {
    Named(Code),
    /// Ctrl, or Command on a Mac.
    Ctrl,
    Alt,
    Other,
}

#[derive(Debug, Default)]
pub struct Keyboard {
    typed: Vec<Key>,
    ctrl: bool,
    alt: bool,
    /// Enter, Tab and Backspace also arrive as the text of Ctrl+M, Ctrl+I and Ctrl+H.
    last_was_named: bool,
}

impl Keyboard {
    /// A held key is pressed again each time it repeats.
    pub fn change(&mut self, key: Physical, is_down: bool) {
        match key {
            Physical::Ctrl => self.ctrl = is_down,
            Physical::Alt => self.alt = is_down,
            Physical::Named(code) if is_down && !self.alt => self.typed.push(Key {
                code,
                ctrl: self.ctrl,
            }),
            Physical::Named(_) | Physical::Other => {}
        }
        self.last_was_named = is_down && matches!(key, Physical::Named(_));
    }

    pub fn text(&mut self, character: char) {
        let is_echo = std::mem::take(&mut self.last_was_named) && character.is_control();
        let (character, ctrl) = match character {
            _ if is_echo => return,
            '\u{1}'..='\u{1a}' => (char::from(character as u8 - 1 + b'a'), true),
            // A Mac sends its arrows and function keys as text of private use.
            _ if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) => return,
            // Windows reports AltGr as Ctrl with Alt.
            _ => (character, self.ctrl && !self.alt),
        };
        self.typed.push(Key {
            code: Code::Char(character),
            ctrl,
        });
    }

    /// Keys that come up while another window has the focus are never heard of.
    pub fn release_all(&mut self) {
        (self.ctrl, self.alt) = (false, false);
    }

    pub fn is_ctrl_down(&self) -> bool {
        self.ctrl
    }

    pub fn take_typed(&mut self) -> Vec<Key> {
        std::mem::take(&mut self.typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(keyboard: &mut Keyboard, key: Physical, text: char) {
        keyboard.change(key, true);
        keyboard.text(text);
        keyboard.change(key, false);
    }

    fn typed(keyboard: &mut Keyboard) -> Vec<String> {
        keyboard.take_typed().iter().map(Key::to_string).collect()
    }

    #[test]
    fn each_key_arrives_once_and_in_order() {
        let mut keyboard = Keyboard::default();
        tap(&mut keyboard, Physical::Other, 'z');
        tap(&mut keyboard, Physical::Named(Code::Enter), '\r');
        tap(&mut keyboard, Physical::Named(Code::Backspace), '\u{8}');
        keyboard.change(Physical::Named(Code::Left), true);
        // Some keys send text and no press.
        keyboard.text('é');
        assert_eq!(
            typed(&mut keyboard),
            ["Z", "Enter", "Backspace", "Left", "É"]
        );
    }

    #[test]
    fn ctrl_with_a_letter_is_read_from_its_control_character() {
        let mut keyboard = Keyboard::default();
        keyboard.change(Physical::Ctrl, true);
        tap(&mut keyboard, Physical::Other, '\u{1a}');
        tap(&mut keyboard, Physical::Other, '+');
        keyboard.release_all();
        tap(&mut keyboard, Physical::Other, 'z');
        assert_eq!(typed(&mut keyboard), ["Ctrl+Z", "Ctrl++", "Z"]);
    }

    #[test]
    fn alt_types_text_and_leaves_named_keys_to_the_desktop() {
        let mut keyboard = Keyboard::default();
        keyboard.change(Physical::Ctrl, true);
        keyboard.change(Physical::Alt, true);
        tap(&mut keyboard, Physical::Other, '@');
        tap(&mut keyboard, Physical::Named(Code::Tab), '\t');
        assert_eq!(typed(&mut keyboard), ["@"]);
    }
}
