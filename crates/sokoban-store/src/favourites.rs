//! The puzzles that the player has marked.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sokoban_core::Fingerprint;

use crate::versioned::{self, Stored};
use crate::{Error, Home, Salvaged};

#[derive(Default, Serialize, Deserialize)]
struct FavouritesFile {
    puzzles: BTreeSet<Fingerprint>,
}

impl Home {
    pub fn favourites(&self) -> Salvaged<BTreeSet<Fingerprint>> {
        let (stored, file) =
            Stored::read::<FavouritesFile>(self.storage(), &self.favourites_file());
        stored.salvaged(file.unwrap_or_default().puzzles)
    }

    /// Makes `puzzle` a favourite, or no longer one.
    pub fn save_favourite(&self, puzzle: Fingerprint, is_favourite: bool) -> Result<(), Error> {
        self.change_favourites(|puzzles| match is_favourite {
            true => _ = puzzles.insert(puzzle),
            false => _ = puzzles.remove(&puzzle),
        })
    }

    /// Adds those of another machine's file. Returns whether that could be read.
    pub(crate) fn merge_favourites(&self, bytes: &[u8]) -> Result<bool, Error> {
        let Some(FavouritesFile { puzzles: others }) = versioned::from_bytes(bytes) else {
            return Ok(false);
        };
        self.change_favourites(|own| own.extend(others))
            .map(|()| true)
    }

    fn change_favourites(
        &self,
        change: impl FnOnce(&mut BTreeSet<Fingerprint>),
    ) -> Result<(), Error> {
        let lock = self.lock_to_write(&self.favourites_file())?;
        let (stored, file) =
            Stored::read::<FavouritesFile>(self.storage(), &self.favourites_file());
        let mut file = file.unwrap_or_default();
        change(&mut file.puzzles);
        stored.write(&file, &lock)
    }
}
