//! The editor's drafts on disk.

use std::fs;

use sokoban_store::Home;
use tempfile::TempDir;

/// Every later release must open this.
const VERSION_1: &str = r#"version = 1
file = "/levels/mine.sok"
index = 2
wins = ["rR"]

[began]
board = "@$."
title = "Old"

[now]
board = """
@ $.
  $ """
title = "New"
notes = "One\nTwo"
"#;

fn home_with(text: &str) -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("drafts")).unwrap();
    fs::write(folder.path().join("drafts/7.toml"), text).unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

#[test]
fn a_draft_is_kept_whole_until_it_has_no_changes() {
    let (_folder, home) = home_with(VERSION_1);
    let mut draft = home.drafts().value.remove(0);
    assert_eq!((draft.id, draft.index, draft.wins.len()), (7, Some(2), 1));
    assert_eq!(draft.now.board.to_string(), "@ $.\n  $ ");
    assert_eq!(draft.now.words.notes, "One\nTwo");

    draft.now.words.author = "Zoë".into();
    home.save_draft(&draft).unwrap();
    assert_eq!(home.drafts().value, [draft.clone()]);

    (draft.began, draft.wins) = (draft.now.clone(), Vec::new());
    home.save_draft(&draft).unwrap();
    assert_eq!(home.drafts().value, []);
}

#[test]
fn a_damaged_draft_is_reported_and_keeps_its_name() {
    let (_folder, home) = home_with("version = 1\nfile = ");
    assert_eq!(home.drafts().problems.len(), 1);
    assert_eq!(home.new_draft_id(7), 8);
}
