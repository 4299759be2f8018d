//! Editing tiles that need not make a level.

use proptest::prelude::*;
use sokoban_core::{BoardError, Direction, Draft, LevelError, Orientation};
use sokoban_core::{Rectangle, Size, Square, Tile};

use crate::properties::seeded;

/// Rows are parted by `|`.
fn draft(rows: &str) -> Draft {
    rows.replace('|', "\n").parse().unwrap()
}

fn at(x: u16, y: u16) -> Square {
    Square::new(x, y)
}

fn walled_in(rows: &str) -> Draft {
    let mut draft = draft(rows);
    draft.wall_in().unwrap();
    draft
}

#[test]
fn it_grows_to_what_is_drawn_and_keeps_margins_until_trimmed() {
    let mut drawn = Draft::new();
    drawn.set(at(2, 1), Tile::Wall).unwrap();
    drawn.grow(Direction::Up, 1).unwrap();
    drawn.grow(Direction::Right, 1).unwrap();
    assert_eq!(drawn, draft("----|----|--#-"));
    assert_eq!(drawn.trim(), at(2, 2));
    assert_eq!(drawn, draft("#"));
}

#[test]
fn an_edit_past_the_limit_changes_nothing() {
    let mut drawn = draft("@$.");
    let (all, far) = (Rectangle::from(drawn.size()), at(998, 0));
    assert_eq!(
        drawn.paint(at(u16::MAX, 0), Tile::Player),
        Err(BoardError::TooLarge)
    );
    assert_eq!(
        drawn.grow(Direction::Left, u16::MAX),
        Err(BoardError::TooLarge)
    );
    assert_eq!(
        drawn.move_part(all, far, Orientation::default()),
        Err(BoardError::TooLarge)
    );
    assert_eq!(drawn, draft("@$."));
}

#[test]
fn a_brush_keeps_goals_and_moves_the_one_player() {
    let mut drawn = draft("+.$.");
    drawn.paint(at(1, 0), Tile::Player).unwrap();
    drawn.paint(at(2, 0), Tile::Goal).unwrap();
    drawn.paint(at(3, 0), Tile::Box).unwrap();
    assert_eq!(drawn, draft(".+**"));
    assert_eq!(
        [0; 3].map(|_| drawn.erase(at(3, 0))),
        [Tile::Box, Tile::Goal, Tile::Floor]
    );
}

#[test]
fn a_rectangle_is_copied_turned_and_filled() {
    let mut drawn = draft("#@$.|####");
    let part = Rectangle::around([at(3, 0), at(1, 0)]);
    assert_eq!(drawn.copy(part), draft("@$."));
    let covered = drawn
        .move_part(part, at(1, 0), Orientation::CLOCKWISE)
        .unwrap();
    assert_eq!(drawn, draft("#@--|#$##|-.--"));
    assert_eq!(covered, Rectangle::new(at(1, 0), Size::new(1, 3)));
    drawn.fill(covered, Tile::Goal).unwrap();
    assert_eq!(drawn, draft("#.--|#.##|-.--"));
}

#[test]
fn walling_in_closes_a_gap_where_it_is() {
    let whole = "--#####|###@$.#|#-----#|#-----#|#######";
    assert_eq!(walled_in(whole), draft(whole));
    assert_eq!(
        walled_in("--#####|###@$.#|#-----#|#-----#|##--###"),
        draft(whole)
    );
    assert_eq!(
        walled_in("--####-|###@$.#|------#|#-----#|-######"),
        draft(whole)
    );
    assert_eq!(walled_in("@$|-."), draft("####|#@$#|#-.#|####"));
}

#[test]
fn a_wall_that_touches_no_floor_is_needless() {
    let mut drawn = draft("######-#|#@$.##--|######--|######--");
    drawn.remove_needless_walls();
    assert_eq!(drawn, draft("#####---|#@$.#---|#####---|--------"));
}

#[test]
fn every_fault_is_found_with_its_squares() {
    let found = |rows| {
        let faults = draft(rows).faults();
        Vec::from_iter(
            faults
                .iter()
                .map(|fault| (fault.error().clone(), fault.squares().to_vec())),
        )
    };
    let unequal = |boxes, goals| LevelError::Unequal { boxes, goals };
    assert_eq!(
        found("-$*"),
        [
            (LevelError::NoPlayer, vec![]),
            (unequal(2, 1), vec![at(1, 0)])
        ]
    );
    assert_eq!(found("-+*"), [(unequal(1, 2), vec![at(1, 0)])]);
    let players = (LevelError::SecondPlayer(at(1, 0)), vec![at(0, 0), at(1, 0)]);
    assert_eq!(
        found("@@#$"),
        [players, (LevelError::NoBox, vec![at(3, 0)])]
    );
}

#[test]
fn openings_and_decoration_are_pointed_out() {
    let drawn = draft("##-##-|#@$.#*|#####-");
    assert_eq!(drawn.faults(), []);
    assert_eq!(drawn.openings(), [at(2, 0)]);
    assert_eq!(drawn.out_of_reach(), [at(5, 1)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn any_draft_reads_back_is_judged_as_a_level_is_and_can_be_shut(
        rows in "([-#]{0,6}[-#$.*]?[-#]{0,3}\\|){0,6}",
        player in prop::option::weighted(0.9, (0..6_u16, 0..6_u16)),
    ) {
        let mut drawn = draft(&rows);
        if let Some((x, y)) = player {
            drawn.paint(at(x, y), Tile::Player).unwrap();
        }
        prop_assert_eq!(&drawn.to_string().parse::<Draft>().unwrap(), &drawn);
        let first_fault = drawn.faults().first().map(|fault| fault.error().clone());
        prop_assert_eq!(first_fault, drawn.to_level().err());

        drawn.wall_in().unwrap();
        if player.is_some() {
            prop_assert_eq!(drawn.openings(), [], "{:?}", drawn);
            let floor = drawn.floor();
            drawn.remove_needless_walls();
            prop_assert_eq!(drawn.floor(), floor);
        }
    }
}
