//! The killers of SumoCue and JSudoku: `3x3::k:`, then for each cell 256 times its cage's sum, plus the cage's number.

use crate::format::ReadError;
use crate::format::raw::RawPuzzle;
use crate::format::word::Word;
use crate::grid::{Cage, Rules};
use crate::text;

/// The puzzle, if the word is of this form. `3x3:d:k:` adds the diagonals.
pub(crate) fn read(word: Word) -> Option<Result<RawPuzzle, ReadError>> {
    let mark = ["3x3::k:", "3x3:d:k:"].into_iter().find(|mark| word.text.starts_with(mark.as_bytes()))?;
    Some(cages(word.part(mark.len()..word.text.len())).map(|cages| {
        let rules = Rules { cages, diagonals: mark.contains('d'), ..Rules::classic(9) };
        RawPuzzle { rules: Some(rules), givens: vec![0; 81], ..RawPuzzle::default() }
    }))
}

fn cages(body: Word) -> Result<Vec<Cage>, ReadError> {
    let code = |field: Word| {
        let code = str::from_utf8(field.text).ok().and_then(|text| text.parse::<u16>().ok());
        let code = code.filter(|&code| code == 0 || code > 255);
        code.ok_or_else(|| field.error(0, text!("killer-bad-code", found = field.shown())))
    };
    let codes: Vec<u16> = body.split(b":").into_iter().map(code).collect::<Result<_, _>>()?;
    if codes.len() != 81 {
        return Err(body.error(0, text!("killer-length", count = codes.len())));
    }
    let firsts = (0..81).filter(|&cell| codes[cell] != 0 && !codes[..cell].contains(&codes[cell]));
    let cage =
        |code: u16| Cage { sum: u32::from(code / 256), cells: (0..81).filter(|&at| codes[at] == code).collect() };
    Ok(firsts.map(|cell| cage(codes[cell])).collect())
}
