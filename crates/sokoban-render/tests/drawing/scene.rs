//! A game in memory, and a picture of it.

use std::time::Duration;

use sokoban_app::view::Page;
use sokoban_app::{Action, FrontEnd, Hotspots, Input, Point};
use sokoban_core::Square;
use sokoban_render::{Picture, Renderer, viewport};
use sokoban_store::{Settings, read_skin};
use sokoban_testing::Simulator;

pub const LEVELS: &str = include_str!("levels.sok");

pub struct Scene {
    pub game: Simulator,
    pub picture: Picture,
    renderer: Renderer,
}

impl Scene {
    pub fn new(levels: &str, width: u16, height: u16, settings: Settings) -> Self {
        Self::of(
            Simulator::new(levels, FrontEnd::Window, settings),
            width,
            height,
        )
    }

    pub fn of(game: Simulator, width: u16, height: u16) -> Self {
        Self::touched(game, width, height, None)
    }

    pub fn touched(game: Simulator, width: u16, height: u16, finger: Option<i32>) -> Self {
        let mut scene = Self {
            game,
            renderer: Renderer::default(),
            picture: Picture::new(0, 0),
        };
        scene.resize(width, height, finger);
        scene
    }

    pub fn resize(&mut self, width: u16, height: u16, finger: Option<i32>) {
        let viewport = viewport(width, height, self.game.app().settings().scale, finger);
        self.game.handle(Input::Resize(viewport));
        self.picture = Picture::new(width, height);
    }

    /// The test levels in a window of 800 by 600.
    pub fn usual() -> Self {
        Self::new(LEVELS, 800, 600, Settings::default())
    }

    /// Presses `keys`, and lets all that moves come to rest.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.game.press(keys);
        self.game.settle();
        self
    }

    /// Presses `keys`, and lets only so many milliseconds pass.
    pub fn begin(&mut self, keys: &str, milliseconds: u64) -> &mut Self {
        self.game.press(keys);
        self.game.wait(Duration::from_millis(milliseconds));
        self
    }

    pub fn point(&mut self, action: Action, at: Point) -> &mut Self {
        let input = Input::Pointer(self.draw().pointer(action, at));
        self.game.handle(input);
        self
    }

    pub fn point_at_square(&mut self, action: Action, x: u16, y: u16) -> &mut Self {
        let Page::Level(level) = self.game.app().view().page else {
            panic!("no board is shown");
        };
        let corner = level.board.frame.corner(Square::new(x, y));
        self.point(action, corner)
    }

    pub fn draw(&mut self) -> Hotspots {
        let read = |file: &_| read_skin(self.game.home().storage(), file);
        let skin = self.game.app().view().skin;
        if let Err(refusal) = self.renderer.set_skin(skin, read) {
            self.game.handle(Input::SkinRefused(refusal.to_string()));
        }
        self.renderer
            .draw(&self.game.app().view(), &mut self.picture)
    }

    pub fn assert_snapshot(&mut self, name: &str) {
        self.draw();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_binary_snapshot!(&format!("{name}.png"), self.picture.to_png().unwrap());
        });
    }
}
