//! How hard people find a level, judged by what its solution asks of them.

use std::collections::HashMap;
use std::fmt;

use sokoban_core::{Level, Move, Moves, NotASolution, Position, Square};
use sokoban_path::Searcher;

use super::Difficulty;
use super::atlas::{Atlas, MAX_POSITIONS};
use super::room::Frame;
use super::traps::{Traps, is_jammed};
use crate::meter::{Meter, Metered};
use crate::{Limit, Options};

/// How hard a level is for a person. It displays as its [points](Self::points).
///
/// Length counts for nothing: a box pushed a hundred squares to its goal scores 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    detours: u32,
    returns: u32,
    evictions: u32,
    traps: u32,
}

impl Rating {
    /// Rates `level`, given any `solution` of it.
    ///
    /// A level of up to 11 × 10 squares of floor, with up to a million positions that
    /// can be won, is searched in full, and rated by its plainest solution. Any other is
    /// rated by the one given, which should be short, and only traps that are plain
    /// from the squares around them are counted.
    ///
    /// # Errors
    /// If `solution` does not win.
    pub fn of(level: &Level, solution: &[Move]) -> Result<Self, NotASolution> {
        let rated = Self::within(level, solution, &Options::new())?;
        Ok(rated.expect("no limit was set"))
    }

    /// The same as [`of`](Self::of), but it heeds the time, work and cancel token of `options`.
    ///
    /// # Errors
    /// If `solution` does not win. The inner error is the limit that stopped it.
    pub fn within(
        level: &Level,
        solution: &[Move],
        options: &Options,
    ) -> Result<Result<Self, Limit>, NotASolution> {
        let solution = level.verify(solution)?;
        Ok(Self::rate(level, &solution, &mut Meter::new(options)))
    }

    fn rate(level: &Level, solution: &[Move], meter: &mut Meter) -> Metered<Self> {
        meter.check()?;
        let mut atlas = Atlas::new();
        if let Some((frame, room)) = Frame::around(level)
            && !level.start().is_solved()
            && atlas.chart(room, MAX_POSITIONS, meter)?
            && let Some((rating, _)) = Self::with_plainest_solution(level, &atlas, frame, meter)?
        {
            return Ok(rating);
        }
        Self::count(level, solution, is_jammed, meter)
    }

    /// The rating and the plainest solution of a `level` whose room `atlas` maps, if it has any.
    pub(super) fn with_plainest_solution(
        level: &Level,
        atlas: &Atlas,
        frame: Frame,
        meter: &mut Meter,
    ) -> Metered<Option<(Self, Moves)>> {
        let position = level.start();
        let start = atlas.find(
            frame.bits(position.boxes()),
            frame.bits([position.player()]),
        );
        let lines = start.and_then(|start| atlas.solution(start));
        let Some(solution) = lines.and_then(|lines| frame.moves(position, &lines)) else {
            return Ok(None);
        };
        Ok(Some((
            Self::with_atlas(level, &solution, atlas, frame, meter)?,
            solution,
        )))
    }

    pub(super) fn with_atlas(
        level: &Level,
        moves: &[Move],
        atlas: &Atlas,
        frame: Frame,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let loses = |position: &Position, from, to, _: &mut Meter| {
            let boxes = frame.bits(position.boxes()) ^ frame.bits([from, to]);
            Ok(atlas.find(boxes, frame.bits([from])).is_none())
        };
        Self::count(level, moves, loses, meter)
    }

    /// `loses` tells whether pushing the box on one square to the next would lose.
    fn count(
        level: &Level,
        solution: &[Move],
        loses: impl Fn(&Position, Square, Square, &mut Meter) -> Metered<bool>,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let mut rating = Self::default();
        let mut traps = Traps::new(level);
        // For each box that has moved, by its present square: where each of its lines began.
        let mut tracks = HashMap::<Square, Vec<Square>>::new();
        let (mut position, mut last_moved) = (level.start(), None);

        for run in solution.chunk_by(PartialEq::eq) {
            meter.spend(run.len())?;
            let direction = run[0].direction();
            let ahead = |position: &Position| level.size().neighbour(position.player(), direction);
            let from = ahead(&position).filter(|_| run[0].is_push());
            if from.is_some() {
                traps.survey(&position, &loses, meter)?;
            }
            let is_played = run.iter().all(|_| position.step(direction).is_ok());
            if let (true, Some(from), Some(to)) = (is_played, from, ahead(&position)) {
                let mut track = tracks.remove(&from).unwrap_or_default();
                if last_moved != Some(from) {
                    rating.returns += u32::from(!track.is_empty());
                    rating.evictions += u32::from(level.is_goal(from));
                }
                track.push(from);
                tracks.insert(to, track);
                last_moved = Some(to);
            }
        }

        let mut searcher = Searcher::new();
        for (goal, track) in tracks {
            rating.detours += detours(level, &track, goal, &mut searcher, meter)?;
        }
        rating.traps = traps.count();
        Ok(rating)
    }

    /// The straight lines of pushes that leave a box further from the goal where it ends.
    pub fn detours(self) -> u32 {
        self.detours
    }

    /// The switches back to a box that had been left for another.
    pub fn returns(self) -> u32 {
        self.returns
    }

    /// The times that a box which was left on a goal, or began on one, must move.
    pub fn evictions(self) -> u32 {
        self.evictions
    }

    /// The different pushes, open along the way, that look like progress and lose.
    pub fn traps(self) -> u32 {
        self.traps
    }

    /// The whole in one number: 3 for a detour, 2 for a return, 1 for an eviction or a trap.
    pub fn points(self) -> u32 {
        3 * self.detours + 2 * self.returns + self.evictions + self.traps
    }

    /// The band in which the points fall.
    pub fn difficulty(self) -> Difficulty {
        let is_reached = |band: &Difficulty| self.points() >= *band.points().start();
        (Difficulty::ALL.into_iter().rfind(is_reached)).unwrap_or(Difficulty::Easy)
    }
}

fn detours(
    level: &Level,
    track: &[Square],
    goal: Square,
    searcher: &mut Searcher,
    meter: &mut Meter,
) -> Metered<u32> {
    let (mut detours, mut before) = (0, usize::MAX);
    for square in track {
        meter.spend(level.size().area() / 4)?;
        let walk = searcher.find(level.size(), *square, goal, |s| level.is_floor(s));
        let distance = walk.map_or(0, <[_]>::len);
        detours += u32::from(distance > before);
        before = distance;
    }
    Ok(detours)
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}
