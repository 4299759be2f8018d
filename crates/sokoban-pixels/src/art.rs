//! The files of the `art` folder, read into sprites and colours.

#[cfg(not(any(windows, target_os = "macos")))]
mod icon;
mod palette;
mod sheet;
mod sprite;
mod tileset;

use std::sync::LazyLock;

use sokoban_app::view::Standing;
use sokoban_store::Theme;

#[cfg(not(any(windows, target_os = "macos")))]
pub use self::icon::icon;
pub use self::palette::Palette;
use self::sheet::Sheet;
pub use self::sprite::Sprite;
pub use self::tileset::{Corners, Tileset};

/// The sides of the tiles that can be drawn: each is a whole multiple of a tileset's.
pub const TILES: [i32; 12] = [4, 8, 16, 32, 48, 64, 80, 96, 112, 128, 160, 192];
/// The side of a badge.
pub const BADGE: i32 = 12;

/// All the art, in the colours of one theme.
pub struct Art {
    pub palette: Palette,
    /// From the largest to the smallest.
    tilesets: [Tileset; 3],
    badges: Sheet,
}

impl Art {
    pub fn of(theme: Theme) -> &'static Self {
        static DEFAULT: LazyLock<Art> =
            LazyLock::new(|| Art::new(include_str!("../art/default.toml")));
        static HIGH_CONTRAST: LazyLock<Art> =
            LazyLock::new(|| Art::new(include_str!("../art/high-contrast.toml")));
        match theme {
            Theme::Default => &DEFAULT,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    fn new(theme: &str) -> Self {
        let palette: Palette = toml::from_str(theme).expect("a built-in theme is well formed");
        let tilesets = [
            include_str!("../art/tiles-16.txt"),
            include_str!("../art/tiles-8.txt"),
            include_str!("../art/tiles-4.txt"),
        ];
        Self {
            tilesets: tilesets.map(|text| Tileset::new(&Sheet::new(text, &palette))),
            badges: Sheet::new(include_str!("../art/badges.txt"), &palette),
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

/// The largest tile that is at most `room`.
pub fn tile_within(room: i32) -> Option<i32> {
    TILES.into_iter().rfind(|tile| *tile <= room)
}

#[cfg(test)]
mod tests {
    use sokoban_app::view::Mark;
    use sokoban_core::Direction;

    use super::*;

    fn assert_shapes_differ(sprites: &[&Sprite]) {
        let shape = |sprite: &Sprite| {
            let runs = sprite.runs().iter().filter(|run| run.colour.over(0) != 0);
            let pixels = runs.flat_map(|run| (run.x..run.x + run.length).map(|x| (x, run.y)));
            pixels.collect::<Vec<_>>()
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
        ];
        for set in &Art::of(Theme::HighContrast).tilesets {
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
        let art = Art::of(Theme::HighContrast);
        assert_shapes_differ(&[Broken, Unsolved, Helped, Solved, Par].map(|s| art.badge(s)));
    }

    #[test]
    fn every_tile_is_a_whole_multiple_of_its_art() {
        for tile in TILES {
            assert_eq!(tile % Art::of(Theme::Default).tileset(tile).side, 0);
        }
    }
}
