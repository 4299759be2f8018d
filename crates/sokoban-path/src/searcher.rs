//! A* on a grid of any game.
//!
//! With the Manhattan heuristic, a step towards the goal leaves a walk's estimate
//! as it was, and any other step adds two. So there are only ever two priorities,
//! and plain stacks do the work of a heap.

use alloc::{vec, vec::Vec};
use core::{fmt, hint::select_unpredictable};

use sokoban_core::{Direction, Size, Square};

/// The directions of a shortest walk from `start` to `goal`, or `None` if there is no walk.
///
/// `is_walkable` is never asked about a square outside the grid, and `start` need not
/// be walkable. If `start` or `goal` is outside, there is no walk.
///
/// The search may take a byte of memory for each square. A [`Searcher`] reuses it.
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
    /// For each square, the stamp of the last search to enter it plus the direction of entry.
    marks: Vec<u8>,
    stamp: u8,
    /// Two stacks, in the even and the odd places: one for the present estimate, one for the next.
    steps: Vec<Step>,
    walk: Vec<Direction>,
}

/// A step onto a square: its column, row and direction, packed to fit one register.
#[derive(Clone, Copy)]
struct Step(u64);

impl Step {
    /// The start has a direction beyond the four, since no step leads to it.
    fn start(square: Square) -> Self {
        Self(4 << 32 | u64::from(square.y()) << 16 | u64::from(square.x()))
    }

    #[inline]
    fn square(self) -> Square {
        Square::new(self.0 as u16, (self.0 >> 16) as u16)
    }

    #[inline]
    fn direction(self) -> u8 {
        (self.0 >> 32) as u8
    }

    #[inline]
    fn then(self, direction: u32) -> Self {
        const OFFSETS: [i64; 4] = [
            -1,
            (1 << 32) - (1 << 16),
            (2 << 32) + 1,
            (3 << 32) + (1 << 16),
        ];
        Self(u64::from(self.0 as u32).wrapping_add_signed(OFFSETS[direction as usize % 4]))
    }
}

/// A set of directions, with a bit for each in the order LURD.
#[inline]
fn ways(left: bool, up: bool, right: bool, down: bool) -> u32 {
    u32::from(left) | u32::from(up) << 1 | u32::from(right) << 2 | u32::from(down) << 3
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
        if !size.contains(start) || !size.contains(goal) || (start != goal && !is_walkable(goal)) {
            return None;
        }
        if self
            .go_straight(size, start, goal, &mut is_walkable)
            .is_none()
        {
            self.reset(size);
            self.search(size, start, goal, is_walkable)?;
            self.trace(size, start, goal)?;
        }
        Some(&self.walk)
    }

    /// Tries the walk that the search would try first, on which every step comes nearer.
    /// If it arrives, it is a shortest one, and no table the size of the grid is needed.
    fn go_straight(
        &mut self,
        size: Size,
        mut at: Square,
        goal: Square,
        mut is_walkable: impl FnMut(Square) -> bool,
    ) -> Option<()> {
        self.walk.clear();
        self.walk.reserve(at.distance(goal) as usize * 2);
        while at != goal {
            let mut step = |is_nearer: bool, way| {
                let next = is_nearer.then(|| size.neighbour(at, way))??;
                is_walkable(next).then_some((next, way))
            };
            let (next, way) = step(at.y() < goal.y(), Direction::Down)
                .or_else(|| step(at.x() < goal.x(), Direction::Right))
                .or_else(|| step(at.y() > goal.y(), Direction::Up))
                .or_else(|| step(at.x() > goal.x(), Direction::Left))?;
            self.walk.push(way);
            at = next;
        }
        Some(())
    }

    fn reset(&mut self, size: Size) {
        if self.marks.len() < size.area() {
            self.marks = vec![0; size.area()];
        }
        // A new stamp outdates every mark at once, until the stamps run out.
        self.stamp = self
            .stamp
            .checked_add(DIRECTION_BITS + 1)
            .unwrap_or_else(|| {
                self.marks.fill(0);
                DIRECTION_BITS + 1
            });
    }

    /// Marks squares until it has marked `goal`.
    ///
    /// In a maze the processor cannot guess which way is open, and wrong guesses would take
    /// half of the time. So the ways are gathered as bits, and stacks chosen without branching.
    fn search(
        &mut self,
        size: Size,
        start: Square,
        goal: Square,
        mut is_walkable: impl FnMut(Square) -> bool,
    ) -> Option<()> {
        let (marks, stamp) = (&mut self.marks[..size.area()], self.stamp);
        let width = usize::from(size.width());
        // The first free place of each stack.
        let (mut now, mut later) = (0, 1);
        let mut step = Step::start(start);
        loop {
            let (x, y) = (step.square().x(), step.square().y());
            let mark = &mut marks[usize::from(y) * width + usize::from(x)];
            if *mark < stamp {
                *mark = stamp | step.direction() & DIRECTION_BITS;
                if step.square() == goal {
                    return Some(());
                }
                if self.steps.len() < (now | later) + 8 {
                    self.steps.resize((now | later) * 2 + 256, step);
                }
                let nearer = ways(x > goal.x(), y > goal.y(), x < goal.x(), y < goal.y());
                let mut onward = ways(
                    x > 0 && is_walkable(Square::new(x - 1, y)),
                    y > 0 && is_walkable(Square::new(x, y - 1)),
                    x + 1 < size.width() && is_walkable(Square::new(x + 1, y)),
                    y + 1 < size.height() && is_walkable(Square::new(x, y + 1)),
                );
                let way_back = 1 << (step.direction() ^ 2);
                onward &= !way_back;
                while onward != 0 {
                    let way = onward.trailing_zeros();
                    onward &= onward - 1;
                    let is_nearer = nearer >> way & 1 != 0;
                    self.steps[select_unpredictable(is_nearer, now, later)] = step.then(way);
                    now += usize::from(is_nearer) * 2;
                    later += usize::from(!is_nearer) * 2;
                }
            }
            let is_spent = now < 2;
            (now, later) = (
                select_unpredictable(is_spent, later, now).checked_sub(2)?,
                select_unpredictable(is_spent, now, later),
            );
            step = self.steps[now];
        }
    }

    /// Follows the marks back from `goal`.
    fn trace(&mut self, size: Size, start: Square, goal: Square) -> Option<()> {
        let width = size.width() as isize;
        let step_back = [1, width, -1, -width];
        let (first, mut index) = (size.index(start)?, size.index(goal)?);
        self.walk.clear();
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
