//! The move tree as a list: each line's end, each bookmark, and the saved games of the level's file.

mod rows;

use std::time::Duration;

use sokoban_play::coach::{Answer, Coach};
use sokoban_play::session::Session;
use sokoban_play::thinking::{Finding, Job};
use sokoban_play::{AnyGame, Node};

use self::rows::{Row, Source};
use super::dialogs::prompt::Prompt;
use super::screen::{Activity, Commands, Layer, Next, Previewed, Screen, Table};
use super::selector::{Selector, Travel};
use crate::context::{Context, Env, Outbox, Pending, Reply};
use crate::input::command::{BOOKMARK, CHOOSE, CLOSE, LINES};
use crate::input::{Definition, Topic};
use crate::library::{Library, Place};
use crate::view::{ListsView, Page, Span, Text};
use crate::words::t;

const GO: Definition = CHOOSE.called("do-go-there");
const NAME: Definition = BOOKMARK.called("do-name-it");
const UNMARK: Definition = Topic::Lines.command("delete", "do-remove-bookmark", "delete");

#[derive(Debug)]
pub(super) struct Lines {
    rows: Vec<Row>,
    selector: Selector,
    verdicts: Pending<Finding>,
    name: Pending<String>,
    changes: Reply<Change>,
}

/// What the level being played is asked to do.
#[derive(Debug)]
pub(super) enum Change {
    GoTo(Node),
    Adopt(Box<AnyGame>),
    Bookmark(Node, Option<String>),
}

pub(super) enum Command {
    Go(Travel),
    Choose,
    Name,
    Unmark,
    Close,
}

impl Lines {
    /// `None` if there is nothing to list. With no `coach` it shows no verdicts.
    pub fn new(
        session: &Session,
        place: &Place,
        coach: Option<&Coach>,
        changes: Reply<Change>,
        env: &Env,
        outbox: &mut Outbox,
    ) -> Option<Self> {
        let rows = Some(rows::all(session, place)).filter(|rows| !rows.is_empty())?;
        let at = |node| rows.iter().position(|row| row.node() == Some(node));
        let current = at(session.node())
            .or_else(|| at(session.end()))
            .unwrap_or(0);
        let verdicts = coach.map(|coach| {
            let judged = rows.iter().filter(|row| row.needs_verdict());
            let question = coach.recall(judged.map(|row| row.snapshot.placing.clone()).collect());
            outbox.think(Job::Coach(question))
        });
        Some(Self {
            rows,
            selector: Selector::centred_on(current, env.viewport.list_rows),
            verdicts: verdicts.unwrap_or_default(),
            name: Pending::default(),
            changes,
        })
    }

    fn selected(&self) -> &Row {
        &self.rows[self.selector.selected]
    }

    fn set_bookmark(&mut self, name: Option<String>) {
        let row = &mut self.rows[self.selector.selected];
        if let Some(node) = row.node() {
            row.bookmark.clone_from(&name);
            self.changes.send(Change::Bookmark(node, name));
        }
    }
}

pub(super) fn ask_name(name: &str, answer: &mut Pending<String>, outbox: &Outbox) -> Next {
    let description = t!("lines-name-how");
    Prompt::ask(
        t!("lines-name"),
        description,
        name.to_owned(),
        answer,
        outbox,
    )
}

impl Commands for Lines {
    type Command = Command;

    fn table() -> Table<Command> {
        let own = vec![
            (GO, Command::Choose),
            (CLOSE, Command::Close),
            (NAME, Command::Name),
            (UNMARK, Command::Unmark),
            (LINES.called("do-close"), Command::Close),
        ];
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let row = &self.rows[self.selector.selected];
        match command {
            Command::Go(travel) => {
                (self.selector).travel(travel, self.rows.len(), context.env.viewport.list_rows)
            }
            Command::Choose => {
                self.changes.send(match &row.source {
                    Source::Tree { node, .. } => Change::GoTo(*node),
                    Source::File(game) => Change::Adopt(game.clone()),
                });
                return Next::Pop;
            }
            Command::Name | Command::Unmark if row.node().is_none() => {
                context.outbox.say(Span::plain(t!("lines-of-file")));
            }
            Command::Name => {
                return ask_name(
                    row.bookmark.as_deref().unwrap_or_default(),
                    &mut self.name,
                    context.outbox,
                );
            }
            Command::Unmark if row.bookmark.is_none() => {}
            Command::Unmark => {
                self.set_bookmark(None);
                let again = context.env.keymap.name(NAME);
                context.outbox.say(Span::plain(t!("lines-unmarked", again)));
            }
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for Lines {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let (row, item) = (self.selected(), |index: usize| self.rows[index].item());
        let view = ListsView {
            look: env.playing.look(),
            title: Text::new(t!("lines-title")),
            filter: None,
            groups: None,
            items: self
                .selector
                .list(self.rows.len(), env.viewport.list_rows, item),
            preview: Some(&row.snapshot),
            details: row.details(),
        };
        let is_own = row.node().is_some();
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: Some(Span::quiet(t!("lines-how"))),
            buttons: vec![
                env.button(GO),
                env.button(CLOSE),
                env.button(NAME).enabled_if(is_own),
                env.button(UNMARK)
                    .enabled_if(is_own && row.bookmark.is_some()),
            ],
        }
    }

    fn update(&mut self, _: Duration, _: &mut Context) -> Next {
        if let Some(name) = self.name.take() {
            self.set_bookmark(Some(name));
        }
        if let Some(Finding::Coach(Answer::Recalled(verdicts))) = self.verdicts.take() {
            let judged = self.rows.iter_mut().filter(|row| row.needs_verdict());
            judged
                .zip(verdicts)
                .for_each(|(row, verdict)| row.can_win = verdict);
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::Working.until(&self.verdicts)
    }

    fn previewed(&mut self) -> Option<Previewed<'_>> {
        Some(Previewed {
            length: self.rows.len(),
            selector: &mut self.selector,
        })
    }
}
