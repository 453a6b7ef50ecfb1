//! Hints.

use sudoqed::Budget;
use sudoqed::grid::Digits;
use sudoqed::logic::{self, Family, HintOptions, MistakeKind, Role, Shape, StopReason, Technique};

use crate::{SKYSCRAPER, assert_proved, hint, patterns, puzzle};

#[test]
fn mistakes_come_before_hints() {
    // r4c3 is 5, and r4c8 is 9.
    let (mut entries, mut marks) = (vec![0; 81], vec![Digits::all(9); 81]);
    entries[29] = 9;
    marks[34] = Digits::of(5);
    let position = puzzle(SKYSCRAPER).with_entries(entries).unwrap().with_candidates(marks).unwrap();
    let hint = hint(&position, Technique::ALL, false);
    let mistakes: Vec<_> =
        hint.mistakes.iter().map(|found| (found.row, found.column, found.digit, found.kind)).collect();
    assert_eq!(mistakes, [(4, 3, 9, MistakeKind::WrongDigit), (4, 8, 9, MistakeKind::MissingCandidate)]);
    assert_eq!((hint.steps.len(), hint.stop), (0, Some(StopReason::Contradiction)));
}

#[test]
fn singles_show_their_arithmetic_and_what_blocks_them() {
    let start = puzzle("1..4..1..1..4.3.");
    let step = |technique| hint(&start, &[technique], false).steps.remove(0);
    let naked = step(Technique::NakedSingle);
    assert_eq!(naked.notation.unwrap(), "{1…4} − (row {1,4} ∪ column {1,3} ∪ box {1,4}) = {2}");
    let hidden = step(Technique::HiddenSingleBox);
    assert_eq!(hidden.notation.unwrap(), "{1,2} − the rest of the box {2,4} = {1}");
    let blockers: Vec<_> =
        hidden.drawing.iter().filter(|mark| mark.role == Role::Reason).map(|mark| &mark.shape).collect();
    assert_eq!(blockers, [&Shape::Cell { cell: 9 }]);
}

#[test]
fn digits_are_shown_in_the_puzzles_symbols() {
    let step = hint(&puzzle(SKYSCRAPER).with_symbols("ABCDEFGHI").unwrap(), Technique::ALL, false).steps.remove(0);
    assert!(step.text.starts_with("In row 4, I can go only in r4c3 or r4c8"), "{}", step.text);
    assert_eq!(step.notation.unwrap(), "(I)r4c8 = (I)r4c3 - (I)r9c3 = (I)r9c9 => r5c9<>I, r7c8<>I");
}

#[test]
fn each_alternative_adds_an_effect_and_together_they_have_every_techniques() {
    let start = puzzle(SKYSCRAPER);
    let all = hint(&start, &patterns()[..30], true);
    assert_proved(&all);
    let mut removed = Vec::new();
    for step in &all.steps {
        assert!(!step.placements.is_empty() || step.eliminations.iter().any(|gone| !removed.contains(gone)));
        removed.extend(&step.eliminations);
    }
    for technique in [Technique::Skyscraper, Technique::TwoStringKite, Technique::XyWing] {
        assert!(
            hint(&start, &[technique], true)
                .steps
                .iter()
                .flat_map(|step| &step.eliminations)
                .all(|gone| removed.contains(gone))
        );
    }
}

#[test]
fn a_pattern_must_lie_within_the_cells_given() {
    let within = |cells: &[usize]| {
        let mut options = HintOptions::default();
        (options.techniques, options.cells) = (Some(vec![Technique::Skyscraper]), Some(cells.to_vec()));
        logic::hint(&puzzle(SKYSCRAPER), &options, &mut Budget::unlimited()).steps.len()
    };
    assert_eq!((within(&[29, 34, 74, 80]), within(&[29, 34, 74, 9999])), (1, 0));
}

#[test]
fn every_technique_finds_nothing_where_there_is_nothing_to_build_on() {
    let empty = ".".repeat(81);
    for (line, cells) in [(SKYSCRAPER, Some(vec![])), (SKYSCRAPER, Some(vec![0])), (&empty, None)] {
        let patterns = Technique::ALL.iter().filter(|technique| technique.family() != Family::LastResorts);
        for ranked in [false, true] {
            let mut options = HintOptions::default();
            options.techniques = Some(patterns.clone().copied().collect());
            options.cells = cells.clone();
            options.ranked = ranked;
            assert_eq!(logic::hint(&puzzle(line), &options, &mut Budget::unlimited()).steps, []);
        }
    }
}

#[test]
fn uniqueness_can_be_switched_off() {
    let line = include_str!("examples.tsv").lines().find(|line| line.starts_with("bug")).unwrap();
    let start = puzzle(line.rsplit('\t').next().unwrap());
    let family = |uniqueness| {
        let mut options = HintOptions::default();
        options.uniqueness = uniqueness;
        logic::hint(&start, &options, &mut Budget::unlimited()).steps[0].technique.family()
    };
    assert_eq!(family(true), Family::Uniqueness);
    assert_ne!(family(false), Family::Uniqueness);
}

#[test]
fn among_several_solutions_entries_are_blamed_only_as_far_as_is_certain() {
    let blamed = |entered: &[(usize, u8)]| {
        let mut entries = vec![0; 16];
        entered.iter().for_each(|&(cell, digit)| entries[cell] = digit);
        let hint = hint(&puzzle("12..34..21..43..").with_entries(entries).unwrap(), Technique::ALL, false);
        hint.mistakes.iter().map(|found| (found.row, found.column, found.kind)).collect::<Vec<_>>()
    };
    assert_eq!(blamed(&[(2, 3)]), []);
    assert_eq!(blamed(&[(2, 1), (6, 2)]), [(1, 3, MistakeKind::WrongDigit)]);
    // Each of r1c3 and r3c4 is 3 or 4 in some solution, and they are always alike.
    let conflict = [(1, 3, MistakeKind::ConflictingDigit), (3, 4, MistakeKind::ConflictingDigit)];
    assert_eq!(blamed(&[(2, 3), (6, 2), (11, 4)]), conflict);
}

#[test]
fn a_net_with_one_case_supposes_nothing() {
    let start = puzzle("530070000600195000098000060800060003400803001700020006060000280000419005000080079");
    for technique in [Technique::ForcingChain, Technique::ForcingNet] {
        let steps = hint(&start, &[technique], true).steps;
        assert!(steps.iter().any(|step| step.text == "r5c5 must be 5. So r5c5 is 5."));
        for step in steps.iter().filter(|step| step.text.contains("In every case")) {
            assert!(step.text.matches("Suppose").count() > 2, "{}", step.text);
        }
    }
}
