//! A review: a graph of the moves lost along a solution, and one or two boards below it.

use std::ops::Range;

use super::board::{BoardView, Frame};
use super::text::{Span, Text, Tone};
use super::widget::List;
use crate::input::{Point, Rect, Viewport};

#[derive(Debug)]
pub struct ReviewView<'a> {
    pub title: Text,
    /// The two scores.
    pub summary: Span,
    /// The moves of the solution, and how many of them the board has played.
    pub length: usize,
    pub place: usize,
    pub bars: Vec<Bar>,
    /// The few that cost most, all of them, to stand side by side.
    pub stretches: List<'a>,
    /// The solution's own, and the better one once that is shown.
    pub ways: Vec<Way<'a>>,
}

/// A stretch in which the two solutions differ.
#[derive(Clone, Debug)]
pub struct Bar {
    pub moves: Range<usize>,
    /// It is negative where the solution is the shorter.
    pub cost: isize,
    /// Its place among the stretches that cost most.
    pub index: Option<usize>,
}

/// A bar in a graph of some size.
#[derive(Clone, Debug)]
pub struct FittedBar {
    pub columns: Range<i32>,
    pub height: i32,
    pub tone: Tone,
    pub index: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Way<'a> {
    pub caption: Span,
    /// Those of the stretch, in LURD.
    pub moves: Text,
    pub board: BoardView<'a>,
}

impl<'a> ReviewView<'a> {
    /// The column of a graph of this `width` that stands for so many `moves`.
    pub fn column(&self, moves: usize, width: i32) -> i32 {
        (moves as i64 * i64::from(width) / self.length.max(1) as i64) as i32
    }

    /// The bars of a graph of this size. Where they overlap, the later matters more.
    pub fn fit_bars(&self, width: i32, height: i32) -> Vec<FittedBar> {
        let tallest = self.bars.iter().map(|bar| bar.cost.unsigned_abs()).max();
        let fit = |bar: &Bar| {
            let start = self.column(bar.moves.start, width).min(width - 1);
            let share = bar.cost.unsigned_abs() as f64 / tallest.unwrap_or(1) as f64;
            FittedBar {
                columns: start..self.column(bar.moves.end, width).max(start + 1),
                height: (share * f64::from(height)).ceil() as i32,
                tone: match bar.index {
                    Some(index) if index == self.stretches.selected => Tone::Accent,
                    Some(_) => Tone::Bad,
                    None if bar.cost < 0 => Tone::Good,
                    None => Tone::Quiet,
                },
                index: bar.index,
            }
        };
        let mut bars = Vec::from_iter(self.bars.iter().map(fit));
        bars.sort_by_key(|bar| (bar.tone == Tone::Accent, bar.index.is_some(), bar.height));
        bars
    }

    /// The ways in `area`, side by side or stacked as suits the board, each with the place of its
    /// caption, which is so high.
    pub fn fit_ways(&self, area: Rect, caption: i32, viewport: Viewport) -> Vec<(Rect, Way<'a>)> {
        let (count, grain) = (self.ways.len() as i32, viewport.grain.max(1));
        let even = |length: i32| length.div_euclid(grain) * grain;
        let cell = |index: i32, is_stacked: bool| {
            let (width, height) = (even(area.width / count), even(area.height / count));
            match is_stacked {
                true => Rect::new(area.x, area.y + index * height, area.width, height),
                false => Rect::new(area.x + index * width, area.y, width, area.height),
            }
        };
        let below =
            |cell: Rect| Rect::new(cell.x, cell.y + caption, cell.width, cell.height - caption);
        let fit = |(way, index): (&Way<'a>, i32)| {
            let size = way.board.size();
            let room = |is_stacked| below(cell(0, is_stacked)).fitting_tile(size);
            let cell = cell(index, room(true) > room(false));
            let area = below(cell);
            let tile = viewport.fitting_tile(size, area, viewport.greatest_tile);
            let tile = tile.unwrap_or(viewport.least_tile).max(1);
            // Along a side that does not fit, it follows the player.
            let corner = |start: i32, room: i32, squares: u16, player: Option<f32>| {
                let spare = room - tile * i32::from(squares);
                let centred = room / 2 - (player.unwrap_or_default() * tile as f32) as i32;
                even(
                    start
                        + if spare < 0 {
                            centred.clamp(spare, 0)
                        } else {
                            spare / 2
                        },
                )
            };
            let player = way.board.player.map(|figure| figure.at);
            let origin = Point::new(
                corner(area.x, area.width, size.width(), player.map(|at| at.x)),
                corner(area.y, area.height, size.height(), player.map(|at| at.y)),
            );
            let mut way = way.clone();
            way.board.frame = Frame { area, origin, tile };
            let top = origin.y.max(area.y) - caption;
            (
                Rect::new(cell.x, top, cell.width, caption.min(cell.height)),
                way,
            )
        };
        self.ways.iter().zip(0..).map(fit).collect()
    }
}
