//! A call's arguments and answers, to and from JavaScript.

use js_sys::{Function, Object, Reflect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sudoqed::format::{self, ReadError, ReadOptions};
use sudoqed::{Budget, Puzzle};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Performance;

/// What a call throws: see `Failure` in the package's `errors.js`.
#[derive(Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "kebab-case")]
pub(crate) enum Failure {
    Input(ReadError),
    Option(String),
    Engine(String),
}

impl Failure {
    pub(crate) fn option(cause: impl ToString) -> Self {
        Self::Option(cause.to_string())
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Input(error)
    }
}

pub(crate) type Answer = Result<JsValue, Failure>;

/// The same value that `JSON.parse` would make of the command line's output.
pub(crate) fn to_js(value: &(impl Serialize + ?Sized)) -> Answer {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(|error| Failure::Engine(cause(error)))
}

fn cause(error: serde_wasm_bindgen::Error) -> String {
    JsValue::from(error).unchecked_into::<js_sys::Error>().message().into()
}

/// Serde names Rust's types, which mean nothing to the caller.
fn plainly(cause: String) -> String {
    let wanted = match cause.rsplit_once(", expected ").map(|(_, wanted)| wanted) {
        Some("u8" | "u32" | "u64" | "usize") => "a whole number, from 0",
        Some("f32" | "f64") => "a number",
        Some(wanted) if wanted.starts_with("struct ") => "an object",
        None if cause.starts_with("Reflect.") => "a list",
        _ => return cause,
    };
    format!("give {wanted}")
}

#[derive(Deserialize)]
struct Clock {
    timeout: Option<f64>,
}

pub(crate) struct Request<'a> {
    pub(crate) input: &'a [u8],
    pub(crate) options: &'a Object,
    pub(crate) on_work: &'a Function,
    pub(crate) on_item: Option<Function>,
}

impl Request<'_> {
    /// One object holds all the options; each struct takes those that it knows.
    pub(crate) fn options<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        let read = |options: &Object| serde_wasm_bindgen::from_value::<T>(options.into());
        read(self.options).map_err(|error| self.blame(error, &|options| read(options).is_err()))
    }

    /// Serde's message does not say which option it is about, so each is tried alone. `serde_path_to_error` would say,
    /// but its copy of each struct's code adds 55 kB to the wasm that every visit loads.
    fn blame(&self, error: serde_wasm_bindgen::Error, fails: &dyn Fn(&Object) -> bool) -> Failure {
        let fails_alone = |name: &JsValue| {
            let alone = Object::new();
            Reflect::get(self.options, name).and_then(|value| Reflect::set(&alone, name, &value)).is_ok()
                && fails(&alone)
        };
        let name = Object::keys(self.options).iter().find(fails_alone).and_then(|name| name.as_string());
        // The list is the option `level` to the caller.
        let name = name.as_deref().map_or("options", |name| if name == "levels" { "level" } else { name });
        Failure::Option(format!("{name}: {}", plainly(cause(error))))
    }

    pub(crate) fn text(&self) -> Result<&str, Failure> {
        std::str::from_utf8(self.input).map_err(|_| ReadError::new(1, 1, "the input is not UTF-8 text").into())
    }

    pub(crate) fn read_options(&self) -> Result<ReadOptions, Failure> {
        let mut options: ReadOptions = self.options()?;
        options.language = self.language()?;
        Ok(options)
    }

    /// Every puzzle of the input, which must all be readable.
    pub(crate) fn puzzles(&self) -> Result<Vec<Puzzle>, Failure> {
        let mut found = format::read(self.input, &self.read_options()?);
        if found.errors.is_empty() { Ok(found.puzzles) } else { Err(Failure::Input(found.errors.swap_remove(0))) }
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Failure> {
        Ok(format::read_one(self.input, &self.read_options()?)?)
    }

    /// Answers with a core function of the usual shape.
    pub(crate) fn on_puzzle<Options: DeserializeOwned, T: Serialize>(
        &self,
        task: impl FnOnce(&Puzzle, &Options, &mut Budget) -> T,
    ) -> Answer {
        let (puzzle, options) = (self.puzzle()?, self.options()?);
        to_js(&self.timed(|budget| task(&puzzle, &options, budget))?)
    }

    /// The same, for a function that has no options.
    pub(crate) fn on_plain_puzzle<T: Serialize>(&self, task: impl FnOnce(&Puzzle, &mut Budget) -> T) -> Answer {
        let puzzle = self.puzzle()?;
        to_js(&self.timed(|budget| task(&puzzle, budget))?)
    }

    /// Passes on something found along the way, if anyone listens.
    pub(crate) fn item(&self, item: &(impl Serialize + ?Sized)) {
        if let Some(listener) = &self.on_item
            && let Ok(item) = to_js(item)
        {
            // The worker's listener only queues the item, and cannot throw.
            let _ = listener.call1(&JsValue::NULL, &item);
        }
    }

    /// Runs one puzzle's work against the clock. Calling out also lets the browser end the worker.
    pub(crate) fn timed<T>(&self, task: impl FnOnce(&mut Budget) -> T) -> Result<T, Failure> {
        let (clock, deadline) = self.deadline()?;
        let mut has_time = || {
            // A failure here must not pass for a timeout.
            if let Err(thrown) = self.on_work.call0(&JsValue::NULL) {
                wasm_bindgen::throw_val(thrown);
            }
            clock.now() < deadline
        };
        has_time();
        Ok(task(&mut Budget::watched(&mut has_time)))
    }

    fn deadline(&self) -> Result<(Performance, f64), Failure> {
        let timeout = self.options::<Clock>()?.timeout.unwrap_or(f64::INFINITY);
        if timeout.is_nan() || timeout < 0.0 {
            return Err(Failure::option("timeout: give a number of milliseconds, from 0"));
        }
        // Node has the clock, but no `WorkerGlobalScope` to ask for it.
        let clock: Performance = Reflect::get(&js_sys::global(), &"performance".into())
            .map_err(|_| Failure::Engine("there is no clock".into()))?
            .unchecked_into();
        let deadline = clock.now() + timeout;
        Ok((clock, deadline))
    }
}
