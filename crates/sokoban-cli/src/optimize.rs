//! `optimize`: a shorter version of each level's best solution.

mod records;

use std::fmt;
use std::ops::Range;

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;
use sokoban_core::{Level, Metric, Moves, Score};
use sokoban_format::{Entry, MoveList};
use sokoban_play::workshop::parse_range;
use sokoban_play::{Count, Counts};
use sokoban_solver::Optimizer;

use self::records::Keeper;
use crate::answer::Answer;
use crate::crew::Finding;
use crate::given_moves::GivenMoves;
use crate::output::Output;
use crate::search_run::SearchRun;
use crate::solution_fields::SolutionFields;
use crate::source::Source;

/// How many further stored solutions it borrows from. Each makes every vicinity larger.
const MAX_OTHERS: usize = 7;

/// Shorten each level's best stored solution, or given moves
#[derive(clap::Args)]
pub struct Optimize {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    given: GivenMoves,

    /// What to have fewer of. Moves break ties, or pushes those of moves
    #[arg(long = "for", value_name = "COUNT", default_value = "moves")]
    count: Fewer,

    /// Change only these pushes, counted from 1, and the walks that lead to them
    #[arg(long, value_name = "FIRST-LAST", value_parser = push_range)]
    pushes: Option<Range<usize>>,

    /// Shorten your own solutions instead, and keep each gain: those of PATH, or else all
    #[arg(long, conflicts_with_all = ["moves", "moves_file"])]
    records: bool,

    #[command(flatten)]
    run: SearchRun,
}

#[derive(Clone, Copy, ValueEnum)]
enum Fewer {
    Moves,
    Pushes,
    BoxLines,
}

fn push_range(text: &str) -> Result<Range<usize>, &'static str> {
    parse_range(text).ok_or("expected the first push and the last, such as 10-40")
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
        let mut work = self.run.open(&self.source, output)?;
        let given = self.given.read(&self.source, || work.items.len())?;
        let keeper = self
            .records
            .then(|| Keeper::new(self.count()))
            .transpose()?;
        if let Some(keeper) = &keeper {
            keeper.choose(&mut work.items, &self.source)?;
        }
        let answer = self.run.each_level(work, 1, output, |item, options| {
            let shorten = |level: &Level| {
                let solutions = self.solutions(level, &item.entry, given.as_ref())?;
                let [(moves, before), ref others @ ..] = solutions[..] else {
                    anyhow::bail!("no solution is stored: give --moves, or solve it first")
                };
                let mut optimizer = Optimizer::new(self.count().aim());
                for (other, _) in others.iter().take(MAX_OTHERS) {
                    optimizer = optimizer.also(other);
                }
                if let Some(range) = self.pushes.clone() {
                    optimizer = optimizer.pushes(range);
                }
                let after = match &keeper {
                    Some(keeper) => keeper.optimize(&optimizer, level, moves, &options)?,
                    None => optimizer.run(&level.start(), moves, &options)?.into_moves(),
                };
                anyhow::Ok((before, after))
            };
            match item.entry.level().map(shorten) {
                Ok(Ok((before, after))) => Finding {
                    report: Report {
                        solution: (&after).into(),
                        moves_before: Some(before.moves()),
                        pushes_before: Some(before.pushes()),
                    },
                    solution: Some(after),
                    ..Finding::default()
                },
                Ok(Err(cause)) => failure(Some(format!("{item}: {cause}"))),
                Err(_) => failure(item.error()),
            }
        });
        keeper.inspect(Keeper::report);
        answer
    }

    fn count(&self) -> Count {
        match self.count {
            Fewer::Moves => Count::Moves,
            Fewer::Pushes => Count::Pushes,
            Fewer::BoxLines => Count::BoxLines,
        }
    }

    /// The best comes first. They are borrowed, as a copy of very many moves would take more
    /// memory than the search.
    fn solutions<'a>(
        &self,
        level: &Level,
        entry: &'a Entry,
        given: Option<&'a Moves>,
    ) -> Result<Vec<(&'a Moves, Score)>> {
        if let Some(moves) = given {
            return Ok(vec![(moves, level.score(moves)?)]);
        }
        let stored = entry.move_lists().iter().filter_map(MoveList::moves);
        let winning = stored.filter_map(|moves| Some((moves, level.score(moves).ok()?)));
        let mut winning: Vec<_> = winning.collect();
        match self.count {
            Fewer::Moves => winning.sort_by(|(_, a), (_, b)| Metric::Moves.compare(*a, *b)),
            Fewer::Pushes => winning.sort_by(|(_, a), (_, b)| Metric::Pushes.compare(*a, *b)),
            // Only a replay marks the true pushes.
            Fewer::BoxLines => winning.sort_by_cached_key(|(moves, _)| {
                (level.verify(*moves).ok()).map(|moves| Counts::of(&moves).rank(Count::BoxLines))
            }),
        }
        Ok(winning)
    }
}

fn failure(error: Option<String>) -> Finding<Report> {
    Finding {
        error,
        ..Finding::default()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.moves_before.unwrap_or(0);
        let pushes = self.pushes_before.unwrap_or(0);
        write!(f, "from {moves}/{pushes} to {}", self.solution)
    }
}
