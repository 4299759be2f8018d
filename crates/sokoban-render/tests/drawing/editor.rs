//! The level editor, at 800 by 600.

use crate::scene::Scene;

#[test]
fn a_level_with_its_verdict_and_unused_floor() {
    Scene::usual().press("f6 i").assert_snapshot("editor-level");
}

#[test]
fn a_draft_with_faults_and_a_selection() {
    Scene::usual()
        .press("f6 n # # # # # enter # @ $ $ . enter # # up s right down enter d")
        .assert_snapshot("editor-draft");
}

#[test]
fn an_offer_to_make_it_harder() {
    Scene::usual()
        .press("f6 n @ space space space space enter space $ space . enter space $ space . enter")
        .press("# space space space space # w h")
        .assert_snapshot("editor-offer");
}
