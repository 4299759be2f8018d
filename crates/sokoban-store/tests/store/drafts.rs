//! The editor's drafts.

use super::folder;

/// Every later release must open this.
pub const VERSION_1: &str = r#"version = 1
file = "/levels/mine.sok"
index = 2
wins = ["rR"]
copied = ["R"]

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

#[test]
fn a_draft_is_kept_whole_until_it_has_no_changes() {
    let folder = folder().with(&[("drafts/7.toml", VERSION_1.as_bytes())]);
    let home = folder.home();
    let mut draft = home.claim_drafts().value.remove(0);
    let work = &mut draft.work;
    assert_eq!((draft.id, draft.index, work.wins.len()), (7, Some(2), 1));
    assert_eq!(work.now.board.to_string(), "@ $.\n  $ ");
    assert_eq!(work.now.words.notes, "One\nTwo");
    let original = work.original.as_mut().unwrap();
    assert_eq!(original.title(), Some("Old"));
    assert_eq!(original.move_lists()[0].moves().unwrap().to_string(), "R");

    original.add_solution("Mine", "RR".parse().unwrap());
    work.now.words.author = "Zoë".into();
    home.save_draft(&draft).unwrap();
    assert!(home.claim_drafts().value.is_empty());
    draft.claim = None;
    assert_eq!(home.claim_drafts().value[0].work, draft.work);

    (draft.work.began, draft.work.wins) = (draft.work.now.clone(), Vec::new());
    home.save_draft(&draft).unwrap();
    assert!(home.claim_drafts().value.is_empty());
}

#[test]
fn a_damaged_draft_is_reported_and_keeps_its_name() {
    let folder = folder().with(&[("drafts/7.toml", b"version = 1\nfile = ")]);
    let home = folder.home();
    assert_eq!(home.claim_drafts().problems.len(), 1);
    let first = home.new_draft(7);
    assert_eq!((first.id, home.new_draft(7).id), (8, 9));
}
