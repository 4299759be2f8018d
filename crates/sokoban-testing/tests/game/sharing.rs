//! Pasting, copying, saving and opening.

use sokoban_app::{ClipboardRequest, FrontEnd, Input};
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game};

#[test]
fn a_level_pasted_from_a_mail_is_played_and_kept_once() {
    let mut game = game(ROOM);
    for _ in 0..2 {
        game.paste("Try this:\r\r> ######\r> #@ $.#\r> ######\r\rRegards");
    }
    assert_eq!(game.message(), "Pasted a level, kept in pasted.sok.");
    game.walk("rr");
    assert!(game.game().is_won());
    assert_eq!(game.file("pasted.sok").unwrap().entries().len(), 1);
}

#[test]
fn a_paste_that_cannot_be_used_says_why_and_changes_nothing() {
    let mut game = game(ROOM);
    for (text, complaint) in [
        ("good morning", "neither a level nor moves"),
        ("#####\n#@$ #\n#####", "has 1 box but 0 goals"),
        ("uu", "move 2 (up) is illegal: a wall is in the way"),
    ] {
        game.paste(text);
        assert!(game.message().contains(complaint), "{}", game.message());
    }
    assert_eq!(
        (game.played(), game.scores()),
        (String::new(), String::new())
    );
}

#[test]
fn pasted_moves_go_on_from_here_or_start_again_as_one_helped_gesture() {
    let mut game = game(ROOM);
    game.walk("r");
    game.paste("2R");
    game.settle();
    assert_eq!(game.played(), "rRR");
    assert!(game.panel().starts_with("Solved, with help"));

    game.press("z");
    game.walk("ur");
    game.paste("rrr");
    game.settle();
    assert_eq!(game.played(), "rRR");
    game.press("z");
    assert_eq!(game.played(), "rur");
}

#[test]
fn the_board_and_the_moves_can_be_copied() {
    let mut game = game("#######\n#@$ . #\n#######");
    game.press("right c down right up enter m");
    let [ClipboardRequest::Copy(board), ClipboardRequest::Copy(moves)] =
        &game.clipboard_requests[..]
    else {
        panic!("{:?}", game.clipboard_requests);
    };
    assert_eq!(
        (board.trim(), &**moves),
        ("test, after move 1\n\n#######\n# @$. #\n#######", "R")
    );
}

#[test]
fn a_saved_board_opens_again_as_a_level() {
    let mut game = game(ROOM);
    game.walk("rr");
    let board = game.game().position().to_string();
    game.press("f2 enter o b tab enter");
    assert_eq!(game.game().level().to_string(), board);
}

#[test]
fn a_won_board_is_saved_with_its_solution_and_replacing_asks_first() {
    let mut game = game(ROOM);
    let solutions = |game: &sokoban_testing::Simulator| {
        game.file("a.sok").unwrap().entries()[0].solutions().count()
    };
    game.press("f2 a enter right right right f2 a enter");
    assert!(game.panel().starts_with("Replace the file?"));
    game.press("enter");
    assert_eq!(solutions(&game), 0);
    assert!(game.panel().starts_with("Save in a file\n> a\n"));
    game.press("enter down enter");
    assert_eq!(solutions(&game), 1);
}

#[test]
fn the_other_levels_of_a_replaced_file_go_to_the_bin() {
    let mut game = game(ROOM);
    game.write(
        "a.sok",
        format!("Kept\n#####\n#@$.#\n#####\n\nSame\n{ROOM}"),
    );
    game.press("f2 a enter down enter");
    assert_eq!(game.file("a.sok").unwrap().len(), 1);
    let bin = game.file("bin.sok").unwrap();
    assert_eq!(
        Vec::from_iter(bin.iter().map(|it| it.title())),
        [Some("Kept")]
    );
}

#[test]
fn a_game_under_way_and_a_draft_both_offer_their_level() {
    for keys in ["right c", "f6 : s h a r e enter"] {
        let mut game = game(ROOM);
        game.press(keys);
        assert!(game.panel().starts_with("Share"), "{}", game.panel());
        game.press("end enter a enter");
        let saved = game.file("a.sok").unwrap();
        assert_eq!(saved[0].level().unwrap(), game.game().level(), "{keys}");
    }
}

#[test]
fn a_link_that_was_cut_short_is_called_so() {
    let mut game = game(ROOM);
    game.paste("#title=X&level=7w-w2f");
    assert!(
        game.message()
            .starts_with("This link holds no whole level.")
    );
}

#[test]
fn undoing_pasted_moves_brings_back_the_moves_to_redo() {
    let mut game = game(ROOM);
    game.walk("urr");
    game.press("r");
    game.paste("du");
    game.press("z end");
    assert_eq!(game.played(), "urr");
}

#[test]
fn a_paste_keeps_its_own_orientation_its_solutions_and_its_broken_levels() {
    let mut game = game(ROOM);
    game.paste("#@$ .#");
    game.paste("#. $@#\n\n######\n#@$$.#\n######");
    assert!(
        game.message()
            .ends_with("pasted text:3: level 2 has 2 boxes but 1 goal")
    );
    game.paste("#. $@#\n\nSolution\nLL");
    assert_eq!(game.game().level().to_string(), "#. $@#");
    assert_eq!(game.scores(), "Par 2/2");
    assert_eq!(game.file("pasted.sok").unwrap().entries().len(), 3);
}

#[test]
fn a_file_dropped_on_the_window_is_played() {
    let mut game = game(ROOM);
    game.handle(Input::Dropped(game.path("dropped.xsb")));
    assert!(game.message().contains("dropped.xsb"), "{}", game.message());
    game.write("dropped.xsb", "#. $@#");
    game.handle(Input::Dropped(game.path("dropped.xsb")));
    assert_eq!(game.game().level().to_string(), "#. $@#");
}

#[test]
fn moves_past_the_limit_of_a_line_are_refused_however_they_come() {
    let long = "1000000(ud)";
    let mut game = game(&format!("#####\n#   #\n#@$.#\n#####\n\nSolution\n{long}R"));
    for text in ["25000000(ud)", "99000000(ud)", "1000000(ud)u"] {
        game.paste(text);
        assert!(game.message().contains("limited to 2 million moves"));
    }
    game.walk("u");
    game.paste("1000000(du)");
    assert!(game.message().contains("limited to 2 million moves"));
    assert_eq!(game.played(), "u");

    game.press("z ctrl+t enter");
    assert!(game.message().contains("limited to 2 million moves"));
}

#[test]
fn a_level_far_into_a_long_file_keeps_its_own_title() {
    let levels = (1..=600).map(|number| format!("Room {number}\n\n#@$.#\n\n"));
    let mut game = game(&levels.collect::<String>());
    for number in 2..=600 {
        game.press("n");
        assert_eq!(game.title(), format!("Room {number}"));
    }
}

#[test]
fn a_shared_link_opens_the_level_and_its_solution_sets_no_record() {
    let settings = sokoban_store::Settings {
        site: Some("https://example.org/".into()),
        ..Default::default()
    };
    let level = "Porch\n######\n#@$ .#\n######";
    let mut author = Simulator::new(level, FrontEnd::Terminal, settings);
    author.walk("rr");
    author.press("c down down left home enter");
    let link = "https://example.org/#title=Porch&solution=2R&level=6w-wpbfgw-6w";
    assert_eq!(
        author.clipboard_requests,
        [ClipboardRequest::Copy(link.into())]
    );

    let mut friend = game(ROOM);
    friend.paste(link);
    assert_eq!(friend.app().playing().title(), "Porch");
    assert_eq!(friend.scores(), "Par 2/2");
    assert_eq!(friend.record(), Default::default());
}

#[test]
fn after_a_win_a_range_is_shared_with_its_board_turned_and_in_run_lengths() {
    let mut game = game(ROOM);
    game.walk("udrrr");
    game.press("c enter ] c down down right down enter 4 - 5 enter down right home enter");
    let [ClipboardRequest::Copy(whole), ClipboardRequest::Copy(part)] =
        &game.clipboard_requests[..]
    else {
        panic!("{:?}", game.clipboard_requests);
    };
    assert_eq!(*whole, format!("test\n\n{ROOM}\n\nSolution\nudrRR\n"));
    assert!(
        part.starts_with("5#|#3-#|#-@-#|") && part.ends_with("\n2D\n"),
        "{part}"
    );
    let read: sokoban_format::Collection = part.parse().unwrap();
    assert_eq!(
        (read[0].title(), read[0].solutions().count()),
        (Some("test"), 1)
    );
}
