#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod area;
mod bit_board;
mod destinations;
mod join;
mod motion;
mod player;
mod reverse;
mod ring;
mod route;
mod searcher;
mod spread;
mod square_set;

use motion::Motion;

pub use destinations::box_destinations;
pub use join::{forward_solution, join};
pub use player::{reachable, walk};
pub use reverse::{
    pull_destinations, pull_route, reverse_dead_squares, reverse_reachable, reverse_walk,
};
pub use route::{box_route, box_route_by_moves};
pub use searcher::{Searcher, astar};
#[doc(no_inline)]
pub use sokoban_core::{
    self, Direction, Game, Level, Move, Moves, Position, ReverseGame, ReverseMove, Size, Square,
};
pub use square_set::{SquareSet, Squares};
