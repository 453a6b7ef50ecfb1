use sudoqed::logic::techniques_in;

use crate::language::{language, level_column};
use crate::output::Exit;
use crate::printer::Printer;

pub(super) fn run(json: bool) -> Exit {
    let techniques = techniques_in(language());
    let width = techniques.iter().map(|technique| technique.id.id().len()).max().unwrap_or_default();
    Printer::once(|out| {
        for technique in &techniques {
            if json {
                out.json(technique);
            } else {
                let level = level_column(Some(technique.level));
                out.line(format_args!("{:width$}  {level}  {}", technique.id.id(), technique.name));
            }
        }
    })
}
