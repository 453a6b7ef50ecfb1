//! The WebAssembly side of the npm package. It converts arguments and answers, and decides nothing.

mod calls;
mod generate;
mod language;
mod lines;
mod print;
mod request;

use js_sys::{Function, Object};
use request::{Request, to_js};
use wasm_bindgen::prelude::*;

/// Runs one of the package's functions on `input`, which is UTF-8.
///
/// `on_work` is called about every millisecond. `on_item` gets solutions, steps or notices as they come.
/// What is thrown is `{kind, detail}`.
#[wasm_bindgen]
pub fn call(
    name: &str,
    input: &[u8],
    options: &Object,
    on_work: &Function,
    on_item: Option<Function>,
) -> Result<JsValue, JsValue> {
    calls::answer(name, &Request { input, options, on_work, on_item })
        .map_err(|failure| to_js(&failure).unwrap_or_default())
}
