//! A command that can be clicked.

use sokoban_core::Direction;

use super::text::Text;
use crate::input::command::{CANCEL, CONFIRM, REDO, UNDO};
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
        Self::with(command, keymap.shown_keys(&command).first())
    }

    /// For a screen where letters are text.
    pub(crate) fn beside_field(command: Definition, keymap: &Keymap) -> Self {
        let keys = keymap.shown_keys(&command);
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

    /// Parts `buttons` into the rest, and those for the corner under the thumb, the nearest last.
    ///
    /// Undo has Redo beside it, or what takes turns with that at the end of the row.
    pub fn for_thumb<'a>(
        buttons: impl IntoIterator<Item = &'a Self>,
    ) -> (Vec<&'a Self>, Vec<&'a Self>) {
        let mut rest = Vec::from_iter(buttons);
        let mut take = |command: Definition| {
            let place = rest.iter().position(|it| it.command == command.name)?;
            Some(rest.remove(place))
        };
        let corner = match (take(CONFIRM), take(UNDO)) {
            (None, Some(undo)) => [take(REDO).or_else(|| rest.pop()), Some(undo)],
            (Some(primary), Some(undo)) => [Some(undo), Some(primary)],
            (primary, None) => [take(CANCEL), primary],
        };
        (rest, corner.into_iter().flatten().collect())
    }

    pub fn is_way_back(&self) -> bool {
        self.command == CANCEL.name
    }

    /// Left if it undoes, and right if it redoes.
    pub fn travel(&self) -> Option<Direction> {
        let ways = [(UNDO, Direction::Left), (REDO, Direction::Right)];
        ways.into_iter()
            .find_map(|(it, way)| (it.name == self.command).then_some(way))
    }

    /// Whether a thumb comes back to it so often that it should be larger than the rest.
    pub fn is_chief(&self) -> bool {
        self.is_primary() || self.command == UNDO.name
    }
}
