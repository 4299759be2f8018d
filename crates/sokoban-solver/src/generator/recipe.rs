//! What is settled about a level before work on it begins.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg64;
use sokoban_core::{Size, Square};

use super::atlas::MAX_POSITIONS;
use super::bits::Bits;
use super::{Difficulty, Style};

const MOST_WORK: u64 = 10_000_000;

pub(super) struct Recipe {
    pub(super) style: Style,
    pub(super) boxes: u32,
    /// The floor stays within this.
    pub(super) size: Size,
    symmetry: Symmetry,
    /// The points that are acceptable.
    pub(super) band: RangeInclusive<u32>,
    /// Points beyond these are worth nothing, which spreads levels across their band.
    pub(super) target: u32,
    /// The squares that the solution should tread. Left to themselves, levels shrink to
    /// the same few tight puzzles.
    pub(super) span: u32,
    taste: u64,
    /// The most interest that one change may lose, in tenths of a point.
    pub(super) leeway: u32,
    /// How many positions may be searched in all.
    pub(super) work: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Symmetry {
    None,
    Mirror,
    Diagonal,
    HalfTurn,
    QuarterTurn,
}

impl Recipe {
    pub(super) fn draw(
        difficulty: Difficulty,
        style: Option<Style>,
        boxes: Option<u32>,
        rng: &mut Pcg64,
    ) -> Self {
        // There are fewer good tiny and symmetric levels, so they come up half as often.
        let roomy = [Style::Rooms, Style::Corridors, Style::Packing, Style::Open];
        let style = style.unwrap_or_else(|| pick(&[&Style::ALL[..], &roomy].concat(), rng));
        let usual_boxes: &[u32] = match (difficulty, style) {
            (Difficulty::Easy, Style::Symmetric) => &[3, 4, 4],
            (Difficulty::Easy, Style::Packing | Style::Tiny) => &[3],
            (Difficulty::Easy, _) => &[2, 3, 3],
            (Difficulty::Medium, Style::Corridors) => &[2, 3, 3],
            (Difficulty::Medium, Style::Open) => &[3],
            (Difficulty::Medium, Style::Symmetric) => &[4],
            (Difficulty::Medium, _) => &[3, 3, 4],
            (Difficulty::Hard, Style::Corridors | Style::Open) => &[4],
            (Difficulty::Hard, Style::Symmetric) => &[4, 5, 6, 6],
            (Difficulty::Hard, _) => &[4, 5, 5, 6],
        };
        let boxes = boxes.unwrap_or_else(|| pick(usual_boxes, rng));

        let grade = difficulty as u16;
        let (widths, heights) = match style {
            Style::Rooms | Style::Packing => (6 + grade..=8 + grade, 5..=7),
            Style::Corridors => (7 + grade..=9 + grade, 5 + grade..=6 + grade),
            Style::Open => (7..=8, 6..=7),
            Style::Symmetric => (6..=9, 5..=7),
            Style::Tiny => (5..=6, 4 + grade.min(1)..=5),
        };
        let mut size = Size::new(rng.random_range(widths), rng.random_range(heights));

        use Symmetry::{Diagonal, HalfTurn, Mirror, QuarterTurn};
        let symmetry = match (style, boxes % 4) {
            (Style::Symmetric, 0) => pick(&[Mirror, Mirror, Diagonal, HalfTurn, QuarterTurn], rng),
            (Style::Symmetric, 2) => pick(&[Mirror, Mirror, Diagonal, HalfTurn], rng),
            (Style::Symmetric, _) => pick(&[Mirror, Mirror, Diagonal], rng),
            _ => Symmetry::None,
        };
        match symmetry {
            Mirror => size = Size::new(size.width() | 1, size.height()),
            Diagonal | QuarterTurn => size = Size::new(size.height() + 1, size.height() + 1),
            HalfTurn | Symmetry::None => {}
        }

        let band = difficulty.points();
        let (target, leeway, work) = match difficulty {
            Difficulty::Easy => (rng.random_range(band.clone()), 60, 300_000),
            Difficulty::Medium => (rng.random_range(band.clone()), 100, 1_500_000),
            Difficulty::Hard => (u32::MAX, 140, MOST_WORK),
        };
        let span = match style {
            Style::Tiny => rng.random_range(17..=21),
            _ => rng.random_range(22..=32).min(size.area() as u32 * 3 / 4),
        };
        let extra_boxes = boxes.saturating_sub(3 + u32::from(grade));
        let work = MOST_WORK.min(work << extra_boxes);
        Self {
            style,
            boxes,
            size,
            symmetry,
            band,
            target,
            span,
            taste: rng.random::<u64>() | 1,
            leeway,
            work,
        }
    }

    /// A room with more positions than this would leave too little work for the others.
    pub(super) fn position_limit(&self) -> u64 {
        (self.work / 150).min(MAX_POSITIONS as u64)
    }

    /// An arbitrary dislike of up to six points, so that recipes do not agree on what is best.
    pub(super) fn whim(&self, boxes: Bits) -> u32 {
        (boxes.scrambled().wrapping_mul(self.taste) >> 58) as u32
    }

    /// `squares` with all their images under the symmetry.
    pub(super) fn orbit(&self, squares: Bits) -> Bits {
        let images = |from| std::iter::successors(Some(from), |last| Some(self.image(*last)));
        match self.symmetry {
            Symmetry::None => squares,
            _ => squares
                .iter()
                .flat_map(|from| images(from).take(4))
                .collect(),
        }
    }

    pub(super) fn is_symmetric(&self, squares: Bits) -> bool {
        self.symmetry == Symmetry::None || squares.iter().all(|s| self.image(s).meets(squares))
    }

    fn image(&self, bit: Bits) -> Bits {
        let (x, y) = (bit.square().x(), bit.square().y());
        let (far_x, far_y) = (self.size.width() - 1 - x, self.size.height() - 1 - y);
        Bits::at(match self.symmetry {
            Symmetry::None => Square::new(x, y),
            Symmetry::Mirror => Square::new(far_x, y),
            Symmetry::Diagonal => Square::new(y, x),
            Symmetry::HalfTurn => Square::new(far_x, far_y),
            Symmetry::QuarterTurn => Square::new(far_y, x),
        })
    }
}

/// Draws with `u32`, since a draw of `usize` may differ between machines.
pub(super) fn pick<T: Copy>(choices: &[T], rng: &mut Pcg64) -> T {
    choices[rng.random_range(0..choices.len() as u32) as usize]
}
