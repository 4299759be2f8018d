//! A command that can be clicked.

use super::text::Text;
use crate::input::command::CONFIRM;
use crate::input::{CommandName, Definition, Key, Keymap};
use crate::words::text;

/// A command that can be clicked. A row of them starts with those that matter most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub command: CommandName,
    /// The key that does the same, or nothing.
    pub key: Text,
    pub label: Text,
    /// Whether it would do anything now.
    pub enabled: bool,
}

impl Button {
    pub(crate) fn new(command: Definition, keymap: &Keymap) -> Self {
        Self::with(command, keymap.keys(&command).first())
    }

    /// For a screen where letters are text.
    pub(crate) fn beside_field(command: Definition, keymap: &Keymap) -> Self {
        let keys = keymap.keys(&command);
        Self::with(command, keys.iter().find(|key| key.text().is_none()))
    }

    fn with(command: Definition, key: Option<&Key>) -> Self {
        Self {
            command: command.name,
            key: key.map(Text::new).unwrap_or_default(),
            label: Text::new(text(command.label)),
            enabled: true,
        }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Whether it is the usual way on, which should stand out.
    pub fn is_primary(&self) -> bool {
        self.command == CONFIRM.name
    }
}
