//! Sukaku Explainer's scale: a fixed order of techniques, of which the first that applies is always taken.

use std::cell::OnceCell;

use super::haul::{Done, Haul, Tenths};
use super::{deadly, direct, forcing, links, wings};
use crate::Budget;
use crate::grid::{Board, Digit};
use crate::logic::net::{Method, Reach, Web};
use crate::logic::{Position, Technique, advance};

/// The work that one row may spend on one position. These bind only on large grids.
const ROW_WORK: u64 = 10_000_000;
const NESTED_ROW_WORK: u64 = 400_000_000;

const CHAINS: Method = Method(Reach::Chains, &[]);
const FORKS: Method = Method(Reach::Forks, &[]);
const NET: Method = Method(Reach::Net, &[]);
const PATTERN_NET: Method = Method(Reach::PatternNet, &[]);

enum Row {
    /// A technique of the catalogue.
    Taught(Technique),
    /// A shortcut, which is pointless once the rating has reached that of its plain form.
    Direct(Tenths, fn(&mut Haul) -> Done),
    Pattern(fn(&mut Haul, Tenths) -> Done),
    Chains,
    /// Contradictions alone.
    Nishio,
    /// Contradictions and cases.
    Forcing(Method),
    /// The same, in nets that hold these inner assumptions.
    Nested(&'static [Method]),
}

/// Each row with its least rating. Those for cages, other houses and large grids are this project's additions.
const ROWS: &[(Tenths, Row)] = &[
    (10, Row::Taught(Technique::FullHouse)),
    (10, Row::Taught(Technique::LastInCage)),
    (12, Row::Taught(Technique::HiddenSingleBox)),
    (15, Row::Taught(Technique::HiddenSingleLine)),
    (17, Row::Direct(28, direct::intersections)),
    (20, Row::Direct(34, |haul| direct::hidden_set(haul, 2, 20))),
    (23, Row::Taught(Technique::NakedSingle)),
    (24, Row::Taught(Technique::CageCombination)),
    (25, Row::Direct(40, |haul| direct::hidden_set(haul, 3, 25))),
    (26, Row::Taught(Technique::Pointing)),
    (28, Row::Taught(Technique::BoxLineReduction)),
    (29, Row::Taught(Technique::CommonPeer)),
    (29, Row::Taught(Technique::CageDigit)),
    (30, Row::Taught(Technique::NakedPair)),
    (31, Row::Taught(Technique::InnieOutie)),
    (32, Row::Taught(Technique::XWing)),
    (34, Row::Taught(Technique::HiddenPair)),
    (36, Row::Taught(Technique::NakedTriple)),
    (38, Row::Taught(Technique::Swordfish)),
    (39, Row::Taught(Technique::LawOfLeftovers)),
    (40, Row::Taught(Technique::HiddenTriple)),
    (40, Row::Pattern(|haul, base| links::find(haul, 2, base))),
    (42, Row::Taught(Technique::XyWing)),
    (44, Row::Taught(Technique::XyzWing)),
    (45, Row::Pattern(|haul, _| deadly::loops(haul))),
    (49, Row::Taught(Technique::LargeInnieOutie)),
    (50, Row::Taught(Technique::NakedQuad)),
    (52, Row::Taught(Technique::Jellyfish)),
    (54, Row::Taught(Technique::HiddenQuad)),
    (54, Row::Pattern(|haul, base| links::find(haul, 3, base))),
    (55, Row::Pattern(|haul, base| wings::wing(haul, 4, base))),
    (56, Row::Pattern(|haul, _| deadly::grave(haul))),
    (58, Row::Taught(Technique::LargeSubset)),
    (60, Row::Taught(Technique::LargeFish)),
    (62, Row::Pattern(|haul, base| wings::wing(haul, 5, base))),
    (62, Row::Pattern(|haul, base| wings::aligned(haul, 2, base))),
    (66, Row::Pattern(|haul, base| wings::wing(haul, 6, base))),
    (65, Row::Chains),
    (75, Row::Pattern(|haul, base| wings::wing(haul, 7, base))),
    (75, Row::Pattern(|haul, base| wings::aligned(haul, 3, base))),
    (75, Row::Nishio),
    (80, Row::Forcing(CHAINS)),
    (85, Row::Forcing(NET)),
    (90, Row::Forcing(PATTERN_NET)),
    (95, Row::Nested(&[CHAINS])),
    (100, Row::Nested(&[CHAINS, FORKS])),
    (105, Row::Nested(&[NET])),
    (105, Row::Nested(&[NET, PATTERN_NET])),
    (105, Row::Nested(&[NET, PATTERN_NET, Method(Reach::PatternNet, &[NET])])),
];

pub(super) struct Score {
    pub(super) rating: Tenths,
    /// The last resort that matches the furthest row used.
    pub(super) last_resort: Technique,
}

/// Rates a position that has just this solution. None if the rating is above the ceiling, or the budget runs out.
pub(super) fn climb(board: Board, solution: &[Digit], ceiling: Tenths, budget: &mut Budget) -> Option<Score> {
    let mut position = Position::new(board, None);
    let mut score = Score { rating: 0, last_resort: Technique::ForcingChain };
    while position.board.blanks() > 0 {
        let web = OnceCell::new();
        let (rating, row) = ROWS.iter().filter(|(base, _)| *base <= ceiling).find_map(|(base, row)| {
            let work = if matches!(row, Row::Nested(_)) { NESTED_ROW_WORK } else { ROW_WORK };
            let step = |budget: &mut Budget| take(row, *base, &mut position, &web, solution, score.rating, budget);
            Some((budget.within(work, step)?, row))
        })?;
        score.rating = score.rating.max(rating);
        score.last_resort = score.last_resort.max(match row {
            Row::Nested(_) => Technique::NestedForcingNet,
            Row::Nishio | Row::Forcing(Method(Reach::Net | Reach::PatternNet, _)) => Technique::ForcingNet,
            _ => Technique::ForcingChain,
        });
        if score.rating > ceiling || budget.spend(solution.len() as u64).is_err() {
            return None;
        }
    }
    Some(score)
}

/// Takes a row's easiest steps, and any others within `floor`. Gives the rating of the easiest.
fn take(
    row: &Row,
    base: Tenths,
    position: &mut Position,
    web: &OnceCell<Web>,
    solution: &[Digit],
    floor: Tenths,
    budget: &mut Budget,
) -> Option<Tenths> {
    if let Row::Taught(technique) = row {
        return advance(*technique, position, budget).then_some(base);
    }
    let board = &position.board;

    let haul = &mut Haul { position, board, solution, web, budget, floor, easiest: Tenths::MAX, effects: Vec::new() };
    // What a row found before its work ran out still stands.
    let _ = match *row {
        Row::Direct(plain, find) if floor < plain => find(haul),
        Row::Taught(_) | Row::Direct(..) => Ok(()),
        Row::Pattern(find) => find(haul, base),
        Row::Chains => forcing::chains(haul),
        Row::Nishio => forcing::contradictions(haul, Method(Reach::DigitNet, &[]), base),
        Row::Forcing(method) => forcing::cases(haul, method, base, method.0 != Reach::Chains),
        Row::Nested(inner) => forcing::cases(haul, Method(Reach::PatternNet, inner), base, false),
    };
    let (limit, easiest, effects) = (haul.limit(), haul.easiest, std::mem::take(&mut haul.effects));
    for &(_, candidate, places) in effects.iter().filter(|&&(rating, ..)| rating <= limit) {
        if places && position.board.has(candidate) {
            position.place(candidate);
        } else {
            position.eliminate(candidate);
        }
    }
    (!effects.is_empty()).then_some(easiest)
}
