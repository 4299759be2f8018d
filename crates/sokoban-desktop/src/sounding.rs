//! The sounds of the cues.

use sokoban_app::Cue;
use sokoban_sound::Sound;

pub(crate) fn sound_of(cue: &Cue) -> Option<Sound> {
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
