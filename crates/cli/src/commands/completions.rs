use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::output::Exit;
use crate::printer::Printer;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed completions bash > ~/.local/share/bash-completion/completions/sudoqed
  sudoqed completions fish > ~/.config/fish/completions/sudoqed.fish")]
pub(crate) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self) -> Exit {
        Printer::once(|out| clap_complete::generate(self.shell, &mut Cli::command(), "sudoqed", &mut out.piece.text))
    }
}
