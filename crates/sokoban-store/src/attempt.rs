//! The game in progress on one puzzle.

use std::ops::Range;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use sokoban_core::{Canonical, Game, Level, Moves, Orientation};

use crate::versioned::Stored;
use crate::{Error, Home, Salvaged};

/// A game in progress, turned to fit its level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The moves played, then those that can be redone.
    pub line: Line,
    /// How many moves of the line are played.
    pub place: usize,
    /// The place that the last gesture jumped from, if it was a jump.
    pub jumped_from: Option<usize>,
    /// A long line that a new move would have discarded.
    pub kept: Option<Line>,
    /// Whether help was given at the start, and no box has been pushed since.
    pub helped_at_start: bool,
}

/// Legal moves from the start of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The moves.
    pub moves: Moves,
    /// The runs of moves that undo as one, in order. Every other move stands alone.
    pub gestures: Vec<Range<usize>>,
    /// Whether the game helped.
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
struct AttemptFile {
    /// Milliseconds since 1970.
    moved_at: u64,
    place: usize,
    jumped_from: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped_at_start: bool,
    line: LineTable,
    kept: Option<LineTable>,
}

#[derive(Serialize, Deserialize)]
struct LineTable {
    moves: Moves,
    /// `0-5 9-12`. A TOML array of this length would be slow to read.
    gestures: String,
    helped: bool,
}

#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error(transparent)]
    Move(#[from] sokoban_core::IllegalMove),
    #[error("the gestures do not fit the moves")]
    Gestures,
    #[error("the place is past the last move")]
    Place,
}

impl Attempt {
    /// A line is kept when more of its moves than this would be discarded.
    pub const MOST_DISCARDED: usize = 20;

    /// What to keep of this attempt when `line` takes its place. It may be another game's work.
    fn worth_keeping_beside(self, line: &Line) -> Option<Line> {
        let pairs = self.line.moves.iter().zip(&line.moves);
        let discarded = self.line.moves.len() - pairs.take_while(|(a, b)| a == b).count();
        let mut kept = (discarded > Self::MOST_DISCARDED)
            .then_some(self.line)
            .or(self.kept)?;
        kept.helped |= line.helped;
        Some(kept)
    }
}

impl LineTable {
    fn new(line: &Line, orientation: Orientation) -> Self {
        let gestures = line.gestures.iter();
        let gestures: Vec<_> = gestures.map(|g| format!("{}-{}", g.start, g.end)).collect();
        Self {
            moves: orientation.turn_moves(&line.moves),
            gestures: gestures.join(" "),
            helped: line.helped,
        }
    }

    fn replay(&self, level: &Level, back: Orientation) -> Result<Line, Damage> {
        let mut game = Game::new(level.clone());
        game.play(back.turn_moves(&self.moves))?;

        let mut last_end = 0;
        let gestures = self.gestures.split_whitespace().map(|gesture| {
            let (start, end) = gesture.split_once('-')?;
            let (start, end) = (start.parse().ok()?, end.parse().ok()?);
            let fits = last_end <= start && start < end && end <= self.moves.len();
            last_end = end;
            fits.then_some(start..end)
        });
        Ok(Line {
            moves: game.line().into(),
            gestures: gestures.collect::<Option<_>>().ok_or(Damage::Gestures)?,
            helped: self.helped,
        })
    }
}

impl AttemptFile {
    fn replay(&self, level: &Level, canonical: &Canonical) -> Result<Attempt, Damage> {
        let back = canonical.orientation().inverse();
        if self.place.max(self.jumped_from.unwrap_or(0)) > self.line.moves.len() {
            return Err(Damage::Place);
        }
        let kept = self.kept.as_ref().map(|kept| kept.replay(level, back));
        Ok(Attempt {
            line: self.line.replay(level, back)?,
            place: self.place,
            jumped_from: self.jumped_from,
            kept: kept.transpose()?,
            helped_at_start: self.helped_at_start,
        })
    }
}

/// An attempt as found on disk.
#[derive(Default)]
struct Found {
    attempt: Attempt,
    moved_at: u64,
}

impl Home {
    /// The attempt at `level`, which is empty if none was begun.
    pub fn attempt(&self, level: &Level) -> Salvaged<Attempt> {
        let (stored, found) = self.read_attempt(level, &level.canonical());
        stored.salvaged(found.attempt)
    }

    /// Writes `attempt`, unless another game has moved on this puzzle since `moved_at`.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_attempt(
        &self,
        level: &Level,
        attempt: &Attempt,
        moved_at: SystemTime,
    ) -> Result<(), Error> {
        let canonical = level.canonical();
        let lock = self.lock_to_write(&self.attempt_file(&canonical))?;
        let (stored, found) = self.read_attempt(level, &canonical);
        let moved_at = milliseconds(moved_at);
        // A time in the future comes from a wrong clock, and must not block saving for good.
        if moved_at < found.moved_at && found.moved_at <= milliseconds(SystemTime::now()) {
            return Ok(());
        }
        let kept =
            (attempt.kept.clone()).or_else(|| found.attempt.worth_keeping_beside(&attempt.line));
        let table = |line| LineTable::new(line, canonical.orientation());
        let file = AttemptFile {
            moved_at,
            place: attempt.place,
            jumped_from: attempt.jumped_from,
            helped_at_start: attempt.helped_at_start,
            line: table(&attempt.line),
            kept: kept.as_ref().map(table),
        };
        stored.write(&file, &lock)
    }

    fn read_attempt(&self, level: &Level, canonical: &Canonical) -> (Stored, Found) {
        let (mut stored, file) = Stored::read::<AttemptFile>(&self.attempt_file(canonical));
        let found = file.and_then(|file| {
            let attempt = file.replay(level, canonical);
            Some(Found {
                attempt: attempt.map_err(|cause| stored.mark_damaged(cause)).ok()?,
                moved_at: file.moved_at,
            })
        });
        (stored, found.unwrap_or_default())
    }

    fn attempt_file(&self, canonical: &Canonical) -> PathBuf {
        let name = format!("{}.toml", canonical.fingerprint());
        self.attempts_folder().join(name)
    }
}

fn milliseconds(time: SystemTime) -> u64 {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_millis() as u64
}
