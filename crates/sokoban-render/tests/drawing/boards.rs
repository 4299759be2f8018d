//! Boards in both themes, at rest and in motion.

use sokoban_app::Action;
use sokoban_store::{Settings, Theme};

use crate::scene::{LEVELS, Scene};

fn in_both_themes(name: &str, levels: &str, act: impl Fn(&mut Scene)) {
    for (theme, suffix) in [
        (Theme::Default, ""),
        (Theme::HighContrast, "-high-contrast"),
    ] {
        let mut scene = Scene::new(
            levels,
            480,
            400,
            Settings {
                theme,
                ..Settings::default()
            },
        );
        act(&mut scene);
        scene.assert_snapshot(&format!("board-{name}{suffix}"));
    }
}

/// A square room with pillars, boxes and goals in a pattern.
fn hall(side: usize) -> String {
    let square = |x: usize, y: usize| match (x % 6, y % 6) {
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
        _ if (x, y) == (1, 1) => '@',
        (0, 0 | 1) | (1, 0) => '#',
        (2, 2) => '$',
        (3, 2) => '.',
        (4, 4) => '*',
        _ => ' ',
    };
    (0..side)
        .flat_map(|y| (0..side).map(move |x| square(x, y)).chain(['\n']))
        .collect()
}

#[test]
fn a_goal_shows_under_a_box_and_under_the_player() {
    in_both_themes("on-goals", LEVELS, |scene| {
        scene.press("left up");
    });
}

#[test]
fn the_player_leans_into_a_push() {
    in_both_themes("pushing", LEVELS, |scene| {
        scene.press("right up up left").begin("left", 40);
    });
}

#[test]
fn hovering_previews_the_walk() {
    in_both_themes("walk", LEVELS, |scene| {
        scene.point_at_square(Action::Move, 9, 2);
    });
}

#[test]
fn a_box_that_is_picked_up_shows_where_it_can_go() {
    in_both_themes("held", LEVELS, |scene| {
        scene
            .point_at_square(Action::Press, 7, 2)
            .point_at_square(Action::Move, 6, 3);
    });
}

#[test]
fn the_keyboard_has_a_cursor() {
    in_both_themes("cursor", LEVELS, |scene| {
        scene.press("enter right right right");
    });
}

#[test]
fn a_large_board_has_plainer_tiles() {
    in_both_themes("large", &hall(31), |_| {});
}

#[test]
fn a_huge_board_runs_past_the_window() {
    in_both_themes("huge", &hall(121), |scene| {
        scene.press("-");
    });
}

#[test]
fn walls_join_in_every_way_and_the_outside_stays_bare() {
    let level = [
        "###########  * ",
        "#@   #    #    ",
        "# # ### # #### ",
        "#    #  ###  # ",
        "# ##   $ . # ##",
        "# ## ###      #",
        "#    # # ###  #",
        "###### ########",
    ];
    in_both_themes("walls", &level.join("\n"), |_| {});
}
