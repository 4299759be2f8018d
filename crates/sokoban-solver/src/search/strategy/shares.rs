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
/// still get some. Two copies of each of the main ones keep two threads busy.
pub const fn of(layout: Layout) -> Shares {
    let [
        greedy,
        novelty,
        packing,
        packing_backwards,
        meeting,
        mending,
    ] = match layout {
        Layout::Cramped => [3, 30, 1, 1, 1, 3],
        Layout::Crowded => [1, 10, 2, 1, 2, 12],
        Layout::Sparse => [1, 3, 9, 2, 3, 3],
        Layout::GoalRooms => [1, 1, 7, 1, 1, 16],
        Layout::Scattered => [1, 2, 1, 1, 1, 18],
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
