//! The dialog that offers the ways to export a pack.

use egui::Context;

use crate::base::{files, t};
use crate::editor::document::Document;
use crate::export::OtherFormat;
use crate::pack::export::PackLayout;
use crate::store::draft_file::SaveTarget;
use crate::ui::dialogs::dialog::{self, DialogOutcome};

/// An entry of the export menu.
pub enum ExportChoice {
    /// The file that the pack was opened from or last exported to.
    SameFile(SaveTarget),
    NewFile(PackLayout),
    /// This computer's library.
    Library,
    /// A folder with the pack and the program, as for a USB stick.
    Portable,
    OtherFormat(OtherFormat),
    /// Exports nothing yet, but makes the pack one that no longer replaces what was shared before.
    MakeSeparatePack,
}

pub fn show(ctx: &Context, document: &Document) -> DialogOutcome<ExportChoice> {
    let mut entries = Vec::new();
    if let Some(target) = document.linked_file() {
        let title = t!("export-same", name = files::name_of(&target.path));
        entries.push((title, t!("export-same-about"), ExportChoice::SameFile(target)));
    }
    entries.extend([
        (t!("export-ludo"), t!("export-ludo-about"), ExportChoice::NewFile(PackLayout::Ludo)),
        (t!("export-json"), t!("export-json-about"), ExportChoice::NewFile(PackLayout::Json)),
        (t!("export-library"), t!("export-library-about"), ExportChoice::Library),
        (t!("stick"), t!("stick-about"), ExportChoice::Portable),
        (t!("export-xlsx"), t!("export-xlsx-about"), ExportChoice::OtherFormat(OtherFormat::Xlsx)),
        (t!("export-gift"), t!("export-gift-about"), ExportChoice::OtherFormat(OtherFormat::Gift)),
    ]);
    let has_been_shared = document.state().shared_fingerprint.is_some();
    if has_been_shared {
        entries.push((t!("set-apart"), t!("set-apart-about"), ExportChoice::MakeSeparatePack));
    }
    dialog::menu(ctx, &t!("export-title"), entries)
}
