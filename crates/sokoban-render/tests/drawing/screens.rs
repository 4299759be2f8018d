//! Every screen, at 800 by 600.

use sokoban_app::{Action, FrontEnd, Point};
use sokoban_store::{Home, Settings, Theme};
use sokoban_testing::Simulator;

use crate::scene::{LEVELS, Scene};

#[test]
fn a_level_under_way_with_the_mouse_on_a_button() {
    Scene::usual()
        .press("right up up left z")
        .point(Action::Move, Point::new(60, 578))
        .assert_snapshot("screen-level");
}

#[test]
fn accented_and_cyrillic_titles_render() {
    Scene::usual()
        .press("n")
        .assert_snapshot("screen-alphabets");
}

#[test]
fn a_long_title_gives_way_to_the_counters() {
    Scene::usual()
        .press("n n")
        .assert_snapshot("screen-long-title");
}

#[test]
fn a_win_is_celebrated_in_full_view() {
    Scene::usual()
        .press("n right")
        .begin("right", 600)
        .assert_snapshot("screen-win");
}

#[test]
fn a_replay() {
    Scene::usual()
        .press("n right right space space")
        .assert_snapshot("screen-replay");
}

#[test]
fn the_browser_shows_every_standing() {
    for (theme, suffix) in [
        (Theme::Default, ""),
        (Theme::HighContrast, "-high-contrast"),
    ] {
        Scene::new(
            LEVELS,
            800,
            600,
            Settings {
                theme,
                ..Settings::default()
            },
        )
        .press("n f5")
        .press("n n right")
        .press("n down up right right")
        .press("tab home")
        .assert_snapshot(&format!("screen-browser{suffix}"));
    }
}

#[test]
fn the_browser_with_a_filter() {
    Scene::usual()
        .press("tab é")
        .assert_snapshot("screen-filter");
}

#[test]
fn the_list_of_lines() {
    Scene::usual()
        .press("right up up left f r down right right up r left up right right f7")
        .assert_snapshot("screen-lines");
}

#[test]
fn the_list_of_solutions() {
    Scene::usual()
        .press("n right right ctrl+t")
        .assert_snapshot("screen-solutions");
}

#[test]
fn a_review_with_the_better_way_shown() {
    Scene::usual()
        .press("n right left right right ctrl+a b")
        .assert_snapshot("screen-review");
}

#[test]
fn the_workshop_on_a_phone() {
    let level = "#########\n#       #\n#@$    .#\n#       #\n#########";
    let game =
        sokoban_testing::Simulator::new(level, sokoban_app::FrontEnd::Window, Default::default());
    let mut scene = Scene::touched(game, 540, 960, Some(66));
    scene.press("up down right right right left right right right ctrl+a b");
    scene.assert_snapshot("phone_review");
    scene.press("esc f10").assert_snapshot("phone_solutions");
    scene.press("t").assert_snapshot("phone_optimize");
}

#[test]
fn reverse_play() {
    Scene::usual().press("f8").assert_snapshot("screen-reverse");
}

#[test]
fn help() {
    Scene::usual().press("f1").assert_snapshot("screen-help");
}

#[test]
fn options() {
    Scene::usual()
        .press("f3 down")
        .assert_snapshot("screen-options");
}

#[test]
fn the_endless_menu() {
    Scene::usual().press("e").assert_snapshot("screen-endless");
}

#[test]
fn the_open_prompt_with_an_error() {
    // On disk, for the system's own words.
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let game = Simulator::at_home(home, LEVELS, FrontEnd::Window, Settings::default());
    Scene::of(game, 800, 600)
        .press("o x enter")
        .assert_snapshot("screen-open");
}

#[test]
fn the_save_prompt() {
    Scene::usual().press("f2").assert_snapshot("screen-save");
}

#[test]
fn a_dense_screen_gets_larger_text() {
    Scene::new(LEVELS, 1920, 1080, Settings::default()).assert_snapshot("screen-1080");
}
