//! The app, the host, the store and the renderer as WebAssembly, for `whole_game.mjs` to play.

use sokoban_app::view::narration::describe;
use sokoban_app::{FrontEnd, Input};
use sokoban_render::{Picture, Renderer, viewport};
use sokoban_store::Settings;
use sokoban_testing::Simulator;
use wasm_bindgen::prelude::wasm_bindgen;

const WIDTH: u16 = 640;
const HEIGHT: u16 = 480;

/// A new player's game.
#[wasm_bindgen]
pub struct Game(Simulator);

#[wasm_bindgen]
impl Game {
    /// At the first bundled level.
    pub fn start() -> Self {
        let mut game = Simulator::with_chapters(FrontEnd::Window, Settings::default());
        game.handle(Input::Resize(viewport(WIDTH, HEIGHT, None, None)));
        Self(game)
    }

    /// Presses the named `keys`, and returns what is then on the screen, in words.
    pub fn press(&mut self, keys: &str) -> String {
        self.0.press(keys);
        self.0.settle();
        let lines = describe(&self.0.app().view());
        Vec::from_iter(lines.iter().map(|line| &**line)).join("\n")
    }

    /// The moves of the record that the store holds.
    pub fn record(&self) -> Option<usize> {
        Some(self.0.record().scores()?.by_moves.moves())
    }

    /// The frame, as `0xRRGGBB`.
    pub fn draw(&self) -> Vec<u32> {
        let mut picture = Picture::new(WIDTH, HEIGHT);
        Renderer::default().draw(&self.0.app().view(), &mut picture);
        picture.pixels().to_vec()
    }
}
