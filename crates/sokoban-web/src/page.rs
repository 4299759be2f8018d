//! What the script does for the game. None of these calls the game back before it returns.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  paint(rows: Uint8ClampedArray, width: number, top: number): void;
  play(samples: Float32Array, rate: number): void;
  copy(text: string): void;
  paste(): void;
  pick(): void;
  download(name: string, bytes: Uint8Array): void;
  think(job: number, bytes: Uint8Array, seat?: string): void;
  cancel(job: number): void;
  fetchFont(): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Bytes that it is given are only lent.
    #[wasm_bindgen(typescript_type = "Page")]
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    pub fn paint(this: &Page, rows: Clamped<&[u8]>, width: u16, top: usize);
    #[wasm_bindgen(method)]
    pub fn play(this: &Page, samples: &[f32], rate: u32);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Page);
    #[wasm_bindgen(method)]
    pub fn pick(this: &Page);
    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub fn think(this: &Page, job: u32, bytes: &[u8], seat: Option<String>);
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Page, job: u32);
    #[wasm_bindgen(method, js_name = fetchFont)]
    pub fn fetch_font(this: &Page);
}
