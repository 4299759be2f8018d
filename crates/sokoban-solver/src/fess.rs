//! Feature-space search, after Shoham and Schaeffer.
//!
//! A move takes one box anywhere it can go. A *guide* rates each move by a few *features*, and
//! *advisors* recommend some. The tree then spends its effort evenly over the different ratings.

mod advisor;
mod cells;
mod choice;
mod deadlines;
mod feature;
mod freshness;
mod guide;
mod order;
mod rating;
mod tree;

pub(crate) use choice::MAX_SPOTS;
pub(crate) use feature::{Hotspots, Liking};
pub(crate) use guide::{Approach, Follow, Gauge, Guide, Sinks, Unpack};
pub(crate) use order::PackingOrder;
pub(crate) use rating::Lead;
pub(crate) use tree::{Growth, Tree, Weighing};
