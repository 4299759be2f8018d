//! The window, heard through a sound server of its own that plays to no loudspeaker.
//!
//! On Debian these also need the packages pulseaudio and pulseaudio-utils.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use super::ROOM;
use super::desktop::Desktop;
use super::process::{Process, sound_server};

/// The bytes of a hundredth of a second, as it is recorded.
const BLOCK: usize = 2 * 480;

struct Ear {
    _recorder: Process,
    server: Process,
    folder: PathBuf,
    /// The peak of each block.
    peaks: Receiver<u16>,
}

impl Ear {
    fn at(desktop: &mut Desktop) -> Self {
        let folder = desktop.home().to_owned();
        let server = Command::new("pulseaudio")
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["-L", "module-native-protocol-unix"])
            .args(["-L", "module-null-sink sink_name=out rate=48000"])
            .env_clear()
            .envs([("HOME", &folder), ("XDG_RUNTIME_DIR", &folder)])
            .stderr(Stdio::null())
            .spawn();
        let server = Process(server.expect("pulseaudio is installed"));
        let address = format!("--server={}", sound_server(&folder));
        desktop.wait_until("the sound server is up", |desktop| {
            (desktop.run("pactl", &[&address, "list", "short", "sinks"])).contains("out")
        });
        let recorder = Command::new("parec")
            .args([&address, "--device=out.monitor", "--latency-msec=10"])
            .args(["--format=s16le", "--channels=1", "--rate=48000"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut recorder = Process(recorder.expect("parec is installed"));
        let (mut recording, (heard, peaks)) = (recorder.0.stdout.take().unwrap(), channel());
        thread::spawn(move || {
            let mut block = [0; BLOCK];
            while recording.read_exact(&mut block).is_ok() {
                let samples = block.as_chunks().0.iter().map(|s| i16::from_le_bytes(*s));
                let _ = heard.send(samples.map(i16::unsigned_abs).max().unwrap());
            }
        });
        // A new sink has played two seconds of silence ahead, in which a sound would be lost.
        peaks.iter().nth(250).expect("the recording starts");
        Self {
            _recorder: recorder,
            server,
            folder,
            peaks,
        }
    }

    /// How many blocks are audible, from the next sound until a second of silence.
    #[track_caller]
    fn next_sound(&self) -> usize {
        let mut blocks = self.peaks.iter().map(|peak| peak > 20);
        assert!(blocks.by_ref().take(3000).any(|is_loud| is_loud), "silence");
        let mut length = 1;
        while blocks.by_ref().take(100).any(|is_loud| is_loud) {
            length += 1;
        }
        length
    }

    fn has_game(&self, desktop: &Desktop) -> bool {
        let address = format!("--server={}", sound_server(&self.folder));
        (desktop.run("pactl", &[&address, "list", "clients"])).contains("\"Sokoban\"")
    }
}

/// A server that is stopped would not heed a polite signal.
impl Drop for Ear {
    fn drop(&mut self) {
        let _ = self.server.0.kill();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_step_is_short_a_win_is_a_tune_and_a_muted_game_lets_go() {
    let mut desktop = Desktop::with_settings(ROOM, "sound = false");
    let ear = Ear::at(&mut desktop);
    desktop.xdotool("key Down");
    desktop.wait_for_moves("d");
    assert!(!ear.has_game(&desktop));

    desktop.xdotool("key F12");
    ear.next_sound();
    desktop.xdotool("key Right");
    assert!((2..15).contains(&ear.next_sound()));
    desktop.xdotool("key Right Right");
    ear.next_sound();
    desktop.xdotool("key Right");
    assert!((80..250).contains(&ear.next_sound()));

    assert!(ear.has_game(&desktop));
    desktop.xdotool("key F12");
    desktop.wait_until("the game lets go", |desktop| !ear.has_game(desktop));
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn play_goes_on_when_the_server_hangs_or_dies_and_sound_returns_with_it() {
    let mut desktop = Desktop::playing(ROOM);
    let ear = Ear::at(&mut desktop);
    desktop.xdotool("key Right");
    ear.next_sound();

    ear.server.signal("STOP");
    desktop.xdotool(&format!("key --delay 60{}", " Left Right".repeat(15)));
    let has_moved = |desktop: &mut Desktop| desktop.moves().len() == 31;
    desktop.wait_until("every key has counted", has_moved);
    drop(ear);

    let ear = Ear::at(&mut desktop);
    desktop.wait_until("the game is back", |desktop| {
        desktop.xdotool("key Left Right");
        ear.has_game(desktop)
    });
    ear.next_sound();
    ear.server.signal("STOP");
    desktop.xdotool("key Left q");
    desktop.wait_for_exit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn the_server_is_found_by_a_bare_path_or_its_folder_and_an_empty_cookie_is_no_bar() {
    let mut desktop = Desktop::playing(ROOM);
    let ear = Ear::at(&mut desktop);
    let cookie = ear.folder.join("empty");
    std::fs::write(&cookie, "").unwrap();
    for (name, place) in [("PULSE_SERVER", "native"), ("PULSE_RUNTIME_PATH", "")] {
        desktop.restart(|game| {
            game.env_remove("PULSE_SERVER").env("PULSE_COOKIE", &cookie);
            game.env(name, ear.folder.join("pulse").join(place));
        });
        desktop.xdotool("key Right");
        ear.next_sound();
    }
}
