//! The shape of the boxes, for forms that don't carry it.

use crate::grid::{Digit, Digits, Rules, box_of};
use crate::language::Text;
use crate::text;

/// Whether a digit repeats in a tile of this shape. Rows and columns are tiles one cell thick.
pub(super) fn repeats(digits: &[Digit], [tall, wide]: [usize; 2]) -> bool {
    let mut seen = vec![Digits::EMPTY; tall * wide];
    digits.iter().enumerate().filter(|&(_, &digit)| digit != 0).any(|(cell, &digit)| {
        let tile = &mut seen[box_of(cell, [tall, wide])];
        let is_repeat = tile.contains(digit);
        *tile |= Digits::of(digit);
        is_repeat
    })
}

/// The usual wide boxes, or the tall ones if only those fit the digits; and a note, if there was a choice to make.
pub(super) fn choose(digits: &[Digit], size: usize) -> ([usize; 2], Option<Text>) {
    let usual @ [short, long] = Rules::classic(size).box_shape;
    if short == long || short == 1 || repeats(digits, [long, short]) {
        return (usual, None);
    }
    if repeats(digits, usual) {
        return ([long, short], Some(text!("note-tall-boxes", long, short)));
    }
    (usual, Some(text!("note-wide-boxes", short, long)))
}
