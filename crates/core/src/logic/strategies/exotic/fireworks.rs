//! Fireworks. A row and a column cross in a box, and each has one place for a digit outside it. The box can serve them
//! both only where they cross, so the digit is there or in one of the two outer places. Enough such digits fill those cells.

use super::{SIZE, houses_of};
use crate::grid::{Board, Candidate, Cell, Digits, HouseId};
use crate::language::Text;
use crate::logic::Role;
use crate::logic::argument::{Cover, cell_units, distinct};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};
use crate::text;

#[derive(Clone, Copy)]
struct Firework {
    centre: Cell,
    /// The outer place in the row, and in the column.
    wings: [Cell; 2],
    digits: Digits,
}

/// The cells of a line outside a box, each with the digits that the line has nowhere else outside it.
fn wings(board: &Board, line: HouseId, block: HouseId) -> Vec<(Cell, Digits)> {
    let outside: Vec<Cell> = board.empty_cells(line).filter(|&cell| houses_of(cell)[2] != block).collect();
    let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
    for digits in outside.iter().map(|&cell| board.candidates(cell)) {
        (once, twice) = (once | digits, twice | once & digits);
    }
    let (needed, lone) = (board.missing(line) & board.missing(block), once - twice);
    let wings = outside.into_iter().filter(|&cell| !(board.candidates(cell) & lone & needed).is_empty());
    wings.map(|cell| (cell, (needed - once) | (board.candidates(cell) & lone & needed))).collect()
}

/// The fireworks of two or more digits.
fn all(board: &Board) -> Vec<Firework> {
    let mut found = Vec::new();
    for centre in (0..SIZE * SIZE).filter(|&cell| board.digits()[cell] == 0) {
        let [row, column, block] = houses_of(centre);
        for (along, in_row) in wings(board, row, block) {
            for (down, in_column) in wings(board, column, block) {
                let digits = in_row & in_column;
                if digits.len() > 1 {
                    found.push(Firework { centre, wings: [along, down], digits });
                }
            }
        }
    }
    found
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    search.spend(1_000)?;
    let fireworks = all(search.board);
    for (index, &firework) in fireworks.iter().enumerate() {
        if firework.digits.len() == 3 {
            offer(search, vec![firework])?;
        }
        // From opposite corners of a rectangle, two fireworks share their wings.
        for &other in fireworks[..index].iter().filter(|other| other.wings == [firework.wings[1], firework.wings[0]]) {
            if (other.digits & firework.digits).is_empty() && (other.digits | firework.digits).len() == 4 {
                offer(search, vec![other, firework])?;
            }
        }
    }
    Ok(())
}

fn offer(search: &mut Search, fireworks: Vec<Firework>) -> Flow {
    let cells = distinct(fireworks.iter().flat_map(|one| [one.centre, one.wings[0], one.wings[1]]).collect());
    let mut cover = Cover::new([], cell_units(&cells));
    for firework in &fireworks {
        for digit in firework.digits {
            let [row, column, block] = houses_of(firework.centre).map(|house| Unit::House(house, digit));
            cover.truths.extend([row, column]);
            cover.links.push(block);
        }
    }
    search.offer(cells.len(), cover, move |narration| tell(narration, &fireworks, &cells))
}

fn tell(narration: &mut Narration, fireworks: &[Firework], cells: &[Cell]) {
    for (set, &Firework { centre, wings, digits }) in fireworks.iter().enumerate() {
        let houses = houses_of(centre);
        let [row, column, block] = houses.map(|house| narration.zone(house));
        let [along, down] = wings.map(|at| narration.cell(at));
        let (named, middle) = (narration.digits(digits), narration.cell(centre));
        narration.say_in_frame(text!("firework", block, row, digits = named, along, column, down, centre = middle));
        narration.outline(&houses[..2], Role::Base);
        narration.outline(&houses[2..], Role::Cover);
        let own = [centre, wings[0], wings[1]];
        narration.mark_cells(&own, Role::Pattern);
        let held: Vec<Candidate> = narration.board.among(&own, digits);
        narration.as_set(set, &|narration| narration.mark(&held, Role::Set));
    }
    let in_box = narration.effects.eliminations.iter().any(|gone| !cells.contains(&gone.cell));
    let in_box = if in_box { text!("firework-in-box") } else { Text::default() };
    narration.say_in_frame(Text::sentences([
        text!("firework-fills", count = cells.len()),
        in_box,
        narration.conclusion(),
    ]));
    narration.name = if fireworks.len() == 1 { text!("firework-triple") } else { text!("firework-quadruple") };
    narration.look_at(&houses_of(fireworks[0].centre)[..2]);
}
