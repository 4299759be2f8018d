//! A* on a grid of any game.
//!
//! With the Manhattan heuristic, a step towards the goal leaves a walk's estimate
//! as it was, and any other step adds two. So there are only ever two priorities,
//! and plain stacks do the work of a heap.

use alloc::{vec, vec::Vec};
use core::{fmt, mem};

use sokoban_core::{Direction, Size, Square};

/// The directions of a shortest walk from `start` to `goal`, or `None` if there is no walk.
///
/// `is_walkable` is asked at most once about a square, and never about `start` or a
/// square outside the grid. If `start` or `goal` is outside, there is no walk.
///
/// The search takes a byte of memory for each square. A [`Searcher`] reuses it.
pub fn astar(
    size: Size,
    start: Square,
    goal: Square,
    is_walkable: impl FnMut(Square) -> bool,
) -> Option<Vec<Direction>> {
    let mut searcher = Searcher::new();
    searcher.find(size, start, goal, is_walkable)?;
    Some(searcher.walk)
}

/// [`astar`] for many walks. It allocates only when a search outgrows all before it.
///
/// ```
/// use sokoban_path::{Searcher, Size, Square};
///
/// let mut searcher = Searcher::new();
/// let (size, home) = (Size::new(8, 8), Square::new(0, 0));
/// for square in size.squares() {
///     let walk = searcher.find(size, square, home, |_| true).unwrap();
///     assert_eq!(walk.len() as u32, square.distance(home));
/// }
/// ```
#[derive(Clone, Default)]
pub struct Searcher {
    /// For each square, the stamp of the last search to see it plus the direction of entry.
    marks: Vec<u8>,
    stamp: u8,
    /// Squares of the present estimate whose steps towards the goal are still to be tried.
    open: Vec<Square>,
    /// All squares of the present estimate. Their other steps lead to the next.
    layer: Vec<Square>,
    last_layer: Vec<Square>,
    walk: Vec<Direction>,
}

/// The bits of a mark that hold its direction.
const DIRECTION_BITS: u8 = 3;

impl Searcher {
    /// A searcher that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same as [`astar`], but the walk is lent until the next search.
    pub fn find(
        &mut self,
        size: Size,
        start: Square,
        goal: Square,
        mut is_walkable: impl FnMut(Square) -> bool,
    ) -> Option<&[Direction]> {
        let start_index = size.index(start)?;
        if !size.contains(goal) || (start != goal && !is_walkable(goal)) {
            return None;
        }
        self.reset(size);
        self.marks[start_index] = self.stamp;
        if start != goal {
            self.search(size, start, goal, is_walkable)?;
        }
        self.trace(size, start, goal)?;
        Some(&self.walk)
    }

    fn reset(&mut self, size: Size) {
        if self.marks.len() < size.area() {
            self.marks = vec![0; size.area()];
            self.open.reserve(64);
            self.layer.reserve(64);
            self.last_layer.reserve(64);
        }
        // A new stamp outdates every mark at once, until the stamps run out.
        self.stamp = self
            .stamp
            .checked_add(DIRECTION_BITS + 1)
            .unwrap_or_else(|| {
                self.marks.fill(0);
                DIRECTION_BITS + 1
            });
        self.open.clear();
        self.layer.clear();
        self.last_layer.clear();
    }

    /// Marks squares until it has marked `goal`, which must be walkable.
    fn search(
        &mut self,
        size: Size,
        start: Square,
        goal: Square,
        mut is_walkable: impl FnMut(Square) -> bool,
    ) -> Option<()> {
        let (marks, stamp, open) = (&mut self.marks[..], self.stamp, &mut self.open);
        let mut enter = |open: &mut Vec<Square>, x: u16, y: u16, direction: Direction| {
            let mark = &mut marks[usize::from(y) * usize::from(size.width()) + usize::from(x)];
            if *mark < stamp {
                *mark = stamp | direction as u8;
                let square = Square::new(x, y);
                if square == goal || is_walkable(square) {
                    open.push(square);
                }
            }
        };

        open.push(start);
        while !open.is_empty() {
            while let Some(square) = open.pop() {
                if square == goal {
                    return Some(());
                }
                self.layer.push(square);
                let (x, y) = (square.x(), square.y());
                if y < goal.y() {
                    enter(open, x, y + 1, Direction::Down);
                } else if y > goal.y() {
                    enter(open, x, y - 1, Direction::Up);
                }
                if x < goal.x() {
                    enter(open, x + 1, y, Direction::Right);
                } else if x > goal.x() {
                    enter(open, x - 1, y, Direction::Left);
                }
            }
            mem::swap(&mut self.layer, &mut self.last_layer);
            for square in self.last_layer.drain(..) {
                let (x, y) = (square.x(), square.y());
                if y >= goal.y() && y + 1 < size.height() {
                    enter(open, x, y + 1, Direction::Down);
                }
                if y <= goal.y() && y > 0 {
                    enter(open, x, y - 1, Direction::Up);
                }
                if x >= goal.x() && x + 1 < size.width() {
                    enter(open, x + 1, y, Direction::Right);
                }
                if x <= goal.x() && x > 0 {
                    enter(open, x - 1, y, Direction::Left);
                }
            }
        }
        None
    }

    /// Follows the marks back from `goal`.
    fn trace(&mut self, size: Size, start: Square, goal: Square) -> Option<()> {
        let width = size.width() as isize;
        let step_back = [1, width, -1, -width];
        let (first, mut index) = (size.index(start)?, size.index(goal)?);
        self.walk.clear();
        self.walk.reserve(start.distance(goal) as usize * 2);
        while index != first {
            let entry = usize::from(self.marks[index] & DIRECTION_BITS);
            self.walk.push(Direction::ALL[entry]);
            index = index.wrapping_add_signed(step_back[entry]);
        }
        self.walk.reverse();
        Some(())
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
