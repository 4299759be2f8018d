//! Carrying the player's work from one machine to another.

use std::io::Read;

use sokoban_app::{CommandName, FrontEnd, Input, Order};
use sokoban_store::Settings;
use sokoban_testing::Simulator;

use crate::player::Player;

#[test]
fn a_backup_that_is_opened_elsewhere_brings_its_wins_at_once() {
    let start = |front_end| Simulator::with_chapters(front_end, Settings::default());
    let (mut first, mut second) = (start(FrontEnd::Terminal), start(FrontEnd::Window));
    first.win();
    first.handle(Input::Order(Order::Command(CommandName("backup"))));
    assert!(
        first
            .message()
            .starts_with("Saved ~/sokoban-2020-01-01.zip."),
        "{}",
        first.message()
    );

    let (name, mut bytes) = ("../sokoban-2020-01-01.zip", Vec::new());
    let mut file = first.home().storage().open(&first.path(name)).unwrap();
    file.read_to_end(&mut bytes).unwrap();
    second.write(name, bytes);
    assert!(!second.scores().contains("est"));
    second.handle(Input::Dropped(second.path(name)));
    assert_eq!(
        second.message(),
        "Merged a backup of 1 solved level and 0 level files."
    );
    assert!(second.scores().contains("est"), "{}", second.scores());
    assert_eq!(second.record().scores(), first.record().scores());
}

#[test]
fn its_settings_count_at_once_unless_the_player_has_made_some_here() {
    let start = || Simulator::with_chapters(FrontEnd::Terminal, Settings::default());
    let mut first = start();
    first.write("../settings.toml", "language = 'fr'\n[keys]\nright = 'f9'");
    first.handle(Input::Order(Order::Command(CommandName("backup"))));
    let (name, mut bytes) = ("../sokoban-2020-01-01.zip", Vec::new());
    let mut file = first.home().storage().open(&first.path(name)).unwrap();
    file.read_to_end(&mut bytes).unwrap();

    for (own, language, played) in [(None, "fr", "r"), (Some("terse = true"), "en", "")] {
        let mut second = start();
        second.write(name, &bytes);
        own.inspect(|own| second.write("../settings.toml", own));
        second.handle(Input::Dropped(second.path(name)));
        second.press("f9");
        assert_eq!(
            (second.app().language(), &*second.played()),
            (language, played)
        );
    }
}
