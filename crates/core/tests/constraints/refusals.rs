//! A constraint that cannot stand is refused, by its number, its kind and the cause.

use serde_json::{Value, json};
use sudoqed::Puzzle;

use crate::objection;

fn puzzle(size: usize, constraint: Value) -> Value {
    json!({"size": size, "givens": vec![0; size * size], "constraints": [{"type": "anti-knight"}, constraint]})
}

#[test]
fn the_reader_names_the_constraint_and_the_cause() {
    let row = [0, 1, 2, 3];
    for (constraint, words) in [
        (json!({"type": "fog", "lights": [3], "of": "war"}), "constraint 2 has the unknown type \"fog\""),
        (
            json!({"type": "thermo", "cells": [0, 16]}),
            "the thermometer at r1c1 (constraint 2) leaves the grid: it lists cell 16",
        ),
        (json!({"type": "thermo"}), "(thermo) has no cells"),
        (json!({"type": "thermo", "cells": [5]}), "must have from 2 to 128 cells"),
        (json!({"type": "thermo", "cells": [5, 5], "slow": true}), "lists r2c2 twice in a row"),
        (json!({"type": "thermo", "cells": [0, 1, 0]}), "comes back to one of its cells"),
        (json!({"type": "thermo", "cells": [0, 1, 2, 3, 7]}), "has 5 cells, but there are only 4 digits"),
        (json!({"type": "thermo", "cells": [0, 1], "slow": "yes"}), "needs true or false for slow"),
        (json!({"type": "thermo", "cells": [0, 1], "gap": 2}), "has the unknown field \"gap\""),
        (json!({"type": "arrow", "cells": [0, 1]}), "has no bulb"),
        (json!({"type": "arrow", "bulb": [], "cells": [0, 1]}), "needs a list of cells as its bulb"),
        (json!({"type": "arrow", "bulb": [0, 1], "cells": [2]}), "cannot add up with digits from 1 to 4"),
        (json!({"type": "anti-knight", "cells": [0]}), "takes no cells"),
        (json!({"type": "sandwich", "cells": [0, 1, 2], "value": 0}), "must list a whole row or column"),
        (json!({"type": "sandwich", "cells": row, "value": 4}), "has the sum 4, which no digits"),
        (json!({"type": "sandwich", "cells": row, "value": u32::MAX}), "a whole number up to 9999"),
        (json!({"type": "sandwich", "cells": row, "value": "5"}), "needs a whole number up to 9999 as its value"),
        (json!({"type": "sandwich", "cells": row, "value": -1}), "the value of this sandwich constraint must be"),
        (json!({"type": "thermo", "cells": [0, -1]}), "the cells of this thermo constraint must be"),
        (json!({"type": "renban", "cells": [0, 1, 2, 3, 7]}), "needs 5 different digits, but there are only 4"),
        (json!({"type": "nabner", "cells": [0, 1, 2]}), "at most 2 digits can keep apart"),
        (json!({"type": "whisper", "cells": [0, 1], "value": 4}), "cannot be met with digits from 1 to 4"),
        (json!({"type": "entropic", "cells": [0, 1, 0]}), "would have to differ from itself"),
        (json!({"type": "modular", "cells": [0, 1], "value": 0}), "2 or more to divide by"),
        (json!({"type": "difference", "cells": [3, 4]}), "must list two cells that touch"),
        (json!({"type": "xv", "cells": [0, 1]}), "has no value"),
        (json!({"type": "negative", "of": "thermo"}), r#"needs "difference", "ratio" or "xv" for of"#),
        (json!({"type": "odd", "cells": [1, 2, 1]}), "lists r1c2 twice"),
        (json!({"type": "quadruple", "cells": [0, 2], "digits": [1]}), "must list cells around one corner"),
        (json!({"type": "quadruple", "cells": [0, 1], "digits": [5]}), "needs a list of digits from 1 to 4"),
        (json!({"type": "clone", "cells": [0, 1], "copy": [6]}), "needs as many cells again as its copy"),
        (json!({"type": "extra-region", "cells": [0, 1]}), "has 2 cells, but needs one for each of the 4 digits"),
        (json!({"type": "little-killer", "cells": [0, 5], "value": 4}), "must list a whole diagonal"),
        (json!({"type": "little-killer", "cells": [1, 4], "value": 9}), "cannot add up with digits from 1 to 4"),
        (json!({"type": "x-sum", "cells": row, "value": 11}), "the X-sum at r1c1 (constraint 2) has the sum 11"),
        (json!({"type": "skyscraper", "cells": row, "value": 5}), "cannot be met"),
        (json!({"type": "diagonal"}), r#"needs "rising" or "falling" for direction"#),
    ] {
        let error = puzzle(4, constraint).to_string().parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn constraints_without_end_are_refused() {
    let mut endless = puzzle(64, json!({"type": "anti-knight"}));
    endless["constraints"] = json!(vec![json!({"type": "anti-knight"}); 10_000]);
    assert!(serde_json::from_value::<Puzzle>(endless.clone()).unwrap_err().to_string().contains("has room for"));
    assert!(objection(&json!({"puzzle": endless, "steps": []})).unwrap().contains("too many constraints"));
}
