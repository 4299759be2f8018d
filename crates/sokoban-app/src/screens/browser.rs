//! The level browser: collections, their levels, a preview and type-to-filter.

mod rows;

use std::sync::Arc;
use std::time::Duration;

use sokoban_store::Origin;

use super::loading::Source;
use super::play::Play;
use super::screen::{
    Activity, Commands, Layer, Next, Openable, Opener, Screen, Table, point_at_lists,
};
use super::selector::{Selector, Travel};
use crate::context::request::{ReadJob, Scanned};
use crate::context::{Context, Pending};
use crate::input::command::{CHOOSE, CLOSE, LEFT, LEVELS, RIGHT};
use crate::input::{Action, Definition, Pointer, Target, TextField};
use crate::library::{Collection, Place};

pub(super) const OPENER: Opener = Opener::of::<Browser>(LEVELS);

const PLAY: Definition = CHOOSE.called("Play");

#[derive(Debug)]
struct Browser {
    field: TextField,
    /// The text that `found` was found with.
    filter: String,
    found: Vec<Found>,
    collections: Selector,
    levels: Selector,
    scan: Pending<Scanned>,
}

enum Command {
    Go(Travel),
    Collection(Travel),
    Play,
    Close,
}

/// A collection with those of its levels that pass the filter, which are never none.
#[derive(Debug)]
struct Found {
    collection: Arc<Collection>,
    indices: Vec<usize>,
}

/// A level, in a way that outlasts a new search.
struct Selected {
    origin: Origin,
    index: usize,
}

impl Openable for Browser {
    fn open(_: &[Definition], context: &mut Context) -> Self {
        let mut browser = Self {
            field: TextField::sharing_arrows(),
            filter: String::new(),
            found: Vec::new(),
            collections: Selector::default(),
            levels: Selector::default(),
            scan: context.outbox.request(ReadJob::Scan),
        };
        let playing = Selected {
            origin: context.playing.collection.origin.clone(),
            index: context.playing.index,
        };
        browser.search(Some(playing), context);
        browser
    }
}

impl Commands for Browser {
    type Command = Command;

    #[rustfmt::skip]
    fn table() -> Table<Command> {
        Travel::table(Command::Go, vec![
            (LEFT.fixed("left").called("Collection above"), Command::Collection(Travel::Up)),
            (RIGHT.fixed("right").called("Collection below"), Command::Collection(Travel::Down)),
            (PLAY, Command::Play),
            (CLOSE, Command::Close),
        ])
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let rows = context.viewport.list_rows;
        match command {
            Command::Go(travel) => self.levels.travel(travel, self.level_count(), rows),
            Command::Collection(travel) => {
                self.turn_to(travel.from(self.collections.selected, rows), context);
            }
            Command::Play => match self
                .selected()
                .map(|(found, i)| Place::new(&found.collection, i))
            {
                Some(Ok(place)) => return Next::Push(Play::load(Source::Place(place), context)),
                Some(Err(broken)) => context.complain(broken),
                None => {}
            },
            Command::Close if self.filter.is_empty() => return Next::Pop,
            Command::Close => self.field.set(""),
        }
        Next::Stay
    }
}

impl Screen for Browser {
    fn view<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        self.layer(context)
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.filter != self.field.text() {
            let is_narrower = self.field.text().len() > self.filter.len();
            self.filter = self.field.text().to_owned();
            let kept = self.selection().map(|selected| Selected {
                index: if is_narrower { 0 } else { selected.index },
                ..selected
            });
            self.search(kept, context);
        }
        if let Some(scanned) = self.scan.take() {
            context
                .library
                .refresh(scanned.collections, &context.playing);
            context.library.scores.extend(scanned.scores);
            self.search(self.selection(), context);
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::Working.until(&self.scan)
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        (self.levels).select(index, self.level_count(), context.viewport.list_rows);
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        match (pointer.action, pointer.target()) {
            (Action::Press, Some(Target::Group(index))) => self.turn_to(index, context),
            // The first click previews a level, and the second plays it.
            (Action::Press, Some(Target::Row(index))) if index != self.levels.selected => {
                self.select(index, context);
            }
            _ => return point_at_lists(self, pointer, context),
        }
        Next::Stay
    }
}

impl Browser {
    fn level_count(&self) -> usize {
        let found = self.found.get(self.collections.selected);
        found.map_or(0, |found| found.indices.len())
    }

    fn selected(&self) -> Option<(&Found, usize)> {
        let found = self.found.get(self.collections.selected)?;
        Some((found, *found.indices.get(self.levels.selected)?))
    }

    fn selection(&self) -> Option<Selected> {
        self.selected().map(|(found, index)| Selected {
            origin: found.collection.origin.clone(),
            index,
        })
    }

    /// Lists another collection, at its first level that is not yet won.
    fn turn_to(&mut self, index: usize, context: &Context) {
        let other = self.found.get(index);
        let Some(found) = other.filter(|_| index != self.collections.selected) else {
            return;
        };
        let (items, rows) = (&found.collection.items, context.viewport.list_rows);
        let is_open = |index: &usize| context.library.scores_of(&items[*index]).is_none();
        let first_open = found.indices.iter().position(is_open).unwrap_or(0);
        self.levels = Selector::centred_on(first_open, rows);
        self.collections.select(index, self.found.len(), rows);
    }

    /// Follows a change of the library or the filter, keeping `select` if it is still there.
    fn search(&mut self, select: Option<Selected>, context: &Context) {
        let filter = self.filter.to_lowercase();
        let words: Vec<_> = filter.split_whitespace().collect();
        let found = context
            .library
            .collections()
            .iter()
            .map(|collection| Found {
                indices: (0..collection.items.len())
                    .filter(|i| matches(collection, *i, &words))
                    .collect(),
                collection: collection.clone(),
            });
        self.found = found.filter(|found| !found.indices.is_empty()).collect();

        let kept = select.and_then(|Selected { origin, index }| {
            let at = (self.found.iter()).position(|f| f.collection.origin == origin)?;
            Some((
                at,
                self.found[at].indices.binary_search(&index).unwrap_or(0),
            ))
        });
        let ((collection, level), rows) = (kept.unwrap_or_default(), context.viewport.list_rows);
        self.collections.select(collection, self.found.len(), rows);
        if level != self.levels.selected {
            self.levels = Selector::centred_on(level, rows);
        }
    }
}

/// Each word must be in a title or the author. A number must start one of the level's own.
fn matches(collection: &Collection, index: usize, words: &[&str]) -> bool {
    if words.is_empty() {
        return true;
    }
    let own = format!("{} {}", index + 1, collection.title_of(index));
    let author = collection.items[index].author().unwrap_or_default();
    let all = format!("{own} {} {author}", collection.title).to_lowercase();
    words.iter().all(|word| match word.parse::<u64>() {
        Ok(_) => own
            .split(|c: char| !c.is_ascii_digit())
            .any(|number| number.starts_with(word)),
        Err(_) => all.contains(word),
    })
}
