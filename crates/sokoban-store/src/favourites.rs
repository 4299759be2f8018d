//! The puzzles that the player has marked.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sokoban_core::Fingerprint;

use crate::versioned::Stored;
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
        let lock = self.lock_to_write(&self.favourites_file())?;
        let (stored, file) =
            Stored::read::<FavouritesFile>(self.storage(), &self.favourites_file());
        let mut file = file.unwrap_or_default();
        match is_favourite {
            true => file.puzzles.insert(puzzle),
            false => file.puzzles.remove(&puzzle),
        };
        stored.write(&file, &lock)
    }
}
