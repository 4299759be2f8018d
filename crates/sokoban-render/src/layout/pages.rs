//! The parts of the pages that take the place of the board, and have no history bar.

use sokoban_app::Rect;

use super::{Layout, Shape};
use crate::area::Area;

/// A wide window's lists leave their preview out below this many columns.
const PREVIEW_COLUMNS: usize = 70;
/// How many the editor's palette has.
const SWATCHES: i32 = 6;

/// The parts of a page of lists. Unless the window is wide, the groups and the items take turns.
pub struct Columns {
    pub header: Rect,
    pub controls: Rect,
    pub groups: Rect,
    pub items: Rect,
    pub preview: Rect,
    pub message: Rect,
}

pub struct EditorParts {
    pub header: Rect,
    pub verdict: Rect,
    pub palette: Rect,
    pub paper: Rect,
    pub message: Rect,
}

pub struct MapParts {
    pub header: Rect,
    pub road: Rect,
    pub message: Rect,
}

impl Layout {
    pub fn columns(&self, has_groups: bool) -> Columns {
        if self.shape != Shape::Wide {
            return self.stacked(has_groups);
        }
        let (mut rest, message) = self.body();
        let has_preview = self.scale.text.columns_in(rest.width) >= PREVIEW_COLUMNS;
        let (gap, width) = (self.scale.gap, rest.width);
        let controls = rest.cut_top(i32::from(has_groups) * (self.scale.button() + gap));
        rest = rest.inset(gap, gap);
        let preview = rest.cut_right(match (has_preview, has_groups) {
            (false, _) => 0,
            (true, true) => width * 28 / 100,
            (true, false) => width * 43 / 100,
        });
        let widest = 44 * self.scale.small.column();
        let mut groups = rest.cut_left(i32::from(has_groups) * (rest.width * 42 / 100).min(widest));
        // The marks of how far the lists have slid stand beside them.
        let beside = self.scale.finger.map_or(0, |_| gap);
        groups.cut_right(beside);
        rest.cut_right(beside);
        Columns {
            header: self.header,
            controls: controls.moved(0, gap / 2),
            groups,
            items: rest,
            preview,
            message,
        }
    }

    fn stacked(&self, has_groups: bool) -> Columns {
        let (scale, (body, mut message)) = (self.scale, self.body());
        let mut rest = Rect {
            y: 0,
            height: body.bottom(),
            ..body
        };
        let header = rest.cut_top(scale.button_strip());
        let has_rows = |rest: Rect, rows: i32| rest.height >= rows * scale.button();
        if !has_rows(rest, 4) {
            rest.height += message.height;
            message.cut_top(message.height);
        }
        let groups = rest.inset(scale.gap, scale.gap / 2);
        let has_controls = has_groups && has_rows(rest, 4);
        let controls = rest.cut_top(i32::from(has_controls) * (scale.button() + scale.gap));
        let preview = match self.shape {
            Shape::Sideways => self.rail().inset(scale.gap, scale.gap),
            _ => {
                let rows = if has_groups { 8 } else { 6 };
                let height = i32::from(has_rows(rest, rows)) * rest.height * 2 / rows;
                rest.cut_bottom(height).inset(scale.gap, scale.gap / 2)
            }
        };
        Columns {
            header,
            controls: controls.moved(0, scale.gap / 2),
            groups,
            items: rest.inset(scale.gap, scale.gap / 2),
            preview,
            message,
        }
    }

    pub fn editor(&self) -> EditorParts {
        let (scale, (mut rest, mut message)) = (self.scale, self.body());
        let swatch = scale.target(scale.small.line() + 5 * scale.gap) + scale.gap;
        let (verdict, palette);
        match self.shape {
            Shape::Wide => {
                verdict = rest.cut_top(scale.text.line() + 3 * scale.gap / 2);
                palette = rest.cut_left(9 * scale.gap + 8 * scale.text.column());
                rest.cut_right(scale.gap);
            }
            Shape::Upright | Shape::Sideways => {
                rest.height += message.height;
                let is_column = self.shape == Shape::Sideways
                    && rest.height >= SWATCHES * scale.target(0) + scale.gap;
                palette = match is_column {
                    true => rest.cut_left(9 * scale.small.column() + scale.gap),
                    false => rest.cut_bottom(swatch + scale.gap),
                };
                verdict = rest.cut_top(2 * scale.small.line() + scale.gap);
                message = rest.cut_bottom(message.height);
            }
        }
        EditorParts {
            header: self.rail(),
            verdict,
            palette,
            paper: rest,
            message,
        }
    }

    pub fn map(&self) -> MapParts {
        let (road, message) = match self.has_deck() {
            true => self.body(),
            false => (self.board, self.message.moved(0, self.history.height / 2)),
        };
        MapParts {
            header: self.rail(),
            road,
            message,
        }
    }

    /// The header, with the history's place if that is under it.
    fn rail(&self) -> Rect {
        let more = i32::from(self.shape == Shape::Sideways) * self.history.height;
        Rect {
            height: self.header.height + more,
            ..self.header
        }
    }

    /// What is left between the header and the message, and that.
    fn body(&self) -> (Rect, Rect) {
        let (mut rest, scale) = (self.board, self.scale);
        let (history, message) = match self.shape {
            Shape::Wide => (self.history.height, self.message.height),
            Shape::Upright => (self.history.height, scale.message(2) + scale.gap),
            Shape::Sideways => (0, self.message.height),
        };
        rest.height += self.message.height + history;
        let message = rest.cut_bottom(message);
        (rest, message)
    }
}
