//! A stem cell and its petals: each digit of the stem locks a set, and all those sets then hold the same digit.
//! With two petals of one cell each, that is an XY-Wing or an XYZ-Wing.

use super::graph::Graph;
use super::long::{SETS, graph};
use super::{Bond, Node, Strong, bits};
use crate::grid::{Candidate, Cell, CellBlock, Digit, Digits};
use crate::language::Text;
use crate::logic::argument::{Cover, cells_of};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search, StopSearch};
use crate::logic::strategies::als::{self, Als};
use crate::logic::{Role, Technique};
use crate::text;

struct Blossom {
    stem: Cell,
    /// Each leads from a digit of the stem to `digit`. The stem may also have `digit` itself.
    petals: Vec<Strong>,
    digit: Digit,
}

/// XY-Wings, or XYZ-Wings, whose pivot has the common digit too.
pub(in crate::logic) fn wing(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let with_pivot = search.technique == Technique::XyzWing;
    let (bivalue, mut wings) = (board.bivalue_set(), Vec::new());
    for stem in board.cells_with_count(2 + usize::from(with_pivot)) {
        let own = board.candidates(stem);
        let peers = CellBlock::cells(bivalue.len(), |block| bivalue[block] & layout.peers_in(block)[stem]);
        wings.clear();
        wings.extend(peers.filter(|&cell| (board.candidates(cell) & own).len() == own.len() - 1));
        search.spend(layout.size() + wings.len() * wings.len())?;
        for (index, &second) in wings.iter().enumerate() {
            for &first in &wings[..index] {
                let (a, b) = (board.candidates(first), board.candidates(second));
                let Some(digit) = (a & b).single().filter(|&digit| a | b == own | Digits::of(digit)) else { continue };
                let holders = [first, second, stem];
                if (a | b).len() == 3
                    && board.has_common_peer(digit, holders[..2 + usize::from(with_pivot)].iter().copied())
                {
                    let petal = |cell: Cell| {
                        let from = (board.candidates(cell) - Digits::of(digit)).first()?;
                        Some(Strong::in_set(board, Als::of_cell(board, cell), from, digit))
                    };
                    Blossom { stem, petals: [first, second].into_iter().filter_map(petal).collect(), digit }
                        .offer(search)?;
                }
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn death_blossom(search: &mut Search) -> Flow {
    let (board, layout, graph) = (search.board, search.board.layout(), graph(search, SETS)?);
    let mut forced = graph.no_nodes();
    let open = |&cell: &Cell| board.candidates(cell).len() > 1 && search.allows(cell);
    let stems: Vec<Cell> = (0..layout.cell_count()).filter(open).collect();
    let doomed = doomed(search, &graph, &stems)?;
    for target in search.targets().into_iter().filter(|&target| bits::contains(&doomed, graph.index(board, target))) {
        let ends = graph.killed_by(board, target);
        forced.fill(0);
        let rows = graph.strong.gather(ends, &mut forced);
        search.spend((rows + layout.cell_count()) * forced.len().div_ceil(8))?;
        for &stem in &stems {
            let digits = board.candidates(stem);
            let entry = |digit| bits::first_common(graph.killed_by(board, Candidate { cell: stem, digit }), &forced);
            if !digits.iter().all(|digit| entry(digit).is_some()) {
                continue;
            }
            let petal = |digit| {
                let from = entry(digit)?;
                graph.link(from, bits::first_common(graph.strong.row(from), ends)?)
            };
            if let Some(petals) = digits.iter().map(petal).collect() {
                Blossom { stem, petals, digit: target.digit }.offer(search)?;
            }
        }
    }
    Ok(())
}

/// The candidates that every digit of some stem rules out through a petal.
fn doomed(search: &mut Search, graph: &Graph, stems: &[Cell]) -> Result<Vec<u64>, StopSearch> {
    let (board, killers, mut forced) = (search.board, graph.killers(), graph.no_nodes());
    let [mut doomed, mut by_all, mut by_one] = [(); 3].map(|()| vec![0; killers.words()]);
    for &cell in stems {
        by_all.fill(u64::MAX);
        for digit in board.candidates(cell) {
            forced.fill(0);
            by_one.fill(0);
            let rows = graph.strong.gather(graph.killed_by(board, Candidate { cell, digit }), &mut forced);
            search.spend((rows + killers.gather(&forced, &mut by_one)) * forced.len().div_ceil(8))?;
            bits::keep_only(&mut by_all, &by_one);
        }
        bits::add_all(&mut doomed, &by_all);
    }
    Ok(doomed)
}

impl Blossom {
    fn offer(mut self, search: &mut Search) -> Flow {
        let (board, layout) = (search.board, search.board.layout());
        self.petals.sort_unstable_by_key(|petal| petal.from.digit);
        let mut cover = Cover::new([Unit::Cell(self.stem)], []);
        for petal in &self.petals {
            let start = Node::in_set(board, &Als::of_cell(board, self.stem), petal.from.digit);
            let (Bond::Set(set), Some(link)) = (petal.bond, start.weak_link(petal.from, layout)) else {
                return Ok(());
            };
            set.add_to(&mut cover, layout, Digits::of(petal.from.digit) | Digits::of(self.digit));
            cover.links.push(link);
            cover.ends.extend(petal.to.candidates(layout));
        }
        let is_wing = search.technique != Technique::DeathBlossom;
        search.offer(cover.truths.len(), cover, move |narration| self.tell(narration, is_wing))
    }

    fn tell(&self, narration: &mut Narration, is_wing: bool) {
        let (board, layout) = (narration.board, narration.board.layout());
        let (stem, value, own) = (narration.cell(self.stem), narration.digit(self.digit), board.candidates(self.stem));
        let opening = text!("cell-cases", cell = stem, digits = narration.any_digit(own));
        narration.frame(opening.clone());
        narration.mark_cells(&[self.stem], Role::Pattern);
        narration.mark(&board.among(&[self.stem], own), Role::Pattern);
        let (mut cases, mut sets, mut holders) =
            (Vec::new(), Vec::new(), board.among(&[self.stem], Digits::of(self.digit)));
        for petal in &self.petals {
            let (from, to) = (petal.from.candidates(layout), petal.to.candidates(layout));
            let (digit, cells) = (narration.digit(petal.from.digit), narration.any_cell(&cells_of(&to)));
            cases.push(match petal.large_set() {
                None => text!("petal-cell", stem, digit, cell = cells, common = value),
                Some(_) => text!("petal-set", stem, digit, set = als::set_name(sets.len()), cells, common = value),
            });
            narration.frame(cases[cases.len() - 1].clone());
            match petal.large_set() {
                Some(set) => sets.push(set.present(narration, sets.len())),
                None => narration.mark_cells(&cells_of(&to), Role::Pattern),
            }
            narration.link(&[Candidate { cell: self.stem, digit: petal.from.digit }], &from, Role::Weak);
            narration.link(&from, &to, Role::Strong);
            narration.mark(&from, Role::Pattern);
            narration.mark(&to, Role::On);
            holders.extend(to);
        }
        als::introduce(narration, sets);
        let (holders, count) = (cells_of(&holders), own.len());
        let closing = if holders.len() == 1 {
            text!("in-every-case", count, outcome = narration.outcome())
        } else {
            let outcome = text!("clause-one-of", cells = narration.cells(&holders), digit = value);
            Text::sentences([text!("in-every-case", count, outcome), narration.seen_by_targets(holders.len())])
        };
        narration.say(opening);
        narration.say(Text::sentences(cases));
        narration.say_in_frame(closing);
        narration.start_from(&[self.stem]);
        if is_wing && own.len() == 2 {
            let stem = Strong::in_set(
                board,
                Als::of_cell(board, self.stem),
                self.petals[0].from.digit,
                self.petals[1].from.digit,
            );
            narration.notation =
                Some(super::Chain::open(vec![self.petals[0].reversed(), stem, self.petals[1]]).eureka(narration));
        }
    }
}
