//! The chapters as a journey: how each opens and closes, the map of them all, and the ending.

mod ending;
mod map;
mod opening;
mod results;

pub(super) use self::ending::Ending;
pub(super) use self::map::{Closing, Map, OPENER};
pub(super) use self::opening::Opening;
