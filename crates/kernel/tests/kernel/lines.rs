use crate::oracle;
use crate::puzzles::Dice;
use crate::solve::solve;
use sudoqed_kernel::{Grid, Kernel, candidates, plain_prefix};

fn text(grid: &Grid) -> String {
    grid.iter().map(|&digit| char::from(b'0' + digit)).collect()
}

/// The verdict goes by `solutions`; the first of several is the one that `solve` finds first.
fn answer(puzzle: &Grid, solutions: &[Grid]) -> String {
    match solutions {
        [] => "none\n".into(),
        [only] => text(only) + "\n",
        _ => text(&solve(&candidates(puzzle), 1).0[0]) + " multiple\n",
    }
}

#[test]
fn a_line_has_the_same_answer_among_any_others() {
    let mut dice = Dice::new(11);
    let mut puzzles: Vec<Grid> = (0..3000).map(|_| dice.puzzle()).collect();
    puzzles.extend([[0; 81], [1; 81], [9; 81], std::array::from_fn(|cell| (cell % 9) as u8 + 1)]);
    // A Latin square, whose only fault is in its boxes.
    puzzles.push(std::array::from_fn(|cell| ((cell + cell / 9) % 9) as u8 + 1));
    for _ in 0..300 {
        let mut swapped = dice.grid(Kernel::new());
        let cell = dice.below(72);
        swapped.swap(cell, cell + [1, 9][dice.below(2)]);
        puzzles.push(swapped);
    }
    let cases: Vec<(String, String)> = puzzles
        .iter()
        .map(|puzzle| {
            let line = text(puzzle).replace('0', ["0", "."][dice.below(2)]) + ["\n", "\r\n"][dice.below(2)];
            (line, answer(puzzle, &oracle::solutions(puzzle, 2)))
        })
        .collect();
    for count in [0, 1, 32, 33, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, cases.len()] {
        let (lines, answers): (String, String) = cases[cases.len() - count..].iter().cloned().unzip();
        for kernel in Kernel::all() {
            let mut out = b"kept".to_vec();
            let tally = kernel.solve_lines(lines.as_bytes(), &mut out);
            assert!(out == [b"kept", answers.as_bytes()].concat(), "{kernel:?} on {count} lines");
            assert_eq!(
                (tally.bytes, tally.lines, tally.impossible),
                (lines.len(), count, answers.matches("none").count())
            );
        }
    }
}

/// Sparse grids make deep searches, with dead ends before the first solution. The first pass settles none of them, so
/// it is left out for the batches that follow.
#[test]
fn sparse_lines_get_the_answers_of_a_lone_search() {
    let mut dice = Dice::new(13);
    let mut cases = Vec::new();
    for round in 0..600 {
        let mut puzzle = dice.puzzle();
        let clues = dice.order(81).into_iter().map(usize::from).filter(|&cell| puzzle[cell] != 0);
        clues.skip(19).collect::<Vec<_>>().into_iter().for_each(|cell| puzzle[cell] = 0);
        cases.push(match round % 20 {
            0 => dice.crowded(),
            1 => dice.crowded_row(),
            _ => puzzle,
        });
    }
    cases.retain(|puzzle| solve(&candidates(puzzle), 1).1.guesses > 0);
    assert!(cases.len() > 512);
    cases.extend((0..100).map(|_| dice.puzzle()));
    let lines: String = cases.iter().map(|puzzle| text(puzzle) + "\n").collect();
    let answers: String = cases.iter().map(|puzzle| answer(puzzle, &solve(&candidates(puzzle), 2).0)).collect();
    for kernel in Kernel::all() {
        let mut out = Vec::new();
        kernel.solve_lines(lines.as_bytes(), &mut out);
        assert!(out == answers.as_bytes(), "{kernel:?}");
    }
}

#[test]
fn plain_lines_end_at_the_first_other_line() {
    let line = text(&Dice::new(12).grid(Kernel::new()));
    let good = format!("{line}\n{line}\r\n");
    let short = &line[1..];
    for rest in [
        "",
        "\n",
        &line,
        &format!("{line}\r"),
        &format!("{line} \n"),
        &format!("{line}1\n"),
        &format!("{short}\n{good}"),
    ] {
        let all = format!("{good}{rest}");
        assert_eq!(plain_prefix(all.as_bytes()), (165, 2), "{rest:?}");
        assert_eq!(Kernel::new().solve_lines(all.as_bytes(), &mut Vec::new()).bytes, 165, "{rest:?}");
    }
    for (cell, byte) in (0..81).flat_map(|cell| (0..=255).map(move |byte| (cell, byte))) {
        let mut bytes = format!("{line}\n").into_bytes();
        bytes[cell] = byte;
        assert_eq!(plain_prefix(&bytes).1 == 1, b".0123456789".contains(&byte));
    }
}
