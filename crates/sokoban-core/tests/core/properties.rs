//! What holds for any walk on any board.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sokoban_core::{Board, Change, Direction, Game, Level, Orientation, Square, Tile};

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Rooms of 7×7 in which the walls leave the level playable.
pub fn levels() -> impl Strategy<Value = Level> {
    use Tile::{Box, BoxOnGoal, Floor, Goal, Player, Wall};
    let counts = [
        (Player, 1),
        (Box, 5),
        (Goal, 5),
        (BoxOnGoal, 2),
        (Wall, 6),
        (Floor, 30),
    ];
    let tiles: Vec<_> = counts
        .into_iter()
        .flat_map(|(tile, count)| vec![tile; count])
        .collect();
    Just(tiles)
        .prop_shuffle()
        .prop_filter_map("playable", |tiles| {
            Level::new(&Board::from_rows(&tiles.chunks(7).collect::<Vec<_>>()).ok()?).ok()
        })
}

pub fn walks() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..200)
}

/// A picture that knows no rule, and is told only the changes.
pub struct Picture {
    pub player: Square,
    pub boxes: BTreeSet<Square>,
}

impl Picture {
    pub fn apply(&mut self, change: Change) {
        assert_eq!(self.player, change.player().from());
        self.player = change.player().to();
        if let Some(push) = change.pushed() {
            assert!(self.boxes.remove(&push.from()) && self.boxes.insert(push.to()));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_walk_undone_returns_to_the_start(level in levels(), walk in walks()) {
        let mut game = Game::new(level.clone());
        let moves = walk.iter().filter(|way| game.step(**way).is_ok()).count();
        let end = game.clone();
        prop_assert_eq!(std::iter::from_fn(|| game.undo()).count(), moves);
        prop_assert_eq!(game.position(), &level.start());
        game.seek(moves);
        prop_assert_eq!(game, end);
    }

    #[test]
    fn the_changes_alone_give_the_true_board(
        level in levels(),
        actions in prop::collection::vec(0..7_usize, 0..300),
    ) {
        let mut game = Game::new(level.clone());
        let mut picture = Picture { player: game.position().player(), boxes: game.position().boxes().collect() };
        for action in actions {
            let change = match action {
                0..4 => game.step(Direction::ALL[action]).ok(),
                4..6 => game.undo(),
                _ => game.redo(),
            };
            change.into_iter().for_each(|change| picture.apply(change));
            prop_assert_eq!(picture.player, game.position().player());
            prop_assert!(game.position().boxes().eq(picture.boxes.iter().copied()));
            let on_goals = picture.boxes.iter().filter(|square| level.is_goal(**square)).count();
            prop_assert_eq!(game.position().boxes_on_goals(), on_goals);
        }
    }

    #[test]
    fn turned_moves_do_the_same_on_the_turned_board(level in levels(), walk in walks()) {
        let mut game = Game::new(level.clone());
        for way in walk {
            let _ = game.step(way);
        }
        for orientation in Orientation::ALL {
            let mut turned = Game::new(Level::new(&orientation.turn_board(&level.board())).unwrap());
            turned.play(orientation.turn_moves(game.played())).unwrap();
            prop_assert_eq!(turned.position().board(), orientation.turn_board(&game.position().board()));
            prop_assert_eq!(turned.level().fingerprint(), level.fingerprint());
        }
    }
}

#[test]
fn one_turn_then_another_is_the_same_as_their_product() {
    let board: Board = "#@$\n.*+".parse().unwrap();
    assert_eq!(
        Orientation::CLOCKWISE.turn_board(&board).to_string(),
        ".#\n*@\n+$"
    );
    assert_eq!(
        Orientation::MIRROR_LEFT_RIGHT
            .turn_board(&board)
            .to_string(),
        "$@#\n+*."
    );
    assert_eq!(Orientation::CLOCKWISE.inverse(), Orientation::ANTICLOCKWISE);
    for first in Orientation::ALL {
        let turned = first.turn_board(&board);
        for square in board.size().squares() {
            let landed = first.turn_square(square, board.size()).unwrap();
            assert_eq!(turned.tile(landed), board.tile(square));
        }
        for second in Orientation::ALL {
            assert_eq!(
                first.then(second).turn_board(&board),
                second.turn_board(&turned)
            );
        }
    }
}
