//! The options chosen and dropped so far, and what follows from them by the items alone.

use crate::Matrix;
use crate::lists::Lists;

/// Twice an option's number if it is chosen, and one more if it is dropped.
pub(super) type Literal = u32;

/// An option's values.
const OPEN: u8 = 1;
pub(super) const CHOSEN: u8 = 2;
const DROPPED: u8 = 4;

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Decision,
    /// It shares an item with this chosen option.
    Rival(u32),
    /// It is this item's last option.
    Item(u32),
    /// A learned clause, by its place in the store.
    Clause(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) level: u32,
    /// Its place on the trail.
    pub(super) time: u32,
    pub(super) reason: Reason,
}

/// Added to the count of an item that needs no option, so that it never looks scarce.
pub(super) const CONTENT: u32 = 1 << 30;

pub(super) struct State {
    /// Each option's first four items, padded with one that does not exist. Four take no loop, and Sudoku has no more.
    pub(super) heads: Vec<[u32; 4]>,
    /// Each option's other items, if any option has some.
    pub(super) tails: Option<Lists>,
    pub(super) columns: Lists,
    /// For each item, how many of its options are not dropped.
    pub(super) counts: Vec<u32>,
    pub(super) values: Vec<u8>,
    pub(super) origins: Vec<Origin>,
    /// The true literals in order are `trail[..length]`. The spare room lets a loop write first and count afterwards.
    pub(super) trail: Vec<Literal>,
    pub(super) length: usize,
    /// Where each decision stands on the trail.
    pub(super) decisions: Vec<u32>,
    /// `scarce[next..end]` are items that have come down to one option.
    scarce: Vec<u32>,
    next: usize,
    end: usize,
    pub(super) steps: u64,
}

impl State {
    pub(super) fn new(matrix: &Matrix) -> Self {
        let (options, items, columns) = (matrix.option_count(), matrix.item_count(), matrix.columns());
        let head = |option: &[u32]| std::array::from_fn(|index| option.get(index).copied().unwrap_or(items as u32));
        let mut tails = Lists::new();
        matrix.options.iter().for_each(|option| tails.push(option.iter().skip(4).copied()));
        let mut counts: Vec<u32> = columns.iter().map(|column| column.len() as u32).chain([CONTENT / 2]).collect();
        counts[matrix.required_count()..].iter_mut().for_each(|count| *count += CONTENT);
        let mut scarce: Vec<u32> = (0..items as u32).filter(|&item| counts[item as usize] < 2).collect();
        let end = scarce.len();
        scarce.resize(items + 1, 0);
        Self {
            heads: matrix.options.iter().map(head).collect(),
            tails: (!tails.entries().is_empty()).then_some(tails),
            columns,
            counts,
            values: vec![OPEN; options],
            origins: vec![Origin { level: 0, time: 0, reason: Reason::Decision }; options],
            trail: vec![0; options + 1],
            length: 0,
            decisions: Vec::new(),
            scarce,
            next: 0,
            end,
            steps: 0,
        }
    }

    #[inline]
    pub(super) fn is_true(&self, literal: Literal) -> bool {
        self.values[literal as usize / 2] == CHOSEN << (literal & 1)
    }

    #[inline]
    pub(super) fn is_false(&self, literal: Literal) -> bool {
        self.is_true(literal ^ 1)
    }

    /// The false literal of an option that is not open.
    #[inline]
    pub(super) fn denial(&self, option: usize) -> Literal {
        2 * option as u32 + u32::from(self.values[option] == CHOSEN)
    }

    /// An item's options that are neither chosen nor dropped.
    #[inline]
    pub(super) fn open(&self, item: usize) -> impl Iterator<Item = u32> {
        self.columns[item].iter().copied().filter(|&option| self.values[option as usize] == OPEN)
    }

    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    /// How much of the trail comes before any decision.
    pub(super) fn root_length(&self) -> usize {
        self.decisions.first().map_or(self.length, |&time| time as usize)
    }

    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.length as u32);
        self.assign(literal, Reason::Decision);
    }

    /// Makes an open literal true. A chosen option's rivals are dropped at once, so two chosen ones never clash.
    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let (option, level, start) = (literal as usize / 2, self.level(), self.length);
        let Self { heads, tails, columns, counts, values, origins, trail, scarce, .. } = self;
        let (counts, values, trail, scarce) = (&mut counts[..], &mut values[..], &mut trail[..], &mut scarce[..]);
        values[option] = CHOSEN << (literal & 1);
        trail[start] = literal;
        let (mut length, mut first_dropped, mut cause) = (start + 1, start, reason);
        if literal & 1 == 0 {
            origins[option] = Origin { level, time: start as u32, reason };
            (first_dropped, cause) = (length, Reason::Rival(option as u32));
            each_item(
                heads,
                tails,
                option,
                #[inline(always)]
                |item| {
                    if item < columns.len() {
                        counts[item] += CONTENT;
                        for &rival in &columns[item] {
                            let value = &mut values[rival as usize];
                            let was_open = *value & OPEN;
                            *value += was_open * (DROPPED - OPEN);
                            trail[length] = 2 * rival + 1;
                            length += usize::from(was_open);
                        }
                    }
                },
            );
        }
        let mut end = self.end;
        for (time, &dropped) in (first_dropped as u32..).zip(&trail[first_dropped..length]) {
            origins[dropped as usize / 2] = Origin { level, time, reason: cause };
            each_item(
                heads,
                tails,
                dropped as usize / 2,
                #[inline(always)]
                |item| {
                    counts[item] -= 1;
                    scarce[end] = item as u32;
                    end += usize::from(counts[item] == 1);
                },
            );
        }
        (self.length, self.end) = (length, end);
    }

    /// Chooses the last option of each item that is down to one, or returns an item that has none.
    pub(super) fn propagate(&mut self) -> Result<(), u32> {
        while self.next < self.end {
            let item = self.scarce[self.next];
            self.next += 1;
            if self.counts[item as usize] < CONTENT {
                let open = |last: u32, &option: &u32| if self.values[option as usize] == OPEN { option } else { last };
                let last = self.columns[item as usize].iter().fold(u32::MAX, open);
                if last == u32::MAX {
                    return Err(item);
                }
                self.assign(2 * last, Reason::Item(item));
            }
        }
        (self.next, self.end) = (0, 0);
        Ok(())
    }

    /// Takes back every decision after the first `level`.
    pub(super) fn backjump(&mut self, level: u32) {
        let Some(&start) = self.decisions.get(level as usize) else { return };
        let (counts, values) = (&mut self.counts[..], &mut self.values[..]);
        let padding = counts.len() - 1;
        for &literal in &self.trail[start as usize..self.length] {
            values[literal as usize / 2] = OPEN;
            let change = if literal & 1 == 0 { CONTENT.wrapping_neg() } else { 1 };
            each_item(
                &self.heads,
                &self.tails,
                literal as usize / 2,
                #[inline(always)]
                |item| counts[item] = counts[item].wrapping_add(change),
            );
        }
        counts[padding] = CONTENT + CONTENT / 2;
        self.steps += (self.length - start as usize) as u64;
        self.decisions.truncate(level as usize);
        (self.length, self.next, self.end) = (start as usize, 0, 0);
    }
}

#[inline(always)]
pub(super) fn each_item(heads: &[[u32; 4]], tails: &Option<Lists>, option: usize, mut visit: impl FnMut(usize)) {
    let [a, b, c, d] = heads[option];
    visit(a as usize);
    visit(b as usize);
    visit(c as usize);
    visit(d as usize);
    if let Some(tails) = tails {
        for &item in &tails[option] {
            visit(item as usize)
        }
    }
}
