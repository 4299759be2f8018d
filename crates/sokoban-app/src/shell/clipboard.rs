//! Copying and pasting.

use sokoban_core::Moves;
use sokoban_format::{Collection, Entry, Format};

use super::App;
use crate::context::request::{Request, StoreJob};
use crate::screens::{Nav, Overlay, Replay};
use crate::session::paste::{self, Pasted};
use crate::view::Span;
use crate::view::plural::counted;
use crate::{Errand, Face};

const PASTED_FILE: &str = "pasted.sok";

impl App {
    pub(super) fn copy_board(&mut self) {
        let game = self.replay.as_ref().map_or(self.play.game(), Replay::game);
        let mut board = Collection::default();
        board.push(Entry::new(game.position().to_level()));
        self.copy(board.write(Format::Xsb), "the board");
    }

    pub(super) fn copy_moves(&mut self) {
        let replayed = self.replay.as_ref().map(|replay| replay.game().line());
        match Moves::from(replayed.unwrap_or(self.play.game().played())) {
            moves if moves.is_empty() => self
                .desk
                .outbox
                .say(Span::plain("There are no moves to copy yet.")),
            moves => self.copy(moves.to_string(), &counted(moves.len(), "move")),
        }
    }

    pub(super) fn ask_for_paste(&mut self) {
        match self.face {
            Face::Window => self.desk.outbox.send(Request::Errand(Errand::Paste)),
            Face::Terminal => self.desk.outbox.say(Span::plain(
                "Paste a level or moves with your terminal's own key, often Ctrl+Shift+V.",
            )),
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.desk.outbox.clear_message();
        let is_one_line = !text.trim().contains(['\n', '\r']);
        if is_one_line && self.overlay.as_ref().is_some_and(Overlay::takes_text) {
            // A terminal quotes the path of a file that is dropped on it.
            let line = text.trim().trim_matches(['\'', '"']);
            return self.navigate(&Nav::Type(Span::plain(line).text));
        }
        let taken = paste::read(text).and_then(|pasted| {
            (self.overlay, self.replay) = (None, None);
            match pasted {
                Pasted::Moves(moves) => self.play.paste_moves(&moves, &mut self.desk.context())?,
                Pasted::Levels(levels) => self.keep_pasted(levels),
            }
            Ok(())
        });
        if let Err(unusable) = taken {
            self.desk.outbox.say(Span::bad(unusable));
        }
    }

    fn copy(&mut self, text: String, what: &str) {
        self.desk.outbox.send(Request::Errand(Errand::Copy(text)));
        self.desk.outbox.say(Span::plain(format!("Copied {what}.")));
    }

    fn keep_pasted(&mut self, pasted: Collection) {
        let what = match pasted.entries().len() {
            1 => "a level".to_owned(),
            count => format!("a collection of {count} levels"),
        };
        let kept = format!("Pasted {what}, kept in {PASTED_FILE}.");
        let broken = pasted
            .entries()
            .iter()
            .find_map(|entry| entry.level().err());
        self.desk.outbox.say(match broken {
            None => Span::plain(kept),
            Some(broken) => Span::bad(format!("{kept} {}", broken.in_file("pasted text"))),
        });

        // The file holds many pastes, so each level takes its author with it.
        let author = pasted.author().map(str::to_owned);
        let mut levels = Collection::default();
        levels.set_title("Pasted");
        for entry in pasted.into_entries() {
            levels.push(match (entry.author(), &author) {
                (None, Some(author)) => entry.with_author(author),
                _ => entry,
            });
        }
        let path = self.folders.levels.join(PASTED_FILE);
        self.wait_for(Request::Store(StoreJob::Keep { path, levels }));
    }
}
