//! The win screen: the result, any new record, and one key to go on.

use std::cmp::Ordering;

use sokoban_core::{Metric, Moves, Score};
use sokoban_play::{Aid, Record};

use crate::context::Env;
use crate::input::command::{CONFIRM, REPLAY, SHORTEN};
use crate::library::{Library, Par};
use crate::screens::journey::Closing;
use crate::screens::level_page::{best, in_moves, in_words};
use crate::view::{Panel, Span, Widget};

#[derive(Debug)]
pub(super) struct Win {
    score: Score,
    aid: Aid,
    /// `None` for a draft, which has no records.
    news: Option<Span>,
}

impl Win {
    /// Adds `solution` to `record`, and notes what that changed.
    pub fn new(solution: &Moves, aid: Aid, record: &mut Record) -> Self {
        let (before, gains) = (record.scores(), record.add(solution, aid));
        let news = match (aid, before.filter(|before| before.aid == aid), &gains[..]) {
            (Aid::Helped, ..) => Span::quiet("It is kept apart from your unaided records."),
            (_, None, _) if before.is_some() => Span::good("Your first win here without help!"),
            (_, None, _) => Span::good("Your first win here!"),
            (_, Some(old), []) => Span::quiet(format!("Your best is {}.", best(old))),
            (_, Some(old), [Metric::Moves]) => Span::good(format!(
                "A new record for moves! It was {}.",
                old.by_moves.moves()
            )),
            (_, Some(old), [Metric::Pushes]) => Span::good(format!(
                "A new record for pushes! It was {}.",
                old.by_pushes.pushes()
            )),
            (_, Some(old), _) => Span::good(format!("A new record! It was {}.", best(old))),
        };
        Self {
            score: solution.score(),
            aid,
            news: Some(news),
        }
    }

    pub fn of_trial(solution: &Moves) -> Self {
        Self {
            score: solution.score(),
            aid: Aid::Unaided,
            news: None,
        }
    }

    pub fn panel(
        &self,
        par: Option<Par>,
        closing: Option<Closing>,
        env: &Env,
        _: &Library,
    ) -> Panel<'static> {
        let result = Span::plain(in_words(self.score));
        let spans = [
            Some(result),
            self.news.clone(),
            par.map(|par| self.against(par)),
        ];
        let title = match self.aid {
            _ if closing.is_some_and(|closing| closing.is_newly_complete) => "Chapter complete!",
            Aid::Unaided => "Solved!",
            Aid::Helped => "Solved, with help",
        };
        let is_optimal = par.is_some_and(|par| par.proved && par.is_matched_by(self.score));
        let on = CONFIRM.called(if closing.is_some() {
            "Go on"
        } else {
            "Next level"
        });
        let buttons = match (&self.news, is_optimal) {
            (None, _) => vec![CONFIRM.called("Back to the draft")],
            (Some(_), true) => vec![on, REPLAY],
            (Some(_), false) => vec![on, REPLAY, SHORTEN.called("Shorten it")],
        };
        Panel::win(
            title,
            spans.into_iter().flatten().map(Widget::Text).collect(),
            buttons
                .into_iter()
                .map(|command| env.button(command))
                .collect(),
        )
    }

    fn against(&self, par: Par) -> Span {
        let described = format!("{} ({})", in_moves(par.score), par.label());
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
