//! Taking the solutions and saved games of a file or a folder as the player's, once they know what that adds.

use sokoban_play::Aid;
use sokoban_store::{Error, Origin};

use super::form::{Form, Line};
use crate::context::{Context, Env, Outbox, Pending, Reply};
use crate::library::Place;
use crate::request::{ImportSource, Imported, ReadJob, StoreJob};
use crate::screens::screen::{Activity, Next};
use crate::view::Span;
use crate::words::t;

#[derive(Debug)]
pub(crate) struct ImportDialog {
    sources: Vec<ImportSource>,
    chosen: usize,
    aid: Aid,
    /// What it would add.
    preview: Option<Imported>,
    counting: Pending<Imported>,
    importing: Pending<Result<Imported, Error>>,
    /// It is told when something has been imported.
    done: Reply<()>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Row {
    Import,
    Source,
    Aid,
}

impl ImportDialog {
    /// It offers the collection of `place`, the folder that this is in, and what it was opened with.
    pub fn new(place: &Place, done: Reply<()>, context: &mut Context) -> Self {
        let parent = match &place.collection.origin {
            Origin::Path(path) => path.parent().map(ToOwned::to_owned),
            Origin::Bundled(_) => None,
        };
        let series = context.library.series_of(place);
        let mut folders = Vec::from_iter(series.iter().cloned().chain(parent));
        folders.dedup();
        let mut sources = vec![ImportSource::Collection(place.collection.clone())];
        sources.extend(folders.into_iter().map(ImportSource::Folder));
        let mut dialog = Self {
            sources,
            chosen: usize::from(series.is_some()),
            aid: Aid::Unaided,
            preview: None,
            counting: Pending::default(),
            importing: Pending::default(),
            done,
        };
        dialog.count(context.outbox);
        dialog
    }

    fn count(&mut self, outbox: &mut Outbox) {
        let (source, aid) = (self.sources[self.chosen].clone(), self.aid);
        self.preview = None;
        self.counting = outbox.request(|reply| ReadJob::Gains(source, aid, reply));
    }
}

impl Form for ImportDialog {
    type Row = Row;
    const HEIGHT: usize = 8;

    fn title(&self) -> String {
        t!("import-title")
    }

    fn lines(&self, _: &Env) -> Vec<Line<Row>> {
        let source = match &self.sources[self.chosen] {
            ImportSource::Collection(_) => t!("import-collection"),
            ImportSource::Folder(_) => t!("import-folder"),
        };
        let aid = match self.aid {
            Aid::Unaided => t!("import-own"),
            Aid::Helped => t!("import-helped"),
        };
        vec![
            Line::Action(Row::Import, "do-import"),
            Line::choice(Row::Source, t!("import-from"), source),
            Line::choice(Row::Aid, t!("import-as"), aid),
        ]
    }

    fn words(&self, _: Row, env: &Env) -> Vec<Span> {
        let name = match &self.sources[self.chosen] {
            ImportSource::Collection(collection) => collection.name(),
            ImportSource::Folder(path) => env.folders.abbreviate(path.join("").display()),
        };
        let news = match self.preview {
            _ if self.importing.is_waiting() => Span::quiet(t!("import-running")),
            None => Span::quiet(t!("import-counting")),
            Some(Imported {
                solutions: 0,
                bookmarks: 0,
                ..
            }) => Span::plain(t!("import-nothing")),
            Some(adds) => Span::good(t!("import-will-add", amount = amount(adds))),
        };
        vec![news, Span::quiet(name)]
    }

    fn work(&mut self, row: Row, steps: isize, context: &mut Context) -> Next {
        match row {
            // Nothing is added before the player has been told what.
            Row::Import if self.preview.is_none() => return Next::Stay,
            Row::Import => {
                let (source, aid) = (self.sources[self.chosen].clone(), self.aid);
                self.importing =
                    (context.outbox).request(|reply| StoreJob::Import(source, aid, reply));
                return Next::Stay;
            }
            Row::Source => {
                let count = self.sources.len() as isize;
                self.chosen = (self.chosen as isize + steps).rem_euclid(count) as usize;
            }
            Row::Aid => self.aid = Aid::helped_if(self.aid == Aid::Unaided),
        }
        self.count(context.outbox);
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) -> Next {
        self.preview = self.counting.take().or(self.preview);
        match self.importing.take() {
            None => return Next::Stay,
            Some(Err(problem)) => context.outbox.complain(problem),
            Some(Ok(added)) => {
                (context.outbox).say(Span::good(t!("import-done", amount = amount(added))))
            }
        }
        self.done.send(());
        Next::Pop
    }

    fn activity(&self) -> Activity {
        match self.importing.is_waiting() {
            true => Activity::Loading,
            false => Activity::Working.until(&self.counting),
        }
    }
}

fn amount(
    Imported {
        solutions,
        records,
        bookmarks,
    }: Imported,
) -> String {
    t!("import-amount", solutions, records, bookmarks)
}
