//! The solutions of a level, the player's and those of its file, and the way to all work on them.

mod optimize;
mod records;
mod report;
mod review;
mod row;

use std::time::Duration;

use sokoban_play::workshop::Line;
use sokoban_play::{Count, Kept, Record};

pub(super) use self::optimize::Optimizing;
pub(super) use self::records::Records;
pub(super) use self::review::Reviewing;
use self::row::{Row, name_of};
use super::dialogs::menu::{Choice, Menu, Outcome};
use super::dialogs::prompt::Prompt;
use super::dialogs::share::{Shareable, Sharing};
use super::replay::{Replay, Setting, Solution};
use super::screen::{Commands, Layer, Next, Previewed, Screen, Table};
use super::selector::{Selector, Travel};
use crate::context::{Context, Env, Pending};
use crate::input::Definition;
use crate::input::Topic::Solutions as Topic;
use crate::input::command::{CHOOSE, CLOSE, OPTIMIZE, REVIEW, SHARE, SOLUTIONS, UNDO};
use crate::library::Library;
use crate::view::{ListsView, Page, Span, Text};
use crate::words::t;

const WATCH: Definition = CHOOSE.called("do-watch");
const ORDER: Definition = Topic.command("order", "do-sort", "o");
const RENAME: Definition = Topic.command("rename", "do-rename", "n");
const NOTE: Definition = Topic.command("note", "do-add-a-note", "a");
const DELETE: Definition = Topic.command("delete", "do-delete", "delete");

#[derive(Debug)]
pub(super) struct Solutions {
    records: Records,
    /// Those deleted here stay among them, to be put back.
    rows: Vec<Row>,
    /// The changes of the records that they show.
    shown: u64,
    order: Count,
    selector: Selector,
    setting: Setting,
    name: Pending<String>,
    note: Pending<String>,
    /// What to review the selected one against, unless that is to be found.
    rival: Pending<Option<Solution>>,
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    Go(Travel),
    Watch,
    Review,
    Optimizing(Optimizing),
    Sharing(Sharing),
    Order,
    Rename,
    Note,
    Delete,
    Undo,
    Close,
}

impl Solutions {
    pub fn new(records: Records, setting: Setting) -> Self {
        let mut list = Self {
            shown: records.changes(),
            records,
            rows: Vec::new(),
            order: Count::Moves,
            selector: Selector::default(),
            setting,
            name: Pending::default(),
            note: Pending::default(),
            rival: Pending::default(),
        };
        list.arrange();
        list
    }

    fn selected(&self) -> Option<&Row> {
        self.rows.get(self.selector.selected)
    }

    fn selected_kept(&self) -> Option<&Kept> {
        self.selected()?
            .kept
            .as_ref()
            .filter(|kept| !kept.is_deleted)
    }

    /// The player's come first, so that the first row never spoils the level.
    fn arrange(&mut self) {
        let is_listed = |row: &Row| self.rows.iter().any(|listed| listed.is(row));
        let deleted = (self.records.record().with_deleted().iter()).filter(|kept| kept.is_deleted);
        let deleted = deleted.map(Row::kept).filter(is_listed);
        let mut rows = Vec::from_iter(self.records.rows().chain(deleted));
        rows.sort_by_key(|row| {
            let age = row
                .kept
                .as_ref()
                .map(|kept| (kept.aid, kept.found_at, kept.tag));
            (row.kept.is_none(), row.counts.rank(self.order), age)
        });
        (self.rows, self.shown) = (rows, self.records.changes());
    }

    fn show(&mut self, row: Option<Row>, context: &mut Context) {
        self.arrange();
        let index = row.and_then(|row| self.rows.iter().position(|other| other.is(&row)));
        self.select(index.unwrap_or(self.selector.selected), context);
    }

    fn change_selected(&mut self, context: &mut Context, change: impl FnOnce(&mut Record, &Kept)) {
        if let Some(kept) = self.selected_kept().cloned() {
            self.records.change(context, |record| change(record, &kept));
        }
    }

    fn review(&mut self, rival: Option<Solution>, context: &mut Context) -> Next {
        let Some(row) = self.selected() else {
            return Next::Stay;
        };
        let (own, records) = (row.solution.clone(), self.records.copy());
        Reviewing::open(own, rival, records, self.setting.clone(), context)
    }

    fn ask_for_rival(&mut self, context: &mut Context) -> Next {
        let is_rival = |row: &&Row| {
            let is_other = |own: &Row| own.solution.moves != row.solution.moves;
            !row.is_deleted() && self.selected().is_some_and(is_other)
        };
        let choice = |row: &Row| {
            Choice::new(
                &row.solution.title,
                row.counts.score(),
                Some(row.solution.clone()),
            )
        };
        let mut choices = Vec::from_iter(self.rows.iter().filter(is_rival).map(choice));
        if choices.is_empty() {
            return self.review(None, context);
        }
        choices.insert(0, Choice::new(t!("review-against-found"), "", None));
        let reply = context.outbox.listen(&mut self.rival);
        Next::push(Menu::new(
            t!("review-against"),
            choices,
            Outcome::Tell(reply),
        ))
    }
}

impl Commands for Solutions {
    type Command = Command;

    fn table() -> Table<Command> {
        let mut own = vec![
            (WATCH, Command::Watch),
            (CLOSE, Command::Close),
            (SOLUTIONS.called("do-close"), Command::Close),
            (REVIEW.keyed("r ctrl+a"), Command::Review),
            (ORDER, Command::Order),
            (RENAME, Command::Rename),
            (NOTE, Command::Note),
            (DELETE, Command::Delete),
            (UNDO, Command::Undo),
        ];
        own.extend(Optimizing::table(Command::Optimizing));
        own.extend(Sharing::table(Command::Sharing));
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        if let Some(refusal) = self.refusal(&command, context.env) {
            context.outbox.say(Span::plain(refusal));
            return Next::Stay;
        }
        let (env, now) = (context.env, context.env.now.utc);
        let solution = self.selected().map(|row| row.solution.clone());
        match command {
            Command::Go(travel) => {
                (self.selector).travel(travel, self.rows.len(), env.viewport.list_rows)
            }
            Command::Watch => {
                let watch =
                    |solution| Replay::open(solution, self.setting.clone(), env, context.outbox);
                return solution.map_or(Next::Stay, watch);
            }
            Command::Review => return self.ask_for_rival(context),
            Command::Optimizing(command) => {
                let moves = solution.map(|solution| solution.moves);
                return command.open(moves, self.records.copy(), self.setting.clone(), context);
            }
            Command::Sharing(command) => {
                let line = solution.map(|solution| Line::Solution(solution.moves));
                let shareable = Shareable::new(&self.setting.place, line, self.setting.orientation);
                return command.carry_out(shareable.at_its_solution(), context);
            }
            Command::Order => {
                self.order = Count::ALL[(self.order as usize + 1) % Count::ALL.len()];
                self.arrange();
                self.select(0, context);
                let count = name_of(self.order);
                context
                    .outbox
                    .say(Span::plain(t!("solutions-sorted", count)));
            }
            Command::Rename => {
                let name = self.selected_kept().map(|kept| kept.name.clone());
                let (title, about) = (t!("solutions-name"), t!("solutions-name-about"));
                return Prompt::ask(
                    title,
                    about,
                    name.unwrap_or_default(),
                    &mut self.name,
                    context.outbox,
                );
            }
            Command::Note => {
                let (title, about) = (t!("solutions-note"), t!("solutions-note-about"));
                return Prompt::ask(title, about, String::new(), &mut self.note, context.outbox);
            }
            Command::Delete => {
                self.change_selected(context, |record, kept| record.set_deleted(kept, true, now));
                let key = env.keymap.name(UNDO);
                context
                    .outbox
                    .say(Span::plain(t!("solutions-deleted", key)));
            }
            Command::Undo => {
                let selected = self.selected().filter(|row| row.is_deleted());
                let selected = selected.and_then(|row| row.kept.as_ref());
                if let Some(kept) = selected.or(self.records.record().last_deleted()).cloned() {
                    (self.records).change(context, |record| record.set_deleted(&kept, false, now));
                    self.show(Some(Row::kept(&kept)), context);
                }
            }
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }

    fn refusal(&self, command: &Command, _: &Env) -> Option<String> {
        Some(match command {
            Command::Watch | Command::Review if self.rows.is_empty() => t!("refusal-no-solution"),
            Command::Rename | Command::Note | Command::Delete if self.selected_kept().is_none() => {
                t!("solutions-not-yours")
            }
            Command::Undo if self.records.record().last_deleted().is_none() => t!("refusal-undo"),
            Command::Optimizing(_) if !self.records.is_stored() => t!("refusal-draft"),
            _ => return None,
        })
    }
}

impl Screen for Solutions {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let (row, place) = (self.selected(), &self.setting.place);
        let item = |index: usize| self.rows[index].item(self.order);
        let view = ListsView {
            title: Text::new(t!("solutions-title", title = place.title())),
            filter: None,
            groups: None,
            items: (self.selector).list(self.rows.len(), env.viewport.list_rows, item),
            preview: Some(place.level()),
            look: place.look(),
            details: row.map(Row::details).unwrap_or_default(),
        };
        let (button, is_own) = (
            |command| env.button(command),
            self.selected_kept().is_some(),
        );
        let remark = match (&env.work, row) {
            (Some(work), _) if !env.front_end.speaks() => Span::good(t!(
                "work-status",
                doing = work.label,
                figure = work.value.text
            )),
            (_, Some(_)) => Span::quiet(t!("solutions-how", count = name_of(self.order))),
            (_, None) => Span::quiet(t!("solutions-none")),
        };
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: Some(remark),
            buttons: vec![
                button(WATCH).enabled_if(row.is_some()),
                button(CLOSE),
                match row {
                    Some(row) if row.is_deleted() => button(UNDO),
                    Some(_) => button(REVIEW.keyed("r ctrl+a")),
                    None => button(OPTIMIZE.called("do-solve")),
                },
                button(OPTIMIZE.called("do-optimize")).enabled_if(row.is_some()),
                button(SHARE.called("do-share")),
                button(ORDER).enabled_if(self.rows.len() > 1),
                button(RENAME).enabled_if(is_own),
                button(DELETE).enabled_if(is_own),
            ],
        }
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        let now = context.env.now.utc;
        if let Some(name) = self.name.take() {
            self.change_selected(context, |record, kept| {
                record.reword(kept, name, kept.notes.clone(), now)
            });
        }
        if let Some(note) = self.note.take().filter(|note| !note.is_empty()) {
            self.change_selected(context, |record, kept| {
                let notes = Vec::from_iter(kept.notes.lines().chain([&*note])).join("\n");
                record.reword(kept, kept.name.clone(), notes, now);
            });
        }
        if let Some(rival) = self.rival.take() {
            return self.review(rival, context);
        }
        // A prompt is about the selected one, which the optimizer may replace meanwhile.
        if !(self.name.is_waiting() || self.note.is_waiting() || self.rival.is_waiting()) {
            self.records.update(context);
        }
        if self.shown != self.records.changes() {
            self.show(self.selected().cloned(), context);
        }
        Next::Stay
    }

    fn previewed(&mut self) -> Option<Previewed<'_>> {
        Some(Previewed {
            length: self.rows.len(),
            selector: &mut self.selector,
        })
    }
}
