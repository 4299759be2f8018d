//! Finding the last winnable position of a game by bisecting its pushes.
//!
//! Bisection is sound because a position that can be won makes every earlier one
//! winnable, and a lost one makes every later one lost.

use sokoban_core::{Game, Position};

use super::plan::Push;
use super::question::{Prospect, Rewind, Verdict};

/// Positions are numbered by the pushes that lead to them.
pub(super) fn find(mut game: Game, mut judge: impl FnMut(&Position) -> Verdict) -> Rewind {
    let played = game.played();
    let pushes = Push::all_in(&game.level().start(), played);
    let after_pushes = (1..=played.len()).filter(|place| played[place - 1].is_push());
    let places: Vec<usize> = [0].into_iter().chain(after_pushes).collect();

    // All before `winnable` can be won, and all from `lost` on cannot.
    let (mut winnable, mut lost) = (0, places.len());
    let (mut doubtful, mut probe) = (places.len(), pushes.len());
    while winnable < doubtful {
        game.seek(places[probe]);
        match judge(game.position()) {
            Verdict::Winnable(_) => winnable = probe + 1,
            Verdict::Lost(_) => (lost, doubtful) = (probe, probe),
            Verdict::Unknown => doubtful = probe,
        }
        probe = winnable.midpoint(doubtful);
    }

    let (kept, prospect) = match (winnable, lost) {
        (_, 0) => (0, Prospect::Lost),
        (0, _) => (lost - 1, Prospect::Unknown),
        _ => (winnable - 1, Prospect::Winnable),
    };
    Rewind {
        pushes: kept,
        undone: pushes.len() - kept,
        prospect,
        losing_push: pushes.get(kept).copied().filter(|_| lost == kept + 1),
    }
}

#[cfg(test)]
mod tests {
    use sokoban_core::Direction::Right;

    use super::super::plan::Plan;
    use super::super::question::Loss;
    use super::*;

    /// `verdicts` has a letter for the position after each number of pushes.
    fn rewind(verdicts: &str) -> (usize, Prospect, bool) {
        let mut game = Game::new("#@$         .#".parse().unwrap());
        game.play(vec![Right; verdicts.len() - 1]).unwrap();
        let found = find(game, |position| {
            match verdicts.as_bytes()[usize::from(position.player().x()) - 1] {
                b'w' => Verdict::Winnable(Plan::new(Vec::new(), false)),
                b'l' => Verdict::Lost(Loss::Searched),
                _ => Verdict::Unknown,
            }
        });
        (found.pushes, found.prospect, found.losing_push.is_some())
    }

    #[test]
    fn a_push_is_blamed_only_when_it_is_proved_to_lose() {
        assert_eq!(rewind("wwwllll"), (2, Prospect::Winnable, true));
        assert_eq!(rewind("wwwwwwl"), (5, Prospect::Winnable, true));
        assert_eq!(rewind("ww??lll"), (1, Prospect::Winnable, false));
        assert_eq!(rewind("www"), (2, Prospect::Winnable, false));
        assert_eq!(rewind("???"), (2, Prospect::Unknown, false));
        assert_eq!(rewind("??l"), (1, Prospect::Unknown, true));
        assert_eq!(rewind("lll"), (0, Prospect::Lost, false));
    }
}
