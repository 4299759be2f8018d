//! The win screen, records and replays.

use std::time::Duration;

use crate::player::{Player, ROOM, game, level};

#[test]
fn a_held_key_does_not_dismiss_the_win_and_enter_goes_on() {
    let mut game = game(&format!("One\n{ROOM}\n\nTwo\n#@$.#"));
    game.walk("rrrrrrr");
    assert_eq!(
        game.panel(),
        "Solved!\n3 moves, 2 pushes\nYour first win here!"
    );
    game.press("enter");
    assert_eq!(game.title(), "Two");
}

#[test]
fn a_won_level_reopens_at_its_start_with_the_solution_to_redo() {
    let mut game = game(&format!("{ROOM}\n\n#@$.#"));
    game.walk("rrr");
    game.press("n p");
    assert_eq!(
        (game.played(), game.scores()),
        (String::new(), "Best 3/2".into())
    );
    game.press("y y");
    assert_eq!(game.played(), "rR");
}

#[test]
fn a_longer_win_leaves_the_record_and_a_shorter_one_beats_it() {
    let mut game = game(ROOM);
    game.walk("udrrr");
    game.press("z");
    game.walk("udr");
    assert!(game.panel().contains("Your best is 5 moves, 2 pushes."));
    game.press("r");
    game.walk("rrr");
    assert!(
        game.panel()
            .contains("A new record! It was 5 moves, 2 pushes.")
    );
}

#[test]
fn a_level_that_starts_solved_is_won_only_after_pushes() {
    let mut game = game("#######\n#     #\n#@ *  #\n#     #\n#######");
    game.walk("r");
    assert_eq!(game.panel(), "");
    assert!(game.message().starts_with("This level starts solved"));
    let mut stuck = crate::player::game("#@*#");
    stuck.press("g");
    let stuck = stuck.message();
    assert!(
        stuck.starts_with("A level that starts solved is won only after a push"),
        "{stuck}"
    );
    game.walk("rurrdl");
    assert!(game.panel().starts_with("Solved!"));
}

#[test]
fn a_stored_solution_is_the_par_and_no_record() {
    let mut game = game(&format!("{ROOM}\n\nSolution (fewest moves)\nrRR"));
    assert_eq!(game.scores(), "Par 3/2");
    game.press("space enter");
    game.settle();
    assert_eq!(level(&game).history.place, 3);
    game.press("esc esc");
    assert_eq!(
        (game.played(), game.record().scores()),
        (String::new(), None)
    );
    game.walk("rrr");
    assert!(
        game.panel()
            .contains("You matched the par of 3 moves (optimal).")
    );
}

#[test]
fn a_replay_pauses_steps_and_changes_speed() {
    let mut game = game(ROOM);
    game.walk(&("ud".repeat(20) + "rrr"));
    game.press("space");
    game.wait(Duration::from_secs(1));
    assert_eq!(level(&game).history.place, 8);
    game.press("space");
    game.wait(Duration::from_secs(1));
    game.press("right right left");
    assert_eq!(level(&game).history.place, 9);
    game.press("up space");
    game.wait(Duration::from_secs(1));
    assert_eq!(level(&game).history.place, 25);
}
