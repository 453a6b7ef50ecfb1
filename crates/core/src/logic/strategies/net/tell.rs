//! Nets in words and frames. The text gives the thread of the argument; the captions give every reason.

use super::derivation::{Deduction, DeductionKind, Derivation, Loss};
use super::table::{Origin, Subject};
use crate::grid::{Candidate, Cell, Zone};
use crate::logic::Role;
use crate::logic::argument::{cells_of, digits_of};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::strategies::relation::formula;
use crate::logic::words::{agree, list};

/// A line with no more moves than this, among others, is shown in one frame.
const ONE_FRAME: usize = 5;

/// An assumption that ends in a contradiction.
pub(super) fn failure(narration: &mut Narration, line: &Derivation) {
    let assumed = is(narration, line.assumed);
    narration.say(format!("Suppose {assumed}. {}", thread(narration, line)));
    let conclusion = format!("That is impossible, so {}.", narration.outcome());
    narration.say(conclusion.clone());
    unfold(narration, line, format!("Suppose {assumed}."));
    narration.frame(conclusion);
    narration.start_from(&[line.assumed.cell]);
    narration.nudge = format!("Suppose {assumed}, and follow it through.");
}

/// The cases of a truth, which all lead to the step's effects.
pub(super) fn cases(narration: &mut Narration, truth: Unit, lines: &[Derivation], are_chains: bool) {
    let choices: Vec<Candidate> = lines.iter().map(|line| line.assumed).collect();
    let cells = cells_of(&choices);
    let opening = match truth {
        Unit::House(house, digit) => {
            narration.look_at(&[house]);
            format!(
                "In {}, {} must go in {}.",
                narration.zone(house),
                narration.digit(digit),
                narration.cells(&cells, "or")
            )
        }
        _ => {
            narration.start_from(&cells);
            format!("{} must be {}.", narration.cells(&cells, "or"), narration.digits(digits_of(&choices), "or"))
        }
    };
    narration.name = format!("{} {}", if matches!(truth, Unit::Cell(_)) { "Cell" } else { "House" }, narration.name);
    narration.say(opening.clone());
    narration.frame(opening);
    outline(narration, truth, Role::Base);
    narration.mark(&choices, Role::Pattern);
    if let [only] = lines {
        return forced(narration, only);
    }
    for line in lines {
        let (first, supposing) = (narration.drawing.len(), format!("Suppose {}.", is(narration, line.assumed)));
        narration.say(format!("{supposing} {}", thread(narration, line)).trim_end().to_owned());
        show(narration, line, supposing);
        narration.retire(first);
    }
    let conclusion =
        format!("{}, {}.", if lines.len() == 2 { "Either way" } else { "In every case" }, narration.outcome());
    narration.say(conclusion.clone());
    narration.frame(conclusion);
    for (set, line) in lines.iter().enumerate() {
        narration.as_set(set, &|narration| narration.mark(&[line.assumed], Role::Set));
        // Chains are few enough arrows to be seen side by side.
        line.moves.iter().filter(|_| are_chains).for_each(|step| draw(narration, step));
    }
    if are_chains {
        narration.notation = Some(lines.iter().map(|line| eureka(narration, line)).collect::<Vec<_>>().join(" || "));
    }
}

/// The one case of a truth is a fact, and no assumption.
fn forced(narration: &mut Narration, line: &Derivation) {
    let consequences = thread(narration, line);
    if !consequences.is_empty() {
        narration.say(consequences);
        show(narration, line, format!("So {}.", is(narration, line.assumed)));
    }
    let conclusion = format!("So {}.", narration.outcome());
    narration.say(conclusion.clone());
    narration.frame(conclusion);
}

fn is(narration: &Narration, Candidate { cell, digit }: Candidate) -> String {
    format!("{} is {}", narration.cell(cell), narration.digit(digit))
}

/// "r1c2 cannot be 4 or 5", or "r1c2 and r1c3 cannot be 4".
fn cannot(narration: &Narration, candidates: &[Candidate]) -> String {
    let (cells, digits) = (cells_of(candidates), digits_of(candidates));
    if cells.len() * digits.len() == candidates.len() {
        return format!("{} cannot be {}", narration.cells(&cells, "and"), narration.digits(digits, "or"));
    }
    let in_cell =
        |&cell: &Cell| cannot(narration, &candidates.iter().copied().filter(|c| c.cell == cell).collect::<Vec<_>>());
    list(cells.iter().map(in_cell), "and")
}

fn lost(losses: &[Loss]) -> Vec<Candidate> {
    losses.iter().map(|loss| loss.lost).collect()
}

fn zone_of(narration: &Narration, unit: Unit) -> Option<Zone> {
    unit.zone(narration.board.layout())
}

fn pattern_name(narration: &Narration, truths: &[Unit], links: &[Unit], held: &[Candidate]) -> String {
    let (cells, digits) = (narration.cells(&cells_of(held), "and"), narration.digits(digits_of(held), "and"));
    let zones = |units: &[Unit]| {
        narration.zones(&units.iter().filter_map(|&unit| zone_of(narration, unit)).collect::<Vec<_>>())
    };
    match truths {
        [_] => format!("the {digits} of {} must be in {}", zones(truths), zones(links)),
        [Unit::Cell(_), _] => format!("{cells} are a naked pair of {digits}"),
        _ if digits_of(held).len() > 1 => format!("{cells} are a hidden pair of {digits}"),
        _ => format!("the {digits}s of {} must be in {}", zones(truths), zones(links)),
    }
}

/// "the 12 cage at r1c1", or "r1c2 + r1c3 = r4c4 + 5 (from the total of box 1)".
fn table_name(narration: &Narration, Subject { origin, filler, .. }: &Subject) -> String {
    match origin {
        Origin::Relation(id) => narration.zone(narration.board.layout().zone_of(*id)),
        Origin::Balance(houses) => {
            let equation = formula(narration, filler.terms(), filler.sum().map_or(0, |sum| sum.total));
            format!("{equation} (from the total of {})", narration.zones(houses))
        }
    }
}

/// What a move shows, as a clause with a short reason.
fn clause(narration: &Narration, step: &Deduction) -> String {
    match &step.kind {
        DeductionKind::Single(Unit::House(house, _), placed) => {
            format!(
                "the {} of {} is in {}",
                narration.digit(placed.digit),
                narration.zone(*house),
                narration.cell(placed.cell)
            )
        }
        DeductionKind::Single(_, placed) => {
            format!("{} can only be {}", narration.cell(placed.cell), narration.digit(placed.digit))
        }
        DeductionKind::Pattern { truths, links, held, removes } => {
            format!("{}, so {}", pattern_name(narration, truths, links, held), cannot(narration, removes))
        }
        DeductionKind::Table { subject, removes } if removes.is_empty() => {
            format!("{} cannot be met", table_name(narration, subject))
        }
        DeductionKind::Table { subject, removes } => {
            format!("{} means that {}", table_name(narration, subject), cannot(narration, removes))
        }
        DeductionKind::Inner(line) => {
            let end = line.moves.last().map(|last| clause(narration, last)).unwrap_or_default();
            format!("{} (try it, and {end})", cannot(narration, &[line.assumed]))
        }
        DeductionKind::Empty(Unit::House(house, digit)) => {
            format!("{} has no place for {}", narration.zone(*house), narration.digit(*digit))
        }
        DeductionKind::Empty(_) => {
            format!("{} has no digit left", narration.cells(&cells_of(&lost(&step.losses)), "and"))
        }
        DeductionKind::Goal => cannot(narration, &lost(&step.losses)),
    }
}

/// Whether a move adds nothing to the one before it.
fn is_silent(step: &Deduction) -> bool {
    matches!(step.kind, DeductionKind::Goal) && step.losses.iter().all(|loss| loss.to.is_none())
}

/// "Then a; b; and c."
fn thread(narration: &Narration, line: &Derivation) -> String {
    let mut clauses: Vec<String> =
        line.moves.iter().filter(|step| !is_silent(step)).map(|step| clause(narration, step)).collect();
    match clauses.pop() {
        None => String::new(),
        Some(last) if clauses.is_empty() => format!("Then {last}."),
        Some(last) => format!("Then {}; and so {last}.", clauses.join("; ")),
    }
}

/// A move as a sentence, with the placements that bring it about. `latest` is the one just spoken of.
fn sentence(narration: &Narration, step: &Deduction, latest: &mut Option<Candidate>) -> String {
    let mut causes: Vec<Candidate> = Vec::new();
    for (cause, _) in step.losses.iter().filter_map(|loss| loss.to) {
        causes.extend((!causes.contains(&cause)).then_some(cause));
    }
    let since = match causes[..] {
        [] => "Now".to_owned(),
        [only] if Some(only) == *latest => "Then".to_owned(),
        _ => format!("Since {},", list(causes.iter().map(|&cause| is(narration, cause)), "and")),
    };
    let (truth, left) = match step.kind {
        DeductionKind::Single(truth, left) => (Some(truth), Some(left)),
        DeductionKind::Empty(truth) => (Some(truth), None),
        _ => (None, None),
    };
    *latest = left;
    let gone = lost(&step.losses);
    match truth {
        Some(Unit::House(house, digit)) if !gone.is_empty() => {
            let (house, cells) = (narration.zone(house), narration.cells(&cells_of(&gone), "and"));
            let left = left.map_or("it none".into(), |left| format!("only {}", narration.cell(left.cell)));
            let places = agree(gone.len(), "a place", "places");
            format!("{since} {house} loses {cells} as {places} for {}, which leaves {left}.", narration.digit(digit))
        }
        Some(Unit::Cell(cell)) if !gone.is_empty() => {
            let left = left.map_or("it no digit".into(), |left| format!("only {}", narration.digit(left.digit)));
            format!(
                "{since} {} loses {}, which leaves {left}.",
                narration.cell(cell),
                narration.digits(digits_of(&gone), "and")
            )
        }
        _ => format!("{since} {}.", clause(narration, step)),
    }
}

/// A line in one frame if it is short, and otherwise in a frame for each move.
fn show(narration: &mut Narration, line: &Derivation, opening: String) {
    if line.moves.len() > ONE_FRAME || line.moves.iter().any(|step| matches!(step.kind, DeductionKind::Inner(_))) {
        return unfold(narration, line, opening);
    }
    let mut latest = Some(line.assumed);
    let sentences =
        line.moves.iter().filter(|step| !is_silent(step)).map(|step| sentence(narration, step, &mut latest));
    narration.frame(sentences.fold(opening, |caption, next| format!("{caption} {next}")));
    narration.mark(&[line.assumed], Role::Assumed);
    line.moves.iter().for_each(|step| draw(narration, step));
}

fn unfold(narration: &mut Narration, line: &Derivation, opening: String) {
    narration.frame(opening);
    narration.mark(&[line.assumed], Role::Assumed);
    let mut latest = Some(line.assumed);
    for step in line.moves.iter().filter(|step| !is_silent(step)) {
        if let DeductionKind::Inner(inner) = &step.kind {
            let first = narration.drawing.len();
            show(
                narration,
                inner,
                format!(
                    "Within that, try {} in {}.",
                    narration.digit(inner.assumed.digit),
                    narration.cell(inner.assumed.cell)
                ),
            );
            narration.retire(first);
            narration.frame(format!(
                "That trial fails. So while {}, {}.",
                is(narration, line.assumed),
                cannot(narration, &[inner.assumed])
            ));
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
    let node = |Candidate { cell, digit }| format!("({}){}", narration.digit(digit), narration.cell(cell));
    line.moves.iter().fold(node(line.assumed), |chain, step| match (&step.kind, &step.losses[..]) {
        (DeductionKind::Single(_, placed), [Loss { lost, .. }]) if lost.cell == placed.cell => {
            format!(
                "{chain} - ({}={}){}",
                narration.digit(lost.digit),
                narration.digit(placed.digit),
                narration.cell(lost.cell)
            )
        }
        (DeductionKind::Single(_, placed), [loss]) => {
            format!("{chain} - {} = {}", node(loss.lost), narration.cell(placed.cell))
        }
        _ => chain,
    })
}
