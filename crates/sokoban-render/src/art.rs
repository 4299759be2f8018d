//! The files of the `art` folder, read into sprites and colours.

mod palette;
mod sheet;
mod sprite;
mod tileset;

use std::sync::OnceLock;

use sokoban_app::view::{Look, Standing};
use sokoban_store::Theme;

pub use self::palette::Palette;
use self::sheet::Sheet;
pub use self::sheet::drawings;
pub use self::sprite::Sprite;
pub use self::tileset::{Corners, Tileset};

/// The sides of the tiles that zooming goes through.
pub const TILES: [i32; 14] = [4, 8, 12, 16, 24, 32, 48, 64, 80, 96, 128, 160, 192, 256];
pub const BADGE: i32 = 12;

/// The game's icon: its width, its height, then `0xaarrggbb` pixels in reading order.
pub fn icon() -> Vec<u32> {
    let icon = image::load_from_memory(include_bytes!("../art/icon.png"));
    let icon = icon.expect("the built-in icon is well formed").into_rgba8();
    let pixels = (icon.pixels()).map(|rgba| u32::from_be_bytes(rgba.0).rotate_right(8));
    [icon.width(), icon.height()]
        .into_iter()
        .chain(pixels)
        .collect()
}

/// All the art, in the colours of one theme and one look.
pub struct Art {
    pub palette: Palette,
    /// From the largest to the smallest.
    tilesets: [Tileset; 3],
    badges: Sheet,
}

impl Art {
    /// High contrast has one look only.
    pub fn of(theme: Theme, look: Look) -> &'static Self {
        static LOOKS: [OnceLock<Art>; Look::ALL.len()] = [const { OnceLock::new() }; _];
        static HIGH_CONTRAST: OnceLock<Art> = OnceLock::new();
        let read =
            |theme| toml::from_str::<Palette>(theme).expect("a built-in theme is well formed");
        let usual = || read(include_str!("../art/default.toml")).in_look(look);
        let stark = || read(include_str!("../art/high-contrast.toml"));
        match theme {
            Theme::Default => LOOKS[look as usize].get_or_init(|| Self::new(usual(), look)),
            Theme::HighContrast => HIGH_CONTRAST.get_or_init(|| Self::new(stark(), Look::Cellar)),
        }
    }

    fn new(palette: Palette, look: Look) -> Self {
        let place = match look {
            Look::Cellar => include_str!("../art/looks/cellar.txt"),
            Look::Garden => include_str!("../art/looks/garden.txt"),
            Look::Manor => include_str!("../art/looks/manor.txt"),
            Look::Tomb => include_str!("../art/looks/tomb.txt"),
            Look::Harbour => include_str!("../art/looks/harbour.txt"),
            Look::Ice => include_str!("../art/looks/ice.txt"),
            Look::Foundry => include_str!("../art/looks/foundry.txt"),
            Look::Warehouse => include_str!("../art/looks/warehouse.txt"),
            Look::Dawn => include_str!("../art/looks/dawn.txt"),
        };
        let tilesets: [&[&str]; 3] = [
            &[include_str!("../art/tiles-16.txt"), place],
            &[include_str!("../art/tiles-8.txt")],
            &[include_str!("../art/tiles-4.txt")],
        ];
        Self {
            tilesets: tilesets.map(|texts| Tileset::new(&Sheet::new(texts, &palette))),
            badges: Sheet::new(&[include_str!("../art/badges.txt")], &palette),
            palette,
        }
    }

    /// The most detailed tileset that fits in `tile`.
    pub fn tileset(&self, tile: i32) -> &Tileset {
        let [.., smallest] = &self.tilesets;
        self.tilesets
            .iter()
            .find(|set| set.side <= tile)
            .unwrap_or(smallest)
    }

    pub fn badge(&self, standing: Standing) -> &Sprite {
        self.badges.sprite(match standing {
            Standing::Broken => "broken",
            Standing::Unsolved => "unsolved",
            Standing::Helped => "helped",
            Standing::Solved => "solved",
            Standing::Par => "par",
        })
    }

    pub fn heart(&self) -> &Sprite {
        self.badges.sprite("favourite")
    }

    pub fn trophy(&self) -> &Sprite {
        self.badges.sprite("trophy")
    }
}

#[cfg(test)]
mod tests {
    use sokoban_app::view::Mark;
    use sokoban_core::Direction;

    use super::*;

    fn dots(sprite: &Sprite) -> impl Iterator<Item = &u32> {
        (0..sprite.side()).flat_map(|y| sprite.row(y))
    }

    fn assert_shapes_differ(sprites: &[&Sprite]) {
        let shape = |sprite: &Sprite| {
            let dots = dots(sprite).enumerate();
            // Outlines are black in high contrast.
            Vec::from_iter(
                dots.filter(|(_, dot)| **dot << 8 != 0)
                    .map(|(index, _)| index),
            )
        };
        for (index, sprite) in sprites.iter().enumerate() {
            assert!(!shape(sprite).is_empty(), "sprite {index} is blank");
            let twin = sprites[..index]
                .iter()
                .position(|other| shape(other) == shape(sprite));
            assert_eq!(twin, None, "sprite {index} has the shape of another");
        }
    }

    #[test]
    fn everything_on_a_board_has_a_shape_of_its_own() {
        let marks = [
            Mark::Dead,
            Mark::Destination,
            Mark::Path,
            Mark::Held,
            Mark::Stuck,
            Mark::Hint,
            Mark::HintTarget,
            Mark::Star,
            Mark::First,
            Mark::Second,
        ];
        for set in &Art::of(Theme::HighContrast, Look::Cellar).tilesets {
            let marks = marks
                .into_iter()
                .chain(Direction::ALL.map(Mark::LosingPush));
            let mut sprites: Vec<_> = marks.map(|mark| set.mark(mark)).collect();
            sprites.extend([&set.cursor, &set.goal, &set.loose_box, &set.lit_box]);
            assert_shapes_differ(&sprites);
        }
    }

    #[test]
    fn every_standing_has_a_shape_of_its_own() {
        use Standing::{Broken, Helped, Par, Solved, Unsolved};
        let art = Art::of(Theme::HighContrast, Look::Cellar);
        assert_shapes_differ(&[Broken, Unsolved, Helped, Solved, Par].map(|s| art.badge(s)));
    }

    #[test]
    fn every_look_has_walls_and_a_floor_of_its_own_with_no_hole_in_them() {
        let sets = Look::ALL.map(|look| Art::of(Theme::Default, look).tileset(16));
        for (index, set) in sets.iter().enumerate() {
            let grounds = [&set.wall, &set.floor_even, &set.floor_odd];
            assert!(
                grounds
                    .iter()
                    .flat_map(|sprite| dots(sprite))
                    .all(|dot| dot >> 24 == 0)
            );
            assert!(
                sets[..index]
                    .iter()
                    .all(|other| other.wall != set.wall && other.floor_even != set.floor_even)
            );
        }
    }
}
