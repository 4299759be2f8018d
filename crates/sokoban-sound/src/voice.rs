//! The parts that sounds are made of: a tone or a band of noise, which swells and dies away.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A voice falls by this power of e, and is then brought to nothing.
const DECAY: f32 = 5.0;
/// How much of its middle frequency a band of noise is wide.
const BANDWIDTH: f32 = 0.7;

/// Its times are in seconds, so it suits any sample rate.
#[derive(Clone, Debug)]
pub(crate) struct Voice {
    source: Source,
    hertz: f32,
    /// What the frequency has been multiplied by at the end.
    glide: f32,
    peak: f32,
    attack: f32,
    length: f32,
    /// It is negative until the voice begins.
    age: f64,
}

#[derive(Clone, Debug)]
enum Source {
    Tone { phase: f32 },
    Noise { rng: Pcg32, bands: [Band; 2] },
}

/// A state-variable band-pass filter.
#[derive(Clone, Copy, Debug, Default)]
struct Band {
    low: f32,
    middle: f32,
}

impl Voice {
    pub fn tone(hertz: f32, peak: f32, length: f32) -> Self {
        Self {
            source: Source::Tone { phase: 0.0 },
            hertz,
            glide: 1.0,
            peak,
            attack: 0.003,
            length,
            age: 0.0,
        }
    }

    pub fn noise(hertz: f32, peak: f32, length: f32, seed: u64) -> Self {
        let (rng, bands) = (Pcg32::seed_from_u64(seed), Default::default());
        Self {
            source: Source::Noise { rng, bands },
            ..Self::tone(hertz, peak, length)
        }
    }

    pub fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub fn gliding(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    pub fn after(mut self, delay: f32) -> Self {
        self.age -= f64::from(delay);
        self
    }

    pub fn scaled(mut self, gain: f32) -> Self {
        self.peak *= gain;
        self
    }

    pub fn has_ended(&self) -> bool {
        self.age >= f64::from(self.length)
    }

    /// Adds its next samples, of which there are `rate` a second.
    pub fn add_to(&mut self, samples: &mut [f32], rate: f32) {
        for sample in samples {
            let age = self.age as f32;
            if (0.0..self.length).contains(&age) {
                let hertz = self.hertz * (1.0 + (self.glide - 1.0) * age / self.length);
                *sample += self.peak * self.envelope(age) * self.source.next(hertz / rate);
            }
            self.age += f64::from(rate.recip());
        }
    }

    /// It starts and ends at zero, so nothing clicks.
    fn envelope(&self, age: f32) -> f32 {
        if age < self.attack {
            return 0.5 - 0.5 * (PI * age / self.attack).cos();
        }
        let gone = (age - self.attack) / (self.length - self.attack);
        (-DECAY * gone).exp() * (1.0 - gone.powi(4))
    }
}

impl Source {
    /// The next sample, for a frequency of so many `cycles` a sample.
    fn next(&mut self, cycles: f32) -> f32 {
        match self {
            // A tone above half the sample rate would come out as another.
            Self::Tone { .. } if cycles >= 0.5 => 0.0,
            Self::Tone { phase } => {
                *phase = (*phase + cycles).fract();
                (TAU * *phase).sin()
            }
            Self::Noise { rng, bands } => {
                // A narrower band lets less through, which this makes up for.
                let white = rng.random_range(-1.0..1.0) * 0.6 / cycles.sqrt();
                (bands.iter_mut()).fold(white, |sample, band| band.pass(sample, cycles))
            }
        }
    }
}

impl Band {
    fn pass(&mut self, sample: f32, cycles: f32) -> f32 {
        // The filter is stable only so far.
        let tuning = (TAU * cycles).min(1.0);
        self.low += tuning * self.middle;
        self.middle += tuning * (sample - self.low - BANDWIDTH * self.middle);
        BANDWIDTH * self.middle
    }
}
