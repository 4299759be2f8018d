//! Whole sounds as samples, for a player that mixes them by itself.

use sokoban_app::Cue;

use crate::composer::Composer;
use crate::listener::Listener;

const BLOCK: usize = 512;

#[derive(Debug)]
pub struct Recorder {
    listener: Listener,
    composer: Composer,
}

impl Recorder {
    /// Samples a second. It holds all that these sounds have, and is quick to make.
    pub const RATE: u32 = 24_000;

    /// The sound of `cues`, which all happen now, at `volume` percent. It may be none.
    pub fn record(&mut self, cues: &[Cue], volume: u8) -> Option<Vec<f32>> {
        let note = self.listener.hear(cues, volume)?;
        let mut samples = Vec::new();
        for voice in self.composer.compose(note.sound) {
            let (mut voice, mut end) = (voice.scaled(note.gain), 0);
            while !voice.has_ended() {
                end += BLOCK;
                samples.resize(end.max(samples.len()), 0.0);
                voice.add_to(&mut samples[end - BLOCK..end], Self::RATE as f32);
            }
        }
        Some(samples)
    }
}

impl Default for Recorder {
    fn default() -> Self {
        Self {
            listener: Listener::default(),
            composer: Composer::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_is_recorded_whole_and_does_not_clip() {
        let samples = Recorder::default().record(&[Cue::Win], 100).unwrap();
        let peak = samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..1.0).contains(&peak), "{peak}");
        assert!(samples.len() > Recorder::RATE as usize && samples.ends_with(&[0.0]));
        assert_eq!(Recorder::default().record(&[Cue::Win], 0), None);
    }
}
