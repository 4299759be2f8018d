//! The pictures in `art/`: each a name, then its sizes side by side.

use std::collections::HashMap;
use std::sync::LazyLock;

pub(crate) static SPRITES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::read(include_str!("../art/sprites.txt"), &[4, 6, 8]));
pub(crate) static GLYPHS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::read(include_str!("../art/glyphs.txt"), &[2, 4, 6]));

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
