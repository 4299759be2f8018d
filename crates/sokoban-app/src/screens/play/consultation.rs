//! The coach, with the question that it has put to the solver.

use sokoban_core::Game;
use sokoban_play::Motion;
use sokoban_play::coach::{Advice, Answer, Brief, Coach, Coaching, Query, Question, Rewind};
use sokoban_play::session::Session;
use sokoban_play::thinking::{Finding, Job};

use crate::context::{Env, Outbox, Pending};
use crate::input::FrontEnd;
use crate::library::Place;

#[derive(Debug)]
pub(super) struct Consultation {
    coach: Coach,
    answer: Pending<Finding>,
    /// The setting that the coach was last consulted under.
    setting: Option<Coaching>,
}

impl Consultation {
    pub fn new(place: &Place) -> Self {
        let stored = place.item().solutions().iter();
        let coach = Coach::new(Brief {
            level: place.level().clone(),
            solutions: stored.map(|solution| solution.moves.clone()).collect(),
        });
        Self {
            coach,
            answer: Pending::default(),
            setting: None,
        }
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn is_working(&self) -> bool {
        self.coach.owes_word() && self.answer.is_waiting()
    }

    /// Returns whether it has changed, which calls for a new [`look`](Self::look).
    pub fn follow_setting(&mut self, env: &Env) -> bool {
        let is_new = self.setting.replace(env.settings.coach) != self.setting;
        if is_new {
            self.coach.dismiss();
        }
        is_new
    }

    /// Returns whether a box has moved, which calls for one too.
    pub fn follow(&mut self, motion: &Motion) -> bool {
        self.coach.follow(motion)
    }

    /// Returns whether a question was cut short, which does as well.
    pub fn dismiss(&mut self) -> bool {
        self.coach.dismiss()
    }

    /// Has the solver think about `game`, or about nothing. Until it has a setting it is silent.
    pub fn look(&mut self, game: Option<&Game>, outbox: &mut Outbox) {
        self.answer = Pending::default();
        if let Some(question) = game.and_then(|game| self.coach.look(game, self.setting?)) {
            self.put(question, outbox);
        }
    }

    pub fn ask(&mut self, query: Query, session: &Session) -> Option<Advice> {
        self.coach.ask(query, session)
    }

    pub fn note_setback(&mut self) {
        self.coach.note_setback();
    }

    pub fn rewound(&mut self, rewind: Rewind) {
        self.coach.rewound(rewind);
    }

    pub fn put(&mut self, question: Question, outbox: &mut Outbox) {
        self.answer = outbox.think(Job::Coach(question));
    }

    /// What the answers that have come lead to, if anything.
    pub fn take_advice(&mut self, game: &Game, env: &Env) -> Option<Advice> {
        while let Some(Finding::Coach(answer)) = self.answer.take() {
            // Running figures would drown a screen reader's other words.
            let is_noise =
                env.front_end == FrontEnd::Plain && matches!(answer, Answer::Progress(_));
            if !is_noise && let Some(advice) = self.coach.hear(answer, game) {
                return Some(advice);
            }
        }
        None
    }
}
