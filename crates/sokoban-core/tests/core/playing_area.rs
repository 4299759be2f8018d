//! The playing area, against a search of one square at a time.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sokoban_core::{Board, Direction, Level, Tile};

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1982),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_is_all_that_the_player_could_walk_to(
        mut rows in vec(vec(select(&[Tile::Floor, Tile::BoxOnGoal, Tile::Wall]), 20), 1..20),
        (row, column) in any::<(Index, Index)>(),
    ) {
        let column = column.index(19);
        row.get_mut(&mut rows)[column..][..2].copy_from_slice(&[Tile::Player, Tile::BoxOnGoal]);
        let board = Board::from_rows(&rows)?;
        let level = Level::new(&board)?;

        let mut area = BTreeSet::new();
        let mut pending = vec![level.start().player()];
        while let Some(square) = pending.pop() {
            if board.tile(square) != Tile::Wall && area.insert(square) {
                pending.extend(Direction::ALL.iter().filter_map(|way| board.size().neighbour(square, *way)));
            }
        }
        let boxes = area.iter().filter(|square| board.tile(**square).has_box());
        prop_assert_eq!(level.box_count(), boxes.count());
        prop_assert_eq!(level.floor().collect::<BTreeSet<_>>(), area);
    }
}
