//! Colours, which may let some of what is behind them through.

use serde::Deserialize;

/// A pixel is `0x00rrggbb`, as the window takes it.
pub type Pixel = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour {
    pixel: Pixel,
    opacity: u8,
}

/// A pixel that may be seen through. Its top byte is how much of what is behind it shows, and
/// its colour is already dimmed by that. So a solid dot is a [`Pixel`].
pub type Dot = u32;
pub const CLEAR: Dot = 0xff00_0000;

pub fn over(front: Dot, behind: Dot) -> Dot {
    // Out of 256, so that a shift divides. Two bytes share each multiplication.
    let through = (front >> 24) + (front >> 31);
    let dim = |pair: u32| (((pair & 0x00ff_00ff) * through) >> 8) & 0x00ff_00ff;
    (front & 0x00ff_ffff) + (dim(behind) | dim(behind >> 8) << 8)
}

impl Colour {
    pub fn new(pixel: Pixel, opacity: u8) -> Self {
        Self { pixel, opacity }
    }

    pub fn opaque(pixel: Pixel) -> Self {
        Self::new(pixel, u8::MAX)
    }

    pub fn dot(self) -> Dot {
        let through = u8::MAX - self.opacity;
        let [_, red, green, blue] = self
            .pixel
            .to_be_bytes()
            .map(|byte| (u32::from(byte) * u32::from(self.opacity) / 0xff) as u8);
        u32::from_be_bytes([through, red, green, blue])
    }

    /// The pixel that this colour paints whatever is behind it, if it is opaque.
    pub fn solid(self) -> Option<Pixel> {
        (self.opacity == u8::MAX).then_some(self.pixel)
    }

    /// The same colour with `share` of its opacity.
    pub fn faded(self, share: f32) -> Self {
        let opacity = (f32::from(self.opacity) * share) as u8;
        Self { opacity, ..self }
    }

    pub fn over(self, behind: Pixel) -> Pixel {
        over(self.dot(), behind)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or_default();
        let (pixel, opacity) = match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(pixel)) => (pixel, u8::MAX),
            (8, Ok(both)) => (both >> 8, both as u8),
            _ => return Err(format!("{text} is neither #rrggbb nor #rrggbbaa")),
        };
        Ok(Self { pixel, opacity })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opacity_runs_from_unseen_to_solid() {
        let over_blue = |text: &str| Colour::try_from(text.to_owned()).unwrap().over(0x00_00ff);
        assert_eq!(over_blue("#ff800000"), 0x00_00ff);
        assert_eq!(over_blue("#ff800080"), 0x80_407e);
        assert_eq!(over_blue("#ff8000"), 0xff_8000);
    }
}
