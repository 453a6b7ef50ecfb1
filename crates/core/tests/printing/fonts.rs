//! Embedded fonts: ours, and the user's own.

use std::collections::BTreeSet;
use std::path::Path;

use lopdf::{Document, Object};
use serde_json::json;
use sudoqed::language::Language;
use sudoqed::render::{Book, BookletOptions, Font, PrintError, Printed, book};

use crate::reader::read;
use crate::{LINE, printed};

const ARMENIAN: &[u8] = include_bytes!("fonts/armenian.ttf");
const HANGUL: &[u8] = include_bytes!("fonts/hangul.ttc");

/// Files of messages that no PDF shows, as in `fonts/subset.py`.
const NEVER_PRINTED: [&str; 4] = ["diagnosis", "generate", "reading", "writing"];

fn titled(title: &str, fonts: &[&[u8]]) -> Result<Book, PrintError> {
    let mut options = BookletOptions::default();
    options.title = Some(title.to_owned());
    options.fonts = fonts.iter().map(|bytes| Font::new("own.ttf".to_owned(), bytes.to_vec())).collect();
    book(&[printed(LINE)], &options)
}

#[test]
fn titles_can_be_copied_in_every_built_in_script() {
    let titles = [
        "Zażółć gęślą jaźń",
        "İstanbul'da ağır şık",
        "Größe (1) \\ “œuf” – 5 €",
        "Судоку для всех, Sudoku pro vsex",
        "Σουντόκου ΑΒΕ ABE",
        "Giải đố mỗi ngày",
        "毎日のナンプレ 第1巻",
        "数独题集",
    ];
    for title in titles {
        read(&titled(title, &[]).unwrap().pdf)[0].find(title);
    }
}

#[test]
fn accents_join_their_letters_and_invisible_characters_go() {
    let typed = "E\u{301}te\u{301} мои\u{306} ハ\u{309A}ス\u{3099}ル e\u{323}\u{302} ❤\u{FE0F}\u{200B}";
    read(&titled(typed, &[]).unwrap().pdf)[0].find("Été мой パズル ệ ❤");
}

#[test]
fn every_font_is_embedded_as_a_subset() {
    let pdf = titled("Sudoku 数独 Սուդոկու", &[ARMENIAN]).unwrap().pdf;
    let document = Document::load_mem(&pdf).unwrap();
    let fonts = document.get_page_fonts(document.get_pages()[&1]).unwrap();
    assert_eq!(fonts.len(), 4);
    for font in fonts.values() {
        let descendant = font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0].as_reference().unwrap();
        let descriptor =
            document.get_dict_in_dict(document.get_dictionary(descendant).unwrap(), b"FontDescriptor").unwrap();
        let file = descriptor.get(b"FontFile2").or(descriptor.get(b"FontFile3")).unwrap();
        let (_, Object::Stream(file)) = document.dereference(file).unwrap() else { panic!() };
        assert!((200..10_000).contains(&file.content.len()));
        assert_eq!(descriptor.get(b"FontName").unwrap().as_name().unwrap()[6], b'+');
    }
}

#[test]
fn the_users_font_sets_the_words_but_not_the_grid() {
    let page = read(&titled("스도쿠 7 Plus", &[HANGUL]).unwrap().pdf).remove(0);
    assert_eq!(page.find("스도쿠 7 Plus").font, "NotoSansCJKkr-Bold");
    assert_eq!(page.find("8").font, "Inter-Bold");
}

#[test]
fn japanese_and_chinese_each_get_their_own_forms() {
    for (tag, font) in [("ja", "NotoSansCJKjp-Bold"), ("zh-Hans", "NotoSansCJKsc-Bold")] {
        let mut options = BookletOptions::default();
        (options.title, options.language) = (Some("数独".to_owned()), tag.parse().unwrap());
        assert_eq!(read(&book(&[printed(LINE)], &options).unwrap().pdf)[0].find("数独").font, font);
    }
}

#[test]
fn what_cannot_be_set_is_named() {
    let cause = |title, fonts| titled(title, fonts).unwrap_err().to_string();
    assert!(cause("Սուդոկու", &[]).contains("no font has Ս (U+054D)"));
    assert!(cause("Fun 🎉", &[ARMENIAN]).contains("🎉 (U+1F389)"));
    assert!(cause("סודוקו", &[]).contains("ס (U+05E1) needs joined, stacked or right-to-left"));

    let puzzles = [printed(LINE), printed(&format!("{LINE} # 스도쿠"))];
    let mut options = BookletOptions::default();
    assert!(book(&puzzles, &options).unwrap_err().to_string().contains("title of puzzle 2"));
    options.puzzle_titles = false;
    assert!(book(&puzzles, &options).is_ok());
}

#[test]
fn a_bad_font_file_is_named() {
    let cause = |bytes| titled("Սուդոկու", &[bytes]).unwrap_err().to_string();
    for bytes in [&b""[..], b"wOF2", b"<html>Not found</html>", &ARMENIAN[..300], &HANGUL[..2000]] {
        assert!(cause(bytes).starts_with("own.ttf is damaged"));
    }
    // The licence is at byte 8 of the table OS/2.
    let mut restricted = ARMENIAN.to_vec();
    let record = restricted.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(*restricted[record + 8..].first_chunk().unwrap()) as usize;
    restricted[table + 9] = 2;
    assert!(cause(&restricted).contains("licence of own.ttf"));
}

#[test]
fn a_corrupted_font_causes_no_panic() {
    for (font, title) in [(ARMENIAN, "Սուդոկու"), (HANGUL, "스도쿠")] {
        let corrupted = |at: usize| {
            let mut bytes = font.to_vec();
            bytes[at] ^= 0xFF;
            titled(title, &[&bytes])
        };
        assert!((0..font.len()).step_by(47).filter(|&at| corrupted(at).is_err()).count() > 0);
    }
}

#[test]
fn an_emoji_in_a_drawing_is_a_warning() {
    let label = json!({"shape": "text", "points": [[50, 50]], "text": "🐭"});
    let puzzle = json!({"version": 2, "size": 4, "givens": vec![0; 16], "extras": {"drawings": [label]}});
    let made = book(&[Printed::new(puzzle.to_string().parse().unwrap())], &BookletOptions::default()).unwrap();
    read(&made.pdf)[0].find("[U+1F42D]");
    assert!(made.warnings.len() == 1 && made.warnings[0].contains("🐭 (U+1F42D)"), "{:?}", made.warnings);
}

#[test]
fn the_built_in_fonts_have_every_character_of_our_messages() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales");
    for tag in Language::tags() {
        let files = std::fs::read_dir(locales.join(tag).join("engine")).unwrap().map(|file| file.unwrap().path());
        let files = files.filter(|file| !NEVER_PRINTED.iter().any(|name| file.file_stem().unwrap() == *name));
        let messages: String = files.map(|file| std::fs::read_to_string(file).unwrap()).collect();
        let characters: BTreeSet<char> = messages.chars().filter(|character| !character.is_whitespace()).collect();
        let mut options = BookletOptions::default();
        options.language = tag.parse().unwrap();
        options.copyright = Some(characters.iter().flat_map(|&character| [character, ' ']).collect());
        if let Err(cause) = book(&[printed(LINE)], &options) {
            panic!("{tag}: {cause}. Run crates/core/fonts/subset.py");
        }
    }
}
