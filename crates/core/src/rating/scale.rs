//! Sukaku Explainer's scale: a fixed order of techniques, of which the first that applies is always taken.

use super::findings::{Done, Findings, Shared, Tenths};
use super::{chains, deadly, direct, links, nets, wings};
use crate::Budget;
use crate::grid::{Board, Digit};
use crate::logic::net::{Method, Reach};
use crate::logic::{Position, Technique, advance};

/// The work that one row may spend on one position. These bind only on large grids.
const ROW_WORK: u64 = 10_000_000;
const NESTED_ROW_WORK: u64 = 400_000_000;

/// Rows up to this rating cost next to nothing to try.
const QUICK: Tenths = 30;

const CHAINS: Method = Method(Reach::Chains, &[]);
const FORKS: Method = Method(Reach::Forks, &[]);
const NET: Method = Method(Reach::Net, &[]);
const PATTERN_NET: Method = Method(Reach::PatternNet, &[]);

enum Row {
    /// A technique of the catalogue.
    Taught(Technique),
    /// A shortcut, which is pointless once the rating has reached that of its plain form.
    Direct(Tenths, fn(&mut Findings) -> Done),
    Pattern(fn(&mut Findings, Tenths) -> Done),
    Chains,
    ForcingChains,
    /// Contradictions and cases.
    Net(Method),
    /// The same, in nets that hold these inner assumptions.
    Nested(&'static [Method]),
}

/// Each row with its least rating. Those for large grids are this project's additions.
const ROWS: &[(Tenths, Row)] = &[
    (10, Row::Taught(Technique::FullHouse)),
    (12, Row::Taught(Technique::HiddenSingleBox)),
    (15, Row::Taught(Technique::HiddenSingleLine)),
    (17, Row::Direct(28, direct::intersections)),
    (20, Row::Direct(34, |findings| direct::hidden_set(findings, 2, 20))),
    (23, Row::Taught(Technique::NakedSingle)),
    (25, Row::Direct(40, |findings| direct::hidden_set(findings, 3, 25))),
    (26, Row::Taught(Technique::Pointing)),
    (28, Row::Taught(Technique::BoxLineReduction)),
    (30, Row::Taught(Technique::NakedPair)),
    (32, Row::Taught(Technique::XWing)),
    (34, Row::Taught(Technique::HiddenPair)),
    (36, Row::Taught(Technique::NakedTriple)),
    (38, Row::Taught(Technique::Swordfish)),
    (40, Row::Taught(Technique::HiddenTriple)),
    (40, Row::Pattern(|findings, base| links::find(findings, 2, base))),
    (42, Row::Taught(Technique::XyWing)),
    (44, Row::Taught(Technique::XyzWing)),
    (45, Row::Pattern(|findings, _| deadly::loops(findings))),
    (50, Row::Taught(Technique::NakedQuad)),
    (52, Row::Taught(Technique::Jellyfish)),
    (54, Row::Taught(Technique::HiddenQuad)),
    (54, Row::Pattern(|findings, base| links::find(findings, 3, base))),
    (55, Row::Pattern(|findings, base| wings::wing(findings, 4, base))),
    (56, Row::Pattern(|findings, _| deadly::bug(findings))),
    (58, Row::Taught(Technique::LargeSubset)),
    (60, Row::Taught(Technique::LargeFish)),
    (62, Row::Pattern(|findings, base| wings::wing(findings, 5, base))),
    (62, Row::Pattern(|findings, base| wings::aligned(findings, 2, base))),
    (66, Row::Pattern(|findings, base| wings::wing(findings, 6, base))),
    (65, Row::Chains),
    (75, Row::Pattern(|findings, base| wings::wing(findings, 7, base))),
    (75, Row::Pattern(|findings, base| wings::aligned(findings, 3, base))),
    (75, Row::Pattern(nets::nishio)),
    (80, Row::ForcingChains),
    (85, Row::Net(NET)),
    (90, Row::Net(PATTERN_NET)),
    (95, Row::Nested(&[CHAINS])),
    (100, Row::Nested(&[CHAINS, FORKS])),
    (105, Row::Nested(&[NET])),
    (105, Row::Nested(&[NET, PATTERN_NET])),
    (105, Row::Nested(&[NET, PATTERN_NET, Method(Reach::PatternNet, &[NET])])),
];

pub(super) struct Score {
    pub(super) rating: Tenths,
    /// The rating up to the first placement, and of the first step.
    pub(super) pearl: Tenths,
    pub(super) diamond: Tenths,
    /// The last resort that matches the hardest step.
    pub(super) last_resort: Technique,
}

/// The rating of a technique that the scale takes from the catalogue.
pub(super) fn taught(technique: Technique) -> Option<Tenths> {
    ROWS.iter().find(|(_, row)| matches!(row, Row::Taught(own) if *own == technique)).map(|&(rating, _)| rating)
}

/// Rates a position that has just this solution. None if the rating is above the ceiling, or the budget runs out.
pub(super) fn climb(board: Board, solution: &[Digit], ceiling: Tenths, budget: &mut Budget) -> Option<Score> {
    let (mut position, notes) = (Position::new(board, None), vec![Vec::new(); ROWS.len()]);
    position.solutions.push(solution.to_vec());
    let mut climb = Climb { position, solution, shared: Shared::default(), notes, rating: 0 };
    let (mut furthest, blanks, mut pearl, mut diamond) = (0, climb.position.board.blanks(), None, None);
    let rows = (0..ROWS.len()).filter(|&row| ROWS[row].0 <= ceiling);
    let (quick, slow): (Vec<usize>, Vec<usize>) = rows.partition(|&row| ROWS[row].0 <= QUICK);
    while climb.position.board.blanks() > 0 {
        // Steps within the rating so far are free, and the strongest row that has been needed finds most at once.
        let shortcut = matches!(ROWS[furthest].1, Row::Chains | Row::ForcingChains | Row::Net(_)).then_some(furthest);
        let mut take_first =
            |rows: &[usize], only_free| rows.iter().copied().find(|&row| climb.take(row, only_free, budget));
        let row = take_first(&quick, false)
            .or_else(|| take_first(shortcut.as_slice(), true))
            .or_else(|| take_first(&slow, false))?;
        (furthest, climb.shared) = (furthest.max(row), Shared::default());
        diamond = diamond.or(Some(climb.rating));
        pearl = pearl.or((climb.position.board.blanks() < blanks).then_some(climb.rating));
        if climb.rating > ceiling || budget.spend(solution.len() as u64).is_err() {
            return None;
        }
    }
    let last_resort = match ROWS[furthest].1 {
        Row::Nested(_) => Technique::NestedForcingNet,
        Row::Net(_) => Technique::ForcingNet,
        _ => Technique::ForcingChain,
    };
    Some(Score { rating: climb.rating, pearl: pearl.unwrap_or(0), diamond: diamond.unwrap_or(0), last_resort })
}

struct Climb<'a> {
    position: Position,
    solution: &'a [Digit],
    shared: Shared,
    notes: Vec<Vec<usize>>,
    rating: Tenths,
}

impl Climb<'_> {
    /// Takes a row's easiest steps, and any others within the rating so far. Tells whether there were any.
    fn take(&mut self, index: usize, only_free: bool, budget: &mut Budget) -> bool {
        let (base, ref row) = ROWS[index];
        let work = if matches!(row, Row::Nested(_)) { NESTED_ROW_WORK } else { ROW_WORK };
        let easiest = match *row {
            Row::Taught(technique) => advance(technique, &mut self.position, budget).then_some(base),
            Row::Direct(plain, _) if self.rating >= plain => None,
            _ => budget.within(work, |budget| self.search(index, only_free, budget)),
        };
        self.rating = self.rating.max(easiest.unwrap_or(0));
        easiest.is_some()
    }

    fn search(&mut self, index: usize, only_free: bool, budget: &mut Budget) -> Option<Tenths> {
        let Self { ref position, solution, ref shared, rating: floor, .. } = *self;
        let (board, notes, easiest) =
            (&position.board, &mut self.notes[index], if only_free { floor } else { Tenths::MAX });
        let findings =
            &mut Findings { position, board, solution, shared, notes, budget, floor, easiest, effects: Vec::new() };
        // What a row found before its work ran out still stands.
        let _ = match ROWS[index] {
            (_, Row::Taught(_)) => Ok(()),
            (_, Row::Direct(_, find)) => find(findings),
            (base, Row::Pattern(find)) => find(findings, base),
            (_, Row::Chains) => chains::simple(findings),
            (base, Row::ForcingChains) => chains::forcing(findings, base),
            (base, Row::Net(method)) => nets::cases(findings, method, base, true),
            (base, Row::Nested(inner)) => nets::cases(findings, Method(Reach::PatternNet, inner), base, false),
        };
        let (limit, easiest, effects) = (findings.limit(), findings.easiest, std::mem::take(&mut findings.effects));
        for &(_, candidate, places) in effects.iter().filter(|&&(rating, ..)| rating <= limit) {
            if places && self.position.board.has(candidate) {
                self.position.place(candidate);
            } else {
                self.position.eliminate(candidate);
            }
        }
        (!effects.is_empty()).then_some(easiest)
    }
}
