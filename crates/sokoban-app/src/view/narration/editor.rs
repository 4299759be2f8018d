//! The editor in words.

use super::Telling;
use super::board::counters;
use super::square_name::SquareName;
use crate::view::{EditorView, Text};
use crate::words::t;

pub(super) fn page(editor: &EditorView<'_>) -> Telling {
    let cursor = editor.board.cursor().map(|at| {
        t!(
            "say-cursor",
            square = SquareName(at),
            tile = editor.board.tile(at)
        )
    });
    let lines = cursor
        .into_iter()
        .chain([counters(&editor.counters), editor.verdict.text.to_string()]);
    Telling {
        heading: Text::new(t!("say-editing", title = editor.title)),
        opening: Some(Text::new(t!("say-how-to-edit"))),
        lines: lines.map(Text::new).collect(),
    }
}
