//! The default device of Windows or macOS.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind, Stream};

use super::lock;
use crate::mixer::Mixer;

/// The stream runs on for this long after a sound, so that its end gets out of the buffers.
const RUN_ON: Duration = Duration::from_millis(300);
const TIMEOUT: Duration = Duration::from_secs(2);

/// Between sounds its stream is paused.
pub(crate) struct Output {
    mixer: Arc<Mutex<Mixer>>,
    stream: Stream,
    /// For each buffer that the device has taken, whether it had sound in it.
    buffers: Receiver<bool>,
    /// Another device is the default now. Windows would play on through this one.
    is_outdated: Arc<AtomicBool>,
}

impl Output {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Result<Self, Error> {
        if cfg!(windows) {
            static ONCE: Once = Once::new();
            ONCE.call_once(keep_device_list);
        }
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or(ErrorKind::DeviceNotAvailable)?;
        let config = device.default_output_config()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
        let ((taken, buffers), shared, mut mono) = (sync_channel(64), mixer.clone(), Vec::new());
        let fill = move |frames: &mut [f32], _: &_| {
            mono.clear();
            mono.resize(frames.len() / channels, 0.0);
            // The mixer is held while it waits for a note.
            if let Ok(mut mixer) = shared.try_lock() {
                mixer.fill(&mut mono, rate);
                let _ = taken.try_send(!mixer.is_silent());
            }
            frames.fill(0.0);
            for (frame, sample) in frames.chunks_mut(channels).zip(&mono) {
                frame[..channels.min(2)].fill(*sample);
            }
        };
        let is_outdated = Arc::new(AtomicBool::new(false));
        let flag = is_outdated.clone();
        let hear = move |error: Error| {
            flag.fetch_or(
                error.kind() == ErrorKind::StreamInvalidated,
                Ordering::Relaxed,
            );
        };
        // A stream that has failed takes no more buffers, which `play` notices.
        let stream = device.build_output_stream(config, fill, hear, Some(TIMEOUT))?;
        Ok(Self {
            mixer,
            stream,
            buffers,
            is_outdated,
        })
    }

    pub fn play(&mut self) -> Result<(), Error> {
        self.check()?;
        self.stream.play()?;
        let mut heard = Instant::now();
        while heard.elapsed() < RUN_ON || !lock(&self.mixer).is_silent() {
            self.check()?;
            match self.buffers.recv_timeout(TIMEOUT) {
                Ok(true) => heard = Instant::now(),
                Ok(false) => {}
                Err(_) => return Err(ErrorKind::DeviceNotAvailable.into()),
            }
        }
        self.stream.pause()
    }

    /// After an error, the speaker opens the default device anew.
    fn check(&self) -> Result<(), Error> {
        if self.is_outdated.load(Ordering::Relaxed) {
            return Err(ErrorKind::StreamInvalidated.into());
        }
        Ok(())
    }
}

/// On Windows cpal keeps its list of devices for good, but COM frees it with the thread that first
/// asked. The sound's thread ends at each mute, so one that never ends asks first.
fn keep_device_list() {
    let (asked, wait) = sync_channel::<()>(0);
    let _ = thread::Builder::new().spawn(move || {
        cpal::default_host().default_output_device();
        drop(asked);
        loop {
            thread::park();
        }
    });
    let _ = wait.recv();
}
