//! Puts a pack's worksheets in order, on pages, and adds their answer key.

use super::answer_key::AnswerKey;
use super::options::PrintOptions;
use super::pages::PageLayout;
use super::pdf::{PdfWriter, PrintedPdf};
use super::worksheet::{SheetStyle, Version, Worksheet, header};
use crate::activities::Activity;
use crate::base::{Message, Progress, SeededRng, msg, t};
use crate::model::{Block, walk};
use crate::pack::Bundle;

/// An activity that has something to put on paper.
struct PrintableActivity {
    activity: Activity,
    blocks: Vec<Block>,
    /// The seed of each version that it comes in.
    seeds: Vec<u64>,
}

impl PrintableActivity {
    fn versions(&self) -> &'static [Version] {
        if self.seeds.len() > 1 { &[Version::A, Version::B] } else { &[Version::Single] }
    }

    /// One that cannot be shuffled is the same in both versions.
    fn seed_of(&self, version: Version) -> u64 {
        let index = usize::from(version == Version::B);
        self.seeds[index.min(self.seeds.len() - 1)]
    }
}

/// Prints the chosen activities. The answer key comes last, on pages of its own.
pub fn worksheets(bundle: &Bundle, options: &PrintOptions, progress: &Progress) -> Result<PrintedPdf, Message> {
    let mut notes = Vec::new();
    let printable = gather_printable(bundle, options, &mut notes, progress)?;
    if printable.is_empty() {
        return Err(msg!("print-nothing"));
    }
    let mut printer = Printer::new(bundle, options, progress);
    if options.is_compact || options.groups_versions {
        let versions = printable.iter().map(PrintableActivity::versions).max_by_key(|versions| versions.len());
        for &version in versions.unwrap_or_default() {
            printer.print_version(&printable, version)?;
        }
    } else {
        for activity in &printable {
            for &version in activity.versions() {
                printer.print_alone(activity, version)?;
            }
        }
    }
    let printed = printer.finish()?;
    notes.extend(printed.notes);
    Ok(PrintedPdf { bytes: printed.bytes, notes })
}

fn gather_printable(
    bundle: &Bundle,
    options: &PrintOptions,
    notes: &mut Vec<Message>,
    progress: &Progress,
) -> Result<Vec<PrintableActivity>, Message> {
    let mut rng = SeededRng::new(options.seed);
    let mut printable = Vec::new();
    for (index, activity) in bundle.pack.activities.iter().enumerate().filter(|(index, _)| options.includes(*index)) {
        progress.report(index, bundle.pack.activities.len())?;
        let mut activity = Activity::clone(activity);
        walk::remove_blank_items(&mut activity);
        let blocks = activity.content.kind().print_blocks(&mut rng, &bundle.media, &bundle.pack.language)?;
        if blocks.is_empty() {
            notes.push(msg!("print-left-out", title = activity.shown_title()));
            continue;
        }
        let version_count = if options.two_versions && blocks.iter().any(Block::can_be_shuffled) { 2 } else { 1 };
        let seeds = (0..version_count).map(|_| rng.next_seed()).collect();
        printable.push(PrintableActivity { activity, blocks, seeds });
    }
    Ok(printable)
}

struct Printer<'a> {
    bundle: &'a Bundle,
    options: &'a PrintOptions,
    progress: &'a Progress,
    pack_title: String,
    layout: PageLayout,
    writer: PdfWriter,
    answer_key: AnswerKey,
    laid_out_count: usize,
}

impl<'a> Printer<'a> {
    fn new(bundle: &'a Bundle, options: &'a PrintOptions, progress: &'a Progress) -> Self {
        let pack_title = bundle.pack.shown_title();
        let layout = PageLayout::zoomed(options.paper.size(), options.zoom());
        let mut writer = PdfWriter::new(&pack_title);
        if options.has_grey_pictures {
            writer.use_grey_pictures();
        }
        let answer_key = AnswerKey::new(layout.content_size().x);
        Self { bundle, options, progress, pack_title, layout, writer, answer_key, laid_out_count: 0 }
    }

    /// Everything that one student gets.
    fn print_version(&mut self, printable: &[PrintableActivity], version: Version) -> Result<(), Message> {
        if !self.options.is_compact {
            return printable.iter().try_for_each(|activity| self.print_alone(activity, version));
        }
        let width = self.layout.content_size().x;
        let mut strips = vec![header::of_pack(&self.options.heading, &self.pack_title, version, width)];
        for activity in printable {
            let worksheet = self.lay_out(activity, version);
            strips.extend(worksheet.strips);
            self.report_progress()?;
        }
        self.layout.add_section(&with_version(&self.pack_title, version), strips);
        self.write_pages()
    }

    fn print_alone(&mut self, printable: &PrintableActivity, version: Version) -> Result<(), Message> {
        let worksheet = self.lay_out(printable, version);
        let name = with_version(&printable.activity.shown_title(), version);
        let footer = if name == self.pack_title { name } else { format!("{name} · {}", self.pack_title) };
        self.layout.add_section(&footer, worksheet.strips);
        self.write_pages()
    }

    /// Its answers go to the key.
    fn lay_out(&mut self, printable: &PrintableActivity, version: Version) -> Worksheet<'a> {
        let PrintableActivity { activity, blocks, .. } = printable;
        let style = SheetStyle {
            content_size: self.layout.content_size(),
            heading: &self.options.heading,
            is_compact: self.options.is_compact,
            repeats_pack_title: activity.shown_title() == self.pack_title,
        };
        let mut worksheet =
            Worksheet::lay_out(activity, blocks, version, &self.bundle.media, &style, printable.seed_of(version));
        let has_one_version = printable.seeds.len() == 1;
        if !has_one_version || version != Version::B {
            let name = with_version(&activity.shown_title(), if has_one_version { Version::Single } else { version });
            self.answer_key.add(&name, std::mem::take(&mut worksheet.key_strips), &worksheet.answers);
        }
        self.laid_out_count += 1;
        worksheet
    }

    fn report_progress(&self) -> std::io::Result<()> {
        self.progress.report(self.laid_out_count, 2 * self.bundle.pack.activities.len())
    }

    fn write_pages(&mut self) -> Result<(), Message> {
        let total = 2 * self.bundle.pack.activities.len();
        self.writer.take_pages(&mut self.layout, |_| self.progress.report(self.laid_out_count, total))
    }

    fn finish(mut self) -> Result<PrintedPdf, Message> {
        if self.options.with_answer_key && self.answer_key.has_answers() {
            let footer = format!("{} · {}", t!("print-key"), self.pack_title);
            self.layout.add_section(&footer, self.answer_key.take_strips());
            self.write_pages()?;
        }
        self.writer.finish()
    }
}

fn with_version(title: &str, version: Version) -> String {
    match version.label() {
        Some(label) => format!("{title} · {label}"),
        None => title.to_owned(),
    }
}
