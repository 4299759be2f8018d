//! Bringing the library up to date with the disk, for a screen that needs all of it.

use super::{Context, Env, Pending};
use crate::input::FrontEnd;
use crate::library::Library;
use crate::request::{Marked, ReadJob, Scanned, StoreJob};
use crate::view::Share;
use crate::words::t;

/// It starts at its first update, when the screen below has saved. Dropping it stops it.
#[derive(Debug, Default)]
pub(crate) struct Scan {
    has_started: bool,
    news: Pending<Scanned>,
    marked: Pending<Marked>,
    progress: Option<Share>,
}

impl Scan {
    /// Puts what has come into the library, and returns whether that may change a list.
    pub fn update(&mut self, context: &mut Context) -> bool {
        if !std::mem::replace(&mut self.has_started, true) {
            let roots = context.library.roots().clone();
            self.marked = context.outbox.request(StoreJob::Marked);
            self.news = context.outbox.request(|reply| ReadJob::Scan(roots, reply));
        }
        let mut has_changed = false;
        if let Some(marked) = self.marked.take() {
            context.library.attempted = marked.attempted;
            context.library.favourites = marked.favourites;
            has_changed = context.library.filter.narrows();
        }
        while let Some(news) = self.news.take() {
            match news {
                Scanned::Progress(files) => self.progress = Some(files),
                Scanned::Scores(scores) => {
                    has_changed |= context.library.take_scores(scores, &context.env.playing);
                }
                Scanned::Collections { found, problems } => {
                    has_changed |= context.library.take_found(found);
                    problems
                        .iter()
                        .for_each(|problem| context.outbox.report(problem));
                }
            }
        }
        has_changed
    }

    pub fn is_running(&self) -> bool {
        !self.has_started || self.news.is_waiting() || self.marked.is_waiting()
    }

    /// A sentence on how far it is, if it is the first or is taking long.
    pub fn progress(&self, env: &Env, library: &Library) -> Option<String> {
        let is_slow = self.progress.is_some() || !library.is_scanned();
        // In the plain front-end, each new figure would be read out.
        let files = (self.progress).filter(|_| env.front_end != FrontEnd::Plain);
        (self.is_running() && is_slow).then(|| match files {
            Some(Share { part, whole }) => t!("browser-reading-some", part, whole),
            None => t!("browser-reading"),
        })
    }
}
