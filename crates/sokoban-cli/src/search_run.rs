//! What `solve` and `optimize` share: limits, progress, the order of results and their file.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use sokoban_core::{Metric, Moves};
use sokoban_format::MoveList;
use sokoban_play::counted;
use sokoban_solver::Options;

use crate::answer::Answer;
use crate::checkpoint::Checkpoint;
use crate::crew::{Finding, Means};
use crate::item::Item;
use crate::out_file::OutFile;
use crate::output::Output;
use crate::progress::Progress;
use crate::sink::Sink;
use crate::source::{Selection, Source};
use crate::streams::{Commentary, tell};

#[derive(clap::Args)]
pub struct SearchRun {
    /// The most time for each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,

    #[command(flatten)]
    means: Means,

    /// Write the levels with their solutions to this .sok file, or - for standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
}

/// The levels to search, and where their solutions go.
pub struct Work<'a> {
    pub items: Vec<Item>,
    selection: Selection,
    out: Option<OutFile<'a>>,
}

pub fn metric_parser() -> impl TypedValueParser<Value = Metric> {
    PossibleValuesParser::new(["moves", "pushes"]).map(|name| match &*name {
        "moves" => Metric::Moves,
        _ => Metric::Pushes,
    })
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().map(Duration::try_from_secs_f64);
    time.ok()
        .and_then(Result::ok)
        .ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl SearchRun {
    pub fn open(&self, source: &Source, output: Output) -> Result<Work<'_>> {
        let out = (self.out.as_ref())
            .map(|path| OutFile::for_search(path, output))
            .transpose()?;
        let mut selection = source.open_beside(out.and_then(|out| out.file()))?;
        let items = selection.by_ref().collect();
        Ok(Work {
            items,
            selection,
            out,
        })
    }

    /// Hands each level to `search`, which takes `threads` threads, and prints what it finds in
    /// order. The results so far are written now and then, and when the run is cut short.
    pub fn each_level<Report: Serialize + Display + Send>(
        &self,
        work: Work,
        threads: usize,
        output: Output,
        search: impl Fn(&Item, Options) -> Finding<Report> + Sync,
    ) -> Result<Answer> {
        let (crew, items) = (self.means.crew(threads, self.time_limit)?, &work.items);
        let progress = Progress::new(Some(items.len()));
        let (mut checkpoint, mut commentary) = (Checkpoint::default(), Commentary::default());
        let (mut solutions, mut unprinted, mut done) = (BTreeMap::new(), BTreeMap::new(), 0);
        let can_rewrite = work.out.is_some_and(|out| out.can_be_rewritten());

        crew.run(items, search, |news| {
            if let Some((index, finding)) = news {
                progress.advance();
                unprinted.insert(index, (finding.report, finding.error));
                if let Some(moves) = finding.solution {
                    solutions.insert(index, work.out.map(|_| moves));
                    checkpoint.note_news();
                }
            }
            progress.say(&crew.status());
            if can_rewrite {
                checkpoint.write_if_due(|| work.write(&solutions));
            }
            while let Some((report, error)) = unprinted.remove(&done) {
                let item = &items[done];
                match work.out {
                    Some(out) if out.file().is_none() => {
                        tell(error.unwrap_or_else(|| format!("{item}: {report}")))
                    }
                    _ => commentary.add(|| output.result_or_error(item, &report, error)),
                }
                done += 1;
            }
            if commentary.has_failed() && work.out.is_none() {
                crew.stop.cancel();
            }
        });
        drop(progress);

        work.write(&solutions)?;
        commentary.finish(work.out.is_some())?;
        let (won, levels) = (solutions.len(), counted(items.len(), "level"));
        if crew.stop.is_cancelled() {
            tell(format_args!(
                "interrupted after {done} of {levels}, {won} with a solution"
            ));
        } else if done > 1 {
            tell(format_args!("{won} of {levels} with a solution"));
        }
        let mut answer = work.selection.answer;
        answer &= won == items.len();
        Ok(answer)
    }
}

impl Work<'_> {
    /// Writes OUT, if there is one, with the `solutions` of the items at their indices.
    fn write(&self, solutions: &BTreeMap<usize, Option<Moves>>) -> Result<()> {
        let Some(out) = self.out else {
            return Ok(());
        };
        let mut sink = Sink::begin(out, &self.selection.header, self.selection.overlap)?;
        for (index, item) in self.items.iter().enumerate() {
            let is_new = |moves: &&Moves| {
                let directions = || moves.iter().map(|step| step.direction());
                let mut stored = item.entry.move_lists().iter().filter_map(MoveList::moves);
                !stored.any(|stored| stored.iter().map(|step| step.direction()).eq(directions()))
            };
            let found = solutions.get(&index).and_then(Option::as_ref);
            let mut entry = item.entry.clone();
            // A list that was deleted from OUT meanwhile must not come back.
            entry.retain_move_lists(|_| item.index_in_out.is_none());
            if let Some(moves) = found.filter(is_new) {
                entry.add_solution(&format!("Solution {}", moves.score()), moves.clone());
            }
            sink.add(entry, item.index_in_out)?;
        }
        sink.finish().map(drop)
    }
}
