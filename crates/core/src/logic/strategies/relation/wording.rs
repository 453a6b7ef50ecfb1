//! Relations and their fillings in words.

use crate::grid::{Board, Candidate, Cell, Digits, Relation, RelationId, Test};
use crate::language::Text;
use crate::logic::Role;
use crate::logic::argument::distinct;
use crate::logic::filler::Filler;
use crate::logic::narration::Narration;
use crate::text;

/// More combinations than this are not listed in the words.
const MOST_LISTED: usize = 8;

/// States a cage or a part of a constraint, with the ways to make it if it is a sum.
pub(super) fn tell_relation(narration: &mut Narration, id: RelationId, filler: &Filler) {
    let layout = narration.board.layout();
    let (zone, relation) = (layout.zone_of(id), &layout.relations()[id]);
    narration.look_at(&[zone]);
    if let Some(statement) = narration.statement(id) {
        narration.say(statement);
        tell_rest_of_part(narration, id, filler);
    } else if let (Some(whole), Some(left)) = (relation.sum(), filler.sum()) {
        let cage = narration.zone(zone);
        let cells = narration.cells(&filler.cells);
        let sum = whole.total;
        let left = left.total;
        narration.say(match (filler.cells.len(), sum - left) {
            (1, 0) => text!("cage-of-one-cell", cage),
            (count, 0) => text!("cage-empty", cage, count, sum),
            (_, placed) => text!("cage-so-far", cage, placed, left, cells),
        });
        tell_combinations(narration, filler);
        narration.outline(&[zone], Role::Base);
    }
}

fn tell_rest_of_part(narration: &mut Narration, id: RelationId, filler: &Filler) {
    let layout = narration.board.layout();
    let relation = &layout.relations()[id];
    let Some(sum) = relation.sum() else { return tell_ways(narration, relation, filler) };
    // Of a constraint with several sums, the statement does not say which is meant.
    let is_sibling = |other: &Relation| other.constraint == relation.constraint;
    let is_whole = layout.relations().iter().filter(|other| is_sibling(other)).count() == 1;
    if !is_whole || layout.kind_of(id).is_some_and(|kind| kind.fields.is_empty()) {
        narration.say(text!("sum-here", equation = formula(narration, relation.terms(), sum.total)));
    }
    tell_rest_of_sum(narration, relation, filler);
}

/// The few ways that are left to fill a part which is no sum: as sets of digits if it is distinct, or else in order.
fn tell_ways(narration: &mut Narration, relation: &Relation, filler: &Filler) {
    if relation.cells.len() == 1 {
        return;
    }
    let (board, count) = (narration.board, filler.cells.len());
    let fillings = filler.fillings(board, &mut 0).unwrap_or_default();
    let sets = distinct(fillings.chunks(count).map(|filling| filling.iter().copied().collect::<Digits>()).collect());
    let (cells, filled) = (narration.cells(&filler.cells), relation.cells.len() > count);
    let in_order = |filling: &[u8]| Text::joined("-", filling.iter().map(|&digit| narration.digit(digit)));
    let used = sets.iter().fold(Digits::EMPTY, |all, &set| all | set);
    let mut misfits = narration.effects.eliminations.iter().copied().filter(|gone| filler.cells.contains(&gone.cell));
    if count == 1 {
        narration.say(text!("ways-one-cell", filled, cell = cells));
    } else if (1..=MOST_LISTED / 2).contains(&(fillings.len() / count)) {
        narration.say(text!("ways-in-order", filled, cells, ways = Text::or(fillings.chunks(count).map(in_order))));
    } else if (1..=MOST_LISTED).contains(&sets.len())
        && sets.iter().all(|set| set.len() == count)
        && matches!(relation.test, Some(Test::Pair(_)))
    {
        narration.say(text!(
            "ways-as-sets",
            filled,
            cells,
            ways = Text::or(sets.iter().map(|&set| narration.braces(set)))
        ));
        if let Some(gone) = misfits.find(|gone| used.contains(gone.digit)) {
            tell_misfit(narration, filler, gone);
        }
    } else if let Some(gone) = misfits.next() {
        tell_misfit(narration, filler, gone);
    }
}

/// If a relation is a sum, says what its filled cells leave for the others, and how those can make it.
pub(super) fn tell_rest_of_sum(narration: &mut Narration, relation: &Relation, filler: &Filler) {
    let Some(sum) = filler.sum() else { return };
    if filler.cells.len() < relation.cells.len() {
        narration.say(text!("sum-rest", equation = formula(narration, filler.terms(), sum.total)));
    }
    tell_combinations(narration, filler);
}

/// Such as "r1c1 + r1c2 = 2 × r4c4 − 3". It is turned round if no cell would be on the left.
pub(in crate::logic) fn formula(narration: &Narration, terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> Text {
    let terms: Vec<(Cell, i32)> = terms.collect();
    let sign = if terms.iter().any(|&(_, factor)| factor > 0) { 1 } else { -1 };
    let left = added(narration, &terms, sign);
    let right = added(narration, &terms, -sign);
    let total = sign * total;
    let right = match total {
        _ if right.is_empty() => total.to_string().into(),
        0 => right,
        _ => Text::joined(if total < 0 { " − " } else { " + " }, [right, total.abs().to_string().into()]),
    };
    Text::joined(" = ", [left, right])
}

/// The terms that have this sign, such as "r1c1 + 2 × r1c2".
fn added(narration: &Narration, terms: &[(Cell, i32)], sign: i32) -> Text {
    let term = |&(cell, factor): &(Cell, i32)| match factor * sign {
        ..=0 => None,
        1 => Some(narration.cell(cell)),
        times => Some(Text::joined(" × ", [times.to_string().into(), narration.cell(cell)])),
    };
    Text::joined(" + ", terms.iter().filter_map(term))
}

/// The sets of digits that can fill the cells, or some more than can be listed.
fn list_combinations(board: &Board, filler: &Filler, left: i32, chosen: Digits, rest: Digits, found: &mut Vec<Digits>) {
    let wanted = filler.cells.len() - chosen.len();

    if found.len() > MOST_LISTED || !rest.may_add_up_to(wanted, left) {
        return;
    }
    let Some(next) = rest.first().filter(|_| wanted > 0) else {
        return found.extend(filler.fill(filler.choices(board, chosen), &mut 0).map(|_| chosen));
    };
    let rest = rest - Digits::of(next);
    list_combinations(board, filler, left - i32::from(next), chosen | Digits::of(next), rest, found);
    list_combinations(board, filler, left, chosen, rest, found);
}

/// "Their candidates can make that only as 1+4 or 2+3.", for cells that all differ.
fn tell_combinations(narration: &mut Narration, filler: &Filler) {
    let (board, mut found) = (narration.board, Vec::new());
    match filler.cage_sum() {
        _ if filler.cells.len() == 1 => return,
        Some(total) => list_combinations(board, filler, total, Digits::EMPTY, board.union(&filler.cells), &mut found),
        None if filler.cells.len() == 2 => return tell_pairs(narration, filler),
        None => {}
    }
    let sum = |digits: Digits| Text::joined("+", digits.iter().map(|digit| narration.digit(digit)));
    let used = found.iter().fold(Digits::EMPTY, |all, &digits| all | digits);
    let is_listed = (1..=MOST_LISTED).contains(&found.len());
    if is_listed {
        narration.say(text!("sum-combinations", ways = Text::or(found.into_iter().map(sum))));
    }
    // The list already explains the loss of a digit that is in no combination.
    let needs_reason =
        |gone: &&Candidate| filler.cells.contains(&gone.cell) && (!is_listed || used.contains(gone.digit));
    if let Some(&gone) = narration.effects.eliminations.iter().find(needs_reason) {
        tell_misfit(narration, filler, gone);
    }
}

/// "Their candidates allow only 8 with 1, or 9 with 2.", for a difference or for two cells that may be equal.
fn tell_pairs(narration: &mut Narration, filler: &Filler) {
    let mut choices = filler.choices(narration.board, Digits::all(64));
    let pair = |first| {
        choices[0] = Digits::of(first);
        let second = filler.fill(choices, &mut 0)?[1].first()?;
        Some(text!("sum-pair", first = narration.digit(first), second = narration.digit(second)))
    };
    let pairs = Text::or(narration.board.candidates(filler.cells[0]).iter().filter_map(pair));
    narration.say(text!("sum-pairs", pairs));
}

fn tell_misfit(narration: &mut Narration, filler: &Filler, gone: Candidate) {
    let otherwise = || if filler.sum().is_some() { text!("misfit-sum") } else { text!("misfit-cells") };
    let reason = out_of_reach(narration, filler, gone).unwrap_or_else(otherwise);
    let (cell, digit) = (narration.cell(gone.cell), narration.digit(gone.digit));
    narration.say(text!("misfit", digit, cell, example = narration.effects.eliminations.len() > 1, reason));
}

/// The terms on one side of an equation, and the least and the most that they can make.
#[derive(Default)]
struct SumSide {
    name: Text,
    least: i32,
    most: i32,
}

/// "r1c2 + r1c3 would make at least 10, but the other side at most 9", if the two sides of a sum cannot meet with this candidate.
fn out_of_reach(narration: &Narration, filler: &Filler, assumed: Candidate) -> Option<Text> {
    let total = filler.sum()?.total;
    let mut board = narration.board.clone();
    board.place(assumed);
    let side = |sign: i32| {
        let terms =
            Vec::from_iter(filler.terms().map(|(cell, factor)| (cell, sign * factor)).filter(|term| term.1 > 0));
        let most = terms.iter().map(|&(_, factor)| factor * board.layout().size() as i32).sum();
        let can_make = |&total: &i32| {
            let relation = Relation::of_terms(terms.clone(), total);
            Filler::new(&board, &relation).map_or_else(
                || relation.holds(board.digits()),
                |side| side.fill(side.choices(&board, Digits::all(64)), &mut 0).is_some(),
            )
        };
        let name = added(narration, &terms, 1);
        Some(SumSide { name, least: (0..=most).find(can_make)?, most: (0..=most).rfind(can_make)? })
    };
    let mut left = side(1)?;
    let mut right = side(-1)?;
    let mut total = total;
    if left.name.is_empty() {
        std::mem::swap(&mut left, &mut right);
        total = -total;
    } else if right.least == right.most {
        // A side that is settled needs no words.
        total += right.least;
        right = SumSide::default();
    }
    let (too_large, own, other) = if left.least > right.most + total {
        (true, left.least, right.most + total)
    } else if left.most < right.least + total {
        (false, left.most, right.least + total)
    } else {
        return None;
    };
    Some(match right.name.is_empty() {
        true => text!("misfit-misses-total", terms = left.name, total, too_large, own),
        false => text!("misfit-misses-other-side", terms = left.name, too_large, own, other),
    })
}
