//! The board of the selected item, and the words about it.

use sokoban_app::Rect;
use sokoban_app::view::ListsView;

use crate::area::Area;
use crate::layout::Shape;
use crate::renderer::painter::Painter;
use crate::renderer::thumbnail;

/// More lines of one paragraph than any window shows.
const MOST_DETAIL_LINES: usize = 200;

pub fn draw(painter: &mut Painter, area: Rect, lists: &ListsView, shape: Shape) {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.card(area, palette.surface, palette.line);
    let mut room = area.inset(scale.hair, scale.hair);
    let (margin, leading) = match shape {
        Shape::Wide => (3 * scale.gap / 2, 3 * scale.hair),
        Shape::Upright | Shape::Sideways => (scale.gap, scale.hair),
    };
    // In a strip the words stand beside the picture.
    let beside = (shape == Shape::Upright && lists.preview.is_some())
        .then(|| room.cut_left(room.width * 2 / 5));
    let (mut lines, width) = (Vec::new(), room.width - 2 * margin);
    for (index, paragraph) in lists.details.iter().enumerate() {
        let font = if index == 0 { scale.text } else { scale.small };
        let wrapped = font.wrap(&paragraph.text, width);
        let shown = wrapped.into_iter().take(MOST_DETAIL_LINES);
        lines.extend(shown.map(|line| (line, font, palette.tone(paragraph.tone))));
    }
    if let Some(level) = lists.preview {
        let picture = beside.unwrap_or_else(|| {
            let heights = lines.iter().map(|(_, font, _)| font.line() + leading);
            let text =
                (heights.sum::<i32>() + 2 * scale.gap).clamp(room.height / 3, room.height * 3 / 5);
            room.cut_top(room.height - text)
        });
        painter
            .canvas
            .fill(picture.inset(scale.hair, scale.hair), palette.void);
        thumbnail::draw(
            painter,
            picture.inset(scale.gap, scale.gap),
            level,
            lists.look,
        );
    }
    room = room.inset(
        margin,
        if shape == Shape::Wide {
            scale.gap
        } else {
            scale.gap / 2
        },
    );
    for (line, font, colour) in lines {
        let mut strip = room.cut_top(font.line() + leading);
        if strip.height >= font.line() {
            painter.write(&mut strip, line, font, colour);
        }
    }
}
