//! Makes new levels, rates how hard any level is, and suggests how to make one harder.
//!
//! ```
//! use sokoban_solver::generator::{Difficulty, Generator};
//!
//! let made = Generator::new(7, Difficulty::Easy).level(1)?;
//! assert!(made.level().verify(made.solution()).is_ok());
//! assert_eq!(made.rating().difficulty(), Difficulty::Easy);
//! # Ok::<(), sokoban_solver::generator::GenerateError>(())
//! ```
//!
//! In one version of this crate, the same settings give the same levels on any
//! machine: budgets count work, never time, and all arithmetic is on whole numbers.

mod atlas;
mod bits;
mod difficulty;
mod flaws;
mod hardener;
mod harder;
mod judging;
mod placing;
mod rating;
mod recipe;
mod room;
mod shape;
mod style;
mod suggestion;
mod traps;
mod workshop;

use std::ops::{ControlFlow, RangeInclusive};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_core::{Level, Moves};

pub use difficulty::{Difficulty, ParseDifficultyError};
pub use hardener::Hardener;
pub use harder::make_harder;
pub use placing::place_boxes;
pub use rating::Rating;
use recipe::Recipe;
pub use style::{ParseStyleError, Style};
pub use suggestion::{Edit, SuggestError, Suggestion, SuggestionKind};
use workshop::Workshop;

use crate::meter::Meter;
use crate::{Limit, Options};

/// An endless, numbered series of levels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generator {
    seed: u64,
    difficulty: Difficulty,
    boxes: Option<u32>,
    style: Option<Style>,
    effort: u16,
}

/// A new level, with a solution and its rating.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    level: Level,
    solution: Moves,
    rating: Rating,
}

/// How far the work on a level has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    attempt: u32,
    percent: u8,
}

/// Why no level was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The number of boxes asked for is not in [`Generator::BOXES`].
    #[error("a generated level has {least} to {most} boxes, not {0}", least = Generator::BOXES.start(), most = Generator::BOXES.end())]
    BoxCount(u32),
    /// Every attempt missed. That takes an unlikely wish, such as a hard level of two boxes.
    #[error("no {0} level was found with these settings")]
    NotFound(Difficulty),
    /// The caller asked to stop.
    #[error("generating was cancelled")]
    Cancelled,
    /// The time or work that the options allow is spent.
    #[error(transparent)]
    Stopped(Limit),
}

/// How many times a level is begun afresh before giving up.
const ATTEMPTS: u32 = 24;

impl Generator {
    /// The numbers of boxes that can be asked for.
    pub const BOXES: RangeInclusive<u32> = 2..=8;

    /// The series for `seed`, with styles and numbers of boxes that vary from level to level.
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self {
            seed,
            difficulty,
            boxes: None,
            style: None,
            effort: 1,
        }
    }

    /// Gives every level this many boxes.
    #[must_use]
    pub fn boxes(mut self, boxes: u32) -> Self {
        self.boxes = Some(boxes);
        self
    }

    /// Gives every level this style.
    #[must_use]
    pub fn style(mut self, style: Style) -> Self {
        self.style = Some(style);
        self
    }

    /// Multiplies the work spent on each level, for neater levels and harder hard ones.
    /// It is 1 by default, and 0 counts as 1.
    #[must_use]
    pub fn effort(mut self, effort: u16) -> Self {
        self.effort = effort.max(1);
        self
    }

    /// The level with this `number`. It does not depend on which others were made.
    ///
    /// # Errors
    /// If the settings cannot be met.
    pub fn level(&self, number: u64) -> Result<Generated, GenerateError> {
        self.level_with(number, |_| ControlFlow::Continue(()))
    }

    /// The same as [`level`](Self::level), but calls `watch` many times a second.
    ///
    /// # Errors
    /// Also [`GenerateError::Cancelled`], as soon as `watch` breaks.
    pub fn level_with(
        &self,
        number: u64,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Generated, GenerateError> {
        self.level_within(number, &Options::new(), watch)
    }

    /// The same as [`level_with`](Self::level_with), but it heeds the time, work and cancel token
    /// of `options`. The token stops it sooner than `watch` can.
    ///
    /// # Errors
    /// Also [`GenerateError::Cancelled`] for the token, and [`GenerateError::Stopped`] for a limit.
    pub fn level_within(
        &self,
        number: u64,
        options: &Options,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Generated, GenerateError> {
        if let Some(boxes) = self.boxes.filter(|boxes| !Self::BOXES.contains(boxes)) {
            return Err(GenerateError::BoxCount(boxes));
        }
        let series = Pcg64::seed_from_u64(self.seed).next_u64();
        let mut rng = Pcg64::seed_from_u64(series.wrapping_add(number));
        let mut meter = Meter::new(options);
        for attempt in 1..=ATTEMPTS {
            // Plain rooms miss least often, so falling back on them bounds the wait.
            let style = self.style.or((attempt > 2).then_some(Style::Rooms));
            let mut recipe = Recipe::draw(self.difficulty, style, self.boxes, &mut rng);
            recipe.work *= u64::from(self.effort);
            let report = |percent| {
                watch(Progress { attempt, percent })
                    .continue_value()
                    .ok_or(Limit::Cancelled)
            };
            match Workshop::new(&recipe, &mut meter).run(&mut rng, report) {
                Ok(Some(generated)) => return Ok(generated),
                Ok(None) => {}
                Err(Limit::Cancelled) => return Err(GenerateError::Cancelled),
                Err(limit) => return Err(GenerateError::Stopped(limit)),
            }
        }
        Err(GenerateError::NotFound(self.difficulty))
    }
}

impl Generated {
    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// A solution with few changes of box and of direction. It need not be the shortest.
    pub fn solution(&self) -> &Moves {
        &self.solution
    }

    /// The rating, which is in the band that was asked for.
    pub fn rating(&self) -> Rating {
        self.rating
    }
}

impl Progress {
    /// Which attempt this is, from 1. One that misses the difficulty is followed by another.
    pub fn attempt(self) -> u32 {
        self.attempt
    }

    /// How much of this attempt is done, from 0 to 99.
    pub fn percent(self) -> u8 {
        self.percent
    }
}
