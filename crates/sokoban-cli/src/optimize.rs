//! `optimize`: a shorter version of each level's best solution.

use std::fmt;

use anyhow::Result;
use serde::Serialize;
use sokoban_core::{Level, Metric, Moves, Score};
use sokoban_format::{Entry, MoveList};

use crate::answer::Answer;
use crate::crew::Finding;
use crate::given_moves::GivenMoves;
use crate::output::Output;
use crate::search_run::{SearchRun, metric_parser};
use crate::solution_fields::SolutionFields;
use crate::source::Source;

/// Shorten each level's best stored solution, or given moves
#[derive(clap::Args)]
pub struct Optimize {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    given: GivenMoves,

    /// What to have fewer of. The other count breaks ties
    #[arg(long = "for", value_name = "COUNT", default_value = "moves", value_parser = metric_parser())]
    metric: Metric,

    #[command(flatten)]
    run: SearchRun,
}

#[derive(Default, Serialize)]
struct Report {
    #[serde(flatten)]
    solution: SolutionFields,
    moves_before: Option<usize>,
    pushes_before: Option<usize>,
}

impl Optimize {
    pub fn run(self, output: Output) -> Result<Answer> {
        let work = self.run.open(&self.source, output)?;
        let given = self.given.read(&self.source, || work.items.len())?;
        self.run.each_level(work, 1, output, |item, options| {
            let shorten = |level: &Level| {
                let (moves, before) = self.starting_point(level, &item.entry, given.as_ref())?;
                let after = sokoban_solver::optimize(&level.start(), moves, self.metric, &options)?;
                anyhow::Ok((before, after.into_moves()))
            };
            match item.entry.level().map(shorten) {
                Ok(Ok((before, after))) => Finding {
                    report: Report {
                        solution: (&after).into(),
                        moves_before: Some(before.moves()),
                        pushes_before: Some(before.pushes()),
                    },
                    solution: Some(after),
                    error: None,
                    lacked_memory: false,
                },
                Ok(Err(cause)) => failure(Some(format!("{item}: {cause}"))),
                Err(_) => failure(item.error()),
            }
        })
    }

    /// The moves are borrowed, as a copy of very many would take more memory than the search.
    fn starting_point<'a>(
        &self,
        level: &Level,
        entry: &'a Entry,
        given: Option<&'a Moves>,
    ) -> Result<(&'a Moves, Score)> {
        if let Some(moves) = given {
            return Ok((moves, level.score(moves)?));
        }
        let stored = entry.move_lists().iter().filter_map(MoveList::moves);
        let winning = stored.filter_map(|moves| Some((moves, level.score(moves).ok()?)));
        let best = winning.min_by(|(_, a), (_, b)| self.metric.compare(*a, *b));
        best.ok_or_else(|| {
            anyhow::anyhow!("no solution is stored: give --moves, or solve it first")
        })
    }
}

fn failure(error: Option<String>) -> Finding<Report> {
    Finding {
        report: Report::default(),
        solution: None,
        error,
        lacked_memory: false,
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, pushes) = (
            self.moves_before.unwrap_or(0),
            self.pushes_before.unwrap_or(0),
        );
        write!(f, "from {moves}/{pushes} to {}", self.solution)
    }
}
