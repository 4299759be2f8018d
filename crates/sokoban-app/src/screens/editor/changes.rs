//! Telling a player without sight what each edit, undo and redo has changed.

use sokoban_play::counted;
use sokoban_play::editing::Block;

use super::Editor;
use crate::context::{Env, Outbox};
use crate::input::FrontEnd;
use crate::view::narration::{SquareName, tile_name};
use crate::view::{Cue, Span};

/// Of more squares than this, only the count is told.
const MOST_NAMED: usize = 8;

impl Editor {
    pub(super) fn tell_changes(&mut self, env: &Env, outbox: &mut Outbox) {
        let now = self.history.now();
        if env.front_end != FrontEnd::Plain || self.told.as_ref() == Some(now) {
            return;
        }
        let Some(before) = self.told.replace(now.clone()) else {
            return;
        };
        let drawn = [&before.sheet, &now.sheet].map(|sheet| sheet.bounds());
        let block = drawn.into_iter().flatten().reduce(Block::joined);
        let cells =
            (block.into_iter()).flat_map(|b| b.size().squares().map(move |at| b.first.at(at)));
        let changed =
            Vec::from_iter(cells.filter(|at| before.sheet.tile(*at) != now.sheet.tile(*at)));
        let named = changed.iter().take(MOST_NAMED).filter_map(|cell| {
            let name = SquareName(cell.square_from(self.picture.corner())?);
            Some(format!(
                "{name} is now {}.",
                tile_name(now.sheet.tile(*cell))
            ))
        });
        let mut sentences = Vec::from_iter(named);
        if sentences.len() < changed.len() {
            sentences = vec![format!("{} changed.", counted(changed.len(), "square"))];
        }
        if before.words != now.words && !self.awaited.about.is_waiting() {
            sentences.push("The title, author or notes changed.".to_owned());
        }
        if !sentences.is_empty() {
            (outbox.cues).push(Cue::Message(Span::plain(sentences.join(" "))));
        }
    }
}
