//! Playing from the goals back to the start.

use proptest::prelude::*;
use sokoban_core::{Blocked, Direction, Level, Orientation, ReverseGame, ReverseMoves, Square};
use sokoban_core::{Direction::*, ReverseMove::*};

use crate::properties::{Picture, levels, seeded};

fn game(board: &str) -> ReverseGame {
    ReverseGame::new(board.parse().unwrap())
}

fn replay(board: &str, moves: &str) -> Result<ReverseGame, sokoban_core::IllegalMove> {
    ReverseGame::replay(board.parse().unwrap(), &moves.parse().unwrap())
}

#[test]
fn the_boxes_start_on_the_goals() {
    assert_eq!(game("#@$ .#").position().to_string(), "#@  *#");
}

#[test]
fn a_player_who_starts_on_a_goal_stands_aside() {
    assert_eq!(game("# $+#").position().to_string(), "# @*#");
    assert_eq!(game("# $+#").notation().to_string(), "[l]");
    let error = replay("# $+#", "[]l").unwrap_err();
    assert_eq!((error.number(), error.cause()), (0, Blocked::Box));
}

#[test]
fn a_walk_leaves_the_box_and_a_pull_needs_one() {
    let mut game = game("# $@.#");
    assert_eq!(game.step(Walk(Right)), Err(Blocked::Box));
    assert!(game.can_pull(Left));
    game.step(Walk(Left)).unwrap();
    assert_eq!(game.position().to_string(), "# @ *#");
    assert!(!game.can_pull(Left));
    assert_eq!(game.step(Pull(Left)), Err(Blocked::NoBox));
}

#[test]
fn a_jump_is_allowed_only_before_the_first_pull() {
    let mut game = replay("#@$ .#", "[rr]L").unwrap();
    assert_eq!(game.step(Jump(Square::new(1, 0))), Err(Blocked::LateJump));
    game.undo();
    assert_eq!(game.step(Jump(Square::new(4, 0))), Err(Blocked::Box));
    assert_eq!(game.step(Jump(Square::new(9, 9))), Err(Blocked::Wall));
    assert!(game.step(Jump(Square::new(1, 0))).unwrap().is_jump());
}

#[test]
fn a_win_needs_a_walk_to_the_start() {
    assert!(replay("#. $ @#", "[lll]RR").unwrap().is_won());
    assert!(!replay("#+ $  #", "[r]RR").unwrap().is_won());
}

#[test]
fn a_level_that_starts_solved_is_not_won_before_a_pull() {
    assert!(!replay("#@ *#", "[]r").unwrap().is_won());
}

#[test]
fn a_jump_may_cross_walls_and_the_edge_but_must_land() {
    assert!(replay("#@$ .#", "[uurrdd]LL").unwrap().is_won());
    assert_eq!(replay("#@$ .#", "[u]").unwrap_err().cause(), Blocked::Wall);
    for text in ["rr", "[rr", "[x]", "[r]L[l]"] {
        assert!(text.parse::<ReverseMoves>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_line_can_be_drawn_written_turned_and_played_forwards(
        level in levels(),
        actions in prop::collection::vec((0..16_usize, 0..7_u16, 0..7_u16), 0..200),
    ) {
        let mut game = ReverseGame::new(level.clone());
        let start = game.position().clone();
        let mut picture = Picture { player: start.player(), boxes: start.boxes().collect() };
        for (action, x, y) in actions {
            let change = match action {
                0..4 => game.step(Walk(Direction::ALL[action])).ok(),
                4..12 => game.step(Pull(Direction::ALL[action % 4])).ok(),
                12 => game.step(Jump(Square::new(x, y))).ok(),
                13 | 14 => game.undo(),
                _ => game.redo(),
            };
            change.into_iter().for_each(|change| picture.apply(change));
            prop_assert_eq!(picture.player, game.position().player());
            prop_assert!(game.position().boxes().eq(picture.boxes.iter().copied()));
        }

        let text: ReverseMoves = game.notation().to_string().parse().unwrap();
        let replayed = ReverseGame::replay(level.clone(), &text).unwrap();
        prop_assert_eq!(replayed.position(), game.position());

        let turn = Orientation::CLOCKWISE;
        let turned = Level::new(&turn.turn_board(&level.board())).unwrap();
        let turned = ReverseGame::replay(turned, &text.turned(turn)).unwrap();
        prop_assert_eq!(turned.position().board(), turn.turn_board(&game.position().board()));

        let mut forward = game.position().clone();
        for step in game.forward_moves() {
            prop_assert_eq!(forward.step(step.direction()), Ok(step));
        }
        prop_assert!(forward.is_solved());

        game.restart();
        prop_assert_eq!(game.position(), &start);
    }
}
