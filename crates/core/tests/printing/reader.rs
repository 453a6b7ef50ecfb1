//! Reads a PDF back with an independent library.

use lopdf::{Document, Object};

pub(crate) struct Text {
    pub(crate) text: String,
    /// Where it starts, from the bottom left.
    pub(crate) at: [f32; 2],
    pub(crate) size: f32,
    /// The name of the font that it starts in, without the tag of its subset.
    pub(crate) font: String,
}

pub(crate) struct Page {
    pub(crate) size: [f32; 2],
    pub(crate) texts: Vec<Text>,
    /// The corners of all its lines and shapes.
    pub(crate) points: Vec<[f32; 2]>,
}

impl Page {
    pub(crate) fn lines(&self) -> Vec<&str> {
        self.texts.iter().map(|text| &text.text[..]).collect()
    }

    pub(crate) fn words(&self) -> String {
        self.lines().join(" ")
    }

    pub(crate) fn find(&self, wanted: &str) -> &Text {
        self.texts.iter().find(|text| text.text == wanted).unwrap_or_else(|| panic!("{wanted} in {}", self.words()))
    }

    /// Those of the puzzles on it.
    pub(crate) fn numbers(&self) -> Vec<usize> {
        self.texts.iter().filter_map(|text| text.text.strip_prefix("No. ")?.parse().ok()).collect()
    }
}

pub(crate) fn read(pdf: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(pdf).unwrap();
    document.get_pages().into_values().map(|id| page(&document, id)).collect()
}

fn page(document: &Document, id: lopdf::ObjectId) -> Page {
    let number = |object: &Object| object.as_float().unwrap();
    let bounds = document.get_dictionary(id).unwrap().get(b"TrimBox").unwrap().as_array().unwrap();
    let mut page = Page { size: [number(&bounds[2]), number(&bounds[3])], texts: Vec::new(), points: Vec::new() };
    let fonts = document.get_page_fonts(id).unwrap();
    let encodings: std::collections::BTreeMap<_, _> =
        fonts.iter().map(|(name, font)| (name, font.get_font_encoding(document).unwrap())).collect();
    let mut encoding = None;
    for operation in document.get_and_decode_page_content(id).unwrap().operations {
        match (&operation.operator[..], &operation.operands[..]) {
            ("m" | "l", [x, y]) => page.points.push([x, y].map(number)),
            ("Td" | "Tm", [.., x, y]) => {
                page.texts.push(Text { text: String::new(), at: [x, y].map(number), size: 0.0, font: String::new() });
            }
            ("Tf", [Object::Name(name), size]) => {
                let text = page.texts.last_mut().unwrap();
                encoding = Some(&encodings[name]);
                if text.text.is_empty() {
                    let name = fonts[name].get(b"BaseFont").unwrap().as_name().unwrap();
                    (text.size, text.font) = (number(size), String::from_utf8_lossy(&name[7..]).into());
                }
            }
            ("TJ", [Object::Array(items)]) => {
                for codes in items.iter().filter_map(|item| item.as_str().ok()) {
                    page.texts.last_mut().unwrap().text += &Document::decode_text(encoding.unwrap(), codes).unwrap();
                }
            }
            _ => {}
        }
    }
    page
}
