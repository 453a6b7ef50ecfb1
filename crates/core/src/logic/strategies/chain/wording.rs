//! Chains in words, in Eureka notation, and frame by frame.

use super::{Bond, Chain, Node, Strong};
use crate::grid::{Candidate, Cell, Digits, cell_name};
use crate::language::Text;
use crate::logic::argument::{cells_of, digits_of};
use crate::logic::narration::Narration;
use crate::logic::strategies::als::{self, Als, set_name};
use crate::logic::{Role, notation};
use crate::text;

/// A longer chain's text lists only what is forced, and leaves the reasons to the captions.
const TOLD_IN_FULL: usize = 4;

impl Narration<'_> {
    fn places(&self, node: Node) -> Text {
        self.cells(&node.cells(self.board.layout()))
    }

    fn any_place(&self, node: Node) -> Text {
        self.any_cell(&node.cells(self.board.layout()))
    }

    /// "r1c1 is 4", or "r1c1 or r1c2 is 4".
    fn affirm(&self, node: Node) -> Text {
        text!("clause-is", cell = self.any_place(node), digit = self.digit(node.digit))
    }
}

impl Chain {
    /// Its sets of more than one cell, or with `all`, of any size. A set's index is its name.
    fn sets(&self, all: bool) -> Vec<Als> {
        let mut sets = Vec::new();
        for link in &self.links {
            if let Bond::Set(set) = link.bond
                && (all || set.places.len() > 1)
                && !sets.contains(&set)
            {
                sets.push(set);
            }
        }
        sets
    }

    pub(super) fn eureka(&self, narration: &Narration) -> Text {
        let (puzzle, layout) = (narration.puzzle, narration.board.layout());
        let separator = if layout.size() > 9 { "," } else { "" };
        let term = |link: &Strong| match link.bond {
            Bond::House(_) => {
                let [from, to] = [link.from, link.to].map(|node| notation::cells(&node.cells(layout), layout.size()));
                format!("({0}){from} = ({0}){to}", puzzle.symbol(link.from.digit))
            }
            Bond::Set(set) => {
                let inner = set.digits - Digits::of(link.from.digit) - Digits::of(link.to.digit);
                let rest = Vec::from_iter(inner.iter().chain([link.to.digit]).map(|digit| puzzle.symbol(digit)));
                let cells = notation::cells(&set.cells(layout), layout.size());
                format!("({}={}){cells}", puzzle.symbol(link.from.digit), rest.join(separator))
            }
        };
        let effect = |sign: &str, effect: &Candidate| {
            format!("{}{sign}{}", cell_name(effect.cell, layout.size()), puzzle.symbol(effect.digit))
        };
        let placed = narration.effects.placements.iter().map(|placed| effect("=", placed));
        let effects =
            Vec::from_iter(placed.chain(narration.effects.eliminations.iter().map(|gone| effect("<>", gone))));
        let chain = Vec::from_iter(self.links.iter().map(term)).join(" - ");
        let chain = if self.closed { text!("notation-loop", chain) } else { chain.into() };
        Text::joined(" => ", [chain, effects.join(", ").into()])
    }

    /// Draws the chain, a strong link to a frame, and returns the sets' introductions. `ending` is the last caption.
    fn unfold(&self, narration: &mut Narration, sets: &[Als], ending: Text) -> Vec<Text> {
        let layout = narration.board.layout();
        let [first, last] = self.ends();
        let mut presented = Vec::new();
        narration.frame(text!("chain-suppose", cells = narration.places(first), digit = narration.digit(first.digit)));
        narration.mark(&first.candidates(layout), Role::Off);
        for (index, link) in self.links.iter().enumerate() {
            let (from, to) = (link.from.candidates(layout), link.to.candidates(layout));
            let (digit, cells) = (narration.digit(link.to.digit), narration.any_place(link.to));
            let number = sets.iter().position(|&set| link.bond == Bond::Set(set));
            let forced = match (link.bond, number.filter(|_| link.large_set().is_some())) {
                (Bond::House(house), _) => text!("chain-forces-house", digit, house = narration.zone(house), cells),
                (_, Some(number)) => text!("chain-forces-set", set = set_name(number), digit, cells),
                (_, None) => text!("chain-forces-cell", digit),
            };
            narration.frame(if index == 0 {
                text!("then", outcome = forced)
            } else {
                text!(
                    "chain-rules-out",
                    digit = narration.digit(link.from.digit),
                    cells = narration.places(link.from),
                    forced
                )
            });
            if number == Some(presented.len()) {
                presented.push(sets[presented.len()].present(narration, presented.len()));
            }
            if index > 0 {
                narration.link(&self.links[index - 1].to.candidates(layout), &from, Role::Weak);
                narration.mark(&from, Role::Off);
            }
            narration.link(&from, &to, Role::Strong);
            narration.mark(&to, Role::On);
        }
        narration.frame(ending);
        if self.closed {
            narration.link(&last.candidates(layout), &first.candidates(layout), Role::Weak);
        }
        narration.notation = Some(self.eureka(narration));
        if self.links.iter().all(|link| link.from.digit == first.digit && link.to.digit == first.digit) {
            narration.look_for(first.digit);
        } else {
            narration.start_from(&first.cells(layout));
        }
        presented
    }

    /// What holds whichever way a loop runs, as far as it explains the effects.
    fn kept_by_loop(&self, narration: &Narration) -> Vec<Text> {
        let layout = narration.board.layout();
        let mut claims = Vec::new();
        for held in self.held(narration.board) {
            let (cells, digits) = (cells_of(&held), digits_of(&held));
            let explains = |&gone: &Candidate| held.iter().all(|&own| layout.conflict(gone, own));
            let claim = text!("clause-is", cell = narration.any_cell(&cells), digit = narration.any_digit(digits));
            if narration.effects.eliminations.iter().any(explains) && !claims.contains(&claim) {
                claims.push(claim);
            }
        }
        claims
    }

    /// What follows from one end or the other being true.
    fn ending(&self, narration: &Narration) -> Text {
        let layout = narration.board.layout();
        let [first, last] = self.ends();
        let outcome = narration.outcome();
        if self.closed {
            let kept = Text::clauses(self.kept_by_loop(narration));
            return text!("chain-loop", start = narration.affirm(first), kept, outcome);
        }
        if !narration.effects.placements.is_empty() {
            return text!("chain-contradiction", outcome);
        }
        if first.digit != last.digit {
            return text!("chain-either-end", first = narration.affirm(first), last = narration.affirm(last), outcome);
        }
        let cells = cells_of(&[first.candidates(layout), last.candidates(layout)].concat());
        let one_end = text!("chain-one-end", cells = narration.cells(&cells), digit = narration.digit(first.digit));
        Text::sentences([one_end, narration.seen_by_targets(cells.len())])
    }
}

/// Any chain.
pub(super) fn tell(chain: &Chain, narration: &mut Narration) {
    let ending = chain.ending(narration);
    let sets = chain.unfold(narration, &chain.sets(false), ending.clone());
    als::introduce(narration, sets);
    if chain.links.len() <= TOLD_IN_FULL {
        narration.say(Text::sentences(narration.captions.clone()));
    } else {
        let outcome = |link: &Strong| match link.bond {
            Bond::House(house) => {
                let (digit, cells) = (narration.digit(link.to.digit), narration.any_place(link.to));
                text!("chain-house-has", house = narration.zone(house), digit, cells)
            }
            Bond::Set(_) => narration.affirm(link.to),
        };
        let forced = text!("chain-in-short", forced = Text::statements(chain.links.iter().map(outcome)));
        narration.say(Text::sentences([narration.captions[0].clone(), forced, ending]));
    }
    if chain.closed {
        narration.name = text!("name-of-loop", name = narration.name);
    }
}

/// Two strong links on one digit.
pub(super) fn tell_turbot(chain: &Chain, narration: &mut Narration) {
    let layout = narration.board.layout();
    let [first, second] = [chain.links[0], chain.links[1]];
    let digit = narration.digit(first.from.digit);
    let houses = [first.from.zone, second.from.zone];
    let [house, other_house] = houses.map(|house| narration.zone(house));
    let [cells, other_cells] = houses.map(|house| narration.any_cell(&narration.board.spots(house, first.from.digit)));
    let ending = chain.ending(narration);
    narration.say(text!("turbot-places", house, digit, cells, other_house, other_cells));
    let inner = [first.to.cells(layout), second.from.cells(layout)].concat();
    let shared: Vec<usize> = layout.zones_around(&inner).take(1).collect();
    narration.say(text!("turbot-shared", cells = narration.cells(&inner), zone = narration.zones(&shared), digit));
    narration.say(ending.clone());
    narration.outline(&houses, Role::Base);
    chain.unfold(narration, &[], ending);
}

pub(super) fn tell_w_wing(chain: &Chain, narration: &mut Narration) {
    let bridge = chain.links[1];
    let [first, last] = chain.ends();
    let ending = chain.ending(narration);
    let digits = narration.any_digit(Digits::of(first.digit) | Digits::of(bridge.from.digit));
    let [first, last, from, to] = [first, last, bridge.from, bridge.to].map(|node| narration.places(node));
    let (digit, house) = (narration.digit(bridge.from.digit), narration.zone(bridge.from.zone));
    narration.say(text!("w-wing", first, last, digits, digit, from, to, house));
    narration.say(ending.clone());
    narration.outline(&[bridge.from.zone], Role::Base);
    chain.unfold(narration, &[], ending);
}

/// ALS-XZ, and the wings that are a case of it.
pub(super) fn tell_two_sets(chain: &Chain, narration: &mut Narration) {
    let ending = chain.ending(narration);
    let sets = chain.unfold(narration, &chain.sets(true), ending.clone());
    als::introduce(narration, sets);
    let inner = narration.digit(chain.links[0].to.digit);
    let outer = narration.digit(chain.links[0].from.digit);
    narration.say(text!("two-sets-link", digit = inner));
    if chain.closed {
        narration.name = text!("name-doubly-linked", name = narration.name);
        narration.say(text!("two-sets-second-link", digit = outer));
        narration.conclude();
    } else {
        narration.say(text!("two-sets-other-digit", digit = outer));
        narration.say(ending);
    }
}

pub(super) fn tell_remote_pair(chain: &Chain, narration: &mut Narration) {
    let layout = narration.board.layout();
    let [first, last] = chain.ends().map(|end| narration.places(end));
    let cells: Vec<Cell> = chain.links.iter().flat_map(|link| link.from.cells(layout)).collect();
    let digits = narration.board.candidates(cells[0]);
    let ends = text!("remote-pair-ends", first, last, digits = narration.digits(digits));
    let ending = Text::sentences([ends, narration.seen_by_targets(2)]);
    narration.say(text!("remote-pair", cells = narration.cells(&cells), digits = narration.any_digit(digits)));
    narration.say(ending.clone());
    narration.mark_cells(&cells, Role::Pattern);
    chain.unfold(narration, &[], ending);
}
