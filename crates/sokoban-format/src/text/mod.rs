//! XSB and SOK, which are dialects of one text format.
//!
//! Reading takes two passes. `scan` finds the boards and moves and checks the limits,
//! storing none of them. `read` then builds each, and shares out the text in between.

mod board_run;
mod candidate;
mod notes;
mod read;
mod scan;
mod titles;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
