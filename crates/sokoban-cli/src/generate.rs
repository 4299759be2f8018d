//! `generate`: new levels from a seed.

use std::fmt;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use sokoban_format::{Collection, Entry};
use sokoban_solver::CancelToken;
use sokoban_solver::generator::{Difficulty, GenerateError, Generated, Generator, Style};

use crate::answer::Answer;
use crate::out_file::OutFile;
use crate::output::{Output, count, tell};
use crate::search_run::{SolutionFields, catch_interrupt, show_text};
use crate::source::STANDARD_STREAM;

/// Make new levels, each with a solution
#[derive(clap::Args)]
pub struct Generate {
    /// Chooses the series: the same arguments give the same levels
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,

    /// easy, medium or hard
    #[arg(long, default_value_t = Difficulty::Medium)]
    difficulty: Difficulty,

    /// The number of boxes, from 2 to 8 [default: varies]
    #[arg(long, value_name = "B")]
    boxes: Option<u32>,

    /// rooms, corridors, packing, open, symmetric or tiny [default: varies]
    #[arg(long)]
    style: Option<Style>,

    /// Work this many times as long on each level
    #[arg(long, value_name = "TIMES", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    effort: u16,

    /// The .sok file to write, instead of standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
}

/// The JSON fields of a level, which are null if none was found.
#[derive(Default, Serialize)]
struct Report {
    title: Option<String>,
    board: Option<String>,
    boxes: Option<usize>,
    rating: Option<u32>,
    #[serde(flatten)]
    solution: SolutionFields,
}

impl Generate {
    pub fn run(self, output: Output) -> Result<Answer> {
        let path = self.out.as_deref().unwrap_or(Path::new(STANDARD_STREAM));
        let out = (self.out.is_some() || !output.is_json())
            .then(|| {
                OutFile::new(path, None, output)?
                    .holding_moves()?
                    .in_a_folder()
            })
            .transpose()?;
        let interrupt = catch_interrupt().context("cannot catch Ctrl-C")?;
        let (file, wanted) = (path.to_string_lossy(), self.count as usize);
        let (mut collection, mut printed) = (self.empty_collection(), Ok(()));

        for number in 1..=wanted {
            printed = match self.make(number, &interrupt) {
                Ok(made) => {
                    let title = format!("Seed {}, {} level {number}", self.seed, self.difficulty);
                    tell(format_args!(
                        "level {number} of {wanted}: {}",
                        summary(&made)
                    ));
                    let mut entry = Entry::new(made.level().clone()).with_title(&title);
                    entry.add_solution("Solution (best known)", made.solution().clone());
                    collection.push(entry);
                    output.object_at(&file, number, &Report::new(title, &made), None)
                }
                Err(GenerateError::Cancelled) => break,
                Err(error @ GenerateError::NotFound(_)) => {
                    tell(format_args!("level {number} of {wanted}: {error}"));
                    output.object_at(&file, number, &Report::default(), Some(error.to_string()))
                }
                Err(error) => return Err(error.into()),
            };
            if printed.is_err() {
                break;
            }
        }

        let made = collection.entries().len();
        if let Some(out) = out.filter(|_| made > 0) {
            out.write(&collection)?;
            tell(format_args!("wrote {} to {out}", count(made, "level")));
        }
        printed.map(|()| (made == wanted).into())
    }

    fn make(&self, number: usize, interrupt: &CancelToken) -> Result<Generated, GenerateError> {
        let generator = Generator::new(self.seed, self.difficulty).effort(self.effort);
        let generator = self.boxes.into_iter().fold(generator, Generator::boxes);
        let generator = self.style.into_iter().fold(generator, Generator::style);

        let (shows_progress, mut shown) = (io::stderr().is_terminal(), None);
        let made = generator.level_with(number as u64, |progress| {
            if shows_progress && shown.replace(progress) != Some(progress) {
                let (attempt, percent) = (progress.attempt(), progress.percent());
                show_text(&format!(
                    "level {number} of {}: attempt {attempt}, {percent}%",
                    self.count
                ));
            }
            match interrupt.is_cancelled() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        if shows_progress {
            show_text("");
        }
        made
    }

    fn empty_collection(&self) -> Collection {
        let mut collection = Collection::default();
        collection.set_title(format!("Seed {}, {}", self.seed, self.difficulty));
        let version = env!("CARGO_PKG_VERSION");
        collection.set_notes(format!("Made by sokoban-cli {version} with: {self}"));
        collection
    }
}

/// The arguments that decide what the levels are.
impl fmt::Display for Generate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "generate --seed {} --difficulty {}",
            self.seed, self.difficulty
        )?;
        if let Some(boxes) = self.boxes {
            write!(f, " --boxes {boxes}")?;
        }
        if let Some(style) = self.style {
            write!(f, " --style {style}")?;
        }
        if self.effort > 1 {
            write!(f, " --effort {}", self.effort)?;
        }
        Ok(())
    }
}

fn summary(made: &Generated) -> String {
    let boxes = count(made.level().box_count(), "box");
    let pushes = count(made.solution().score().pushes(), "push");
    format!("{boxes}, {pushes}, rating {}", made.rating())
}

impl Report {
    fn new(title: String, made: &Generated) -> Self {
        Self {
            title: Some(title),
            board: Some(made.level().to_string()),
            boxes: Some(made.level().box_count()),
            rating: Some(made.rating().points()),
            solution: made.solution().into(),
        }
    }
}
