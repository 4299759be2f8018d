//! How the level browser is described to a front-end.

use sokoban_play::Scores;
use sokoban_store::Puzzle;

use super::choices::Part;
use super::commands::{FAVOURITE, FORGET, GRID, ORDER, PLAY, SHOW, SIZE, SWITCH};
use super::{Browser, grid, room};
use crate::context::Env;
use crate::input::command::{CLOSE, ENDLESS, MAP, NEXT_UNSOLVED, OPEN};
use crate::input::{Definition, FrontEnd, Pane};
use crate::library::{Extent, LevelId, Library, Order};
use crate::screens::level_page::in_moves;
use crate::screens::screen::Layer;
use crate::view::{Button, Groups, Item, List, ListsView, Look, Page, Span, Standing, Text, Tiles};
use crate::words::t;

impl Browser {
    pub(super) fn layer<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let item = |row: usize| self.item(self.levels[row], env, library);
        let counted = self.is_narrowed(library).then_some(&self.matches);
        let view = ListsView {
            title: Text::new(t!("browser-title")),
            filter: Some((&self.field).into()),
            groups: Some(Groups {
                tree: self.outline.list(&self.tree, counted, env),
                focus: self.focus,
                controls: controls(env, library),
                switch: Button {
                    label: Text::new(&self.tree.nodes[self.outline.node()].name),
                    ..button(SWITCH, env)
                },
            }),
            items: List {
                grid: grid(env, library),
                ..self
                    .selector
                    .list(self.levels.len(), room(env, library), item)
            },
            preview: self.selected().and_then(|level| self.picture(level)),
            look: self
                .selected()
                .map(|level| self.look(level))
                .unwrap_or_default(),
            details: match self.selected() {
                Some(level) => self.details(level, env, library),
                None if self.scan.is_running() => vec![Span::quiet(t!("browser-looking"))],
                None if library.filter.narrows() => {
                    vec![Span::quiet(t!("browser-none-filtered"))]
                }
                None => vec![Span::quiet(t!("browser-none"))],
            },
        };
        let confirm = match self.focus {
            Pane::Groups => PLAY.called("do-show"),
            Pane::Items => PLAY,
        };
        let spare = self
            .selected_root(library)
            .map_or(ENDLESS.called("do-endless"), |_| FORGET);
        let buttons = [confirm, CLOSE, FAVOURITE, OPEN, spare, MAP];
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: Some(self.remark(env, library)),
            buttons: buttons.map(|command| button(command, env)).into(),
        }
    }

    fn remark(&self, env: &Env, library: &Library) -> Span {
        if let Some(progress) = self.scan.progress(env, library) {
            return Span::accent(progress);
        }
        Span::quiet(match (env.front_end, self.focus) {
            (FrontEnd::Plain, Pane::Items) => {
                t!("browser-how-plain")
            }
            (FrontEnd::Plain, Pane::Groups) => {
                t!("browser-how-plain-groups")
            }
            (_, Pane::Items) => t!("browser-how"),
            (_, Pane::Groups) => {
                t!("browser-how-groups")
            }
        })
    }

    fn item(&self, level: LevelId, env: &Env, library: &Library) -> Item<'_> {
        let ((contents, index), library) = (self.tree.level(level), library);
        let puzzle = contents.puzzle(index);
        let scores = puzzle.and_then(|puzzle| library.scores.get(&puzzle.fingerprint));
        let standing = puzzle.map_or(Standing::Broken, |puzzle| {
            Standing::of(scores.copied(), || Some(puzzle.par? as usize))
        });
        let is_mixed = self.tree.nodes[self.outline.node()].collections.len() > 1;
        let (mut label, mut source) = (
            contents.title_of(index),
            is_mixed.then_some(&contents.title),
        );
        // A row shows the number already, and would cut off the name that tells it from the rest.
        let is_row = grid(env, library).is_none() && env.front_end != FrontEnd::Plain;
        if let Some(collection) = source.take_if(|_| is_row && contents.is_untitled(index)) {
            label = collection.into();
        }
        Item {
            number: Some(index + 1),
            standing: Some(standing),
            picture: self.picture(level),
            look: self.look(level),
            detail: Some(puzzle.map_or(Span::bad(t!("browser-broken")), |p| {
                detail(p, standing, scores, library)
            })),
            source: source.map(Text::new),
            is_favourite: puzzle.is_some_and(|p| library.favourites.contains(&p.fingerprint)),
            ..Item::new(Span::plain(label))
        }
    }

    /// The index keeps no looks, so only the chapters show theirs here.
    fn look(&self, level: LevelId) -> Look {
        let chapter = self.tree.level(level).0.in_memory.as_ref();
        chapter.map(|chapter| chapter.look).unwrap_or_default()
    }

    fn picture(&self, level: LevelId) -> Option<&dyn Tiles> {
        Some(self.previews.get(&self.tree, level)?.entry.level().ok()?)
    }
}

fn button(command: Definition, env: &Env) -> Button {
    Button::beside_field(command, &env.keymap)
}

fn controls(env: &Env, library: &Library) -> Vec<Button> {
    let parts = [(SHOW, Part::Show), (SIZE, Part::Size), (ORDER, Part::Order)];
    let parts = parts.map(|(command, part)| command.called(part.label(library.filter)));
    let other_way = if grid(env, library).is_some() {
        "do-list"
    } else {
        "do-grid"
    };
    let toggle = env.viewport.browser.grid.map(|_| GRID.called(other_way));
    let commands = parts.into_iter().chain(toggle).chain([NEXT_UNSOLVED]);
    commands.map(|command| button(command, env)).collect()
}

/// What the list is sorted or filtered by, or else how the player has done, or else the size.
fn detail(puzzle: &Puzzle, standing: Standing, scores: Option<&Scores>, library: &Library) -> Span {
    let filter = library.filter;
    let size = || Span::quiet(format!("{}x{}", puzzle.size.width(), puzzle.size.height()));
    match (filter.order, filter.extent, standing, scores) {
        (Order::FewestBoxes | Order::MostBoxes, ..) | (Order::Usual, Extent::Boxes { .. }, ..) => {
            Span::quiet(t!("count-boxes", boxes = puzzle.boxes))
        }
        (Order::Smallest | Order::Largest, ..) | (_, Extent::Side { .. }, ..) => size(),
        (.., Standing::Helped, _) => Span::quiet(t!("browser-helped")),
        (.., Standing::Par, Some(scores)) => Span::good(in_moves(scores.by_moves)),
        (.., Some(scores)) => Span::plain(in_moves(scores.by_moves)),
        _ if library.is_in_progress(puzzle) => Span::accent(t!("browser-begun")),
        _ => size(),
    }
}
