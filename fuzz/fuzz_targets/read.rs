//! Any bytes give puzzles or placed errors, the same in any chunking, and each puzzle survives a link and JSON.

#![no_main]

use sudoqed::format::{Format, Found, ReadError, ReadOptions, Reader, read_one, write};

fn results(bytes: &[u8], options: &ReadOptions, chunk: usize) -> Vec<Result<Found, ReadError>> {
    let mut all = Vec::new();
    let mut reader = Reader::new(options);
    bytes.chunks(chunk).for_each(|piece| reader.feed(piece, &mut |result| all.push(result)));
    reader.finish(&mut |result| all.push(result));
    all
}

/// Most inputs are read with no options. A last byte that UTF-8 never uses picks some, from the byte before it.
fn split_options(data: &[u8]) -> (&[u8], ReadOptions) {
    let mut options = ReadOptions::default();
    let [text @ .., value, kind @ 0xF8..=0xFB] = data else { return (data, options) };
    let value = usize::from(*value);
    match kind {
        0xF8 => options.from = Some(Format::ALL[value % Format::ALL.len()]),
        0xF9 => options.size = Some(value % 66),
        0xFA => options.box_shape = Some([value / 16, value % 16]),
        _ => options.symbols = Some(["0-9A-F", "α-δ", "0-8", "0-9A-Z", "X", "z-a"][value % 6].to_owned()),
    }
    (text, options)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (text, options) = split_options(data);
    let all = results(text, &options, usize::MAX);
    assert!(!all.is_empty());
    assert_eq!(all, results(text, &options, 1 + text.len() % 7));
    for result in all.iter().take(3) {
        match result {
            Err(error) => assert!(error.line > 0 && error.column > 0 && error.message.len() < 1000),
            Ok(found) => {
                let puzzles = std::slice::from_ref(&found.puzzle);
                drop(write(puzzles, Format::ALL[text.len() % Format::ALL.len()]));
                let text = write(puzzles, [Format::Link, Format::Json][text.len() % 2]).unwrap().text;
                assert_eq!(read_one(text.as_bytes(), &ReadOptions::default()).as_ref(), Ok(&found.puzzle));
            }
        }
    }
});
