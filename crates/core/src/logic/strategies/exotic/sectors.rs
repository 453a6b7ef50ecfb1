//! Locked sets that spread over several houses: some cells, whose candidates fit into just as many links.
//!
//! A multi-sector locked set takes the cells where some rows cross some columns. An SK loop takes those that flank the
//! four corners of a rectangle, within their boxes.

use super::{SIZE, chute, houses_of, lines_apart};
use crate::grid::{Board, Cell, Digits, HouseId, Places};
use crate::language::Text;
use crate::logic::argument::{Cover, cell_units, distinct};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};
use crate::logic::{Role, notation};
use crate::text;

/// The fewest cells of either pattern. Smaller sets go by other names.
const LEAST_CELLS: usize = 14;
const MOST_LINES: usize = 5;

/// The most filled cells where the rows and columns cross.
const MOST_FILLED: usize = 1;

/// How many links may be saved by boxes, or by mixing rows and columns for one digit.
const MOST_SAVED: usize = 1;

/// Houses, each with the digits that the set may use once there.
type Sectors = Vec<(HouseId, Digits)>;

/// At most `most` of the houses that together hold all the cells.
fn cover_with(cells: &[Cell], houses: &[HouseId], most: usize) -> Option<Vec<HouseId>> {
    let Some(&first) = cells.first() else { return Some(Vec::new()) };
    houses_of(first).into_iter().filter(|house| most > 0 && houses.contains(house)).find_map(|house| {
        let rest: Vec<Cell> = cells.iter().copied().filter(|&cell| !houses_of(cell).contains(&house)).collect();
        let mut chosen = cover_with(&rest, houses, most - 1)?;
        chosen.push(house);
        Some(chosen)
    })
}

/// Shares out the digits among the houses, if that takes no more links than there are cells.
fn lock(board: &Board, cells: &[Cell], houses: &[HouseId]) -> Option<Sectors> {
    let mut sectors = Sectors::from_iter(houses.iter().map(|&house| (house, Digits::EMPTY)));
    let mut left = cells.len();
    for digit in board.union(cells) {
        let places: Vec<Cell> = cells.iter().copied().filter(|&cell| board.candidates(cell).contains(digit)).collect();
        let chosen = (1..=left).find_map(|most| cover_with(&places, houses, most))?;
        left -= chosen.len();
        sectors.iter_mut().filter(|(house, _)| chosen.contains(house)).for_each(|(_, own)| *own |= Digits::of(digit));
    }
    (left == 0).then_some(sectors)
}

fn cover(cells: &[Cell], sectors: &Sectors) -> Cover {
    let links = sectors.iter().flat_map(|&(house, digits)| digits.iter().map(move |digit| Unit::House(house, digit)));
    Cover::new(cell_units(cells), links)
}

pub(in crate::logic) fn sk_loop(search: &mut Search) -> Flow {
    let board = search.board;
    for ([top, bottom], [left, right]) in lines_apart().flat_map(|rows| lines_apart().map(move |across| (rows, across)))
    {
        let corners =
            [(top, left), (top, right), (bottom, right), (bottom, left)].map(|(row, column)| row * SIZE + column);
        if corners.iter().any(|&corner| board.digits()[corner] == 0) {
            continue;
        }
        // Round the loop, a line and a box in turn. A pair of cells lies where each house meets the one before it.
        let (mut houses, mut pairs) = (Vec::new(), Vec::<Vec<Cell>>::new());
        for (index, &corner) in corners.iter().enumerate() {
            let next = corners[(index + 1) % 4];
            let [row, column, _] = houses_of(corner);
            houses.extend([if index % 2 == 0 { row } else { column }, houses_of(next)[2]]);
            for end in [corner, next] {
                let (row, column) = (end / SIZE, end % SIZE);
                let flank = |at| if index % 2 == 0 { row * SIZE + at } else { at * SIZE + column };
                let cells = chute(if index % 2 == 0 { column } else { row }).map(flank);
                pairs.push(cells.filter(|&cell| board.digits()[cell] == 0).collect());
            }
        }
        let cells = pairs.concat();
        if cells.len() >= LEAST_CELLS {
            search.spend(500)?;
            if let Some(sectors) = lock(board, &cells, &houses) {
                search.offer(cells.len(), cover(&cells, &sectors), move |narration| {
                    tell_loop(narration, corners, &pairs, &sectors)
                })?;
            }
        }
    }
    search.spend(200)
}

/// Four bits for each digit, so that adding these counts each digit by itself.
fn tally(digits: Digits) -> u64 {
    digits.iter().map(|digit| 1 << (4 * (digit - 1))).sum()
}

/// Some rows, and the columns chosen so far.
#[derive(Clone, Copy, Default)]
struct Crossings {
    rows: Places,
    columns: Places,
    filled: usize,
    /// The digits of each row's cells, as tallies.
    in_rows: [u64; MOST_LINES],
    /// For each digit, how many of the columns have it.
    in_columns: u64,
}

pub(in crate::logic) fn msls(search: &mut Search) -> Flow {
    let tallies: Vec<u64> = (0..SIZE * SIZE).map(|cell| tally(search.board.candidates(cell))).collect();
    let filled_in = |column| (0..SIZE as u8).filter(|&row| tallies[usize::from(row) * SIZE + column] == 0).collect();
    let filled: Vec<Places> = (0..SIZE).map(filled_in).collect();
    for rows in (0..1 << SIZE).map(Places::from_bits).filter(|rows| (3..=MOST_LINES).contains(&rows.len())) {
        let usable = (0..SIZE as u8).filter(|&column| (filled[usize::from(column)] & rows).len() <= MOST_FILLED);
        widen(search, &tallies, Crossings { rows, ..Crossings::default() }, usable.collect())?;
    }
    Ok(())
}

/// Tries these rows and columns, and then the same with more of the usable columns.
fn widen(search: &mut Search, tallies: &[u64], chosen: Crossings, mut usable: Places) -> Flow {
    let (height, width) = (chosen.rows.len(), chosen.columns.len());
    if height * (width + usable.len()) < LEAST_CELLS + chosen.filled {
        return Ok(());
    }
    search.spend(3)?;
    let count = height * width - chosen.filled;
    if count >= LEAST_CELLS {
        let in_rows: u64 = chosen.in_rows.iter().sum();
        let links: u64 = (0..SIZE).map(|at| (in_rows >> (4 * at) & 15).min(chosen.in_columns >> (4 * at) & 15)).sum();
        if links as usize <= count + MOST_SAVED {
            offer_crossings(search, chosen)?;
        }
    }
    if width >= MOST_LINES {
        return Ok(());
    }
    for column in usable {
        usable -= Places::of(column);
        let mut wider = Crossings { columns: chosen.columns | Places::of(column), ..chosen };
        let mut in_column = 0;
        for (in_row, row) in wider.in_rows.iter_mut().zip(chosen.rows) {
            let digits = tallies[usize::from(row) * SIZE + usize::from(column)];
            (*in_row, in_column) = (*in_row | digits, in_column | digits);
            wider.filled += usize::from(digits == 0);
        }
        wider.in_columns += in_column;
        if wider.filled <= MOST_FILLED {
            widen(search, tallies, wider, usable)?;
        }
    }
    Ok(())
}

fn offer_crossings(search: &mut Search, Crossings { rows, columns, .. }: Crossings) -> Flow {
    let board = search.board;
    let crossings = rows.iter().flat_map(|row| columns.iter().map(move |at| usize::from(row) * SIZE + usize::from(at)));
    let cells: Vec<Cell> = crossings.filter(|&cell| board.digits()[cell] == 0).collect();
    search.spend(1_000)?;
    let houses = distinct(cells.iter().flat_map(|&cell| houses_of(cell)).collect());
    let Some(sectors) = lock(board, &cells, &houses) else { return Ok(()) };
    search.offer(cells.len(), cover(&cells, &sectors), move |narration| {
        let [rows, columns] = [0, 1].map(|kind| distinct(cells.iter().map(|&cell| houses_of(cell)[kind]).collect()));
        let gap = rows.iter().flat_map(|row| columns.iter().map(move |column| row * SIZE + column - SIZE));
        let gap: Vec<Cell> = gap.filter(|cell| !cells.contains(cell)).collect();
        let count = cells.len();
        let across = narration.zones(&rows);
        let down = narration.zones(&columns);
        let opening = if gap.is_empty() {
            text!("msls", count, rows = across, columns = down)
        } else {
            text!("msls-with-gap", count, rows = across, columns = down, gap = narration.cells(&gap))
        };
        tell(narration, opening, &cells, &sectors);
        narration.look_at(&rows);
        let links = sectors.iter().filter(|(_, digits)| !digits.is_empty()).map(|&(house, digits)| {
            format!(
                "{}{}{}",
                notation::digits(digits, narration.puzzle),
                ["r", "c", "b"][house / SIZE],
                house % SIZE + 1
            )
        });
        let links = Vec::from_iter(links).join(" ");
        narration.notation = Some(text!("notation-msls", count, cells = notation::cells(&cells, SIZE), links));
    })
}

fn tell_loop(narration: &mut Narration, corners: [Cell; 4], pairs: &[Vec<Cell>], sectors: &Sectors) {
    let cells = pairs.concat();
    let opening = text!("sk-loop", corners = narration.cells(&distinct(corners.to_vec())));
    tell(narration, opening, &cells, sectors);
    narration.start_from(&corners);
    let term = |(index, pair): (usize, &Vec<Cell>)| {
        let [before, after] = [index + sectors.len() - 1, index]
            .map(|at| notation::digits(sectors[at % sectors.len()].1, narration.puzzle));
        format!("({before}={after}){}", notation::cells(pair, SIZE))
    };
    narration.notation =
        Some(text!("notation-loop", chain = Vec::from_iter(pairs.iter().enumerate().map(term)).join(" - ")));
}

fn tell(narration: &mut Narration, opening: Text, cells: &[Cell], sectors: &Sectors) {
    narration.say_in_frame(opening);
    narration.mark_cells(cells, Role::Pattern);
    let mut shares = Vec::new();
    for &(house, digits) in sectors.iter().filter(|(_, digits)| !digits.is_empty()) {
        let own: Vec<Cell> = cells.iter().copied().filter(|&cell| houses_of(cell).contains(&house)).collect();
        shares.push(text!("sectors-share", digits = narration.braces(digits), house = narration.zone(house)));
        narration.frame(text!("sectors-house", house = narration.zone(house), digits = narration.digits(digits)));
        let first = narration.drawing.len();
        narration.outline(&[house], Role::Cover);
        narration.retire(first);
        // The digits of rows, of columns and of boxes each have a colour.
        narration.as_set(house / SIZE, &|narration| narration.mark(&narration.board.among(&own, digits), Role::Set));
    }
    narration.say(text!("sectors-shares", shares = Text::and(shares)));
    narration.say_in_frame(Text::sentences([text!("sectors-count", count = cells.len()), narration.conclusion()]));
}
