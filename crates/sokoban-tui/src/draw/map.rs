//! The map: a row for each chapter, with a mark for each of its levels.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sokoban_app::Target;
use sokoban_app::view::{Item, MapView, Standing, Stop, Tone};

use super::{Page, level, lists};
use crate::layout::Strips;
use crate::palette::{Ink, Scenery};

const WIDTH: u16 = 72;
const NAME_WIDTH: u16 = 24;

pub(super) fn draw(page: &mut Page<'_>, map: &MapView<'_>, strips: &Strips) {
    let quiet = page.palette.tone(Tone::Quiet);
    let title = Span::styled(&*map.title, page.palette.tone(Tone::Accent)).bold();
    page.both_ends(vec![title], level::line_of(page, &map.totals), strips.title);
    let legend = MapView::legend().into_iter().flat_map(|(standing, words)| {
        [
            Span::raw("   "),
            sign(page, standing),
            Span::styled(format!(" {words}"), quiet),
        ]
    });
    page.put(Line::from_iter(legend).right_aligned(), strips.counters);

    let count = map.stops.len() as u16;
    // Where there is room, the road shows between the rows.
    let pitch = if 2 * count + 2 < strips.body.height {
        2
    } else {
        1
    };
    let area = strips.body.centered(
        Constraint::Length(WIDTH),
        Constraint::Length((pitch * count).saturating_sub(pitch - 1)),
    );
    let rows = area.rows().step_by(pitch.into());
    for (((index, item), stop), row) in map.chapters.indexed().zip(&map.stops).zip(rows) {
        page.list_row(row, Target::Row(index), index == map.chapters.selected);
        draw_stop(page, index, item, stop, row);
        if pitch > 1 && row.bottom() < area.bottom() {
            let ink = if stop.medal() > Standing::Unsolved {
                Ink::BOX_LIGHT
            } else {
                Ink::FAINT
            };
            let road = Span::styled(page.palette.either("   ┊", "   :"), page.palette.pen(ink));
            page.put(
                road,
                Rect {
                    y: row.y + 1,
                    ..row
                },
            );
        }
    }
}

fn draw_stop(page: &mut Page<'_>, chapter: usize, item: &Item<'_>, stop: &Stop, row: Rect) {
    use Constraint::{Fill, Length};
    let palette = page.palette;
    let [_, name, corridor, _] =
        Layout::horizontal([Length(2), Length(NAME_WIDTH), Fill(1), Length(1)]).areas(row);
    let number = Span::styled(
        format!("{:2} ", item.number.unwrap_or(0)),
        palette.tone(Tone::Quiet),
    );
    page.both_ends(vec![number, page.span(&item.label)], Line::default(), name);

    let detail = Line::from_iter(item.detail.iter().map(|detail| page.span(detail)));
    let room = usize::from(corridor.width).saturating_sub(detail.width() + 1);
    page.put(detail.right_aligned(), corridor);
    if let Some(pitch) = [2, 1]
        .into_iter()
        .find(|pitch| pitch * stop.levels.len() + 5 <= room)
    {
        draw_levels(page, chapter, stop, pitch as u16, corridor);
    }
}

/// They stand in a corridor in the chapter's colours, each `pitch` columns after the last.
fn draw_levels(page: &mut Page<'_>, chapter: usize, stop: &Stop, pitch: u16, area: Rect) {
    let (palette, scenery) = (page.palette, Scenery::of(stop.look));
    let part = |from: u16, width: u16| Rect::new(area.x + from, area.y, width, 1);
    let length = pitch * stop.levels.len() as u16 + pitch - 1;
    let wall = Span::styled(palette.either("██", "##"), palette.pen(scenery.edge));
    page.put(wall.clone(), part(0, 2));
    page.buffer
        .set_style(part(2, length), palette.ground(scenery.floor_lit));
    page.put(wall, part(2 + length, 2));
    for (level, standing) in stop.levels.iter().enumerate() {
        let place = part(1 + pitch * (level as u16 + 1), pitch);
        let mark = sign(page, *standing);
        match page.target(place, Target::Level { chapter, level }) {
            true => page.put(mark.reversed(), place),
            false => page.put(mark, place),
        }
    }
}

fn sign(page: &Page<'_>, standing: Standing) -> Span<'static> {
    match standing {
        Standing::Unsolved => Span::styled(
            page.palette.either("·", "."),
            page.palette.tone(Tone::Quiet),
        ),
        standing => lists::sign(page, standing),
    }
}
