//! How many options each item has left, and which items are down to one or none.

use crate::Matrix;
use crate::lists::Lists;

/// Flags in an item's count, which keep it from looking small.
const OPTIONAL: u32 = 1 << 30;
const COVERED: u32 = 1 << 31;
/// An item with a lower count still needs an option.
pub(super) const SATISFIED: u32 = OPTIONAL;

/// The end of a list of items.
const END: u32 = u32::MAX;

/// An item's options that are not dropped: their count in the low half, and the sum of their numbers in the high half.
/// Once the count is 1, the sum names the last one.
#[derive(Clone, Copy)]
pub(super) struct Tally(u64);

impl Tally {
    #[inline(always)]
    fn of(option: u32) -> u64 {
        u64::from(option) << 32 | 1
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0 as u32
    }
}

pub(super) struct Items {
    /// Each option's first four items, padded with one that does not exist. Four take no loop, and Sudoku has no more.
    pub(super) heads: Vec<[u32; 4]>,
    /// Each option's other items, if any option has some.
    tails: Option<Lists>,
    pub(super) tallies: Vec<Tally>,
    /// Items that have come down to one option wait in two linked lists. One is being read, and new ones join the other.
    /// A list can be added to without a branch, and without a store whose address must wait for a count.
    links: Vec<u32>,
    reading: u32,
    waiting: u32,
    /// An item that has no option left, or `END`. The lists are then broken.
    empty: u32,
}

impl Items {
    pub(super) fn new(matrix: &Matrix, columns: &Lists) -> Self {
        let padding = matrix.item_count() as u32;
        let head = |option: &[u32]| std::array::from_fn(|index| option.get(index).copied().unwrap_or(padding));
        let mut tails = Lists::new();
        matrix.options.iter().for_each(|option| tails.push(option.iter().skip(4).copied()));
        let mut this = Self {
            heads: matrix.options.iter().map(head).collect(),
            tails: (!tails.entries().is_empty()).then_some(tails),
            tallies: Vec::new(),
            links: vec![END; columns.len() + 1],
            reading: END,
            waiting: END,
            empty: END,
        };
        for (item, column) in columns.iter().enumerate() {
            let flags = if item < matrix.required_count() { 0 } else { OPTIONAL };
            let tally = Tally(column.iter().fold(flags.into(), |sum, &option| sum.wrapping_add(Tally::of(option))));
            match tally.count() {
                0 => this.empty = item as u32,
                1 => this.links[item] = std::mem::replace(&mut this.waiting, item as u32),
                _ => {}
            }
            this.tallies.push(tally);
        }
        this.tallies.push(Tally((OPTIONAL + OPTIONAL / 2).into()));
        this
    }

    /// An option's items.
    pub(super) fn of(&self, option: usize) -> impl Iterator<Item = usize> {
        let tail = self.tails.iter().flat_map(move |tails| &tails[option]);
        self.heads[option].iter().chain(tail).map(|&item| item as usize).filter(|&item| item + 1 < self.tallies.len())
    }

    #[inline(always)]
    pub(super) fn choose(&mut self, option: u32) {
        self.add(option, COVERED.into());
    }

    #[inline(always)]
    pub(super) fn drop(&mut self, option: u32) {
        let (tallies, mut waiting) = (&mut self.tallies[..], self.waiting);
        let (links, empty) = (&mut self.links[..tallies.len()], &mut self.empty);
        each_item(
            &self.heads,
            &self.tails,
            option,
            #[inline(always)]
            |item| {
                let tally = Tally(tallies[item as usize].0.wrapping_sub(Tally::of(option)));
                tallies[item as usize] = tally;
                links[item as usize] = waiting;
                waiting = std::hint::select_unpredictable(tally.count() == 1, item, waiting);
                if tally.count() == 0 {
                    *empty = item;
                }
            },
        );
        self.waiting = waiting;
    }

    /// Takes back the choice or the dropping of an option.
    #[inline(always)]
    pub(super) fn reopen(&mut self, option: u32, was_chosen: bool) {
        self.add(
            option,
            std::hint::select_unpredictable(was_chosen, u64::from(COVERED).wrapping_neg(), Tally::of(option)),
        );
    }

    #[inline(always)]
    fn add(&mut self, option: u32, change: u64) {
        let tallies = &mut self.tallies[..];
        each_item(
            &self.heads,
            &self.tails,
            option,
            #[inline(always)]
            |item| tallies[item as usize].0 = tallies[item as usize].0.wrapping_add(change),
        );
    }

    /// The next item that is down to one option, with that option. The error is an item that has none.
    #[inline(always)]
    pub(super) fn next_single(&mut self) -> Result<Option<(u32, u32)>, u32> {
        if self.empty != END {
            return Err(self.empty);
        }
        loop {
            if self.reading == END {
                self.reading = std::mem::replace(&mut self.waiting, END);
            }
            let item = self.reading;
            let Some(&tally) = self.tallies.get(item as usize) else { return Ok(None) };
            self.reading = self.links[item as usize];
            if tally.count() == 1 {
                return Ok(Some((item, (tally.0 >> 32) as u32)));
            }
        }
    }

    pub(super) fn forget_singles(&mut self) {
        (self.reading, self.waiting, self.empty) = (END, END, END);
    }
}

#[inline(always)]
fn each_item(heads: &[[u32; 4]], tails: &Option<Lists>, option: u32, mut visit: impl FnMut(u32)) {
    let [a, b, c, d] = heads[option as usize];
    visit(a);
    visit(b);
    visit(c);
    visit(d);
    if let Some(tails) = tails {
        for &item in &tails[option as usize] {
            visit(item)
        }
    }
}
