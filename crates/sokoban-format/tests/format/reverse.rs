//! Reverse games and saved positions.

use sokoban_format::{Collection, Entry, MoveList, ReverseGame, SavedGame};

use crate::read;

const YARD: &str = "#######\n#@$  .#\n#     #\n#######";

fn entry(code: &str) -> Entry {
    read(&format!("{YARD}\n\nSaveGame\n{code}"))[0].clone()
}

fn game(code: &str) -> Option<Result<ReverseGame, usize>> {
    let entry = entry(code);
    Some(
        match entry.move_lists()[0].replay(entry.level().unwrap())? {
            Ok(SavedGame::Reverse(game)) => Ok(game),
            Ok(other) => panic!("{other:?}"),
            Err(illegal) => Err(illegal.number()),
        },
    )
}

#[test]
fn a_reverse_win_gives_its_forward_solution() {
    for code in [
        "[rrr]LLL",
        "[3r]3L",
        "[]rrrLLL",
        "[r]r[r]L*LL",
        "[3r]L[d]uLL",
    ] {
        let entry = entry(code);
        let solutions: Vec<_> = entry
            .reverse_solutions()
            .map(|s| s.moves().score().pushes())
            .collect();
        assert_eq!(
            (solutions, entry.solutions().count()),
            (vec![3], 0),
            "{code}"
        );
    }
    assert_eq!(entry("[rrr]LL").reverse_solutions().count(), 0);
}

#[test]
fn a_late_jump_is_a_walk_round_what_is_in_the_way() {
    let game = game("[3r]L[rr]").unwrap().unwrap();
    assert_eq!(game.notation().to_string(), "[rrr]Ldrru");
}

#[test]
fn what_cannot_be_played_is_told_apart() {
    assert_eq!(game("[u]r"), Some(Err(0)));
    assert_eq!(game("[]rL"), Some(Err(2)));
    assert_eq!(game("[3r]L[u]"), Some(Err(2)));
    for code in ["[rr", "r[r]L", "[]r]", "{}R"] {
        assert_eq!(game(code), None, "{code}");
    }
}

#[test]
fn a_game_is_written_with_its_place_and_read_back() {
    for code in ["[rrr]L*LL", "[rrr]*LLL", "[]dr", "R*RR", "dr"] {
        let mut entry = entry(code);
        let list = match entry.move_lists()[0].replay(entry.level().unwrap()) {
            Some(Ok(SavedGame::Reverse(game))) => MoveList::of_reverse_game("SaveGame", &game),
            Some(Ok(SavedGame::Forward(game))) => MoveList::of_game("SaveGame", &game),
            other => panic!("{other:?}"),
        };
        entry.retain_move_lists(|_| false);
        entry.add_move_list(list);
        assert_eq!(
            Collection::from_iter([entry]).to_string(),
            format!("{YARD}\n\nSaveGame\n{code}\n")
        );
    }
}
