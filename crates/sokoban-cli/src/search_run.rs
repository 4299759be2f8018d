//! What `solve` and `optimize` share: limits, Ctrl-C, progress and the file of results.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};
use sokoban_core::{Metric, Moves};
use sokoban_solver::{CancelToken, Options, Progress};

use crate::answer::Answer;
use crate::out_file::OutFile;
use crate::output::{Output, count, tell};
use crate::source::{Item, Selection, Source};

/// About what the program takes besides the search.
const OWN_MEMORY: usize = 5 << 20;
const CLEAR_LINE: &str = "\r\x1b[K";

#[derive(clap::Args)]
pub struct SearchRun {
    /// The most time for each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,

    /// The most memory to use
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,

    /// Write the levels with their solutions to this .sok file, or - for standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
}

/// What became of one level.
pub struct Finding<Report> {
    pub report: Report,
    /// The moves that win, if any were found.
    pub solution: Option<Moves>,
    pub error: Option<String>,
}

/// The JSON fields of a solution, which are null without one.
#[derive(Default, Serialize)]
pub struct SolutionFields {
    solution: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
}

pub fn metric_parser() -> impl TypedValueParser<Value = Metric> {
    let metric = |name: String| {
        if name == "moves" {
            Metric::Moves
        } else {
            Metric::Pushes
        }
    };
    PossibleValuesParser::new(["moves", "pushes"]).map(metric)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl SearchRun {
    /// Hands each level to `search` and prints what it finds. The results so far are written
    /// even if the run is cut short.
    pub fn each_level<Report: Serialize + Display>(
        &self,
        source: &Source,
        mut selection: Selection,
        output: Output,
        mut search: impl FnMut(&Item, Options) -> Finding<Report>,
    ) -> Result<Answer> {
        let out = (self.out.as_ref())
            .map(|path| {
                OutFile::new(path, None, output)?
                    .sparing(source)?
                    .holding_moves()?
                    .in_a_folder()
            })
            .transpose()?;
        let interrupt = catch_interrupt().context("cannot catch Ctrl-C")?;
        let shows_progress = io::stderr().is_terminal();
        let (mut done, mut won, mut printed) = (0, 0, Ok(()));

        for item in &mut selection.items {
            if interrupt.is_cancelled() || printed.is_err() {
                break;
            }
            let mut options = self.options().cancel_token(interrupt.clone());
            if shows_progress {
                let number = item.number;
                options = options.on_progress(move |progress| show(number, progress));
            }
            let Finding {
                report,
                solution,
                error,
            } = search(item, options);
            if shows_progress {
                show_text("");
            }
            if out.as_ref().is_some_and(OutFile::is_standard_output) {
                tell(error.unwrap_or_else(|| format!("{item}: {report}")));
            } else {
                printed = output.result_or_error(item, &report, error);
            }
            done += 1;
            if let Some(moves) = solution {
                won += 1;
                if item
                    .entry
                    .solutions()
                    .all(|stored| *stored.moves() != moves)
                {
                    item.entry
                        .add_solution(&format!("Solution {}", moves.score()), moves);
                }
            }
        }

        if let Some(out) = &out {
            out.write(&selection.to_collection())?;
        }
        printed?;
        let levels = count(selection.items.len(), "level");
        if interrupt.is_cancelled() {
            tell(format_args!(
                "interrupted after {done} of {levels}, {won} with a solution"
            ));
        } else if done > 1 {
            tell(format_args!("{won} of {levels} with a solution"));
        }
        selection.answer &= won == selection.items.len();
        Ok(selection.answer)
    }

    fn options(&self) -> Options {
        let bytes = usize::try_from(u64::from(self.memory) << 20).unwrap_or(usize::MAX);
        let for_search = bytes.saturating_sub(OWN_MEMORY).max(bytes / 4);
        Options::new()
            .time_limit(self.time_limit)
            .memory_limit(for_search)
    }
}

/// A token that the first Ctrl-C cancels. A second one ends the program at once.
pub fn catch_interrupt() -> io::Result<CancelToken> {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&flag))?;
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag.into())
}

fn show(level: usize, progress: &Progress) {
    let (seconds, positions) = (progress.elapsed().as_secs_f64(), progress.positions());
    let best = progress
        .best()
        .map_or(String::new(), |score| format!(", best {score}"));
    show_text(&format!(
        "level {level}: {seconds:.1} s, {positions} positions{best}"
    ));
}

pub fn show_text(line: &str) {
    // Progress that cannot be shown is no loss.
    let _ = io::stderr().write_all(format!("{CLEAR_LINE}{line}").as_bytes());
}

impl From<&Moves> for SolutionFields {
    fn from(moves: &Moves) -> Self {
        Self {
            solution: Some(moves.to_string()),
            moves: Some(moves.score().moves()),
            pushes: Some(moves.score().pushes()),
        }
    }
}

/// As `3 moves and 2 pushes: rRR`.
impl Display for SolutionFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = count(self.moves.unwrap_or(0), "move");
        let pushes = count(self.pushes.unwrap_or(0), "push");
        write!(
            f,
            "{moves} and {pushes}: {}",
            self.solution.as_deref().unwrap_or("")
        )
    }
}
