//! Skins, made here with a colour of its own in each tile.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, Rgba, RgbaImage};
use sokoban_app::view::Page;
use sokoban_core::Square;
use sokoban_render::Renderer;
use sokoban_store::{Settings, read_skin};

use crate::scene::Scene;

const LEVEL: &str = "\
#######
##@$ .#
##  * #
#######";

/// The colour of the tile in this column and row.
fn colour(column: u32, row: u32) -> u32 {
    (column * 20 + 10) << 16 | (row * 20 + 10) << 8 | ((column + row) % 2 * 200)
}

fn skin([columns, rows]: [u32; 2], [width, height]: [u32; 2]) -> RgbaImage {
    RgbaImage::from_fn(columns * width, rows * height, |x, y| {
        // A speck, for a tile all of one colour counts as left out.
        let speck = u32::from([x % width, y % height] == [1, 1]);
        Rgba(((colour(x / width, y / height) ^ speck) << 8 | 0xff).to_be_bytes())
    })
}

fn put(scene: &Scene, name: &str, picture: &RgbaImage) -> PathBuf {
    let (name, mut bytes) = (format!("../skins/{name}"), Cursor::new(Vec::new()));
    let format = ImageFormat::from_path(&name).unwrap();
    picture.write_to(&mut bytes, format).unwrap();
    scene.game.write(&name, bytes.into_inner());
    scene.game.path(&name)
}

fn open_skins(scene: &mut Scene) -> &mut Scene {
    scene.press("f3 end up up enter")
}

/// The pixel so many eighths across and down a square.
fn pixel(scene: &mut Scene, [x, y]: [u16; 2], [across, down]: [i32; 2]) -> u32 {
    scene.draw();
    let frame = scene.game.app().view().page.board().unwrap().frame;
    let corner = frame.corner(Square::new(x, y));
    let (x, y) = (
        corner.x + frame.tile * across / 8,
        corner.y + frame.tile * down / 8,
    );
    scene.picture.pixels()[(y * i32::from(scene.picture.width()) + x) as usize]
}

#[test]
fn every_layout_of_the_format_gives_each_square_its_tile() {
    let layouts = [
        ([4, 4], [20, 20]),
        ([4, 4], [30, 22]),
        ([4, 6], [16, 16]),
        ([4, 8], [32, 32]),
        ([5, 8], [20, 20]),
        ([7, 8], [50, 50]),
        ([4, 10], [16, 16]),
        ([8, 10], [12, 12]),
        ([10, 10], [16, 16]),
    ];
    for ((grid, tile), name) in layouts
        .into_iter()
        .zip(["a.png", "Old/Wood/A.BMP"].into_iter().cycle())
    {
        let mut scene = Scene::new(LEVEL, 800, 600, Settings::default());
        put(&scene, name, &skin(grid, tile));
        open_skins(&mut scene).press("down enter esc right left");
        let player = if [6, 10].contains(&grid[1]) {
            colour(1, 4)
        } else {
            colour(1, 0)
        };
        let middles =
            [[3, 2], [5, 1], [4, 1], [4, 2], [2, 1]].map(|at| pixel(&mut scene, at, [4, 4]));
        assert_eq!(
            middles,
            [
                colour(0, 0),
                colour(0, 1),
                colour(2, 0),
                colour(2, 1),
                player
            ],
            "{grid:?}"
        );

        // The top right wall by quarters, and the middle of four walls.
        let quarters = [[2, 2], [6, 2], [2, 6], [6, 6]].map(|part| pixel(&mut scene, [6, 0], part));
        assert_eq!(
            quarters,
            [colour(1, 2), colour(1, 3), colour(0, 2), colour(0, 3)],
            "{grid:?}"
        );
        assert_eq!(pixel(&mut scene, [0, 1], [6, 6]), colour(2, 2), "{grid:?}");
    }
}

#[test]
fn a_cap_that_is_a_copy_of_the_wall_is_not_laid() {
    let mut picture = skin([4, 4], [16, 16]);
    let wall = RgbaImage::from_fn(16, 16, |x, _| Rgba([255 * u8::from(x < 8), 0, 0, 255]));
    for column in [0, 2] {
        image::imageops::replace(&mut picture, &wall, 16 * column, 32);
    }
    let mut scene = Scene::new(LEVEL, 800, 600, Settings::default());
    put(&scene, "a.png", &picture);
    open_skins(&mut scene).press("down enter esc");
    assert_eq!(pixel(&mut scene, [0, 1], [6, 6]), 0);
}

#[test]
fn a_skin_is_only_tried_until_it_is_chosen_and_then_saved() {
    let mut scene = Scene::new(LEVEL, 800, 600, Settings::default());
    let file = put(&scene, "wood/mine.png", &skin([4, 4], [16, 16]));
    open_skins(&mut scene).press("down");
    assert_eq!(scene.game.app().view().skin, Some(&*file));
    assert_eq!(scene.press("esc").game.app().view().skin, None);
    scene.press("enter down enter");
    let settings = scene.game.read("../settings.toml");
    assert!(settings.unwrap().contains("skin = \"wood/mine.png\""));
}

#[test]
fn a_picture_that_is_no_skin_cannot_be_chosen() {
    let mut scene = Scene::new(LEVEL, 800, 600, Settings::default());
    put(&scene, "odd.png", &RgbaImage::new(33, 17));
    open_skins(&mut scene).press("down").draw();
    let Page::Lists(lists) = scene.press("enter").game.app().view().page else {
        panic!("the list has closed");
    };
    assert!(
        lists.details[1]
            .text
            .contains("odd.png: not a skin: 33 x 17 pixels")
    );
}

#[test]
fn each_refusal_names_the_file_and_the_cause() {
    let scene = Scene::usual();
    let photograph = RgbaImage::from_fn(256, 256, |x, y| {
        Rgba([x as u8, y as u8, (x * y / 256) as u8, 255])
    });
    let cut_short = put(&scene, "short.png", &skin([4, 4], [64, 64]));
    let read = |file: &Path| read_skin(scene.game.home().storage(), file);
    let start = &read(&cut_short).unwrap()[..200];
    scene.game.write("../skins/short.png", start);
    let cases = [
        (
            put(&scene, "huge.png", &RgbaImage::new(5000, 4)),
            "too large",
        ),
        (
            put(&scene, "blank.png", &RgbaImage::new(64, 64)),
            "no separate tiles",
        ),
        (
            put(&scene, "photograph.png", &photograph),
            "no separate tiles",
        ),
        (
            put(&scene, "other.png", &skin([4, 2], [60, 60])),
            "it has 4 x 2 tiles",
        ),
        (cut_short, "damaged"),
        (scene.game.path("test.sok"), "one PNG or BMP picture"),
        (scene.game.path("missing.png"), "cannot read"),
    ];
    for (file, cause) in cases {
        let refusal = Renderer::default()
            .set_skin(Some(&file), read)
            .unwrap_err()
            .to_string();
        assert!(
            refusal.contains(&*file.to_string_lossy()) && refusal.contains(cause),
            "{refusal}"
        );
    }
}
