//! From a grid's place to the chances of what each of its cells holds.

mod glyph;
mod ink;
mod network;
mod patch;
mod style;
mod theme;

use glyph::Glyph;
use ink::{Grey, Ink};
use network::{Chances, Network};
use patch::Patch;
use style::{Style, styles};

use crate::grid::Mesh;
use crate::picture::{Color, Picture};
use crate::stats::{best, median, quantile};

/// What one cell may hold.
#[derive(Clone, Debug)]
pub(crate) struct CellProbabilities {
    /// The chance of no digit, and then of each digit that the grid's size allows.
    pub(crate) digits: Vec<f32>,
    /// The chance that its digit, if it has one, is a given.
    pub(crate) given: f32,
    /// The chance that its digit is in handwriting.
    pub(crate) written: f32,
}

pub(crate) struct Reading {
    /// Turned so that the digits are upright.
    pub(crate) mesh: Mesh,
    pub(crate) cells: Vec<CellProbabilities>,
    /// Whether enough cells clearly hold digits, and of this size of grid.
    pub(crate) is_sudoku: bool,
}

/// What was measured in one cell.
struct CellFeatures {
    chances: Chances,
    /// The likeliest digit, less one.
    digit: usize,
    glyph: Glyph,
    strength: f32,
    strokes: Color,
    ground: Color,
    /// Whether its ink is light in a grid of dark, or the other way round.
    is_negative: bool,
}

impl CellFeatures {
    fn is_filled(&self) -> bool {
        self.chances.empty < 0.5
    }
}

pub(crate) fn read(picture: &Picture, mesh: &Mesh) -> Reading {
    let network = Network::new();
    let patches: Vec<_> = (0..mesh.size * mesh.size).map(|cell| Patch::cut(picture, mesh, cell)).collect();
    let greys: Vec<_> = patches.iter().map(Grey::of).collect();
    let is_light = greys.iter().map(|grey| grey.reach(true) - grey.reach(false)).sum::<f32>() > 0.0;
    let inks: Vec<_> = greys.iter().map(|grey| Ink::of(grey, is_light)).collect();
    let typical = quantile(inks.iter().map(|ink| ink.strength), 0.88).max(0.08);
    let turns = upright_turns(&network, &inks, typical);

    let see = |cell: usize| {
        let patch = Patch(turned(&patches[cell].0, turns));
        let look = |ink: &Ink, is_negative: bool| {
            let ink = Ink { amounts: turned(&ink.amounts, turns), ..*ink };
            let chances = network.classify(ink.input(typical));
            let (strokes, ground) = ink.colors(&patch);
            let digit = best(0..9, |&index| chances.digit(index)).unwrap_or(0);
            CellFeatures {
                chances,
                digit,
                glyph: Glyph::of(&ink),
                strength: ink.strength,
                strokes,
                ground,
                is_negative,
            }
        };
        let seen = look(&inks[cell], false);
        let (usual, contrary) = (greys[cell].reach(is_light), greys[cell].reach(!is_light));
        if contrary < 25.0 || contrary < usual * 0.7 {
            return seen;
        }
        // Only an app's highlight turns a cell to negative, so only print counts there.
        let negative = look(&Ink::of(&greys[cell], !is_light), true);
        let (printed, here) = (negative.chances.printed[negative.digit], seen.chances);
        let is_plain = printed > 0.8 && (contrary > usual * 2.0 || !seen.is_filled());
        if is_plain || printed + negative.chances.empty * 0.5 > here.empty.max(here.likeliest_digit()) {
            negative
        } else {
            seen
        }
    };
    let seen: Vec<_> = turned(&(0..inks.len()).collect::<Vec<_>>(), turns).into_iter().map(see).collect();

    let mut cells: Vec<_> = seen
        .iter()
        .zip(styles(&seen, mesh.size))
        .map(|(seen, style)| probabilities(&seen.chances, mesh.size, style))
        .collect();
    doubt_faint_writing(&mut cells, &seen, typical);
    let is_sudoku = is_sudoku(&seen, mesh.size);
    Reading { mesh: (0..turns).fold(mesh.clone(), |mesh, _| mesh.turned()), cells, is_sudoku }
}

/// How many quarter turns make the boldest cells read best. A file's own record of that may be stale.
fn upright_turns(network: &Network, inks: &[Ink], typical: f32) -> usize {
    let mut boldest: Vec<_> = inks.iter().collect();
    boldest.sort_by(|one, other| other.strength.total_cmp(&one.strength));
    let inputs: Vec<_> = boldest.iter().take(14).map(|ink| ink.input(typical)).collect();
    let score = |&turns: &usize| {
        let chances = inputs.iter().map(|input| network.classify(turned(input, turns)));
        let fit: f32 = chances.map(|chances| (chances.likeliest_digit() + chances.empty * 0.5 + 0.02).ln()).sum();
        fit + if turns == 0 { 2.0 } else { 0.0 }
    };
    best(0..4, score).unwrap_or(0)
}

/// A square of values, with its right side made its top so many times.
fn turned<T: Copy>(square: &[T], turns: usize) -> Vec<T> {
    let side = square.len().isqrt();
    let source = |index: usize| (0..turns).fold(index, |index, _| index % side * side + side - 1 - index / side);
    (0..square.len()).map(|index| square[source(index)]).collect()
}

fn probabilities(chances: &Chances, size: usize, Style { given, written }: Style) -> CellProbabilities {
    let mut digits: Vec<f32> = [chances.empty].into_iter().chain((0..size).map(|index| chances.digit(index))).collect();
    // What the network took for neither these digits nor an empty cell could be any of them.
    let unexplained = (1.0 - digits.iter().sum::<f32>()).max(0.0) / digits.len() as f32;
    digits.iter_mut().for_each(|chance| *chance += unexplained + 1e-7);
    CellProbabilities { digits, given, written }
}

/// A digit that is much fainter than the player's others may have been rubbed out.
fn doubt_faint_writing(cells: &mut [CellProbabilities], seen: &[CellFeatures], typical: f32) {
    let is_written =
        |probabilities: &CellProbabilities, seen: &CellFeatures| seen.is_filled() && probabilities.written > 0.5;
    let strengths = cells
        .iter()
        .zip(seen)
        .filter(|(probabilities, seen)| is_written(probabilities, seen))
        .map(|(_, seen)| seen.strength);
    let faint = (median(strengths) * 0.65).max(typical * 0.3);
    for (probabilities, _) in cells
        .iter_mut()
        .zip(seen)
        .filter(|(probabilities, seen)| is_written(probabilities, seen) && seen.strength < faint)
    {
        probabilities.digits.iter_mut().for_each(|chance| *chance *= 0.8);
        probabilities.digits[0] += 0.2;
    }
}

fn is_sudoku(seen: &[CellFeatures], size: usize) -> bool {
    let filled = || seen.iter().filter(|seen| seen.is_filled());
    let clear = |index: usize| filled().filter(|seen| seen.chances.digit(index) > 0.8).count();
    let (within, beyond) = ((0..size).map(clear).sum::<usize>(), (size..9).map(clear).sum::<usize>());
    let kinds = (0..size).filter(|&index| clear(index) > 0).count();
    kinds * 2 >= size && within * 2 > filled().count() && beyond * 8 <= within
}
