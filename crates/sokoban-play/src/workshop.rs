//! The work that is done on solutions: optimizing and solving, reviewing, splicing and sharing.

mod review;
mod run;
mod sharing;
mod splice;
mod trail;

pub use self::review::{Review, Stretch};
pub use self::run::{Goal, Run, State, Task};
pub use self::sharing::{Line, Parcel, Part, Spelling, Wrapping};
pub use self::splice::{Splice, Splicer};

use std::ops::Range;

/// `10-40`, counted from 1 and with both ends, as the indices that it stands for.
pub fn parse_range(text: &str) -> Option<Range<usize>> {
    let (first, last) = text.split_once(['-', '–', ' '])?;
    let number = |text: &str| text.trim_matches(['-', ' ']).parse::<usize>().ok();
    Some(number(first)?.checked_sub(1)?..number(last)?).filter(|range| !range.is_empty())
}
