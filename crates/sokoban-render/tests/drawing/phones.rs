//! What holds on every screen of a phone or a tablet.

use sokoban_app::view::{Page, PanelKind, Widget};
use sokoban_app::{CommandName, FrontEnd, Hotspots, Rect, Target, View};
use sokoban_store::{Layout, Settings};
use sokoban_testing::{SCREENS, Simulator};

use crate::scene::Scene;

const LEVEL: &str = "#######\n#     #\n#@ $ .#\n#######";
/// More screens than every front-end is tried on.
const OTHERS: [&str; 7] = [
    "tab left",
    "tab ctrl+t",
    "tab ctrl+f",
    "f6 ctrl+a",
    "right f",
    "ctrl+d",
    "f6 ctrl+d",
];

#[derive(Clone, Copy, Debug)]
struct Display {
    width: u16,
    height: u16,
    finger: i32,
}

/// Each upright and on its side.
fn displays() -> impl Iterator<Item = Display> {
    let upright = [
        (585, 1266, 66),
        (585, 1000, 66),
        (720, 1280, 88),
        (540, 960, 66),
        (540, 1023, 58),
        (360, 640, 44),
        (820, 1180, 44),
    ];
    upright.into_iter().flat_map(|(across, down, finger)| {
        [(across, down), (down, across)].map(|(width, height)| Display {
            width,
            height,
            finger,
        })
    })
}

fn on_every_screen(mut check: impl FnMut(&mut Scene, Display, &str)) {
    for language in ["en", "fr"] {
        for keys in SCREENS.iter().chain(&OTHERS) {
            let settings = Settings {
                language: Some(language),
                layout: Layout::Qwerty,
                ..Settings::default()
            };
            let game = match keys.contains("tab") || keys.contains("ctrl+g") {
                true => Simulator::with_chapters(FrontEnd::Window, settings),
                false => Simulator::new(LEVEL, FrontEnd::Window, settings),
            };
            let mut scene = Scene::touched(game, 360, 640, Some(44));
            scene.press(keys);
            for display in displays() {
                scene.resize(display.width, display.height, Some(display.finger));
                check(
                    &mut scene,
                    display,
                    &format!("{keys:?} in {language} on {display:?}"),
                );
            }
        }
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.x <= inner.x
        && outer.y <= inner.y
        && inner.right() <= outer.right()
        && inner.bottom() <= outer.bottom()
}

fn assert_fit_for_a_finger(hotspots: &Hotspots, display: Display, case: &str) {
    let whole = Rect::new(0, 0, display.width.into(), display.height.into());
    let is_ground = |target| matches!(target, Target::Board | Target::Panel);
    let targets = Vec::from_iter(hotspots.targets().filter(|(_, it)| !is_ground(*it)));
    for (index, &(area, target)) in targets.iter().enumerate() {
        let is_slid_out = hotspots.scrollers().iter().any(|it| {
            holds(it.area, area)
                && (it.offset > 0 && area.y == it.area.y
                    || it.offset < it.most && area.bottom() == it.area.bottom())
        });
        let is_large =
            area.width >= display.finger && (area.height >= display.finger || is_slid_out);
        assert!(
            is_large && holds(whole, area),
            "{target:?} {area:?}: {case}"
        );
        for &(under, other) in &targets[..index] {
            let is_apart = area.right() <= under.x
                || under.right() <= area.x
                || area.bottom() <= under.y
                || under.bottom() <= area.y;
            let is_part =
                matches!(target, Target::Fold(_) | Target::Level { .. }) && holds(under, area);
            assert!(is_apart || is_part, "{target:?} on {other:?}: {case}");
        }
    }
}

#[test]
fn every_button_is_there_and_every_target_fits_a_finger() {
    on_every_screen(|scene, display, case| {
        let hotspots = scene.draw();
        assert_fit_for_a_finger(&hotspots, display, case);

        let view = scene.game.app().view();
        let dialog = view
            .panel
            .as_ref()
            .filter(|it| it.kind == PanelKind::Dialog);
        let buttons = dialog.map_or(&view.buttons, |dialog| &dialog.buttons);
        let of_win = view.panel.iter().flat_map(|panel| &panel.buttons);
        for button in buttons.iter().chain(of_win).filter(|it| it.enabled) {
            let area = hotspots.area_of(Target::Button(button.command));
            assert!(area.is_some(), "no {}: {case}", button.command);
        }
        if dialog.is_some() || !matches!(view.page, Page::Level(_)) {
            let back = Target::Button(CommandName("cancel"));
            assert!(hotspots.area_of(back).is_some(), "no way back: {case}");
        }
    });
}

#[test]
fn a_field_and_the_way_back_stay_in_view_over_a_keyboard() {
    let mut fields = 0;
    on_every_screen(|scene, display, case| {
        if scene.draw().area_of(Target::Field).is_some() {
            let display = Display {
                height: display.height / 2,
                ..display
            };
            scene.resize(display.width, display.height, Some(display.finger));
            let hotspots = scene.draw();
            assert_fit_for_a_finger(&hotspots, display, case);
            for target in [Target::Field, Target::Button(CommandName("cancel"))] {
                assert!(hotspots.area_of(target).is_some(), "no {target:?}: {case}");
            }
            fields += 1;
        }
    });
    assert!(fields >= 5 * displays().count());
}

fn words(view: &View) -> Vec<String> {
    let of_panel = view.panel.iter().flat_map(|panel| &panel.buttons);
    let mut keys = view
        .buttons
        .iter()
        .chain(of_panel)
        .map(|button| &button.key);
    assert!(keys.all(|key| key.is_empty()));
    let mut spans = Vec::from_iter(&view.message);
    for widget in view.panel.iter().flat_map(|panel| &panel.widgets) {
        match widget {
            Widget::Text(span) => spans.push(span),
            Widget::List(list) => spans.extend(
                list.items
                    .iter()
                    .flat_map(|item| item.detail.iter().chain([&item.label])),
            ),
            _ => {}
        }
    }
    spans.iter().map(|span| span.text.to_string()).collect()
}

/// Whether `text` speaks of a key or of the mouse.
fn needs_a_desk(text: &str) -> bool {
    const WORDS: &str = "ctrl esc échap enter entrée tab space espace backspace wasd zqsd arrows flèche \
        flèches keyboard clavier click clic cliquez mouse souris wheel molette press";
    let is_function_key = |word: &str| {
        word.strip_prefix('f')
            .is_some_and(|n| n.parse::<u8>().is_ok())
    };
    let text = text.to_lowercase();
    let mut words = text.split(|sign: char| !sign.is_alphanumeric());
    words.any(|word| is_function_key(word) || WORDS.split(' ').any(|known| known == word))
}

#[test]
fn no_screen_names_a_key_or_the_mouse() {
    on_every_screen(|scene, _, case| {
        for text in words(&scene.game.app().view()) {
            assert!(!needs_a_desk(&text), "{text:?}: {case}");
        }
    });
    let game = Simulator::with_chapters(FrontEnd::Window, Settings::default());
    let mut first = Scene::of(game, 800, 600);
    assert!(needs_a_desk(&first.game.app().view().message.unwrap().text));
    first.resize(360, 640, Some(44));
    assert!(words(&first.game.app().view())[0].ends_with("Swipe to move."));
}

#[test]
fn each_message_about_the_mouse_or_the_arrows_has_a_wording_for_touch() {
    // A touch screen never shows these.
    let elsewhere = [
        "#",
        "keycap-",
        "plain-",
        "say-",
        "flaw-",
        "clipboard-",
        "option-layout",
        "topic-brushes",
        "error-unknown-sign",
    ];
    let english = include_str!("../../../sokoban-app/words/en.ftl").replace("\n ", " ");
    for message in english.lines() {
        let Some((id, text)) = message.split_once(" = ") else {
            continue;
        };
        let shown = match text.split_once(" .touch = ") {
            Some((_, wording)) => wording,
            None => text,
        };
        let shown = shown.split(" .words = ").next().unwrap();
        let prose = String::from_iter(shown.split(['{', '}']).step_by(2));
        let is_elsewhere = elsewhere.iter().any(|start| id.starts_with(start));
        assert!(is_elsewhere || !needs_a_desk(&prose), "{message}");
    }
}

#[test]
fn a_phone_upright_and_on_its_side() {
    let game = Simulator::with_chapters(FrontEnd::Window, Settings::default());
    let mut scene = Scene::touched(game, 360, 640, Some(44));
    scene.press("right").assert_snapshot("phone_level");
    scene.press("e").assert_snapshot("phone_dialog");
    scene.resize(640, 360, Some(44));
    scene
        .press("esc tab")
        .assert_snapshot("phone_library_on_its_side");
}
