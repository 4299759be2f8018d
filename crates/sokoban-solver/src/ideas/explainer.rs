//! Finding ideas: one solution suggests claims, natural play ranks them, and searches try them.

use sokoban_core::{Move, Moves, Position};

use super::bearings::Bearings;
use super::claim::Claim;
use super::prover::{Prover, Trial};
use super::story::{Story, pushes_in};
use super::worth::Evidence;
use super::{Idea, natural};
use crate::meter::{Meter, Metered};
use crate::problem::Problem;
use crate::space::Floor;
use crate::{Limit, Options, Outcome, Search};

const USUAL_COUNT: usize = 5;
/// The work of all proofs, some two seconds, if the options set no limit.
const USUAL_WORK: u64 = 50_000_000;
/// Every claim gets this at first. Then the best few that are open get more, round by round.
const FIRST_WORK: u64 = 20_000;
const GROWTH: u64 = 4;
const MOST_OPEN: usize = 8;
/// What is left of a claim's worth without a proof, and once another way is known.
const UNPROVED: f32 = 0.3;
const REFUTED: f32 = 0.05;

/// [`explain`](super::explain), with more wishes.
///
/// It first needs a solution, and then spends what is left of the limits on proofs: about two
/// seconds' work if there is no limit of time or work. An idea that is neither proved nor refuted
/// by then is given as unproved. Small levels take milliseconds.
///
/// ```
/// use sokoban_solver::ideas::Explainer;
/// use sokoban_solver::{Level, Moves, Options};
///
/// let level: Level = "#@ #####\n#  *  .#\n# $ ####\n#   ####".parse()?;
/// let tried: Moves = "ddrrUU".parse()?;
/// let ideas = Explainer::new(&level.start()).after(&tried).at_most(1).run(&Options::new())?;
/// assert_eq!(ideas.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Explainer {
    position: Position,
    solution: Option<Moves>,
    failures: Vec<Vec<Move>>,
    count: usize,
}

/// Why a position has no ideas to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ExplainError {
    /// It is proved that no moves win.
    #[error("the position is lost")]
    Unsolvable,
    /// A limit was reached before a solution was found.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

struct Candidate {
    claim: Claim,
    worth: f32,
    status: Status,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Open,
    Proved,
    Refuted,
}

impl Explainer {
    /// It will look for the five best ideas of `position`.
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            solution: None,
            failures: Vec::new(),
            count: USUAL_COUNT,
        }
    }

    /// Saves the search for a solution, if `moves` win from the position.
    pub fn knowing(mut self, moves: &[Move]) -> Self {
        self.solution = (self.position.to_level().verify(moves).ok()).or(self.solution);
        self
    }

    /// Prefers the ideas that `moves` break: a line from the position that came to nothing.
    /// It can be called for each such line.
    pub fn after(mut self, moves: &[Move]) -> Self {
        self.failures.push(moves.to_vec());
        self
    }

    /// Ends as soon as the best `count` ideas are proved.
    pub fn at_most(mut self, count: usize) -> Self {
        self.count = count;
        self
    }

    /// The ideas, the most useful first.
    ///
    /// # Errors
    /// If the position is lost, or a limit is reached before any solution is found.
    pub fn run(&self, options: &Options) -> Result<Vec<Idea>, ExplainError> {
        self.explain(options, &mut Meter::new(options))
    }

    /// For a caller in this crate that knows a solution. Also returns the work that it took.
    pub(crate) fn briefly(&self, mut meter: Meter) -> (Vec<Idea>, u64) {
        let ideas = self.explain(&Options::new(), &mut meter);
        (ideas.unwrap_or_default(), meter.work())
    }

    fn explain(&self, options: &Options, meter: &mut Meter) -> Result<Vec<Idea>, ExplainError> {
        meter.check()?;
        let floor = Floor::new(self.position.level());
        let start = floor.state(&self.position);
        let bearings = &Bearings::new(&floor, &start, options.memory, meter)?;
        let problem = Problem::new(floor, start, options.memory, meter)?;
        let story = |moves: &[Move]| {
            Story::new(bearings, &pushes_in(&problem.floor, &self.position, moves))
        };
        let evidence = Evidence {
            bearings,
            live: &problem.forward.terrain.live,
            detours: bearings.detours(meter)?,
            natural: natural::lines(bearings, &problem.forward.terrain, meter)?,
            failures: self.failures.iter().map(|moves| story(moves)).collect(),
        };
        let claims = evidence.claims(&story(&self.solve(options, meter)?));
        let mut candidates = Vec::from_iter(claims.into_iter().map(|(claim, worth)| Candidate {
            claim,
            worth,
            status: Status::Open,
        }));
        let proving = match meter.is_bounded() {
            true => meter.fork(0),
            false => meter.allowance(USUAL_WORK),
        };
        let prover = &mut Prover::new(&problem, options.memory, proving);
        // Where a limit cuts the proofs short, the one solution that is known says what it can.
        let is_cut_short = self.settle(&mut candidates, &evidence, prover).is_err();
        candidates.retain(|candidate| {
            candidate.status == Status::Proved || is_cut_short && candidate.claim.kind.tells_a_way()
        });
        meter.spend(prover.work() as usize).ok();
        Ok(self.choose(candidates, &evidence))
    }

    fn solve(&self, options: &Options, meter: &mut Meter) -> Result<Moves, ExplainError> {
        if let Some(known) = &self.solution {
            return Ok(known.clone());
        }
        let rest = Options {
            time: (options.time).map(|time| time.saturating_sub(meter.progress().elapsed)),
            work: options.work.saturating_sub(meter.work()),
            memory: options.memory / 8 * 7,
            optimal: None,
            ..options.clone()
        };
        let mut search = Search::new(&self.position);
        let outcome = search.run(if meter.is_bounded() { &rest } else { options });
        meter.spend(search.progress().work as usize).ok();
        match outcome {
            Outcome::Solved(moves) => Ok(moves),
            Outcome::Unsolvable => Err(ExplainError::Unsolvable),
            Outcome::Unknown(limit) => Err(limit.into()),
        }
    }

    /// Goes on until no open claim is better than those that will be told.
    fn settle(&self, all: &mut [Candidate], evidence: &Evidence, prover: &mut Prover) -> Metered {
        let (mut work, mut most_open) = (FIRST_WORK, all.len());
        loop {
            let (mut told, mut open) = (Vec::<usize>::new(), 0);
            for index in 0..all.len() {
                let claims = Vec::from_iter(told.iter().map(|told| &all[*told].claim));
                if told.len() == self.count || open == most_open {
                    break;
                } else if evidence.repeats(&claims, &all[index].claim) {
                    continue;
                } else if all[index].status == Status::Open {
                    try_claim(index, all, evidence.bearings, prover, work)?;
                }
                match all[index].status {
                    Status::Open => open += 1,
                    Status::Proved => told.push(index),
                    Status::Refuted => {}
                }
            }
            if open == 0 {
                return Ok(());
            }
            (work, most_open) = (work.saturating_mul(GROWTH), MOST_OPEN);
        }
    }

    fn choose(&self, mut candidates: Vec<Candidate>, evidence: &Evidence) -> Vec<Idea> {
        let worth = |candidate: &Candidate| match candidate.status {
            Status::Proved => candidate.worth,
            Status::Open => candidate.worth * UNPROVED,
            Status::Refuted => candidate.worth * REFUTED,
        };
        candidates.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let (mut told, mut ideas) = (Vec::new(), Vec::new());
        for Candidate { claim, status, .. } in &candidates {
            let is_wanted = *status != Status::Refuted || told.is_empty();
            if is_wanted && told.len() < self.count && !evidence.repeats(&told, claim) {
                told.push(claim);
                let floor = &evidence.bearings.floor;
                ideas.push(Idea {
                    kind: claim.kind,
                    squares: claim.spots.iter().map(|spot| floor.square(*spot)).collect(),
                    is_proved: *status == Status::Proved,
                });
            }
        }
        ideas
    }
}

/// A solution that breaks the claim at `index` mostly breaks others too.
fn try_claim(
    index: usize,
    all: &mut [Candidate],
    bearings: &Bearings,
    prover: &mut Prover,
    work: u64,
) -> Metered {
    match prover.try_all(&all[index].claim.bans(bearings), work)? {
        Trial::Open => {}
        Trial::Proved => all[index].status = Status::Proved,
        Trial::Broken(pushes) => {
            let story = Story::new(bearings, &pushes);
            debug_assert!(all[index].claim.is_broken_by(&story, bearings));
            for other in all.iter_mut() {
                if other.claim.is_broken_by(&story, bearings) {
                    debug_assert!(other.status != Status::Proved);
                    other.status = Status::Refuted;
                }
            }
        }
    }
    Ok(())
}
