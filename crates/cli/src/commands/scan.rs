use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use sudoqed::Puzzle;
use sudoqed::format::{Format, Writer};

use crate::input::{Source, read_image, scan_image, warn_of_doubts};
use crate::ordered::in_order;
use crate::output::{Exit, Out};
use crate::printer::Printer;
use crate::terminal;
use crate::values::from_one;
use crate::work::thread_count;

#[derive(clap::Args)]
#[command(after_help = "\
It reads 9x9, 6x6 and 4x4 grids, tells givens from a player's entries, and names the cells to check.
Every command that takes a puzzle also takes an image.

Examples:
  sudoqed scan newspaper.jpg
  sudoqed scan --json screenshots/*.png
  sudoqed hint newspaper.jpg")]
pub(crate) struct Scan {
    /// A JPEG, PNG or WebP file, or - for standard input
    #[arg(value_name = "IMAGE", default_value = "-")]
    images: Vec<PathBuf>,

    /// Where the grid is, if it is not found: x,y in pixels for each corner in turn
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = outline, allow_hyphen_values = true)]
    outline: Option<[[f32; 2]; 4]>,

    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU16>)]
    threads: Option<NonZeroU16>,
}

fn outline(text: &str) -> Result<[[f32; 2]; 4], &'static str> {
    let numbers: Option<Vec<f32>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    let corners =
        numbers.filter(|numbers| numbers.len() == 8).and_then(|numbers| numbers.as_chunks().0.try_into().ok());
    corners.ok_or("give eight numbers, such as 40,10,580,15,590,460,45,475")
}

impl Scan {
    pub(super) fn run(self, json: bool) -> Exit {
        let mut printer = Printer::new(Some(self.images.len() as u64), Some(Writer::new(Format::Sdk)));
        in_order(
            thread_count(self.threads),
            |hand_out| self.images.iter().for_each(|path| hand_out(path.as_path())),
            |path: &Path, send| {
                let out = &mut Out::new(send);
                let source = if path == Path::new("-") { Source::Standard } else { Source::File(path) };
                self.answer(&source, json, out);
                out.piece.puzzles = 1;
                out.piece.advance = 1;
            },
            |piece| printer.print(piece),
        );
        printer.finish()
    }

    fn answer(&self, source: &Source, json: bool, out: &mut Out) {
        match source.open().and_then(read_image).and_then(|file| scan_image(&file, self.outline)) {
            Err(error) => source.unreadable(&error, json, out),
            Ok((scan, _)) if json => out.json(&scan),
            Ok((scan, found)) => {
                self.show(&found.puzzle, out);
                warn_of_doubts(source, &scan, &found, out);
            }
        }
    }

    /// Where there is colour, that tells entries from givens. Elsewhere it takes a form that holds both.
    fn show(&self, puzzle: &Puzzle, out: &mut Out) {
        if !terminal::is_coloured() {
            return out.puzzle(puzzle.clone());
        }
        let digits: Vec<_> = (0..puzzle.givens().len()).map(|cell| puzzle.digit(cell)).collect();
        out.text(&terminal::grid(puzzle, &digits, Format::Grid));
        if self.images.len() > 1 {
            out.text("\n");
        }
    }
}
