//! The skins in the player's folder, each shown on a small level before it is chosen.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sokoban_core::Level;
use sokoban_store::Error;

use super::screen::{Activity, Commands, Layer, Next, Previewed, Screen, Table};
use super::selector::{Choosing, Selector};
use crate::context::{Context, Env, EnvChange, Outbox, Pending};
use crate::input::FrontEnd;
use crate::input::command::{CHOOSE, CLOSE, OPEN};
use crate::library::Library;
use crate::request::ReadJob;
use crate::view::{Item, ListsView, Page, Span, Text, Tiles};
use crate::words::t;

/// It has every piece, and walls that join in every way.
const SAMPLE: &str = "  ######
###  ###
#  $   #
# #@ * #
#   .  #
### ####
  ###";

#[derive(Debug)]
pub(super) struct Skins {
    /// The game's own art comes first.
    rows: Vec<Row>,
    selector: Selector,
    listing: Pending<Result<Vec<String>, Error>>,
    sample: Option<Level>,
}

#[derive(Debug, Default)]
struct Row {
    name: Option<String>,
    file: Option<PathBuf>,
    refusal: Option<Span>,
}

impl Skins {
    pub fn new(outbox: &mut Outbox) -> Self {
        Self {
            rows: vec![Row::default()],
            selector: Selector::default(),
            listing: outbox.request(ReadJob::Skins),
            sample: sokoban_format::parse_level(SAMPLE).ok(),
        }
    }

    fn selected(&self) -> &Row {
        &self.rows[self.selector.selected]
    }
}

impl Row {
    fn label(&self) -> String {
        (self.name.clone()).unwrap_or_else(|| t!("skins-built-in"))
    }
}

impl Commands for Skins {
    type Command = Choosing;

    fn table() -> Table<Choosing> {
        Choosing::table()
    }

    fn obey(&mut self, command: Choosing, context: &mut Context) -> Next {
        let row = self.selected();
        match command {
            Choosing::Go(travel) => {
                self.selector
                    .travel(travel, self.rows.len(), context.env.viewport.list_rows)
            }
            Choosing::Choose if row.refusal.is_some() => {}
            Choosing::Choose => {
                context.outbox.change(EnvChange::Skin(row.name.clone()));
                return Next::Pop;
            }
            Choosing::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for Skins {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let item = |index: usize| {
            let row = &self.rows[index];
            let item = Item::new(Span::plain(row.label()));
            match row.refusal {
                Some(_) => item.with_detail(Span::bad(t!("skins-unusable"))),
                None if row.file == env.skin => item.with_detail(Span::good(t!("skins-in-use"))),
                None => item,
            }
        };
        let (row, rows) = (self.selected(), env.viewport.list_rows);
        let sample = self.sample.as_ref().filter(|_| row.refusal.is_none());
        let about = row
            .file
            .is_none()
            .then(|| Span::quiet(t!("skins-changing")));
        let view = ListsView {
            title: Text::new(t!("skins-title")),
            filter: None,
            groups: None,
            items: self.selector.list(self.rows.len(), rows, item),
            preview: sample.map(|level| level as &dyn Tiles),
            look: env.playing.look(),
            details: [Some(Span::accent(row.label())), about, row.refusal.clone()]
                .into_iter()
                .flatten()
                .collect(),
        };
        let folder = env.folders.abbreviate(env.folders.skins.display());
        let choose = env.button(CHOOSE).enabled_if(row.refusal.is_none());
        let mut buttons = vec![choose, env.button(CLOSE)];
        buttons.extend((env.front_end == FrontEnd::Browser).then(|| env.button(OPEN)));
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: Some(Span::quiet(t!("skins-how", folder))),
            buttons,
        }
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        match self.listing.take() {
            None => {}
            Some(Err(problem)) => context.outbox.complain(problem),
            Some(Ok(names)) => {
                self.rows.extend(names.into_iter().map(|name| Row {
                    file: Some(context.env.folders.skins.join(&name)),
                    name: Some(name),
                    refusal: None,
                }));
                let in_use = self
                    .rows
                    .iter()
                    .position(|row| row.file == context.env.skin);
                self.select(in_use.unwrap_or(0), context);
            }
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::Loading.until(&self.listing)
    }

    fn previewed(&mut self) -> Option<Previewed<'_>> {
        Some(Previewed {
            length: self.rows.len(),
            selector: &mut self.selector,
        })
    }

    fn skin<'a>(&'a self, _: &'a Env) -> Option<&'a Path> {
        self.selected().file.as_deref()
    }

    fn hear_skin_refused(&mut self, reason: String, context: &mut Context) {
        self.rows[self.selector.selected].refusal =
            Some(Span::bad(context.env.folders.abbreviate(reason)));
    }
}
