//! Notes in, samples out.

use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use crate::composer::Composer;
use crate::thinning::Note;
use crate::voice::Voice;

/// A note that a slow device has held up for longer would only confuse.
const STALE: Duration = Duration::from_millis(250);
/// The oldest give way beyond this.
const MOST_VOICES: usize = 160;
/// The seconds in which all fades once the speaker is gone.
const FADE: f32 = 0.03;

#[derive(Debug)]
pub(crate) struct Mixer {
    notes: Receiver<Note>,
    composer: Composer,
    voices: Vec<Voice>,
    fader: f32,
}

impl Mixer {
    pub fn new(notes: Receiver<Note>) -> Self {
        Self {
            notes,
            composer: Composer::new(),
            voices: Vec::new(),
            fader: 1.0,
        }
    }

    /// Drops what is left unplayed, and sleeps until there is more.
    pub fn wait(&mut self, timeout: Duration) -> Result<(), RecvTimeoutError> {
        self.voices.clear();
        while self.is_silent() {
            self.start(self.notes.recv_timeout(timeout)?);
        }
        Ok(())
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// The next `samples` of one channel, of which there are `rate` a second.
    pub fn fill(&mut self, samples: &mut [f32], rate: u32) {
        let rate = rate as f32;
        let fade = loop {
            match self.notes.try_recv() {
                Ok(note) => self.start(note),
                Err(TryRecvError::Empty) => break 0.0,
                Err(TryRecvError::Disconnected) => break (FADE * rate).recip(),
            }
        };
        samples.fill(0.0);
        for voice in &mut self.voices {
            voice.add_to(samples, rate);
        }
        for sample in samples {
            self.fader = (self.fader - fade).max(0.0);
            // However many sounds meet, they do not clip.
            *sample = self.fader * *sample / (1.0 + sample.powi(4)).sqrt().sqrt();
        }
        (self.voices).retain(|voice| !voice.has_ended() && self.fader > 0.0);
    }

    fn start(&mut self, note: Note) {
        if note.due.elapsed() < STALE {
            let voices = self.composer.compose(note.sound).into_iter();
            (self.voices).extend(voices.map(|voice| voice.scaled(note.gain)));
            let excess = self.voices.len().saturating_sub(MOST_VOICES);
            self.voices.drain(..excess);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};
    use std::time::Instant;

    use super::*;
    use crate::Sound::{self, *};

    const RATE: u32 = 48_000;

    fn mixer() -> (Sender<Note>, Mixer) {
        let (notes, received) = channel();
        (notes, Mixer::new(received))
    }

    /// It is due so late that no delay of the test makes it stale.
    fn note(sound: Sound) -> Note {
        let due = Instant::now() + Duration::from_secs(3600);
        let gain = 1.0;
        Note { sound, gain, due }
    }

    fn to_the_end(mixer: &mut Mixer, rate: u32) -> Vec<f32> {
        let (mut samples, mut block) = (Vec::new(), [0.0; 64]);
        while samples.is_empty() || !mixer.is_silent() {
            mixer.fill(&mut block, rate);
            samples.extend(block);
        }
        samples
    }

    fn alone(sound: Sound, rate: u32) -> Vec<f32> {
        let (notes, mut mixer) = mixer();
        notes.send(note(sound)).unwrap();
        to_the_end(&mut mixer, rate)
    }

    fn peak(samples: &[f32]) -> f32 {
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples.iter().fold(0.0, |peak, s| s.abs().max(peak))
    }

    #[test]
    fn every_sound_starts_at_once_is_soft_and_ends_without_a_click() {
        for rate in [8_000, 44_100, RATE, 192_000] {
            for sound in [Step, Undo, Push, Refusal, Sample, Placed, Win, Chapter] {
                let samples = alone(sound, rate);
                let (first, last) = (samples[0], &samples[samples.len() - 4..]);
                assert!(first == 0.0 && peak(last) < 1e-4, "{sound:?} at {rate}");
                assert!(peak(&samples[..rate as usize / 100]) > 0.02, "{sound:?}");
                assert!(peak(&samples) < 0.5, "{sound:?} at {rate}");
            }
        }
    }

    #[test]
    fn a_greater_event_sounds_longer() {
        let lengths = [Step, Push, Placed, Win, Chapter].map(|sound| alone(sound, RATE).len());
        assert!(lengths.is_sorted() && lengths[0] < RATE as usize / 10);
    }

    #[test]
    fn of_a_thousand_steps_no_two_are_the_same_and_none_stands_out() {
        let (notes, mut mixer) = mixer();
        let step = |_| {
            notes.send(note(Step)).unwrap();
            to_the_end(&mut mixer, 16_000)
        };
        let mut steps = Vec::from_iter((0..1000).map(step));
        assert!((steps.iter()).all(|step| (0.04..0.2).contains(&peak(step))));
        steps.sort_by(|a, b| a.partial_cmp(b).unwrap());
        steps.dedup();
        assert_eq!(steps.len(), 1000);
    }

    #[test]
    fn a_heap_of_sounds_does_not_clip() {
        let (notes, mut mixer) = mixer();
        (0..30).for_each(|_| notes.send(note(Win)).unwrap());
        assert!((0.7..1.0).contains(&peak(&to_the_end(&mut mixer, RATE))));
    }

    #[test]
    fn muting_fades_a_tune_at_once() {
        let (notes, mut mixer) = mixer();
        notes.send(note(Chapter)).unwrap();
        mixer.fill(&mut [0.0; 4800], RATE);
        drop(notes);
        let rest = to_the_end(&mut mixer, RATE);
        assert!(rest.len() < RATE as usize / 20 && rest.last() == Some(&0.0));
    }

    #[test]
    fn a_note_that_was_held_up_is_dropped() {
        let (notes, mut mixer) = mixer();
        let due = Instant::now() - STALE;
        notes.send(Note { due, ..note(Win) }).unwrap();
        assert_eq!(peak(&to_the_end(&mut mixer, RATE)), 0.0);
    }
}
