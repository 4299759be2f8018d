//! Whether the library already has the puzzle that is being drawn.

use sokoban_core::Level;
use sokoban_store::{Origin, StoredDraft};

use crate::context::editing::{StudyJob, Twin};
use crate::context::request::{ReadJob, Scanned};
use crate::context::{Context, Pending};

/// The levels of the library that are the draft's puzzle.
#[derive(Debug, Default)]
pub(super) struct Twins {
    scan: Pending<Scanned>,
    awaited: Pending<Vec<Twin>>,
    found: Vec<Twin>,
}

impl Twins {
    pub fn new(context: &mut Context) -> Self {
        Self {
            scan: context.outbox.request(ReadJob::Scan),
            ..Self::default()
        }
    }

    pub fn look_for(&mut self, level: Option<&Level>, context: &mut Context) {
        self.found.clear();
        self.awaited = level.map_or_else(Pending::default, |level| {
            let collections = context.library.collections().to_vec();
            (context.outbox).request(|reply| StudyJob::FindTwins(level.clone(), collections, reply))
        });
    }

    pub fn update(&mut self, level: Option<&Level>, context: &mut Context) {
        if let Some(scanned) = self.scan.take() {
            context
                .library
                .refresh(scanned.collections, &context.playing);
            self.look_for(level, context);
        }
        if let Some(found) = self.awaited.take() {
            self.found = found;
        }
    }

    pub fn is_working(&self) -> bool {
        self.scan.is_waiting() || self.awaited.is_waiting()
    }

    /// The name of one that is not the level being edited.
    pub fn other_than(&self, draft: &StoredDraft) -> Option<&str> {
        let own = Origin::Path(draft.file.clone());
        let mut others = self.found.iter();
        let twin = others.find(|twin| twin.origin != own || Some(twin.index) != draft.index)?;
        Some(&twin.name)
    }
}
