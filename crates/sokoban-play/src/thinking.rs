//! Putting a question to the adviser.

use crate::context::Reply;
use crate::session::coach::{Adviser, Answer, Question};

pub(super) fn carry_out(adviser: &mut Adviser, question: Question, reply: Reply<Answer>) {
    if !reply.cancel_token().is_cancelled() {
        let meanwhile = reply.clone();
        let answer = adviser.answer(question, reply.cancel_token(), move |news| {
            meanwhile.send(news)
        });
        reply.finish(answer);
    }
}
