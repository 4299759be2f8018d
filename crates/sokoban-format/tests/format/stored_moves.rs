//! The move lists of a file, and which of them are solutions.

use crate::read;

/// Each list of the first level as `title=moves`, and its solutions.
#[track_caller]
fn stored(below: &str) -> (Vec<String>, Vec<String>) {
    let entry = read(&format!("ROOM\n{below}")).into_entries().remove(0);
    let lists = entry.move_lists().iter().map(|list| {
        let moves = list.moves().map_or("reverse".into(), ToString::to_string);
        format!("{}={moves}", list.title().unwrap_or_default())
    });
    (
        lists.collect(),
        entry.solutions().map(|s| s.moves().to_string()).collect(),
    )
}

#[test]
fn a_solution_is_found_however_it_is_written() {
    for below in [
        "rr",
        "\nSolution\nRR",
        "Solution: 2r",
        "Solution:\n\nr\nr",
        "Note\nSolution 2/2\nR R",
        "\nSaveGame\nR*R",
        "> Solution\n> 2(r)",
        "\nAda's way\nrr\nDate: today",
        "Solution (2 moves): rr",
        "Solution(moves: 2, time: 00:01): r\nr",
        "Solution (time 00:01) RR",
        "Solution 2/2 RR",
        "Solution: 2/2 RR",
        "Solution = RR",
        "Solution 3D\nRR",
        "答案：RR",
        "Comment: RR",
        "; Solution\n; R\n;R",
        "; Solution: R\n; R",
        "; Solution\nRR",
        "> ; Solution (moves: 2): 2R",
        "\n; RR",
    ] {
        assert_eq!(stored(below).1, ["RR"], "{below}");
    }
}

#[test]
fn a_count_may_break_across_lines() {
    assert_eq!(
        stored("Solution\nr1\n0(lr)r").1,
        [format!("R{}R", "lr".repeat(10))]
    );
}

#[test]
fn replay_decides_what_is_a_solution() {
    let (lists, solutions) = stored("\nSolution\nR\n\nSolution\nRRR\n\nSnapshot\nrr");
    assert_eq!(lists, ["Solution=R", "Solution=RRR", "Snapshot=rr"]);
    assert_eq!(solutions, ["RR"]);
}

#[test]
fn words_made_of_move_letters_are_notes() {
    for note in [
        "Lulu",
        "dull",
        "URL",
        "3D",
        "dull dud",
        "Solution: undefined",
        "Solution: dull",
        "Solution name: Lulu",
        "*dull*",
        "Solution is dull",
        "Mood: dull",
    ] {
        let entry = read(&format!("ROOM\n\n{note}\n")).into_entries().remove(0);
        assert_eq!((entry.move_lists().len(), entry.notes()), (0, note));
    }
}

#[test]
fn reverse_and_many_player_games_are_never_played_forwards() {
    for code in ["[]RR", "[r]R", "{}RR"] {
        assert_eq!(
            stored(&format!("Solution\n{code}")),
            (vec!["Solution=reverse".into()], vec![])
        );
    }
}

#[test]
fn a_saved_game_knows_its_position_and_its_notes() {
    let entry = read("ROOM\nSaveGame\nRl*rR\nAuthor: Bo")
        .into_entries()
        .remove(0);
    let list = &entry.move_lists()[0];
    assert_eq!(
        (list.played(), list.notes(), entry.author()),
        (2, "Author: Bo", None)
    );
}

#[test]
fn a_title_straight_below_moves_is_not_one_of_them() {
    let entries = read("ROOM\nSolution\nRR\n2\nROOM").into_entries();
    assert_eq!(
        (entries[0].solutions().count(), entries[1].title()),
        (1, Some("2"))
    );
}

#[test]
fn a_commented_solution_is_no_title_and_a_title_is_no_solution() {
    let entries = read("; One\nROOM\n; Solution\n; RR\n\n; L\nROOM\nAuthor: RR\n; Solution: RR");
    let found = entries
        .iter()
        .map(|e| (e.title(), e.author(), e.move_lists().len()));
    assert_eq!(
        Vec::from_iter(found),
        [(Some("One"), None, 1), (Some("L"), Some("RR"), 1)]
    );
}
