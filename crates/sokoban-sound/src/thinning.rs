//! Which sounds are heard when they come too fast, and how loud.

use std::time::Duration;

use web_time::Instant;

use crate::Sound;

/// Up to this many moves a second, as fingers make them, all are heard in full.
const CALM_RATE: f32 = 10.0;
/// At this many they have become a soft patter.
const HURRIED_RATE: f32 = 25.0;
const CALM_GAP: Duration = Duration::from_millis(45);
const HURRIED_GAP: Duration = Duration::from_millis(125);
const HURRIED_GAIN: f32 = 0.55;
/// The rate is taken over about this long.
const MEMORY: Duration = Duration::from_millis(400);
/// A key that is held against a wall repeats within this time, and is refused only once.
const HELD_KEY: Duration = Duration::from_millis(150);

#[derive(Debug, Default)]
pub(crate) struct Thinning {
    /// Moves a second, at the time of the last.
    rate: f32,
    moved: Option<Instant>,
    refused: Option<Instant>,
    heard_move: Option<Instant>,
    heard_chime: Option<Instant>,
}

/// A sound that is to be heard.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub sound: Sound,
    pub gain: f32,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "nothing waits"))]
    pub due: Instant,
}

impl Thinning {
    /// What is heard of `sounds`, which all come `now`.
    pub fn choose(&mut self, sounds: &[Sound], now: Instant) -> Option<Note> {
        let since = |then: Option<Instant>| then.map_or(Duration::MAX, |then| now - then);
        let is_move = |sound: &&Sound| matches!(sound, Sound::Step | Sound::Undo | Sound::Push);
        let earlier = self.rate * (-since(self.moved).div_duration_f32(MEMORY)).exp();
        let moves = sounds.iter().filter(is_move).count();
        if moves > 0 {
            let rate = earlier + moves as f32 / MEMORY.as_secs_f32();
            (self.rate, self.moved) = (rate.min(2.0 * HURRIED_RATE), Some(now));
        }
        let hurry = ((earlier - CALM_RATE) / (HURRIED_RATE - CALM_RATE)).clamp(0.0, 1.0);
        let gap = CALM_GAP + (HURRIED_GAP - CALM_GAP).mul_f32(hurry);
        let softened = 1.0 - hurry * (1.0 - HURRIED_GAIN);
        let take_turn = |last: &mut Option<Instant>, gap| {
            (since(*last) >= gap).then(|| *last = Some(now))?;
            Some(softened)
        };

        let sound = *sounds.iter().max()?;
        let gain = match sound {
            Sound::Step | Sound::Undo | Sound::Push => take_turn(&mut self.heard_move, gap)?,
            Sound::Sample | Sound::Placed => take_turn(&mut self.heard_chime, 2 * gap)?,
            Sound::Refusal => (since(self.refused.replace(now)) >= HELD_KEY).then_some(1.0)?,
            Sound::Win | Sound::Chapter => 1.0,
        };
        Some(Note {
            sound,
            gain,
            due: now,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is heard of `sounds` that come every `period` milliseconds for ten seconds.
    fn heard(sounds: &[Sound], period: u64) -> Vec<Note> {
        let (mut thinning, start) = (Thinning::default(), Instant::now());
        let times = (0..10_000 / period).map(|at| start + Duration::from_millis(at * period));
        Vec::from_iter(times.filter_map(|now| thinning.choose(sounds, now)))
    }

    #[test]
    fn brisk_typing_is_heard_in_full() {
        let notes = heard(&[Sound::Step], 100);
        assert_eq!(notes.len(), 100);
        assert!(notes.iter().all(|note| note.gain == 1.0));
    }

    #[test]
    fn a_fast_replay_is_a_soft_patter() {
        for (sounds, period) in [(&[Sound::Push][..], 33), (&[Sound::Step; 50], 16)] {
            let notes = heard(sounds, period);
            assert!((60..90).contains(&notes.len()), "{}", notes.len());
            assert!(notes[20..].iter().all(|note| note.gain < 0.6));
        }
        assert!(heard(&[Sound::Push, Sound::Placed], 16).len() < 45);
    }

    #[test]
    fn a_key_held_against_a_wall_is_refused_once() {
        assert_eq!(heard(&[Sound::Refusal], 33).len(), 1);
        assert_eq!(heard(&[Sound::Refusal], 250).len(), 40);
    }

    #[test]
    fn a_win_is_always_heard_and_takes_the_place_of_its_last_box() {
        let notes = heard(&[Sound::Push, Sound::Placed, Sound::Win], 10);
        assert_eq!(notes.len(), 1000);
        assert!((notes.iter()).all(|note| note.sound == Sound::Win && note.gain == 1.0));
    }
}
