//! What a Rust programmer expects of any type: text that reads back, serde, and threads.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sokoban_core::*;

fn reads_back<T: Display + FromStr + PartialEq + Debug>(values: impl IntoIterator<Item = T>) {
    for value in values {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
    for text in ["", "sideways", "rr", "1/"] {
        assert!(text.parse::<T>().is_err(), "{text}");
    }
}

#[test]
fn what_is_displayed_can_be_parsed() {
    reads_back(Direction::ALL);
    reads_back(Metric::ALL);
    reads_back([Score::new(40, 12)]);
    reads_back(
        Direction::ALL
            .into_iter()
            .flat_map(|way| [Move::walk(way), Move::push(way)]),
    );
}

#[test]
fn games_and_errors_can_cross_threads() {
    fn shared<T: Send + Sync + 'static>() {}
    shared::<(Game, ReverseGame, Draft, Key, LevelError, NotASolution)>();
}

#[cfg(feature = "serde")]
#[test]
fn positions_and_games_are_serialized_plainly_and_checked_when_read() {
    use serde_json::{from_value, json, to_value};

    let level = "#@$ .#";
    let mut game = Game::new(level.parse().unwrap());
    game.play([Direction::Right; 2]).unwrap();
    game.undo();
    assert_eq!(to_value(game.line()[0]).unwrap(), "R");

    let saved = |line, played| json!({ "level": level, "line": line, "played": played });
    assert_eq!(to_value(&game).unwrap(), saved("RR", 1));
    assert_eq!(from_value::<Game>(saved("RR", 1)).unwrap(), game);
    assert!(from_value::<Game>(saved("RRR", 1)).is_err());
    assert!(from_value::<Game>(saved("RR", 3)).is_err());

    let at = |x| json!({ "x": x, "y": 0 });
    let placed = |x| json!({ "level": level, "player": at(2), "boxes": [at(x)] });
    assert_eq!(to_value(game.position()).unwrap(), placed(3));
    assert_eq!(&from_value::<Position>(placed(3)).unwrap(), game.position());
    assert!(from_value::<Position>(placed(5)).is_err());

    let mut reverse =
        ReverseGame::replay(game.level().clone(), &"[rr]LL".parse().unwrap()).unwrap();
    reverse.undo();
    assert_eq!(
        from_value::<ReverseGame>(to_value(&reverse).unwrap()).unwrap(),
        reverse
    );
}
