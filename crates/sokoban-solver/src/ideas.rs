//! What a good friend would say about a position: things that are true of every solution, and
//! that natural play gets wrong.
//!
//! ```
//! use sokoban_solver::ideas::{IdeaKind, explain};
//! use sokoban_solver::{Level, Options, Square};
//!
//! let level: Level = "#@ #####\n#  *  .#\n# $ ####\n#   ####".parse()?;
//! let ideas = explain(&level.start(), &Options::new())?;
//!
//! let idea = ideas.iter().find(|idea| idea.kind() == IdeaKind::MustMove).unwrap();
//! assert_eq!(idea.squares(), [Square::new(3, 1)]);
//! assert!(idea.is_proved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ban;
mod bearings;
mod claim;
mod culprits;
mod explainer;
mod graph;
mod idea;
mod natural;
mod prover;
mod story;
mod worth;

use sokoban_core::{Position, Square};

pub use self::culprits::{Culprits, Way, culprits};
pub use self::explainer::{ExplainError, Explainer};
pub use self::idea::{Idea, IdeaKind, WrongSquares};
use self::{bearings::Bearings, claim::Claim, prover::Prover, prover::Trial};
use crate::meter::Meter;
use crate::problem::Problem;
use crate::space::{Floor, moves_of, replay};
use crate::{Options, Outcome};

/// The first solution that avoids an idea may wander, and the optimizer would not keep to the ban.
const SHORTENING_WORK: u64 = 10_000_000;

/// The ideas of `position`, the most useful first. There is none where natural play wins.
/// [`Explainer`] takes more wishes, and says how the limits are spent.
///
/// # Errors
/// If the position is lost, or a limit is reached before any solution is found.
pub fn explain(position: &Position, options: &Options) -> Result<Vec<Idea>, ExplainError> {
    Explainer::new(position).run(options)
}

/// Looks for a solution that does without an idea. [`Outcome::Unsolvable`] proves that there is
/// none, and so that the idea is true.
///
/// ```
/// use sokoban_solver::ideas::{IdeaKind, avoid};
/// use sokoban_solver::{Level, Options, Outcome, Square};
///
/// let start = "#     #\n#@$ . #\n#     #".parse::<Level>()?.start();
/// let visit = |x, y| avoid(&start, IdeaKind::MustVisit, &[Square::new(x, y)], &Options::new());
///
/// assert_eq!(visit(3, 1)?, Outcome::Unsolvable);
/// assert_eq!(visit(3, 2)?, Outcome::Solved("RR".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `squares` are not what `kind` speaks of.
pub fn avoid(
    position: &Position,
    kind: IdeaKind,
    squares: &[Square],
    options: &Options,
) -> Result<Outcome, WrongSquares> {
    if !kind.fits(position, squares) {
        return Err(WrongSquares);
    }
    let search = || {
        let (floor, mut meter) = (Floor::new(position.level()), Meter::new(options));
        let start = floor.state(position);
        let claim = Claim::new(kind, squares.iter().map(|square| floor.spot(*square)));
        let bearings = Bearings::new(&floor, &start, options.memory, &mut meter)?;
        let problem = Problem::new(floor, start, options.memory, &mut meter)?;
        let mut prover = Prover::new(&problem, options.memory, meter);
        let bans = claim.bans(&bearings);
        let Trial::Broken(mut pushes) = prover.try_all(&bans, u64::MAX)? else {
            return Ok(Outcome::Unsolvable);
        };
        prover.prefer_short();
        if let Ok(Trial::Broken(other)) = prover.try_all(&bans, SHORTENING_WORK)
            && other.len() < pushes.len()
        {
            pushes = other;
        }
        let meter = &mut Meter::new(&Options::new());
        let moves = moves_of(&problem.floor, &problem.start, &pushes, meter)?;
        let moves = replay(position, &moves).expect("what the search found wins");
        Ok(Outcome::Solved(moves))
    };
    Ok(search().unwrap_or_else(Outcome::Unknown))
}
