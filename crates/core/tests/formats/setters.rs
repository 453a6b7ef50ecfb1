//! f-puzzles and SudokuPad. Links are packed and unpacked here by the library alone.

use serde_json::{Value, json};
use sudoqed::Puzzle;
use sudoqed::format::{Format, write};

use crate::{all, error, one};

/// An empty grid as f-puzzles writes it, with more fields.
fn f_puzzles(size: usize, mut fields: Value) -> Value {
    (fields["size"], fields["grid"]) = (size.into(), json!(vec![vec![json!({}); size]; size]));
    fields
}

fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

fn link(json: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", pack(&json.to_string()))
}

fn ours(text: &str) -> Value {
    serde_json::to_value(one(text)).unwrap()
}

/// The JSON in the link that is written, and the losses.
fn exported(puzzle: &Puzzle, format: Format) -> (Value, String) {
    let written = write(std::slice::from_ref(puzzle), format).unwrap();
    let units = lz_str::decompress_from_base64(&written.text[written.text.find("N4I").unwrap()..]).unwrap();
    (serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap(), written.losses.join(" "))
}

#[test]
fn a_link_is_read_however_it_has_travelled() {
    let title: String = ('α'..='ω').chain('A'..='z').chain("🧩 ¿ÿÿ þ? aaaaaaaaaaaaaaaa".chars()).collect();
    let mut json = f_puzzles(9, json!({"title": title, "antiknight": true}));
    json["grid"][0][1] = json!({"value": 7, "given": true});
    let (data, wanted) = (pack(&json.to_string()), one(json.to_string()));
    assert!(data.contains('+') && data.contains('/'), "{data}");
    assert_eq!((wanted.title(), wanted.givens()[1]), (Some(&title[..]), 7));
    let escaped = data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for data in [&data, &escaped, &data.replace('+', " "), &data.replace('+', "%20"), &data.replace('=', "")] {
        for template in [
            "https://www.f-puzzles.com/?load=@",
            "f-puzzles.com/?load=@",
            "https://sudokupad.app/fpuzzles@?setting-nogrid=1",
            "https://sudokupad.app/fpuz@",
            "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles@",
            "Try [this one](https://sudokupad.app/?puzzleid=fpuzzles@), it is fun.",
            "<https://sudokupad.app/fpuzzles@>",
            "https://example.org/#p=fpuzzles@",
            "fpuzzles@",
            "@",
        ] {
            assert_eq!(one(template.replace('@', data)), wanted, "{template}");
        }
    }
    assert_eq!(one(serde_json::to_string_pretty(&json).unwrap()), wanted);
    assert_eq!(all(format!("{0} or {0}\n{0}", link(&json))).summary, "9x9 anti-knight, f-puzzles, 3 puzzles");
}

#[test]
fn each_key_is_read_as_its_rule() {
    let line = |cells: &str| json!([{"lines": [cells.split(' ').collect::<Vec<_>>()]}]);
    let row = || line("R1C1 R1C2 R1C3");
    let pair = |value: &str| json!([{"cells": ["R1C1", "R2C1"], "value": value}]);
    let outside = |cell: &str| json!([{"cell": cell, "value": "3"}]);
    for (fields, clauses) in [
        (
            json!({"thermometer": [{"lines": [["R1C1", "R1C2"], ["R1C1", "R2C1"], ["R4C4"]]}]}),
            "thermo r1c1 r1c2; thermo r1c1 r2c1",
        ),
        (json!({"slowthermometer": row()}), "thermo r1c1-r1c3 slow=true"),
        (json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2", "R2C3"]]}]}), "arrow r2c2 r2c3 bulb=r1c1"),
        (
            json!({"doublearrow": row(), "renban": row(), "nabner": line("R2C1 R2C2")}),
            "double-arrow r1c1-r1c3; renban r1c1-r1c3; nabner r2c1 r2c2",
        ),
        (
            json!({"whispers": [{"lines": [["R1C1", "R1C2"]], "value": "4"}, {"lines": [["R2C1", "R2C2"]]}]}),
            "whisper r1c1 r1c2 value=4; whisper r2c1 r2c2 value=3",
        ),
        (
            json!({"regionsumline": line("R1C3 R1C4 R1C5"), "palindrome": line("R1C3 R2C4")}),
            "region-sum r1c3-r1c5; palindrome r1c3 r2c4",
        ),
        // A loop visits each of its two boxes once, wherever it starts.
        (json!({"regionsumline": line("R1C3 R1C4 R2C4 R2C3 R1C3")}), "region-sum r1c4 r2c4 r2c3 r1c3"),
        (json!({"regionsumline": line("R2C3 R1C3 R1C4 R2C4 R2C3")}), "region-sum r1c4 r2c4 r2c3 r1c3"),
        (
            json!({"zipperline": row(), "betweenline": row(), "lockout": row()}),
            "zipper r1c1-r1c3; between r1c1-r1c3; lockout r1c1-r1c3 value=3",
        ),
        (json!({"entropicline": row(), "modularline": row()}), "entropic r1c1-r1c3; modular r1c1-r1c3 value=3"),
        (
            json!({"difference": pair("2"), "ratio": pair(""), "xv": pair("V")}),
            "difference r1c1 r2c1 value=2; ratio r1c1 r2c1; xv r1c1 r2c1 value=5",
        ),
        (json!({"negative": ["ratio", "xv"]}), "negative of=ratio; negative of=xv value=5; negative of=xv value=10"),
        (json!({"nonconsecutive": true, "antiking": false}), "non-consecutive"),
        (json!({"nonconsecutive": true, "ratio": pair("")}), "ratio r1c1 r2c1; negative of=difference"),
        (json!({"odd": [{"cell": "R1C1"}], "even": [{"cell": "R1C2"}]}), "odd r1c1; even r1c2"),
        (
            json!({"minimum": [{"cell": "R6C6"}], "maximum": [{"cell": "R1C2"}, {"cell": "R1C1"}]}),
            "minimum r6c6; maximum r1c1 r1c2",
        ),
        (
            json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, "2"]}]}),
            "quadruple r1c1 r1c2 r2c1 r2c2 digits=1,2",
        ),
        (json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R4C4"]}]}), "clone r1c1 copy=r4c4"),
        (
            json!({"killercage": [{"cells": ["R1C1", "R2C1"], "value": "3"}, {"cells": ["R2C3", "R3C4"]}]}),
            "cage r1c1 r2c1 sum=3; distinct r2c3 r3c4",
        ),
        (
            json!({"columnindexer": pair(""), "rowindexer": pair("")}),
            "indexer r1c1 r2c1 of=column; indexer r1c1 r2c1 of=row",
        ),
        (
            json!({"littlekillersum": [{"cell": "R7C3", "direction": "UL", "value": "5"}]}),
            "little-killer r6c2 r5c1 value=5",
        ),
        (
            json!({"sandwichsum": outside("R0C2"), "xsum": outside("R2C7"), "skyscraper": outside("R7C1")}),
            "sandwich r1c2-r6c2 value=3; x-sum r2c6-r2c1 value=3; skyscraper r6c1-r1c1 value=3",
        ),
        (
            json!({"antiking": true, "disjointgroups": true, "diagonal+": true}),
            "anti-king; disjoint-groups; diagonal direction=rising",
        ),
        (json!({"diagonal+": true, "diagonal-": true, "ruleset": "Normal sudoku rules apply."}), "diagonals"),
    ] {
        let wanted = one(format!("sudoku2 6x6; {clauses}"));
        assert_eq!(one(link(&f_puzzles(6, fields))), wanted, "{clauses}");
        for format in [Format::Fpuzzles, Format::Sudokupad] {
            let (json, losses) = exported(&wanted, format);
            assert_eq!((one(json.to_string()), &losses[..]), (wanted.clone(), ""), "{json}");
        }
    }
}

#[test]
fn cells_hold_clues_progress_and_regions() {
    let with_regions = |region: &dyn Fn(usize, usize) -> Value| {
        let mut json = f_puzzles(6, json!({}));
        (0..36).for_each(|cell| json["grid"][cell / 6][cell % 6]["region"] = region(cell / 6, cell % 6));
        ours(&link(&json))
    };
    assert_eq!(with_regions(&|row, _| row.into())["box"], json!([1, 6]));
    assert_eq!(with_regions(&|_, _| Value::Null), with_regions(&|row, _| row.into()));
    assert_eq!(with_regions(&|row, column| (row / 3 + column / 2 * 2).into())["box"], json!([3, 2]));
    assert_eq!(with_regions(&|row, column| ((row + column) % 6).into())["regions"][7], 2);
    assert_eq!(
        with_regions(&|row, _| (row / 2).into())["extras"]["unread"],
        json!(["regions that are not 6 of 6 cells"])
    );

    let mut json = f_puzzles(4, json!({"solution": vec![1; 16]}));
    json["grid"][0] =
        json!([{"value": "1", "given": true}, {"value": 2}, {"givenPencilMarks": [3]}, {"centerPencilMarks": [3, 4]}]);
    let read = ours(&link(&json));
    assert_eq!(json!([read["givens"][0], read["givens"][1], read["entries"][1]]), json!([1, 0, 2]));
    assert_eq!(json!([read["candidates"][2], read["pencil"]["centre"][3]]), json!([[3], [3, 4]]));
    assert_eq!(all(link(&json)).notes, ["Passed over: the field \"solution\"."]);
}

#[test]
fn cosmetics_are_kept_unless_they_redraw_a_key() {
    let along = |cells: [&str; 2]| json!({"lines": [cells], "outlineC": "#FF8800", "width": 0.5});
    let json = f_puzzles(
        4,
        json!({
            "author": "A. Setter", "ruleset": "The orange line is odd.", "fogofwar": ["R1C1"], "sumdot": [{}],
            "renban": [{"lines": [["R1C1", "R1C2"]]}], "line": [along(["R1C2", "R1C1"]), along(["R2C1", "R3C2"])],
            "xsum": [{"cell": "R0C1", "value": "5"}], "text": [{"cells": ["R0C1"], "value": "5"}, {"cells": ["R4C1", "R4C2"], "value": ">", "angle": 90}],
            "cage": [{"cells": ["R1C1"], "value": "msgcorrect: Well done"}],
            "killercage": [{"cells": ["R4C3", "R4C4"], "value": "<5"}],
        }),
    );
    let wanted = json!({
        "author": "A. Setter", "prose": "The orange line is odd.", "unread": ["fog", "the field \"sumdot\"", "the cage at r4c3"],
        "drawings": [
            {"shape": "cage", "points": [[250, 350], [350, 350]], "stroke": "#000000", "text": "<5"},
            {"shape": "line", "points": [[50, 150], [150, 250]], "stroke": "#ff8800", "thickness": 25},
            {"shape": "text", "points": [[100, 350]], "angle": 90, "text": ">"},
        ],
    });
    assert_eq!(ours(&link(&json))["extras"], wanted);
    assert!(
        all(link(&json)).notes[0].starts_with("Sudoqed does not know the setter's written rules and drawings, fog,")
    );

    let (written, losses) = exported(&one(link(&json)), Format::Sudokupad);
    assert!(losses.contains("not read: fog"), "{losses}");
    let back = ours(&written.to_string());
    assert_eq!((&back["extras"]["prose"], &back["extras"]["drawings"][0]), (&wanted["prose"], &wanted["drawings"][1]));
    assert_eq!(back["extras"]["drawings"][2]["points"], json!([[100, 350]]));
}

#[test]
fn sudokupads_own_form_is_read_in_full_and_shortened() {
    let boxes =
        "[[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],[[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]]";
    let short = format!(
        "{{id:'a',ce:[[,{{v:10}},,,],[,{{v:3}},,,],[,,,,],[,,,,],[,,,,]],re:{boxes},\
         ca:[{{ce:[[4,3],[4,4]],v:7}},{{v:'title: It\\'s small'}},{{v:'rules: Lines, [sort of]: rise.'}}],metadata:{{antiking:t}},\
         l:[{{wp:[[1.5,1.5],[2.5,1.5]],c:123456,th:16}}],o:[{{ct:[2,2.5],w:0.3,h:0.3,r:t,c1:#0,c2:#F}}]}}"
    );
    let mut cells = vec![vec![json!({}); 5]; 5];
    (cells[0][1], cells[1][1]) = (json!({"value": 10}), json!({"value": "3"}));
    let full = json!({
        "cells": cells, "regions": boxes.parse::<Value>().unwrap(),
        "cages": [{"cells": [[4, 3], [4, 4]], "value": "7", "unique": true}, {"cells": [[1, 1], [1, 2], [1, 3], [1, 4]], "unique": true, "hidden": true}],
        "metadata": {"title": "It's small", "rules": ["Lines, [sort of]: rise."], "antiking": true},
        "lines": [{"wayPoints": [[1.5, 1.5], [2.5, 1.5]], "color": "rgb(18, 52, 86)", "thickness": 16}],
        "overlays": [{"center": [2, 2.5], "width": 0.3, "height": 0.3, "rounded": true, "borderColor": "black", "backgroundColor": "#FFFFFFFF"}],
    });
    let mut wanted = ours("sudoku2 4x4; givens r1c1=3; cage r4c3 r4c4 sum=7; anti-king # It's small");
    wanted["extras"] = json!({"prose": "Lines, [sort of]: rise.", "drawings": [
        {"shape": "text", "points": [[50, -50]], "text": "10", "font": 60},
        {"shape": "line", "points": [[50, 50], [50, 150]], "stroke": "#123456", "thickness": 25},
        {"shape": "circle", "points": [[150, 100]], "size": [30, 30], "fill": "#ffffff", "stroke": "#000000"},
    ]});
    let full = full.to_string();
    for text in
        [format!("https://sudokupad.app/ctc{}", pack(&short)), format!("sudokupad.app/scl{}", pack(&full)), full]
    {
        assert_eq!(ours(&text), wanted);
    }
}

#[test]
fn what_has_no_key_is_written_as_its_equal_or_in_words() {
    let (json, losses) =
        exported(&one("sudoku2 4x4; greater-than r1c1 r1c2; windows; whisper r4c1 r4c2"), Format::Sudokupad);
    assert_eq!(json["thermometer"], json!([{"lines": [["R1C2", "R1C1"]]}]));
    assert_eq!(json["extraregion"], json!([{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"]}]));
    assert_eq!(json["line"][0]["lines"], json["whispers"][0]["lines"]);
    assert!(losses.contains("greater-than") && losses.contains("windows"), "{losses}");

    let (json, losses) = exported(&one("sudoku2 9x9; negative of=difference value=3"), Format::Fpuzzles);
    assert!(json["ruleset"].as_str().unwrap().ends_with("never differ by 3.") && losses.contains("only in words"));
    assert!(one(json.to_string()).has_unknown_rules());
}

#[test]
fn a_bad_link_names_its_fault() {
    let whole = link(&f_puzzles(4, json!({"title": "Cut short on its way"})));
    let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "12"}]);
    let bad = |fields| link(&f_puzzles(4, fields));
    for (text, words) in [
        (whole[..whole.len() - 12].to_owned(), "cut short"),
        (bad(json!({"thermometer": [{"lines": [["R4C4", "R5C5"]]}]})), "the thermometer leaves the 4x4 grid at r5c5"),
        (bad(json!({"killercage": cage})), "the cage at r1c1 has the sum 12, but 2 different digits make from 3 to 7"),
        (
            bad(json!({"littlekillersum": [{"cell": "R0C2", "direction": "DL", "value": "9"}]})),
            "the 9 diagonal from r1c1 (constraint 1) cannot add up",
        ),
        (bad(json!({"xsum": [{"cell": "R2C2", "value": "9"}]})), "the xsum at r2c2 does not look into the grid"),
        (bad(json!({"odd": [{"cell": "A1"}]})), "the odd has \"A1\", which is no cell"),
        (bad(json!({"arrow": true})), "\"arrow\" must be a list"),
        (link(&json!({"size": 2, "title": "Ragged", "grid": [[{}, {}], [{}]]})), "row 2 has 1 cell,"),
        ("https://f-puzzles.com/?load=N4Ig".to_owned(), "cut short"),
        ("https://sudokupad.app/scfADCQTDPL1I6i8B2TvAS6H8".to_owned(), "scf links cannot be read"),
        ("https://f-puzzles.com/?id=yfnp8y2d".to_owned(), "which has ?load= in it"),
        ("sudokupad.app/v2m1f8gtlp".to_owned(), "offline. Open https://sudokupad.app/api/puzzle/v2m1f8gtlp and"),
        ("https://app.crackingthecryptic.com/sudoku/sclG7fBn2q".to_owned(), "/api/puzzle/sclG7fBn2q and"),
        ("https://tinyurl.com/2p8abcde".to_owned(), "copy the long address"),
    ] {
        let message = error(&text).message;
        assert!(message.contains(words), "{message}");
    }
    let excused = one(bad(json!({"killercage": cage, "ruleset": "Cages show products."})));
    assert_eq!(excused.extras().unwrap().unread, ["the cage at r1c1"]);
}

#[test]
fn a_link_that_unpacks_to_gigabytes_is_refused() {
    // After `{` and a space, each code names the phrase that it makes itself, which is one character longer than the last.
    let codes =
        [(0, 2), (123, 8), (0, 3), (32, 8)].into_iter().chain((6_u32..100_000).map(|code| (code, code.ilog2() + 1)));
    let bits: Vec<u32> = codes.flat_map(|(code, width)| (0..width).map(move |bit| code >> bit & 1)).collect();
    let figures = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let figure = |bits: &[u32]| char::from(figures[bits.iter().fold(0, |value, bit| value * 2 + bit) as usize]);
    let data: String = bits.chunks_exact(6).map(figure).collect();
    assert!(error(format!("https://f-puzzles.com/?load={data}")).message.contains("more than 4 million characters"));
}
