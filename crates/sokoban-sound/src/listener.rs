//! What is to be heard of the game's cues.

use sokoban_app::Cue;
use web_time::Instant;

use crate::Sound;
use crate::thinning::{Note, Thinning};

/// At full volume the greatest sound then peaks at about half of what a sample can hold.
const FULL_GAIN: f32 = 1.5;

#[derive(Debug, Default)]
pub(crate) struct Listener {
    thinning: Thinning,
    volume: Option<u8>,
}

impl Listener {
    /// What can be told apart of `cues`, which all happen now, at `volume` percent.
    pub fn hear(&mut self, cues: &[Cue], volume: u8) -> Option<Note> {
        // A new volume is heard too, so that the player can judge it.
        let sample =
            (self.volume.replace(volume)).and_then(|old| (old != volume).then_some(Sound::Sample));
        let sounds = Vec::from_iter(cues.iter().filter_map(sound_of).chain(sample));
        let mut note = (volume > 0).then(|| self.thinning.choose(&sounds, Instant::now()))??;
        // The ear hears ratios, and the square makes equal steps sound about equal.
        note.gain *= FULL_GAIN * (f32::from(volume.min(100)) / 100.0).powi(2);
        Some(note)
    }
}

fn sound_of(cue: &Cue) -> Option<Sound> {
    match cue {
        Cue::Step(_) => Some(Sound::Step),
        Cue::Push { .. } => Some(Sound::Push),
        Cue::Placed(_) => Some(Sound::Placed),
        Cue::Undo => Some(Sound::Undo),
        Cue::Refused { .. } => Some(Sound::Refusal),
        Cue::Win => Some(Sound::Win),
        Cue::ChapterDone => Some(Sound::Chapter),
        Cue::Jump | Cue::Message(_) => None,
    }
}
