//! A rectangle of pixels in memory.

use sokoban_app::Rect;

use crate::canvas::Canvas;
use crate::colour::Pixel;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Picture {
    width: u16,
    height: u16,
    pixels: Vec<Pixel>,
}

impl Picture {
    /// A black picture.
    pub fn new(width: u16, height: u16) -> Self {
        let pixels = vec![0; usize::from(width) * usize::from(height)];
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    /// Its pixels in reading order, each `0x00rrggbb`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The picture as a PNG file.
    ///
    /// # Errors
    /// If it has no pixels.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width.into(), self.height.into());
        encoder.set_color(png::ColorType::Rgb);
        // Flat colours in repeating tiles pack best as they are.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgb(self.area()))?;
        writer.finish()?;
        Ok(file)
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(0, 0, self.width.into(), self.height.into())
    }

    pub(crate) fn canvas(&mut self) -> Canvas<'_> {
        let area = self.area();
        Canvas::new(&mut self.pixels, area)
    }

    pub(crate) fn row(&self, y: i32) -> &[Pixel] {
        let width = usize::from(self.width);
        &self.pixels[y as usize * width..][..width]
    }

    /// The red, green and blue bytes of a part that lies within the picture.
    pub(crate) fn rgb(&self, part: Rect) -> Vec<u8> {
        (part.y..part.bottom())
            .flat_map(|y| &self.row(y)[part.x as usize..part.right() as usize])
            .flat_map(|pixel| {
                let [_, red, green, blue] = pixel.to_be_bytes();
                [red, green, blue]
            })
            .collect()
    }
}
