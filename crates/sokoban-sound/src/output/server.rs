//! A PulseAudio or PipeWire server.
//!
//! The crate's own client would add a thread, and cannot give up on a server that hangs.

mod address;

use std::io::{self, BufReader, Cursor, ErrorKind, Read};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, fs};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    MAX_VERSION, PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec,
    SetClientNameReply,
};

use self::address::Socket;
use super::lock;
use crate::mixer::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
const MILLISECOND_BYTES: u32 = RATE / 1000 * SAMPLE_BYTES;
/// How far the mixer is ahead of the loudspeaker. Less would crackle on a busy machine.
const LATENCY_BYTES: u32 = 40 * MILLISECOND_BYTES;
const BLOCK_BYTES: u32 = 5 * MILLISECOND_BYTES;
const BLOCK: usize = (BLOCK_BYTES / SAMPLE_BYTES) as usize;
/// A server that takes up a dry stream again may drop its start, so that is silence.
const LEAD_IN_BLOCKS: usize = 3;
const COOKIE_BYTES: usize = 256;
const TIMEOUT: Duration = Duration::from_secs(2);

/// Between sounds its stream is left to run dry, which costs the game nothing.
pub(crate) struct Output {
    mixer: Arc<Mutex<Mixer>>,
    server: Server,
    channel: u32,
    /// The bytes that the server has asked for and not had.
    wanted: u32,
}

struct Server {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
}

impl Output {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Result<Self, ProtocolError> {
        let mut server = Server::connect()?;
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Sounds");
        props.set(Prop::MediaRole, c"game");
        let stream = Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_BYTES,
                pre_buffering: BLOCK_BYTES,
                minimum_request_length: BLOCK_BYTES,
                ..BufferAttr::default()
            },
            flags: StreamFlags {
                adjust_latency: true,
                ..StreamFlags::default()
            },
            props,
            ..PlaybackStreamParams::default()
        });
        let stream: CreatePlaybackStreamReply = server.ask(&stream)?;
        Ok(Self {
            mixer,
            server,
            channel: stream.channel,
            wanted: stream.requested_bytes,
        })
    }

    pub fn play(&mut self) -> Result<(), ProtocolError> {
        let mut samples = [0.0; BLOCK];
        (0..LEAD_IN_BLOCKS).try_for_each(|_| self.write(samples))?;
        while !lock(&self.mixer).is_silent() {
            self.wait_for_room()?;
            lock(&self.mixer).fill(&mut samples, RATE);
            self.write(samples)?;
        }
        Ok(())
    }

    fn wait_for_room(&mut self) -> Result<(), ProtocolError> {
        while self.wanted < BLOCK_BYTES {
            self.wanted = self.wanted.saturating_add(self.server.next_request()?);
        }
        Ok(())
    }

    fn write(&mut self, samples: [f32; BLOCK]) -> Result<(), ProtocolError> {
        self.wait_for_room()?;
        self.wanted -= BLOCK_BYTES;
        let (socket, bytes) = (self.server.socket.get_mut(), samples.map(f32::to_le_bytes));
        protocol::write_memblock(socket, self.channel, bytes.as_flattened(), 0)
    }
}

impl Server {
    fn connect() -> Result<Self, ProtocolError> {
        let addresses = address::all(|name| env::var(name).ok());
        let socket = addresses.iter().find_map(|at| at.connect(TIMEOUT).ok());
        let socket = socket.ok_or(io::Error::from(ErrorKind::NotFound))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: MAX_VERSION,
        };
        // A server lets its own user in without a cookie, but wants one of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let mut cookie = cookie.unwrap_or_default();
        cookie.resize(COOKIE_BYTES, 0);
        let greeting: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: MAX_VERSION,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        }))?;
        server.version = greeting.version.min(MAX_VERSION);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Sokoban");
        let _: SetClientNameReply = server.ask(&Command::SetClientName(props))?;
        Ok(server)
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// How many bytes the server's next message asks for.
    fn next_request(&mut self) -> Result<u32, ProtocolError> {
        // It is read whole, so that one which is not understood can be passed over.
        let (header, mut message) = (protocol::read_descriptor(&mut self.socket)?, Vec::new());
        (self.socket.by_ref().take(header.length.into())).read_to_end(&mut message)?;
        match Command::read_tag_prefixed(&mut Cursor::new(message), self.version) {
            Ok((_, Command::Request(request))) => Ok(request.length),
            Ok((_, Command::PlaybackStreamKilled(_))) => {
                Err(io::Error::from(ErrorKind::ConnectionAborted).into())
            }
            _ => Ok(0),
        }
    }
}
