//! A forward line and a reverse line that meet, made into one solution.

use sokoban_core::{Game, Move, Moves, ReverseGame};

use crate::walk;

/// The solution that plays `forward` and then takes `reverse` back, if their positions
/// [meet](sokoban_core::Position::meets) and either has moved a box.
///
/// Between the last push of one and the last pull of the other, it takes a shortest walk.
pub fn join(forward: &Game, reverse: &ReverseGame) -> Option<Moves> {
    let (mut arrival, mut departure) = (forward.position().clone(), reverse.position().clone());
    if !arrival.meets(&departure) {
        return None;
    }
    let mut opening = forward.played();
    while let Some((last, before)) = opening.split_last().filter(|(last, _)| !last.is_push()) {
        arrival.step_back(*last).ok()?;
        opening = before;
    }
    let ending = reverse.forward_moves();
    let Some(first_push) = ending.iter().position(|step| step.is_push()) else {
        return (!opening.is_empty()).then(|| opening.into());
    };
    for step in &ending[..first_push] {
        departure.step(step.direction()).ok()?;
    }
    let mut solution = Moves::from(opening);
    solution.extend(
        walk(&arrival, departure.player())?
            .into_iter()
            .map(Move::walk),
    );
    solution.extend(ending[first_push..].iter().copied());
    Some(solution)
}

/// The solution that a reverse game stands for, if it is won.
pub fn forward_solution(reverse: &ReverseGame) -> Option<Moves> {
    join(&Game::new(reverse.level().clone()), reverse)
}
