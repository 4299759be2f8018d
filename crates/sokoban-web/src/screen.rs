//! The renderer's picture on a canvas.

use sokoban_app::{Hotspots, Point, Rect, View, Viewport};
use sokoban_render::{Picture, Renderer, viewport};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::page::Page;

/// The least side of a target for a finger, in CSS pixels.
const FINGER: f64 = 44.0;
/// A display is a phone's if its shorter side has fewer CSS pixels than this.
const PHONE: f64 = 600.0;

/// The canvas. Each of its pixels is a whole number of the display's, so that all are crisp.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Canvas {
    pub width: u16,
    pub height: u16,
    /// How many of them make a CSS pixel.
    pub density: f64,
    finger: Option<i32>,
}

#[wasm_bindgen]
impl Canvas {
    /// For so many CSS pixels, each of which is `ratio` of the display's.
    #[wasm_bindgen(constructor)]
    pub fn new(width: f64, height: f64, ratio: f64, is_touched: bool) -> Self {
        // A phone needs finer pixels to fit its words, but all that it has would be slow to draw.
        let grain = match width.min(height) < PHONE {
            true => (ratio / 2.0).ceil(),
            false => ratio.floor().max(1.0),
        };
        let density = ratio / grain;
        Self {
            width: (width * density).max(1.0) as u16,
            height: (height * density).max(1.0) as u16,
            density,
            finger: is_touched.then(|| (FINGER * density).ceil() as i32),
        }
    }
}

/// A part of the canvas, in CSS pixels.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Default)]
pub struct Screen {
    pub renderer: Renderer,
    pub hotspots: Hotspots,
    canvas: Canvas,
    picture: Picture,
    /// What the canvas shows.
    shown: Picture,
    /// Some rows, as it takes them.
    rgba: Vec<[u8; 4]>,
}

impl Screen {
    /// The canvas is then black.
    pub fn resize(&mut self, canvas: Canvas) {
        self.canvas = canvas;
        self.picture = Picture::new(canvas.width, canvas.height);
        self.shown = self.picture.clone();
    }

    pub fn viewport(&self, scale: Option<u8>) -> Viewport {
        viewport(
            self.canvas.width,
            self.canvas.height,
            scale,
            self.canvas.finger,
        )
    }

    pub fn point(&self, x: f64, y: f64) -> Point {
        let [x, y] = [x, y].map(|css| (css * self.canvas.density) as i32);
        Point::new(x, y)
    }

    pub fn area(
        &self,
        Rect {
            x,
            y,
            width,
            height,
        }: Rect,
    ) -> Area {
        let [left, top, width, height] =
            [x, y, width, height].map(|own| f64::from(own) / self.canvas.density);
        Area {
            left,
            top,
            width,
            height,
        }
    }

    /// Only the rows that change are handed over, as that is the slow part.
    pub fn draw(&mut self, view: &View, page: &Page) {
        self.hotspots = self.renderer.draw(view, &mut self.picture);
        let (width, pixels) = (usize::from(self.canvas.width), self.picture.pixels());
        let rows = pixels.chunks(width).zip(self.shown.pixels().chunks(width));
        let changed = Vec::from_iter(rows.map(|(new, old)| differ(new, old)));
        let mut top = 0;
        for run in changed.chunk_by(|a, b| a == b) {
            if run[0] {
                let rows = &pixels[top * width..][..run.len() * width];
                self.rgba.clear();
                self.rgba.extend(rows.iter().map(|pixel| rgba(*pixel)));
                page.paint(Clamped(self.rgba.as_flattened()), self.canvas.width, top);
            }
            top += run.len();
        }
        std::mem::swap(&mut self.picture, &mut self.shown);
    }
}

/// With no branch, it is done four pixels at a time, where `!=` would go byte by byte.
fn differ(a: &[u32], b: &[u32]) -> bool {
    a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a ^ b)) != 0
}

fn rgba(pixel: u32) -> [u8; 4] {
    (pixel >> 16 & 0xff | pixel & 0xff00 | (pixel & 0xff) << 16 | 0xff00_0000).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_is_a_whole_number_of_the_displays_at_any_density() {
        for ratio in [0.9, 1.0, 1.25, 1.5, 2.0, 2.625, 3.0, 3.5, 4.0] {
            for (width, height) in [(360.0, 640.0), (844.0, 390.0), (820.0, 1180.0)] {
                let canvas = Canvas::new(width, height, ratio, true);
                let grain = ratio / canvas.density;
                assert!((grain - grain.round()).abs() < 1e-9 && grain >= 1.0);
                assert!(
                    (ratio.min(1.0)..=2.0).contains(&canvas.density),
                    "{canvas:?}"
                );
            }
        }
    }
}
