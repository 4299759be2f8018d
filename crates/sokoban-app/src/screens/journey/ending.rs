//! The ending: the player brings the last box home, and it is the full stop.

use std::time::Duration;

use sokoban_core::Game;
use sokoban_format::{parse_level, parse_moves};
use sokoban_play::Motion;

use super::results::Results;
use crate::context::{Context, Env};
use crate::input::command::{CHOOSE, CLOSE, EDIT, ENDLESS, MAP};
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Screen, Table};
use crate::stage::{Pace, Stage};
use crate::view::{Cue, Look, Marks, Page, Panel, Span, Sunrise, Widget};
use crate::words::t;

const BOARD: &str = "\
################################
#                              #
# *** * * ***   *** *  * **    #
#  *  * * *     *   ** * * *   #
#  *  *** **    **  * ** * *   #
#  *  * * *     *   *  * * *   #
#  *  * * ***   *** *  * **  . #
#                              #
#           @      $           #
#                              #
################################";
const MOVES: &str = "6r10RdrUU";
const STEP: Duration = Duration::from_millis(130);
/// The sun is up when the box is home.
const DAWN: Duration = Duration::from_millis(2500);

#[derive(Debug)]
pub(crate) struct Ending {
    game: Game,
    stage: Stage,
    shown_for: Duration,
}

impl Ending {
    pub fn new(env: &Env) -> Self {
        let mut game = Game::new(parse_level(BOARD).expect("the ending's board is a level"));
        let mut stage = Stage::new(game.position(), env.viewport);
        stage.adapt(env.viewport, env.speed(), game.position());
        let moves = parse_moves(MOVES).expect("the ending's moves are well written");
        let changes = moves
            .iter()
            .map_while(|step| game.step(step.direction()).ok());
        stage.show(&Motion::forward(changes), Pace::Each(STEP));
        stage.celebrate();
        Self {
            game,
            stage,
            shown_for: Duration::ZERO,
        }
    }
}

impl Commands for Ending {
    type Command = ();

    fn table() -> Table<()> {
        vec![(CHOOSE.called("do-map"), ()), (CLOSE, ())]
    }

    fn obey(&mut self, (): (), _: &mut Context) -> Next {
        Next::GiveWayTo(MAP.name)
    }
}

impl Screen for Ending {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let results = Results::of_game(library);
        let lines = [
            Span::plain(t!("ending-thanks")),
            Span::plain(results.in_words()),
            Span::good(results.comment()),
        ];
        let buttons = [
            CHOOSE.called("do-map"),
            ENDLESS.called("do-endless-levels"),
            EDIT.called("do-draw-your-own"),
        ];
        let buttons = buttons.map(|command| env.button(command));
        let board = self.stage.board(self.game.position(), Marks::default());
        let risen = match self.stage.next_frame_in() {
            Some(_) => self.shown_for.div_duration_f32(DAWN).min(1.0),
            None => 1.0,
        };
        Layer::Page {
            page: Page::Scene(Box::new(Sunrise {
                board: board.in_look(Look::Dawn),
                risen,
            })),
            panel: Some(Panel::win(
                t!("ending-title"),
                lines.map(Widget::Text).into(),
                buttons.into(),
            )),
            remark: None,
            buttons: Vec::new(),
        }
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        self.shown_for += time;
        let tiles = self.game.position();
        self.stage
            .adapt(context.env.viewport, context.env.speed(), tiles);
        self.stage.advance(time, tiles, None);
        let cues = self.stage.take_cues(tiles);
        let fanfare = cues.contains(&Cue::Win).then_some(Cue::ChapterDone);
        context.outbox.cues.extend(cues.into_iter().chain(fanfare));
        Next::Stay
    }

    fn next_update_in(&self, _: &Env) -> Option<Duration> {
        self.stage.next_frame_in()
    }
}
