//! Finds a grid: a seed is one cell, a lattice grows from it, a window of that is the Sudoku, and a mesh is its place.

mod lattice;
mod lines;
mod mesh;
mod seeds;
mod window;

use lattice::Lattice;
use lines::{Lines, Polarity};
pub(crate) use mesh::Mesh;
use seeds::{Seed, seeds};
use window::{Edges, Window};

use crate::picture::Picture;
use crate::point::{Frame, Point};
use crate::stats::best;

const SIZES: [usize; 3] = [9, 6, 4];
/// How many crossings one search may look for, so that a busy picture with no grid is refused quickly.
const MOST_CROSSINGS: usize = 7000;
/// How many of the grids that one search finds are worth reading.
const MOST_GRIDS: usize = 3;
/// The score of a window that is surely a grid.
const CLEAR: f32 = 0.75;
/// Seeds are first sought only at levels with no more pixels than this.
const COARSE_PIXELS: usize = 1_100_000;

/// A place where a grid may be.
pub(crate) struct Candidate {
    pub(crate) mesh: Mesh,
    /// Whether too few of its lines were seen to be sure of it.
    pub(crate) is_guess: bool,
}

/// The few likeliest places, best first. The slower searches run only if the earlier places are passed over.
pub(crate) fn candidates(picture: &Picture) -> impl Iterator<Item = Candidate> {
    [true, false].into_iter().flat_map(move |coarse| {
        let levels = picture.levels.iter().enumerate();
        let levels = levels.filter(|(_, plane)| (plane.pixels.len() <= COARSE_PIXELS) == coarse);
        let mut seeds: Vec<_> = levels.flat_map(|(level, plane)| seeds(plane, (1 << level) as f32)).collect();
        seeds.sort_by(|one, other| other.frame.pitch().total_cmp(&one.frame.pitch()));
        let (found, grown) = grow_all(picture, &seeds);
        let guesses = std::iter::once_with(move || guess(picture, &seeds, grown)).flatten();
        let marked = |is_guess| move |mesh| Candidate { mesh, is_guess };
        likeliest(found).map(marked(false)).chain(guesses.map(marked(true)))
    })
}

/// The grids that grow from the seeds, each with its score, and all the lattices.
fn grow_all<'a>(picture: &'a Picture, seeds: &[Seed]) -> (Vec<(f32, Mesh)>, Vec<Lattice<'a>>) {
    let (mut budget, mut least_pitch) = (MOST_CROSSINGS, 0.0f32);
    let (mut found, mut grown) = (Vec::<(f32, Mesh)>::new(), Vec::<Lattice>::new());
    let is_clear = |(score, mesh): &&(f32, Mesh)| *score > CLEAR && mesh.size == 9;
    for &Seed { frame, polarity, .. } in seeds {
        if budget == 0 || frame.pitch() < least_pitch {
            break;
        }
        // Growth can go astray, so the same lines get a second try from another cell, but no third.
        let is_here = |known: Frame| {
            (known.origin - frame.origin).length() < frame.pitch() * 0.3
                && (known.pitch() / frame.pitch() - 1.0).abs() < 0.25
        };
        let tries = grown.iter().filter(|lattice| lattice.lines.polarity == polarity && lattice.known().any(is_here));
        let clear_grids_here = found.iter().filter(is_clear).filter(|(_, mesh)| mesh.holds(frame.at(0.5, 0.5)));
        if tries.count() > 1 || clear_grids_here.count() > 1 {
            continue;
        }
        let Some(lattice) = Lattice::grow(Lines { picture, polarity }, frame, &mut budget) else { continue };
        let crossings = lattice.known().count();
        if crossings >= 9 {
            // Most of a large grid is reason enough to look further for the rest.
            let wider = if crossings >= 30 { lattice.widened().widened().widened() } else { lattice.widened() };
            budget = budget.saturating_sub(wider.known().count());
            let edges = Edges::of(&wider);
            let windows = SIZES.into_iter().filter_map(|size| edges.best_window(size));
            found.extend(windows.filter_map(|(window, score)| {
                Some((score, edges.mesh(&wider.refined(window.corner, window.size), window)?))
            }));
            least_pitch = found.iter().filter(is_clear).map(|(_, mesh)| mesh.side() / 9.0 * 0.6).fold(0.0, f32::max);
        }
        grown.push(lattice);
    }
    (found, grown)
}

/// Some apps draw few lines, or very faint ones. But their grids are regular, so one box or a few crossings place one.
fn guess(picture: &Picture, seeds: &[Seed], mut grown: Vec<Lattice>) -> impl Iterator<Item = Mesh> + use<> {
    let side = picture.color.width.min(picture.color.height) as f32;
    let boxes = seeds.iter().filter(|seed| seed.is_box && seed.frame.pitch() * 8.7 < side).take(4);
    let boxes = boxes.map(|seed| (Lines { picture, polarity: seed.polarity }, seed.frame));
    grown.sort_by_cached_key(|lattice| std::cmp::Reverse(lattice.known().count()));
    let parts = grown.iter().take(3).filter_map(|lattice| Some((lattice.lines, lattice.mean_frame()?)));
    let guesses = parts.chain(boxes).filter_map(|(lines, frame)| {
        let lattice = Lattice::regular(lines, frame);
        let edges = Edges::of(&lattice);
        let (window, score) = edges.fullest_window(9)?;
        Some((score, edges.mesh(&lattice, window)?))
    });
    likeliest(guesses.collect())
}

/// The largest and clearest grids, each once.
fn likeliest(mut found: Vec<(f32, Mesh)>) -> impl Iterator<Item = Mesh> {
    let rank = |(score, mesh): &(f32, Mesh)| score * mesh.side() * mesh.size as f32;
    found.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
    let mut distinct: Vec<Mesh> = Vec::new();
    for (_, mesh) in found {
        let is_near = |(one, other): (Point, Point)| (one - other).length() < mesh.side() / 30.0;
        let is_same =
            |kept: &Mesh| kept.size == mesh.size && kept.corners().into_iter().zip(mesh.corners()).all(is_near);
        if !distinct.iter().any(is_same) {
            distinct.push(mesh);
        }
    }
    distinct.into_iter().take(MOST_GRIDS)
}

/// The grid whose corners are roughly these, which run clockwise round a convex shape.
pub(crate) fn fit(picture: &Picture, corners: [Point; 4]) -> Option<Mesh> {
    let project = perspective(corners);
    let tries = SIZES.into_iter().flat_map(|size| [(size, Polarity::Dark), (size, Polarity::Light)]);
    let fitted = tries.map(|(size, polarity)| {
        let mut lattice = Lattice::new(Lines { picture, polarity });
        let window = Window { corner: (0, 0), size };
        let at = |x: usize, y: usize| project(x as f32 / size as f32, y as f32 / size as f32);
        for (x, y) in (0..=size).flat_map(|y| (0..=size).map(move |x| (x, y))) {
            let frame = Frame { origin: at(x, y), right: at(x + 1, y) - at(x, y), down: at(x, y + 1) - at(x, y) };
            lattice.set((x, y), Frame { origin: lattice.lines.snap(frame, 0.25).0, ..frame });
        }
        let lattice = (0..3).fold(lattice, |lattice, _| lattice.refined(window.corner, size));
        let edges = Edges::of(&lattice);
        // Many of a small grid's lines lie near those of a 9x9, so it must be clearly the better fit.
        let bonus = if size == 9 { 0.1 } else { 0.0 };
        (edges.clarity(window) + bonus, edges.mesh(&lattice, window))
    });
    best(fitted, |&(clarity, _)| clarity)?.1
}

/// The projection that takes the unit square to these corners.
fn perspective([first, second, third, fourth]: [Point; 4]) -> impl Fn(f32, f32) -> Point {
    let right_side = second - third;
    let bottom = fourth - third;
    let skew = first - second + third - fourth;
    let area = right_side.cross(bottom);
    let (per_x, per_y) = (skew.cross(bottom) / area, right_side.cross(skew) / area);
    let (right, down) = (second * (1.0 + per_x) - first, fourth * (1.0 + per_y) - first);
    move |x, y| (first + right * x + down * y) * (1.0 / (1.0 + per_x * x + per_y * y))
}
