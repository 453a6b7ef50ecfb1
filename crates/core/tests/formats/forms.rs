//! One puzzle, written in every way that we know of.

use sudoqed::format::{Format, write};
use sudoqed::grid::Digits;

use crate::{LINE, all, assert_all_read, banded, digits, framed, one, rows, rows_of, solution};

const BARS: &str = "| @ @ @ | @ @ @ | @ @ @ |";
const RULE: &str = "+-------+-------+-------+";
const CSV: &str = "@,@,@,@,@,@,@,@,@";

#[test]
fn lines_with_any_blank() {
    assert_all_read(&["0", "_", "*", "x", "X", "-", "+", "?", " ", "·"].map(|blank| LINE.replace('.', blank)));
}

#[test]
fn lines_among_other_words() {
    let (zeros, solution) = (LINE.replace('.', "0"), solution());
    assert_all_read(&[
        format!("0000183b305c {zeros}  1.2"),
        format!("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 {LINE}"),
        format!("123e4567-e89b-12d3-a456-426614174000,{LINE}"),
        format!("1 {LINE}"),
        format!("#1 {LINE}"),
        format!("4.0/1.2/1.2 {LINE}"),
        format!("{LINE} ED=4.0/1.2/1.2"),
        format!("{LINE};24;3.4"),
        format!("{LINE}#hard"),
        format!("{LINE} # not {}", LINE.replace('1', ".")),
        format!("(solve \"{LINE}\")"),
        format!("Try this one: {LINE} and tell me."),
        format!("{solution},{zeros}"),
        format!("{LINE}:{solution}"),
        format!("{zeros},1.73952E+80"),
        format!("1\n{LINE}"),
    ]);
}

#[test]
fn lines_with_gaps() {
    let cells = |blank, gap| rows(&"@ ".repeat(9), blank).replace('\n', "").trim_end_matches(' ').replace(' ', gap);
    let groups = rows_of(LINE, "@@@@@@@@@", ".");
    assert_all_read(&[
        cells("0", " "),
        cells("0", ","),
        cells("", ","),
        cells("0", ", "),
        groups.join(" "),
        groups.join("/"),
        groups.join("|"),
        framed(BARS, ".", RULE).replace('\n', " "),
        groups.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join("\n"),
        cells("0", "\n"),
    ]);
}

#[test]
fn frames() {
    let top = |top: &str, text: String, bottom: &str| format!("{top}\n{text}{bottom}\n");
    assert_all_read(&[
        framed(BARS, ".", RULE),
        framed(BARS, "-", RULE),
        framed(BARS, " ", RULE),
        top(".-------.-------.-------.", banded(BARS, ".", ":-------+-------+-------:"), "'-------'-------'-------'"),
        framed(BARS, ".", ". - - - . - - - . - - - ."),
        top(&".".repeat(25), banded(&BARS.replace('|', ":"), ".", ":.......:.......:.......:"), &".".repeat(25)),
        top("*-----------*", banded("|@@@|@@@|@@@|", ".", "|---+---+---|"), "*-----------*"),
        framed(&BARS.replace('|', "*"), ".", &"*".repeat(25)),
        framed(&BARS.replace('|', "#"), ".", &"#".repeat(25)),
        banded("@@@!@@@!@@@", ".", "---!---!---"),
        banded("@ @ @ |@ @ @ |@ @ @ ", ".", "------+------+------"),
        banded("@ @ @ | @ @ @ | @ @ @", " ", "------+-------+------"),
        banded("@@@@@@@@@", "-", "---------"),
        banded("@@@ @@@ @@@", "0", ""),
        framed(&BARS.replace('|', "│"), "·", "├───────┼───────┼───────┤"),
        framed("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", " ", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"),
        framed("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", " ", &"=".repeat(41)),
        framed(&format!("{BARS}   <- see row N"), ".", RULE),
        rows("@@@@@@@@@", " "),
        rows("@@@@@@@@@\n", "."),
        banded("@@@|@@@|@@@", ".", "-----------") + "\nI017\nE02003\n",
    ]);
}

#[test]
fn labels() {
    let (numbers, letters) = ("    1 2 3   4 5 6   7 8 9\n", "    A B C   D E F   G H I\n");
    let rule = format!("  {RULE}");
    assert_all_read(&[
        format!("{numbers}{}", framed(&format!("L {BARS}"), ".", &rule)),
        format!("{numbers}{}", framed(&format!("L {BARS}"), " ", &rule)),
        format!("{letters}{}{letters}", framed(&format!("N {BARS} N"), ".", &rule)),
        format!("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}", rows(&format!("rN{}", "  @".repeat(9)), ".")),
        format!("  123456789\n{}", rows("L @@@@@@@@@", ".")),
        format!("1 2 3 4 5 6 7 8 9\n-----------------\n{}", rows(&"@ ".repeat(9), ".")),
        framed(&format!("{BARS} L"), ".", RULE),
        rows("N: @@@@@@@@@", "."),
        rows("Row N: @ @ @ @ @ @ @ @ @", "."),
    ]);
}

#[test]
fn spreadsheets() {
    let cut = |text: String| text.lines().map(|line| line.trim_end_matches([',', '\t'])).collect::<Vec<_>>().join("\n");
    let markdown = |head: &str, row: &str| format!("{head}\n|{}\n{}", "---|".repeat(10), rows(row, " "));
    assert_all_read(&[
        rows(CSV, ""),
        rows(CSV, " "),
        rows(CSV, "").replace(',', ";"),
        rows(CSV, "NaN"),
        rows(&CSV.replace('@', "@.0"), "0"),
        rows(&CSV.replace('@', "\"@\""), ""),
        cut(rows(CSV, "")),
        cut(rows(CSV, "").replace(',', "\t")),
        rows(&format!("{CSV},"), ""),
        format!("sep=,\n{}", rows(CSV, "")),
        format!(",A,B,C,D,E,F,G,H,I\n{}", rows(&format!("N,{CSV}"), "")),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows(CSV, "0")),
        format!(",,,,,,,,,\n{}", rows(&format!(",{CSV}"), "")),
        format!("Title,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n", rows(CSV, "")),
        banded("@,@,@,,@,@,@,,@,@,@", "", ",,,,,,,,,,"),
        markdown("|   | A | B | C | D | E | F | G | H | I |", &format!("| N |{}", " @ |".repeat(9))),
        markdown("|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |", &format!("| **L** |{}", " @ |".repeat(9))),
    ]);
}

#[test]
fn an_empty_row_of_a_spreadsheet_keeps_its_place() {
    for row in 0..9 {
        let line = [&LINE[..row * 9], ".........", &LINE[row * 9 + 9..]].concat();
        let sheet = rows_of(&line, CSV, "");
        let cut: Vec<&str> = sheet.iter().map(|row| row.trim_end_matches(',')).collect();
        let padded = format!("Title,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n", sheet.join("\n"));
        for text in [sheet.join("\n"), padded, cut.join("\n") + "\n"] {
            assert_eq!(one(&text).givens(), digits(&line), "{text}");
        }
    }
}

#[test]
fn arrays_and_objects() {
    let (zeros, list) = (LINE.replace('.', "0"), "[@, @, @, @, @, @, @, @, @]");
    let nested = format!("[{}]", rows_of(LINE, list, "0").join(", "));
    assert_all_read(&[
        format!("board = [\n{}]", rows(&format!("    {list},"), "None")),
        format!("int grid[9][9] = {{\n{}}};", rows(&format!("  {{{CSV}}},"), "0")),
        format!("[{}]", rows(" [@ @ @ @ @ @ @ @ @]", "0").trim()),
        format!("[{}]", rows_of(LINE, &list.replace('@', "\"@\""), ".").join(",")),
        rows(list, "0"),
        nested.replace(", ", ",\n"),
        format!("{:?}", digits(LINE)),
        format!("{:#?}", rows_of(LINE, "@@@@@@@@@", ".")),
        format!(r#"{{"solution": "{}", "puzzle": "{zeros}"}}"#, solution()),
        format!(r#"{{"result": {{"grids": [{{"value": {nested}, "level": "Hard"}}]}}}}"#),
        format!("[\n  {{\n    \"size\": 9,\n    \"givens\": {:?}\n  }}\n]", digits(LINE)),
        format!(r#"{{"version": 1, "puzzle": {{"size": 9, "givens": {:?}}}, "steps": []}}"#, digits(LINE)),
    ]);
}

#[test]
fn markup_and_links() {
    let zeros = LINE.replace('.', "0");
    assert_all_read(&[
        format!("<opensudoku><!-- <game data='1'/> --><game\n data='{zeros}'/></opensudoku>"),
        format!("<?xml version=\"1.0\"?>\n<sudoku>\n<board givens=\"{zeros}\"/>\n</sudoku>"),
        format!("see https://www.sudokuwiki.org/sudoku.htm?bd={LINE}"),
        format!("[puzzle](https://sudokuexchange.com/play/?s={zeros}&d=3)"),
        "https://sudokuexchange.com/play/?s=f2IYHGMq3RHwPMsHT8rTBFYH2m5".to_owned(),
        format!("https://example.org/play/{zeros}"),
        format!("https://example.org/?a=b#p={LINE}"),
        format!("#p={}", LINE.replace('.', "%20")),
    ]);
    assert!(one(format!("https://www.sudokuwiki.org/sudokux.aspx?bd={zeros}")).layout().rules().diagonals);
}

#[test]
fn progress_is_kept_apart_from_clues() {
    let state = rows("@@@@@@@@@", ".").replacen("1.", "17", 1);
    let saved: String = digits(LINE).iter().map(|&digit| format!("{digit}|-|{}|", u8::from(digit == 0))).collect();
    let stars = |text: String| format!("*-----------*\n{text}*-----------*\n\n");
    let clues = banded("|@@@|@@@|@@@|", ".", "|---+---+---|");
    for text in [
        format!(":0000:x:1+7{}:513::", &LINE[2..]),
        format!("1+7{}", &LINE[2..]),
        format!("[Puzzle]\n{}[State]\n{state}[Colours]\n{}", rows("@@@@@@@@@", "."), "000000000\n".repeat(9)),
        format!("<game data=\"version: 1&#10;{}\"/>", saved.replacen("0|-|1", "7|-|1", 1)),
        stars(clues.clone()) + &stars(clues.replacen("1.", "17", 1)),
    ] {
        let puzzle = one(&text);
        assert_eq!(puzzle.givens(), digits(LINE), "{text}");
        assert_eq!(puzzle.entries().unwrap(), digits(&format!(".7{}", ".".repeat(79))), "{text}");
    }
    assert_eq!(one(format!(":0000:x:1+7{}:513::", &LINE[2..])).candidates().unwrap()[2], Digits::from_iter([3, 6, 9]));
}

#[test]
fn pencil_marks_lose_their_annotations() {
    let plain = write(&[one(LINE)], Format::PencilMarks).unwrap().text;
    assert!(plain.contains(" 3569 "));
    for marked in ["*356-9", "a3569", "3569#", "#3569", "[3569]", "356(9)", "3569^b", "..3.56..9", "9-356"] {
        assert_eq!(one(plain.replacen("3569", marked, 1)), one(&plain), "{marked}");
    }
    let both = all(rows("@@@@@@@@@", ".") + "\n" + &plain);
    assert_eq!((both.puzzles, both.notes.len()), (vec![one(&plain)], 1));
}

/// These came from `sgt-solo --generate`.
#[test]
fn solo_ids_come_back_as_solo_writes_them() {
    for id in [
        "3x3x:3c1_7a5g1a7e4c8_7a1a6c5_4e1_2c4a5a8_6c9e6a3g9a8_5c4",
        "7j:e7b1b6e1_7a5_3e6_1a6_2e7b2b6e,ccaba_a_aba_abbaca_dbaabcabbbadc",
        "2x3k:zj,a__________a____________a_aabaaa_aaabaca_,7a7_9_3_11_4_10f11a8a13_6_5b9c7_11b5d",
        "6jk:zj,cbac_a__a_a_ccba_b_aacb_cb,a___________aa__aa_b__aa_aa__aab_c_aab_,7a6_4_6_11_8_7f10_5a20_4b13b10_11h4a",
    ] {
        let puzzle = one(id);
        let outcome = sudoqed::search::solve(&puzzle, &Default::default(), &mut sudoqed::Budget::unlimited());
        assert_eq!(outcome.solutions.len(), 1, "{id}");
        assert_eq!(one(format!("https://example.org/solo.html#{id}")), puzzle);
        assert_eq!(write(&[puzzle], Format::Solo).unwrap().text.trim_end(), id);
    }
}
