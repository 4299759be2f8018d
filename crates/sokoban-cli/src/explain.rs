//! `explain`: what is true of every solution of each level, and worth telling.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use sokoban_format::MoveList;
use sokoban_solver::ideas::{ExplainError, Explainer, Idea};
use sokoban_solver::{Limit, Options};

use crate::answer::Answer;
use crate::crew::{Finding, Means};
use crate::item::Item;
use crate::output::Output;
use crate::progress::Progress;
use crate::search_run::seconds;
use crate::solve::{self, ResultName};
use crate::source::Source;
use crate::streams::Commentary;

/// Tell each level's ideas: what every solution must do, and natural play gets wrong
#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    source: Source,

    /// The most ideas for each level
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,

    /// The most time for each level
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,

    #[command(flatten)]
    means: Means,
}

#[derive(Serialize)]
struct Report {
    result: ResultName,
    ideas: Vec<IdeaFields>,
    seconds: f64,
    limit: Option<&'static str>,
}

#[derive(Serialize)]
struct IdeaFields {
    kind: String,
    squares: Vec<[u16; 2]>,
    proved: bool,
    text: String,
}

impl Explain {
    pub fn run(self, output: Output) -> Result<Answer> {
        let mut selection = self.source.open_beside(None)?;
        let items = Vec::from_iter(selection.by_ref());
        let (crew, mut answer) = (self.means.crew(1, self.time_limit)?, selection.answer);
        let (progress, mut commentary) = (Progress::new(Some(items.len())), Commentary::default());
        let (mut unprinted, mut done) = (BTreeMap::new(), 0);
        let explain = |item: &Item, options| self.explain(item, &options);
        crew.run(&items, explain, |news| {
            if let Some((index, finding)) = news {
                progress.advance();
                unprinted.insert(index, finding.report);
            }
            while let Some(report) = unprinted.remove(&done) {
                answer &= report.result == ResultName::Solved;
                commentary.add(|| output.result(&items[done], &report));
                for idea in &report.ideas {
                    commentary.add(|| output.text(format_args!("  {}", idea.text)));
                }
                done += 1;
            }
            if commentary.has_failed() {
                crew.stop.cancel();
            }
        });
        drop(progress);
        commentary.finish(false)?;
        answer &= done == items.len();
        Ok(answer)
    }

    fn explain(&self, item: &Item, options: &Options) -> Finding<Report> {
        let began = Instant::now();
        let found = item.entry.level().map(|level| {
            let stored = item.entry.move_lists().iter().filter_map(MoveList::moves);
            let explainer = Explainer::new(&level.start()).at_most(self.count.into());
            (stored.fold(explainer, |explainer, moves| explainer.knowing(moves))).run(options)
        });
        let (result, ideas, limit) = match found {
            Ok(Ok(ideas)) => (ResultName::Solved, ideas, None),
            Ok(Err(ExplainError::Stopped(limit))) => (ResultName::Unknown, Vec::new(), Some(limit)),
            Ok(Err(_)) => (ResultName::Unsolvable, Vec::new(), None),
            Err(_) => (ResultName::Invalid, Vec::new(), None),
        };
        Finding {
            report: Report {
                result,
                ideas: ideas.iter().map(Into::into).collect(),
                seconds: began.elapsed().as_micros() as f64 / 1e6,
                limit: limit.map(solve::name),
            },
            solution: None,
            error: None,
            lacked_memory: limit == Some(Limit::Memory),
        }
    }
}

impl From<&Idea> for IdeaFields {
    fn from(idea: &Idea) -> Self {
        Self {
            kind: idea.kind().to_string(),
            squares: idea.squares().iter().map(|at| [at.x(), at.y()]).collect(),
            proved: idea.is_proved(),
            text: idea.to_string(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.result, self.ideas.len(), self.limit) {
            (ResultName::Solved, 0, _) => f.write_str("no idea but the plain ones"),
            (ResultName::Solved, count, _) => write!(f, "{}", sokoban_play::counted(count, "idea")),
            (ResultName::Unsolvable, ..) => f.write_str("unsolvable"),
            (ResultName::Unknown, _, Some(limit @ ("time" | "memory"))) => {
                write!(f, "unknown, out of {limit} before a solution was found")
            }
            (ResultName::Unknown, ..) => f.write_str("unknown, interrupted"),
            (ResultName::Invalid, ..) => f.write_str("invalid"),
        }
    }
}
