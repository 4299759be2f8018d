//! Brotli for the page. It packs the game a fifth tighter than gzip does, but a browser unpacks it
//! only for a host that sends a header.

use std::io::Write;

use brotli_decompressor::DecompressorWriter;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub struct Unpacker(DecompressorWriter<Vec<u8>>);

#[wasm_bindgen]
impl Unpacker {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "the script calls it")]
    pub fn new() -> Self {
        Self(DecompressorWriter::new(Vec::new(), 1 << 16))
    }

    /// All that the next piece of the file yields, so that it is compiled as it arrives.
    pub fn unpack(&mut self, piece: &[u8]) -> Result<Vec<u8>, JsError> {
        self.0.write_all(piece)?;
        Ok(std::mem::take(self.0.get_mut()))
    }
}
