//! Colouring. The places of a digit that strong links join form a cluster of two colours, and one colour is true
//! throughout. Each elimination is proved by a chain within the clusters.

use super::graph::Graph;
use super::long::{graph, one_digit};
use super::search::ChainSearch;
use super::{Bond, bits};
use crate::grid::{Board, Candidate, Digit};
use crate::language::Text;
use crate::logic::Role;
use crate::logic::argument::{Argument, Effects, cells_of};
use crate::logic::narration::Narration;
use crate::logic::proof::{Inference, Proof, Unit};
use crate::logic::search::{Flow, Search};
use crate::logic::strategies::als::letter;
use crate::text;

struct Cluster {
    digit: Digit,
    /// The nodes of each colour.
    colours: [Vec<u64>; 2],
}

/// Why a colouring removes something. Colours count from 0 across the clusters, two to each.
#[derive(Clone, Copy)]
enum Reason {
    /// The targets see both colours.
    Trap,
    /// Two places of this colour see each other.
    Wrap(usize),
    /// These colours see each other, and the targets see both of their opposites.
    Bridge(usize, usize),
    /// This colour sees both colours of the other cluster.
    Overrun(usize),
}

fn clusters(graph: &Graph) -> Vec<Cluster> {
    let (mut clusters, mut done) = (Vec::new(), graph.no_nodes());
    for (start, node) in graph.nodes.iter().enumerate() {
        if bits::contains(&done, start) {
            continue;
        }
        let [mut first, mut second] = [graph.no_nodes(), graph.no_nodes()];
        bits::add(&mut first, start);
        let mut reached = 0;
        while reached < graph.strong.gather(&first, &mut second) {
            reached = bits::members(&first).count();
            graph.strong.gather(&second, &mut first);
        }
        bits::add_all(&mut done, &first);
        bits::add_all(&mut done, &second);
        clusters.push(Cluster { digit: node.digit, colours: [first, second] });
    }
    clusters
}

fn members(graph: &Graph, board: &Board, colour: &[u64]) -> Vec<Candidate> {
    bits::members(colour).filter_map(|node| graph.nodes[node].single(board.layout())).collect()
}

fn touch(graph: &Graph, a: &[u64], b: &[u64]) -> bool {
    bits::members(a).any(|node| bits::first_common(graph.weak.row(node), b).is_some())
}

fn seeing_both(graph: &Graph, board: &Board, digit: Digit, colours: [&[u64]; 2]) -> Vec<Candidate> {
    let sees = |target, colour| bits::first_common(graph.killed_by(board, target), colour).is_some();
    board.everywhere(digit).filter(|&target| colours.iter().all(|colour| sees(target, colour))).collect()
}

pub(in crate::logic) fn simple(search: &mut Search) -> Flow {
    let (board, graph) = (search.board, graph(search, one_digit(search))?);
    for cluster in &clusters(&graph) {
        search.spend(board.layout().size() * 4)?;
        let [a, b] = &cluster.colours;
        match [a, b].iter().position(|colour| touch(&graph, colour, colour)) {
            Some(bad) => {
                offer(search, &graph, &[cluster], Reason::Wrap(bad), members(&graph, board, &cluster.colours[bad]))?
            }
            None => offer(search, &graph, &[cluster], Reason::Trap, seeing_both(&graph, board, cluster.digit, [a, b]))?,
        }
    }
    Ok(())
}

pub(in crate::logic) fn multi(search: &mut Search) -> Flow {
    let (board, graph) = (search.board, graph(search, one_digit(search))?);
    let clusters = clusters(&graph);
    for (index, one) in clusters.iter().enumerate() {
        for (other_index, other) in clusters.iter().enumerate() {
            if other.digit != one.digit || other_index == index {
                continue;
            }
            search.spend(board.layout().size() * 4)?;
            for (a, colour) in one.colours.iter().enumerate() {
                let touched = [0, 1].map(|b| touch(&graph, colour, &other.colours[b]));
                if touched == [true; 2] {
                    offer(search, &graph, &[one, other], Reason::Overrun(a), members(&graph, board, colour))?;
                }
                for b in [0, 1].into_iter().filter(|&b| touched[b] && index < other_index) {
                    let targets = seeing_both(&graph, board, one.digit, [&one.colours[1 - a], &other.colours[1 - b]]);
                    offer(search, &graph, &[one, other], Reason::Bridge(a, 2 + b), targets)?;
                }
            }
        }
    }
    Ok(())
}

fn offer(search: &mut Search, graph: &Graph, clusters: &[&Cluster], reason: Reason, targets: Vec<Candidate>) -> Flow {
    if targets.is_empty() {
        return Ok(());
    }
    let (board, layout) = (search.board, search.board.layout());
    let colours = || clusters.iter().flat_map(|cluster| &cluster.colours);
    let mut chains = ChainSearch::new(graph);
    chains.allowed.fill(0);
    colours().for_each(|colour| bits::add_all(&mut chains.allowed, colour));
    let (mut drawn, mut links) = (Vec::new(), Vec::new());
    for (bond, nodes) in graph.bonds() {
        if let (Bond::House(house), true) = (bond, bits::contains(&chains.allowed, nodes[0])) {
            drawn.push(Unit::House(house, clusters[0].digit));
            links.push([nodes[0], nodes[1]].map(|node| graph.nodes[node].candidates(layout)));
        }
    }
    // This count shows nothing, but names every link that is drawn, so that the steps which made them are kept.
    let mut inferences = vec![Inference::count(drawn.clone(), drawn)];
    for &target in &targets {
        let chain = chains.refute(search, target, (1, usize::MAX))?;
        let Some(mut cover) = chain.and_then(|chain| chain.cover(layout)) else { return Ok(()) };
        cover.links.extend(cover.ends.iter().filter_map(|&end| Unit::linking(layout, end, target)));
        inferences.push(Inference::count(cover.truths, cover.links));
    }
    let colours: Vec<Vec<Candidate>> = colours().map(|colour| members(graph, board, colour)).collect();
    let argument = Argument::Proved(Effects::removing(targets), Proof::new(inferences));
    search
        .offer(colours.iter().map(Vec::len).sum(), argument, move |narration| tell(narration, &colours, &links, reason))
}

fn tell(narration: &mut Narration, colours: &[Vec<Candidate>], links: &[[Vec<Candidate>; 2]], reason: Reason) {
    let digit = colours[0][0].digit;
    let members = |colour: usize| narration.cells(&cells_of(&colours[colour]));
    let mut sentences = vec![text!("colours", digit = narration.digit(digit), first = members(0), second = members(1))];
    if colours.len() > 2 {
        sentences.push(text!("colours-second-network", first = members(2), second = members(3)));
    }
    let meeting = |a: usize, b: usize| {
        let pairs = colours[a].iter().flat_map(|&one| colours[b].iter().map(move |&other| [one, other]));
        pairs
            .into_iter()
            .find(|&[one, other]| narration.board.layout().conflict(one, other))
            .unwrap_or([colours[a][0]; 2])
    };
    let (meetings, ending) = match reason {
        Reason::Trap => (Vec::new(), narration.targets_see(text!("seen-both-colours"))),
        Reason::Wrap(a) => {
            let pair = meeting(a, a);
            let cells = narration.cells(&cells_of(&pair));
            (vec![pair], text!("colours-wrap", cells, colour = letter(a), outcome = narration.outcome()))
        }
        Reason::Bridge(a, b) => {
            let pair = meeting(a, b);
            let [one, other] = pair.map(|end| narration.cell(end.cell));
            let [first, second, first_opposite, second_opposite] = [a, b, a ^ 1, b ^ 1].map(letter);
            sentences.push(text!("colours-bridge", one, other, first, second, first_opposite, second_opposite));
            (vec![pair], narration.targets_see(text!("seen-both-of-those")))
        }
        Reason::Overrun(a) => {
            let ending = text!("colours-overrun", colour = letter(a), outcome = narration.outcome());
            (vec![meeting(a, 2), meeting(a, 3)], ending)
        }
    };
    narration.say(Text::sentences(sentences));
    narration.say(ending);
    narration.look_for(digit);
    for (number, colour) in colours.iter().enumerate() {
        narration.as_set(number, &|narration| narration.mark(colour, Role::Set));
    }
    links.iter().for_each(|[from, to]| narration.link(from, to, Role::Strong));
    meetings.iter().for_each(|pair| narration.link(&pair[..1], &pair[1..], Role::Weak));
}
