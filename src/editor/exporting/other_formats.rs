//! Exports a pack's questions and pairs for another program, after saying what would be left out.

use egui::Context;

use crate::base::t;
use crate::desktop::file_saver::FileSaver;
use crate::export;
use crate::model::{Bank, Losses};
use crate::pack::Pack;
use crate::ui::Tone;
use crate::ui::dialogs::dialog::{self, DialogOutcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherFormat {
    /// A spreadsheet.
    Xlsx,
    /// Moodle's text format for questions.
    Gift,
}

/// What of a pack goes into another format, and what does not.
pub struct OtherFormatExport {
    format: OtherFormat,
    banks: Vec<Bank>,
    losses: Losses,
}

impl OtherFormatExport {
    pub fn new(pack: &Pack, format: OtherFormat) -> Self {
        let mut losses = Losses::default();
        let banks = export::text_banks(pack, &mut losses);
        let has_time_limit = banks.iter().any(|bank| bank.time_limit.is_some());
        if format == OtherFormat::Gift && has_time_limit {
            losses.add("loss-time", 1);
        }
        Self { format, banks, losses }
    }

    /// Lists the losses and asks whether to go on. With no losses there is nothing to ask.
    pub fn confirm_losses(&self, ctx: &Context) -> DialogOutcome<()> {
        let lines: Vec<_> = self.losses.messages().map(|loss| format!("• {loss}")).collect();
        if lines.is_empty() {
            return DialogOutcome::Chose(());
        }
        // When everything would be lost, only Cancel is offered.
        let choices = if self.banks.is_empty() { Vec::new() } else { vec![((), t!("export"), Tone::AMBER)] };
        dialog::ask(ctx, &t!("export-losses"), &lines.join("\n"), &choices)
    }

    /// Starts making the file, which is named after `pack`.
    pub fn save(self, ctx: &Context, pack: &Pack) -> FileSaver {
        let title = pack.shown_title();
        let banks = self.banks;
        match self.format {
            OtherFormat::Xlsx => FileSaver::save_bytes(ctx, &title, &["xlsx"], move |_| export::to_xlsx(&banks)),
            OtherFormat::Gift => FileSaver::save_bytes(ctx, &title, &["gift"], move |_| Ok(export::to_gift(&banks))),
        }
    }
}
