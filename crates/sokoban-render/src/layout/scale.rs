//! How large text and targets are.

use sokoban_app::Rect;

use crate::font::Font;

/// A finger is as wide as this many columns of text that is comfortable to read, times four.
const QUARTER_COLUMNS_A_FINGER: i32 = 22;
/// Larger text stops where a touch screen's shorter side has so few columns left.
const LEAST_COLUMNS: i32 = 30;

/// The sizes of the interface at one value of the scale setting.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub text: Font,
    pub heading: Font,
    /// For labels and details.
    pub small: Font,
    /// The thickness of a line.
    pub hair: i32,
    /// The usual space between things.
    pub gap: i32,
    pub least_tile: i32,
    /// On a touch screen, the side of the least target.
    pub finger: Option<i32>,
    /// The least window for which this scale is chosen unasked.
    least_width: i32,
    least_height: i32,
}

#[rustfmt::skip]
const SCALES: [Scale; 4] = {
    let (roomy, tight, heading) = (Font::roomy, Font::tight, Font::heading);
    [
        Scale { text: tight(2), heading: heading(3), small: tight(2), hair: 1, gap: 6, least_tile: 8, finger: None, least_width: 0, least_height: 0 },
        Scale { text: roomy(2), heading: heading(4), small: tight(2), hair: 1, gap: 8, least_tile: 8, finger: None, least_width: 780, least_height: 560 },
        Scale { text: roomy(3), heading: heading(6), small: tight(3), hair: 2, gap: 12, least_tile: 16, finger: None, least_width: 1280, least_height: 820 },
        Scale { text: roomy(4), heading: heading(8), small: tight(4), hair: 3, gap: 18, least_tile: 16, finger: None, least_width: 2200, least_height: 1500 },
    ]
};

impl Scale {
    pub fn new(window: Rect, setting: Option<u8>, finger: Option<i32>) -> Self {
        if let Some(finger) = finger {
            return Self::for_touch(window, setting, finger.max(1));
        }
        let suits = |scale: &&Self| {
            window.width >= scale.least_width && window.height >= scale.least_height
        };
        let chosen = setting.and_then(|number| SCALES.get(usize::from(number).checked_sub(1)?));
        *chosen.or(SCALES.iter().rfind(suits)).unwrap_or(&SCALES[0])
    }

    /// The setting counts from the size that suits the finger, which is its second.
    fn for_touch(window: Rect, setting: Option<u8>, finger: i32) -> Self {
        let suited = ((finger + QUARTER_COLUMNS_A_FINGER / 2) / QUARTER_COLUMNS_A_FINGER).max(2);
        let most = window.width.min(window.height) / (LEAST_COLUMNS * Font::tight(1).column());
        let halves =
            (suited + setting.map_or(0, |number| i32::from(number) - 2)).clamp(2, most.max(suited));
        Self {
            text: Font::roomy(halves),
            heading: Font::heading(3 * halves / 2),
            small: Font::tight(halves),
            hair: (suited + 1) / 2,
            gap: (3 * finger / QUARTER_COLUMNS_A_FINGER).max(4),
            least_tile: (finger / 5).max(4),
            finger: Some(finger),
            ..SCALES[0]
        }
    }

    /// `length`, or as much more as a finger needs.
    pub fn target(self, length: i32) -> i32 {
        length.max(self.finger.unwrap_or(0))
    }

    /// On a touch screen it has room for two lines.
    pub fn button(self) -> i32 {
        let words = self
            .finger
            .map_or(self.text.line(), |_| 2 * self.small.line());
        self.target(words + self.gap + 2 * self.hair)
    }

    /// The space between buttons.
    pub fn spacing(self) -> i32 {
        3 * self.gap / 4
    }

    /// How much taller the last of several rows of buttons is, which the thumb rests on.
    pub fn thumb_rise(self) -> i32 {
        self.finger.unwrap_or(0) / 4
    }

    /// The height of so many rows of buttons, with the space around them.
    pub fn deck(self, rows: usize) -> i32 {
        let more = (rows as i32 - 1).max(0);
        self.button_strip()
            + more * (self.button() + self.spacing())
            + more.min(1) * self.thumb_rise()
    }

    /// The height of a message of so many lines.
    pub fn message(self, lines: i32) -> i32 {
        lines * self.text.line() + self.gap
    }

    /// The height of a strip of buttons.
    pub fn button_strip(self) -> i32 {
        self.button() + 2 * self.gap
    }

    /// The height of a panel's row.
    pub fn row(self) -> i32 {
        self.text.line() + 2 * self.hair
    }

    /// The height of a row in the browser's lists.
    pub fn list_row(self) -> i32 {
        self.target(self.text.line() + self.small.line() + 2 * self.gap)
    }

    /// The height of a row in the browser's tree.
    pub fn tree_row(self) -> i32 {
        self.target(self.small.line() + 3 * self.gap / 2)
    }

    /// The least side of a cell in the browser's grid.
    pub fn cell(self) -> i32 {
        match self.finger {
            Some(_) => 13 * self.small.column(),
            None => 12 * self.gap,
        }
    }

    pub fn scrollbar(self) -> i32 {
        // A finger slides the list itself, so its bar only shows where that is.
        self.finger.map_or(2 * self.gap, |_| 0)
    }

    /// The height of a dialog's title.
    pub fn dialog_title(self) -> i32 {
        self.heading.line() + 2 * self.gap
    }

    /// The height of a dialog with no rows.
    pub fn dialog_frame(self) -> i32 {
        self.dialog_title() + 2 * self.gap + self.button_strip()
    }
}
