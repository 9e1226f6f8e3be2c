//! Exports a pack's questions and pairs for another program, after saying what would be left out.

use egui::Context;

use crate::base::t;
use crate::desktop::file_saver::FileSaver;
use crate::export::PreparedExport;
use crate::pack::Pack;
use crate::ui::Tone;
use crate::ui::dialogs::dialog::{self, DialogOutcome};

/// Lists the losses and asks whether to go on. With no losses there is nothing to ask.
pub fn confirm_losses(ctx: &Context, export: &PreparedExport) -> DialogOutcome<()> {
    let lines: Vec<_> = export.losses.messages().map(|loss| format!("• {loss}")).collect();
    if lines.is_empty() {
        return DialogOutcome::Chose(());
    }
    // When everything would be lost, only Cancel is offered.
    let choices = if export.is_empty() { Vec::new() } else { vec![((), t!("export"), Tone::AMBER)] };
    dialog::ask(ctx, &t!("export-losses"), &lines.join("\n"), &choices)
}

/// Starts making the file, which is named after `pack`.
pub fn save(ctx: &Context, export: PreparedExport, pack: &Pack) -> FileSaver {
    let extensions = export.format.extensions();
    FileSaver::save_bytes(ctx, &pack.shown_title(), extensions, move |_| export.to_bytes())
}
