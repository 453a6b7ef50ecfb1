//! The first layer: bytes, with any line ending, become numbered lines.

use crate::format::ReadError;
use crate::text;

/// The most bytes in a line or in one JSON value.
pub(crate) const MAX_BYTES: usize = 8 << 20;

/// A line's number, and its text without the ending.
pub(super) type Decoded = (usize, String);

type Lines<'a> = &'a mut dyn FnMut(Result<Decoded, ReadError>);

#[derive(Default)]
pub(super) struct Decoder {
    #[cfg(feature = "utf-16")]
    unicode: Option<encoding_rs::Decoder>,
    line: Vec<u8>,
    pub(super) lines_ended: usize,
    after_return: bool,
    is_overlong: bool,
}

impl Decoder {
    /// The bytes are UTF-8, unless a byte-order mark says UTF-16.
    #[cfg(feature = "utf-16")]
    pub(super) fn feed(&mut self, bytes: &[u8], lines: Lines) {
        for piece in bytes.chunks(1 << 16) {
            let unicode = self.unicode.get_or_insert_with(|| encoding_rs::UTF_8.new_decoder());
            let mut text = String::with_capacity(unicode.max_utf8_buffer_length(piece.len()).unwrap_or_default());
            let _ = unicode.decode_to_string(piece, &mut text, false);
            self.split(text.as_bytes(), lines);
        }
    }

    #[cfg(not(feature = "utf-16"))]
    pub(super) fn feed(&mut self, bytes: &[u8], lines: Lines) {
        self.split(bytes, lines);
    }

    pub(super) fn finish(&mut self, lines: Lines) {
        if !self.is_empty() {
            self.end_line(lines);
        }
    }

    pub(super) fn is_at_line_start(&self) -> bool {
        self.line.is_empty() && !self.is_overlong
    }

    /// Counts whole lines that were read elsewhere.
    pub(super) fn skip_lines(&mut self, count: usize) {
        self.after_return = false;
        self.lines_ended += count;
    }

    fn is_empty(&self) -> bool {
        !self.is_overlong && self.line.iter().all(|&byte| byte == 0)
    }

    fn split(&mut self, bytes: &[u8], lines: Lines) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
            let ending = piece.last().filter(|&&byte| byte == b'\n' || byte == b'\r');
            let text = &piece[..piece.len() - usize::from(ending.is_some())];
            if !self.is_overlong && self.line.len() + text.len() > MAX_BYTES {
                self.is_overlong = true;
                self.line = Vec::new();
                let message = text!("read-line-too-long", limit = MAX_BYTES >> 20);
                lines(Err(ReadError::at(self.lines_ended + 1, 1, message)));
            }
            if !self.is_overlong {
                self.line.extend_from_slice(text);
            }
            let Some(&ending) = ending else { continue };
            let ends_crlf = self.after_return && ending == b'\n' && self.is_empty();
            self.after_return = ending == b'\r';
            if ends_crlf {
                self.line.clear();
            } else {
                self.end_line(lines);
            }
        }
    }

    fn end_line(&mut self, lines: Lines) {
        self.lines_ended += 1;
        self.is_overlong = false;
        // Files that were joined end to end have a mark at the start of each.
        let text = String::from_utf8_lossy(&self.line).trim_start_matches('\u{FEFF}').to_owned();
        self.line.clear();
        lines(Ok((self.lines_ended, text)));
    }
}
