//! The calls that generate puzzles.

use serde::{Deserialize, Serialize};
use sudoqed::generate::{GenerateOptions, Generator, Refusal};
use sudoqed::logic::Level;
use wasm_bindgen::JsValue;

use crate::request::{Answer, Failure, Request, to_js};

#[derive(Deserialize)]
struct Run {
    count: Option<u64>,
    seed: Option<u64>,
    #[serde(default)]
    levels: Vec<Level>,
}

#[derive(Serialize)]
struct RareLevel {
    attempts: u64,
    /// The random seed, if the caller gave none.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    level: Option<Level>,
}

#[derive(Deserialize)]
struct Attempt {
    index: u64,
    attempt: u64,
}

/// The puzzles go out as items, so that a cancel keeps those that are finished. Rare ones are left to
/// [`generate_attempt`], and the answer then says how to ask for them.
pub(crate) fn generate(request: &Request) -> Answer {
    let (mut options, Run { count, seed, levels }) = (generate_options(request)?, request.options()?);
    // A seed of 53 bits fits a JavaScript number.
    let random_seed = || getrandom::u64().map(|seed| seed >> 11);
    options.seed =
        seed.map_or_else(random_seed, Ok).map_err(|_| Failure::option("seed: no random one could be had"))?;
    let (generators, mut batch) = Generator::for_levels(&options, &levels).map_err(refused(request))?;
    if generators.iter().any(Generator::is_rare) {
        let rare_level = |(place, generator): (usize, &Generator)| RareLevel {
            attempts: generator.attempts(),
            seed: seed.is_none().then_some(options.seed),
            level: levels.get(place).copied(),
        };
        // Against the clock, so that a bad timeout is reported here.
        return to_js(&request.timed(|_| Vec::from_iter(generators.iter().enumerate().map(rare_level)))?);
    }
    let mut index = 0;
    for generator in generators {
        let mut made = 0;
        while made < count.unwrap_or(1) {
            let generated = request.timed(|budget| generator.puzzle(index, budget))?.map_err(refused(request))?;
            if batch.admit(&generated).map_err(refused(request))? {
                request.item(&generated);
                made += 1;
            }
            index += 1;
        }
    }
    Ok(JsValue::UNDEFINED)
}

/// One attempt at a rare puzzle. Each nearer puzzle goes out as an item.
pub(crate) fn generate_attempt(request: &Request) -> Answer {
    let (options, Attempt { index, attempt }) = (generate_options(request)?, request.options()?);
    let generator = Generator::new(&options).map_err(refused(request))?;
    let nearest = request.timed(|budget| generator.attempt(index, attempt, budget, &mut |near| request.item(near)))?;
    to_js(&nearest.map_err(refused(request))?)
}

fn generate_options(request: &Request) -> Result<GenerateOptions, Failure> {
    let mut options: GenerateOptions = request.options()?;
    options.language = request.language()?;
    Ok(options)
}

fn refused(request: &Request) -> impl Fn(Refusal) -> Failure {
    |refusal| request.refusal(&refusal.text())
}
