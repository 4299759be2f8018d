//! The way back from a worker, or from a dialog, to the screen that asked.
//!
//! The screen keeps the [`Pending`] end. Dropping it cancels the work, so an answer can never
//! reach a screen that has closed or has asked something else since.

use std::fmt;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use sokoban_solver::CancelToken;

/// Tells the host that there is an answer to take.
#[derive(Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

/// The answering end.
#[derive(Debug)]
pub struct Reply<T> {
    sender: Sender<Letter<T>>,
    cancel: CancelToken,
    /// Last, so that the sender has hung up by the time that this is dropped.
    waker: WakesOnDrop,
}

/// Work may end with no final answer, and the screen that waits must hear of that too.
#[derive(Clone, Debug)]
struct WakesOnDrop(Waker);

/// The asking end. The default waits for nothing.
#[derive(Debug)]
pub struct Pending<T> {
    receiver: Option<Receiver<Letter<T>>>,
    cancel: CancelToken,
}

struct Letter<T> {
    content: T,
    is_last: bool,
}

pub(crate) fn channel<T>(waker: Waker) -> (Reply<T>, Pending<T>) {
    let ((sender, receiver), cancel) = (mpsc::channel(), CancelToken::new());
    let pending = Pending {
        receiver: Some(receiver),
        cancel: cancel.clone(),
    };
    let reply = Reply {
        sender,
        cancel,
        waker: WakesOnDrop(waker),
    };
    (reply, pending)
}

impl<T> Reply<T> {
    pub fn finish(self, content: T) {
        self.post(content, true);
    }

    /// Gives as the final answer what `work` returns, which should stop once it is cancelled.
    pub fn work(self, work: impl FnOnce(&CancelToken) -> T) {
        self.post(work(&self.cancel), true);
    }

    /// Gives one answer of several.
    pub fn send(&self, content: T) {
        self.post(content, false);
    }

    /// Set once nobody is waiting any more.
    pub fn cancel_token(&self) -> &CancelToken {
        &self.cancel
    }

    fn post(&self, content: T, is_last: bool) {
        if self.sender.send(Letter { content, is_last }).is_ok() {
            self.waker.wake();
        }
    }
}

impl<T> Clone for Reply<T> {
    fn clone(&self) -> Self {
        Self {
            sender: self.sender.clone(),
            cancel: self.cancel.clone(),
            waker: self.waker.clone(),
        }
    }
}

impl WakesOnDrop {
    fn wake(&self) {
        (self.0.0)();
    }
}

impl Drop for WakesOnDrop {
    fn drop(&mut self) {
        self.wake();
    }
}

impl<T> Pending<T> {
    /// The next answer, if one has come.
    pub fn take(&mut self) -> Option<T> {
        let letter = self.receiver.as_ref()?.try_recv();
        if let Ok(Letter { is_last: true, .. }) | Err(TryRecvError::Disconnected) = letter {
            self.receiver = None;
        }
        letter.ok().map(|letter| letter.content)
    }

    pub fn is_waiting(&self) -> bool {
        self.receiver.is_some()
    }
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self {
            receiver: None,
            cancel: CancelToken::new(),
        }
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl fmt::Debug for Waker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Waker")
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn work_that_ends_without_an_answer_wakes_the_host() {
        let wakes = Arc::new(AtomicUsize::new(0));
        let counter = wakes.clone();
        let (reply, mut pending) = channel::<()>(Waker(Arc::new(move || {
            counter.fetch_add(1, Ordering::SeqCst);
        })));
        drop(reply);
        assert_eq!(wakes.load(Ordering::SeqCst), 1);
        assert!(pending.take().is_none() && !pending.is_waiting());
    }
}
