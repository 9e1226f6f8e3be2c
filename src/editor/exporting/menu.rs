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
    /// A page for phones, or a package for an LMS.
    Web,
    OtherFormat(OtherFormat),
    /// Exports nothing yet, but makes the pack one that no longer replaces what was shared before.
    MakeSeparatePack,
}

/// The usual choices come first, and every entry is always there, so that none moves from one export to the next.
pub fn show(ctx: &Context, document: &Document) -> DialogOutcome<ExportChoice> {
    let same_file = match document.linked_file() {
        Some(target) => {
            let title = t!("export-same", name = files::name_of(&target.path));
            (title, t!("export-same-about"), Some(ExportChoice::SameFile(target)))
        }
        None => (t!("export-same-none"), t!("export-same-none-about"), None),
    };
    let has_been_shared = document.state().shared_fingerprint.is_some();
    let entries = vec![
        (t!("export-ludo"), t!("export-ludo-about"), Some(ExportChoice::NewFile(PackLayout::Ludo))),
        (t!("export-library"), t!("export-library-about"), Some(ExportChoice::Library)),
        same_file,
        (t!("export-web"), t!("export-web-about"), Some(ExportChoice::Web)),
        (t!("stick"), t!("stick-about"), Some(ExportChoice::Portable)),
        (t!("export-xlsx"), t!("export-xlsx-about"), Some(ExportChoice::OtherFormat(OtherFormat::Xlsx))),
        (t!("export-gift"), t!("export-gift-about"), Some(ExportChoice::OtherFormat(OtherFormat::Gift))),
        (t!("export-json"), t!("export-json-about"), Some(ExportChoice::NewFile(PackLayout::Json))),
        (t!("set-apart"), t!("set-apart-about"), has_been_shared.then_some(ExportChoice::MakeSeparatePack)),
    ];
    dialog::menu_with_unavailable(ctx, &t!("export-title"), entries)
}
