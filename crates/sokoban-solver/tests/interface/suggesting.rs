//! Help for an author: harder variants, and a start for given walls and goals.

use sokoban_core::Draft;
use sokoban_solver::generator::{
    Hardener, Rating, SuggestError, Suggestion, make_harder, place_boxes,
};
use sokoban_solver::{Board, CancelToken, Level, Limit, Options, Tile, solve};

use crate::WAREHOUSE;

const ROOM: &str = "\
#########
#   #   #
# $  $  #
#  #.   #
# .@  # #
#########";

fn assert_true_to_its_word(suggestion: &Suggestion, before: &Board) {
    let mut rows: Vec<_> = before.rows().map(<[Tile]>::to_vec).collect();
    for edit in suggestion.edits() {
        rows[usize::from(edit.square().y())][usize::from(edit.square().x())] = edit.tile();
    }
    let level = Level::new(&Board::from_rows(&rows).unwrap()).unwrap();
    assert_eq!(level, *suggestion.level());
    assert_eq!(
        Rating::of(&level, suggestion.solution()),
        Ok(suggestion.rating())
    );
}

#[test]
fn each_change_is_small_and_raises_the_rating() {
    let level: Level = ROOM.parse().unwrap();
    let moves = solve(&level.start(), &Options::new())
        .into_solution()
        .unwrap();
    let before = Rating::of(&level, &moves).unwrap();
    let changes = make_harder(&level, &Options::new()).unwrap();
    assert!((3..=5).contains(&changes.len()));
    for change in &changes {
        assert_true_to_its_word(change, &level.board());
        assert!(change.rating().points() > before.points());
        assert!((1..=2).contains(&change.edits().len()));
    }
}

#[test]
fn going_on_gets_further_than_small_changes_and_keeps_the_level_walled_in() {
    let level: Level = ROOM.parse().unwrap();
    let small = make_harder(&level, &Options::new()).unwrap();
    let mut hardener = Hardener::new(&level);
    for _ in 0..3 {
        hardener.run(&Options::new().work_limit(3_000_000)).unwrap();
    }
    let best = hardener.best();
    assert!(best.len() > 1 && best[0].ideas() > 0);
    assert!((small.iter()).all(|small| small.rating().points() < best[0].rating().points()));
    for change in best {
        assert_true_to_its_word(change, &level.board());
        assert_eq!(Draft::from(change.level()).openings(), []);
    }
}

#[test]
fn placed_boxes_are_harder_than_any_small_change_of_the_start() {
    let level: Level = ROOM.parse().unwrap();
    let bare: Board = ROOM.replace(['$', '@'], " ").parse().unwrap();
    let placed = place_boxes(&bare, &Options::new()).unwrap();
    assert_true_to_its_word(&placed, &bare);
    assert!(placed.level().goals().eq(level.goals()) && placed.level().floor().eq(level.floor()));
    for change in make_harder(&level, &Options::new()).unwrap() {
        let same_room =
            change.level().goals().eq(level.goals()) && change.level().floor().eq(level.floor());
        assert!(!same_room || change.rating().points() <= placed.rating().points());
    }
}

#[test]
fn each_refusal_says_why() {
    let place = |text: &str, options| place_boxes(&text.parse().unwrap(), &options).unwrap_err();
    let harder = |text: &str, options| make_harder(&text.parse().unwrap(), &options).unwrap_err();
    assert_eq!(place("#@$ #", Options::new()), SuggestError::NoGoal);
    assert_eq!(place("#@.#", Options::new()), SuggestError::Unsolvable);
    assert_eq!(place(WAREHOUSE, Options::new()), SuggestError::TooLarge);
    assert_eq!(harder(WAREHOUSE, Options::new()), SuggestError::TooLarge);
    assert_eq!(harder("#$@ .#", Options::new()), SuggestError::Unsolvable);

    let token = CancelToken::new();
    token.cancel();
    let cancelled = Options::new().cancel_token(token);
    assert_eq!(place(ROOM, cancelled.clone()), Limit::Cancelled.into());
    assert_eq!(harder(ROOM, cancelled), Limit::Cancelled.into());
}
