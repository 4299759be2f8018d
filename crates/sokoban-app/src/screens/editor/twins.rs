//! Whether the library already has the puzzle that is being drawn.

use sokoban_core::Level;
use sokoban_store::StoredDraft;

use crate::context::{Context, Scan};
use crate::library::{Appearances, Library};
use crate::words::t;

/// The levels of the library that are the draft's puzzle.
#[derive(Debug, Default)]
pub(super) struct Twins {
    scan: Option<Scan>,
    found: Appearances,
}

impl Twins {
    pub fn scanning() -> Self {
        Self {
            scan: Some(Scan::default()),
            found: Appearances::default(),
        }
    }

    pub fn look_for(&mut self, level: Option<&Level>, library: &Library) {
        let found = level.map(|level| library.appearances(level.fingerprint(), None));
        self.found = found.unwrap_or_default();
    }

    pub fn update(&mut self, level: Option<&Level>, context: &mut Context) {
        if self.scan.as_mut().is_some_and(|scan| scan.update(context)) {
            self.look_for(level, context.library);
        }
    }

    pub fn is_working(&self) -> bool {
        self.scan.as_ref().is_some_and(Scan::is_running)
    }

    /// The name of one that is not the level being edited.
    pub fn other_than(&self, draft: &StoredDraft) -> Option<String> {
        let twin = self.found.first.iter().find(|twin| {
            twin.location.file.path != draft.file || Some(twin.location.number - 1) != draft.index
        })?;
        Some(t!(
            "editor-twin-place",
            collection = twin.collection,
            number = twin.number
        ))
    }
}
