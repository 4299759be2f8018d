//! From the line of states that a search found to the moves that the caller gets.

use sokoban_core::{Metric, Moves, Position};

use super::Line;
use crate::meter::{Meter, Metered};
use crate::problem::Problem;
use crate::space::{moves_of, pushes_along, replay};
use crate::{Options, optimize};

/// The work spent on the walks of a solution that has the fewest pushes.
const POLISH_WORK: u64 = 200_000;

pub(super) fn moves_along(
    Line(states): &Line,
    position: &Position,
    problem: &Problem,
    options: &Options,
    meter: &mut Meter,
) -> Metered<Moves> {
    let scene = &mut problem.scene.clone();
    let pushes = pushes_along(&problem.forward.terrain, scene, states, meter)?;
    let moves = moves_of(&problem.floor, &problem.start, &pushes, meter)?;
    let won = match options.optimal {
        Some(Metric::Pushes) => {
            let mut brief = options.clone().work_limit(POLISH_WORK);
            brief.listener = None;
            optimize(position, &moves, Metric::Pushes, &brief).map(|best| best.into_moves())
        }
        _ => replay(position, &moves),
    };
    Ok(won.expect("a line that the search found wins"))
}
