//! The bulk call: a puzzle a line in, the text of `solve --to line` out.

use serde::Deserialize;
use sudoqed::format::{Found, ReadError, Reader};
use sudoqed::lines;
use sudoqed::search::{Engine, SolveOptions, solve};

use crate::request::{Answer, Failure, Request};

/// The most text for the kernel between two calls out, which the browser needs to be able to end the worker.
const BLOCK_BYTES: usize = 1 << 20;

/// The text may be one part of a longer one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Part {
    first_line: Option<usize>,
}

pub(crate) fn solve_lines(request: &Request) -> Answer {
    let options: SolveOptions = request.options()?;
    let is_kernel_work = options.limit == 2 && options.engine == Engine::Auto;
    let mut reader = Reader::new(&request.read_options()?)
        .line_by_line()
        .at_line(request.options::<Part>()?.first_line.unwrap_or(1));
    let (mut rest, mut answers, mut found) = (request.input, Vec::with_capacity(request.input.len()), Vec::new());
    while !rest.is_empty() {
        let mut taken = if is_kernel_work { reader.pass_plain(&rest[..rest.len().min(BLOCK_BYTES)]) } else { 0 };
        if taken > 0 {
            request.timed(|_| lines::solve_plain(&rest[..taken], &mut answers))?;
        } else {
            taken = rest.iter().position(|&byte| byte == b'\n').map_or(rest.len(), |end| end + 1);
            reader.feed(&rest[..taken], &mut |result| found.push(result));
            answer(request, &options, &mut found, &mut answers)?;
        }
        rest = &rest[taken..];
    }
    reader.finish(&mut |result| found.push(result));
    answer(request, &options, &mut found, &mut answers)?;
    // The caller's decoder checks the bytes as it reads them, far faster than we could.
    Ok(js_sys::Uint8Array::from(answers.as_slice()).into())
}

fn answer(
    request: &Request,
    options: &SolveOptions,
    found: &mut Vec<Result<Found, ReadError>>,
    answers: &mut Vec<u8>,
) -> Result<(), Failure> {
    for result in found.drain(..) {
        let line = match result {
            Ok(Found { puzzle, .. }) => {
                let outcome = request.timed(|budget| solve(&puzzle, options, budget))?;
                lines::answer(&puzzle, outcome.status, outcome.solutions.first().map(Vec::as_slice))
            }
            Err(error) => format!("error: {error}\n"),
        };
        answers.extend_from_slice(line.as_bytes());
    }
    Ok(())
}
