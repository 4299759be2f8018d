//! Seeded random inputs, through the app and both renderers. A fault is a panic.

use std::time::Duration;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use ratatui::buffer::Buffer;
use sokoban_app::view::Page;
use sokoban_app::{Action, Code, FrontEnd, Hotspots, Input, Key, Phase, Point, Viewport};
use sokoban_core::Game;
use sokoban_render::Picture;
use sokoban_store::Settings;
use sokoban_testing::Simulator;
use sokoban_tui::{Depth, Palette};

/// Each new player gets this many inputs.
const INPUTS_A_PLAYER: u64 = 5000;
const LEVELS: &str = "\
Tiny\n#@$.#\n\nSolution\nR\n
Комната 倉庫 e\u{301}\n#######\n#     #\n#@$$..#\n#     #\n#######\n
Broken\n#####\n#@$$.#\n#####\n
Already solved\n######\n#@   #\n# *  #\n#    #\n######\n
Open and decorated\n*  ## $\n  #@ $ .\n  #\n
Long\n60#|#@$55-.#|#58-#|60#\n";
const PASTES: [&str; 9] = [
    "",
    "rRR",
    "3r2(ud)",
    "lurd",
    "#@$ .#",
    "> #####\n> #+*$#\n> #####",
    "#@$#",
    "\u{1b}[2J\u{0}é",
    "test.sok",
];
const MOVES: &str = "left up right down";
const COMMANDS: &str = "z y r , . end home enter esc esc esc space tab n p i i g b f5 t e o f2 f3 ? c m v + - 0 \
    backspace pageup pagedown ctrl+z ctrl+u ctrl+n ctrl+f ctrl+s ctrl+r ctrl+g ctrl+d ctrl+t ctrl+x q x é / 1";

/// A player spends this many inputs playing, then as many going back to the editor, and so on.
const SPELL: u64 = 1000;
/// In the editor, these take the place of most commands.
const EDITING: &str = "# # # $ . . @ * + space enter backspace delete 1 2 3 4 5 6 s s t m f d c v b w j \
    z z y ctrl+a ctrl+r i h p k r f5 f2 a n u l , tab esc = - 0 home end";

/// One front-end's part in the test: a screen of some size.
enum Screen {
    Terminal(Buffer, Palette),
    /// With the size of a finger, if it is touched.
    Window(Picture, Option<i32>),
}

struct Player {
    game: Simulator,
    screen: Screen,
    /// The size that the app knows of.
    told: Option<Viewport>,
    renderer: sokoban_render::Renderer,
    hotspots: Hotspots,
    rng: Pcg64,
}

/// Gives `inputs` inputs to each front-end, and returns how many of them won a level.
pub fn run(inputs: u64, seed: u64) -> u64 {
    let mut wins = 0;
    for first in (0..inputs).step_by(INPUTS_A_PLAYER as usize) {
        for face in [FrontEnd::Terminal, FrontEnd::Window] {
            let mut player = Player::new(face, Pcg64::seed_from_u64(seed.rotate_left(32) ^ first));
            for input in first..inputs.min(first + INPUTS_A_PLAYER) {
                let was_won = player.game.game().is_won();
                player.act(input / SPELL % 2 == 1);
                player.draw();
                check(player.game.game());
                wins += u64::from(!was_won && player.game.game().is_won());
            }
        }
    }
    wins
}

fn check(game: &Game) {
    let mut replayed = Game::new(game.level().clone());
    replayed.play(game.played()).expect("every move is legal");
    assert_eq!(
        (replayed.position(), replayed.score()),
        (game.position(), game.score())
    );
}

impl Player {
    fn new(face: FrontEnd, mut rng: Pcg64) -> Self {
        let mut game = match rng.random_ratio(1, 4) {
            true => Simulator::with_chapters(face, Settings::default()),
            false => Simulator::new(LEVELS, face, Settings::default()),
        };
        game.answers_at_once = false;
        Self {
            game,
            screen: Screen::random(face, &mut rng),
            told: None,
            renderer: Default::default(),
            hotspots: Hotspots::default(),
            rng,
        }
    }

    fn act(&mut self, is_author: bool) {
        let is_editing = matches!(self.game.app().view().page, Page::Editor(_));
        match self.rng.random_range(0..100) {
            0..5 if is_author != is_editing => self.game.press("f6"),
            15..53 if is_editing => self.press_one_of(EDITING),
            0..30 => self.press_one_of(MOVES),
            30..55 => self.press_one_of(COMMANDS),
            55..83 => self.point(),
            83..90 => self
                .game
                .wait(Duration::from_millis(self.rng.random_range(0..200))),
            90..96 => self.game.catch_up(),
            96 => self
                .game
                .handle(Input::Key(Key::from(Code::Char(self.rng.random())))),
            97 => self.game.handle(Input::Paste(
                PASTES.choose(&mut self.rng).unwrap().to_string(),
            )),
            _ => self.screen = Screen::random(self.screen.face(), &mut self.rng),
        }
        if self.game.app().has_quit() {
            self.game.relaunch();
            self.told = None;
        }
    }

    fn press_one_of(&mut self, keys: &str) {
        let keys: Vec<_> = keys.split_whitespace().collect();
        self.game.press(keys.choose(&mut self.rng).unwrap());
    }

    fn point(&mut self) {
        let rng = &mut self.rng;
        let (up, ctrl) = (rng.random(), rng.random());
        let mut actions = [Action::Press, Action::Release, Action::Move].repeat(3);
        actions.extend([Action::OtherPress, Action::Wheel { up, ctrl }]);
        let corner = self.screen.far_corner();
        let at = Point::new(
            rng.random_range(-2..corner.x + 2),
            rng.random_range(-2..corner.y + 2),
        );
        if let Screen::Window(_, Some(_)) = self.screen {
            let phases = [
                Phase::Down,
                Phase::Down,
                Phase::Move,
                Phase::Move,
                Phase::Up,
                Phase::Up,
                Phase::Cancel,
            ];
            let (phase, id) = (*phases.choose(rng).unwrap(), rng.random_range(0..5) / 3);
            // Or it would hardly ever tap.
            if rng.random_ratio(1, 3) {
                self.game.handle(self.hotspots.touch(Phase::Down, id, at));
            }
            return self.game.handle(self.hotspots.touch(phase, id, at));
        }
        self.game.handle(Input::Pointer(
            self.hotspots.pointer(*actions.choose(rng).unwrap(), at),
        ));
    }

    fn draw(&mut self) {
        let viewport = match &self.screen {
            Screen::Terminal(buffer, palette) => sokoban_tui::viewport(buffer.area, *palette),
            Screen::Window(picture, finger) => sokoban_render::viewport(
                picture.width(),
                picture.height(),
                self.game.app().settings().scale,
                *finger,
            ),
        };
        if self.told.replace(viewport) != Some(viewport) {
            self.game.handle(Input::Resize(viewport));
        }
        let view = self.game.app().view();
        self.hotspots = match &mut self.screen {
            Screen::Window(picture, _) => self.renderer.draw(&view, picture),
            Screen::Terminal(buffer, palette) => {
                buffer.reset();
                sokoban_tui::draw(&view, *palette, buffer)
            }
        };
    }
}

impl Screen {
    /// Sizes near nothing are the likeliest to break, so they come often.
    fn random(face: FrontEnd, rng: &mut Pcg64) -> Self {
        let mut side = |usual: u16| match rng.random_range(0..20) {
            0 => rng.random_range(0..3),
            1 => rng.random_range(usual..3 * usual),
            2..6 => rng.random_range(0..usual / 2),
            _ => rng.random_range(usual / 2..usual),
        };
        if face == FrontEnd::Window {
            let picture = Picture::new(side(640), side(480));
            return Self::Window(
                picture,
                rng.random::<bool>().then(|| rng.random_range(20..70)),
            );
        }
        let area = ratatui::layout::Rect::new(0, 0, side(90), side(30));
        let depth = *[Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True]
            .choose(rng)
            .unwrap();
        let ascii = rng.random_ratio(1, 4);
        Self::Terminal(Buffer::empty(area), Palette { depth, ascii })
    }

    fn face(&self) -> FrontEnd {
        match self {
            Self::Terminal(..) => FrontEnd::Terminal,
            Self::Window(..) => FrontEnd::Window,
        }
    }

    fn far_corner(&self) -> Point {
        match self {
            Self::Terminal(buffer, _) => {
                Point::new(buffer.area.width.into(), 2 * i32::from(buffer.area.height))
            }
            Self::Window(picture, _) => Point::new(picture.width().into(), picture.height().into()),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn random_inputs_find_no_fault_and_do_reach_wins() {
        assert!(super::run(2000, 0) > 0);
    }
}
