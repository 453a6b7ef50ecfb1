use sudoqed::logic::techniques;

use crate::output::Exit;
use crate::printer::Printer;

pub(super) fn run(json: bool) -> Exit {
    let width = techniques().iter().map(|technique| technique.id.id().len()).max().unwrap_or_default();
    Printer::once(|out| {
        for technique in techniques() {
            if json {
                out.json(technique);
            } else {
                out.line(format_args!("{:width$}  {:9}  {}", technique.id.id(), technique.level, technique.name));
            }
        }
    })
}
