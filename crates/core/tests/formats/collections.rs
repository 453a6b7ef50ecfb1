//! Many puzzles in one text: their titles, their solutions, and the bad ones among them.

use sudoqed::Puzzle;

use crate::{LINE, all, digits, rows, rows_of, solution};

fn titles(text: &str) -> Vec<String> {
    let all = all(text);
    assert_eq!(all.errors, []);
    all.puzzles.iter().map(|puzzle| puzzle.title().unwrap_or("-").to_owned()).collect()
}

#[test]
fn each_puzzle_has_its_own_title() {
    let (grid, zeros) = (rows("@@@@@@@@@", "0"), LINE.replace('.', "0"));
    assert_eq!(titles(&format!("Grid 01\n{grid}Grid 02\n{grid}\n{grid}")), ["Grid 01", "Grid 02", "-"]);
    assert_eq!(titles(&format!("{LINE} # a, b\n{LINE}\nThird: {LINE}\n")), ["a, b", "-", "Third"]);
    assert_eq!(titles(&format!("id,Name,puzzle\n1,\"a, \"\"b\"\"\",{LINE}\n2,,{LINE}")), ["a, \"b\"", "-"]);
    assert_eq!(titles(&format!("#AAnn\n#DMonday\n#LEasy\n{grid}")), ["Monday"]);
    assert_eq!(titles(&format!("{grid}\nNumber of Givens: 26\nDifficulty: Expert\n{grid}")), ["-", "-"]);
    let games = format!("<game data=\"{zeros}\"/>").repeat(2);
    assert_eq!(titles(&format!("<opensudoku><name>A &amp; B</name>{games}</opensudoku>")), ["A & B 1", "A & B 2"]);
}

#[test]
fn a_solution_is_no_second_puzzle() {
    let (grid, solution) = (rows("@@@@@@@@@", "."), solution());
    let solved = rows_of(&solution, "@@@@@@@@@", ".").join("\n");
    for text in [
        format!("quizzes,solutions\n{}", format!("{LINE},{solution}\n").repeat(2)),
        format!("{LINE}\n{solution}\n").repeat(2),
        format!("{grid}\n{solved}\n\nThe solution to the puzzle is unique.\n").repeat(2),
    ] {
        let all = all(&text);
        assert_eq!(all.puzzles.iter().map(Puzzle::givens).collect::<Vec<_>>(), [digits(LINE), digits(LINE)], "{text}");
    }
    // Lines that don't start as pairs each get their own answer.
    assert_eq!(all(format!("{LINE}\n{LINE}\n{solution}\n")).puzzles.len(), 3);
}

#[test]
fn a_line_cut_anywhere_is_an_error_and_costs_no_other() {
    for line in [LINE.to_owned(), LINE.replace('.', "0")] {
        for length in 6..81 {
            let all = all(format!("{line}\n{}\n{line}\n", &line[..length]));
            let lines: Vec<usize> = all.errors.iter().map(|error| error.line).collect();
            assert_eq!((all.puzzles.len(), lines), (2, vec![2]), "{}", &line[..length]);
        }
    }
}

#[test]
fn a_broken_grid_costs_no_other() {
    for template in ["@@@@@@@@@", "| @ @ @ | @ @ @ | @ @ @ |", "@,@,@,@,@,@,@,@,@"] {
        let good = rows_of(LINE, template, "0");
        for row in 0..9 {
            let (mut short, mut missing) = (good.clone(), good.clone());
            short[row] = short[row].replacen("0,", "", 1);
            if short[row] == good[row] {
                short[row] = short[row].replacen('0', "", 1);
            }
            missing.remove(row);
            for (bad, between) in [(&short, "\n\n"), (&short, "\n"), (&missing, "\n\n"), (&missing, "\nNext\n")] {
                let text = [good.join("\n"), bad.join("\n"), good.join("\n")].join(between);
                let all = all(&text);
                assert_eq!((all.puzzles.len(), all.errors.len()), (2, 1), "{text}\n{:?}", all.errors);
                assert!(all.puzzles.iter().all(|puzzle| puzzle.givens() == digits(LINE)), "{text}");
            }
        }
    }
}

#[test]
fn a_broken_record_costs_no_other() {
    let (good, zeros) = (r#"{"size":2,"givens":[1,0,0,0]}"#, LINE.replace('.', "0"));
    for text in [
        format!("{good}\n{{\"size\":2,\"givens\":[1,\n{good}"),
        format!("[{good},\n{{\"size\":2}},\n{good}]"),
        format!("<opensudoku><game data='{zeros}'/>\n<game data='123'/>\n<game data='{zeros}'/></opensudoku>"),
        format!("puzzle,clues\n{LINE},26\nn/a,26\n{LINE},26"),
        format!("{LINE},{0}\n{1},{0}\n{LINE},{0}", solution(), &LINE[..80]),
        "1..4..1..1..4..3\n1..4..1..1..4..\n1..4..1..1..4..3".to_owned(),
    ] {
        let all = all(&text);
        assert_eq!((all.puzzles.len(), all.errors.len()), (2, 1), "{text}\n{:?}", all.errors);
    }
}

#[test]
fn grids_that_touch_are_counted_off() {
    assert_eq!(all(rows("@@@@@@@@@", ".").repeat(40)).summary, "9x9, rows, 40 puzzles");
    assert_eq!(all(rows("@,@,@,@,@,@,@,@,@", "").repeat(40)).summary, "9x9, spreadsheet, 40 puzzles");
}

#[test]
fn the_summary_names_what_was_found() {
    assert_eq!(
        all(format!("{LINE}\n2x2x:b1a1f2a4b")).summary,
        "9x9 and 4x4 diagonal, one line and Solo game ID, 2 puzzles"
    );
    assert_eq!(all("").summary, "0 puzzles");
}
