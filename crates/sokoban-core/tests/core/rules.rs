//! The rules, each on a board small enough to read.

use sokoban_core::Direction::{Down, Left, Right, Up};
use sokoban_core::{
    Blocked, Board, BoardError, Game, Level, LevelError, Moves, NotASolution, Position,
    PositionError, Score, Size, Square,
};

fn game(board: &str) -> Game {
    Game::new(board.parse().unwrap())
}

#[test]
fn a_box_cannot_push_another() {
    assert_eq!(game("#@$$..#").step(Right), Err(Blocked::Box));
}

#[test]
fn walls_and_the_edge_stop_the_player_and_boxes() {
    let mut game = game(".@$");
    assert_eq!(
        [Up, Down, Right].map(|way| game.step(way)),
        [Err(Blocked::Wall); 3]
    );
    assert_eq!(game.score(), Score::new(0, 0));
}

#[test]
fn goals_stay_when_the_player_or_a_box_leaves_them() {
    let mut game = game("#+*.$$#");
    let start = game.position().clone();
    game.step(Right).unwrap();
    assert_eq!(game.position().to_string(), "#.+*$$#");
    game.undo();
    assert_eq!(*game.position(), start);
}

#[test]
fn restart_keeps_the_moves_to_redo_and_a_new_move_discards_them() {
    let mut game = game("# @$ .#");
    game.play([Right, Right]).unwrap();
    game.restart();
    assert_eq!(game.undone().len(), 2);
    game.step(Left).unwrap();
    assert_eq!(game.redo(), None);
    assert_eq!(game.score(), Score::new(1, 0));
}

#[test]
fn a_solved_start_is_won_only_after_a_push() {
    let mut game = game("#    #\n#@*  #");
    assert!(game.position().is_solved());
    game.play([Up, Down]).unwrap();
    assert!(!game.is_won());
    game.play([Right, Up, Right, Right, Down, Left]).unwrap();
    assert!(game.is_won());
}

#[test]
fn verifying_tells_an_unfinished_solution_from_a_wrong_one() {
    let level: Level = "#@ $.#".parse().unwrap();
    let verify = |moves: &str| level.verify(moves.parse::<Moves>().unwrap());
    assert_eq!(verify(""), Err(NotASolution::Unfinished));
    assert_eq!(verify("Rr").unwrap().to_string(), "rR");
    let illegal = verify("rrr").unwrap_err();
    assert_eq!(
        illegal.to_string(),
        "move 3 (right) is illegal: a wall is in the way"
    );
}

#[test]
fn an_invalid_level_says_why() {
    let error = |board: &str| board.parse::<Level>().unwrap_err();
    assert_eq!(error("#$.#"), LevelError::NoPlayer);
    assert_eq!(error(""), LevelError::NoPlayer);
    assert_eq!(error("#@$+#"), LevelError::SecondPlayer(Square::new(3, 0)));
    assert_eq!(error("#@ #*"), LevelError::NoBox);
    assert_eq!(error("#@$$.#"), LevelError::Unequal { boxes: 2, goals: 1 });
    assert_eq!(
        error("#@$$.#").to_string(),
        "the board has 2 boxes but 1 goal"
    );
}

#[test]
fn a_board_is_trimmed_to_its_squares_and_has_a_limit() {
    let board: Board = "\n   ##\n  #@ \n\n".parse().unwrap();
    assert_eq!(board.to_string(), " ##\n#@");
    assert!("#".repeat(1000).parse::<Board>().is_ok());
    assert_eq!("#".repeat(1001).parse::<Board>(), Err(BoardError::TooLarge));
}

#[test]
fn decoration_is_kept_but_never_counted() {
    let mut game = game("$#@$.#.");
    assert_eq!(game.level().box_count(), 1);
    assert!(game.step(Right).unwrap().is_won());
    assert_eq!(game.position().to_string(), "$# @*#.");
}

#[test]
fn only_a_legal_position_can_be_set_up() {
    let level: Level = "#@$ .#".parse().unwrap();
    let at = |x| Square::new(x, 0);
    let set_up =
        |player, boxes: &[u16]| Position::new(&level, at(player), boxes.iter().map(|x| at(*x)));
    assert_eq!(set_up(2, &[4]).unwrap().to_string(), "# @ *#");
    assert_eq!(set_up(0, &[4]), Err(PositionError::Outside(at(0))));
    assert_eq!(set_up(2, &[2]), Err(PositionError::Occupied(at(2))));
    assert_eq!(
        set_up(2, &[]),
        Err(PositionError::BoxCount {
            expected: 1,
            found: 0
        })
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_level_is_serialized_as_its_text_and_checked_when_read() {
    let level: Level = "#@$.#".parse().unwrap();
    assert_eq!(serde_json::to_string(&level).unwrap(), "\"#@$.#\"");
    assert_eq!(serde_json::from_str::<Level>("\"#@$.#\"").unwrap(), level);
    let square = serde_json::to_string(&Square::new(1, 2)).unwrap();
    assert_eq!(square, r#"{"x":1,"y":2}"#);
    assert!(serde_json::from_str::<Level>("\"#@$#\"").is_err());
}

#[test]
fn no_neighbour_lies_past_an_edge_even_of_the_largest_grid() {
    let (size, last) = (Size::new(u16::MAX, u16::MAX), u16::MAX - 1);
    for (x, y, way) in [(0, 5, Left), (5, 0, Up), (last, 5, Right), (5, last, Down)] {
        assert_eq!(size.neighbour(Square::new(x, y), way), None);
    }
    assert_eq!(
        size.neighbour(Square::new(1, 1), Up),
        Some(Square::new(1, 0))
    );
}

#[test]
fn a_walk_ends_a_box_line_and_a_session_but_changes_no_box() {
    let counts = |moves: &str| {
        let score = sokoban_core::SecondaryScore::of(&moves.parse::<Moves>().unwrap());
        [
            score.box_lines(),
            score.box_changes(),
            score.pushing_sessions(),
            score.player_lines(),
        ]
    };
    assert_eq!(counts("rr"), [0, 0, 0, 1]);
    assert_eq!(counts("RRlrR"), [2, 1, 2, 3]);
    assert_eq!(counts("RRUU"), [2, 2, 1, 2]);
    assert_eq!(counts("RUdR"), [3, 3, 2, 4]);
}
