//! The reader gives the same results however its bytes arrive.

use sudoqed::format::{Found, ReadError, ReadOptions, Reader};

use crate::{LINE, options, rows, solution};

type Results = Vec<Result<Found, ReadError>>;

fn in_chunks(bytes: &[u8], length: usize) -> Results {
    let (mut reader, mut results) = (Reader::new(&ReadOptions::default()), Vec::new());
    bytes.chunks(length).for_each(|chunk| reader.feed(chunk, &mut |result| results.push(result)));
    reader.finish(&mut |result| results.push(result));
    results
}

#[test]
fn any_chunking_gives_the_same_results() {
    let text = format!(
        "\u{FEFF}🧩 One\r\n{}\r\n{LINE}\r{}\n{{\"size\": 1,\n\"givens\": [1]}}",
        rows("@@@@@@@@@", "."),
        &LINE[..70]
    );
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let whole = in_chunks(&bytes, usize::MAX);
        let line =
            |result: &Result<Found, ReadError>| result.as_ref().map(|found| found.line).map_err(|error| error.line);
        assert_eq!(whole.iter().map(line).collect::<Vec<_>>(), [Ok(2), Ok(12), Err(13), Ok(14)]);
        assert_eq!(whole[0].as_ref().unwrap().puzzle.title(), Some("🧩 One"));
        (1..20).for_each(|length| assert_eq!(in_chunks(&bytes, length), whole));
    }
}

#[test]
fn collections_are_reported_before_they_end() {
    let object = r#"{"size":1,"givens":[1]},"#.to_owned() + "\n";
    let game = format!("<game data='{LINE}'/>\n");
    for (head, record) in [("", rows("@@@@@@@@@", ".")), ("[\n", object), ("<opensudoku>\n", game)] {
        let mut count = 0;
        let text = head.to_owned() + &record.repeat(100);
        Reader::new(&ReadOptions::default()).feed(text.as_bytes(), &mut |result| count += usize::from(result.is_ok()));
        assert!(count >= 80, "{count} of {record}");
    }
}

#[test]
fn plain_lines_pass_unread_and_keep_their_numbers() {
    let plain = format!("{LINE}\n").repeat(3);
    let mut reader = Reader::new(&ReadOptions::default()).at_line(11);
    assert_eq!(reader.pass_plain(format!("{plain}{LINE} # title\n").as_bytes()), plain.len());
    let mut lines = Vec::new();
    reader.feed(format!("{}\n", &LINE[1..]).as_bytes(), &mut |result| lines.push(result.unwrap_err().line));
    assert_eq!(lines, [14]);
}

#[test]
fn plain_lines_do_not_pass_where_they_could_mean_something_else() {
    let passes = |json: &str, before: &str, text: &str| {
        let mut reader = Reader::new(&options(json));
        reader.feed(before.as_bytes(), &mut |_| {});
        reader.pass_plain(format!("{text}\n").as_bytes()) > 0
    };
    assert!(passes("{}", "# A comment\n\n", LINE));
    assert!(!passes(r#"{"symbols":"0-8"}"#, "", LINE));
    assert!(!passes("{}", "Half a line ", LINE));
    assert!(!passes("{}", &rows("@@@@@@@@@", "."), LINE));
    assert!(!passes("{}", "", &format!("{LINE}\n{}", solution())));
    assert!(!passes("{}", &format!("{LINE}\n"), &solution()));
}
