//! The win screen: the result, any new record, and one key to go on.

use std::cmp::Ordering;

use sokoban_core::{Metric, Moves, Score};
use sokoban_store::{Aid, Record};

use crate::context::Context;
use crate::input::command::{CONFIRM, REPLAY, SHORTEN};
use crate::library::Par;
use crate::screens::level_page::best;
use crate::view::plural::counted;
use crate::view::{Panel, Span, Widget};

#[derive(Debug)]
pub(super) struct Win {
    score: Score,
    aid: Aid,
    news: Span,
}

impl Win {
    /// Adds `solution` to `record`, and notes what that changed.
    pub fn new(solution: &Moves, aid: Aid, record: &mut Record) -> Self {
        let (before, gains) = (record.scores(), record.add(solution, aid));
        let news = match (aid, before.filter(|before| before.aid == aid), &gains[..]) {
            (Aid::Helped, ..) => Span::quiet("It is kept apart from your unaided records."),
            (_, None, _) => Span::good("A new record!"),
            (_, Some(old), []) => Span::quiet(format!("Your best is {}.", best(old))),
            (_, Some(old), [Metric::Moves]) => {
                Span::good(format!("A new record for moves! It was {}.", old.by_moves))
            }
            (_, Some(old), [Metric::Pushes]) => Span::good(format!(
                "A new record for pushes! It was {}.",
                old.by_pushes
            )),
            (_, Some(old), _) => Span::good(format!("A new record! It was {}.", best(old))),
        };
        Self {
            score: solution.score(),
            aid,
            news,
        }
    }

    pub fn panel(&self, par: Option<Par>, context: &Context) -> Panel<'static> {
        let (moves, pushes) = (
            counted(self.score.moves(), "move"),
            counted(self.score.pushes(), "push"),
        );
        let result = Span::plain(format!("{moves}, {pushes}"));
        let spans = [
            Some(result),
            Some(self.news.clone()),
            par.map(|par| self.against(par)),
        ];
        let title = match self.aid {
            Aid::Unaided => "Solved!",
            Aid::Helped => "Solved, with help",
        };
        let buttons = [
            CONFIRM.called("Next level"),
            REPLAY,
            SHORTEN.called("Shorten it"),
        ];
        Panel::win(
            title,
            spans.into_iter().flatten().map(Widget::Text).collect(),
            buttons.map(|command| context.button(command)).into(),
        )
    }

    fn against(&self, par: Par) -> Span {
        let described = format!("{} ({})", par.score, par.label());
        match (self.aid, self.score.moves().cmp(&par.score.moves())) {
            (Aid::Unaided, Ordering::Less) => {
                Span::good(format!("You beat the par of {described}!"))
            }
            (Aid::Unaided, Ordering::Equal) => {
                Span::good(format!("You matched the par of {described}."))
            }
            _ => Span::quiet(format!("Par is {described}.")),
        }
    }
}
