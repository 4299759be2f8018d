//! How the level browser is described to a front-end.

use sokoban_store::{Aid, Scores};

use super::{Browser, Found, PLAY};
use crate::context::Context;
use crate::input::FrontEnd;
use crate::input::command::{CLOSE, ENDLESS, HELP, OPEN};
use crate::library::{self, Collection, Library};
use crate::screens::level_page::best;
use crate::screens::screen::Layer;
use crate::view::{Button, Item, List, ListsView, Page, Share, Span, Standing, Text, Tiles};
use sokoban_store::counted;

const HOW: &str = "Left and Right choose a collection, Up and Down a level. Type to filter.";
const HOW_IN_WORDS: &str =
    "\"left\" and \"right\" choose a collection, and a number plays a level. Other words filter.";

impl Browser {
    pub(super) fn layer<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        let (library, rows) = (&context.library, context.viewport.list_rows);
        let group = |row: usize| group(&self.found[row].collection, library);
        let mut view = ListsView {
            title: Text::new("Levels"),
            filter: Some((&self.field).into()),
            groups: Some(self.collections.list(self.found.len(), rows, group)),
            items: List::default(),
            preview: None,
            details: vec![Span::quiet("No level matches.")],
        };
        if let Some((
            Found {
                collection,
                indices,
            },
            index,
        )) = self.selected()
        {
            let item = |row: usize| level(collection, indices[row], library);
            view.items = self.levels.list(indices.len(), rows, item);
            view.preview = picture(&collection.items[index]);
            view.details = details(collection, index, context);
        }
        let buttons = [PLAY, CLOSE, OPEN, ENDLESS, HELP];
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: Some(Span::quiet(match context.front_end {
                FrontEnd::Terminal | FrontEnd::Window => HOW,
                FrontEnd::Plain => HOW_IN_WORDS,
            })),
            buttons: (buttons.map(|command| Button::beside_field(command, &context.keymap))).into(),
        }
    }
}

fn group(collection: &Collection, library: &Library) -> Item<'static> {
    let items = collection.items.iter();
    Item::new(Span::plain(&collection.title)).with_solved(Share {
        part: items.filter_map(|item| library.scores_of(item)).count(),
        whole: collection.items.len(),
    })
}

fn level<'a>(collection: &'a Collection, index: usize, library: &Library) -> Item<'a> {
    let item = &collection.items[index];
    let scores = library.scores_of(item);
    let standing = standing(item, scores);
    Item {
        number: Some(index + 1),
        standing: Some(standing),
        picture: picture(item),
        detail: match standing {
            Standing::Broken => Some(Span::bad("broken")),
            Standing::Helped => Some(Span::quiet("helped")),
            Standing::Unsolved | Standing::Solved => scores.map(|s| Span::plain(s.by_moves)),
            Standing::Par => scores.map(|s| Span::good(format!("par {}", s.by_moves))),
        },
        ..Item::new(Span::plain(collection.title_of(index)))
    }
}

fn picture(item: &library::Item) -> Option<&dyn Tiles> {
    Some(item.entry.level().ok()?)
}

fn standing(item: &library::Item, scores: Option<Scores>) -> Standing {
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

fn details(collection: &Collection, index: usize, context: &Context) -> Vec<Span> {
    let item = &collection.items[index];
    let facts = match item.level() {
        Ok(level) => {
            let (size, boxes) = (level.size(), counted(level.box_count(), "box"));
            Span::quiet(format!("{}x{}, {boxes}", size.width(), size.height()))
        }
        Err(broken) => Span::bad(context.folders.abbreviate(broken)),
    };
    let details = [
        Some(Span::accent(collection.title_of(index))),
        item.author()
            .map(|author| Span::quiet(format!("by {author}"))),
        Some(facts),
        context
            .library
            .scores_of(item)
            .map(|scores| Span::good(format!("Best {}", best(scores)))),
        item.par()
            .map(|par| Span::plain(format!("Par {} ({})", par.score, par.label()))),
    ];
    details.into_iter().flatten().collect()
}
