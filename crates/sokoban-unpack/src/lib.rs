//! Brotli for the page. It packs the game a fifth tighter than gzip does, but a browser unpacks it
//! only for a host that sends a header.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub fn unpack(mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    brotli_decompressor::BrotliDecompress(&mut packed, &mut bytes)?;
    Ok(bytes)
}
