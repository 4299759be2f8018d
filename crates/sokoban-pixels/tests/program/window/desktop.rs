//! An X server with the game's window on it, and ways to act and to look.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use sokoban_app::view::Page;
use sokoban_app::{FrontEnd, Input, Point, Rect};
use sokoban_core::{Metric, Moves, Square};
use sokoban_play::Aid;
use sokoban_render::{Picture, Renderer, viewport};
use sokoban_store::{Home, Settings};
use sokoban_testing::Simulator;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::process::{Process, sound_server, start_server};

const FILE: &str = "test.sok";
const PATIENCE: Duration = Duration::from_secs(30);

/// Games that ran side by side would starve each other's sound.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Desktop {
    game: Process,
    connection: RustConnection,
    _server: Process,
    display: String,
    window: u32,
    home: TempDir,
    /// The same level in memory, which tells what the window should show and where.
    twin: Simulator,
    picture: Picture,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn playing(level: &str) -> Self {
        Self::with_settings(level, "")
    }

    pub fn with_settings(level: &str, settings: &str) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let (server, display) = start_server();
        let home = TempDir::new().unwrap();
        fs::write(home.path().join(FILE), level).unwrap();
        fs::write(Home::at(home.path()).settings_file(), settings).unwrap();
        let mut desktop = Self {
            game: start_game(&display, home.path(), |_| {}),
            connection: x11rb::connect(Some(&display)).unwrap().0,
            _server: server,
            display,
            window: 0,
            home,
            twin: Simulator::new(level, FrontEnd::Window, Settings::default()),
            picture: Picture::default(),
            _turn: turn,
        };
        desktop.find_window();
        desktop.xdotool(&format!("mousemove 0 0 windowmove {} 0 0", desktop.window));
        desktop.resize(1024, 720);
        desktop
    }

    /// Closes the game, and starts it again after `change`.
    pub fn restart(&mut self, change: impl FnOnce(&mut Command)) {
        self.close_window();
        self.wait_for_exit();
        self.game = start_game(&self.display, self.home.path(), change);
        self.find_window();
    }

    fn find_window(&mut self) {
        self.wait_until("the window opens", |desktop| {
            let search = ["search", "--onlyvisible", "--name", " - Sokoban"];
            let found = desktop.run("xdotool", &search);
            desktop.window = found.trim().parse().unwrap_or(0);
            desktop.window != 0
        });
        self.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    /// It runs until it is dropped.
    pub fn start_window_manager(&mut self) -> Process {
        let mut manager = self.command("openbox");
        manager.env("HOME", self.home.path()).stdout(Stdio::null());
        let manager = Process(manager.spawn().expect("openbox is installed"));
        self.wait_until("the window is managed", |desktop| {
            desktop.run("xdotool", &["windowactivate", &desktop.window.to_string()]);
            let active = desktop.run("xdotool", &["getactivewindow"]);
            active.trim() == desktop.window.to_string()
        });
        manager
    }

    #[track_caller]
    pub fn wait_for_size(&mut self, width: u16, height: u16) {
        self.wait_until(&format!("the size is {width} by {height}"), |desktop| {
            let geometry = desktop.connection.get_geometry(desktop.window);
            let found = geometry.unwrap().reply().unwrap();
            [found.width, found.height] == [width, height]
        });
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Runs a program on this display, and returns what it printed.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output();
        String::from_utf8(output.expect(program).stdout).unwrap()
    }

    pub fn xdotool(&self, script: &str) {
        let status = self.command("xdotool").args(script.split(' ')).status();
        assert!(status.unwrap().success(), "xdotool {script}");
    }

    /// The press and the release come together, as a touchpad's may.
    pub fn click(&self, button: u8, Point { x, y }: Point) {
        let place = format!("mousemove --window {} {x} {y}", self.window);
        self.xdotool(&format!("{place} mousedown {button} mouseup {button}"));
    }

    pub fn set_resources(&self, text: &str) {
        let (x, name) = (&self.connection, AtomEnum::RESOURCE_MANAGER);
        let (root, mode) = (x.setup().roots[0].root, PropMode::REPLACE);
        let set = x.change_property8(mode, root, name, AtomEnum::STRING, text.as_bytes());
        set.unwrap().check().unwrap();
    }

    /// Owns the clipboard and never answers, as a stopped program does.
    pub fn hold_clipboard(&self) {
        let (x, name) = (&self.connection, self.atom("CLIPBOARD"));
        let set = x.set_selection_owner(x.setup().roots[0].root, name, x11rb::CURRENT_TIME);
        set.unwrap().check().unwrap();
    }

    fn atom(&self, name: &str) -> u32 {
        let atom = self.connection.intern_atom(false, name.as_bytes());
        atom.unwrap().reply().unwrap().atom
    }

    /// Resizes the window of a game that has not moved, and waits for its new picture.
    pub fn resize(&mut self, width: u16, height: u16) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window));
        self.twin
            .handle(Input::Resize(viewport(width, height, None, None)));
        self.picture = Picture::new(width, height);
        self.wait_for_picture_after("");
    }

    /// Does what a window manager does for the close button.
    pub fn close_window(&self) {
        let data = [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let event = ClientMessageEvent::new(32, self.window, self.atom("WM_PROTOCOLS"), data);
        let sent = (self.connection).send_event(false, self.window, EventMask::NO_EVENT, event);
        sent.unwrap().check().unwrap();
    }

    pub fn signal(&self, name: &str) {
        self.game.signal(name);
    }

    /// xclip stays behind to serve `text`, until the clipboard is taken or the server ends.
    pub fn set_clipboard(&mut self, text: &str) {
        let script = "printf %s \"$0\" | xclip -selection clipboard >/dev/null 2>&1";
        self.run("sh", &["-c", script, text]);
        self.wait_until("it is set", |desktop| desktop.clipboard() == text);
    }

    pub fn clipboard(&self) -> String {
        self.run("xclip", &["-selection", "clipboard", "-out"])
    }

    /// The middle of a square.
    pub fn square(&self, x: u16, y: u16) -> Point {
        let Page::Level(level) = self.twin.app().view().page else {
            panic!("no board is shown");
        };
        let frame = level.board.frame;
        let corner = frame.corner(Square::new(x, y));
        Point::new(corner.x + frame.tile / 2, corner.y + frame.tile / 2)
    }

    pub fn pixels_near(&self, at: Point) -> Vec<u32> {
        self.pixels(Rect::new(at.x - 40, at.y - 40, 80, 80))
    }

    /// The moves played, as saved.
    pub fn moves(&self) -> String {
        let attempt = Home::at(self.home.path())
            .attempt(self.twin.game().level())
            .value;
        let moves = attempt
            .tree
            .steps_to(attempt.place())
            .filter_map(|step| match step {
                sokoban_play::Step::Move(step) => Some(step),
                sokoban_play::Step::Jump(_) => None,
            });
        moves.collect::<Moves>().to_string()
    }

    /// The best unaided solution, as saved.
    pub fn record(&self) -> Option<String> {
        let record = Home::at(self.home.path())
            .record(self.twin.game().level())
            .value;
        record
            .best(Aid::Unaided, Metric::Moves)
            .map(Moves::to_string)
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !has_happened(self) {
            let moves = self.moves();
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain until {what}; the moves are {moves:?}"
            );
            sleep(Duration::from_millis(25));
        }
    }

    #[track_caller]
    pub fn wait_for_moves(&mut self, moves: &str) {
        self.wait_until(&format!("the moves are {moves:?}"), |desktop| {
            desktop.moves() == moves
        });
    }

    #[track_caller]
    pub fn wait_for_title(&mut self, title: &str) {
        self.wait_until(&format!("the title is {title:?}"), |desktop| {
            let name = desktop.run("xdotool", &["getwindowname", &desktop.window.to_string()]);
            name.trim() == title
        });
    }

    /// Waits until the window's board is, pixel for pixel, what `keys` would make of it.
    #[track_caller]
    pub fn wait_for_picture_after(&mut self, keys: &str) {
        self.twin.press(keys);
        Renderer::default().draw(&self.twin.app().view(), &mut self.picture);
        let (width, height) = (self.picture.width(), self.picture.height());
        let board = viewport(width, height, None, None).board;
        let rows = &self.picture.pixels()[(board.y * board.width) as usize..];
        let expected = rows[..(board.height * board.width) as usize].to_vec();
        self.wait_until("the board is drawn", |desktop| {
            desktop.pixels(board) == expected
        });
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) {
        self.wait_until("the game ends", |desktop| {
            desktop.game.0.try_wait().unwrap().is_some()
        });
        assert_eq!(self.game.0.wait().unwrap().code(), Some(0));
    }

    fn pixels(&self, area: Rect) -> Vec<u32> {
        let (x, y, format) = (area.x as i16, area.y as i16, ImageFormat::Z_PIXMAP);
        let (width, height) = (area.width as u16, area.height as u16);
        let image = (self.connection).get_image(format, self.window, x, y, width, height, !0);
        let bytes = image.unwrap().reply().unwrap().data;
        let pixel = |bytes: &[u8; 4]| u32::from_ne_bytes(*bytes) & 0xff_ffff;
        bytes.as_chunks().0.iter().map(pixel).collect()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }
}

fn start_game(display: &str, home: &Path, change: impl FnOnce(&mut Command)) -> Process {
    let mut game = Command::new(env!("CARGO_BIN_EXE_sokoban-pixels"));
    game.arg(home.join(FILE))
        .env("DISPLAY", display)
        // Many desktops set this, whether or not that input method is running.
        .env("XMODIFIERS", "@im=ibus")
        .env("SOKOBAN_HOME", home)
        .env("LANGUAGE", "en")
        // Only a sound server that the test starts is heard.
        .env("PULSE_SERVER", sound_server(home));
    change(&mut game);
    Process(game.spawn().unwrap())
}
