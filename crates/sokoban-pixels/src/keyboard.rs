//! From the window's two streams of key events to one, in the order typed.
//!
//! Keys with a name come from presses. Characters come from text, which follows the layout.

use std::collections::BTreeSet;

use sokoban_app::{Code, Key};

use self::Modifier::{LeftAlt, LeftCtrl, LeftSuper, RightAlt, RightCtrl, RightSuper};

/// Whose events these are. It is a value so that each can be tested on any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    X11,
    Windows,
    Mac,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::X11
    };
}

/// A key, as far as its place on the keyboard tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Physical {
    Named(Code),
    /// It has this name unless it types a digit, as it does under Num Lock.
    Keypad(Code),
    Modifier(Modifier),
    Other,
}

/// Each side counts by itself: a Mac reports them all whenever one changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Modifier {
    LeftCtrl,
    RightCtrl,
    LeftAlt,
    RightAlt,
    /// Cmd on a Mac, where it does the work of Ctrl.
    LeftSuper,
    RightSuper,
}

#[derive(Debug)]
pub struct Keyboard {
    system: System,
    typed: Vec<Key>,
    held: BTreeSet<Modifier>,
    /// Enter, Tab and Backspace also arrive as the text of Ctrl+M, Ctrl+I and Ctrl+H.
    last_was_named: bool,
    /// A key of the keypad whose digit may yet come.
    keypad: Option<Code>,
    /// Windows and macOS send UTF-16, in which a rare character has two halves.
    first_half: Option<u16>,
}

impl Keyboard {
    pub fn new(system: System) -> Self {
        Self {
            system,
            typed: Vec::new(),
            held: BTreeSet::new(),
            last_was_named: false,
            keypad: None,
            first_half: None,
        }
    }

    /// A held key is pressed again each time it repeats.
    pub fn change(&mut self, key: Physical, is_down: bool) {
        self.settle();
        match key {
            Physical::Modifier(modifier) if is_down => _ = self.held.insert(modifier),
            Physical::Modifier(modifier) => _ = self.held.remove(&modifier),
            Physical::Named(code) if is_down => self.press(code),
            Physical::Keypad(code) if is_down => self.keypad = Some(code),
            Physical::Named(_) | Physical::Keypad(_) | Physical::Other => {}
        }
        self.last_was_named = is_down && matches!(key, Physical::Named(_));
    }

    /// To be called when no more text can belong to the last key.
    pub fn settle(&mut self) {
        if let Some(code) = self.keypad.take() {
            self.press(code);
        }
    }

    pub fn text(&mut self, unit: u32) {
        let Some(character) = self.decode(unit) else {
            return;
        };
        if matches!(character, '0'..='9' | '.' | ',') {
            self.keypad = None;
        }
        self.settle();
        let is_echo = std::mem::take(&mut self.last_was_named) && character.is_control();
        let (character, ctrl) = match character {
            _ if is_echo => return,
            '\u{1}'..='\u{1a}' => (char::from(character as u8 - 1 + b'a'), true),
            // A Mac sends its arrows and function keys as text of private use.
            _ if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) => return,
            // There Ctrl alone types nothing, and AltGr is heard only as the left Ctrl.
            _ if self.system == System::Windows => (character, false),
            _ => (character, self.is_ctrl_down()),
        };
        let code = Code::Char(character);
        self.typed.push(Key { code, ctrl });
    }

    /// Keys that come up while another window has the focus are never heard of.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    fn press(&mut self, code: Code) {
        if !self.holds([LeftAlt, RightAlt]) {
            let ctrl = self.is_ctrl_down();
            self.typed.push(Key { code, ctrl });
        }
    }

    fn is_ctrl_down(&self) -> bool {
        self.holds([LeftCtrl, RightCtrl])
            || self.system == System::Mac && self.holds([LeftSuper, RightSuper])
    }

    pub fn take_typed(&mut self) -> Vec<Key> {
        std::mem::take(&mut self.typed)
    }

    fn holds(&self, sides: [Modifier; 2]) -> bool {
        sides.iter().any(|side| self.held.contains(side))
    }

    fn decode(&mut self, unit: u32) -> Option<char> {
        let first_half = self.first_half.take();
        char::from_u32(unit).or_else(|| {
            let half = u16::try_from(unit).ok()?;
            self.first_half = first_half.is_none().then_some(half);
            char::decode_utf16([first_half?, half]).next()?.ok()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events are those that minifb passes on from each system.
    impl Keyboard {
        fn tap(&mut self, key: Physical, text: &str) {
            self.change(key, true);
            text.encode_utf16().for_each(|unit| self.text(unit.into()));
            self.change(key, false);
        }

        fn hold(&mut self, modifier: Modifier, is_down: bool) {
            self.change(Physical::Modifier(modifier), is_down);
        }

        /// What a Mac sends for any change of a modifier. The two Shifts are other keys.
        fn flags_changed(&mut self, down: &[Modifier]) {
            for modifier in [
                LeftCtrl, RightCtrl, LeftAlt, RightAlt, LeftSuper, RightSuper,
            ] {
                if modifier == LeftAlt {
                    self.change(Physical::Other, false);
                    self.change(Physical::Other, false);
                }
                self.hold(modifier, down.contains(&modifier));
            }
        }

        fn names(&mut self) -> Vec<String> {
            self.take_typed().iter().map(Key::to_string).collect()
        }
    }

    #[test]
    fn each_key_arrives_once_and_in_order() {
        for system in [System::X11, System::Windows] {
            let mut keyboard = Keyboard::new(system);
            keyboard.tap(Physical::Other, "z");
            keyboard.tap(Physical::Named(Code::Enter), "\r");
            keyboard.tap(Physical::Named(Code::Backspace), "\u{8}");
            keyboard.change(Physical::Named(Code::Left), true);
            // Some keys send text and no press.
            keyboard.text('é'.into());
            assert_eq!(keyboard.names(), ["Z", "Enter", "Backspace", "Left", "é"]);
        }
    }

    #[test]
    fn a_keypad_key_is_an_arrow_unless_it_types_its_digit() {
        let mut keyboard = Keyboard::new(System::Windows);
        keyboard.tap(Physical::Keypad(Code::Left), "");
        keyboard.tap(Physical::Keypad(Code::Left), "4");
        keyboard.change(Physical::Keypad(Code::Up), true);
        keyboard.settle();
        assert_eq!(keyboard.names(), ["Left", "4", "Up"]);
    }

    #[test]
    fn ctrl_with_a_letter_is_read_from_its_control_character() {
        let mut keyboard = Keyboard::new(System::X11);
        keyboard.hold(LeftCtrl, true);
        keyboard.tap(Physical::Other, "\u{1a}");
        keyboard.tap(Physical::Other, "+");
        keyboard.release_all();
        keyboard.tap(Physical::Other, "z");
        assert_eq!(keyboard.names(), ["Ctrl+Z", "Ctrl++", "Z"]);
    }

    #[test]
    fn alt_leaves_named_keys_to_the_desktop() {
        let mut keyboard = Keyboard::new(System::X11);
        keyboard.hold(LeftAlt, true);
        keyboard.tap(Physical::Named(Code::Tab), "\t");
        assert_eq!(keyboard.names(), [""; 0]);
    }

    #[test]
    fn on_windows_altgr_types_its_character_though_only_ctrl_is_heard() {
        let mut keyboard = Keyboard::new(System::Windows);
        keyboard.hold(LeftCtrl, true);
        keyboard.tap(Physical::Other, "\\");
        keyboard.tap(Physical::Other, "\u{1a}");
        keyboard.hold(LeftCtrl, false);
        keyboard.tap(Physical::Other, "𠮷");
        assert_eq!(keyboard.names(), ["\\", "Ctrl+Z", "𠮷"]);
    }

    #[test]
    fn on_a_mac_either_cmd_is_ctrl() {
        for cmd in [LeftSuper, RightSuper] {
            let mut keyboard = Keyboard::new(System::Mac);
            keyboard.flags_changed(&[cmd]);
            keyboard.tap(Physical::Other, "z");
            keyboard.flags_changed(&[]);
            keyboard.tap(Physical::Named(Code::Left), "\u{f702}");
            keyboard.flags_changed(&[LeftAlt]);
            keyboard.tap(Physical::Other, "@");
            assert_eq!(keyboard.names(), ["Ctrl+Z", "Left", "@"]);
        }
    }
}
