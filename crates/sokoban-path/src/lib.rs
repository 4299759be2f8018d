#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod area;
mod player;
mod pushes;
mod route;
mod searcher;
mod square_set;

pub use player::{reachable, walk};
pub use pushes::box_destinations;
pub use route::box_route;
pub use searcher::{Searcher, astar};
pub use sokoban_core::{Direction, Size, Square};
pub use square_set::SquareSet;
