//! The chapters as a journey: openings, closings, the map and the ending.

use std::time::Duration;

use sokoban_app::view::{Look, MapView, Page, PanelKind, Standing};
use sokoban_app::{Action, Cue, FrontEnd, Hotspots, Input, Point, Rect, Target, Viewport};
use sokoban_store::Settings;
use sokoban_testing::Simulator;

use crate::player::{Player, level};

fn newcomer() -> Simulator {
    Simulator::with_chapters(FrontEnd::Window, Settings::default())
}

fn map(game: &Simulator) -> MapView<'_> {
    match game.app().view().page {
        Page::Map(map) => *map,
        _ => panic!("the map is not open"),
    }
}

fn opening(game: &Simulator) -> Option<String> {
    let panel = game.app().view().panel?;
    matches!(panel.kind, PanelKind::Opening { .. }).then(|| panel.title.to_string())
}

fn win_levels(game: &mut Simulator, count: usize) {
    for _ in 0..count {
        game.win();
        game.press("enter");
    }
}

#[test]
fn a_first_start_goes_straight_into_the_first_level() {
    let game = newcomer();
    assert!(game.app().view().panel.is_none());
    assert_eq!(level(&game).number.part, 1);
}

#[test]
fn every_chapter_is_set_in_another_place_than_the_one_before() {
    let mut game = newcomer();
    game.press("ctrl+g");
    let looks: Vec<_> = map(&game).stops.iter().map(|stop| stop.look).collect();
    assert!(looks.windows(2).all(|pair| pair[0] != pair[1]), "{looks:?}");
    game.press("down enter");
    assert_eq!(level(&game).board.look, Look::Garden);
}

#[test]
fn any_collection_can_name_its_look() {
    let game = crate::player::game("Collection: Mine\nLook: Ice\n\n#####\n#@$.#\n#####\n");
    assert_eq!(level(&game).board.look, Look::Ice);
}

#[test]
fn a_chapter_opens_with_its_name_which_delays_no_key_and_passes_by_itself() {
    let mut game = newcomer();
    game.press("ctrl+g down enter");
    assert_eq!(opening(&game).unwrap(), "Finding Your Feet");
    game.press("up left down right");
    assert_eq!(opening(&game), None);
    assert_ne!(game.played(), "");

    game.press("n");
    assert_eq!(opening(&game), None);
    game.press("ctrl+g down enter");
    game.wait(Duration::from_secs(3));
    assert_eq!(opening(&game).unwrap(), "Back Rooms");
    game.wait(Duration::from_secs(1));
    assert_eq!(opening(&game), None);
}

#[test]
fn a_click_on_a_level_of_the_map_plays_it_and_its_release_leaves_the_opening() {
    let mut game = newcomer();
    game.press("ctrl+g");
    let mut hotspots = Hotspots::default();
    hotspots.add(
        Rect::new(0, 0, 9, 9),
        Target::Level {
            chapter: 2,
            level: 4,
        },
    );
    for action in [Action::Move, Action::Press, Action::Release] {
        game.handle(Input::Pointer(hotspots.pointer(action, Point::new(1, 1))));
    }
    assert_eq!(
        (opening(&game).unwrap(), level(&game).number.part),
        ("Back Rooms".into(), 5)
    );
    game.press("enter");
    assert_eq!((opening(&game), level(&game).board.cursor()), (None, None));
}

#[test]
fn the_win_that_completes_a_chapter_closes_it_wherever_it_comes() {
    let mut game = newcomer();
    game.press("n");
    win_levels(&mut game, 11);
    assert_eq!(
        game.panel(),
        "First Steps\n11 of 12 solved, 11 unaided, 11 at par.\nThe rest will wait for you."
    );
    assert!(!game.cues.contains(&Cue::ChapterDone));

    // The wins of an earlier run count too.
    game.relaunch();
    game.press("ctrl+g enter f5");
    assert!(game.panel().starts_with("Chapter complete!"));
    assert!(
        game.cues
            .windows(2)
            .any(|cues| cues == [Cue::Win, Cue::ChapterDone])
    );
    game.press("enter");
    assert!(
        game.panel()
            .contains("12 of 12 solved, 11 unaided, 11 at par.")
    );
    assert_eq!(
        map(&game).stops[0].levels[..2],
        [Standing::Helped, Standing::Par]
    );
    game.press("enter");
    assert_eq!(opening(&game).unwrap(), "Finding Your Feet");
}

#[test]
fn the_arrows_follow_the_winding_road_of_a_map_with_columns() {
    let mut game = newcomer();
    let map_columns = Some(4);
    game.handle(Input::Resize(Viewport {
        map_columns,
        ..Viewport::default()
    }));
    game.press("ctrl+g");
    let visited = ["left", "right", "down", "left", "down", "right", "up"].map(|key| {
        game.press(key);
        map(&game).chapters.selected
    });
    assert_eq!(visited, [0, 1, 6, 7, 8, 9, 6]);
}

#[test]
fn the_last_level_leads_to_the_ending_with_no_level_locked() {
    let mut game = newcomer();
    game.press(&format!("ctrl+g {} enter", "down ".repeat(20)));
    let levels = level(&game).number.whole;
    game.press(&"n ".repeat(levels - 1));
    win_levels(&mut game, 1);
    game.press("enter");
    assert!(game.panel().starts_with("The End"));
    let Page::Scene(scene) = game.app().view().page else {
        panic!("no scene is shown");
    };
    let board = &scene.board;
    let mut squares = board.size().squares().map(|square| board.square(square));
    assert!(squares.all(|square| square.goal == square.has_box));
    game.press("enter");
    assert_eq!(
        map(&game).totals[0].value.text.split_once('/').unwrap().0,
        "1"
    );
}
