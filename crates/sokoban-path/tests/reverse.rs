//! Joining the two ends of a game, and the squares that are dead in reverse.

use sokoban_path::*;

const LEVEL: &str = "\
########
#      #
#@$   .#
########";

fn joined(level: &str, forward: &str, reverse: &str) -> Option<String> {
    let level: Level = level.parse().unwrap();
    let mut game = Game::new(level.clone());
    game.play(forward.parse::<Moves>().unwrap()).unwrap();
    let reverse = ReverseGame::replay(level.clone(), &reverse.parse().unwrap()).unwrap();
    let solution = join(&game, &reverse)?;
    assert_eq!(level.verify(&solution).as_ref(), Ok(&solution));
    Some(solution.to_string())
}

#[test]
fn lines_that_meet_join_without_their_idle_walks() {
    assert_eq!(joined(LEVEL, "RRurr", "[]urrrrdLLllu").unwrap(), "RRRR");
}

#[test]
fn either_line_may_be_the_whole_solution() {
    assert_eq!(joined(LEVEL, "RRRRu", "[]").unwrap(), "RRRR");
    assert_eq!(joined(LEVEL, "", "[rrrr]LLLL").unwrap(), "RRRR");
    assert_eq!(joined("#.$  @#", "", "[lll]R").unwrap(), "llL");
}

#[test]
fn lines_do_not_meet_with_other_boxes_or_across_a_box_or_with_no_push() {
    assert_eq!(joined(LEVEL, "R", "[rrrr]L"), None);
    assert_eq!(joined("#+$  #", "", "[r]R"), None);
    assert_eq!(joined("#@ * #", "r", "[]"), None);
}

#[test]
fn a_box_is_dead_in_reverse_where_no_push_could_have_brought_it() {
    let level: Level = LEVEL.parse().unwrap();
    let upper_row = (1..7).map(|x| Square::new(x, 1));
    assert_eq!(reverse_dead_squares(&level), upper_row.collect());
}
