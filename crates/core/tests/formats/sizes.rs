//! Other sizes: their symbols, their boxes, and lengths that mean two things.

use sudoqed::format::{Format, read_one, write_solution};

use crate::{all, one, options};

/// A valid grid with wide boxes, with two cells in five left.
fn pattern(tall: usize, wide: usize) -> Vec<u8> {
    let size = tall * wide;
    let digit = |row: usize, column: usize| (row % tall * wide + row / tall + column) % size + 1;
    let is_kept = |cell: usize| (cell * cell / 7 + cell / 3) % 5 < 2 || cell < size;
    (0..size * size).map(|cell| if is_kept(cell) { digit(cell / size, cell % size) as u8 } else { 0 }).collect()
}

fn layouts(cells: &[String], gap: &str, [tall, wide]: [usize; 2]) -> Vec<String> {
    let size = tall * wide;
    let rows = |cell_gap: &str, box_gap: &str| -> Vec<String> {
        let row = |row: &[String]| row.chunks(wide).map(|stack| stack.join(cell_gap)).collect::<Vec<_>>().join(box_gap);
        cells.chunks(size).map(row).collect()
    };
    let bands =
        |rows: Vec<String>, rule: &str| rows.chunks(tall).map(|band| band.join("\n")).collect::<Vec<_>>().join(rule);
    vec![
        cells.join(gap),
        rows(gap, gap).join("\n"),
        format!("{tall}\n1\n{}\t\n", rows("\t", "\t").join("\t\n")),
        rows(",", ",").join("\n"),
        bands(rows(gap, "  "), "\n\n"),
        bands(rows(" ", " | "), "\n--------+--------\n"),
    ]
}

#[test]
fn every_alphabet_in_every_layout() {
    let (numerals, letters) = ("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz");
    let upper = letters.to_uppercase();
    let alphabets = [
        ([2, 2], &letters[..4]),
        ([3, 3], &upper[..9]),
        ([3, 3], "ADELOPRWY"),
        ([2, 5], &numerals[1..11]),
        ([3, 4], &numerals[1..13]),
        ([4, 4], &numerals[1..17]),
        ([4, 4], &numerals[..16]),
        ([4, 4], &letters[..16]),
        ([5, 5], &numerals[1..26]),
        ([5, 5], &upper[..25]),
        ([6, 6], numerals),
    ];
    for (shape @ [tall, wide], alphabet) in alphabets {
        let (digits, symbols) = (pattern(tall, wide), alphabet.chars().collect::<Vec<_>>());
        for blank in ['.', '*', '0', 'x'].into_iter().filter(|&blank| !alphabet.to_lowercase().contains(blank)) {
            let cell =
                |&digit: &u8| digit.checked_sub(1).map_or(blank, |index| symbols[usize::from(index)]).to_string();
            if blank == 'x' && (alphabet == "ADELOPRWY" || alphabet.starts_with('0')) {
                continue;
            }
            for text in layouts(&digits.iter().map(cell).collect::<Vec<_>>(), "", shape) {
                let puzzle = one(&text);
                assert_eq!((puzzle.givens(), puzzle.symbols()), (&digits[..], Some(&symbols[..])), "{text}");
            }
        }
    }
}

#[test]
fn numbers_in_every_layout() {
    for shape @ [tall, wide] in [[2, 2], [2, 3], [2, 4], [2, 5], [3, 4], [4, 4], [5, 5], [6, 6], [7, 7], [8, 8]] {
        let digits = pattern(tall, wide);
        for blank in ["0", ".", "-1"] {
            let cells: Vec<String> =
                digits.iter().map(|&d| if d == 0 { blank.to_owned() } else { d.to_string() }).collect();
            for text in layouts(&cells, " ", shape) {
                let puzzle = one(&text);
                assert_eq!((puzzle.givens(), puzzle.symbols()), (&digits[..], None), "{text}");
                assert_eq!(puzzle.layout().rules().box_shape, shape);
            }
        }
    }
}

#[test]
fn answers_use_the_symbols_and_form_that_came_in() {
    let puzzle = one("a..d..a..a..d..b");
    let solution = [1, 3, 2, 4, 2, 4, 1, 3, 3, 1, 4, 2, 4, 2, 3, 1];
    assert_eq!(write_solution(&puzzle, &solution, Format::Solo), "acbdbdaccadbdbca\n");
    assert_eq!(write_solution(&puzzle, &solution, Format::Csv), "a,c,b,d\nb,d,a,c\nc,a,d,b\nd,b,c,a\n");
    let greek = read_one("α..δ..α..α..δ..β".as_bytes(), &options(r#"{"symbols":"α-δ"}"#)).unwrap();
    assert_eq!(write_solution(&greek, greek.givens(), Format::Line), "α..δ..α..α..δ..β\n");
}

#[test]
fn boxes_are_wide_unless_the_digits_a_frame_or_an_option_say_otherwise() {
    let shape = |text: &str| (one(text).layout().rules().box_shape, all(text).notes.len());
    let line = |start: &str| format!("{start:.<36}");
    assert_eq!(shape(&line("1............1")), ([2, 3], 0));
    assert_eq!(shape(&line("1.......1")), ([3, 2], 1));
    assert_eq!(shape(&line("1")), ([2, 3], 1));
    assert_eq!(shape(&["1.|..|..\n..|..|..\n..|..|..\n", "--+--+--\n", &"..|..|..\n".repeat(3)].concat()), ([3, 2], 0));
    let asked = read_one(line("1").as_bytes(), &options(r#"{"box":[3,2]}"#)).unwrap();
    assert_eq!(asked.layout().rules().box_shape, [3, 2]);
}

#[test]
fn lengths_that_mean_two_things() {
    assert_eq!(all("1234".repeat(15) + "12..").summary, "4x4, sukaku, 1 puzzle");
    assert_eq!(all(format!("{:.<64}", "12..5")).summary, "8x8 with 2x4 boxes, one line, 1 puzzle");
    assert_eq!(all("123456789".repeat(80) + "1.3......").summary, "9x9, sukaku, 1 puzzle");
    assert!(all("123456789".repeat(80) + "3.1......").errors[0].message.contains("place 1 of r9c9"));
    assert_eq!(all("1..4..1..1..4..3\n".repeat(16)).summary, "4x4, one line, 16 puzzles");
    assert_eq!(all("1...\n..2.\n....\n...1\n").summary, "4x4, rows, 1 puzzle");
    assert_eq!(all("1...").summary, "2x2 Latin square, one line, 1 puzzle");
    assert_eq!(all("1").summary, "1x1, one line, 1 puzzle");
}
