//! The ending: the player brings the last box home, and it is the full stop.

use std::time::Duration;

use sokoban_core::Game;
use sokoban_format::{parse_level, parse_moves};

use super::map::Map;
use super::results::Results;
use crate::context::Context;
use crate::input::command::{CHOOSE, CLOSE, EDIT, ENDLESS};
use crate::screens::screen::{Commands, Layer, Next, Openable, Screen, Table};
use crate::stage::{Motion, Pace, Stage};
use crate::view::{Cue, Look, Marks, Page, Panel, Span, Widget};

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

#[derive(Debug)]
pub(crate) struct Ending {
    game: Game,
    stage: Stage,
}

impl Ending {
    pub fn new(context: &Context) -> Self {
        let mut game = Game::new(parse_level(BOARD).expect("the ending's board is a level"));
        let mut stage = Stage::new(game.position(), context.viewport);
        stage.adapt(context.viewport, context.speed(), game.position());
        let moves = parse_moves(MOVES).expect("the ending's moves are well written");
        let changes = moves
            .iter()
            .map_while(|step| game.step(step.direction()).ok());
        stage.show(&Motion::forward(changes), Pace::Each(STEP));
        stage.celebrate();
        Self { game, stage }
    }
}

impl Commands for Ending {
    type Command = ();

    fn table() -> Table<()> {
        vec![(CHOOSE.called("Map"), ()), (CLOSE, ())]
    }

    fn obey(&mut self, (): (), context: &mut Context) -> Next {
        Next::Replace(Box::new(Map::open(&[], context)))
    }
}

impl Screen for Ending {
    fn view<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        let results = Results::of_game(&context.library);
        let lines = [
            Span::plain("The shift is over and the sun is up. Thank you for playing."),
            Span::plain(results.in_words()),
            Span::good(results.comment()),
        ];
        let buttons = [
            CHOOSE.called("Map"),
            ENDLESS.called("Endless levels"),
            EDIT.called("Draw your own"),
        ];
        let buttons = buttons.map(|command| context.button(command));
        let board = self.stage.board(self.game.position(), Marks::default());
        Layer::Page {
            page: Page::Scene(Box::new(board.in_look(Look::Dawn))),
            panel: Some(Panel::win(
                "The End",
                lines.map(Widget::Text).into(),
                buttons.into(),
            )),
            remark: None,
            buttons: Vec::new(),
        }
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        let tiles = self.game.position();
        self.stage.adapt(context.viewport, context.speed(), tiles);
        self.stage.advance(time, tiles, None);
        let cues = self.stage.take_cues(tiles);
        let fanfare = cues.contains(&Cue::Win).then_some(Cue::ChapterDone);
        context.outbox.cues.extend(cues.into_iter().chain(fanfare));
        Next::Stay
    }

    fn next_update_in(&self, _: &Context) -> Option<Duration> {
        self.stage.next_frame_in()
    }
}
