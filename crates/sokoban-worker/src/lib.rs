//! The solver in a browser's worker. It is a module of its own, as the first level need not wait for it.

use std::cell::RefCell;

use sokoban_play::thinking::Thinker;
use sokoban_solver::CancelToken;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ tell(finding: Uint8Array): boolean }")]
    pub type Listener;

    /// Returns whether the job is still wanted.
    #[wasm_bindgen(method)]
    fn tell(this: &Listener, finding: &[u8]) -> bool;
}

// The solver asks for a listener that could cross threads, of which a worker has one.
thread_local!(static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) });

#[wasm_bindgen]
#[derive(Default)]
pub struct Solver(Thinker);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the last finding, and tells `listener` of those before it.
    pub fn work(&mut self, job: &[u8], listener: Listener) -> Result<Option<Vec<u8>>, JsError> {
        LISTENER.set(Some(listener));
        let cancel = CancelToken::new();
        let stop = cancel.clone();
        let meanwhile = move |finding| {
            let bytes = postcard::to_stdvec(&finding).unwrap_or_default();
            if !LISTENER.with_borrow(|it| it.as_ref().is_some_and(|it| it.tell(&bytes))) {
                stop.cancel();
            }
        };
        let last = self.0.work(postcard::from_bytes(job)?, &cancel, meanwhile);
        Ok(last.as_ref().map(postcard::to_stdvec).transpose()?)
    }
}
