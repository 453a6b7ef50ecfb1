//! The command line, run as a user runs it.

mod answers;
mod collections;
mod images;
mod input;
mod languages;
#[cfg(unix)]
mod saving;
mod setting;
mod streams;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const PUZZLE: &str = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";
const SOLUTION: &str = "176392854583746129924158637497683512358921746261475983835267491619534278742819365";
/// No digit repeats, but r1c2 is wrong.
const IMPOSSIBLE: &str = "16...28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";
const SKYSCRAPER: &str = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.";

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoqed"));
    command.args(arguments).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(mut command: Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that refuses its arguments reads nothing.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn piped(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(command(arguments), input.as_ref())
}

fn run(arguments: &[&str]) -> Ran {
    piped(arguments, "")
}

fn empty(size: usize) -> String {
    serde_json::json!({ "size": size, "givens": vec![0; size * size] }).to_string()
}

fn digits(list: &Value) -> String {
    list.as_array().unwrap().iter().map(Value::to_string).collect()
}
