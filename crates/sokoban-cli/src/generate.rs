//! `generate`: new levels from a seed.

use std::fmt;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use sokoban_format::{Collection, Entry};
use sokoban_play::counted;
use sokoban_solver::CancelToken;
use sokoban_solver::generator::{Difficulty, GenerateError, Generated, Generator, Style};

use crate::answer::Answer;
use crate::checkpoint::Checkpoint;
use crate::interrupt::catch_interrupt;
use crate::out_file::OutFile;
use crate::output::Output;
use crate::progress::Progress;
use crate::sink::Sink;
use crate::solution_fields::SolutionFields;
use crate::source::Overlap;
use crate::streams::{Commentary, STANDARD_STREAM, tell};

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
        let out = (self.out.is_some() || !output.json)
            .then(|| OutFile::for_search(path, output))
            .transpose()?;
        let interrupt = catch_interrupt()?;
        let (file, wanted) = (path.to_string_lossy(), self.count as usize);
        let (mut collection, progress) = (self.empty_collection(), Progress::new(Some(wanted)));
        let (mut checkpoint, mut commentary) = (Checkpoint::default(), Commentary::default());
        let rewritable = out.filter(OutFile::can_be_rewritten);

        for number in 1..=wanted {
            let outcome = self.make(number, &interrupt, |words| {
                progress.say(words);
                if let Some(out) = rewritable {
                    checkpoint.write_if_due(|| write(out, &collection));
                }
            });
            progress.advance();
            let (report, error) = match outcome {
                Ok(made) => {
                    let title = format!("Seed {}, {} level {number}", self.seed, self.difficulty);
                    tell(format!("level {number} of {wanted}: {}", summary(&made)));
                    let mut entry = Entry::new(made.level().clone()).with_title(&title);
                    entry.add_solution("Solution (best known)", made.solution().clone());
                    collection.push(entry);
                    checkpoint.note_news();
                    (Report::new(title, &made), None)
                }
                Err(GenerateError::Cancelled) => break,
                Err(error @ GenerateError::NotFound(_)) => {
                    tell(format_args!("level {number} of {wanted}: {error}"));
                    (Report::default(), Some(error.to_string()))
                }
                Err(error) => return Err(error.into()),
            };
            commentary.add(|| output.object_at(&file, number, &report, error));
            if commentary.has_failed() && out.is_none() {
                break;
            }
        }
        drop(progress);

        if let Some(out) = out.filter(|_| !collection.is_empty()) {
            tell(write(out, &collection)?);
        }
        commentary.finish(out.is_some())?;
        Ok((collection.len() == wanted).into())
    }

    /// `report` is told how far it has come, whenever that changes.
    fn make(
        &self,
        number: usize,
        interrupt: &CancelToken,
        mut report: impl FnMut(&str),
    ) -> Result<Generated, GenerateError> {
        let generator = Generator::new(self.seed, self.difficulty).effort(self.effort);
        let generator = self.boxes.into_iter().fold(generator, Generator::boxes);
        let generator = self.style.into_iter().fold(generator, Generator::style);

        let mut shown = None;
        generator.level_with(number as u64, |progress| {
            if shown.replace(progress) != Some(progress) {
                let (attempt, percent) = (progress.attempt(), progress.percent());
                report(&format!("level {number}: attempt {attempt}, {percent}%"));
            }
            match interrupt.is_cancelled() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })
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
        let (seed, difficulty) = (self.seed, self.difficulty);
        write!(f, "generate --seed {seed} --difficulty {difficulty}")?;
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

fn write(out: OutFile, collection: &Collection) -> Result<String> {
    let mut sink = Sink::begin(out, collection, Overlap::None)?;
    (collection.iter()).try_for_each(|entry| sink.add(entry.clone(), None))?;
    sink.finish()
}

fn summary(made: &Generated) -> String {
    let boxes = counted(made.level().box_count(), "box");
    let pushes = counted(made.solution().score().pushes(), "push");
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
