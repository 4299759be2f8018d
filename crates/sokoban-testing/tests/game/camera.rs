//! Fitting, following, zooming and panning.

use sokoban_app::Point;
use sokoban_app::view::Frame;
use sokoban_core::Square;
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game, level};

/// A hundred squares long, on a screen that shows forty.
fn corridor() -> Simulator {
    game(&format!(
        "{0}\n#@{1}$.#\n{0}",
        "#".repeat(100),
        " ".repeat(95)
    ))
}

fn frame(game: &mut Simulator) -> Frame {
    game.settle();
    level(game).board.frame
}

#[test]
fn a_board_that_fits_is_centred_in_the_largest_tile() {
    let frame = frame(&mut game(ROOM));
    assert_eq!((frame.tile, frame.origin), (4, Point::new(24, 10)));
}

#[test]
fn the_camera_follows_the_player_and_stops_at_the_edges() {
    let mut game = corridor();
    assert_eq!(frame(&mut game).origin.x, 0);
    for _ in 0..95 {
        game.walk("r");
        let (frame, player) = (frame(&mut game), game.game().position().player());
        assert!(frame.area.contains(frame.corner(player)));
    }
    assert_eq!(frame(&mut game).origin.x, 80 - 200);
    assert_eq!(level(&game).board.visible().count(), 40 * 3);
}

#[test]
fn dragging_the_background_pans_until_the_next_move() {
    let mut game = corridor();
    game.drag(Square::new(30, 1), Square::new(5, 1));
    assert_eq!((game.played().len(), frame(&mut game).origin.x), (0, -50));
    game.walk("r");
    assert_eq!(frame(&mut game).origin.x, 0);
}

#[test]
fn keys_zoom_and_fit_again() {
    let mut game = game(ROOM);
    game.press("-");
    assert_eq!(frame(&mut game).tile, 2);
    game.press("0");
    assert_eq!(frame(&mut game).tile, 4);
}
