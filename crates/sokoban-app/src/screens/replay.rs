//! Watching a solution, with pause, step and speed. It changes nothing.

use std::time::Duration;

use sokoban_core::{Direction, Game, Level};

use super::scores::{Tally, level_view};
use crate::input::keymap::Keymap;
use crate::library::{Place, Solution};
use crate::session::motion::{after_next_push, before_last_push, place_at};
use crate::stage::mouse::{Intent, Mouse};
use crate::view::{Button, Counter, LevelView, Marks, Span};
use crate::{Command, Motion, Pace, Pointer, Stage, Viewport};

/// Moves a second.
const SPEEDS: [u32; 7] = [2, 4, 8, 16, 32, 100, 500];
const USUAL_SPEED: usize = 2;
const SLOWEST_STEP: Duration = Duration::from_millis(160);
/// After a longer stall, such as a suspended program, the replay does not race to catch up.
const LONGEST_STALL: Duration = Duration::from_millis(600);

#[derive(Debug)]
pub(crate) struct Replay {
    title: String,
    game: Game,
    pub stage: Stage,
    mouse: Mouse,
    speed: usize,
    /// The time since the last move, or `None` when paused.
    playing: Option<Duration>,
}

impl Replay {
    pub fn new(level: &Level, solution: Solution, viewport: Viewport, animated: bool) -> Self {
        let mut game = Game::new(level.clone());
        let mut stage = Stage::new(game.position(), viewport);
        stage.animated = animated;
        // Every solution was replayed before it came here.
        let _ = game.play(&solution.moves);
        game.restart();
        Self {
            title: solution.title,
            game,
            stage,
            mouse: Mouse::default(),
            speed: USUAL_SPEED,
            playing: Some(Duration::ZERO),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.stage.resize(viewport, self.game.position());
    }

    pub fn advance(&mut self, time: Duration) {
        self.stage.advance(time, self.game.position(), None);
        let Some(waited) = self.playing.map(|waited| waited + time.min(LONGEST_STALL)) else {
            return;
        };
        let due = (waited.as_nanos() / self.interval().as_nanos()) as u32;
        let place = self.place() + due as usize;
        let motion = Motion::travel(&mut self.game, place);
        self.stage
            .show(&motion, Pace::Each(self.interval().min(SLOWEST_STEP)));
        let left_over = waited - self.interval() * due;
        self.playing = Some(left_over).filter(|_| !self.game.undone().is_empty());
    }

    /// How long until the next move.
    pub fn next_move_in(&self) -> Option<Duration> {
        Some(self.interval().saturating_sub(self.playing?))
    }

    /// Returns whether the command means anything here.
    pub fn obey(&mut self, command: Command) -> bool {
        use Direction::{Down, Left, Right, Up};
        match command {
            Command::Replay if self.playing.is_some() => self.playing = None,
            Command::Replay => {
                if self.game.undone().is_empty() {
                    self.jump_to(0);
                }
                self.playing = Some(Duration::ZERO);
            }
            Command::Move(Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Move(Down) => self.speed = self.speed.saturating_sub(1),
            Command::Move(Left) | Command::Undo => self.step_to(self.place().saturating_sub(1)),
            Command::Move(Right) | Command::Redo => self.step_to(self.place() + 1),
            Command::PushBack => self.step_to(before_last_push(&self.game)),
            Command::PushForward => self.step_to(after_next_push(&self.game)),
            Command::Restart => self.jump_to(0),
            Command::RedoAll => self.jump_to(usize::MAX),
            _ => return self.stage.obey(command, self.game.position()),
        }
        true
    }

    pub fn point(&mut self, pointer: Pointer) {
        match self
            .stage
            .point(&mut self.mouse, pointer, self.game.position(), |_| false)
        {
            Some(Intent::Scrub { share, .. }) => self.jump_to(place_at(&self.game, share)),
            Some(Intent::Step { forward: true }) => self.step_to(self.place() + 1),
            Some(Intent::Step { forward: false } | Intent::Undo) => {
                self.step_to(self.place().saturating_sub(1));
            }
            _ => {}
        }
    }

    pub fn view<'a>(&'a self, place: &'a Place) -> LevelView<'a> {
        let speed = Counter::new("Speed", Span::accent(format!("{}/s", SPEEDS[self.speed])));
        let board = self.stage.board(self.game.position(), Marks::default());
        level_view(place, board, Tally::of(&self.game), vec![speed])
    }

    pub fn remark(&self) -> Span {
        let state = if self.playing.is_some() {
            "Replay"
        } else {
            "Replay, paused"
        };
        Span::accent(format!("{state}: {}", self.title))
    }

    pub fn buttons(&self, keymap: &Keymap) -> Vec<Button> {
        let arrow = |direction, label| keymap.button(Command::Move(direction)).called(label);
        // Labels of one length keep the other buttons in place.
        let toggle = if self.playing.is_some() {
            "Pause"
        } else {
            "Go on"
        };
        vec![
            keymap.button(Command::Replay).called(toggle),
            keymap.button(Command::Cancel),
            arrow(Direction::Left, "Back").enabled_if(self.place() > 0),
            arrow(Direction::Right, "Step").enabled_if(!self.game.undone().is_empty()),
            arrow(Direction::Up, "Faster").enabled_if(self.speed + 1 < SPEEDS.len()),
            arrow(Direction::Down, "Slower").enabled_if(self.speed > 0),
        ]
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn place(&self) -> usize {
        self.game.played().len()
    }

    fn step_to(&mut self, place: usize) {
        self.playing = None;
        self.stage
            .show(&Motion::travel(&mut self.game, place), Pace::Brisk);
    }

    fn jump_to(&mut self, place: usize) {
        self.playing = None;
        self.stage.show(
            &Motion::travel(&mut self.game, place).at_once(),
            Pace::Brisk,
        );
    }
}
