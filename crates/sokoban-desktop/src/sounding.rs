//! The sounds of the cues.

use sokoban_app::Cue;
use sokoban_sound::{Sound, Speaker};

pub(crate) struct Sounding {
    speaker: Speaker,
    volume: u8,
}

impl Sounding {
    pub fn at(volume: u8) -> Self {
        let speaker = Speaker::default();
        Self { speaker, volume }
    }

    /// A new `volume` is heard too, so that the player can judge it.
    pub fn play(&mut self, cues: &[Cue], volume: u8) {
        let sample =
            (std::mem::replace(&mut self.volume, volume) != volume).then_some(Sound::Sample);
        let sounds = Vec::from_iter(cues.iter().filter_map(sound_of).chain(sample));
        self.speaker.play(&sounds, volume);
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
