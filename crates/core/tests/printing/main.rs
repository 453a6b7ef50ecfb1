//! Booklets, opened with an independent PDF reader, and SVG pictures.

mod books;
mod fonts;
mod reader;

use reader::{Page, Text, read};
use sudoqed::grid::{Layout, Rules};
use sudoqed::logic::{HintOptions, Level, Technique, hint};
use sudoqed::render::{BookletOptions, Printed, SvgOptions, booklet, svg};
use sudoqed::search::solve;
use sudoqed::{Budget, Puzzle};

const LINE: &str = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";
const KILLER: &str = "2x2k:p,_a___a_ab__a_aaa,4_6a5a9_4d9_3c";

fn printed(text: &str) -> Printed {
    let mut printed = Printed::new(text.parse().unwrap());
    printed.solution = solve(&printed.puzzle, &Default::default(), &mut Budget::unlimited()).solutions.pop();
    printed.level = Some(Level::VeryEasy);
    printed
}

fn options(json: &str) -> BookletOptions {
    serde_json::from_str(json).unwrap()
}

fn open(puzzles: &[Printed], json: &str) -> Vec<Page> {
    read(&booklet(puzzles, &options(json)).unwrap())
}

/// The 9x9 on a page, rebuilt from where its digits stand. It must have a digit in each outer row and column.
fn grid_on(page: &Page) -> Vec<u8> {
    let digits: Vec<&Text> = page.texts.iter().filter(|text| text.text.len() == 1).collect();
    let place = |text: &Text, axis: usize| {
        let all = || digits.iter().map(|digit| digit.at[axis]);
        let (least, most) = (all().fold(f32::MAX, f32::min), all().fold(0.0, f32::max));
        ((text.at[axis] - least) / (most - least) * 8.0).round() as usize
    };
    let mut grid = vec![0; 81];
    digits.iter().for_each(|digit| grid[(8 - place(digit, 1)) * 9 + place(digit, 0)] = digit.text.parse().unwrap());
    grid
}

#[test]
fn clues_and_answers_stand_in_their_cells() {
    let puzzle = printed(LINE);
    let pages = open(std::slice::from_ref(&puzzle), r#"{"solutions":true}"#);
    assert_eq!(grid_on(&pages[0]), puzzle.puzzle.givens());
    assert_eq!(Some(grid_on(&pages[1])), puzzle.solution);
}

#[test]
fn pages_hold_as_many_as_asked_within_the_margins() {
    let puzzles = vec![printed(LINE); 13];
    for (paper, [width, height]) in [("a4", [595.0, 842.0]), ("letter", [612.0, 792.0])] {
        for per_page in 1..=6 {
            let pages = open(&puzzles, &format!(r#"{{"paper":"{paper}","perPage":{per_page},"solutions":true}}"#));
            assert_eq!(pages.len(), 13usize.div_ceil(per_page) + 2);
            let all: Vec<&Text> = pages.iter().flat_map(|page| &page.texts).collect();
            let numbers: Vec<&str> = all.iter().filter_map(|text| text.text.strip_prefix("No. ")).collect();
            assert_eq!(numbers, (1..=13).chain(1..=13).map(|number| number.to_string()).collect::<Vec<_>>());
            assert_eq!(all.iter().filter(|text| text.text == "Very easy").count(), 13);
            assert!(
                all.iter().all(
                    |Text { at: [x, y], .. }| (28.0..width - 28.0).contains(x) && (28.0..height - 28.0).contains(y)
                )
            );
        }
    }
}

#[test]
fn large_grids_get_the_room_to_be_read() {
    let large = Printed::new(Puzzle::new(Layout::new(Rules::classic(25)).unwrap(), vec![25; 625]).unwrap());
    let pages = open(&vec![large; 3], r#"{"perPage":6}"#);
    assert_eq!(pages.len(), 3);
    assert!(pages[0].texts.iter().all(|text| text.size >= 9.0));
}

#[test]
fn what_cannot_be_printed_is_reported() {
    let cause = |puzzles: &[Printed], json| booklet(puzzles, &options(json)).unwrap_err().to_string();
    let mut puzzle = printed(LINE);
    assert!(cause(&[printed(LINE)], r#"{"perPage":7}"#).contains("from 1 to 6"));
    assert!(cause(&[], "{}").contains("no puzzle"));
    puzzle.solution = Some(vec![1; 81]);
    assert!(cause(&[puzzle], "{}").contains("solution of puzzle 1"));
}

#[test]
fn a_killer_shows_each_sum_and_a_dashed_border_for_each_cage() {
    let sums = ["4", "6", "5", "9", "4", "9", "3"];
    let pages = open(&[printed(KILLER)], "{}");
    let shown: Vec<&str> = pages[0].lines().into_iter().filter(|text| text.len() == 1).collect();
    assert_eq!(shown, sums);
    assert_eq!(svg(&KILLER.parse().unwrap(), &SvgOptions::default()).matches("stroke-dasharray").count(), sums.len());
}

#[test]
fn an_svg_title_stays_text() {
    let puzzle = LINE.parse::<Puzzle>().unwrap().with_title("</text><script>数独 & \u{1}".to_owned());
    let picture = svg(&puzzle, &SvgOptions::default());
    assert!(
        picture.contains("&lt;/text&gt;&lt;script&gt;数独 &amp;")
            && !picture.contains("<script")
            && !picture.contains('\u{1}')
    );
}

#[test]
fn a_step_is_drawn_the_same_from_rust_and_from_json() {
    let puzzle: Puzzle = LINE.parse().unwrap();
    let mut wanted = HintOptions::default();
    wanted.techniques = Some(vec!["pointing".parse::<Technique>().unwrap()]);
    let step = hint(&puzzle, &wanted, &mut Budget::unlimited()).steps.remove(0);
    let mut direct = SvgOptions::default();
    direct.step = Some((&step).into());
    let json = serde_json::json!({ "step": step }).to_string();
    let picture = svg(&puzzle, &direct);
    assert_eq!(picture, svg(&puzzle, &serde_json::from_str(&json).unwrap()));
    assert!(picture.contains(&step.name) && picture.contains("<circle"));
    assert!(open(&[Printed::new(puzzle)], &json)[0].words().contains(&step.name));
    // Marks that are off the grid are left out.
    assert!(svg(&"1".parse().unwrap(), &direct).ends_with("</svg>\n"));
}
