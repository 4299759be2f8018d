//! How the strategies share the work.

use crate::problem::Layout;

/// How much work each copy of a strategy gets, compared with the others.
pub struct Shares {
    /// It wins at once or seldom, but it is the quickest to prove a loss.
    pub greedy: u64,
    pub novelty: u64,
    pub packing: u64,
    /// It suits the few levels whose boxes start packed, and solves those at once.
    pub packing_backwards: u64,
    pub meeting: u64,
    pub mending: u64,
}

/// The strategy that is made for the layout gets most. No layout is a sure sign, so the others
/// still get some, and above all mending, which wins hard levels of every layout.
pub const fn of(layout: Layout) -> Shares {
    let [
        greedy,
        novelty,
        packing,
        packing_backwards,
        meeting,
        mending,
    ] = match layout {
        Layout::Crowded => [1, 14, 4, 2, 2, 7],
        Layout::GoalRooms => [1, 1, 8, 2, 2, 14],
        Layout::Scattered => [1, 2, 2, 1, 2, 16],
    };
    Shares {
        greedy,
        novelty,
        packing,
        packing_backwards,
        meeting,
        mending,
    }
}
