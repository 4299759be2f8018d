//! Each kind of deadlock, with the boxes and squares that it names.

use sokoban_core::Square;
use sokoban_solver::{DeadlockKind, Deadlocks};

use crate::{hall, start};

fn squares(places: &[(u16, u16)]) -> Vec<Square> {
    places.iter().map(|(x, y)| Square::new(*x, *y)).collect()
}

#[track_caller]
fn assert_finds(board: &str, kind: DeadlockKind, boxes: &[(u16, u16)], named: &[(u16, u16)]) {
    let position = start(board);
    let deadlock = Deadlocks::new(position.level()).check(&position).unwrap();
    assert_eq!(
        (deadlock.kind(), deadlock.boxes(), deadlock.squares()),
        (kind, &squares(boxes)[..], &squares(named)[..])
    );
}

#[test]
fn dead_squares_are_those_with_no_way_to_a_goal() {
    let position = start("######\n#@ . #\n# $  #\n#    #\n######");
    let deadlocks = Deadlocks::new(position.level());
    let dead = squares(&[
        (1, 1),
        (4, 1),
        (1, 2),
        (4, 2),
        (1, 3),
        (2, 3),
        (3, 3),
        (4, 3),
    ]);
    assert_eq!(deadlocks.dead_squares().collect::<Vec<_>>(), dead);
    assert!(!deadlocks.is_dead_square(Square::new(0, 0)));
    assert!(!deadlocks.is_dead_square(Square::new(900, 900)));
    assert_eq!(deadlocks.check(&position), None);
}

#[test]
fn a_box_in_a_corner_can_never_reach_a_goal() {
    assert_finds("#$@ .#", DeadlockKind::DeadSquare, &[(1, 0)], &[]);
}

#[test]
fn boxes_side_by_side_on_a_wall_block_each_other() {
    let board = "\
#######
# $*. #
#@    #
#######";
    assert_finds(board, DeadlockKind::Frozen, &[(2, 1), (3, 1)], &[]);

    let position = start(board);
    let deadlocks = Deadlocks::new(position.level());
    assert_eq!(
        deadlocks.glance_at(&position, Square::new(3, 1)),
        deadlocks.check(&position)
    );
    assert_eq!(deadlocks.glance_at(&position, Square::new(4, 1)), None);
}

#[test]
fn boxes_frozen_on_goals_are_no_deadlock() {
    let position = start("#######\n#** . #\n#   $ #\n# @   #\n#######");
    assert_eq!(Deadlocks::new(position.level()).check(&position), None);
}

#[test]
fn an_area_that_cannot_be_opened_is_not_plain_to_see() {
    let board = "\
########
#  $  .#
####   #
#### @ #
########";
    assert_finds(board, DeadlockKind::Corral, &[(3, 1)], &[(1, 1), (2, 1)]);

    let position = start(board);
    assert_eq!(Deadlocks::new(position.level()).glance(&position), None);
}

#[test]
fn a_goal_behind_frozen_boxes_cannot_be_reached() {
    let board = "\
#######
#.**  #
#*  $ #
#*  @ #
#######";
    assert_finds(
        board,
        DeadlockKind::UnreachableGoal,
        &[(2, 1), (1, 2)],
        &[(1, 1)],
    );
}

#[test]
fn two_boxes_cannot_share_the_one_goal_on_their_wall() {
    let board = "\
########
# $ $ .#
#   $  #
# . @. #
#      #
########";
    assert_finds(
        board,
        DeadlockKind::NoMatching,
        &[(2, 1), (4, 1)],
        &[(6, 1)],
    );
}

#[test]
fn a_position_of_another_level_has_no_deadlock() {
    let deadlocks = Deadlocks::new(start("#@$.#").level());
    assert_eq!(deadlocks.check(&start("#$    @ .#")), None);
}

#[test]
fn the_largest_board_is_checked_too() {
    let position = hall(1000, 5000);
    let deadlocks = Deadlocks::new(position.level());
    assert!(deadlocks.is_dead_square(Square::new(999, 0)));
    assert_eq!(deadlocks.check(&position), None);
}
