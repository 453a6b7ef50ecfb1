//! The parts of a book, its margins, and its warnings.

use serde_json::json;
use sudoqed::grid::{Constraint, Layout, Rules};
use sudoqed::logic::Level;
use sudoqed::render::{Paper, Printed, book};
use sudoqed::{Budget, Puzzle};

use crate::reader::{Page, read};
use crate::{KILLER, LINE, open, options, printed};

const BOOK: &str = r#"{"paper": "6x9in", "margin": "0.5in", "gutter": "0.25in", "title": "Rainy Days", "author": "Anon",
    "copyright": "© Anon\nISBN 0", "chapters": true, "rulesPage": true, "solutions": true, "perPage": 2, "firstNumber": 101}"#;

fn mixed() -> Vec<Printed> {
    let levels = [Some(Level::Hard), None, Some(Level::Easy), Some(Level::Hard), Some(Level::Hard)];
    let graded = |(level, title): (_, char)| {
        let mut one = printed(LINE);
        (one.puzzle, one.level) = (one.puzzle.with_title(title.into()), level);
        one
    };
    levels.into_iter().zip('a'..).map(graded).collect()
}

fn with_constraints(constraints: Vec<Constraint>) -> Printed {
    let mut rules = Rules::classic(9);
    rules.constraints = constraints;
    Printed::new(Puzzle::new(Layout::new(rules).unwrap(), vec![0; 81]).unwrap())
}

fn warnings(puzzles: &[&str]) -> Vec<String> {
    let solved = |text: &&str| Printed::solved(text.parse().unwrap(), &mut Budget::unlimited());
    book(&puzzles.iter().map(solved).collect::<Vec<_>>(), &options("{}")).unwrap().warnings
}

#[test]
fn a_trim_size_is_read_as_people_write_it() {
    let sizes = [
        (&["6x9in", "6x9", "6 x 9 inch", "6\" × 9\"", "152,4x228,6mm", "6inX22.86cm", "432x648pt"][..], [432.0, 648.0]),
        (&["8.5x11", "Letter"], [612.0, 792.0]),
        (&["A5", "148x210mm"], [419.53, 595.28]),
        (&["297x210mm"], [841.89, 595.28]),
    ];
    for (texts, size) in sizes {
        for text in texts {
            let page = open(&[printed(LINE)], &json!({ "paper": text }).to_string()).remove(0);
            assert!([0, 1].iter().all(|&axis| (page.size[axis] - size[axis]).abs() < 0.02), "{text}: {:?}", page.size);
            let paper: Paper = text.parse().unwrap();
            assert_eq!(serde_json::from_value::<Paper>(json!(paper)).unwrap(), paper);
        }
    }
    for text in
        ["", "a3", "15x21", "6x9ft", "6inx9", "-6x9in", "6x", "6x9x2in", "1.2.3x9in", "99999999999999999999x9in"]
    {
        assert!(text.parse::<Paper>().unwrap_err().to_string().contains("such as 6x9in"), "{text}");
    }
}

#[test]
fn impossible_layouts_are_refused() {
    let cause = |json| book(&[printed(LINE)], &options(json)).unwrap_err().to_string();
    assert!(cause(r#"{"paper": "0x9in"}"#).contains("at least 50 by 75 mm"));
    assert!(cause(r#"{"paper": "a5", "gutter": "10cm"}"#).contains("at least 50 by 75 mm"));
    assert!(cause(r#"{"paper": "210x297in"}"#).contains("at most 1200 mm"));
    assert!(cause(r#"{"answersPerPage": 0}"#).contains("from 1 to 24"));
}

#[test]
fn a_book_has_its_parts_in_order_and_each_starts_on_the_right() {
    let pages = open(&mixed(), BOOK);
    assert_eq!(pages[0].lines(), ["Rainy Days", "Anon"]);
    assert_eq!(pages[1].lines(), ["© Anon", "ISBN 0"]);
    let contents = pages[2].lines();
    let rows: Vec<(&str, usize)> = contents[1..].chunks(2).map(|row| (row[0], row[1].parse().unwrap())).collect();
    assert_eq!(rows, [("How to play", 5), ("Easy", 7), ("Hard", 9), ("More puzzles", 13), ("Answers", 15)]);
    rows.iter().for_each(|&(name, page)| assert!(pages[page - 1].find(name).size > 20.0));
    assert_eq!(pages[8].lines(), ["Hard", "Puzzles 102–104"]);
    assert!(pages[11].texts.is_empty() && pages.len() == 16);

    let names: Vec<&str> = pages.iter().flat_map(Page::lines).filter_map(|line| line.strip_prefix("No. ")).collect();
    assert_eq!(names, ["101: c", "102: a", "103: d", "104: e", "105: b"].repeat(2));
}

#[test]
fn the_gutter_and_the_page_number_change_sides() {
    let pages = open(&mixed(), BOOK);
    for (page, number) in pages.iter().zip(1..) {
        let across = if number % 2 == 1 { 54.0..=396.0 } else { 36.0..=378.0 };
        let mut points = page.points.iter().copied().chain(page.texts.iter().map(|text| text.at));
        assert!(points.all(|[x, y]| across.contains(&x) && (36.0..=612.0).contains(&y)), "page {number}");
    }
    let [left, right] = [10, 11].map(|number| pages[number - 1].find(&number.to_string()).at[0]);
    assert!(left < 40.0 && right > 380.0);
}

#[test]
fn a_page_holds_the_answers_asked_for() {
    for count in [1, 4, 6, 9, 12] {
        let json = json!({"paper": "6x9in", "gutter": "0.25in", "solutions": true, "answersPerPage": count});
        let pages = open(&vec![printed(LINE); 12], &json.to_string());
        assert_eq!(pages[3].numbers(), Vec::from_iter(1..=count));
        assert!(pages[3].texts.iter().all(|text| text.size >= 7.0));
    }
}

#[test]
fn small_answers_leave_out_their_cages() {
    let digits = |json| {
        open(&vec![printed(KILLER); 24], json).last().unwrap().texts.iter().filter(|text| text.text == "9").count()
    };
    assert!(digits(r#"{"paper": "a5", "solutions": true}"#) > 0);
    assert_eq!(digits(r#"{"paper": "a5", "solutions": true, "answersPerPage": 24}"#), 0);
}

#[test]
fn a_killer_among_classics_has_its_rule_under_it_and_its_answer_among_theirs() {
    let puzzles = [LINE, LINE, LINE, KILLER, LINE, LINE, LINE].map(printed);
    let pages = open(&puzzles, r#"{"paper": "6x9in", "solutions": true}"#);
    assert_eq!(pages.last().unwrap().numbers(), Vec::from_iter(1..=7));
    let with_rule = pages.iter().filter(|page| page.words().contains("cage"));
    assert_eq!(Vec::from_iter(with_rule.map(|page| page.numbers().contains(&4))), [true]);
}

#[test]
fn large_print_has_nothing_under_16_points() {
    let mut large = options(BOOK);
    large.large_print = true;
    let made = book(&mixed(), &large).unwrap();
    assert!(read(&made.pdf).iter().flat_map(|page| &page.texts).all(|text| text.size >= 16.0));
}

#[test]
fn rules_stay_legible_under_their_grids() {
    let kinds = ["thermo", "whisper", "renban", "palindrome"].into_iter().zip((0..).step_by(9));
    let puzzle = with_constraints(kinds.map(|(kind, at)| Constraint::new(kind, vec![at, at + 1, at + 2])).collect());
    let pages = open(&vec![puzzle; 6], r#"{"perPage": 6}"#);
    assert!(pages.len() > 1 && pages[0].words().contains("Digits rise along a thermometer"));
    assert!(pages.iter().flat_map(|page| &page.texts).all(|text| text.size >= 7.0));
}

#[test]
fn the_page_of_rules_says_which_puzzles_have_each() {
    let thermo = with_constraints(vec![Constraint::new("thermo", vec![0, 1])]);
    let pages = open(&[thermo.clone(), thermo.clone(), printed(KILLER), thermo], r#"{"rulesPage": true}"#);
    let rules = pages[0].words();
    assert!(rules.contains("the digits 1 to 4, once each. Puzzle 3"), "{rules}");
    assert!(rules.contains("from its bulb. Puzzles 1–2 and 4") && rules.contains("dashed cage"), "{rules}");
    assert!(pages[1].words().contains("Thermometer") && !pages[1].words().contains("bulb"));
}

#[test]
fn a_book_is_in_its_language() {
    let headings = [
        ("de", "Lösungen", "Nr. 101: c"),
        ("fr", "Solutions", "N° 101 : c"),
        ("es", "Soluciones", "N.º 101: c"),
        ("ja", "解答", "第101問：c"),
        ("zh-Hans", "答案", "第101题：c"),
    ];
    let mut puzzles = mixed();
    puzzles.push(with_constraints(vec![Constraint::new("thermo", vec![0, 1])]));
    for (tag, answers, first) in headings {
        let mut options = options(BOOK);
        options.language = tag.parse().unwrap();
        let made = book(&puzzles, &options).unwrap();
        let pages = read(&made.pdf);
        pages[2].find(answers);
        pages[7].find(first);
        let all = pages.iter().map(Page::words).chain(made.warnings).collect::<String>();
        assert!(["Easy", "uzzle", "Digits", "answer"].iter().all(|english| !all.contains(english)), "{all}");
    }
}

#[test]
fn equivalent_puzzles_get_a_warning() {
    // The first two rows change places, and so do the digits 1 and 2.
    let swapped =
        [&LINE[9..18], &LINE[..9], &LINE[18..]].concat().replace('1', "x").replace('2', "1").replace('x', "2");
    let other = LINE.replacen("1.", "17", 1);
    let found = warnings(&[LINE, &other, KILLER, &swapped, KILLER]);
    assert!(found.len() == 2 && found[0].starts_with("puzzles 1 and 4 ") && found[1].starts_with("puzzles 3 and 5 "));

    let (four, fewer) = ("1.34341221434321", "..34341221434321");
    assert_eq!(warnings(&[four, &four.chars().rev().collect::<String>()]).len(), 1);
    assert!(warnings(&[four, fewer]).is_empty());
}

#[test]
fn a_book_tells_its_publisher_and_not_its_reader_of_unknown_rules() {
    let puzzle = json!({"version": 2, "size": 4, "givens": vec![0; 16], "extras": {"prose": "Corners are odd."}});
    let puzzles = [Printed::new(puzzle.to_string().parse().unwrap())];
    assert!(open(&puzzles, "{}")[0].words().contains("Corners are odd. Sudoqed does not know"));
    let made = book(&puzzles, &options(r#"{"titlePage": true, "solutions": true}"#)).unwrap();
    assert!(read(&made.pdf)[1].words().ends_with("Corners are odd."));
    assert!(made.warnings[0].contains("puzzle 1 has no answer") && made.warnings[1].contains("does not know"));
}

#[test]
fn a_grid_too_large_for_its_page_gets_a_warning() {
    let large = Printed::new(Puzzle::new(Layout::new(Rules::classic(36)).unwrap(), vec![0; 1296]).unwrap());
    let made = book(&[printed(LINE), large], &options(r#"{"paper": "a5"}"#)).unwrap();
    assert!(made.warnings.len() == 1 && made.warnings[0].starts_with("puzzle 2 of the input is too small"));
}
