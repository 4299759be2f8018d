//! Every number that was chosen by trying, with its reason. None of them decides whether an
//! answer is right, only how soon it comes. Work is in the units of the meter.

pub(crate) mod schedule {
    use std::ops::RangeInclusive;

    /// The work of a turn, which is an eighth of what the strategy has had. Short turns let the
    /// right strategy finish an easy level, and long ones keep its tables in the cache.
    pub const TURN: RangeInclusive<u64> = 20_000..=2_000_000;
    /// The work allowed for ending a step after a limit is reached: 4 ms, which few steps take.
    pub const GRACE: u64 = 100_000;
    /// A strategy that fills its memory in less work than this has too little to get anywhere.
    pub const CRAMPED: u64 = 300_000;
    /// How often that may happen before the search ends. With no limit on time or work every
    /// shortage counts, so that a search always ends.
    pub const MAX_SETBACKS: usize = 64;
}
