//! How the player has done on a chapter, or on all of them.

use std::sync::Arc;

use crate::library::{Collection, Item, Library};
use crate::view::{Counter, Share, Span, Standing};
use crate::words::t;

/// The standing of each level, in order.
#[derive(Debug)]
pub(super) struct Results(pub Vec<Standing>);

impl Results {
    pub fn of_chapter(index: usize, library: &Library) -> Self {
        Self::of(
            library.chapters().get(index..=index).unwrap_or_default(),
            library,
        )
    }

    pub fn of_game(library: &Library) -> Self {
        Self::of(library.chapters(), library)
    }

    fn of(chapters: &[Arc<Collection>], library: &Library) -> Self {
        let items = chapters.iter().flat_map(|chapter| chapter.items.iter());
        let standing =
            |item: &Item| Standing::of(library.scores_of(item), || Some(item.par()?.score.moves()));
        Self(items.map(standing).collect())
    }

    pub fn solved(&self) -> Share {
        Share {
            part: self.at_least(Standing::Helped),
            whole: self.0.len(),
        }
    }

    pub fn first_unsolved(&self) -> Option<usize> {
        self.0.iter().position(|level| *level == Standing::Unsolved)
    }

    pub fn is_complete(&self) -> bool {
        self.first_unsolved().is_none()
    }

    pub fn in_words(&self) -> String {
        let Share { part, whole } = self.solved();
        let [unaided, at_par] = [Standing::Solved, Standing::Par].map(|least| self.at_least(least));
        t!("map-results", part, whole, unaided, at_par)
    }

    pub fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(t!("map-solved"), Span::plain(self.solved())),
            Counter::new(
                t!("map-unaided"),
                Span::good(self.at_least(Standing::Solved)),
            ),
            Counter::new(t!("map-at-par"), Span::accent(self.at_least(Standing::Par))),
        ]
    }

    /// A word on how it went, and on what is left to do.
    pub fn comment(&self) -> String {
        match self.0.iter().min() {
            Some(Standing::Par) => t!("map-perfect"),
            Some(Standing::Solved) => t!("map-all-unaided"),
            Some(Standing::Helped) => t!("map-all-solved"),
            Some(Standing::Unsolved | Standing::Broken) | None => t!("map-unfinished"),
        }
    }

    fn at_least(&self, least: Standing) -> usize {
        self.0.iter().filter(|level| **level >= least).count()
    }
}
