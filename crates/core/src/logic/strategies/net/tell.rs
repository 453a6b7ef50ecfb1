//! Nets in words and frames. The text summarises the argument; the captions give every reason.

use super::derivation::{Deduction, DeductionKind, Derivation, Loss};
use super::table::{Origin, Subject};
use crate::grid::{Candidate, Cell, Zone, cell_name};
use crate::language::Text;
use crate::logic::Role;
use crate::logic::argument::{cells_of, digits_in, digits_of};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::strategies::relation::formula;
use crate::text;

/// A line with no more moves than this, among others, is shown in one frame.
const ONE_FRAME: usize = 5;

/// An assumption that ends in a contradiction.
pub(super) fn failure(narration: &mut Narration, line: &Derivation) {
    let assumed = narration.is(line.assumed);
    narration.say(text!("net-suppose", assumed));
    narration.say(summary(narration, line));
    unfold(narration, line, text!("net-suppose", assumed));
    narration.say_in_frame(text!("net-impossible", outcome = narration.outcome()));
    narration.start_from(&[line.assumed.cell]);
    narration.nudge = text!("net-nudge", assumed);
}

/// The cases of a truth, which all lead to the step's effects.
pub(super) fn cases(narration: &mut Narration, truth: Unit, lines: &[Derivation], are_chains: bool) {
    let choices: Vec<Candidate> = lines.iter().map(|line| line.assumed).collect();
    let cells = cells_of(&choices);
    let opening = match truth {
        Unit::House(house, digit) => {
            narration.look_at(&[house]);
            text!(
                "house-cases",
                house = narration.zone(house),
                digit = narration.digit(digit),
                cells = narration.any_cell(&cells)
            )
        }
        _ => {
            narration.start_from(&cells);
            text!("cell-cases", cell = narration.any_cell(&cells), digits = narration.any_digit(digits_of(&choices)))
        }
    };
    narration.name = match truth {
        Unit::Cell(_) => text!("name-from-cell", name = narration.name),
        _ => text!("name-from-house", name = narration.name),
    };
    narration.say_in_frame(opening);
    outline(narration, truth, Role::Base);
    narration.mark(&choices, Role::Pattern);
    if let [only] = lines {
        return forced(narration, only);
    }
    for line in lines {
        let first = narration.drawing.len();
        let supposing = text!("net-suppose", assumed = narration.is(line.assumed));
        narration.say(supposing.clone());
        narration.say(summary(narration, line));
        show(narration, line, supposing);
        narration.retire(first);
    }
    narration.say_in_frame(text!("in-every-case", count = lines.len(), outcome = narration.outcome()));
    for (set, line) in lines.iter().enumerate() {
        narration.as_set(set, &|narration| narration.mark(&[line.assumed], Role::Set));
        // Chains are few enough arrows to be seen side by side.
        line.moves.iter().filter(|_| are_chains).for_each(|step| draw(narration, step));
    }
    if are_chains {
        narration.notation = Some(Text::joined(" || ", lines.iter().map(|line| eureka(narration, line).into())));
    }
}

/// The one case of a truth is a fact, and no assumption.
fn forced(narration: &mut Narration, line: &Derivation) {
    let consequences = summary(narration, line);
    if !consequences.is_empty() {
        narration.say(consequences);
        show(narration, line, text!("so", outcome = narration.is(line.assumed)));
    }
    narration.say_in_frame(narration.conclusion());
}

/// "r1c2 cannot be 4 or 5", or "r1c2 and r1c3 cannot be 4".
fn cannot(narration: &Narration, candidates: &[Candidate]) -> Text {
    let (cells, digits) = (cells_of(candidates), digits_of(candidates));
    if cells.len() * digits.len() == candidates.len() {
        return narration.cannot_be(&cells, digits);
    }
    Text::statements(cells.into_iter().map(|cell| narration.cannot_be(&[cell], digits_in(candidates, cell))))
}

fn lost(losses: &[Loss]) -> Vec<Candidate> {
    losses.iter().map(|loss| loss.lost).collect()
}

fn zone_of(narration: &Narration, unit: Unit) -> Option<Zone> {
    unit.zone(narration.board.layout())
}

fn pattern_name(narration: &Narration, truths: &[Unit], links: &[Unit], held: &[Candidate]) -> Text {
    let cells = narration.cells(&cells_of(held));
    let digits = narration.digits(digits_of(held));
    let zones = |units: &[Unit]| {
        narration.zones(&units.iter().filter_map(|&unit| zone_of(narration, unit)).collect::<Vec<_>>())
    };
    match truths {
        [Unit::Cell(_), _] => text!("net-naked-pair", cells, digits),
        [_, _, ..] if digits_of(held).len() > 1 => text!("net-hidden-pair", cells, digits),
        _ => text!("net-confined", digit = digits, base = zones(truths), cover = zones(links)),
    }
}

/// "the 12 cage at r1c1", or "r1c2 + r1c3 = r4c4 + 5 (from the total of box 1)".
fn table_name(narration: &Narration, Subject { origin, filler, .. }: &Subject) -> Text {
    match origin {
        Origin::Relation(id) => narration.zone(narration.board.layout().zone_of(*id)),
        Origin::Balance(houses) => {
            let equation = formula(narration, filler.terms(), filler.sum().map_or(0, |sum| sum.total));
            text!("net-balance", equation, houses = narration.zones(houses))
        }
    }
}

/// What a move shows, as a clause with a short reason.
fn clause(narration: &Narration, step: &Deduction) -> Text {
    match &step.kind {
        DeductionKind::Single(truth, placed) => {
            let (cell, digit) = (narration.cell(placed.cell), narration.digit(placed.digit));
            match truth {
                Unit::House(house, _) => text!("net-hidden-single", digit, house = narration.zone(*house), cell),
                _ => text!("clause-can-only-be", cells = cell, digits = digit),
            }
        }
        DeductionKind::Pattern { truths, links, held, removes } => {
            let pattern = pattern_name(narration, truths, links, held);
            text!("net-pattern", pattern, outcome = cannot(narration, removes))
        }
        DeductionKind::Table { subject, removes } if removes.is_empty() => {
            text!("net-rule-broken", rule = table_name(narration, subject))
        }
        DeductionKind::Table { subject, removes } => {
            text!("net-rule-means", rule = table_name(narration, subject), outcome = cannot(narration, removes))
        }
        DeductionKind::Inner(line) => {
            let end = line.moves.last().map(|last| clause(narration, last)).unwrap_or_default();
            text!("net-inner", outcome = cannot(narration, &[line.assumed]), end)
        }
        DeductionKind::Empty(Unit::House(house, digit)) => {
            text!("net-no-place", house = narration.zone(*house), digit = narration.digit(*digit))
        }
        DeductionKind::Empty(_) => text!("net-no-digit", cell = narration.cells(&cells_of(&lost(&step.losses)))),
        DeductionKind::Goal => cannot(narration, &lost(&step.losses)),
    }
}

/// Whether a move adds nothing to the one before it.
fn is_silent(step: &Deduction) -> bool {
    matches!(step.kind, DeductionKind::Goal) && step.losses.iter().all(|loss| loss.to.is_none())
}

/// "Then a; b; and so c."
fn summary(narration: &Narration, line: &Derivation) -> Text {
    let moves = line.moves.iter().filter(|step| !is_silent(step));
    let outcome = Text::list("list-consequences", moves.map(|step| clause(narration, step)).collect());
    if outcome.is_empty() { outcome } else { text!("then", outcome) }
}

/// A move as a sentence, with the placements that bring it about. `latest` is the one just spoken of.
fn sentence(narration: &Narration, step: &Deduction, latest: &mut Option<Candidate>) -> Text {
    let mut causes: Vec<Candidate> = Vec::new();
    for (cause, _) in step.losses.iter().filter_map(|loss| loss.to) {
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    let (truth, left) = match step.kind {
        DeductionKind::Single(truth, left) => (Some(truth), Some(left)),
        DeductionKind::Empty(truth) => (Some(truth), None),
        _ => (None, None),
    };
    let loss = truth.and_then(|truth| loss_clause(narration, truth, &lost(&step.losses), left));
    let outcome = loss.unwrap_or_else(|| clause(narration, step));
    let previous = std::mem::replace(latest, left);
    match causes[..] {
        [] => text!("net-now", outcome),
        [only] if Some(only) == previous => text!("then", outcome),
        _ => text!("net-since", causes = Text::statements(causes.iter().map(|&cause| narration.is(cause))), outcome),
    }
}

/// What a house or a cell loses, if anything, and what that leaves it.
fn loss_clause(narration: &Narration, truth: Unit, gone: &[Candidate], left: Option<Candidate>) -> Option<Text> {
    match truth {
        Unit::House(house, digit) if !gone.is_empty() => {
            let house = narration.zone(house);
            let digit = narration.digit(digit);
            let cells = narration.cells(&cells_of(gone));
            Some(match left {
                Some(left) => text!("net-house-loses", house, cells, digit, left = narration.cell(left.cell)),
                None => text!("net-house-loses-all", house, cells, digit),
            })
        }
        Unit::Cell(cell) if !gone.is_empty() => {
            let (cell, digits) = (narration.cell(cell), narration.digits(digits_of(gone)));
            Some(match left {
                Some(left) => text!("net-cell-loses", cell, digits, left = narration.digit(left.digit)),
                None => text!("net-cell-loses-all", cell, digits),
            })
        }
        _ => None,
    }
}

/// A line in one frame if it is short, and otherwise in a frame for each move.
fn show(narration: &mut Narration, line: &Derivation, opening: Text) {
    if line.moves.len() > ONE_FRAME || line.moves.iter().any(|step| matches!(step.kind, DeductionKind::Inner(_))) {
        return unfold(narration, line, opening);
    }
    let mut latest = Some(line.assumed);
    let sentences =
        line.moves.iter().filter(|step| !is_silent(step)).map(|step| sentence(narration, step, &mut latest));
    narration.frame(Text::sentences([opening].into_iter().chain(sentences)));
    narration.mark(&[line.assumed], Role::Assumed);
    line.moves.iter().for_each(|step| draw(narration, step));
}

fn unfold(narration: &mut Narration, line: &Derivation, opening: Text) {
    narration.frame(opening);
    narration.mark(&[line.assumed], Role::Assumed);
    let mut latest = Some(line.assumed);
    for step in line.moves.iter().filter(|step| !is_silent(step)) {
        if let DeductionKind::Inner(inner) = &step.kind {
            let first = narration.drawing.len();
            let (cell, digit) = (narration.cell(inner.assumed.cell), narration.digit(inner.assumed.digit));
            show(narration, inner, text!("net-inner-trial", digit, cell));
            narration.retire(first);
            let outcome = cannot(narration, &[inner.assumed]);
            narration.frame(text!("net-inner-fails", assumed = narration.is(line.assumed), outcome));
            narration.mark(&[inner.assumed], Role::Off);
            latest = None;
            continue;
        }
        narration.frame(sentence(narration, step, &mut latest));
        draw(narration, step);
        if let DeductionKind::Single(truth, _) = step.kind {
            let first = narration.drawing.len();
            outline(narration, truth, Role::Base);
            narration.retire(first);
        }
    }
}

fn outline(narration: &mut Narration, unit: Unit, role: Role) {
    match unit {
        Unit::Cell(cell) => narration.mark_cells(&[cell], Role::Pattern),
        _ => narration.outline(zone_of(narration, unit).as_slice(), role),
    }
}

fn draw(narration: &mut Narration, step: &Deduction) {
    let gone = lost(&step.losses);
    for loss in &step.losses {
        if let Some((cause, _)) = loss.to {
            narration.link(&[cause], &[loss.lost], Role::Weak);
            narration.mark(&[loss.lost], Role::Off);
        }
    }
    match &step.kind {
        DeductionKind::Single(_, placed) => {
            gone.iter().for_each(|&from| narration.link(&[from], &[*placed], Role::Strong));
            narration.mark(&[*placed], Role::On);
        }
        DeductionKind::Pattern { held, removes, .. } => {
            narration.mark(held, Role::Pattern);
            narration.mark(removes, Role::Off);
        }
        DeductionKind::Table { subject, removes } => {
            narration.mark_cells(
                &subject.filler.cells,
                if removes.is_empty() { Role::Contradiction } else { Role::Pattern },
            );
            narration.mark(removes, Role::Off);
        }
        DeductionKind::Empty(truth) => {
            narration.outline(zone_of(narration, *truth).as_slice(), Role::Base);
            narration.mark_cells(&cells_of(&gone), Role::Contradiction);
        }
        DeductionKind::Inner(_) | DeductionKind::Goal => {}
    }
}

/// A chain such as `(1)r5c5-(1)r5c7=(3)r5c7`, which ends at its last placement.
fn eureka(narration: &Narration, line: &Derivation) -> String {
    let symbol = |digit| narration.puzzle.symbol(digit);
    let name = |cell: Cell| cell_name(cell, narration.puzzle.size());
    let node = |Candidate { cell, digit }| format!("({}){}", symbol(digit), name(cell));
    line.moves.iter().fold(node(line.assumed), |chain, step| match (&step.kind, &step.losses[..]) {
        (DeductionKind::Single(_, placed), [Loss { lost, .. }]) if lost.cell == placed.cell => {
            format!("{chain} - ({}={}){}", symbol(lost.digit), symbol(placed.digit), name(lost.cell))
        }
        (DeductionKind::Single(_, placed), [loss]) => format!("{chain} - {} = {}", node(loss.lost), name(placed.cell)),
        _ => chain,
    })
}
