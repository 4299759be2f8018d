//! A board alone, still and filmed.

use sokoban_app::view::Look;
use sokoban_core::Game;
use sokoban_format::{parse_level, parse_moves};
use sokoban_render::Renderer;

fn game_after(moves: &str) -> Game {
    let mut game = Game::new(parse_level("######\n#@$ .#\n#    #\n######").unwrap());
    game.play(parse_moves(moves).unwrap()).unwrap();
    game
}

fn still(game: &Game) -> Vec<u8> {
    let picture = Renderer::default().still(game, Look::default());
    image::load_from_memory(&picture.to_png().unwrap())
        .unwrap()
        .into_bytes()
}

/// What a viewer shows after each frame, as red, green and blue bytes.
fn gif_pictures(file: &[u8]) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = vec![0; width * usize::from(decoder.height()) * 3];
    let pictures = decoder.into_iter().map(Result::unwrap).map(|frame| {
        for (index, pixel) in frame.buffer.chunks(4).enumerate() {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            shown[(y * width + x) * 3..][..3].copy_from_slice(&pixel[..3]);
        }
        shown.clone()
    });
    pictures.collect()
}

#[test]
fn a_film_glides_from_the_start_to_the_end_whether_or_not_it_wins() {
    for moves in ["RR", "Rd"] {
        let game = game_after(moves);
        let (start, end) = (still(&Game::new(game.level().clone())), still(&game));
        let pictures = gif_pictures(&Renderer::default().film(game, Look::default()).unwrap());
        assert!(start != end);
        assert!(pictures.first() == Some(&start) && pictures.last() == Some(&end));
        assert!(pictures[1..8].windows(2).all(|pair| pair[0] != pair[1]));
    }
}
