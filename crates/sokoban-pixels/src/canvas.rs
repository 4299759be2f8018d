//! Painting on a picture. Whatever falls outside the canvas is left out.

use std::ops::Range;

use sokoban_app::{Point, Rect};

use crate::Picture;
use crate::area::Area;
use crate::art::Sprite;
use crate::colour::{Colour, Pixel};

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

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = self.clip.overlap(area);
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            let span = self.span(area, y);
            let row = &mut self.pixels[span];
            match colour.solid() {
                Some(pixel) => row.fill(pixel),
                None => row
                    .iter_mut()
                    .for_each(|pixel| *pixel = colour.over(*pixel)),
            }
        }
    }

    /// Fills `area` but for a square of side `notch` at each corner.
    pub fn fill_rounded(&mut self, mut area: Rect, notch: i32, colour: Colour) {
        self.fill(area.cut_top(notch).inset(notch, 0), colour);
        self.fill(area.cut_bottom(notch).inset(notch, 0), colour);
        self.fill(area, colour);
    }

    /// Paints `sprite` with its corner `at`, each of its pixels `zoom` wide.
    pub fn stamp(&mut self, sprite: &Sprite, at: Point, zoom: i32) {
        for run in sprite.runs() {
            let area = Rect::new(
                at.x + run.x * zoom,
                at.y + run.y * zoom,
                run.length * zoom,
                zoom,
            );
            self.fill(area, run.colour);
        }
    }

    /// Like [`Self::stamp`] for a picture, which is much quicker for having no clear pixels.
    pub fn paste(&mut self, picture: &Picture, at: Point, zoom: i32) {
        let size = picture.area();
        let area = self
            .clip
            .overlap(Rect::new(at.x, at.y, size.width * zoom, size.height * zoom));
        if area.is_empty() {
            return;
        }
        let (hidden, step) = ((area.x - at.x) as usize, zoom as usize);
        for y in area.y..area.bottom() {
            let span = self.span(area, y);
            if zoom == 1 {
                let source = &picture.row(y - at.y)[hidden..][..span.len()];
                self.pixels[span].copy_from_slice(source);
            } else if y > area.y && (y - at.y) % zoom != 0 {
                self.pixels.copy_within(self.span(area, y - 1), span.start);
            } else {
                let source = &picture.row((y - at.y) / zoom)[hidden / step..];
                let first_width = (step - hidden % step).min(span.len());
                let (first, rest) = self.pixels[span].split_at_mut(first_width);
                first.fill(source[0]);
                for (block, pixel) in rest.chunks_mut(step).zip(&source[1..]) {
                    block.fill(*pixel);
                }
            }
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

    #[test]
    fn a_picture_pasted_over_any_edge_keeps_its_pixels_in_place() {
        let mut source = Picture::new(3, 3);
        source
            .canvas()
            .pixels
            .copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        for zoom in 1..=4 {
            for at in (-13..7).flat_map(|x| (-13..7).map(move |y| Point::new(x, y))) {
                let mut target = Picture::new(5, 5);
                target.canvas().paste(&source, at, zoom);
                let expected = (0..25).map(|index| {
                    let x = (index % 5 - at.x).div_euclid(zoom);
                    let y = (index / 5 - at.y).div_euclid(zoom);
                    let is_inside = source.area().contains(Point::new(x, y));
                    if is_inside { (y * 3 + x + 1) as u32 } else { 0 }
                });
                assert_eq!(
                    target.pixels(),
                    expected.collect::<Vec<_>>(),
                    "{at:?} x{zoom}"
                );
            }
        }
    }
}
