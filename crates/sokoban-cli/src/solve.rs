//! `solve`: a solution for each level, or the proof that it has none.

use std::fmt;
use std::time::Instant;

use anyhow::Result;
use serde::Serialize;
use sokoban_core::Metric;
use sokoban_solver::{Limit, Outcome, solve};

use crate::answer::Answer;
use crate::crew::Finding;
use crate::item::STARTS_SOLVED;
use crate::output::Output;
use crate::search_run::{SearchRun, metric_parser};
use crate::solution_fields::SolutionFields;
use crate::source::Source;

/// Find a solution for each level, or prove that there is none
#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    /// Search each level on N threads, or 0 for one on each core. One gives the same solution every time
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,

    /// Accept only a solution that is proved to have the fewest of these
    #[arg(long, value_name = "COUNT", value_parser = metric_parser())]
    optimal: Option<Metric>,

    #[command(flatten)]
    run: SearchRun,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ResultName {
    Solved,
    Unsolvable,
    Unknown,
    Invalid,
}

#[derive(Serialize)]
struct Report {
    result: ResultName,
    #[serde(flatten)]
    solution: SolutionFields,
    seconds: f64,
    limit: Option<&'static str>,
    starts_solved: bool,
}

impl Solve {
    pub fn run(self, output: Output) -> Result<Answer> {
        let work = self.run.open(&self.source, output)?;
        let threads = self.optimal.map_or(self.threads, |_| 1);
        self.run.each_level(work, threads, output, |item, options| {
            let mut options = options.threads(self.threads);
            if let Some(metric) = self.optimal {
                options = options.optimal(metric);
            }
            let began = Instant::now();
            let start = item.entry.level().ok().map(|level| level.start());
            let outcome = start.as_ref().map(|start| solve(start, &options));
            let (result, solution, limit) = match outcome {
                Some(Outcome::Solved(moves)) => (ResultName::Solved, Some(moves), None),
                Some(Outcome::Unsolvable) => (ResultName::Unsolvable, None, None),
                Some(Outcome::Unknown(limit)) => (ResultName::Unknown, None, Some(name(limit))),
                None => (ResultName::Invalid, None, None),
            };
            let report = Report {
                result,
                solution: solution.as_ref().map(Into::into).unwrap_or_default(),
                seconds: began.elapsed().as_micros() as f64 / 1e6,
                limit,
                starts_solved: start.is_some_and(|start| start.is_solved()),
            };
            Finding {
                report,
                solution,
                error: item.error(),
                lacked_memory: limit == Some(name(Limit::Memory)),
            }
        })
    }
}

pub fn name(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "time",
        Limit::Memory => "memory",
        _ => "interrupt",
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.seconds;
        match (self.result, self.limit) {
            (ResultName::Solved, _) => write!(f, "solved in {seconds:.2} s, {}", self.solution),
            (ResultName::Unsolvable, _) if self.starts_solved => {
                write!(f, "unsolvable, proved in {seconds:.2} s: {STARTS_SOLVED}")
            }
            (ResultName::Unsolvable, _) => write!(f, "unsolvable, proved in {seconds:.2} s"),
            (ResultName::Unknown, Some(limit @ ("time" | "memory"))) => {
                write!(f, "unknown, out of {limit} after {seconds:.2} s")
            }
            (ResultName::Unknown, _) => write!(f, "unknown, interrupted after {seconds:.2} s"),
            (ResultName::Invalid, _) => f.write_str("invalid"),
        }
    }
}
