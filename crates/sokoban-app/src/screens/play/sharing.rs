//! Moves and boards on their way in and out: pasted, copied, saved and exported.

use sokoban_core::{Level, Metric, Moves};
use sokoban_format::{Collection, Entry, Format, plain_text};
use sokoban_play::AnyGame;
use sokoban_play::session::paste::{self, Pasted, Unusable, starting_place};

use super::Play;
use crate::context::{Context, Env, Outbox};
use crate::input::command::UNDO;
use crate::request::Contents;
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::screens::dialogs::save::SavePrompt;
use crate::screens::level_page::copy_moves;
use crate::screens::loading::Source;
use crate::screens::screen::Next;
use crate::view::Span;
use crate::words::{in_file, sentences, t};

const PASTED_FILE: &str = "pasted.sok";

impl Play {
    pub(super) fn take_paste(
        &mut self,
        text: &str,
        context: &mut Context,
    ) -> Result<Next, Unusable> {
        match paste::read(text)? {
            Pasted::Moves(moves) => self.paste_moves(&moves, context).map(|()| Next::Stay),
            Pasted::Levels(levels) => Ok(Next::Push(Self::load(
                keep(levels, context.env, context.outbox),
                context,
            ))),
        }
    }

    /// With no move played, it copies the player's best.
    pub(super) fn copy_moves(&self, outbox: &mut Outbox) {
        let moves = match self.session.game() {
            AnyGame::Reverse(game) if !game.is_won() && !game.played().is_empty() => {
                return outbox.copy(game.notation().to_string(), t!("copied-reverse"));
            }
            AnyGame::Forward(game) if !game.played().is_empty() => Some(game.played().into()),
            _ => self.own_solution(),
        };
        copy_moves(&moves.unwrap_or_default(), outbox);
    }

    pub(super) fn save_board(&self, outbox: &mut Outbox) -> Next {
        let what = match self.session.is_won() {
            true => t!("save-won"),
            false => t!("save-position"),
        };
        Next::push(SavePrompt::new(
            Contents::Board(self.board_file()),
            what,
            outbox,
        ))
    }

    pub(super) fn export(&self, outbox: &mut Outbox) -> Next {
        let what = t!("save-export");
        Next::push(SavePrompt::new(
            Contents::Export(self.place.collection.clone()),
            what,
            outbox,
        ))
    }

    fn paste_moves(&mut self, moves: &Moves, context: &mut Context) -> Result<(), Unusable> {
        self.skip_playback(context);
        let place = starting_place(self.session.forward(), moves)?;
        self.give(place, moves, context);
        let (count, undo) = (moves.len(), context.env.keymap.name(UNDO));
        context.outbox.say(Span::plain(match place {
            0 => t!("paste-from-start", count, undo),
            _ => t!("paste-from-here", count, undo),
        }));
        Ok(())
    }

    pub(super) fn share(&self) -> Next {
        let solved = (self.own_solution()).map(|moves| self.level_entry(Some(moves)));
        let choices = [
            (t!("share-level"), Some(self.level_entry(None))),
            (t!("share-solution"), solved),
            (t!("share-position"), self.position_entry()),
        ];
        let choices = (choices.into_iter())
            .filter_map(|(label, entry)| Some(Choice::new(label, "", entry?.to_link().ok()?)));
        let copy = Outcome::Do(|fragment: String, context| {
            let site = context.env.settings.site.as_deref().unwrap_or_default();
            let link = format!("{}{fragment}", plain_text(site).trim_end_matches('#'));
            context.outbox.copy(link, t!("share-copied"));
        });
        Next::push(Menu::new(t!("share-title"), choices.collect(), copy))
    }

    /// The board as a .sok file. A won game gives its starting level, with the solution.
    fn board_file(&self) -> String {
        let level = || self.level_entry(self.session.solution());
        Collection::from_iter([self.position_entry().unwrap_or_else(level)]).write(Format::Sok)
    }

    /// The win on the board, or else the player's best.
    fn own_solution(&self) -> Option<Moves> {
        (self.session.solution()).or_else(|| self.records.best(Metric::Moves).cloned())
    }

    fn level_entry(&self, solution: Option<Moves>) -> Entry {
        let mut entry = self.credited(self.place.level().clone(), self.place.title());
        entry.add_solution("Solution", solution.unwrap_or_default());
        entry
    }

    /// The board as a level of its own, in the middle of a game.
    fn position_entry(&self) -> Option<Entry> {
        let moves = self.session.game().score().moves();
        (moves > 0 && self.session.solution().is_none()).then(|| {
            let title = t!("save-position-title", title = self.place.title(), moves);
            self.credited(self.session.position().to_level(), title)
        })
    }

    fn credited(&self, level: Level, title: impl AsRef<str>) -> Entry {
        let author = self.place.item().author().unwrap_or_default();
        Entry::new(level).with_title(title).with_author(author)
    }
}

fn keep(pasted: Collection, env: &Env, outbox: &mut Outbox) -> Source {
    let kept = match pasted.len() {
        1 => t!("paste-level", file = PASTED_FILE),
        count => t!("paste-collection", file = PASTED_FILE, count),
    };
    let broken = pasted
        .entries()
        .iter()
        .find_map(|entry| entry.level().err());
    outbox.say(match broken {
        None => Span::plain(kept),
        Some(broken) => Span::bad(sentences([
            Some(kept),
            Some(in_file(broken, t!("paste-name"))),
        ])),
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
    Source::Kept(env.folders.levels.join(PASTED_FILE), levels)
}
