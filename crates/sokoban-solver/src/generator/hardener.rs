//! Making a level harder for as long as one likes, by a walk that may lose ground on its way.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_core::Level;

use super::atlas::Atlas;
use super::bits::Bits;
use super::harder::{MAX_SUGGESTIONS, is_sound};
use super::placing::Site;
use super::room::{Frame, Room};
use super::suggestion::{WORTH_OF_IDEA, chart};
use super::{Rating, SuggestError, Suggestion, SuggestionKind};
use crate::Options;
use crate::meter::{Meter, Metered};

/// The work of a run whose options set no limit: about a second.
const USUAL_WORK: u64 = 25_000_000;
/// It adds no more boxes than this, and goes no further into rooms with more positions than this,
/// or than twice the author's.
const MORE_BOXES: u32 = 2;
const POSITIONS: usize = 60_000;
const STARTS_RATED: usize = 8;
/// A step may lose up to so many points, and this share of them all.
const SLACK: u32 = 4;
const SLACK_SHARE: u32 = 8;
/// After so many steps without a new best, the walk goes back to one.
const PATIENCE: u32 = 150;

/// Changes a level again and again, and keeps the best few results. Unlike
/// [`make_harder`](super::make_harder) it does not stall: it places the boxes afresh after each
/// change, may add up to two, and passes through easier levels.
///
/// ```
/// use sokoban_solver::generator::Hardener;
/// use sokoban_solver::{Level, Options};
///
/// let level: Level = "#######\n#     #\n#@$ . #\n# $ . #\n#     #\n#######".parse()?;
/// let mut hardener = Hardener::new(&level);
/// hardener.run(&Options::new().work_limit(5_000_000))?;
/// assert!(hardener.best()[0].rating().points() > 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hardener {
    original: Level,
    best: Vec<Suggestion>,
    /// Where the walk is, unless at the original.
    current: Option<Suggestion>,
    tried: u64,
    stalled: u32,
}

impl Hardener {
    /// One that has tried nothing yet.
    pub fn new(level: &Level) -> Self {
        Self {
            original: level.clone(),
            best: Vec::new(),
            current: None,
            tried: 0,
            stalled: 0,
        }
    }

    /// Up to five levels with a higher rating than the first, each as a change to that. The best
    /// comes first, where an [idea](Suggestion::ideas) counts as four points.
    pub fn best(&self) -> &[Suggestion] {
        &self.best
    }

    /// How many changes all runs have tried.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// Goes on until a limit of `options`, or for about a second if they set none.
    ///
    /// # Errors
    /// If the level is too large for a [`Suggestion`] or cannot be won, or if a limit is reached
    /// before it is rated.
    pub fn run(&mut self, options: &Options) -> Result<(), SuggestError> {
        let (mut meter, mut atlas) = (Meter::new(options), Atlas::new());
        let (frame, room) = Frame::around(&self.original).ok_or(SuggestError::TooLarge)?;
        chart(&mut atlas, room, &mut meter)?;
        let (rating, _) =
            Rating::with_plainest_solution(&self.original, &atlas, frame, &mut meter)?
                .ok_or(SuggestError::Unsolvable)?;
        if !meter.is_bounded() {
            meter = meter.allowance(USUAL_WORK);
        }
        let site = Site {
            board: &self.original.board(),
            frame,
            floor: room.floor,
            player: frame.bits([self.original.player()]),
        };
        let positions = POSITIONS.max(2 * atlas.len());
        while (self.step(&site, rating, positions, &mut atlas, &mut meter)).is_ok() {}
        Ok(())
    }

    fn step(
        &mut self,
        site: &Site,
        least: Rating,
        positions: usize,
        atlas: &mut Atlas,
        meter: &mut Meter,
    ) -> Metered {
        let rng = &mut Pcg64::seed_from_u64(self.tried);
        (self.tried, self.stalled) = (self.tried + 1, self.stalled + 1);
        meter.spend(site.board.size().area())?;
        if self.stalled > PATIENCE {
            let index = rng.random_range(0..self.best.len().max(1));
            (self.current, self.stalled) = (self.best.get(index).cloned(), 0);
        }
        let level = (self.current.as_ref()).map_or(&self.original, Suggestion::level);
        let room = Room {
            floor: site.frame.bits(level.floor()),
            goals: site.frame.bits(level.goals()),
        };
        let Some(room) = changed(room, self.original.box_count() as u32, rng) else {
            return Ok(());
        };
        if !is_sound(site, room) || !atlas.chart(room, positions, meter)? {
            return Ok(());
        }
        let kind = SuggestionKind::Rework;
        let Some(mut found) = site.hardest_start(kind, atlas, STARTS_RATED, meter)? else {
            return Ok(());
        };
        // Finding ideas takes longer than all else, so a level must first come near without.
        let (merit, ideas) = (self.current.as_ref())
            .map_or((least.points(), 0), |now| (now.merit(), now.ideas() as u32));
        let bar = merit.saturating_sub(rng.random_range(0..=SLACK + merit / SLACK_SHARE));
        if found.merit() + (ideas + 1) * WORTH_OF_IDEA < bar {
            return Ok(());
        }
        found.count_ideas(meter)?;
        if found.rating().points() > least.points() {
            self.keep(&found);
        }
        if found.merit() >= bar {
            self.current = Some(found);
        }
        Ok(())
    }

    /// Of levels that differ in little, only the best is kept.
    fn keep(&mut self, found: &Suggestion) {
        let is_like = |kept: &Suggestion| {
            let (a, b) = (kept.level(), found.level());
            let differing = a.size().squares().filter(|at| a.tile(*at) != b.tile(*at));
            differing.count() <= 3
        };
        if (self.best.iter()).any(|kept| is_like(kept) && kept.merit() >= found.merit()) {
            return;
        }
        self.best.retain(|kept| !is_like(kept));
        let rank = self
            .best
            .partition_point(|kept| kept.merit() >= found.merit());
        self.best.insert(rank, found.clone());
        self.best.truncate(MAX_SUGGESTIONS);
        if rank == 0 {
            self.stalled = 0;
        }
    }
}

/// The room with one wall or goal changed. The author's had `boxes` boxes.
fn changed(Room { floor, goals }: Room, boxes: u32, rng: &mut Pcg64) -> Option<Room> {
    let (bare, walls) = (
        floor - goals,
        (floor.grown() & Bits::rectangle(Bits::SIZE)) - floor,
    );
    let choice = rng.random_range(0..10);
    let mut pick = |from: Bits| (!from.is_empty()).then(|| from.pick(rng));
    let (floor, goals) = match choice {
        0..3 => (floor - pick(bare)?, goals),
        3..6 => (floor | pick(walls)?, goals),
        6..8 => {
            let from = pick(goals)?;
            (floor, goals ^ from ^ pick(from.grown() & bare)?)
        }
        8 if goals.len() < boxes + MORE_BOXES => (floor, goals | pick(goals.grown() & bare)?),
        9 if goals.len() > boxes => (floor, goals - pick(goals)?),
        _ => return None,
    };
    Some(Room { floor, goals })
}
