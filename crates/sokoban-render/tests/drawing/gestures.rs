//! Fingers on what is drawn.

use std::time::Duration;

use sokoban_app::view::{Frame, Page};
use sokoban_app::{Action, CommandName, FrontEnd, Phase, Point, Rect, Scroller, Target};
use sokoban_core::{Size, Square};
use sokoban_store::Settings;
use sokoban_testing::Simulator;

use crate::scene::Scene;

const FINGER: i32 = 44;
const ROOM: &str = "\
#######
#@    #
#     #
#  $  #
#    .#
#######";
const HALL: &str = "\
##################
#@              .#
# $              #
#                #
##################";
/// The frames of a flick, and of a stroke that is meant to drag.
const QUICK: u32 = 5;
const SLOW: u32 = 40;

fn phone(levels: &str) -> Scene {
    let game = Simulator::new(levels, FrontEnd::Window, Settings::default());
    Scene::touched(game, 390, 844, Some(FINGER))
}

fn chapters(settings: Settings) -> Scene {
    let game = Simulator::with_chapters(FrontEnd::Window, settings);
    Scene::touched(game, 360, 640, Some(FINGER))
}

fn button(name: &'static str) -> Target {
    Target::Button(CommandName(name))
}

fn middle(area: Rect) -> Point {
    Point::new(area.x + area.width / 2, area.y + area.height / 2)
}

fn beside(at: Point, x: i32, y: i32) -> Point {
    Point::new(at.x + x, at.y + y)
}

impl Scene {
    fn feel(&mut self, phase: Phase, id: i32, at: Point) -> &mut Self {
        let input = self.draw().touch(phase, id, at);
        self.game.handle(input);
        self
    }

    fn rest(&mut self, milliseconds: u64) -> &mut Self {
        self.game.wait(Duration::from_millis(milliseconds));
        self
    }

    fn slide(&mut self, id: i32, from: Point, to: Point, frames: u32) -> &mut Self {
        for frame in 1..=frames as i32 {
            let part = |whole: i32| whole * frame / frames as i32;
            let at = beside(from, part(to.x - from.x), part(to.y - from.y));
            self.rest(16).feel(Phase::Move, id, at);
        }
        self
    }

    fn stroke(&mut self, from: Point, to: Point, frames: u32) -> &mut Self {
        self.feel(Phase::Down, 0, from)
            .slide(0, from, to, frames)
            .feel(Phase::Up, 0, to)
    }

    fn hold_at(&mut self, at: Point, milliseconds: u64) -> &mut Self {
        self.feel(Phase::Down, 0, at)
            .rest(milliseconds)
            .feel(Phase::Up, 0, at)
    }

    fn hold(&mut self, target: Target, milliseconds: u64) -> &mut Self {
        let at = middle(self.area(target));
        self.hold_at(at, milliseconds)
    }

    fn tap(&mut self, target: Target) -> &mut Self {
        self.hold(target, 60)
    }

    fn tap_square(&mut self, x: u16, y: u16) -> &mut Self {
        self.hold_at(self.square(x, y), 60)
    }

    /// Two fingers come down on either side of `at`, and each slides its own way.
    fn pinch(&mut self, at: Point, ways: [Point; 2]) -> &mut Self {
        let starts = [beside(at, -30, 0), beside(at, 30, 0)];
        let place = |id: usize, tenths| {
            beside(
                starts[id],
                ways[id].x * tenths / 10,
                ways[id].y * tenths / 10,
            )
        };
        for (phase, tenths) in [(Phase::Down, 0)]
            .into_iter()
            .chain((1..=10).map(|it| (Phase::Move, it)))
            .chain([(Phase::Up, 10)])
        {
            self.feel(phase, 0, place(0, tenths))
                .feel(phase, 1, place(1, tenths))
                .rest(16);
        }
        self
    }

    fn area(&mut self, target: Target) -> Rect {
        self.draw()
            .area_of(target)
            .unwrap_or_else(|| panic!("no {target:?}"))
    }

    fn frame(&self) -> Frame {
        self.game.app().view().page.board().unwrap().frame
    }

    fn shown_size(&self) -> Size {
        self.game.app().view().page.board().unwrap().size()
    }

    fn square(&self, x: u16, y: u16) -> Point {
        let frame = self.frame();
        beside(
            frame.corner(Square::new(x, y)),
            frame.tile / 2,
            frame.tile / 2,
        )
    }

    fn played(&self) -> String {
        self.game
            .game()
            .played()
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    fn scroller(&mut self) -> Scroller {
        *self.draw().scrollers().last().unwrap()
    }

    fn subject(&self) -> String {
        self.game.app().view().subject().to_owned()
    }

    fn selected(&self) -> usize {
        match self.game.app().view().page {
            Page::Lists(lists) => lists.items.selected,
            _ => panic!("no list is shown"),
        }
    }

    fn draft_size(&self) -> String {
        match self.game.app().view().page {
            Page::Editor(editor) => editor.counters.last().unwrap().value.text.to_string(),
            _ => panic!("no draft is shown"),
        }
    }
}

#[test]
fn a_flick_is_one_step_however_long_and_wherever_it_starts() {
    let mut scene = phone(ROOM);
    let (floor, on_box) = (scene.square(1, 4), scene.square(3, 3));
    scene.stroke(floor, beside(floor, 280, 40), QUICK);
    scene.stroke(on_box, beside(on_box, -8, 48), QUICK);
    scene.stroke(floor, beside(floor, -20, 0), QUICK);
    assert_eq!(scene.played(), "rdl");
}

#[test]
fn a_finger_that_slides_on_keeps_stepping_and_can_turn() {
    let mut scene = phone(ROOM);
    let start = scene.square(1, 1);
    let (corner, end) = (beside(start, 130, 0), beside(start, 130, 60));
    scene
        .feel(Phase::Down, 0, start)
        .slide(0, start, corner, SLOW);
    scene
        .slide(0, corner, end, SLOW / 2)
        .feel(Phase::Up, 0, end);
    assert_eq!(scene.played(), "rrrd");
}

#[test]
fn a_tap_walks_even_if_it_slips_and_leaves_nothing_behind() {
    let mut scene = phone(ROOM);
    let at = scene.square(4, 1);
    scene
        .stroke(at, beside(at, 6, -5), QUICK)
        .tap_square(0, 0)
        .game
        .settle();
    assert_eq!(scene.played(), "rrr");
    let view = scene.game.app().view();
    let board = view.page.board().unwrap();
    assert!(board.visible().all(|it| board.square(it).mark.is_none()));
    assert_eq!((view.hovered, view.message), (None, None));
}

#[test]
fn a_box_goes_where_it_is_dragged_or_to_the_next_tap() {
    let mut dragged = phone(ROOM);
    dragged.stroke(dragged.square(3, 3), dragged.square(5, 4), SLOW);
    let mut tapped = phone(ROOM);
    tapped.tap_square(3, 3).tap_square(5, 4);
    assert!(dragged.game.game().is_won() && tapped.game.game().is_won());
}

#[test]
fn a_finger_that_the_system_takes_does_nothing() {
    let mut scene = phone(ROOM);
    let (from, to) = (scene.square(3, 3), scene.square(5, 4));
    scene
        .feel(Phase::Down, 0, from)
        .slide(0, from, to, SLOW)
        .feel(Phase::Cancel, 0, to);
    let levels = middle(scene.area(button("levels")));
    scene
        .feel(Phase::Down, 0, levels)
        .feel(Phase::Cancel, 0, levels);
    assert_eq!(scene.played(), "");
    assert_eq!(scene.tap_square(2, 1).played(), "r");
}

#[test]
fn a_finger_that_rests_on_the_board_does_not_keep_another_from_a_button() {
    let mut scene = phone(ROOM);
    let at = scene.press("right right").square(1, 4);
    scene
        .feel(Phase::Down, 7, at)
        .tap(button("undo"))
        .feel(Phase::Up, 7, at);
    assert_eq!(scene.played(), "r");
}

#[test]
fn two_fingers_zoom_about_their_middle_and_pan() {
    let mut scene = phone(ROOM);
    let (fitted, at) = (scene.frame(), scene.square(4, 3));
    scene.pinch(at, [Point::new(-60, 0), Point::new(60, 0)]);
    let zoomed = scene.frame();
    assert!((zoomed.tile - 3 * fitted.tile).abs() <= 8, "{zoomed:?}");
    assert_eq!(zoomed.square_at(at), Some(Square::new(4, 3)));

    scene.pinch(at, [Point::new(0, 80); 2]).game.settle();
    let panned = scene.frame();
    assert_eq!(panned.tile, zoomed.tile);
    assert!(
        (panned.origin.y - zoomed.origin.y - 80).abs() <= 2,
        "{panned:?}"
    );

    scene.pinch(at, [Point::new(25, 0), Point::new(-25, 0)]);
    assert_eq!((scene.frame(), &*scene.played()), (fitted, ""));
}

#[test]
fn undo_and_redo_repeat_while_they_are_held_and_then_rest() {
    let mut scene = phone(ROOM);
    scene.press(&"right left ".repeat(10));
    let undo = scene.area(button("undo"));
    assert!(undo.width >= 4 * FINGER && undo.bottom() > 844 - FINGER / 2);
    assert_eq!(scene.tap(button("undo")).played().len(), 19);
    assert_eq!(scene.hold(button("undo"), 1000).played().len(), 14);
    assert_eq!(scene.rest(1000).played().len(), 14);

    // It ends with the moves, and the button that takes its place is not pressed.
    let redo = middle(scene.area(button("redo")));
    scene.feel(Phase::Down, 0, redo).rest(20_000);
    assert_eq!(scene.game.app().next_wake(), None);
    scene.feel(Phase::Up, 0, redo);
    assert_eq!(scene.played().len(), 20);
    assert!(scene.game.app().view().panel.is_none());
}

#[test]
fn the_history_bar_is_dragged_by_its_knob() {
    let mut scene = phone(ROOM);
    let bar = scene.press(&"right left ".repeat(10)).area(Target::History);
    let knob = Point::new(bar.right() - FINGER / 2, middle(bar).y);
    assert_eq!(scene.hold_at(beside(knob, 10, 0), 60).played().len(), 20);
    assert_eq!(
        scene
            .stroke(knob, beside(middle(bar), 0, 60), SLOW)
            .played()
            .len(),
        10
    );
}

#[test]
fn a_wide_level_turns_to_fit_and_its_moves_stay_its_own() {
    let mut scene = phone(HALL);
    assert_eq!(scene.shown_size(), Size::new(5, 18));
    let at = scene.square(2, 9);
    assert_eq!(scene.stroke(at, beside(at, 0, 60), QUICK).played(), "r");
    assert_eq!(scene.press("]").shown_size(), Size::new(18, 5));
    scene.press("[").resize(844, 390, Some(FINGER));
    assert_eq!(scene.shown_size(), Size::new(18, 5));
    scene.resize(390, 844, None);
    assert_eq!(scene.shown_size(), Size::new(18, 5));
    assert_eq!(phone(ROOM).shown_size(), Size::new(7, 6));
}

#[test]
fn the_reason_for_a_loss_is_shown_turned_as_the_level_is() {
    let mut scene = phone(HALL);
    // Upright, the level's right is down, and its down is left.
    scene.press("down left").tap(button("why")).game.settle();
    assert!(scene.draw().area_of(button("replay")).is_some());
    assert_eq!(scene.shown_size(), Size::new(5, 18));
}

#[test]
fn a_level_with_a_lesson_never_turns() {
    let mut scene = chapters(Settings::default());
    scene.resize(240, 800, Some(FINGER));
    assert_eq!(scene.shown_size(), Size::new(7, 5));
}

#[test]
fn a_list_follows_the_finger_and_coasts_after_a_flick() {
    let mut scene = phone(&format!("{ROOM}\n\n").repeat(300));
    let at = middle(scene.tap(button("levels")).scroller().area);
    let end = beside(at, 0, -130);
    scene
        .feel(Phase::Down, 0, at)
        .slide(0, at, end, SLOW)
        .rest(200)
        .feel(Phase::Up, 0, end);
    assert_eq!(scene.rest(1000).scroller().offset, 130);

    scene.stroke(at, end, QUICK).game.settle();
    let coasted = scene.scroller().offset;
    assert!(coasted > 2 * 130 + 300, "{coasted}");

    // The tap that catches it opens nothing.
    let caught = scene
        .stroke(at, end, QUICK)
        .rest(50)
        .hold_at(at, 60)
        .scroller();
    assert_eq!(scene.rest(1000).scroller(), caught);
    assert_eq!((&*scene.subject(), scene.selected()), ("Levels", 0));

    let Some(Target::Row(index)) = scene.draw().pointer(Action::Move, at).target() else {
        panic!("no level lies under the finger");
    };
    assert_eq!(scene.hold_at(at, 600).selected(), index);
    assert_eq!(scene.scroller(), caught);
    scene.tap(Target::Row(index + 1));
    assert_eq!(scene.game.app().playing().index, index + 1);
}

#[test]
fn without_animation_nothing_coasts() {
    let mut scene = chapters(Settings {
        animation: false,
        ..Settings::default()
    });
    let at = middle(scene.press("ctrl+g").scroller().area);
    scene.stroke(at, beside(at, 0, -70), QUICK);
    assert_eq!(scene.game.app().next_wake(), None);
    assert_eq!((scene.scroller().offset, &*scene.subject()), (70, "Map"));
}

#[test]
fn the_menu_slides_to_its_end_and_a_group_unfolds_into_view() {
    let mut scene = chapters(Settings::default());
    scene.resize(640, 360, Some(FINGER));
    let at = middle(scene.tap(button("menu")).scroller().area);
    scene.stroke(at, beside(at, 0, -120), QUICK).game.settle();
    let end = scene.scroller();
    assert_eq!((end.offset, &*scene.subject()), (end.most, "Menu"));
    let last = Point::new(at.x, end.area.bottom() - 5);
    let first_command = Point::new(
        at.x,
        scene.hold_at(last, 60).scroller().area.y + 3 * FINGER / 2,
    );
    assert_eq!(scene.hold_at(first_command, 60).subject(), "Options");
}

#[test]
fn a_setting_goes_either_way_and_a_tap_beside_a_dialog_closes_it() {
    let mut scene = chapters(Settings::default());
    let (volume, row) = (scene.game.app().settings().volume, 4);
    scene
        .press("f3")
        .tap(Target::Lower(row))
        .tap(Target::Lower(row))
        .tap(Target::Row(row));
    assert!(scene.game.app().settings().volume < volume);
    assert_eq!(
        scene.tap(Target::Row(row)).game.app().settings().volume,
        volume
    );
    let level = scene.tap(button("cancel")).subject();
    scene.tap(button("help")).hold_at(Point::new(100, 20), 60);
    assert_eq!(scene.subject(), level);
}

#[test]
fn a_narrow_library_shows_its_groups_and_its_levels_in_turn() {
    let mut scene = chapters(Settings::default());
    scene.tap(button("levels")).tap(button("switch_list"));
    scene
        .tap(Target::Fold(1))
        .tap(Target::Fold(1))
        .tap(Target::Group(3));
    scene.tap(Target::Row(1));
    assert_eq!(scene.game.app().playing().title(), "Swap Shop");
}

#[test]
fn a_row_is_selected_by_its_dots_and_chosen_by_a_tap() {
    let mut scene = phone(ROOM);
    scene.press("right right down down z z z z down down right right f7");
    let other = 1 - scene.selected();
    assert_eq!(scene.tap(Target::Select(other)).selected(), other);
    assert_eq!(scene.tap(Target::Row(1 - other)).played(), "ddrR");
}

#[test]
fn one_finger_draws_and_a_pinch_leaves_no_stroke() {
    let mut scene = phone(ROOM);
    let size = scene.press("f6").draft_size();
    let (below, tile) = (scene.square(3, 7), scene.frame().tile);
    for head_start in [20, 600] {
        scene
            .feel(Phase::Down, 0, below)
            .slide(0, below, beside(below, 30, 0), 2)
            .rest(head_start);
        scene
            .feel(Phase::Down, 1, beside(below, 90, 0))
            .feel(Phase::Up, 0, below)
            .feel(Phase::Up, 1, below);
        assert_eq!(scene.draft_size(), size);
        let view = scene.game.app().view();
        assert!(
            view.buttons
                .iter()
                .all(|it| it.travel().is_none() || !it.enabled)
        );
    }
    scene.stroke(below, beside(below, 0, tile), QUICK);
    assert_eq!((&*size, &*scene.draft_size()), ("7x6", "7x9"));
    assert_eq!(scene.tap(button("undo")).draft_size(), size);

    let (tile, at) = (scene.frame().tile, scene.square(3, 3));
    scene.pinch(at, [Point::new(-30, 0), Point::new(30, 0)]);
    assert!((scene.frame().tile - 2 * tile).abs() <= 4);
    assert_eq!(scene.frame().square_at(at), Some(Square::new(3, 3)));
}
