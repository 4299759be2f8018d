//! Copies a very long solution without its loops, which are mostly what makes it so long.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use sokoban_core::{Move, Moves, NotASolution, Position};

use crate::space::{Floor, mix, replay, wins};

/// A longer solution loses its loops as it is copied, so that the copy takes less memory.
const MOVES_COPIED_WHOLE: usize = 1 << 20;
/// The positions that are remembered for that, which take 2 MiB.
const LONGEST_LOOP: usize = 50_000;

/// Any two numbers that keep the hashes of the player and of a box apart.
const PLAYER: u64 = 0x243f_6a88_85a3_08d3;
const BOX: u64 = 0x1319_8a2e_0370_7344;

/// The moves of `solution` with their true pushes marked, or fewer that win too.
pub(super) fn working_copy(position: &Position, solution: &[Move]) -> Result<Moves, NotASolution> {
    if solution.len() > MOVES_COPIED_WHOLE {
        position.to_level().score(solution)?;
        let shorter = without_loops(position, solution);
        // Positions are known by a hash, and a solved start needs its loop.
        if wins(position, &shorter) {
            return Ok(shorter);
        }
    }
    replay(position, solution)
}

/// Whenever `moves` come back to a recent position, those since are left out.
fn without_loops(start: &Position, moves: &[Move]) -> Moves {
    let floor = Floor::new(start.level());
    let (mut position, mut kept, mut boxes) = (start.clone(), Moves::new(), 0);
    // The hashes of the latest positions, and for each how many of the kept moves lead to it.
    let mut recent = vec![mix(PLAYER, floor.spot(start.player()))];
    let mut lengths: HashMap<u64, usize> = HashMap::from([(recent[0], 0)]);
    for direction in moves.iter().map(|step| step.direction()) {
        let Ok(step) = position.step(direction) else {
            break;
        };
        kept.push(step);
        let player = floor.spot(position.player());
        if step.is_push() {
            boxes ^= mix(BOX, player) ^ mix(BOX, floor.next(player, direction));
        }
        if recent.len() == LONGEST_LOOP {
            recent.clear();
            lengths.clear();
        }
        match lengths.entry(boxes ^ mix(PLAYER, player)) {
            Entry::Vacant(new) => {
                recent.push(*new.key());
                new.insert(kept.len());
            }
            Entry::Occupied(known) => {
                let length = *known.get();
                let between = kept.len() - length - 1;
                for left_out in recent.drain(recent.len() - between..) {
                    lengths.remove(&left_out);
                }
                kept.truncate(length);
            }
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use sokoban_core::Level;

    use super::*;

    fn copy(board: &str, moves: &str) -> Result<String, NotASolution> {
        let (level, moves): (Level, Moves) = (board.parse().unwrap(), moves.parse().unwrap());
        working_copy(&level.start(), &moves).map(|copy| copy.to_string())
    }

    const ROOM: &str = "#######\n#     #\n#@$  .#\n#######";

    #[test]
    fn loops_of_walks_and_of_pushes_are_left_out() {
        let loops = "udRurrdLulrlld".repeat(MOVES_COPIED_WHOLE / 10);
        assert_eq!(copy(ROOM, &format!("{loops}rrudr")).unwrap(), "RRR");
    }

    #[test]
    fn a_solved_start_keeps_its_loop() {
        let moves = "RurrdLulld".repeat(MOVES_COPIED_WHOLE / 9);
        assert!(copy("######\n#    #\n#@*  #\n######", &moves) == Ok(moves));
    }

    #[test]
    fn very_many_moves_that_do_not_win_are_refused() {
        let moves = "ud".repeat(MOVES_COPIED_WHOLE);
        assert_eq!(copy(ROOM, &moves), Err(NotASolution::Unfinished));
    }
}
