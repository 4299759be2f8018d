//! All that the coach shows, in both themes.

use sokoban_store::{Settings, Theme};

use crate::scene::{LEVELS, Scene};

fn in_both_themes(name: &str, dead_squares: bool, act: impl Fn(&mut Scene)) {
    for (theme, suffix) in [
        (Theme::Default, ""),
        (Theme::HighContrast, "-high-contrast"),
    ] {
        let mut scene = Scene::new(
            LEVELS,
            560,
            400,
            Settings {
                theme,
                dead_squares,
                ..Settings::default()
            },
        );
        act(&mut scene);
        scene.assert_snapshot(&format!("coach-{name}{suffix}"));
    }
}

fn after(keys: &str) -> impl Fn(&mut Scene) {
    move |scene| {
        scene.press(keys);
    }
}

/// Pushes a box against the top wall, where no goal is.
const LOSE: &str = "left up up";

#[test]
fn a_hint_first_marks_the_box() {
    in_both_themes("hint-box", false, after("i"));
}

#[test]
fn a_hint_then_marks_where_it_goes() {
    in_both_themes("hint-square", false, after("i i"));
}

#[test]
fn a_lost_game_marks_the_box_to_blame() {
    in_both_themes("lost", false, after(&format!("{LOSE} g")));
}

#[test]
fn a_rewind_marks_the_losing_push() {
    in_both_themes("rewound", false, after(&format!("{LOSE} b")));
}

#[test]
fn a_game_that_can_be_won_says_so() {
    in_both_themes("winnable", false, after("g"));
}

#[test]
fn the_coach_says_when_it_is_thinking() {
    in_both_themes("thinking", false, |scene| {
        scene.game.answers_at_once = false;
        scene.press("g");
    });
}

#[test]
fn dead_squares_are_hatched() {
    in_both_themes("dead-squares", true, after(""));
}

#[test]
fn a_helped_win_is_named_as_one() {
    in_both_themes("helped-win", false, after("f5"));
}
