//! The board in characters: for small squares, for ASCII and for no colour.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use sokoban_app::Point;
use sokoban_app::view::{BoardView, Ground, Mark, SquareView};
use sokoban_core::Square;

use super::Page;
use crate::Depth;
use crate::art::GLYPHS;
use crate::palette::{Ink, Scenery};

/// One square's cells.
struct Tile<'a, 'b> {
    page: &'a mut Page<'b>,
    scenery: &'a Scenery,
    area: Rect,
    /// In cells, and perhaps off the screen.
    corner: Point,
    width: i32,
}

pub(super) fn draw(page: &mut Page<'_>, board: &BoardView<'_>, area: Rect) {
    let players = Vec::from_iter(board.player.into_iter().chain(board.other_players()));
    let scenery = &Scenery::of(board.look);
    for square in board.visible() {
        // Characters cannot glide, so what moves is drawn on its nearest square.
        let mut view = board.square(square);
        view.has_box |= board
            .sliding
            .is_some_and(|sliding| sliding.at.nearest() == square);
        let corner = board.frame.corner(square);
        let mut tile = Tile {
            page,
            scenery,
            area,
            corner: Point::new(corner.x, corner.y.div_euclid(2)),
            width: board.frame.tile,
        };
        tile.draw(
            square,
            view,
            players.iter().any(|player| player.at.nearest() == square),
        );
        if board.cursor() == Some(square) {
            tile.fill(Modifier::REVERSED.into());
        }
    }
}

impl Tile<'_, '_> {
    fn draw(&mut self, square: Square, view: SquareView, has_player: bool) {
        let (palette, scenery) = (self.page.palette, self.scenery);
        let (picture, ink, ground) = match (view.ground, has_player, view.has_box, view.goal) {
            (Ground::Wall, ..) => ("wall", scenery.mortar, Some(scenery.wall)),
            (_, true, _, true) => ("player-on-goal", Ink::PLAYER, None),
            (_, true, _, false) => ("player", Ink::PLAYER, None),
            (_, _, true, true) => ("box-on-goal", Ink::DARK, Some(Ink::GOAL)),
            (_, _, true, false) => ("box", Ink::DARK, Some(Ink::BOX_LIGHT)),
            (_, _, false, true) => ("goal", Ink::GOAL_LIGHT, None),
            _ => ("", Ink::TEXT, None),
        };
        let is_idea = |mark: &Mark| matches!(mark, Mark::Star | Mark::First | Mark::Second);
        let mark = view.mark.filter(|mark| !has_player || is_idea(mark));
        let ground = match mark {
            Some(
                mark @ (Mark::Held
                | Mark::Idle
                | Mark::Offered
                | Mark::Hint
                | Mark::Star
                | Mark::Stuck
                | Mark::LosingPush(_)),
            ) if view.has_box => Some(mark_ink(mark)),
            Some(Mark::Dead) => ground.or(Some(scenery.shadow)),
            _ => ground.or((view.ground == Ground::Floor).then(|| scenery.floor(square))),
        };
        let style = palette
            .pen(ink)
            .patch(palette.ground(ground.unwrap_or(self.page.void)));
        self.fill(if has_player {
            style.add_modifier(Modifier::BOLD)
        } else {
            style
        });

        for dot in GLYPHS.dots(picture, self.width) {
            let solid = picture == "wall" && palette.depth == Depth::None && !palette.ascii;
            self.set(
                dot.x,
                dot.y,
                if solid { '█' } else { dot.letter.into() },
                Style::new(),
            );
        }
        match mark {
            Some(_) if view.has_box => self.label(sign_of(view), Style::new()),
            Some(mark) if has_player => self.label(
                &format!("@{}", &sign_of(view)[1..]),
                palette.pen(mark_ink(mark)),
            ),
            Some(mark) => self.label(sign_of(view), palette.pen(mark_ink(mark))),
            // With no dark shades, only a shape tells the floor from the outside.
            None if picture.is_empty()
                && view.ground == Ground::Floor
                && matches!(palette.depth, Depth::None | Depth::Sixteen) =>
            {
                self.label(". ", palette.pen(Ink::FAINT).add_modifier(Modifier::DIM));
            }
            None => {}
        }
    }

    /// Two characters in the middle.
    fn label(&mut self, label: &str, style: Style) {
        for (character, x) in label.chars().zip(self.width / 2 - 1..) {
            self.set(x, (self.width / 2 - 1) / 2, character, style);
        }
    }

    fn set(&mut self, x: i32, y: i32, character: char, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            self.page.buffer[cell].set_char(character).set_style(style);
        }
    }

    fn fill(&mut self, style: Style) {
        let width = self.width;
        for (x, y) in (0..width * width / 2).map(|index| (index % width, index / width)) {
            if let Some(cell) = self.cell(x, y) {
                self.page.buffer[cell].set_style(style);
            }
        }
    }

    fn cell(&self, x: i32, y: i32) -> Option<Position> {
        let cell = Position::new(
            (self.corner.x + x).try_into().ok()?,
            (self.corner.y + y).try_into().ok()?,
        );
        self.area.contains(cell).then_some(cell)
    }
}

fn mark_ink(mark: Mark) -> Ink {
    match mark {
        Mark::Dead => Ink::DEAD,
        Mark::Destination | Mark::Opening => Ink::BOX_LIGHT,
        Mark::Path | Mark::Held | Mark::Unused | Mark::Idle => Ink::PLAYER,
        Mark::Hint | Mark::HintTarget | Mark::Offered => Ink::HINT,
        Mark::Star | Mark::First | Mark::Second => Ink::HINT,
        Mark::Stuck | Mark::LosingPush(_) => Ink::DANGER,
    }
}

/// A marked box keeps its left bracket, and so does a marked goal.
fn sign_of(view: SquareView) -> &'static str {
    let by_content =
        |signs: [&'static str; 4]| signs[2 * usize::from(view.has_box) + usize::from(view.goal)];
    match view.mark {
        None => "",
        Some(Mark::Dead) => by_content(["''", "()", "[]", "<>"]),
        Some(Mark::Destination | Mark::Opening) => by_content(["::", "(:", "[]", "<>"]),
        Some(Mark::Path | Mark::Unused) => by_content(["++", "(+", "[]", "<>"]),
        Some(Mark::Held | Mark::Idle) => by_content(["", "", "{}", "<}"]),
        Some(Mark::Stuck) => by_content(["xx", "(x", "[X", "<X"]),
        Some(Mark::Hint | Mark::HintTarget | Mark::Offered) => by_content(["!!", "(!", "[!", "<!"]),
        Some(Mark::Star) => by_content(["**", "(*", "[*", "<*"]),
        Some(Mark::First) => "(1",
        Some(Mark::Second) => "(2",
        Some(Mark::LosingPush(_)) => "XX",
    }
}
