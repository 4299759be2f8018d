//! Two fingers on a board, which zoom and pan it.

use crate::input::{Point, Viewport};
use crate::view::Spot;

/// Fingers that only pan never keep quite the same gap, so a smaller change is none.
const TREMOR: f32 = 0.04;

/// A step of two fingers on a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pinch {
    /// The point between them, before and after.
    pub from: Spot,
    pub to: Spot,
    /// How many times as far apart they are now.
    pub growth: f32,
}

impl Pinch {
    /// One finger is `still`, and the other goes from one point to another.
    pub fn about(still: Point, from: Point, to: Point) -> Self {
        let spot = |point: Point| Spot {
            x: point.x as f32,
            y: point.y as f32,
        };
        let gap = |other: Point| {
            ((other.x - still.x) as f32)
                .hypot((other.y - still.y) as f32)
                .max(1.0)
        };
        Self {
            from: spot(still).towards(spot(from), 0.5),
            to: spot(still).towards(spot(to), 0.5),
            growth: gap(to) / gap(from),
        }
    }

    /// The tile that follows `now`, and is no less than `least`. `exact` keeps what rounding loses.
    ///
    /// Each size needs its own sprites, so there are only sixteen from one to its double.
    pub fn resize(self, exact: &mut f32, now: i32, least: i32, viewport: &Viewport) -> i32 {
        let change = |exact: f32| (exact / now as f32 - 1.0).abs();
        // Something else has changed the size since the last pinch.
        if (*exact - now as f32).abs() > 1.0 && change(*exact) > 2.0 * TREMOR {
            *exact = now as f32;
        }
        let greatest = viewport.tiles.last().map_or(now, |last| now.max(*last));
        *exact = (*exact * self.growth).clamp(least as f32, greatest as f32);
        let step = 1 << ((*exact as i32).max(16).ilog2() - 4);
        match *exact {
            exact if exact <= least as f32 => least,
            exact if change(exact) < TREMOR => now,
            exact => ((exact / step as f32).round() as i32 * step).max(least),
        }
    }
}
