//! The solutions of a level: the player's records, shortened ones, and those of its file.

use sokoban_core::{Metric, SecondaryScore};

use super::level_page::copy_moves;
use super::replay::{Replay, Setting, Solution};
use super::screen::{Commands, Layer, Next, Screen, Table, preview_then_choose};
use super::selector::{Scroll, Selector, Travel};
use crate::context::{Context, Env, Outbox, Reply};
use crate::input::Topic::Lines;
use crate::input::command::{CHOOSE, CLOSE, COPY_MOVES, FEWER_PUSHES, SHORTEN, SOLUTIONS, UNDO};
use crate::input::{Definition, Pointer};
use crate::library::Library;
use crate::view::{Item, ListsView, Page, Span, Text};
use crate::words::{Worded, t};

const WATCH: Definition = CHOOSE.called("do-watch");
const DELETE: Definition = Lines.command("delete", "do-discard", "delete");

#[derive(Debug)]
pub(super) struct Solutions {
    rows: Vec<Row>,
    selector: Selector,
    setting: Setting,
    changes: Reply<Change>,
}

#[derive(Debug)]
struct Row {
    solution: Solution,
    /// How many were deleted before it, if it is.
    deleted: Option<usize>,
}

/// What the level being played is asked to do.
#[derive(Debug)]
pub(super) enum Change {
    Shorten(Solution, Metric),
    Delete(Solution),
    Restore(Solution),
}

pub(super) enum Command {
    Go(Travel),
    Watch,
    Copy,
    Shorten(Metric),
    Delete,
    Undo,
    Close,
}

impl Solutions {
    /// There is at least one. Those `deleted` since the level was opened can still be put back.
    pub fn new(
        kept: Vec<Solution>,
        deleted: &[Solution],
        setting: Setting,
        changes: Reply<Change>,
    ) -> Self {
        let kept = kept.into_iter().map(|solution| Row {
            solution,
            deleted: None,
        });
        let deleted = deleted
            .iter()
            .cloned()
            .zip(0..)
            .map(|(solution, order)| Row {
                solution,
                deleted: Some(order),
            });
        Self {
            rows: kept.chain(deleted).collect(),
            selector: Selector::default(),
            setting,
            changes,
        }
    }

    fn selected(&self) -> &Row {
        &self.rows[self.selector.selected]
    }

    fn last_deleted(&self) -> Option<usize> {
        let deleted = (0..self.rows.len()).filter(|index| self.rows[*index].deleted.is_some());
        deleted.max_by_key(|index| self.rows[*index].deleted)
    }

    fn delete(&mut self, env: &Env, outbox: &mut Outbox) {
        let order = self.rows.iter().filter_map(|row| row.deleted).max();
        let row = &mut self.rows[self.selector.selected];
        if row.solution.record.is_none() {
            return outbox.say(Span::plain(t!("solutions-not-yours")));
        }
        if row.deleted.is_none() {
            row.deleted = Some(order.map_or(0, |last| last + 1));
            self.changes.send(Change::Delete(row.solution.clone()));
        }
        outbox.say(Span::plain(t!(
            "solutions-deleted",
            key = env.keymap.name(UNDO)
        )));
    }
}

impl Commands for Solutions {
    type Command = Command;

    fn table() -> Table<Command> {
        let own = vec![
            (WATCH, Command::Watch),
            (CLOSE, Command::Close),
            (SOLUTIONS.called("do-close"), Command::Close),
            (DELETE, Command::Delete),
            (UNDO, Command::Undo),
            (SHORTEN, Command::Shorten(Metric::Moves)),
            (FEWER_PUSHES, Command::Shorten(Metric::Pushes)),
            (COPY_MOVES, Command::Copy),
        ];
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let solution = &self.selected().solution;
        match command {
            Command::Go(travel) => {
                (self.selector).travel(travel, self.rows.len(), context.env.viewport.list_rows)
            }
            Command::Watch => {
                return Replay::open(
                    solution.clone(),
                    self.setting.clone(),
                    context.env,
                    context.outbox,
                );
            }
            Command::Copy => copy_moves(&solution.moves, context.outbox),
            Command::Shorten(metric) => {
                self.changes.send(Change::Shorten(solution.clone(), metric));
                return Next::Pop;
            }
            Command::Delete => self.delete(context.env, context.outbox),
            Command::Undo => {
                if let Some(index) = self.last_deleted() {
                    self.rows[index].deleted = None;
                    self.changes
                        .send(Change::Restore(self.rows[index].solution.clone()));
                    self.select(index, context);
                }
            }
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }

    fn refusal(&self, command: &Command, _: &Env) -> Option<String> {
        match command {
            Command::Delete if self.selected().solution.record.is_none() => {
                Some(t!("solutions-not-yours"))
            }
            Command::Undo if self.last_deleted().is_none() => Some(t!("refusal-undo")),
            _ => None,
        }
    }
}

impl Screen for Solutions {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let item = |index: usize| {
            let Row { solution, deleted } = &self.rows[index];
            match deleted {
                None => Item::new(Span::plain(&solution.title))
                    .with_detail(Span::accent(solution.moves.score().words())),
                Some(_) => Item::new(Span::quiet(&solution.title))
                    .with_detail(Span::bad(t!("solutions-gone"))),
            }
        };
        let (row, place) = (self.selected(), &self.setting.place);
        let view = ListsView {
            title: Text::new(t!("solutions-title", title = place.title())),
            filter: None,
            groups: None,
            items: self
                .selector
                .list(self.rows.len(), env.viewport.list_rows, item),
            preview: Some(place.level()),
            look: place.look(),
            details: details(&row.solution),
        };
        let button = |command| env.button(command);
        let deletion = match self.last_deleted() {
            Some(_) if row.deleted.is_some() => button(UNDO),
            _ => button(DELETE).enabled_if(row.solution.record.is_some()),
        };
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: Some(Span::quiet(t!("solutions-how"))),
            buttons: vec![
                button(WATCH),
                button(CLOSE),
                button(SHORTEN),
                button(COPY_MOVES.called("do-copy")),
                deletion,
                button(FEWER_PUSHES),
            ],
        }
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        self.selector
            .select(index, self.rows.len(), context.env.viewport.list_rows);
    }

    fn scroll(&mut self, scroll: Scroll) {
        self.selector.scroll(scroll);
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        preview_then_choose(self, self.selector.selected, pointer, context)
    }
}

fn details(solution: &Solution) -> Vec<Span> {
    let (score, more) = (solution.moves.score(), SecondaryScore::of(&solution.moves));
    vec![
        Span::accent(&solution.title),
        Span::plain(score.words()),
        Span::quiet(t!(
            "solutions-box-lines",
            lines = more.box_lines(),
            changes = more.box_changes()
        )),
        Span::quiet(t!("solutions-sessions", count = more.pushing_sessions())),
    ]
}
