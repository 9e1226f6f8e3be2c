//! Acting on several items or activities at once, and taking them to another activity or pack.

pub mod clipboard;
mod excerpt;
mod insertion;
pub mod menu;
pub mod rearrange;
mod send_dialog;
#[cfg(test)]
mod tests;

use egui::Context;

use super::document::pages::ItemList;
use super::document::{Document, Rows};
use super::start::DraftSource;
use crate::base::{Job, Message, Progress, t};
use crate::pack::{Bundle, write};
use crate::store::{DataDir, draft};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};
use excerpt::{Contents, Excerpt};
pub use insertion::unused_title;
use insertion::{Insertion, Target};
use send_dialog::{Recipient, SendDialog};

/// What can be done to some rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAction {
    Cut,
    Copy,
    Duplicate,
    /// Asks for the activity or the pack to take them to.
    Send,
    Delete,
}

/// The step that taking rows somewhere else has reached. Every step is a dialog, so the rows stay where they were.
pub enum Transfer {
    ChoosingRecipient(Box<SendDialog>),
    /// The job writes the clipboard, and gives its text.
    Copying(Job<String>, AfterCopy),
    /// The rows are those to delete once their copies are in, if nothing was lost.
    Inserting(Job<Insertion>, Option<Rows>),
    ConfirmingLosses(Box<Insertion>, Option<Rows>),
}

pub enum AfterCopy {
    Announce(Rows),
    Delete(Rows),
    PasteInto(DraftSource),
}

/// What came of showing a [`Transfer`] for one frame.
pub enum TransferOutcome {
    Continues(Transfer),
    Ended,
    /// These rows are new, and are to be shown.
    Inserted(Rows),
    /// The clipboard is ready, and this pack is to be opened to take it.
    OpenToPaste(DraftSource),
}

impl Transfer {
    pub fn choose_recipient(ctx: &Context, data_dir: &DataDir, rows: Rows) -> Self {
        Self::ChoosingRecipient(Box::new(SendDialog::new(ctx, data_dir, rows)))
    }

    pub fn copy(ctx: &Context, data_dir: &DataDir, document: &Document, rows: &Rows, then: AfterCopy) -> Option<Self> {
        let excerpt = Excerpt::of(document.bundle(), rows)?;
        let data_dir = data_dir.clone();
        let job = Job::spawn(&waker(ctx), move |progress| clipboard::write(&data_dir, &excerpt, progress));
        Some(Self::Copying(job, then))
    }

    pub fn paste(ctx: &Context, data_dir: &DataDir, document: &Document) -> Self {
        let data_dir = data_dir.clone();
        Self::insert_at_selection(ctx, document, move || clipboard::read(&data_dir))
    }

    /// Adds the items of activities that have just been imported to the selected list.
    pub fn join_list(ctx: &Context, document: &Document, imported: Bundle) -> Self {
        Self::insert_at_selection(ctx, document, move || Ok(Excerpt { bundle: imported, contents: Contents::Items }))
    }

    /// Takes items to the end of the first list of another activity of the same pack.
    pub fn move_to_activity(ctx: &Context, document: &Document, rows: Rows, activity: usize) -> Option<Self> {
        let target = Target::end_of(&ItemList::first_of(document.pack(), activity)?);
        let excerpt = Excerpt::of(document.bundle(), &rows)?;
        let pack = document.pack().clone();
        let job = Job::spawn(&waker(ctx), move |_| insertion::insert(&pack, &target, &excerpt));
        Some(Self::Inserting(job, Some(rows)))
    }

    fn insert_at_selection(
        ctx: &Context,
        document: &Document,
        get_excerpt: impl FnOnce() -> Result<Excerpt, Message> + Send + 'static,
    ) -> Self {
        let draft_folder = document.draft().folder().to_owned();
        let Bundle { pack, media } = document.bundle().clone();
        let selection = document.selection;
        let work = move |progress: &Progress| {
            let mut excerpt = get_excerpt()?;
            excerpt.bundle.pack = draft::add_media_of(&draft_folder, &media, &excerpt.bundle, progress)?;
            let target = Target::at_selection(&pack, selection, &excerpt.contents);
            let insertion = insertion::insert(&pack, &target, &excerpt)?;
            write::to_json_within_limits(&insertion.pack)?;
            Ok(insertion)
        };
        Self::Inserting(Job::spawn(&waker(ctx), work), None)
    }

    pub fn show(self, ctx: &Context, data_dir: &DataDir, document: &mut Document) -> TransferOutcome {
        let next_step = match self {
            Self::ChoosingRecipient(mut chooser) => match chooser.show(ctx, document) {
                DialogOutcome::Waiting => return TransferOutcome::Continues(Self::ChoosingRecipient(chooser)),
                DialogOutcome::Cancelled => None,
                DialogOutcome::Chose(Recipient::Activity(index)) => {
                    Self::move_to_activity(ctx, document, chooser.rows, index)
                }
                DialogOutcome::Chose(Recipient::Pack(pack)) => {
                    Self::copy(ctx, data_dir, document, &chooser.rows, AfterCopy::PasteInto(pack))
                }
            },
            Self::Copying(job, then) => return wait_for_copy(ctx, document, job, then),
            Self::Inserting(job, moved) => return wait_for_insertion(ctx, document, job, moved),
            Self::ConfirmingLosses(insertion, moved) => return confirm_losses(ctx, document, insertion, moved),
        };
        ctx.request_repaint();
        next_step.map_or(TransferOutcome::Ended, TransferOutcome::Continues)
    }
}

fn wait_for_copy(ctx: &Context, document: &mut Document, job: Job<String>, then: AfterCopy) -> TransferOutcome {
    let Some(result) = job.poll() else {
        dialog::show_progress(ctx, &t!("copying-media"), job.progress());
        return TransferOutcome::Continues(Transfer::Copying(job, then));
    };
    match result {
        Ok(text) => ctx.copy_text(text),
        Err(cause) => {
            notices::report_failure(ctx, t!("copy-failed"), &cause);
            return TransferOutcome::Ended;
        }
    }
    match then {
        AfterCopy::Announce(rows) => notices::toast(ctx, t!("rows-copied", count = rows.count())),
        AfterCopy::Delete(rows) => {
            document.change(|pack| rearrange::delete(pack, &rows));
            notices::toast(ctx, t!("rows-cut", count = rows.count()));
        }
        AfterCopy::PasteInto(pack) => return TransferOutcome::OpenToPaste(pack),
    }
    TransferOutcome::Ended
}

fn wait_for_insertion(
    ctx: &Context,
    document: &mut Document,
    job: Job<Insertion>,
    moved: Option<Rows>,
) -> TransferOutcome {
    let Some(result) = job.poll() else {
        dialog::show_progress(ctx, &t!("copying-media"), job.progress());
        return TransferOutcome::Continues(Transfer::Inserting(job, moved));
    };
    ctx.request_repaint();
    match result {
        Ok(insertion) if insertion.losses.messages().next().is_some() => {
            TransferOutcome::Continues(Transfer::ConfirmingLosses(Box::new(insertion), moved))
        }
        Ok(insertion) => finish(document, insertion, moved),
        Err(cause) => {
            notices::report_failure(ctx, t!("paste-failed"), &cause);
            TransferOutcome::Ended
        }
    }
}

/// Items that would lose something are copied rather than moved, so that nothing is lost from the pack.
fn confirm_losses(
    ctx: &Context,
    document: &mut Document,
    insertion: Box<Insertion>,
    moved: Option<Rows>,
) -> TransferOutcome {
    let mut lines: Vec<_> = insertion.losses.messages().map(|loss| format!("• {loss}")).collect();
    if moved.is_some() {
        lines.push(t!("paste-keeps-originals"));
    }
    match dialog::ask(ctx, &t!("paste-losses"), &lines.join("\n"), &[((), t!("paste"), Tone::AMBER)]) {
        DialogOutcome::Waiting => TransferOutcome::Continues(Transfer::ConfirmingLosses(insertion, moved)),
        DialogOutcome::Cancelled => TransferOutcome::Ended,
        DialogOutcome::Chose(()) => finish(document, *insertion, None),
    }
}

fn finish(document: &mut Document, insertion: Insertion, moved: Option<Rows>) -> TransferOutcome {
    document.change(|pack| {
        *pack = insertion.pack;
        if let Some(moved) = moved {
            rearrange::delete(pack, &moved);
        }
    });
    TransferOutcome::Inserted(insertion.rows)
}
