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
            "Your win | 3 moves, 2 pushes",
            "By hand | 5 moves, 2 pushes"
        ]
    );
    let Page::Lists(list) = game.app().view().page else {
        panic!("the list is closed");
    };
    assert_eq!(
        &*list.details[2].text,
        "2 box lines, 1 box change, 2 pushing sessions"
    );
}

#[test]
fn every_win_is_kept_and_can_be_named_noted_and_sorted() {
    let mut game = game(ROOM);
    for win in ["rrlrr", "udududrrr"] {
        game.press("r");
        game.walk(win);
    }
    game.press("ctrl+t n x enter a y enter");
    game.relaunch();
    game.press("ctrl+t");
    assert_eq!(
        game.listed(),
        ["x | 5 moves, 2 pushes", "Your win | 9 moves, 2 pushes"]
    );
    let Page::Lists(list) = game.app().view().page else {
        panic!("the list is closed");
    };
    let words = list.details[3..].iter().map(|span| &*span.text);
    assert_eq!(
        Vec::from_iter(words),
        ["Played on 2020-01-01. Unaided.", "y"]
    );
    game.press("o o");
    assert_eq!(
        game.listed(),
        ["Your win | 1 box line, 9/2", "x | 2 box lines, 5/2"]
    );
}

#[test]
fn taking_over_the_files_solution_is_help_and_ones_own_is_not() {
    for (keys, scores) in [
        ("", "Best 5/2,Par 3/2"),
        ("down", "Helped, Best 5/2,Par 3/2"),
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
    game.press("ctrl+t delete");
    assert_eq!(game.listed(), ["Your win | deleted"]);
    game.press("esc");
    assert_eq!(
        (game.record().scores(), game.scores()),
        (None, String::new())
    );
    game.relaunch();
    game.press("ctrl+t z");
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
    game.work();
    assert!(game.panel().contains("5/2 → 3/2"));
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
}

#[test]
fn a_file_with_better_solutions_offers_them_until_they_are_imported() {
    let mut game = game(&format!("{ROOM}\n\nSolution\nrRR\n\n#@$.#\n\nSolution\nR"));
    assert!(
        game.message()
            .starts_with("This file's solutions beat your records on 2 levels.")
    );
    game.press("ctrl+r");
    assert!(
        game.panel()
            .contains("This will add 2 solutions, a new best on 2 levels.")
    );
    assert_eq!(game.record().scores(), None);
    game.press("enter");
    assert_eq!(
        game.record()
            .best(Aid::Unaided, Metric::Moves)
            .unwrap()
            .len(),
        3
    );
    assert_eq!(game.scores(), "Best 3/2,Par 3/2");
    game.relaunch();
    assert_eq!(game.message(), "");
}

#[test]
fn a_folder_is_imported_whole_and_counted_first() {
    let mut game = game(ROOM);
    let first = format!("{ROOM}\n\nSolution\nrRR\n\n#@$.#");
    game.write("old/a.sok", &first);
    game.write("old/copy.sok", &first);
    game.write(
        "old/deep/b.sok",
        format!("{ROOM}\n\nLong\nudrRR\n\n#@$.#\n\nSolution\nR"),
    );
    game.handle(sokoban_app::Input::Dropped(game.path("old")));
    game.press("ctrl+r");
    let amount = "3 solutions, a new best on 2 levels.";
    assert!(game.panel().contains(amount), "{}", game.panel());
    game.press("enter");
    assert!(game.message().ends_with(amount));
    assert_eq!(game.record().solutions().count(), 2);
}

#[test]
fn export_writes_the_players_work_alone_and_lines_only_when_asked() {
    let mut game = game(&format!(
        "Collection: Rooms\nFor Bo.\n\nOne\n\n{ROOM}\n\nNot mine\nrRR"
    ));
    game.walk("udrrr");
    game.press("r right right f ctrl+x enter enter ctrl+x end enter home enter enter");
    let titles = |name| {
        let file = game.file(name).unwrap();
        assert_eq!(file.notes(), "For Bo.");
        let titles = file[0].move_lists().iter().filter_map(|list| list.title());
        Vec::from_iter(titles.map(str::to_owned))
    };
    assert_eq!(titles("solutions-1.sok"), ["Solution 5/2"]);
    assert_eq!(titles("solutions-2.sok"), ["Solution 5/2", "Snapshot 2/1"]);
}

#[test]
fn an_export_comes_after_its_source_in_a_search() {
    let mut game = game(ROOM);
    game.write(
        "../far/rooms.sok",
        "Collection: Rooms\n\nPorch\n\n#@$ .#\n\nAttic\n\n#@$.#",
    );
    game.handle(sokoban_app::Input::Dropped(game.path("../far/rooms.sok")));
    game.press("ctrl+x enter enter tab a t t i c");
    assert_eq!(game.listed().len(), 2);
    game.press("enter");
    assert_eq!(game.app().playing().collection.title, "Rooms");
}
