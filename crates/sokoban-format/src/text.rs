//! XSB and SOK, which are dialects of one text format.
//!
//! Reading takes two passes. `scan` finds the boards and moves and checks the limits,
//! storing none of them. `read` then builds each, and shares out the text in between.

mod board_run;
mod candidate;
mod marks;
mod notes;
mod read;
mod scan;
mod titles;
mod write;

pub(crate) use marks::{ends_in_lone_line, is_skipped};
pub(crate) use read::{Levels, Outline};
pub(crate) use write::{Page, Style, board_text, key_line, title_above};
