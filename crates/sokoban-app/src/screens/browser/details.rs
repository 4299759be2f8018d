//! What the browser says of the selected level.

use super::Browser;
use crate::context::Env;
use crate::library::{Appearance, LevelId, Library};
use crate::screens::level_page::{best, credit};
use crate::view::Span;
use crate::words::{Worded, list, t};

/// More than any preview has room for.
const MOST_NOTE_CHARACTERS: usize = 2000;

impl Browser {
    pub(super) fn details(&self, level: LevelId, env: &Env, library: &Library) -> Vec<Span> {
        let (contents, index) = self.tree.level(level);
        let (puzzle, item) = (contents.puzzle(index), self.previews.get(&self.tree, level));
        let facts = puzzle.map(|puzzle| {
            let (width, height, boxes) = (puzzle.size.width(), puzzle.size.height(), puzzle.boxes);
            Span::quiet(t!("browser-facts", width, height, boxes))
        });
        let fault = || {
            Some(Span::bad(
                env.folders.abbreviate(item?.level().err()?.words()),
            ))
        };
        let scores = puzzle.and_then(|puzzle| library.scores.get(&puzzle.fingerprint));
        let par = item.and_then(|item| item.par());
        let details = [
            Some(Span::accent(contents.title_of(index))),
            Some(Span::quiet(format!("{} #{}", contents.title, index + 1))),
            (contents.author_of(index)).map(|author| Span::quiet(credit(author))),
            facts.or_else(fault),
            scores.map(|scores| Span::good(t!("browser-best", score = best(*scores)))),
            par.map(|par| {
                let words = t!("browser-par", par = par.words());
                match scores.is_some_and(|scores| par.is_matched_by(scores.by_moves)) {
                    true => Span::good(words),
                    false => Span::plain(words),
                }
            }),
            self.also_in(&contents.title),
        ];
        let notes = match (item, &contents.in_memory) {
            (Some(item), Some(collection)) => collection.notes_of(item),
            _ => item.map_or("", |item| item.entry.notes()).into(),
        };
        let notes: String = notes.chars().take(MOST_NOTE_CHARACTERS).collect();
        let notes = notes.lines().filter(|line| !line.trim().is_empty());
        details
            .into_iter()
            .flatten()
            .chain(notes.map(Span::plain))
            .collect()
    }

    /// A collection with the `own` title is told apart by its file.
    fn also_in(&self, own: &str) -> Option<Span> {
        let named = |place: &Appearance| match place.location.file.path.file_name() {
            Some(file) if place.collection == own => format!("{place} ({})", file.display()),
            _ => place.to_string(),
        };
        let mut places: Vec<_> = self.elsewhere.first.iter().map(named).collect();
        if self.elsewhere.more > 0 {
            places.push(t!("join-more", count = self.elsewhere.more));
        }
        (!places.is_empty()).then(|| Span::plain(t!("browser-also-in", places = list(&places))))
    }
}
