//! The confetti that bursts from the boxes at a win. It is a function of time alone.

use sokoban_app::Rect;
use sokoban_app::view::Frame;
use sokoban_core::Square;

use crate::art::Palette;
use crate::canvas::Canvas;

const PIECES: usize = 180;
/// The last box bursts when this share of the celebration has passed.
const LATEST_BURST: f32 = 0.25;

/// A number that looks random, and is always the same for one square and `salt`.
pub fn scatter(square: Square, salt: u32) -> u32 {
    let place = u32::from(square.x()) << 16 | u32::from(square.y());
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    stir(stir(stir(place).wrapping_add(salt))) >> 8
}

/// `progress` runs from 0 to 1.
pub fn draw(
    canvas: &mut Canvas,
    palette: &Palette,
    frame: Frame,
    sources: &[Square],
    progress: f32,
) {
    if sources.is_empty() {
        return;
    }
    // Small tiles still get a burst that can be seen.
    let reach = frame.tile.clamp(32, 96) as f32;
    let dot = (reach / 16.0) as i32;
    for (piece, colour) in (0..PIECES).zip(palette.confetti.iter().cycle()) {
        let source = sources[piece * sources.len() / PIECES];
        let chance = |salt: u32| (scatter(source, piece as u32 * 8 + salt) % 1000) as f32 / 1000.0;
        let start = LATEST_BURST * (scatter(source, 1) % 100) as f32 / 100.0 * chance(0).sqrt();
        let age = (progress - start) / (1.0 - LATEST_BURST) / (0.7 + 0.3 * chance(1));
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        // Air slows the burst, and then gravity takes over.
        let (angle, flown) = (chance(2) * std::f32::consts::TAU, 1.0 - (1.0 - age).powi(3));
        let distance = (0.6 + 2.4 * chance(3)) * flown;
        let east = angle.cos() * distance;
        let south = angle.sin() * distance * 0.8 - 1.5 * flown + 2.0 * age * age;

        let (corner, middle) = (frame.corner(source), frame.tile / 2);
        let x = corner.x + middle + (east * reach) as i32;
        let y = corner.y + middle + (south * reach) as i32;
        let (width, height) = match (age * 9.0 + chance(4) * 3.0) as u32 % 3 {
            _ if age > 0.85 => (1, 1),
            0 => (2, 1),
            1 => (2, 2),
            _ => (1, 2),
        };
        canvas.fill(Rect::new(x, y, width * dot, height * dot), *colour);
    }
}
