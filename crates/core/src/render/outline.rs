//! The border of a set of cells.

use super::picture::Point;
use crate::grid::Cell;

/// Right, down, left and up, as steps in x and y. A border runs clockwise, with the outside on its left.
const HEADINGS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// The corners of each closed border of `cells`, moved `inset` inwards. A cell is one unit wide.
pub(super) fn trace(cells: &[Cell], size: usize, inset: f32) -> Vec<Vec<Point>> {
    let side = size as i32;
    let index = |[x, y]: [i32; 2]| ((0..side).contains(&x) && (0..side).contains(&y)).then(|| (y * side + x) as usize);
    let is_inside = |place| index(place).is_some_and(|cell| cells.contains(&cell));
    let step = |[x, y]: [i32; 2], heading: usize| [x + HEADINGS[heading % 4][0], y + HEADINGS[heading % 4][1]];
    let (mut borders, mut walked) = (Vec::new(), Vec::new());
    for &cell in cells.iter().filter(|&&cell| cell < size * size) {
        for mut heading in 0..4 {
            let mut place = [(cell % size) as i32, (cell / size) as i32];
            let mut corners = Vec::new();
            while !is_inside(step(place, heading + 3)) && !walked.contains(&(place, heading)) {
                walked.push((place, heading));
                let (along, out) = (HEADINGS[heading], HEADINGS[(heading + 3) % 4]);
                let corner = |reach: f32| {
                    [0, 1].map(|axis| {
                        place[axis] as f32 + 0.5 + out[axis] as f32 * (0.5 - inset) + along[axis] as f32 * reach
                    })
                };
                let ahead = step(place, heading);
                if !is_inside(ahead) {
                    corners.push(corner(0.5 - inset));
                    heading = (heading + 1) % 4;
                } else if is_inside(step(ahead, heading + 3)) {
                    corners.push(corner(0.5 + inset));
                    (place, heading) = (step(ahead, heading + 3), (heading + 3) % 4);
                } else {
                    place = ahead;
                }
            }
            borders.extend((!corners.is_empty()).then_some(corners));
        }
    }
    borders
}
