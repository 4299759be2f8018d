//! How the work on many levels stands, level by level.

use std::sync::Arc;
use std::time::Duration;

use sokoban_core::Level;
use sokoban_play::workshop::{State, Task};

use crate::context::{Context, Env, Scan, figure_of, verdict_of};
use crate::input::command::CLOSE;
use crate::library::{Collection, Library};
use crate::screens::screen::{Commands, Layer, Next, Previewed, Screen, Table};
use crate::screens::selector::{Selector, Travel};
use crate::view::{Item, ListsView, Page, Span, Text, Tone};
use crate::words::{sentences, t};

#[derive(Debug, Default)]
pub(super) struct Report {
    rows: Vec<Row>,
    collection: Option<Arc<Collection>>,
    summary: String,
    selector: Selector,
    /// It finds what the levels of the records are called.
    scan: Scan,
}

#[derive(Debug)]
struct Row {
    level: Level,
    index: Option<usize>,
    figure: Span,
    verdict: Option<String>,
    mark: Option<String>,
}

pub(super) enum Command {
    Go(Travel),
    Close,
}

impl Report {
    fn title_of(&self, row: &Row, library: &Library) -> String {
        if let Some((collection, index)) = self.collection.as_ref().zip(row.index) {
            return collection.title_of(index).into_owned();
        }
        match library
            .appearances(row.level.fingerprint(), None)
            .first
            .first()
        {
            Some(found) => format!("{} {}", found.collection, found.number),
            None => t!("report-unlisted"),
        }
    }
}

impl Commands for Report {
    type Command = Command;

    fn table() -> Table<Command> {
        Travel::table(Command::Go, vec![(CLOSE, Command::Close)])
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Go(travel) => {
                (self.selector).travel(travel, self.rows.len(), context.env.viewport.list_rows)
            }
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for Report {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let item = |index: usize| {
            let row = &self.rows[index];
            Item {
                source: row.mark.as_ref().map(Text::new),
                ..Item::new(Span::plain(self.title_of(row, library)))
                    .with_detail(row.figure.clone())
            }
        };
        let selected = self.rows.get(self.selector.selected);
        let details = selected.into_iter().flat_map(|row| {
            let words = [
                Span::accent(self.title_of(row, library)),
                row.figure.clone(),
            ];
            words.into_iter().chain(row.verdict.iter().map(Span::quiet))
        });
        let view = ListsView {
            title: Text::new(t!("report-title")),
            filter: None,
            groups: None,
            items: (self.selector).list(self.rows.len(), env.viewport.list_rows, item),
            preview: selected.map(|row| &row.level as _),
            look: self
                .collection
                .as_ref()
                .map(|it| it.look)
                .unwrap_or_default(),
            details: details.collect(),
        };
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: Some(Span::good(&self.summary)),
            buttons: vec![env.button(CLOSE)],
        }
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        self.collection = context.workshop.collection().cloned();
        if self.collection.is_none() {
            self.scan.update(context);
        }
        let workshop = &*context.workshop;
        let Some(run) = workshop.run() else {
            return Next::Pop;
        };
        // A mark that moves every few seconds would be read out each time.
        let current =
            (run.current).filter(|_| workshop.is_running() && !context.env.front_end.speaks());
        let row = |(at, task): (usize, &Task)| Row {
            level: task.level.clone(),
            index: task.index,
            figure: Span::new(
                figure_of(task, run.goal.count()),
                if task.has_gained() {
                    Tone::Good
                } else {
                    Tone::Quiet
                },
            ),
            verdict: verdict_of(task),
            mark: match task.state {
                State::Proved => Some(t!("report-proved")),
                _ => (current == Some(at)).then(|| t!("report-current")),
            },
        };
        self.rows = run.tasks.iter().enumerate().map(row).collect();
        let figure = workshop.figure().map(|words| t!("say-sentence", words));
        self.summary = sentences([figure, workshop.verdict()]);
        Next::Stay
    }

    fn previewed(&mut self) -> Option<Previewed<'_>> {
        Some(Previewed {
            length: self.rows.len(),
            selector: &mut self.selector,
        })
    }
}
