//! Makes the PDF that would be saved, and shows its pages one at a time.

use std::sync::Arc;

use egui::{Color32, Context, Pos2, Rect, TextureHandle, TextureOptions, Ui, pos2};
use hayro::hayro_syntax::Pdf;
use image::RgbaImage;

use crate::base::{Job, Message, msg, t};
use crate::media::picture::pdf_page;
use crate::pack::Bundle;
use crate::print::{self, PrintOptions};
use crate::ui::interaction::describe;
use crate::ui::paint::texture_cache;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, GAP, SMALL_GAP};
use crate::ui::{Button, Cut, FittedText, Glyph, waker};

/// Twice what the dialog shows on a laptop, which keeps small type legible once it is scaled down.
const PAGE_PIXELS: f32 = 1100.0;

#[derive(Default)]
pub struct PrintPreview {
    /// What the last job was started for.
    options: Option<PrintOptions>,
    job: Option<Job<DrawnPage>>,
    shown: Option<Result<ShownPage, Message>>,
}

struct DrawnPage {
    pdf: Arc<Vec<u8>>,
    index: usize,
    count: usize,
    pixels: RgbaImage,
}

struct ShownPage {
    pdf: Arc<Vec<u8>>,
    index: usize,
    count: usize,
    texture: TextureHandle,
}

impl PrintPreview {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, bundle: &Bundle, options: &PrintOptions) {
        self.update(ui.ctx(), bundle, options);
        ui.painter().rect_filled(rect, theme::SMALL_RADIUS, theme::LINE.gamma_multiply(0.6));
        rect = rect.shrink(SMALL_GAP);
        let page = match &self.shown {
            None => return FittedText::new(&t!("print-preparing"), Font::Text, theme::BODY).label(ui, rect),
            Some(Err(cause)) => {
                return FittedText::new(&cause.to_string(), Font::Text, theme::BODY).label(ui, rect.shrink(GAP));
            }
            Some(Ok(page)) => page,
        };
        let pager = rect.cut_bottom(CONTROL_HEIGHT, SMALL_GAP).at_most(280.0, CONTROL_HEIGHT);
        let size = page.texture.resolution_vec2();
        let sheet = Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem());
        let tint = if self.job.is_some() { Color32::from_white_alpha(170) } else { theme::WHITE };
        ui.painter().image(page.texture.id(), sheet, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
        describe::picture(ui, sheet, "page", &t!("preview"));
        // A job that is under way may be making another PDF, and must not be replaced.
        if let Some(index) = show_pager(ui, pager, page).filter(|_| self.job.is_none()) {
            let pdf = Arc::clone(&page.pdf);
            self.job = Some(Job::spawn(&waker(ui.ctx()), move |_| draw_page(pdf, index)));
        }
    }

    fn update(&mut self, ctx: &Context, bundle: &Bundle, options: &PrintOptions) {
        if let Some(outcome) = Job::take_finished(&mut self.job) {
            self.shown = Some(outcome.map(|DrawnPage { pdf, index, count, pixels }| {
                let texture = ctx.load_texture("page", texture_cache::to_color_image(&pixels), TextureOptions::LINEAR);
                ShownPage { pdf, index, count, texture }
            }));
        }
        if self.options.as_ref() == Some(options) {
            return;
        }
        self.options = Some(options.clone());
        let bundle = bundle.clone();
        let options = options.clone();
        self.job = Some(Job::spawn(&waker(ctx), move |progress| {
            let printed = print::worksheets(&bundle, &options, progress)?;
            draw_page(Arc::new(printed.bytes), 0)
        }));
    }
}

/// Returns the index of the page that was asked for.
fn show_pager(ui: &mut Ui, mut row: Rect, page: &ShownPage) -> Option<usize> {
    let before =
        Button::icon(Glyph::Back, t!("page-before")).small().enabled(page.index > 0).show_at_left(ui, &mut row);
    let after = Button::icon(Glyph::Forward, t!("page-after"))
        .small()
        .enabled(page.index + 1 < page.count)
        .show_at_right(ui, &mut row);
    FittedText::new(&t!("page-of", number = page.index + 1, count = page.count), Font::Bold, theme::SMALL)
        .label(ui, row);
    if before.clicked() {
        Some(page.index - 1)
    } else if after.clicked() {
        Some(page.index + 1)
    } else {
        None
    }
}

fn draw_page(pdf: Arc<Vec<u8>>, index: usize) -> Result<DrawnPage, Message> {
    let document = Pdf::new(Arc::clone(&pdf)).map_err(|_| msg!("print-unwritable"))?;
    let pages = document.pages();
    let pixels = pdf_page::render(pages.get(index).ok_or(msg!("print-unwritable"))?, PAGE_PIXELS)?;
    Ok(DrawnPage { index, count: pages.len(), pixels, pdf })
}
