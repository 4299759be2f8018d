//! A game with a stylus in a heap of 16 KiB, as on a handheld console.
//!
//! The `game` module uses only `core` and `alloc`. The rest stands in for the console.

extern crate alloc;

use std::error::Error;
use std::io::{Write, stdout};

use game::{Handheld, Input};
use sokoban_core::Square;

#[global_allocator]
static HEAP: emballoc::Allocator<{ 16 * 1024 }> = emballoc::Allocator::new();

mod game {
    use alloc::vec::Vec;
    use core::fmt;

    use sokoban_core::{Direction, Game, Level, Square};
    use sokoban_path::{box_route, walk};

    /// A move takes a byte of history, so the heap sets a limit to them.
    const MOST_MOVES: usize = 999;

    pub enum Input {
        Tap(Square),
        Drag(Square, Square),
        Undo,
    }

    pub struct Handheld(Game);

    impl Handheld {
        pub fn new(level: Level) -> Self {
            Self(Game::new(level))
        }

        pub fn handle(&mut self, input: Input) {
            let position = self.0.position();
            let steps: Option<Vec<Direction>> = match input {
                Input::Tap(to) => walk(position, to),
                Input::Drag(from, to) => box_route(position, from, to)
                    .map(|route| route.iter().map(Into::into).collect()),
                Input::Undo => {
                    self.0.undo();
                    None
                }
            };
            let room = MOST_MOVES - self.0.score().moves();
            if let Some(steps) = steps.filter(|steps| steps.len() <= room) {
                _ = self.0.play(steps);
            }
        }

        pub fn is_won(&self) -> bool {
            self.0.is_won()
        }
    }

    impl fmt::Display for Handheld {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{}\n{}", self.0.position(), self.0.score())
        }
    }
}

const LEVEL: &str = "\
##########
#    #   #
# $  # . #
# #      #
#@ $ #  .#
#    #   #
##########";

fn main() -> Result<(), Box<dyn Error>> {
    let mut handheld = Handheld::new(LEVEL.parse()?);
    // Fidgeting fills the history, which must still leave room for the searches.
    let fidgeting = (0..300).map(|turn| Input::Tap(Square::new(1, 1 + turn % 2 * 3)));
    let drags = [((3, 4), (8, 4)), ((2, 2), (7, 2))];
    let drags =
        drags.map(|((x, y), (to_x, to_y))| Input::Drag(Square::new(x, y), Square::new(to_x, to_y)));
    for input in fidgeting.chain([Input::Undo]).chain(drags) {
        handheld.handle(input);
    }
    writeln!(stdout(), "{handheld}")?;
    Ok(handheld
        .is_won()
        .then_some(())
        .ok_or("the level was not won")?)
}
