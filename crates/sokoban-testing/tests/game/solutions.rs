//! The list of solutions, and solutions coming in and going out.

use sokoban_app::ClipboardRequest;
use sokoban_app::view::Page;
use sokoban_core::Metric;
use sokoban_play::Aid;

use crate::player::{Player, ROOM, game};

#[test]
fn the_list_has_the_records_and_the_files_with_their_counts() {
    let mut game = game(&format!("{ROOM}\n\nBy hand\nrRlrR"));
    game.walk("rrr");
    game.press("ctrl+t down");
    assert_eq!(
        game.listed(),
        [
            "Your best | 3 moves, 2 pushes",
            "By hand | 5 moves, 2 pushes"
        ]
    );
    let Page::Lists(list) = game.app().view().page else {
        panic!("the list is closed");
    };
    assert_eq!(&*list.details[2].text, "2 box lines, 1 box change");
    assert_eq!(&*list.details[3].text, "2 pushing sessions");
}

#[test]
fn taking_over_the_files_solution_is_help_and_ones_own_is_not() {
    for (keys, scores) in [
        ("", "Best 5 moves,Par 3 moves"),
        ("down", "Helped, Best 5 moves,Par 3 moves"),
    ] {
        let mut game = game(&format!("{ROOM}\n\nSolution\nrRR"));
        game.walk("udrrr");
        game.press(&format!("ctrl+t {keys} enter right right g"));
        assert_eq!(
            (game.played().len(), game.scores().replace(", ", ",")),
            (2, scores.replace(", ", ","))
        );
        game.press("end");
        assert!(game.game().is_won());
    }
}

#[test]
fn a_record_can_be_deleted_and_that_undone() {
    let mut game = game(ROOM);
    game.walk("rrr");
    game.press("ctrl+t delete esc");
    assert_eq!(
        (game.record().scores(), game.scores()),
        (None, String::new())
    );
    game.press("ctrl+t");
    assert_eq!(game.listed(), ["Your best | deleted"]);
    game.press("z");
    assert!(game.record().scores().is_some());
}

#[test]
fn a_won_level_that_is_reopened_can_be_shortened_and_copied() {
    let mut game = game(&format!("{ROOM}\n\n#@$.#"));
    game.walk("udrrr");
    game.press("n p m ctrl+p");
    assert_eq!(
        game.clipboard_requests,
        [ClipboardRequest::Copy("udrRR".into())]
    );
    assert_eq!(
        game.message(),
        "Replay: Shortened from 5 moves, 2 pushes, kept as helped"
    );
}

#[test]
fn a_win_that_is_proved_optimal_is_not_offered_shorter() {
    let mut game = game(&format!("{ROOM}\n\nSolution (fewest moves)\nrRR"));
    game.walk("rrr");
    game.settle();
    let buttons = game.app().view().panel.unwrap().buttons;
    assert_eq!(
        Vec::from_iter(buttons.iter().map(|button| button.command.0)),
        ["confirm", "replay"]
    );
    game.press("t");
    assert_eq!(
        game.message(),
        "That solution is proved to have the fewest moves."
    );
}

#[test]
fn a_file_with_better_solutions_offers_them_until_they_are_imported() {
    let mut game = game(&format!("{ROOM}\n\nSolution\nrRR\n\n#@$.#\n\nSolution\nR"));
    assert!(
        game.message()
            .starts_with("This file's solutions beat your records on 2 levels.")
    );
    game.press("ctrl+r");
    assert_eq!(
        game.record()
            .best(Aid::Unaided, Metric::Moves)
            .unwrap()
            .len(),
        3
    );
    assert_eq!(game.scores(), "Best 3 moves,Par 3 moves");
    game.relaunch();
    assert_eq!(game.message(), "");
}

#[test]
fn export_writes_the_collection_with_the_players_work_alone() {
    let mut game = game(&format!("{ROOM}\n\nNot mine\nrRR"));
    game.walk("udrrr");
    game.press("r right right f ctrl+x enter");
    let file = game.file("solutions-1.sok").unwrap();
    let titles: Vec<_> = file.entries()[0]
        .move_lists()
        .iter()
        .filter_map(|list| list.title())
        .collect();
    assert_eq!(titles, ["Solution 5/2", "Snapshot 5/2", "Snapshot 2/1"]);
}
