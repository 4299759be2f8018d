//! The pictures in `art/`: each a name, then its sizes side by side.

use std::collections::HashMap;
use std::sync::LazyLock;

use sokoban_app::view::Look;

const SIDES: &[usize] = &[4, 6, 8];

pub(crate) static SPRITES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::read(include_str!("../art/sprites.txt"), SIDES));
pub(crate) static GLYPHS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::read(include_str!("../art/glyphs.txt"), &[2, 4, 6]));
static LOOKS: LazyLock<HashMap<Look, Sheet>> = LazyLock::new(|| {
    Look::ALL
        .map(|look| (look, Sheet::read(text_of(look), SIDES)))
        .into()
});

const GAP: usize = 2;

pub(crate) struct Sheet(HashMap<Name, Vec<Dot>>);

#[derive(PartialEq, Eq, Hash)]
struct Name {
    picture: &'static str,
    width: i32,
}

/// A place in a picture that is not clear.
#[derive(Clone, Copy)]
pub(crate) struct Dot {
    pub x: i32,
    pub y: i32,
    pub letter: u8,
}

impl Sheet {
    /// A look's `floor`, `wall` and the wall's `face`, each with a `-detail` that a few squares get.
    pub fn of(look: Look) -> &'static Self {
        &LOOKS[&look]
    }

    fn read(text: &'static str, widths: &[usize]) -> Self {
        let mut pictures = HashMap::<_, Vec<_>>::new();
        let mut lines = text.lines().skip_while(|line| !line.is_empty()).skip(1);
        while let Some(picture) = lines.next() {
            for (line, y) in lines.by_ref().take_while(|line| !line.is_empty()).zip(0..) {
                let mut letters = line.bytes();
                for &width in widths {
                    let row = letters.by_ref().take(width + GAP).zip(0..);
                    let dots = row.filter(|(letter, _)| !b". ".contains(letter));
                    let name = Name {
                        picture,
                        width: width as i32,
                    };
                    pictures
                        .entry(name)
                        .or_default()
                        .extend(dots.map(|(letter, x)| Dot { x, y, letter }));
                }
            }
        }
        Self(pictures)
    }

    pub fn dots(&self, picture: &'static str, width: i32) -> &[Dot] {
        self.0
            .get(&Name { picture, width })
            .map_or(&[], Vec::as_slice)
    }
}

fn text_of(look: Look) -> &'static str {
    match look {
        Look::Cellar => include_str!("../art/looks/cellar.txt"),
        Look::Garden => include_str!("../art/looks/garden.txt"),
        Look::Manor => include_str!("../art/looks/manor.txt"),
        Look::Tomb => include_str!("../art/looks/tomb.txt"),
        Look::Harbour => include_str!("../art/looks/harbour.txt"),
        Look::Ice => include_str!("../art/looks/ice.txt"),
        Look::Foundry => include_str!("../art/looks/foundry.txt"),
        Look::Warehouse => include_str!("../art/looks/warehouse.txt"),
        Look::Dawn => include_str!("../art/looks/dawn.txt"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::{Ink, Scenery};

    #[test]
    fn every_sprite_keeps_to_its_square_and_to_known_inks() {
        let scenery = Scenery::of(Look::default());
        for sheet in LOOKS.values().chain([&*SPRITES]) {
            for (Name { picture, width }, dots) in &sheet.0 {
                for dot in dots {
                    assert!(dot.x.max(dot.y) < *width, "{picture} at {width}");
                    let ink = Ink::of_letter(dot.letter, &scenery);
                    assert!(ink.is_some(), "{picture} at {width}");
                }
            }
        }
    }
}
