//! Options, checked: what the puzzles must be like, or the reason why there can be none.

use super::clue_range::{ClueRange, Limits};
use super::difficulty::Difficulty;
use super::rare::Rarity;
use super::regions::Regions;
use super::{GenerateOptions, Refusal, Symmetry, Variant};
use crate::draft::refuse;
use crate::grid::{Cage, Cell, Kind, Layout, Rules, kind_named};
use crate::text;

/// About a second's work.
pub(super) const SECOND: u64 = 100_000_000;

/// Checked options.
#[derive(Clone, Debug)]
pub(super) struct Spec {
    /// Without regions, cages and `kinds`, which each puzzle draws for itself.
    pub(super) layout: Layout,
    pub(super) jigsaw: bool,
    pub(super) killer: bool,
    /// The constraints that are drawn over a solution.
    pub(super) kinds: Vec<&'static Kind>,
    pub(super) symmetry: Symmetry,
    /// The cells that are given or blanked together.
    pub(super) groups: Vec<Vec<Cell>>,
    /// The number of clues, also that of a pattern.
    pub(super) clues: Option<ClueRange>,
    pub(super) pattern: Option<Vec<Cell>>,
    pub(super) minimal: bool,
    pub(super) allow_multiple: bool,
    pub(super) difficulty: Difficulty,
    pub(super) rarity: Option<Rarity>,
    /// The work that one puzzle may take.
    pub(super) patience: u64,
}

impl Spec {
    pub(super) fn new(options: &GenerateOptions) -> Result<Self, Refusal> {
        let drawn: Option<Vec<bool>> = (options.pattern.as_ref())
            .map(|text| text.chars().filter(|c| !c.is_whitespace()).map(|c| !".0-_".contains(c)).collect());
        let layout = layout(options, drawn.as_ref().map(Vec::len))?;
        let size = layout.size();
        let groups = options.symmetry.groups(size);
        let mut spec = Self {
            jigsaw: options.variant.contains(&Variant::Jigsaw),
            killer: options.variant.contains(&Variant::Killer),
            kinds: kinds(options).filter(|kind| !is_preset(kind)).collect(),
            symmetry: options.symmetry,
            clues: None,
            pattern: None,
            minimal: options.minimal,
            allow_multiple: options.allow_multiple,
            difficulty: Difficulty::default(),
            rarity: None,
            patience: 0,
            layout,
            groups,
        };
        if !spec.kinds.is_empty() && size < 4 {
            return refuse(text!("generate-small-for-constraints"));
        }
        if spec.jigsaw && size < 4 {
            return refuse(text!("generate-small-for-jigsaw"));
        }
        spec.difficulty = Difficulty::new(options, &spec.typical_layout()?, !spec.kinds.is_empty())?;
        if spec.allow_multiple && (spec.minimal || !spec.difficulty.is_any()) {
            return refuse(text!("generate-needs-one-solution"));
        }
        if let Some(drawn) = drawn {
            spec.pattern = Some(spec.checked_pattern(&drawn)?);
        }
        let limits = Limits {
            size,
            fewest: spec.fewest_clues(),
            drawn: spec.pattern.as_ref().map(Vec::len),
            groups: &spec.groups,
            is_unchecked: spec.allow_multiple && !spec.killer,
        };
        spec.clues = ClueRange::new(options, &limits)?;
        spec.rarity = Rarity::of(&spec);
        spec.patience = options.patience.map_or(spec.usual_patience(), |seconds| u64::from(seconds.max(1)) * SECOND);
        Ok(spec)
    }

    fn usual_patience(&self) -> u64 {
        match self.rarity {
            Some(_) if self.difficulty.least_rating() > 100 => 600 * SECOND,
            Some(_) => 60 * SECOND,
            // Tiny grids have few puzzles to try; large ones take long over each.
            None => {
                (10 * SECOND * (self.layout.cell_count() as u64).pow(2) / (81 * 81)).clamp(SECOND / 10, 60 * SECOND)
            }
        }
    }

    /// A layout with the kinds of houses and cages that the puzzles will have.
    fn typical_layout(&self) -> Result<Layout, Refusal> {
        let mut rules = self.layout.rules().clone();
        rules.regions = self.jigsaw.then(|| Regions::compact(rules.size).of);
        rules.cages.extend(self.killer.then(|| Cage { sum: 1, cells: vec![0] }));
        Layout::new(rules).or_else(|error| refuse(error.text()))
    }

    /// Whether rows, columns and boxes are all the rules that there are.
    pub(super) fn is_plain(&self) -> bool {
        !self.jigsaw && !self.killer && self.kinds.is_empty() && self.layout.is_plain()
    }

    fn checked_pattern(&self, drawn: &[bool]) -> Result<Vec<Cell>, Refusal> {
        let (size, cells) = (self.layout.size(), self.layout.cell_count());
        if drawn.len() != cells {
            return refuse(text!("generate-pattern-size", drawn = drawn.len(), size, cells));
        }
        if self.groups.iter().any(|group| group.iter().any(|&cell| drawn[cell] != drawn[group[0]])) {
            return refuse(text!("generate-pattern-symmetry", symmetry = self.symmetry.id()));
        }
        let [tall, wide] = self.layout.rules().box_shape;
        let bands = if tall == 1 || wide == 1 { [size, size] } else { [tall, wide] };
        for (are_rows, band, [across, along]) in [(true, bands[0], [size, 1]), (false, bands[1], [1, size])] {
            let is_empty = |&line: &usize| (0..size).all(|place| !drawn[line * across + place * along]);
            let empty: Vec<usize> = (0..size).filter(is_empty).collect();
            let twins = empty.windows(2).find(|pair| pair[0] / band == pair[1] / band);
            if let Some(pair) = twins.filter(|_| self.is_plain() && !self.allow_multiple) {
                let (one, other) = (pair[0] + 1, pair[1] + 1);
                return refuse(if are_rows {
                    text!("generate-pattern-empty-rows", one, other)
                } else {
                    text!("generate-pattern-empty-columns", one, other)
                });
            }
        }
        Ok((0..cells).filter(|&cell| drawn[cell]).collect())
    }

    /// No puzzle of this kind with fewer clues has one solution.
    fn fewest_clues(&self) -> usize {
        let size = self.layout.size();
        match (size, self.layout.houses().len()) {
            _ if self.killer || self.allow_multiple || !self.kinds.is_empty() || !self.layout.can_relabel_digits() => 0,
            // Each of these was proved by exhaustive search.
            (4, 12) if self.is_plain() => 4,
            (6, 18) if self.is_plain() => 8,
            (9, 27) if self.is_plain() => 17,
            // Two digits that are never given could be swapped.
            _ => size - 1,
        }
    }
}

/// The kinds of constraint that were asked for, each once.
fn kinds(options: &GenerateOptions) -> impl Iterator<Item = &'static Kind> {
    Variant::ALL
        .iter()
        .filter(|variant| options.variant.contains(variant))
        .filter_map(|variant| kind_named(variant.id()))
}

/// Whether the solution is made to fit a kind, and not the other way round.
fn is_preset(kind: &Kind) -> bool {
    kind.is_everywhere() && kind.completes.is_none()
}

fn layout(options: &GenerateOptions, drawn_cells: Option<usize>) -> Result<Layout, Refusal> {
    let of_box = options.box_shape.map(|[tall, wide]| tall.saturating_mul(wide));
    let of_pattern = drawn_cells.map(usize::isqrt).filter(|&size| size > 0 && Some(size * size) == drawn_cells);
    let mut rules = Rules::classic(options.size.or(of_box).or(of_pattern).unwrap_or(9));
    rules.box_shape = options.box_shape.unwrap_or(rules.box_shape);
    rules.diagonals = options.variant.contains(&Variant::Diagonal);
    rules.windows = options.variant.contains(&Variant::Windoku);
    rules.constraints =
        kinds(options).filter(|kind| is_preset(kind)).map(|kind| kind.on(Vec::new(), rules.size)).collect();
    if rules.diagonals && matches!(rules.size, 2 | 3) {
        return refuse(text!("generate-small-for-diagonals", size = rules.size));
    }
    Layout::new(rules).or_else(|error| refuse(error.text()))
}
