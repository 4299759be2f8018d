//! Colours, which may let some of what is behind them through.

use serde::Deserialize;

/// A pixel is `0x00rrggbb`, as the window takes it.
pub type Pixel = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour {
    pixel: Pixel,
    opacity: u8,
}

impl Colour {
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
        // Out of 256, so that a shift divides. Red and blue share one multiplication.
        let front = u32::from(self.opacity) + u32::from(self.opacity >> 7);
        let mix =
            |mask| (((self.pixel & mask) * front + (behind & mask) * (256 - front)) >> 8) & mask;
        mix(0x00ff_00ff) | mix(0x0000_ff00)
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
