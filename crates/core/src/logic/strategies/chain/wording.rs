//! Chains in words, in Eureka notation, and frame by frame.

use super::{Bond, Chain, Node, Strong};
use crate::grid::{Candidate, Cell, Digits};
use crate::logic::argument::{cells_of, digits_of};
use crate::logic::narration::Narration;
use crate::logic::strategies::als::{self, Als, set_name};
use crate::logic::words::{agree, list};
use crate::logic::{Role, notation};

/// A longer chain's text lists only what is forced, and leaves the reasons to the captions.
const TOLD_IN_FULL: usize = 4;

impl Narration<'_> {
    fn places(&self, node: Node, conjunction: &str) -> String {
        self.cells(&node.cells(self.board.layout()), conjunction)
    }

    /// "r1c1 is 4", or "r1c1 or r1c2 is 4".
    fn affirm(&self, node: Node) -> String {
        format!("{} is {}", self.places(node, "or"), self.digit(node.digit))
    }

    /// "r1c1 is not 4", or "r1c1 and r1c2 are not 4".
    fn deny(&self, node: Node) -> String {
        format!("{} {} not {}", self.places(node, "and"), agree(node.places.len(), "is", "are"), self.digit(node.digit))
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

    pub(super) fn eureka(&self, narration: &Narration) -> String {
        let layout = narration.board.layout();
        let separator = if layout.size() > 9 { "," } else { "" };
        let term = |link: &Strong| match link.bond {
            Bond::House(_) => {
                let [from, to] = [link.from, link.to].map(|node| notation::cells(&node.cells(layout), layout.size()));
                format!("({0}){from} = ({0}){to}", narration.digit(link.from.digit))
            }
            Bond::Set(set) => {
                let inner = set.digits - Digits::of(link.from.digit) - Digits::of(link.to.digit);
                let rest: Vec<String> =
                    inner.iter().chain([link.to.digit]).map(|digit| narration.digit(digit)).collect();
                format!(
                    "({}={}){}",
                    narration.digit(link.from.digit),
                    rest.join(separator),
                    notation::cells(&set.cells(layout), layout.size())
                )
            }
        };
        let effect = |sign: &str, effect: &Candidate| {
            format!("{}{sign}{}", narration.cell(effect.cell), narration.digit(effect.digit))
        };
        let placed = narration.effects.placements.iter().map(|placed| effect("=", placed));
        let effects: Vec<String> =
            placed.chain(narration.effects.eliminations.iter().map(|gone| effect("<>", gone))).collect();
        let terms: Vec<String> = self.links.iter().map(term).collect();
        format!("{}{} => {}", terms.join(" - "), if self.closed { " - loop" } else { "" }, effects.join(", "))
    }

    /// Draws the chain, a strong link to a frame, and returns the sets' introductions. `ending` is the last caption.
    fn unfold(&self, narration: &mut Narration, sets: &[Als], ending: String) -> Vec<String> {
        let (layout, [first, last]) = (narration.board.layout(), self.ends());
        let mut presented = Vec::new();
        narration.frame(format!("Suppose that {}.", narration.deny(first)));
        narration.mark(&first.candidates(layout), Role::Off);
        for (index, link) in self.links.iter().enumerate() {
            let (from, to) = (link.from.candidates(layout), link.to.candidates(layout));
            let (value, places) = (narration.digit(link.to.digit), narration.places(link.to, "or"));
            let number = sets.iter().position(|&set| link.bond == Bond::Set(set));
            let forced = match (link.bond, number.filter(|_| link.large_set().is_some())) {
                (Bond::House(house), _) => format!("the {value} of {} must go in {places}", narration.zone(house)),
                (_, Some(number)) => {
                    format!("{} must hold all its other digits, with {value} in {places}", set_name(number))
                }
                (_, None) => format!("it must be {value}"),
            };
            let ruled_out = format!("{} in {}", narration.digit(link.from.digit), narration.places(link.from, "and"));
            narration.frame(if index == 0 {
                format!("Then {forced}.")
            } else {
                format!("That rules out {ruled_out}, so {forced}.")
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
    fn kept_by_loop(&self, narration: &Narration) -> Vec<String> {
        let layout = narration.board.layout();
        let mut claims = Vec::new();
        for held in self.held(narration.board) {
            let (cells, digits) = (cells_of(&held), digits_of(&held));
            let explains = |&gone: &Candidate| held.iter().all(|&own| layout.conflict(gone, own));
            let claim = format!("{} is {}", narration.cells(&cells, "or"), narration.digits(digits, "or"));
            if narration.effects.eliminations.iter().any(explains) && !claims.contains(&claim) {
                claims.push(claim);
            }
        }
        claims
    }

    /// What follows from one end or the other being true.
    fn ending(&self, narration: &Narration) -> String {
        let (layout, [first, last]) = (narration.board.layout(), self.ends());
        let cells = cells_of(&[first.candidates(layout), last.candidates(layout)].concat());
        if self.closed {
            let (start, kept) = (narration.affirm(first), self.kept_by_loop(narration).join("; "));
            return format!(
                "That rules out the start again, so the chain is a loop. If instead {start}, it runs the other way round. \
                 Either way, {kept}. So {}.",
                narration.outcome()
            );
        }
        if !narration.effects.placements.is_empty() {
            return format!("That contradicts the start, so {}.", narration.outcome());
        }
        if first.digit != last.digit {
            return format!(
                "So either {}, or {}. Whichever it is, {}.",
                narration.affirm(first),
                narration.affirm(last),
                narration.outcome()
            );
        }
        let seen = narration.seen_by_targets(cells.len());
        format!("So at least one of {} is {}. {seen}", narration.cells(&cells, "and"), narration.digit(first.digit))
    }
}

/// Any chain.
pub(super) fn tell(chain: &Chain, narration: &mut Narration) {
    let ending = chain.ending(narration);
    let sets = chain.unfold(narration, &chain.sets(false), ending.clone());
    if !sets.is_empty() {
        als::introduce(narration, &sets);
    }
    if chain.links.len() <= TOLD_IN_FULL {
        narration.say(narration.captions.join(" "));
    } else {
        let outcome = |link: &Strong| match link.bond {
            Bond::House(house) => {
                format!(
                    "{} has its {} in {}",
                    narration.zone(house),
                    narration.digit(link.to.digit),
                    narration.places(link.to, "or")
                )
            }
            Bond::Set(_) => narration.affirm(link.to),
        };
        let forced = list(chain.links.iter().map(outcome), "and");
        narration.say(format!("{} Then, each forcing the next, {forced}. {ending}", narration.captions[0]));
    }
    if chain.closed {
        narration.name += " (loop)";
    }
}

/// Two strong links on one digit.
pub(super) fn tell_turbot(chain: &Chain, narration: &mut Narration) {
    let (layout, [first, second]) = (narration.board.layout(), [chain.links[0], chain.links[1]]);
    let (value, houses) = (narration.digit(first.from.digit), [first.from.zone, second.from.zone]);
    let [one, other] = houses.map(|house| narration.cells(&narration.board.spots(house, first.from.digit), "or"));
    let ending = chain.ending(narration);
    narration.say(format!(
        "In {}, {value} can go only in {one}; in {}, only in {other}.",
        narration.zone(houses[0]),
        narration.zone(houses[1])
    ));
    let inner = [first.to.cells(layout), second.from.cells(layout)].concat();
    let shared: Vec<usize> = layout.zones_around(&inner).take(1).collect();
    narration.say(format!(
        "{} share {}, so at most one of them is {value}. {ending}",
        narration.cells(&inner, "and"),
        narration.zones(&shared)
    ));
    narration.outline(&houses, Role::Base);
    chain.unfold(narration, &[], ending);
}

pub(super) fn tell_w_wing(chain: &Chain, narration: &mut Narration) {
    let (bridge, [first, last]) = (chain.links[1], chain.ends());
    let (inner, ending) = (narration.digit(bridge.from.digit), chain.ending(narration));
    narration.say(format!(
        "{} and {} can each hold only {}. If both were {inner}, they would rule out {} and {}, the only places for {inner} in {}. {ending}",
        narration.places(first, ""),
        narration.places(last, ""),
        narration.digits(Digits::of(first.digit) | Digits::of(bridge.from.digit), "or"),
        narration.places(bridge.from, ""),
        narration.places(bridge.to, ""),
        narration.zone(bridge.from.zone),
    ));
    narration.outline(&[bridge.from.zone], Role::Base);
    chain.unfold(narration, &[], ending);
}

/// ALS-XZ, and the wings that are a case of it.
pub(super) fn tell_two_sets(chain: &Chain, narration: &mut Narration) {
    let ending = chain.ending(narration);
    let sets = chain.unfold(narration, &chain.sets(true), ending.clone());
    als::introduce(narration, &sets);
    let (inner, outer) = (narration.digit(chain.links[0].to.digit), narration.digit(chain.links[0].from.digit));
    narration
        .say(format!("Every {inner} in one set sees every {inner} in the other, so at most one set holds {inner}."));
    if chain.closed {
        narration.name += ", doubly linked";
        narration.say(format!("The same goes for {outer}. Neither set can lose both, so each takes one of the two, and all its other digits."));
        narration.conclude();
    } else {
        narration.say(format!("A set without it must hold {outer}. {ending}"));
    }
}

pub(super) fn tell_remote_pair(chain: &Chain, narration: &mut Narration) {
    let (layout, [first, last]) = (narration.board.layout(), chain.ends());
    let cells: Vec<Cell> = chain.links.iter().flat_map(|link| link.from.cells(layout)).collect();
    let digits = narration.board.candidates(cells[0]);
    let ending = format!(
        "The ends, {} and {}, therefore hold {} between them. {}",
        narration.places(first, ""),
        narration.places(last, ""),
        narration.digits(digits, "and"),
        narration.targets_see("both"),
    );
    narration.say(format!(
        "{} can each hold only {}, and each sees the next, so the two digits alternate along them. {ending}",
        narration.cells(&cells, "and"),
        narration.digits(digits, "or"),
    ));
    narration.mark_cells(&cells, Role::Pattern);
    chain.unfold(narration, &[], ending);
}
