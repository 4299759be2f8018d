//! Ideas, the purposes of hints, and showing why a game is lost.

use sokoban_app::FrontEnd;
use sokoban_app::view::{Mark, narration};
use sokoban_core::Square;
use sokoban_store::Settings;
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game};

/// The box on the goal bars the only way to the other.
pub const BARRED: &str = "\
########
#@ #####
#  *  .#
# $ ####
#   ####
########";

/// The boxes in the top row lose, whatever the third does.
const JAMMED: &str = "\
#########
#@$ $ ..#
# #######
# $  .#
#######";

const SQUEEZE: &str = " #####\n #   ##\n##$#  #\n# .*. #\n#   $@#\n###  ##\n  ####";

fn buttons(game: &Simulator) -> Vec<String> {
    let buttons = game.app().view().buttons;
    buttons.iter().map(|it| it.label.to_string()).collect()
}

fn rows(game: &Simulator) -> Vec<String> {
    let view = game.app().view();
    let rows = narration::xsb(view.page.board().unwrap());
    rows.iter().map(ToString::to_string).collect()
}

#[test]
fn an_idea_is_a_sentence_and_a_mark_and_is_no_help() {
    let mut game = game(BARRED);
    game.press("ctrl+d");
    let first = game.message();
    assert!(
        first.contains("You will have to push the starred box off its goal."),
        "{first}"
    );
    assert_eq!(game.marked(Mark::Star), [Square::new(3, 2)]);
    assert_eq!(game.scores(), "");
    game.press("esc down ctrl+d");
    assert_eq!(game.message(), first);
    game.walk("rr");
    assert_eq!(game.marked(Mark::Star), []);
}

#[test]
fn asking_again_gives_the_next() {
    let mut game = game(SQUEEZE);
    game.press("ctrl+d");
    assert!(game.message().starts_with("Idea 1 of"));
    assert!(buttons(&game).contains(&"Next idea".into()));
    game.press("ctrl+d");
    assert!(game.message().starts_with("Idea 2 of"));
}

#[test]
fn what_the_players_own_lines_got_wrong_comes_first() {
    let mut game = game(SQUEEZE);
    game.press("ctrl+d");
    assert!(game.message().contains("Start with the starred box"));
    for line in ["ull", "ulldr", "ulldd"] {
        game.walk(line);
        game.press("r");
    }
    game.press("up ctrl+d");
    assert!(
        game.message()
            .contains("You must fill goal 1 before goal 2."),
        "{}",
        game.message()
    );
    assert_eq!(game.marked(Mark::Second), [Square::new(2, 3)]);
}

#[test]
fn a_loss_that_only_a_search_finds_has_its_boxes_marked() {
    let mut game = game("###########\n# . .$. . #\n# $$.$.$$ #\n###  @  ###\n  #  #  #\n  #######");
    game.walk("ruudl");
    game.press("g");
    assert!(
        game.message()
            .contains("these 4 boxes could not all reach a goal")
    );
    assert_eq!(game.marked(Mark::Stuck).len(), 4);
}

#[test]
fn without_sight_the_square_is_named_as_it_is_shown() {
    let mut game = Simulator::new(BARRED, FrontEnd::Plain, Settings::default());
    game.press("ctrl+d");
    assert!(game.message().contains("push the box at D3 off its goal"));
    game.press("*");
    assert!(game.message().contains("push the box at E3 off its goal"));
}

#[test]
fn nothing_plain_is_told_and_a_lost_game_gets_the_verdict() {
    let mut game = game(ROOM);
    game.press("ctrl+d");
    assert!(game.message().contains("I see no trick"));
    game.walk("urrd");
    game.press("ctrl+d");
    assert!(game.message().starts_with("You cannot win from here."));
}

#[test]
fn the_button_comes_after_three_setbacks() {
    let mut game = game(ROOM);
    for keys in [
        "right right r",
        "up r",
        "up right right down b r",
        "right right",
    ] {
        game.press(keys);
        assert!(!buttons(&game).contains(&"Idea".into()), "{keys}");
    }
    game.press("r");
    assert!(buttons(&game).contains(&"Idea".into()));
}

#[test]
fn a_hint_that_tells_nothing_is_no_help_and_one_that_does_has_a_purpose() {
    let mut game = game(ROOM);
    game.press("i");
    assert!(
        game.message()
            .starts_with("Only the marked box has anywhere to go")
    );
    assert_eq!(game.scores(), "");
    game.press("i");
    assert!(game.message().contains("That brings it home for good."));
    assert_ne!(game.scores(), "");
}

#[test]
fn a_loss_is_shown_by_its_boxes_alone_among_all_the_goals() {
    let mut game = game(JAMMED);
    game.press("down g");
    assert!(game.message().contains("G again shows why."));
    game.press("g");
    assert!(game.message().contains("Try to bring these 2 to any goals"));
    assert_eq!(rows(&game)[1..4], ["# $ $ ..#", "#@#######", "#    .#"]);
    game.walk("ur");
    assert_eq!(rows(&game)[1], "# @$$ ..#");
    game.press("space");
    game.settle();
    assert!(
        game.message()
            .starts_with("Try 1 of 1. The marked boxes are now stuck")
    );
    assert_eq!(game.marked(Mark::Stuck).len(), 2);
    game.press("esc");
    assert_eq!((game.played(), game.scores()), ("d".into(), String::new()));
}
