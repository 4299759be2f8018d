//! The settings file belongs to the player: faults are named, and their text is kept.

use sokoban_play::coach::Coaching;
use sokoban_store::{Choice, Home, Layout, Setting, Settings};

use super::folder;
use crate::folder::Folder;

fn home_with(text: &str) -> (Folder, Home) {
    let folder = folder().with(&[("settings.toml", text.as_bytes())]);
    let home = folder.home();
    (folder, home)
}

#[test]
fn a_bad_line_is_named_and_the_rest_applies() {
    let text = "layout = \"azerty\"\ncolour = 1\ncoach = \"often\"\n[keys]\nundo = \"x\"\nredo = 3";
    let (_folder, home) = home_with(text);
    let salvaged = home.settings();
    let problems: Vec<_> = salvaged.problems.iter().map(ToString::to_string).collect();
    assert!(problems[0].contains("settings.toml:2: unknown setting colour"));
    assert!(problems[1].contains(":3: coach must be one of \"on-request\", \"always\""));
    assert!(problems[2].contains(":6: redo under [keys] must be a list"));
    assert_eq!(salvaged.value.layout, Layout::Azerty);
    assert_eq!(salvaged.value.coach, Coaching::OnRequest);
    assert_eq!(salvaged.value.keys[0].keys, ["x"]);
}

#[test]
fn a_change_keeps_comments_and_stays_out_of_the_keys_table() {
    let (folder, home) = home_with("# mine\nanimation = true # smooth\n\n[keys]\nundo = \"x\"\n");
    (home.save_setting(Setting::Animation, Choice::Switch(false))).unwrap();
    home.save_setting(Setting::Scale, Choice::Number(2))
        .unwrap();
    assert_eq!(
        folder.text(home.settings_file()),
        "# mine\nanimation = false # smooth\nscale = 2\n\n[keys]\nundo = \"x\"\n"
    );
}

#[test]
fn a_file_that_does_not_parse_is_never_rewritten() {
    let text = "ascii = true\nlayout = azerty";
    let (folder, home) = home_with(text);
    let refusal = home.save_setting(Setting::Ascii, Choice::Switch(false));
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("settings.toml:2:")
    );
    assert_eq!(folder.text(home.settings_file()), text);
}

#[test]
fn a_file_saved_on_windows_applies() {
    let (_folder, home) = home_with("\u{feff}ascii = true\r\nlayout = \"AZERTY\"\r\n");
    let salvaged = home.settings();
    assert!(salvaged.problems.is_empty());
    assert_eq!(
        (salvaged.value.ascii, salvaged.value.layout),
        (true, Layout::Azerty)
    );
}

#[test]
fn every_choice_is_read_back_as_it_was_saved() {
    let folder = folder();
    let home = folder.home();
    let mut settings = Settings::default();
    for setting in Setting::ALL {
        for _ in setting.choices() {
            settings.cycle(setting, 1);
            home.save_setting(setting, settings.get(setting)).unwrap();
            assert_eq!(home.settings().value, settings);
        }
    }
}
