//! The first layer: bytes in any encoding, with any line ending, become numbered lines.

use crate::format::ReadError;

/// The most bytes in a line or in one JSON value.
pub(crate) const MAX_BYTES: usize = 8 << 20;

/// Windows-1252 from 0x80 to 0x9F. The rest of it is Unicode's first page.
const WINDOWS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// Files that people drop in by mistake, by their first bytes.
const NOT_TEXT: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "a zip file or a workbook; save the sheet as CSV, or paste its cells"),
    (b"\xD0\xCF\x11\xE0", "an Office file; save the sheet as CSV, or paste its cells"),
    (b"%PDF", "a PDF file; paste the puzzle as text"),
    (b"\x89PNG", "a picture; type the puzzle as text"),
    (b"\xFF\xD8\xFF", "a picture; type the puzzle as text"),
];

/// A line as text, without its ending.
pub(super) struct Decoded {
    pub(super) number: usize,
    pub(super) text: String,
    /// Whether it was not UTF-8, and so was taken as Windows-1252.
    pub(super) is_legacy: bool,
}

type Lines<'a> = &'a mut dyn FnMut(Result<Decoded, ReadError>);

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Bytes,
    Utf16 {
        big_endian: bool,
    },
    NotText,
}

#[derive(Default)]
pub(super) struct Decoder {
    encoding: Encoding,
    /// Bytes that are not yet enough to tell the encoding, or to make a UTF-16 character.
    waiting: Vec<u8>,
    line: Vec<u8>,
    pub(super) lines_ended: usize,
    after_return: bool,
    is_overlong: bool,
}

impl Decoder {
    pub(super) fn feed(&mut self, bytes: &[u8], lines: Lines) {
        match self.encoding {
            Encoding::Unknown => {
                let (head, rest) = bytes.split_at(bytes.len().min(4 - self.waiting.len()));
                self.waiting.extend_from_slice(head);
                if self.waiting.len() == 4 {
                    self.detect(lines);
                    self.feed(rest, lines);
                }
            }
            Encoding::Bytes => self.split(bytes, lines),
            Encoding::Utf16 { big_endian } => bytes.chunks(1 << 16).for_each(|piece| {
                let text = self.transcode(piece, big_endian);
                self.split(text.as_bytes(), lines);
            }),
            Encoding::NotText => {}
        }
    }

    pub(super) fn finish(&mut self, lines: Lines) {
        if self.encoding == Encoding::Unknown {
            self.detect(lines);
        }
        if !self.line.is_empty() {
            self.end_line(lines);
        }
    }

    /// Whether the next byte starts a line of single-byte text.
    pub(super) fn is_at_line_start(&self) -> bool {
        matches!(self.encoding, Encoding::Unknown | Encoding::Bytes)
            && self.waiting.is_empty()
            && self.line.is_empty()
            && !self.is_overlong
    }

    /// Counts whole lines of ASCII that were read elsewhere.
    pub(super) fn skip_lines(&mut self, count: usize) {
        self.encoding = Encoding::Bytes;
        self.after_return = false;
        self.lines_ended += count;
    }

    fn detect(&mut self, lines: Lines) {
        let head = std::mem::take(&mut self.waiting);
        self.encoding = match head[..] {
            [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Bytes,
        };
        if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
            self.encoding = Encoding::NotText;
            lines(Err(ReadError::new(1, 1, format!("this is {what}"))));
        }
        self.feed(&head, lines);
    }

    fn transcode(&mut self, bytes: &[u8], big_endian: bool) -> String {
        self.waiting.extend_from_slice(bytes);
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = self.waiting.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.waiting.drain(..units.len() * 2);
        String::from_utf16_lossy(&units)
    }

    fn split(&mut self, bytes: &[u8], lines: Lines) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
            let ending = piece.last().filter(|&&byte| byte == b'\n' || byte == b'\r');
            if std::mem::replace(&mut self.after_return, ending == Some(&b'\r')) && piece == b"\n" {
                continue;
            }
            let text = &piece[..piece.len() - usize::from(ending.is_some())];
            if !self.is_overlong && self.line.len() + text.len() > MAX_BYTES {
                self.is_overlong = true;
                self.line = Vec::new();
                let message = format!("the line is longer than the limit of {} MB", MAX_BYTES >> 20);
                lines(Err(ReadError::new(self.lines_ended + 1, 1, message)));
            }
            if !self.is_overlong {
                self.line.extend_from_slice(text);
            }
            if ending.is_some() {
                self.end_line(lines);
            }
        }
    }

    fn end_line(&mut self, lines: Lines) {
        self.lines_ended += 1;
        self.is_overlong = false;
        let (mut text, is_legacy) = match String::from_utf8(std::mem::take(&mut self.line)) {
            Ok(text) => (text, false),
            Err(error) => (from_code_page(error.as_bytes()), true),
        };
        // Files that were joined end to end have a mark at the start of each.
        if text.starts_with('\u{FEFF}') {
            text.remove(0);
        }
        lines(Ok(Decoded { number: self.lines_ended, text, is_legacy }));
    }
}

/// Windows-1252, unless the line's only strange bytes are the frames of the DOS code pages.
fn from_code_page(bytes: &[u8]) -> String {
    let is_drawing = |byte: &u8| matches!(byte, 0xB3..=0xDA | 0xF9 | 0xFA);
    let count = bytes.iter().filter(|byte| is_drawing(byte)).count();
    let is_dos =
        count >= 2 && bytes.iter().all(|byte| is_drawing(byte) || byte.is_ascii() && !byte.is_ascii_lowercase());
    let is_dos = is_dos && bytes.iter().any(|byte| matches!(byte, 0xB3 | 0xBA | 0xC4 | 0xCD));
    let decode = |&byte: &u8| match byte {
        0xB3 | 0xBA if is_dos => '│',
        0xF9 | 0xFA if is_dos => '·',
        0xB4..=0xDA if is_dos => '─',
        0x80..=0x9F => WINDOWS.chars().nth(usize::from(byte - 0x80)).unwrap_or(' '),
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}
