//! What holds in a window of any size.

use sokoban_app::view::Widget;
use sokoban_app::{Action, CommandName, Point, Target};
use sokoban_render::viewport;
use sokoban_store::Settings;

use crate::scene::{LEVELS, Scene};

const SCREENS: [&str; 10] = [
    "",
    "+ + + + + + + + +",
    "tab",
    "f1",
    "f3",
    "f3 end up up enter",
    "ctrl+g",
    "o x enter",
    "i i",
    "n right right",
];

#[test]
fn every_screen_covers_a_window_of_any_size_at_any_scale() {
    let sizes = [
        [0, 0],
        [1, 1],
        [0, 300],
        [300, 0],
        [7, 500],
        [500, 7],
        [90, 130],
        [333, 251],
    ];
    for (scale, keys) in (1..=4).flat_map(|scale| SCREENS.map(|keys| (Some(scale), keys))) {
        for [width, height] in sizes {
            let mut scene = Scene::new(
                LEVELS,
                width,
                height,
                Settings {
                    scale,
                    ..Settings::default()
                },
            );
            scene.begin(keys, 500);
            for finger in [None, Some(0), Some(44)] {
                scene.resize(width, height, finger);
                scene.draw();
                let is_painted = !scene.picture.pixels().contains(&0);
                assert!(
                    is_painted,
                    "{keys:?} in {width}x{height} at scale {scale:?}, {finger:?}"
                );
            }
        }
    }
}

#[test]
fn a_board_fills_the_window_one_way_or_the_other() {
    let wall = "#".repeat(30);
    let hall = format!("#{:28}#\n", "").repeat(15);
    let level = format!("{wall}\n#{:28}#\n{hall}{wall}", "@$.");
    for [width, height] in [[640, 480], [1024, 720], [1000, 1400], [1920, 1080]] {
        let scene = Scene::new(&level, width, height, Settings::default());
        let frame = scene.game.app().view().page.board().unwrap().frame;
        let filled = [
            30 * frame.tile * 100 / frame.area.width,
            18 * frame.tile * 100 / frame.area.height,
        ];
        assert!(
            (90..=100).contains(&filled[0].max(filled[1])),
            "{width}x{height}: {filled:?}"
        );
    }
}

#[test]
fn the_result_of_a_win_hides_none_of_the_board() {
    for [width, height] in [[800, 600], [1024, 720], [1920, 1080], [3840, 2160]] {
        let mut scene = Scene::new(LEVELS, width, height, Settings::default());
        let board = viewport(width, height, None, None).board;
        scene.press("n right right");
        let mut target_at = |y| {
            scene.point(Action::Move, Point::new(board.width / 2, y));
            scene.game.app().view().hovered
        };
        assert_eq!(target_at(board.bottom() + 1), Some(Target::Panel));
        assert_eq!(
            target_at(board.bottom() - 1),
            Some(Target::Board),
            "{width}x{height}"
        );
    }
}

#[test]
fn the_chief_buttons_fit_a_small_window() {
    let mut scene = Scene::new(LEVELS, 480, 360, Settings::default());
    let mut found = Vec::new();
    for x in (0..480).step_by(20) {
        found.extend(
            scene
                .point(Action::Move, Point::new(x, 342))
                .game
                .app()
                .view()
                .hovered,
        );
    }
    for command in ["menu", "undo", "restart", "hint", "levels"].map(CommandName) {
        assert!(found.contains(&Target::Button(command)), "{command:?}");
    }
}

#[test]
fn longer_words_cut_nothing_that_matters_in_the_smallest_window() {
    let letters = |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric()));
    let [width, height] = [320, 240];
    for keys in sokoban_testing::SCREENS {
        let level = "#######\n#     #\n#@ $ .#\n#######";
        let mut scene = Scene::new(level, width, height, Settings::default());
        scene.game.lengthen_words();
        let hotspots = scene.press(keys).draw();
        let points =
            (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x.into(), y.into())));
        let mut spots = points.filter_map(|at| hotspots.pointer(Action::Move, at).target());

        let view = scene.game.app().view();
        let buttons = view
            .panel
            .as_ref()
            .map_or(&view.buttons, |panel| &panel.buttons);
        if let Some(first) = buttons.first() {
            let target = Target::Button(first.command);
            assert!(spots.any(|spot| spot == target), "{first:?} after {keys}");
        }
        let Some(panel) = &view.panel else { continue };
        let rows = panel.fit(view.viewport).rows;
        let spans = rows.iter().flat_map(|row| &row.spans);
        let shown = String::from_iter(spans.map(|span| letters(&span.text)));
        for needed in panel.widgets.iter().filter_map(|widget| match widget {
            Widget::Text(span) => Some(span.text.to_string()),
            _ => None,
        }) {
            if sokoban_testing::essentials(&view).contains(&needed) {
                assert!(shown.contains(&letters(&needed)), "{needed:?} after {keys}");
            }
        }
    }
}
