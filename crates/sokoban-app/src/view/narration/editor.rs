//! The editor in words.

use sokoban_core::Tile;

use super::Telling;
use super::square_name::SquareName;
use crate::view::{EditorView, Text};

const HOW: &str = "\"go c2\" moves the cursor, \"wall\", \"box\", \"goal\", \"player\" and \"floor\" \
    set its square, \"paste\" takes whole rows, and \"board\" prints the draft.";

pub(super) fn page(editor: &EditorView<'_>) -> Telling {
    let board = &editor.board;
    let cursor = (board.cursor()).map(|at| {
        format!(
            "Cursor at {}: {}.",
            SquareName(at),
            tile_name(board.tile(at))
        )
    });
    let counters = editor.counters.iter();
    let counters: Vec<_> = counters
        .map(|c| format!("{} {}", c.label, c.value.text))
        .collect();
    let lines = cursor.into_iter().chain([
        format!("{}.", counters.join(", ")),
        editor.verdict.text.to_string(),
    ]);
    Telling {
        heading: Text::new(format!("Editing {}.", editor.title)),
        opening: Some(Text::new(HOW)),
        lines: lines.map(Text::new).collect(),
    }
}

pub(crate) fn tile_name(tile: Tile) -> &'static str {
    match tile {
        Tile::Floor => "floor",
        Tile::Wall => "wall",
        Tile::Goal => "goal",
        Tile::Box => "box",
        Tile::BoxOnGoal => "box on a goal",
        Tile::Player => "player",
        Tile::PlayerOnGoal => "player on a goal",
    }
}
