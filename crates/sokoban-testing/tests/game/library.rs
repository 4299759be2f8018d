//! Finding a level among many: the tree, the filters, the search and the Open dialog.

use sokoban_app::view::{ListsView, Page};
use sokoban_app::{
    Action, BrowserRoom, Hotspots, Input, Pane, Point, Rect, Room, Target, Viewport,
};
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game};

/// A level that `pushes` steps to the right win.
fn lane(pushes: usize) -> String {
    format!("#@${:>pushes$}#\n\n", '.')
}

fn lanes(pushes: impl Iterator<Item = usize>) -> String {
    pushes.map(lane).collect()
}

fn write(game: &Simulator, name: &str, text: &str) {
    game.write(name, text);
}

fn with_files(files: &[(&str, &str)]) -> Simulator {
    let game = game(ROOM);
    files
        .iter()
        .for_each(|(name, text)| write(&game, name, text));
    game
}

fn browser(game: &Simulator) -> ListsView<'_> {
    match game.app().view().page {
        Page::Lists(browser) => *browser,
        _ => panic!("the browser is closed"),
    }
}

fn tree(game: &Simulator) -> Vec<String> {
    let rows = browser(game)
        .groups
        .unwrap()
        .tree
        .items
        .into_iter()
        .map(|row| {
            let indent = " ".repeat(row.nesting.unwrap().depth);
            format!("{indent}{} {}", row.label.text, row.detail.unwrap().text)
        });
    rows.collect()
}

fn levels(game: &Simulator) -> Vec<String> {
    let rows = browser(game).items.items.into_iter().map(|row| {
        // Among other collections' levels, one without a title goes by its collection's.
        let label = Some(row.label.text).filter(|label| !label.starts_with("Level "));
        let collection = row.source.or(label).unwrap_or_default();
        format!("{collection} {}", row.number.unwrap())
    });
    rows.collect()
}

fn details(game: &Simulator) -> String {
    let lines = browser(game)
        .details
        .into_iter()
        .map(|line| line.text.to_string());
    Vec::from_iter(lines).join("|")
}

fn type_in(game: &mut Simulator, text: &str) {
    game.press("ctrl+u");
    game.paste(text);
}

/// Has the mouse do `action` at `y` of a `target` that is 102 high.
fn point(game: &mut Simulator, action: Action, target: Target, y: i32) {
    let mut hotspots = Hotspots::default();
    hotspots.add(Rect::new(0, 0, 1, 102), target);
    game.handle(Input::Pointer(hotspots.pointer(action, Point::new(0, y))));
}

#[test]
fn the_tree_sorts_by_the_name_shown_and_opens_where_the_player_is() {
    let twelve = lanes(1..=12);
    let mut game = with_files(&[
        ("set/Cave_IX_12.xsb", &twelve),
        ("set/Cave_VII_12.xsb", &twelve),
        ("set/Cave_12.xsb", &twelve),
        ("set/z.sok", &format!("Title: Cave II\n\n{twelve}")),
        ("other/a.sok", &twelve),
    ]);
    game.press("o");
    game.paste("set/Cave_VII_12.xsb");
    game.press("enter right tab");
    assert_eq!(
        tree(&game),
        [
            "All levels 5/61",
            "Your levels 5/61",
            " other 1/12",
            " set 4/48",
            "  Cave 1/12",
            "  Cave II 1/12",
            "  Cave VII 1/12",
            "  Cave IX 1/12",
            " test 0/1"
        ]
    );
    assert_eq!(browser(&game).groups.unwrap().tree.selected, 6);
    assert!(details(&game).contains("Also in a #1, Cave #1, Cave IX #1, Cave II #1"));

    game.press("left left left");
    assert_eq!(tree(&game).len(), 5);
    game.press("up enter enter");
    assert_eq!(game.title(), "Level 2");
}

#[test]
fn a_search_puts_the_level_of_that_collection_and_number_first() {
    let mut game = with_files(&[
        (
            "a.sok",
            &format!("Title: Attic\nAuthor: Sven\n\n{}", lanes(1..=12)),
        ),
        ("b.sok", &format!("Title: Best of Sven\n\n{}", lanes(1..=2))),
        ("c.sok", &format!("Title: Sven\n\n{}", lanes(1..=10))),
    ]);
    game.press("tab");
    type_in(&mut game, "SVEN 1");
    let ranked = [
        "Sven 1",
        "Best of Sven 1",
        "Sven 10",
        "Attic 1",
        "Attic 10",
        "Attic 11",
        "Attic 12",
    ];
    let mut found = levels(&game);
    assert_eq!(found[..2], ranked[..2]);
    found[2..4].sort_by(|a, b| b.cmp(a));
    assert_eq!(found, ranked);

    game.press("backspace 2");
    assert_eq!(levels(&game), ["Sven 2", "Best of Sven 2", "Attic 2"]);

    game.press("down esc");
    assert_eq!(
        levels(&game),
        [" 1", " 2"],
        "the selected level is shown in its collection"
    );
}

#[test]
fn no_level_is_said_not_to_match_while_the_library_loads() {
    let mut game = with_files(&[("zebra.sok", &lane(1))]);
    game.reads_at_once = false;
    game.press("tab z e b");
    assert_eq!(details(&game), "Still looking...");
    game.reads_at_once = true;
    game.catch_up();
    assert!(details(&game).starts_with("zebra") && browser(&game).preview.is_some());
    game.press("x");
    assert_eq!(details(&game), "No level matches.");
}

#[test]
fn filters_and_orders_work_across_the_library() {
    let with_par = format!("{}Solution\nRR\n\n", lane(2));
    let mut game = with_files(&[("u.sok", &(lane(1) + &with_par + &lane(12) + &lane(3)))]);
    game.press("f5");
    game.settle();
    game.press("ctrl+n right ctrl+n right left right right ctrl+n right tab end ctrl+d");

    let mut choose = |menu: &str, choice: usize| {
        game.press(&format!("{menu} home {} enter", "down ".repeat(choice)));
        levels(&game)
    };
    assert_eq!(choose("ctrl+f", 1), ["u 3", "u 4"], "unsolved");
    assert_eq!(choose("ctrl+f", 2), ["u 3"], "in progress");
    assert_eq!(choose("ctrl+f", 3), ["test 1"], "helped");
    assert_eq!(choose("ctrl+f", 4), ["u 2"], "above par");
    assert_eq!(choose("ctrl+f", 5), ["u 4"], "favourites");
    choose("ctrl+f", 1);
    assert_eq!(choose("ctrl+r", 1), ["u 4", "u 3"], "smallest first");
    assert_eq!(choose("ctrl+s", 3), ["u 3"], "large");

    game.relaunch();
    game.press("tab ctrl+f end enter");
    assert_eq!(levels(&game), ["u 4"]);
}

#[test]
fn a_filtered_list_opens_again_at_the_branch_that_was_played_from() {
    let mut game = with_files(&[
        ("shelf/a.sok", &lanes(1..=2)),
        ("shelf/b.sok", &lanes(3..=4)),
    ]);
    game.press("tab ctrl+f down enter");
    type_in(&mut game, "z");
    assert_eq!(details(&game), "No level matches with these filters.");
    game.press("backspace left down down");
    let shelf = ["a 1", "a 2", "b 1", "b 2"];
    assert_eq!(levels(&game), shelf);
    game.press("enter down enter tab");
    assert_eq!(levels(&game), shelf);
    assert_eq!(browser(&game).items.selected, 1);
}

#[test]
fn one_key_goes_to_the_next_unsolved_level_and_round() {
    let mut game = with_files(&[(
        "a.sok",
        &format!("Broken\n#####\n#@$$.#\n#####\n\nFirst\n{}", lane(1)),
    )]);
    game.press("ctrl+n");
    assert_eq!(game.title(), "First");
    game.press("right tab ctrl+n enter");
    assert_eq!(game.title(), "test");
    game.press("ctrl+n");
    assert_eq!(game.message(), "No other level here is unsolved.");
}

#[test]
fn a_file_that_changes_outside_is_noticed_and_its_puzzle_is_still_found() {
    let mut game = with_files(&[("a.sok", &format!("One\n{}Two\n{}A note.", lane(1), lane(2)))]);
    game.press("tab t w o");
    assert!(details(&game).ends_with("|A note."));
    write(
        &game,
        "a.sok",
        &format!("Two\n{}Three\n{}Four\n{}", lane(2), lane(3), lane(4)),
    );
    game.press("enter tab");
    assert_eq!(tree(&game)[2], " a 0/3");
    assert!(details(&game).starts_with("Two|a #1"));
}

#[test]
fn an_opened_folder_is_in_the_tree_until_it_is_forgotten() {
    let mut game = with_files(&[
        ("../packs/a.sok", &lanes(1..=2)),
        ("../packs/deep/b.sok", &lanes(3..=4)),
    ]);
    game.press("o");
    game.paste("~/packs");
    game.press("enter n n");
    assert_eq!(
        game.game().level().size().width(),
        7,
        "play runs on into the subfolder"
    );
    game.press("p");
    assert_eq!(game.title(), "Level 2");

    game.relaunch();
    game.press("tab left end");
    assert_eq!(tree(&game)[3], "packs 0/4");
    game.press("ctrl+x");
    assert_eq!(tree(&game).len(), 3);
    game.relaunch();
    game.press("tab");
    assert_eq!(tree(&game).len(), 3);
}

#[test]
fn a_grid_is_gone_through_by_rows_and_scrolls_without_its_selection() {
    let mut game = game(&lanes(1..=100));
    let browser_room = BrowserRoom {
        grid: Some(Room {
            columns: 4,
            rows: 3,
        }),
        ..BrowserRoom::of_rows(10)
    };
    game.handle(Input::Resize(Viewport {
        browser: browser_room,
        ..Viewport::default()
    }));
    let place = |game: &Simulator| (browser(game).items.first, browser(game).items.selected);
    game.press("tab right down down down");
    assert_eq!(place(&game), (4, 13));

    point(
        &mut game,
        Action::Wheel {
            up: false,
            ctrl: false,
        },
        Target::Row(5),
        0,
    );
    assert_eq!(place(&game), (8, 13));
    let scrollbar = Target::Scrollbar {
        pane: Pane::Items,
        length: 100,
    };
    point(&mut game, Action::Press, scrollbar, 50);
    assert_eq!(place(&game), (44, 13));
    point(&mut game, Action::Move, Target::Panel, 500);
    point(&mut game, Action::Release, Target::Panel, 500);
    point(&mut game, Action::Move, scrollbar, 0);
    assert_eq!(place(&game), (88, 13));
    for _ in 0..2 {
        point(&mut game, Action::Press, Target::Row(90), 0);
    }
    assert_eq!(game.title(), "Level 91");
}

#[test]
fn open_lists_only_what_it_can_open_and_starts_in_the_last_folder() {
    let mut game = with_files(&[
        ("set/levels.txt", &lanes(1..=2)),
        ("set/notes.txt", "Buy milk."),
        ("set/empty.sok", ""),
        ("set/photo.png", "\0\0\0"),
    ]);
    let listed = "Open\n~/levels/set/\n> \nOpen this folder\n../\nlevels.txt";
    game.press("o down down enter");
    assert_eq!(game.panel().replace('\\', "/"), listed);
    game.press("end enter");
    assert_eq!(game.title(), "Level 1");
    game.relaunch();
    game.press("o");
    assert_eq!(game.panel().replace('\\', "/"), listed);
    game.press("left");
    assert!(game.panel().ends_with("test.sok"));
}

#[test]
fn the_browser_leads_to_the_editor_and_shows_what_was_changed() {
    let mut game = game(&format!("{}#####\n#@$$.#\n#####", lanes(1..=2)));
    game.press("tab end f6");
    assert!(matches!(game.app().view().page, Page::Editor(_)));
    game.press("esc f2 delete esc");
    assert_eq!(tree(&game)[2..4], [" Bin 0/1", " test 0/2"]);
}
