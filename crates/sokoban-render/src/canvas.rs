//! Painting on a picture. Whatever falls outside the canvas is left out.

use std::ops::Range;

use sokoban_app::{Point, Rect};

use crate::area::Area;
use crate::art::Sprite;
use crate::colour::{CLEAR, Colour, Dot, Pixel, over};

pub struct Canvas<'a> {
    pixels: &'a mut [Pixel],
    stride: usize,
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [Pixel], whole: Rect) -> Self {
        Self {
            pixels,
            stride: whole.width as usize,
            clip: whole,
        }
    }

    /// The same canvas, with only `area` open to paint.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            pixels: self.pixels,
            stride: self.stride,
            clip: self.clip.overlap(area),
        }
    }

    /// What is open to paint.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Opens `area` instead. It must lie within the canvas.
    pub fn set_clip(&mut self, area: Rect) {
        self.clip = area;
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = self.clip.overlap(area);
        if area.is_empty() {
            return;
        }
        let dot = colour.solid().unwrap_or_else(|| colour.dot());
        for y in area.y..area.bottom() {
            let span = self.span(area, y);
            let row = &mut self.pixels[span];
            match colour.solid() {
                Some(pixel) => row.fill(pixel),
                None => row.iter_mut().for_each(|pixel| *pixel = over(dot, *pixel)),
            }
        }
    }

    /// Leaves a quarter of the light in `area`, and adds `tint`. It is several times as quick as a fill.
    pub fn dim(&mut self, area: Rect, tint: Colour) {
        const QUARTER: Pixel = 0x3f_3f3f;
        let (area, tint) = (self.clip.overlap(area), tint.dot() & QUARTER);
        for y in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
            let span = self.span(area, y);
            for pixel in &mut self.pixels[span] {
                *pixel = (*pixel >> 2 & QUARTER) + tint;
            }
        }
    }

    /// Fills `area` but for a square of side `notch` at each corner.
    pub fn fill_rounded(&mut self, mut area: Rect, notch: i32, colour: Colour) {
        self.fill(area.cut_top(notch).inset(notch, 0), colour);
        self.fill(area.cut_bottom(notch).inset(notch, 0), colour);
        self.fill(area, colour);
    }

    /// Paints `sprite` with its corner `at`.
    pub fn stamp(&mut self, sprite: &Sprite, at: Point) {
        self.pair_rows(sprite, at, |pixels, dots| {
            for (pixel, dot) in pixels.iter_mut().zip(dots) {
                *pixel = over(*dot, *pixel);
            }
        });
    }

    /// Like [`Self::stamp`] for a sprite with nothing clear in it, and much quicker.
    pub fn paste(&mut self, sprite: &Sprite, at: Point) {
        // The mask keeps this a loop: in a browser, a call to copy so short a row costs far more.
        self.pair_rows(sprite, at, |pixels, dots| {
            for (pixel, dot) in pixels.iter_mut().zip(dots) {
                *pixel = dot & !CLEAR;
            }
        });
    }

    fn pair_rows(&mut self, sprite: &Sprite, at: Point, paint: impl Fn(&mut [Pixel], &[Dot])) {
        let area = self
            .clip
            .overlap(Rect::new(at.x, at.y, sprite.side(), sprite.side()));
        for y in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
            let span = self.span(area, y);
            let dots = &sprite.row(y - at.y)[(area.x - at.x) as usize..][..span.len()];
            paint(&mut self.pixels[span], dots);
        }
    }

    fn span(&self, area: Rect, y: i32) -> Range<usize> {
        let start = y as usize * self.stride + area.x as usize;
        start..start + area.width as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Picture;

    #[test]
    fn a_sprite_pasted_over_any_edge_keeps_its_pixels_in_place() {
        let source = Sprite::new(3, |x, y| (y * 3 + x + 1) as u32);
        for at in (-5..7).flat_map(|x| (-5..7).map(move |y| Point::new(x, y))) {
            let mut target = Picture::new(5, 5);
            target.canvas().paste(&source, at);
            let expected = (0..25).map(|index| {
                let (x, y) = (index % 5 - at.x, index / 5 - at.y);
                let is_inside = Rect::new(0, 0, 3, 3).contains(Point::new(x, y));
                if is_inside { source.dot(x, y) } else { 0 }
            });
            assert_eq!(target.pixels(), expected.collect::<Vec<_>>(), "{at:?}");
        }
    }
}
