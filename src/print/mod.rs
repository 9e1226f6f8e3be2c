//! Packs and tables on paper.
//!
//! Content is laid out as strips, which are stacked on pages, which are written as a PDF. Lengths are in points.

mod answer_key;
mod pages;
mod pdf;
mod shaping;
mod strip;
pub mod table;
mod text;
mod worksheet;

use crate::activities::Activity;
use crate::base::{Message, Progress, SeededRng, msg, t};
use crate::model::{Block, walk};
use crate::pack::Bundle;
use answer_key::AnswerKey;
use pages::PageLayout;
pub use pages::PaperSize;
use pdf::PdfWriter;
pub use pdf::PrintedPdf;
use worksheet::{Version, Worksheet};

/// What to print of a pack, and how.
#[derive(Clone, Copy, Debug)]
pub struct PrintOptions {
    pub paper: PaperSize,
    /// Whether exercises also come as version B, in another order.
    pub two_versions: bool,
    /// Whether the answer key is printed.
    pub with_answer_key: bool,
    /// The index of the only activity to print.
    pub only_activity: Option<usize>,
    /// The same seed gives the same PDF, byte for byte.
    pub seed: u64,
}

/// Prints a pack's activities, each from a new page. The answer key comes last, on pages of its own.
pub fn worksheets(bundle: &Bundle, options: PrintOptions, progress: &Progress) -> Result<PrintedPdf, Message> {
    let pack_title = bundle.pack.shown_title();
    let mut layout = PageLayout::new(options.paper.size());
    let content_size = layout.content_size();
    let mut answer_key = AnswerKey::new(content_size.x);
    let mut rng = SeededRng::new(options.seed);
    let mut notes = Vec::new();
    let mut writer = PdfWriter::new(&pack_title);
    let activity_count = bundle.pack.activities.len();

    for (index, activity) in bundle.pack.activities.iter().enumerate() {
        if options.only_activity.is_some_and(|only| only != index) {
            continue;
        }
        progress.report(index, activity_count)?;
        let mut activity = Activity::clone(activity);
        walk::remove_blank_items(&mut activity);
        let blocks = activity.content.kind().print_blocks(&mut rng, &bundle.media, &bundle.pack.language)?;
        if blocks.is_empty() {
            notes.push(msg!("print-left-out", title = activity.shown_title()));
            continue;
        }
        for version in versions_to_print(&blocks, options) {
            let seed = rng.next_seed();
            let worksheet = Worksheet::lay_out(&activity, &blocks, *version, &bundle.media, content_size, seed);
            let name = worksheet_name(&activity, *version);
            let footer = if name == pack_title { name.clone() } else { format!("{name} · {pack_title}") };
            layout.add_section(&footer, worksheet.strips);
            writer.take_pages(&mut layout, |_| progress.report(index, activity_count))?;
            answer_key.add(&name, worksheet.key_strips, &worksheet.answers);
        }
    }

    if writer.page_count == 0 {
        return Err(msg!("print-nothing"));
    }
    if options.with_answer_key && answer_key.has_answers() {
        let footer = format!("{} · {pack_title}", t!("print-key"));
        layout.add_section(&footer, answer_key.into_strips());
        writer.take_pages(&mut layout, |_| progress.report(activity_count, activity_count))?;
    }
    let printed = writer.finish()?;
    notes.extend(printed.notes);
    Ok(PrintedPdf { bytes: printed.bytes, notes })
}

fn versions_to_print(blocks: &[Block], options: PrintOptions) -> &'static [Version] {
    if options.two_versions && blocks.iter().any(Block::can_be_shuffled) {
        &[Version::A, Version::B]
    } else {
        &[Version::Single]
    }
}

fn worksheet_name(activity: &Activity, version: Version) -> String {
    match version.label() {
        Some(label) => format!("{} · {label}", activity.shown_title()),
        None => activity.shown_title(),
    }
}

#[cfg(test)]
pub mod tests;
