//! A function for each call of the JavaScript API.

use std::ops::ControlFlow;

use serde::Deserialize;
use sudoqed::format::{self, ReadError, WriteOptions};
use sudoqed::search::SolveOptions;
use sudoqed::{collection, diagnose, logic, rating, render, search, verify};

use crate::generate::{generate, generate_attempt};
use crate::lines::solve_lines;
use crate::request::{Answer, Failure, Request, to_js};

pub(crate) fn answer(name: &str, request: &Request) -> Answer {
    match name {
        "parse" => to_js(&request.puzzle()?),
        "read" => to_js(&format::read(request.input, &request.read_options()?)),
        "format" => write(request),
        "formatCover" => write_cover(request),
        "solve" => solve(request),
        "solveLines" => solve_lines(request),
        "count" => request.on_puzzle(search::count),
        "candidates" => request.on_plain_puzzle(search::candidates),
        "explain" => request.on_puzzle(|puzzle, options, budget| {
            logic::explain(puzzle, options, budget, &mut |step| request.item(step))
        }),
        "hint" => request.on_puzzle(logic::hint),
        "judgeChain" => request.on_puzzle(|puzzle, Drawn { links }, budget| logic::judge_chain(puzzle, links, budget)),
        "forum" => Ok(logic::forum(&request.puzzle()?, &request.options()?).map_err(Failure::option)?.into()),
        "techniques" => to_js(&logic::techniques_in(&request.language()?)),
        "kinds" => to_js(&render::legend(request.options::<Grid>()?.size, &request.language()?)),
        "describe" => to_js(&render::describe(&request.puzzle()?)),
        "verify" => check(request),
        "rate" => rate(request),
        "minlex" => to_js(&collection::minlex(&request.puzzle()?).map_err(|error| request.refusal(&error.text()))?),
        "backdoors" => request.on_puzzle(collection::backdoors),
        "diagnose" => request.on_plain_puzzle(diagnose::diagnose),
        "generate" => generate(request),
        "generateAttempt" => generate_attempt(request),
        "print" => crate::print::print(request),
        "draw" => Ok(render::svg(&request.puzzle()?, &request.options()?).into()),
        "cover" => cover(request),
        _ => Err(Failure::Engine(format!("there is no call named {name}"))),
    }
}

#[derive(Deserialize)]
struct Grid {
    size: usize,
}

#[derive(Deserialize)]
struct Drawn {
    #[serde(default)]
    links: Vec<logic::ChainLink>,
}

fn write(request: &Request) -> Answer {
    let written = format::write(&request.puzzles()?, request.options::<WriteOptions>()?)
        .map_err(|error| request.refusal(&error.text()))?;
    written.losses.iter().for_each(|loss| request.item(loss));
    Ok(written.text.into())
}

fn write_cover(request: &Request) -> Answer {
    let problem = search::cover_problem(&request.puzzle()?).map_err(|error| request.refusal(&error.text()))?;
    Ok((serde_json::to_string(&problem).map_err(Failure::option)? + "\n").into())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cap {
    most_digits: Option<u64>,
}

/// The solutions go out as items, each a string with a character for each digit: there may be no end of them.
fn solve(request: &Request) -> Answer {
    let Cap { most_digits } = request.options()?;
    request.on_puzzle(|puzzle, options: &SolveOptions, budget| {
        let mut options = options.clone();
        options.limit = options.limit.min(most_digits.map_or(u64::MAX, |most| most / puzzle.givens().len() as u64));
        search::each_solution(puzzle, &options, budget, &mut |solution| {
            request.item(&String::from_utf8_lossy(solution));
            ControlFlow::Continue(())
        })
    })
}

/// With its puzzle, as on the command line.
fn rate(request: &Request) -> Answer {
    let puzzle = request.puzzle()?;
    let answer = to_js(&request.timed(|budget| rating::rate(&puzzle, budget))?)?;
    js_sys::Reflect::set(&answer, &"puzzle".into(), &to_js(&puzzle)?).expect("a plain object takes any field");
    Ok(answer)
}

fn check(request: &Request) -> Answer {
    let (text, options) = (request.text()?, request.options()?);
    to_js(&request.timed(|budget| verify::verify_with(text, &options, budget))??)
}

fn cover(request: &Request) -> Answer {
    let (text, options) = (request.text()?, request.options()?);
    let problem = serde_json::from_str(text).map_err(|error| ReadError::of_json(text, &error))?;
    to_js(&request.timed(|budget| search::cover(&problem, &options, budget))?)
}
