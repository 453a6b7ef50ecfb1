//! Ratings do not depend on which way up a puzzle is.

use sudoqed::grid::{Argument, Content, Layout, kinds};
use sudoqed::rating::rate;
use sudoqed::{Budget, Puzzle};

use crate::setter::minimal_puzzles;

/// A quarter turn, with the constraints listed the other way round.
fn turned(puzzle: &Puzzle) -> Puzzle {
    let (size, mut rules) = (puzzle.size(), puzzle.layout().rules().clone());
    let image = |cell: usize| cell % size * size + size - 1 - cell / size;
    let turn = |cells: &mut Vec<usize>| cells.iter_mut().for_each(|cell| *cell = image(*cell));
    rules.box_shape.reverse();
    rules.constraints.reverse();
    rules.cages.iter_mut().for_each(|cage| turn(&mut cage.cells));
    for constraint in &mut rules.constraints {
        turn(&mut constraint.cells);
        let kind =
            kinds(size, &Default::default()).into_iter().find(|kind| kind.blank.kind == constraint.kind).unwrap();
        if let Some(direction) = constraint.fields.get_mut("direction") {
            *direction = if *direction == "rising".into() { "falling" } else { "rising" }.into();
        }
        for field in kind.fields.iter().filter(|field| matches!(field.holds, Content::Head | Content::Copy)) {
            let Some(Argument::List(cells)) = constraint.fields.get_mut(field.id) else { panic!("{field:?}") };
            turn(cells);
        }
    }
    let mut givens = vec![0; size * size];
    puzzle.givens().iter().enumerate().for_each(|(cell, &digit)| givens[image(cell)] = digit);
    Puzzle::new(Layout::new(rules).unwrap(), givens).unwrap()
}

#[test]
fn a_rating_is_unchanged_by_turning() {
    for mut puzzle in minimal_puzzles(&[(6, 4), (6, 5)]) {
        let rating = rate(&puzzle, &mut Budget::unlimited());
        assert!(rating.level.is_some() && rating.rating >= Some(1.0) && rating.effort.is_some(), "{rating:?}");
        // An indexer's digits count rows and columns, so turned it is another puzzle.
        let has_indexer = puzzle.layout().rules().constraints.iter().any(|constraint| constraint.kind == "indexer");
        for _ in 0..if has_indexer { 0 } else { 3 } {
            puzzle = turned(&puzzle);
            assert_eq!(rate(&puzzle, &mut Budget::unlimited()), rating);
        }
    }
}
