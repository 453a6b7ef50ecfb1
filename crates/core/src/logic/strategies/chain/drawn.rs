//! Chains that a player has drawn, as findings.

use std::cmp::Reverse;

use super::{Bond, Chain, Node, Strong, wording};
use crate::Budget;
use crate::grid::{Board, Candidate, Places};
use crate::logic::proof::Unit;
use crate::logic::search::{Finding, Scope, Search, Wanted};
use crate::logic::strategies::als::Als;
use crate::logic::{Position, Technique};

/// A strong link: the only two candidates of a cell, or of a digit in a house.
#[derive(Clone, Copy)]
pub(in crate::logic) struct DrawnLink {
    pub(in crate::logic) ends: [Candidate; 2],
    pub(in crate::logic) truth: Unit,
}

impl DrawnLink {
    fn link(&self, board: &Board) -> Strong {
        let [from, to] = self.ends;
        let Unit::House(house, digit) = self.truth else {
            return Strong::in_set(board, Als::of_cell(board, from.cell), from.digit, to.digit);
        };
        let node = |end: Candidate| {
            let slots = board.layout().slots(end.cell).iter().filter(|slot| slot.house == house);
            Node { zone: house, digit, places: slots.map(|slot| slot.place).collect::<Places>() }
        };
        Strong { from: node(from), to: node(to), bond: Bond::House(house) }
    }
}

/// Of some chains, each with a weak link from one strong link to the next, the first that does most.
pub(in crate::logic) fn best(position: &Position, chains: &[Vec<DrawnLink>]) -> Option<Finding> {
    let (board, mut found) = (&position.board, Vec::new());
    for strong_links in chains.iter().filter(|strong_links| !strong_links.is_empty()) {
        let chain = Chain::open(strong_links.iter().map(|strong| strong.link(board)).collect());
        let technique = match strong_links.iter().filter(|strong| matches!(strong.truth, Unit::Cell(_))).count() {
            0 if strong_links.iter().all(|strong| strong.ends[0].digit == strong_links[0].ends[0].digit) => {
                Technique::XChain
            }
            cells if cells == strong_links.len() => Technique::XyChain,
            _ => Technique::Aic,
        };
        let wanted = Wanted::All;
        let budget = &mut Budget::unlimited();
        let scope = Scope::default();
        let mut search = Search { technique, position, board, wanted, budget, scope, found };
        // The ends of a lone strong link always see each other, which makes no loop.
        let offer = if strong_links.len() == 1 { Chain::offer_as_it_is } else { Chain::offer };
        let _ = offer(chain, &mut search, wording::tell);
        found = search.found;
    }
    found.into_iter().min_by_key(|found| Reverse((found.effects.placements.len(), found.effects.eliminations.len())))
}
