//! How the level browser is described to a front-end.

use sokoban_store::{Aid, Scores};

use super::{AllScores, Browser, Found, scores_of};
use crate::Viewport;
use crate::library::{Collection, Item};
use crate::screens::scores::best;
use crate::view::plural::counted;
use crate::view::{BrowserView, CollectionRow, LevelRow, Span, Standing};

impl Browser {
    pub fn view(&self, scores: &AllScores, viewport: Viewport) -> BrowserView<'_> {
        let shown = self
            .collections
            .shown(self.found.len(), viewport.collection_rows);
        let mut view = BrowserView {
            filter: &self.filter,
            collections: shown.map(|row| self.collection_row(row, scores)).collect(),
            levels: Vec::new(),
            count: String::new(),
            preview: None,
            details: vec![Span::quiet("No level matches.")],
        };
        if let Some((found, index)) = self.selected() {
            let shown = self.levels.shown(found.indices.len(), viewport.level_rows);
            view.levels = shown
                .map(|row| self.level_row(found, row, scores))
                .collect();
            view.count = format!("{} of {}", self.levels.selected + 1, found.indices.len());
            view.preview = found.collection.items[index].entry.level().ok();
            view.details = details(&found.collection, index, scores);
        }
        view
    }

    fn collection_row(&self, row: usize, scores: &AllScores) -> CollectionRow<'_> {
        let Collection { title, items, .. } = &*self.found[row].collection;
        CollectionRow {
            index: row,
            title,
            solved: items
                .iter()
                .filter(|item| scores_of(item, scores).is_some())
                .count(),
            total: items.len(),
            selected: row == self.collections.selected,
        }
    }

    fn level_row<'a>(&self, found: &'a Found, row: usize, scores: &AllScores) -> LevelRow<'a> {
        let index = found.indices[row];
        let item = &found.collection.items[index];
        let scores = scores_of(item, scores);
        let standing = standing(item, scores);
        let score = scores
            .map(|scores| scores.by_moves.to_string())
            .unwrap_or_default();
        LevelRow {
            index: row,
            number: index + 1,
            title: found.collection.title_of(index).into_owned(),
            standing,
            score: match standing {
                Standing::Broken => Span::bad("broken"),
                Standing::Helped => Span::quiet("helped"),
                Standing::Unsolved | Standing::Solved => Span::plain(score),
                Standing::Par => Span::good(format!("par {score}")),
            },
            level: item.entry.level().ok(),
            selected: row == self.levels.selected,
        }
    }
}

fn standing(item: &Item, scores: Option<Scores>) -> Standing {
    match scores {
        None if item.entry.level().is_err() => Standing::Broken,
        None => Standing::Unsolved,
        Some(scores) if scores.aid == Aid::Helped => Standing::Helped,
        Some(scores)
            if item
                .par()
                .is_some_and(|par| par.is_matched_by(scores.by_moves)) =>
        {
            Standing::Par
        }
        Some(_) => Standing::Solved,
    }
}

fn details(collection: &Collection, index: usize, scores: &AllScores) -> Vec<Span> {
    let item = &collection.items[index];
    let facts = match item.level() {
        Ok(level) => {
            let (size, boxes) = (level.size(), counted(level.box_count(), "box"));
            Span::quiet(format!("{}x{}, {boxes}", size.width(), size.height()))
        }
        Err(broken) => Span::bad(broken),
    };
    let details = [
        Some(Span::accent(collection.title_of(index))),
        item.author()
            .map(|author| Span::quiet(format!("by {author}"))),
        Some(facts),
        scores_of(item, scores).map(|scores| Span::good(format!("Best {}", best(scores)))),
        item.par()
            .map(|par| Span::plain(format!("Par {} ({})", par.score, par.label()))),
    ];
    details.into_iter().flatten().collect()
}
