//! Telling a player without sight what each edit, undo and redo has changed.

use sokoban_play::editing::Block;

use super::Editor;
use crate::context::{Env, Outbox};
use crate::view::narration::SquareName;
use crate::words::{sentences, t};

/// Of more squares than this, only the count is told.
const MOST_NAMED: usize = 8;

impl Editor {
    pub(super) fn tell_changes(&mut self, env: &Env, outbox: &mut Outbox) {
        let now = self.history.now();
        if !env.front_end.speaks() || self.told.as_ref() == Some(now) {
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
            Some(t!("editor-now", tile = now.sheet.tile(*cell), name))
        });
        let mut news = Vec::from_iter(named);
        if news.len() < changed.len() {
            news = vec![t!("editor-squares-changed", count = changed.len())];
        }
        if before.words != now.words && !self.awaited.about.is_waiting() {
            news.push(t!("editor-words-changed"));
        }
        if !news.is_empty() {
            outbox.narrate(sentences(news.into_iter().map(Some)));
        }
    }
}
