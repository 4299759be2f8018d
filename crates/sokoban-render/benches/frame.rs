//! The time to describe and draw one whole frame of 1920 by 1080 pixels, and one of a phone's.

use criterion::{Criterion, criterion_group, criterion_main};
use sokoban_app::{FrontEnd, Input};
use sokoban_render::{Picture, Renderer, viewport};
use sokoban_store::Settings;
use sokoban_testing::Simulator;

/// A square level with walls, boxes and goals strewn over it, so that few tiles look alike.
fn warehouse(side: u32) -> String {
    let square = |x: u32, y: u32| {
        let chance = (x / 2 * 7919 + y * y * 104_729).wrapping_mul(0x9e37_79b1) >> 28;
        match (x % 2, chance) {
            _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
            _ if (x, y) == (1, 1) => '@',
            // Open aisles keep every box in the playing area.
            _ if x == 1 || x == side - 2 || y == side - 2 || y % 3 == 1 => ' ',
            (_, 0..=3) | (0, 4) | (1, 5) => '#',
            (0, 6 | 7) => '$',
            (1, 6 | 7) => '.',
            (0, 8) | (1, 9) => '*',
            _ => ' ',
        }
    };
    (0..side)
        .flat_map(|y| (0..side).map(move |x| square(x, y)).chain(['\n']))
        .collect()
}

fn frame(criterion: &mut Criterion) {
    for (name, side, keys) in [
        ("8x8", 8, ""),
        ("50x50", 50, ""),
        ("50x50 zoomed in", 50, "+ +"),
        ("50x50 under help", 50, "f1"),
        ("200x200", 200, ""),
        ("1000x1000", 1000, ""),
    ] {
        let mut game = Simulator::new(&warehouse(side), FrontEnd::Window, Settings::default());
        let mut picture = Picture::new(1920, 1080);
        game.handle(Input::Resize(viewport(
            picture.width(),
            picture.height(),
            None,
            None,
        )));
        game.press(keys);
        let mut renderer = Renderer::default();
        criterion.bench_function(&format!("frame/{name}"), |bencher| {
            bencher.iter(|| renderer.draw(&game.app().view(), &mut picture));
        });
    }
}

/// The bundled chapters at 390 by 844 CSS pixels.
fn phone(criterion: &mut Criterion) {
    let (mut picture, screen) = (Picture::new(585, 1266), viewport(585, 1266, None, Some(66)));
    let start = || {
        let mut game = Simulator::with_chapters(FrontEnd::Window, Settings::default());
        game.handle(Input::Resize(screen));
        game
    };
    for (name, keys) in [
        ("level", ""),
        ("library", "tab"),
        ("map", "ctrl+g"),
        ("editor", "f6"),
        ("menu", "ctrl+k"),
        ("help", "f1"),
    ] {
        let (mut game, mut renderer) = (start(), Renderer::default());
        game.press(keys);
        criterion.bench_function(&format!("phone/{name}"), |bencher| {
            bencher.iter(|| renderer.draw(&game.app().view(), &mut picture));
        });
    }
    // A pinch needs sprites of a new size in many of its frames.
    let game = start();
    criterion.bench_function("phone/level at a new zoom", |bencher| {
        bencher.iter(|| Renderer::default().draw(&game.app().view(), &mut picture));
    });
}

criterion_group!(benches, frame, phone);
criterion_main!(benches);
