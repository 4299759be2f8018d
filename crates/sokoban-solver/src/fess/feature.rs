//! The features of a position. Each is worked out once for the position, once more for each
//! box that is lifted, and then in a few instructions for each place that the box can go.

mod connectivity;
mod hotspots;
mod liking;
mod packing;
mod room_links;

pub(super) use connectivity::Connectivity;
pub(crate) use hotspots::Hotspots;
pub(crate) use liking::Liking;
pub(super) use packing::Packing;
pub(super) use room_links::RoomLinks;
