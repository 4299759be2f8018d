//! A line of text being typed, and the keys that edit it.

use tui_input::{Input, InputRequest};

use super::key::{Code, Key};

const MOST_BYTES: usize = 1000;

#[derive(Debug, Default)]
pub(crate) struct TextField {
    input: Input,
    /// Typing replaces the text that was offered.
    is_offered: bool,
    /// Left belongs to the screen until the caret has left the end by another key.
    shares_left: bool,
}

impl TextField {
    pub fn offering(text: String) -> Self {
        Self {
            input: Input::new(text),
            is_offered: true,
            shares_left: false,
        }
    }

    /// With the caret after `text`.
    pub fn holding(text: String) -> Self {
        Self {
            input: Input::new(text),
            ..Self::default()
        }
    }

    /// For a screen that has its own use for Left and Right.
    pub fn sharing_arrows() -> Self {
        Self {
            shares_left: true,
            ..Self::default()
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// How many characters are before the caret.
    pub fn caret(&self) -> usize {
        self.input.cursor()
    }

    pub fn set(&mut self, text: &str) {
        self.input.reset();
        self.insert(text);
    }

    pub fn put_caret(&mut self, caret: usize) {
        self.input.handle(InputRequest::SetCursor(caret));
    }

    pub fn is_offered(&self) -> bool {
        self.is_offered
    }

    pub fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_offered) {
            self.input.reset();
        }
        for character in sokoban_format::plain_text(text).chars() {
            if self.text().len() >= MOST_BYTES {
                break;
            }
            self.input.handle(InputRequest::InsertChar(character));
        }
    }

    /// Returns whether the key did anything. One that did not is the screen's to use.
    pub fn press(&mut self, key: Key) -> bool {
        if let Some(character) = key.text() {
            self.insert(&character.to_string());
            return true;
        }
        let is_at_end = self.caret() == self.text().chars().count();
        let request = match (key.ctrl, key.without_case().code) {
            (false, Code::Left) if self.shares_left && is_at_end => return false,
            (false, Code::Left) => InputRequest::GoToPrevChar,
            (false, Code::Right) => InputRequest::GoToNextChar,
            (true, Code::Left) => InputRequest::GoToPrevWord,
            (true, Code::Right) => InputRequest::GoToNextWord,
            (_, Code::Home) | (true, Code::Char('a')) => InputRequest::GoToStart,
            (_, Code::End) | (true, Code::Char('e')) => InputRequest::GoToEnd,
            (false, Code::Backspace) => InputRequest::DeletePrevChar,
            (false, Code::Delete) => InputRequest::DeleteNextChar,
            (true, Code::Backspace | Code::Char('w')) => InputRequest::DeletePrevWord,
            (true, Code::Delete) => InputRequest::DeleteNextWord,
            (true, Code::Char('u')) => InputRequest::DeleteLine,
            _ => return false,
        };
        self.is_offered = false;
        self.input.handle(request).is_some()
    }
}
