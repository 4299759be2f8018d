//! The sky behind the ending, as patches of colour that any front-end can fill.

use super::board::BoardView;
use crate::input::Rect;

/// From the top down.
const SKY: [u32; 6] = [
    0x5f_5faf, 0x87_5faf, 0xaf_5f87, 0xd7_5f87, 0xff_875f, 0xff_af5f,
];
const HALO: u32 = 0xff_d787;
const SUN: u32 = 0xff_ffd7;

/// A board that nobody plays, with the sun coming up behind it.
#[derive(Debug)]
pub struct Sunrise<'a> {
    pub board: BoardView<'a>,
    /// How far the sun has come, from 0 to 1.
    pub(crate) risen: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glow {
    /// Where. It may reach past the screen.
    pub area: Rect,
    /// `0xrrggbb`, and one of a terminal's 256.
    pub colour: u32,
}

impl Sunrise<'_> {
    /// What to paint before the board, each over the last. `dot` is the side of one of its pixels.
    pub fn sky(&self, dot: i32) -> Vec<Glow> {
        let frame = self.board.frame;
        let (width, roof) = (frame.area.right() + frame.area.x, frame.origin.y.max(0));
        let ground = roof + frame.tile * i32::from(self.board.size().height());
        let bands = SKY.iter().zip(0..).map(|(&colour, band)| {
            let top = roof * band / SKY.len() as i32;
            let area = Rect::new(0, top, width, ground - top);
            Glow { area, colour }
        });

        let height = roof / dot;
        let middle = roof + dot * (height as f32 * (0.5 - 0.7 * self.risen)) as i32;
        let disc = |radius: i32, colour| {
            (-radius..radius).filter_map(move |row| {
                let half = dot * (radius * radius - row * (row + 1)).isqrt();
                let area = Rect::new(width / 2 - half, middle + dot * row, 2 * half, dot);
                (area.y < roof).then_some(Glow { area, colour })
            })
        };
        bands
            .chain(disc(height * 7 / 10, HALO))
            .chain(disc(height * 11 / 20, SUN))
            .collect()
    }
}
