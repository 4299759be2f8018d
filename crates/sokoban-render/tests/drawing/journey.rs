//! The looks of the chapters, the map and the ending.

use sokoban_app::FrontEnd;
use sokoban_app::view::Look;
use sokoban_store::Settings;
use sokoban_testing::Simulator;

use crate::scene::Scene;

const YARD: &str = "
 #########
##   #   ##
#  $ * .  #
# ##   ## #
#   @ ### #
####      #
   ########";

fn newcomer() -> Scene {
    Scene::of(
        Simulator::with_chapters(FrontEnd::Window, Settings::default()),
        1024,
        720,
    )
}

#[test]
fn each_look() {
    for look in Look::ALL.map(Look::name) {
        let levels = format!("Collection: 倉庫番と推箱子\nLook: {look}\n{YARD}");
        Scene::new(&levels, 544, 480, Settings::default()).assert_snapshot(&format!("look-{look}"));
    }
}

#[test]
fn a_chapter_closes_on_the_map_and_the_next_one_opens() {
    let mut scene = newcomer();
    scene.press("f5").press("enter");
    for _ in 1..11 {
        scene.game.win();
        scene.press("enter");
    }
    scene.game.win();
    scene.begin("enter", 500).assert_snapshot("journey-closing");
    scene.begin("enter", 500).assert_snapshot("journey-opening");
    scene.press("ctrl+g").assert_snapshot("journey-map");
}

#[test]
fn the_ending() {
    let mut scene = newcomer();
    scene.press(&format!("ctrl+g down down down enter {}", "n ".repeat(40)));
    scene.game.win();
    scene.press("enter enter").assert_snapshot("journey-ending");
}
