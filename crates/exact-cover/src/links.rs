//! Algorithm X on dancing links.

use crate::{Event, Matrix, Search};

/// A 1 of the matrix, in its item's ring. The first nodes head the rings, one for each item.
#[derive(Clone, Copy)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    /// The next node of the same option, round and round.
    next: u32,
}

/// An item, in the ring of those still to be covered. An optional one is in a ring by itself.
#[derive(Clone, Copy)]
struct Item {
    left: u32,
    right: u32,
    options: u32,
}

/// Algorithm X: covers the item with the fewest options in each possible way. It lists every solution once, in memory
/// that does not grow.
pub struct DancingLinks {
    nodes: Vec<Node>,
    /// The last is no item, but heads the ring.
    items: Vec<Item>,
    option_of: Vec<u32>,
    /// The node being tried at each depth.
    path: Vec<u32>,
    /// The items covered, in order, so that they can be uncovered in reverse.
    covered: Vec<u32>,
    retreating: bool,
    steps: u64,
    guesses: u64,
}

/// Links changed or followed in a unit of work.
const STEPS_PER_WORK: u64 = 3;

impl DancingLinks {
    /// A search of `matrix`, not yet begun.
    pub fn new(matrix: &Matrix) -> Self {
        let root = matrix.item_count() as u32;
        let mut nodes: Vec<Node> = (0..root).map(|item| Node { up: item, down: item, item, next: item }).collect();
        let mut items: Vec<Item> = (0..=root).map(|item| Item { left: item, right: item, options: 0 }).collect();
        for item in 0..matrix.required_count() {
            let last = std::mem::replace(&mut items[root as usize].left, item as u32);
            items[last as usize].right = item as u32;
            items[item] = Item { left: last, right: root, options: 0 };
        }
        let mut option_of = vec![0; nodes.len()];
        for option in 0..matrix.option_count() {
            let (first, members) = (nodes.len(), &matrix.options[option]);
            for (index, &item) in members.iter().enumerate() {
                let (node, next) = ((first + index) as u32, (first + (index + 1) % members.len()) as u32);
                let up = std::mem::replace(&mut nodes[item as usize].up, node);
                nodes[up as usize].down = node;
                nodes.push(Node { up, down: item, item, next });
                items[item as usize].options += 1;
                option_of.push(option as u32);
            }
        }
        let steps = nodes.len() as u64;
        Self { nodes, items, option_of, path: Vec::new(), covered: Vec::new(), retreating: false, steps, guesses: 0 }
    }

    fn scarcest_item(&mut self) -> Option<u32> {
        let root = self.items.len() as u32 - 1;
        let (mut best, mut fewest) = (None, u32::MAX);
        let mut item = self.items[root as usize].right;
        while item != root && fewest > 1 {
            let Item { right, options, .. } = self.items[item as usize];
            if options < fewest {
                (best, fewest) = (Some(item), options);
            }
            item = right;
            self.steps += 1;
        }
        best
    }

    fn cover(&mut self, item: u32) {
        let Item { left, right, .. } = self.items[item as usize];
        self.items[left as usize].right = right;
        self.items[right as usize].left = left;
        self.covered.push(item);
        let mut row = self.nodes[item as usize].down;
        while row != item {
            let mut node = self.nodes[row as usize].next;
            while node != row {
                let Node { up, down, item, next } = self.nodes[node as usize];
                self.nodes[up as usize].down = down;
                self.nodes[down as usize].up = up;
                self.items[item as usize].options -= 1;
                self.steps += 2;
                node = next;
            }
            row = self.nodes[row as usize].down;
        }
    }

    /// Uncovers, latest first, until `item` is the last one covered.
    fn uncover_after(&mut self, item: u32) {
        while self.covered.last().is_some_and(|&last| last != item) {
            self.uncover_last();
        }
    }

    fn uncover_last(&mut self) {
        let Some(item) = self.covered.pop() else { return };
        let mut row = self.nodes[item as usize].up;
        while row != item {
            // An option's nodes are in different rings, so the order in which they return does not matter.
            let mut node = self.nodes[row as usize].next;
            while node != row {
                let Node { up, down, item, next } = self.nodes[node as usize];
                self.nodes[up as usize].down = node;
                self.nodes[down as usize].up = node;
                self.items[item as usize].options += 1;
                node = next;
            }
            row = self.nodes[row as usize].up;
        }
        let Item { left, right, .. } = self.items[item as usize];
        self.items[left as usize].right = item;
        self.items[right as usize].left = item;
    }

    /// Chooses the option below `above` in its ring, or gives the item up if there is none.
    fn try_below(&mut self, above: u32) {
        let Node { down: row, item, .. } = self.nodes[above as usize];
        self.retreating = row == item;
        if self.retreating {
            return self.uncover_last();
        }
        self.guesses += u64::from(self.nodes[row as usize].down != item);
        self.path.push(row);
        let mut node = self.nodes[row as usize].next;
        while node != row {
            self.cover(self.nodes[node as usize].item);
            node = self.nodes[node as usize].next;
        }
    }
}

impl Search for DancingLinks {
    fn advance(&mut self, until: u64) -> Event {
        while self.work() < until {
            self.steps += 2;
            if self.retreating {
                let Some(row) = self.path.pop() else { return Event::Exhausted };
                self.uncover_after(self.nodes[row as usize].item);
                self.try_below(row);
            } else if let Some(item) = self.scarcest_item() {
                self.cover(item);
                self.try_below(item);
            } else {
                self.retreating = true;
                self.steps += self.path.len() as u64;
                return Event::Solution(self.path.iter().map(|&row| self.option_of[row as usize] as usize).collect());
            }
        }
        Event::Paused
    }

    fn work(&self) -> u64 {
        self.steps / STEPS_PER_WORK
    }

    fn guesses(&self) -> u64 {
        self.guesses
    }
}
