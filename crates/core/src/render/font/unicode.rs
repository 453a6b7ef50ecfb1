//! The few facts about characters that printing needs. A library's full tables would add much to the wasm.

/// Each combining mark, the letters of our fonts that take it, and those letters with it.
const MARKS: [(char, &str, &str); 19] = [
    ('\u{300}', "AEIOUaeiouЕИеиÂâĂăÊêÔôƠơƯưYy", "ÀÈÌÒÙàèìòùЀЍѐѝẦầẰằỀềỒồỜờỪừỲỳ"),
    (
        '\u{301}',
        "AEIOUYaeiouyCcLlNnRrSsZzΑΕΗΙΟΥΩϊαεηιϋουωГКгкÂâĂăÊêÔôƠơƯư",
        "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźΆΈΉΊΌΎΏΐάέήίΰόύώЃЌѓќẤấẮắẾếỐốỚớỨứ",
    ),
    ('\u{302}', "AEIOUaeiouCcGgHhJjSsWwYyẠạẸẹỌọ", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷẬậỆệỘộ"),
    ('\u{303}', "ANOanoIiUuÂâĂăEeÊêÔôƠơƯưYy", "ÃÑÕãñõĨĩŨũẪẫẴẵẼẽỄễỖỗỠỡỮữỸỹ"),
    ('\u{304}', "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"),
    ('\u{306}', "AaEeGgIiOoUuУИиуẠạ", "ĂăĔĕĞğĬĭŎŏŬŭЎЙйўẶặ"),
    ('\u{307}', "CcEeGgIZz", "ĊċĖėĠġİŻż"),
    ('\u{308}', "AEIOUaeiouyYΙΥιυЕІеі", "ÄËÏÖÜäëïöüÿŸΪΫϊϋЁЇёї"),
    ('\u{309}', "AaÂâĂăEeÊêIiOoÔôƠơUuƯưYy", "ẢảẨẩẲẳẺẻỂểỈỉỎỏỔổỞởỦủỬửỶỷ"),
    ('\u{30A}', "AaUu", "ÅåŮů"),
    ('\u{30B}', "OoUu", "ŐőŰű"),
    ('\u{30C}', "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"),
    ('\u{31B}', "OoUu", "ƠơƯư"),
    ('\u{323}', "AaEeIiOoƠơUuƯưYy", "ẠạẸẹỊịỌọỢợỤụỰựỴỵ"),
    ('\u{326}', "SsTt", "ȘșȚț"),
    ('\u{327}', "CcGgKkLlNnRrSsTt", "ÇçĢģĶķĻļŅņŖŗŞşŢţ"),
    ('\u{328}', "AaEeIiUu", "ĄąĘęĮįŲų"),
    (
        '\u{3099}',
        "かきくけこさしすせそたちつてとはひふへほうカキクケコサシスセソタチツテトハヒフヘホウ",
        "がぎぐげござじずぜぞだぢづでどばびぶべぼゔガギグゲゴザジズゼゾダヂヅデドバビブベボヴ",
    ),
    ('\u{309A}', "はひふへほハヒフヘホ", "ぱぴぷぺぽパピプペポ"),
];

/// A Japanese or Chinese line never starts with one of the first, nor ends with one of the second.
const CLOSING: &str = "、。，．：；！？）」』】》〉・ーっゃゅょッャュョァィゥェォ”’…,.:;!?)]";
const OPENING: &str = "（「『【《〈“‘([";

/// Text on one line, with single spaces and no invisible characters. Accents are joined to their letters, since macOS
/// keeps them apart.
pub(in crate::render) fn normalise(text: &str) -> String {
    let mut normal = String::new();
    for character in text.trim().chars().filter(|&character| !is_invisible(character)) {
        let last = normal.chars().next_back();
        let is_space = character.is_control() || character.is_whitespace() && !is_no_break_space(character);
        if let Some(letter) = last.and_then(|last| with_mark(last, character)) {
            normal.pop();
            normal.push(letter);
        } else if !is_space {
            normal.push(character);
        } else if last != Some(' ') {
            normal.push(' ');
        }
    }
    normal
}

fn with_mark(base: char, mark: char) -> Option<char> {
    let (_, bases, letters) = MARKS.iter().find(|row| row.0 == mark)?;
    bases.chars().zip(letters.chars()).find(|pair| pair.0 == base).map(|pair| pair.1)
}

/// The letter without its accent, if it has one.
pub(super) fn base_letter(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let mut pairs = MARKS.iter().flat_map(|(_, bases, letters)| bases.chars().zip(letters.chars()));
    pairs.find(|pair| pair.1 == letter).map_or(letter, |pair| pair.0)
}

/// Soft hyphens, joiners, marks of direction, variation selectors and byte-order marks.
fn is_invisible(character: char) -> bool {
    matches!(u32::from(character), 0xAD | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xFE00..=0xFE0F | 0xFEFF)
}

pub(super) fn is_no_break_space(character: char) -> bool {
    matches!(character, '\u{A0}' | '\u{202F}')
}

pub(super) fn is_cjk(character: char) -> bool {
    matches!(u32::from(character), 0x2E80..=0x9FFF | 0xF900..=0xFAFF | 0xFF00..=0xFFEF | 0x2_0000..=0x3_FFFF)
}

/// Whether a line may end between two characters.
pub(super) fn can_break(before: char, after: char) -> bool {
    if before == ' ' || before == '-' && after.is_alphabetic() {
        return true;
    }
    (is_cjk(before) || is_cjk(after)) && after != ' ' && !CLOSING.contains(after) && !OPENING.contains(before)
}

/// Whether its script runs from right to left, or joins, stacks or reorders its letters: Hebrew, Arabic, the scripts of
/// South and South-East Asia, Mongolian, and Hangul that is not in whole syllables.
pub(super) fn needs_shaping(character: char) -> bool {
    matches!(
        u32::from(character),
        0x590..=0x109F | 0x1100..=0x11FF | 0x1700..=0x1C4F | 0xA800..=0xAAFF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC
    )
}
