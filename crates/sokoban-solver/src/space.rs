//! The space that is searched: the floor, the states on it, and the ways between them.

mod assignment;
mod bits;
mod cache;
mod courses;
mod distances;
mod floor;
mod motion;
mod queue;
mod replay;
mod ring;
mod router;
mod scene;
mod set;
mod state;
mod table;
mod terrain;
mod walker;

pub(crate) use assignment::Assignment;
pub(crate) use bits::{Bits, Words, narrowly};
pub(crate) use cache::SharedCache;
pub(crate) use distances::{DistanceCache, Distances};
pub(crate) use floor::{Floor, Spot};
pub(crate) use motion::Motion;
pub(crate) use queue::Queue;
pub(crate) use replay::{Push, moves_of, pushes_along, replay, wins};
pub(crate) use ring::Sides;
pub(crate) use router::{Router, Stop};
pub(crate) use scene::Scene;
pub(crate) use set::Set;
pub(crate) use state::State;
pub(crate) use table::{Id, Table, bytes_of, mix};
pub(crate) use terrain::Terrain;
pub(crate) use walker::Walker;
