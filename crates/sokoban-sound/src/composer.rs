//! What each sound is made of. Moves are wood, and rewards are chimes, all in C major.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::Sound;
use crate::voice::Voice;

/// In semitones above middle C.
type Pitch = i8;

/// Each box that is placed sounds the next of these. Any of them go well together.
const LADDER: [Pitch; 12] = [7, 9, 12, 14, 16, 19, 21, 19, 16, 14, 12, 9];
const KNOCKS: [Pitch; 3] = [-8, -5, -3];

/// A tune is pitches, each so many beats after its start.
const BEAT: f32 = 0.085;
const WIN: [(u8, Pitch); 4] = [(0, 12), (1, 16), (2, 19), (3, 24)];
#[rustfmt::skip]
const CHAPTER: [(u8, Pitch); 11] = [
    (0, 12), (1, 16), (2, 19), (3, 24),
    (6, 17), (7, 21), (8, 24),
    (10, 19), (11, 23), (12, 26),
    (15, 28),
];

/// It makes no move sound quite like the one before.
#[derive(Debug)]
pub(crate) struct Composer {
    rng: Pcg32,
    is_left_foot: bool,
    rung: usize,
}

impl Composer {
    pub fn new() -> Self {
        Self {
            rng: Pcg32::seed_from_u64(0),
            is_left_foot: false,
            rung: 0,
        }
    }

    pub fn compose(&mut self, sound: Sound) -> Vec<Voice> {
        match sound {
            Sound::Step => self.step(),
            Sound::Undo => self.undo(),
            Sound::Push => self.push(),
            Sound::Refusal => self.refusal(),
            Sound::Sample => chime(12, 0.2, 0.4).into(),
            Sound::Placed => {
                let pitch = LADDER[self.rung];
                self.rung = (self.rung + 1) % LADDER.len();
                chime(pitch, 0.22, 0.55).into()
            }
            Sound::Win => {
                self.rung = 0;
                tune(&WIN).chain(chord(3, [0, 7, 16], 1.2)).collect()
            }
            Sound::Chapter => {
                self.rung = 0;
                let chords = [
                    chord(0, [0, 4, 7], 1.0),
                    chord(6, [-7, 0, 9], 0.8),
                    chord(10, [-5, 2, 11], 0.8),
                    chord(15, [0, 7, 16], 1.9),
                ];
                let last = chime(24, 0.12, 1.6).map(|voice| voice.after(15.0 * BEAT));
                let harmony = chords.into_iter().flatten().chain(last);
                tune(&CHAPTER).chain(harmony).collect()
            }
        }
    }

    /// A soft heel, and the brush of a sole. One foot is a little lower than the other.
    fn step(&mut self) -> Vec<Voice> {
        self.is_left_foot ^= true;
        let foot = if self.is_left_foot { 0.94 } else { 1.06 };
        let (height, peak) = (foot * self.about(0.04), 0.085 * self.about(0.18));
        let (brush, toe) = (1100.0 * self.about(0.2), 0.014 * self.about(0.4));
        vec![
            Voice::tone(250.0 * height, peak, 0.07).gliding(0.6),
            self.noise(560.0 * height, 0.55 * peak, 0.045),
            (self.noise(brush, 0.2 * peak, 0.05).swelling(0.006)).after(toe),
        ]
    }

    /// A hollow knock, and wood that slides.
    fn push(&mut self) -> Vec<Voice> {
        let pitch = KNOCKS.choose(&mut self.rng).map_or(0, |pitch| *pitch);
        let (knock, peak) = (hertz(pitch), 0.13 * self.about(0.12));
        let slide = 480.0 * self.about(0.15);
        vec![
            Voice::tone(knock, peak, 0.16),
            Voice::tone(2.0 * knock, 0.6 * peak, 0.13),
            Voice::tone(4.0 * knock, 0.25 * peak, 0.07),
            (self.noise(slide, 0.55 * peak, 0.24).swelling(0.045)).gliding(1.4),
        ]
    }

    /// A small note that sinks.
    fn undo(&mut self) -> Vec<Voice> {
        let (from, peak) = (hertz(9) * self.about(0.03), 0.075 * self.about(0.12));
        let sinking = |voice: Voice| voice.swelling(0.014).gliding(0.55);
        vec![
            sinking(Voice::tone(from, peak, 0.13)),
            sinking(self.noise(2.0 * from, 0.2 * peak, 0.1)),
        ]
    }

    /// Two dull bumps, the second lower.
    fn refusal(&mut self) -> Vec<Voice> {
        let mut bump = |pitch, peak: f32, delay| {
            let voices = [
                Voice::tone(hertz(pitch), peak, 0.12).gliding(0.9),
                Voice::tone(2.0 * hertz(pitch), 0.7 * peak, 0.1).gliding(0.9),
                self.noise(320.0, 0.25 * peak, 0.04),
            ];
            voices.map(|voice| voice.swelling(0.005).after(delay))
        };
        [bump(-3, 0.1, 0.0), bump(-7, 0.09, 0.075)].concat()
    }

    fn noise(&mut self, hertz: f32, peak: f32, length: f32) -> Voice {
        Voice::noise(hertz, peak, length, self.rng.random())
    }

    /// A factor within `spread` of one.
    fn about(&mut self, spread: f32) -> f32 {
        1.0 + self.rng.random_range(-spread..spread)
    }
}

fn hertz(pitch: Pitch) -> f32 {
    261.626 * (f32::from(pitch) / 12.0).exp2()
}

/// A struck bar: its overtones die first, and a twin just out of tune makes it shimmer.
fn chime(pitch: Pitch, peak: f32, length: f32) -> [Voice; 4] {
    let hertz = hertz(pitch);
    [
        Voice::tone(hertz, 0.75 * peak, length),
        Voice::tone(1.003 * hertz, 0.2 * peak, 1.4 * length).swelling(0.02),
        Voice::tone(2.0 * hertz, 0.2 * peak, 0.6 * length),
        Voice::tone(4.0 * hertz, 0.08 * peak, 0.2 * length),
    ]
}

/// Its last note rings on.
fn tune(notes: &[(u8, Pitch)]) -> impl Iterator<Item = Voice> {
    notes.iter().enumerate().flat_map(|(at, &(beat, pitch))| {
        let length = if at + 1 == notes.len() { 1.1 } else { 0.5 };
        chime(pitch, 0.19, length).map(|voice| voice.after(f32::from(beat) * BEAT))
    })
}

fn chord(beat: u8, pitches: [Pitch; 3], length: f32) -> [Voice; 3] {
    let voice = |pitch| Voice::tone(hertz(pitch), 0.06, length).swelling(0.04);
    pitches.map(|pitch| voice(pitch).after(f32::from(beat) * BEAT))
}
