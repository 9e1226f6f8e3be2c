//! Opens a PDF, and reads it in the way that the teacher has chosen or that its text suggests.

use std::collections::HashMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use hayro::hayro_interpret::InterpreterCache;
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{LoadPdfError, Pdf};

use image::{DynamicImage, RgbaImage, imageops};
use kurbo::Rect;

use super::figures;
use super::page_marks::PageMarks;
use super::reading_order::{self, Part, Stretch};
use crate::activities::Content;
use crate::activities::labelling::content::{LabelMode, LabelSettings, Labelling};
use crate::activities::slider::content::{Slide, Slider};
use crate::base::{ErrorKind, Message, msg, text};
use crate::desktop::media_import;
use crate::import::builder::ImportBuilder;
use crate::import::doubt::{self, Reading};
use crate::import::emphasis::Emphasis;
use crate::import::options::ImportOptions;
use crate::import::prose::{self, LineBuilder, ProseLine};
use crate::import::{document, r_exams, typed_gaps};
use crate::media::picture::pdf_page;
use crate::model::Picture;

const MAX_PAGES: usize = 200;
/// The longer side of a page's picture, in pixels.
const PAGE_PIXELS: f32 = 1800.0;
/// The share of a page's height, at its top and at its bottom, where headers and page numbers are.
const MARGIN_SHARE: f64 = 0.11;

/// What is taken from a PDF.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PdfUse {
    Questions,
    Slides,
    /// Each page is a picture, on which the teacher then puts boxes to be filled in.
    Worksheets,
}

impl Reading for PdfUse {
    const TOPIC: &'static str = "pdf";
    const ALL: &'static [Self] = &[Self::Questions, Self::Slides, Self::Worksheets];

    fn name(self) -> &'static str {
        match self {
            Self::Questions => "questions",
            Self::Slides => "slides",
            Self::Worksheets => "worksheets",
        }
    }

    fn label(self) -> Message {
        match self {
            Self::Questions => msg!("pdf-questions"),
            Self::Slides => msg!("pdf-slides"),
            Self::Worksheets => msg!("pdf-worksheets"),
        }
    }
}

pub fn read(bytes: Vec<u8>, options: &ImportOptions, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(_) => msg!("pdf-password"),
        LoadPdfError::Invalid => msg!("pdf-damaged"),
    })?;
    let pages: &[Page<'_>] = pdf.pages();
    if pages.len() > MAX_PAGES {
        return Err(msg!("limit-pages", limit = MAX_PAGES).with_kind(ErrorKind::OverLimit));
    }
    let wants_text = doubt::assumed(&options.assumptions).is_none_or(|chosen: PdfUse| chosen == PdfUse::Questions);
    let lines = if wants_text { read_lines(pages, builder)? } else { Vec::new() };
    let lines = r_exams::as_typed_questions(&lines).unwrap_or(lines);
    let chosen =
        builder.offer(msg!("pdf-use"), if looks_like_exam(&lines) { PdfUse::Questions } else { PdfUse::Slides });
    if chosen == PdfUse::Questions {
        builder.note_on_file(if lines.is_empty() { msg!("changed-pdf-no-text") } else { msg!("changed-pdf-text") });
        document::read(&lines, &[], options, builder)?;
    } else {
        if wants_text {
            builder.note_on_file(msg!("changed-pdf-as-slides"));
        }
        add_pages(pages, chosen, builder)?;
    }
    builder.imported.format_key = "format-pdf";
    Ok(())
}

/// Any document may have numbered lists with lettered ones inside, so without a key they must also ask something.
fn looks_like_exam(lines: &[ProseLine]) -> bool {
    let questions = prose::count_questions(lines);
    let asking_count = lines.iter().filter(|line| line.text.contains('?')).count();
    questions.complete > 0
        || (1..=2 * asking_count).contains(&questions.total)
        || typed_gaps::has_gaps(&prose::join_lines(lines).text)
}

fn add_pages(pages: &[Page<'_>], chosen: PdfUse, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let mut slides = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        let place = msg!("place-page", number = index + 1);
        builder.begin_item(place.clone(), index, pages.len())?;
        let picture = Some(Picture {
            description: place.to_string(),
            ..builder.store_picture(pdf_page::render(page, PAGE_PIXELS)?)?
        });
        if chosen == PdfUse::Slides {
            slides.push(Arc::new(Slide { picture, ..Slide::default() }));
        } else {
            builder.begin_section(&place.to_string(), "");
            let settings = LabelSettings { mode: LabelMode::Type, ..LabelSettings::default() };
            builder.push_whole(Content::Labelling(Labelling { settings, picture, ..Labelling::default() }));
        }
        builder.end_item(Ok(()));
    }
    if !slides.is_empty() {
        builder.push_whole(Content::Slider(Slider { slides, ..Slider::default() }));
    }
    Ok(())
}

fn read_lines(pages: &[Page<'_>], builder: &mut ImportBuilder<'_>) -> Result<Vec<ProseLine>, Message> {
    let cache = InterpreterCache::new();
    let mut all_marks = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        builder.progress.report(index, pages.len())?;
        all_marks.push(PageMarks::of(page, &cache));
    }
    let mut margin_counts: HashMap<String, usize> = HashMap::new();
    for marks in &all_marks {
        for words in Stretch::all_of(marks).iter().filter_map(|stretch| margin_words(stretch, marks.bounds)) {
            *margin_counts.entry(words).or_default() += 1;
        }
    }

    let mut lines: Vec<LineBuilder> = Vec::new();
    for (index, (page, marks)) in pages.iter().zip(&all_marks).enumerate() {
        builder.progress.report(index, pages.len())?;
        let mut stretches = Stretch::all_of(marks);
        let is_running = |words: String| words.is_empty() || margin_counts[&words] >= pages.len().div_ceil(2).max(2);
        stretches.retain(|stretch| !margin_words(stretch, marks.bounds).is_some_and(is_running));
        // A page without text is a scan, and its one picture is the figure of no question.
        if stretches.is_empty() {
            continue;
        }
        let figures = figures::take_figures(marks, &mut stretches);
        let image = if figures.is_empty() { RgbaImage::default() } else { pdf_page::render(page, PAGE_PIXELS)? };
        let parts = stretches.into_iter().map(Part::Text).chain(figures.into_iter().map(Part::Figure));
        for page_line in reading_order::lines_of(parts.collect(), marks.bounds) {
            if !page_line.is_wrapped {
                lines.push(LineBuilder::new(lines.len() + 1));
            }
            let Some(line) = lines.last_mut() else { continue };
            for (position, part) in page_line.parts.iter().enumerate() {
                line.push_text(if position == 0 { " " } else { "\t" }, Emphasis::default());
                match part {
                    Part::Text(stretch) => stretch.write(line),
                    Part::Figure(bounds) => line.push_picture(figure_uri(&image, *bounds, marks.bounds)?),
                }
            }
        }
    }
    Ok(lines.into_iter().map(LineBuilder::finish).collect())
}

/// The words of a stretch that may be a header or a page number, without the digits that change from page to page.
fn margin_words(stretch: &Stretch<'_>, page: Rect) -> Option<String> {
    let body = page.inflate(0.0, -MARGIN_SHARE * page.height());
    let is_in_margin = !body.contains(stretch.bounds.center()) && !stretch.has_label();
    is_in_margin.then(|| text::fold(&stretch.text()).replace(char::is_numeric, ""))
}

fn figure_uri(page_image: &RgbaImage, figure: Rect, page: Rect) -> Result<String, Message> {
    let pixels =
        figure.inflate(2.0, 2.0).intersect(page).scale_from_origin(f64::from(page_image.width()) / page.width());
    let part = imageops::crop_imm(
        page_image,
        pixels.x0 as u32,
        pixels.y0 as u32,
        pixels.width() as u32,
        pixels.height() as u32,
    );
    let encoded = media_import::encode_picture(DynamicImage::from(part.to_image()), false)?;
    Ok(format!("data:;base64,{}", BASE64_STANDARD.encode(encoded.bytes)))
}
