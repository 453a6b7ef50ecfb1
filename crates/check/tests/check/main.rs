//! The checker, through its JSON. Houses of a 4x4: rows 0 to 3, columns 4 to 7, boxes 8 to 11.

mod hostile;
mod paths;
mod random;
mod rules;

use serde_json::{Value, json};
use sudoqed_check::{Base, Host, Path, Refusal};

struct Told(Option<Base>);

impl Host for Told {
    fn unique_base(&mut self) -> Option<Base> {
        self.0
    }

    fn go_on(&mut self, _: u64) -> bool {
        true
    }
}

/// A puzzle from its rows, such as `"1... .... .... ...2"`.
fn grid(rows: &str) -> Value {
    let givens: Vec<u32> = rows.split(' ').flat_map(str::chars).map(|digit| digit.to_digit(10).unwrap_or(0)).collect();
    json!({"size": givens.len().isqrt(), "givens": givens})
}

fn with(mut value: Value, field: &str, content: Value) -> Value {
    value[field] = content;
    value
}

fn removes([row, column, digit]: [usize; 3], proof: Value) -> Value {
    json!({"eliminations": [{"row": row, "column": column, "digit": digit}], "proof": proof})
}

fn places([row, column, digit]: [usize; 3], proof: Value) -> Value {
    json!({"placements": [{"row": row, "column": column, "digit": digit}], "proof": proof})
}

fn check_path(path: &Value, base: Option<Base>) -> Result<(), Refusal> {
    Path::parse(&path.to_string()).expect("it is a path").check(&mut Told(base))
}

/// The reason why one step is refused, or "accepted".
fn judge(puzzle: &Value, step: Value, base: Option<Base>) -> String {
    let verdict = check_path(&json!({"puzzle": puzzle, "steps": [step]}), base);
    verdict.map_or_else(|refusal| refusal.message, |()| "accepted".into())
}

#[track_caller]
fn expect(puzzle: &Value, step: Value, words: &str) {
    let verdict = judge(puzzle, step, Some(Base::Givens));
    assert!(verdict.contains(words), "expected {words:?}, but got {verdict:?}");
}
