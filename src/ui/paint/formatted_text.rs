//! Draws formatted text: headings, lists, emphasis and links.

use egui::text::LayoutJob;
use egui::{Align, Align2, Label, Layout, Stroke, TextFormat, Ui, Vec2, vec2};

use super::flow::{Flow, FlowOptions};
use crate::formula::{self, Density};
use crate::model::markup::{self, LineKind, MarkupLine, Span};
use crate::ui::dialogs::link;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::tile::{self, Tile};

// These sizes are multiples of the size of ordinary text.
const TITLE_SCALE: f32 = 1.5;
const SUBTITLE_SCALE: f32 = 1.2;
const LINE_HEIGHT: f32 = 1.36;
const INDENT_PER_LEVEL: f32 = 1.2;
const BASE_INDENT: f32 = 0.2;

/// Deeper list items are indented no further.
const MAX_INDENT_LEVELS: f32 = 4.0;

/// Shows one paragraph, heading or list item. `size` is that of ordinary text.
pub fn show_line(ui: &mut Ui, line: &MarkupLine, size: f32) {
    let LineKind::Item { depth, number } = line.kind else {
        show_spans(ui, line, size);
        return;
    };
    let levels = (depth as f32).min(MAX_INDENT_LEVELS);
    let indent = size * (levels * INDENT_PER_LEVEL + BASE_INDENT);
    let marker = match number {
        Some(number) => format!("{number}."),
        None => "•".to_owned(),
    };
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        let (_, margin) = ui.allocate_space(vec2(indent, size));
        ui.painter().text(margin.right_top(), Align2::RIGHT_TOP, marker, Font::Bold.sized(size), theme::WARNING);
        ui.vertical(|ui| show_spans(ui, line, size));
    });
}

fn show_spans(ui: &mut Ui, line: &MarkupLine, size: f32) {
    if line.spans.iter().any(|span| formula::needs_typesetting(&span.text)) {
        show_spans_with_formulas(ui, line, size);
        return;
    }
    let has_links = line.spans.iter().any(|span| span.link.is_some());
    if !has_links {
        ui.add(Label::new(layout_spans(line.kind, &line.spans, size)).wrap());
        return;
    }
    // Each link has to be a widget of its own, so the line becomes a wrapping row of links and labels.
    let layout = Layout::left_to_right(Align::Max).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), size * LINE_HEIGHT), layout, |ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for spans in line.spans.chunk_by(|span, next| span.link == next.link) {
            let text = layout_spans(line.kind, spans, size);
            if let Some(address) = &spans[0].link {
                show_link(ui, text, address);
            } else {
                ui.label(text);
            }
        }
    });
}

fn show_spans_with_formulas(ui: &mut Ui, line: &MarkupLine, size: f32) {
    let max_size = vec2(ui.available_width(), f32::INFINITY);
    let mut flow =
        Flow::new(ui, FlowOptions { max_size, align: Align::Min, density: Density::Full, max_rows: usize::MAX });
    for span in &line.spans {
        flow.add_text(&span.text, span_format(line.kind, span, size));
    }
    let layout = flow.lay_out();
    let (id, rect) = ui.allocate_space(layout.size);
    describe::text(ui, rect, id, &line.text());
    if ui.is_rect_visible(rect) {
        layout.paint(ui, rect.min);
    }
    for (index, span) in line.spans.iter().enumerate() {
        let Some(address) = &span.link else { continue };
        let link_rect = layout.rect_of_stretch(index).translate(rect.min.to_vec2());
        if link_rect.is_positive() {
            let response = Tile::new(id.with(index), &span.text, Tone::PAPER).interact(ui, link_rect);
            tile::focus_ring(ui, &response, 0.0);
            if response.on_hover_text(address).clicked() {
                link::follow(ui.ctx(), address);
            }
        }
    }
}

fn show_link(ui: &mut Ui, text: LayoutJob, address: &str) {
    if ui.link(text).on_hover_text(address).clicked() {
        link::follow(ui.ctx(), address);
    }
}

fn layout_spans(shape: LineKind, spans: &[Span], size: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for span in spans {
        job.append(&span.text, 0.0, span_format(shape, span, size));
    }
    job
}

/// How a span looks in a line of this shape.
fn span_format(shape: LineKind, span: &Span, ordinary_size: f32) -> TextFormat {
    let is_heading = matches!(shape, LineKind::Title | LineKind::Subtitle);
    let is_link = span.link.is_some();
    let size = match shape {
        LineKind::Title => (ordinary_size * TITLE_SCALE).round(),
        LineKind::Subtitle => (ordinary_size * SUBTITLE_SCALE).round(),
        _ => ordinary_size,
    };
    let font = if is_heading || span.bold { Font::Bold } else { Font::Text };
    let color = if is_link {
        theme::FOCUS
    } else if is_heading {
        theme::WARNING
    } else {
        theme::INK
    };
    let underline = if is_link { Stroke::new(1.0, color) } else { Stroke::NONE };
    TextFormat { font_id: font.sized(size), color, italics: span.italic, underline, ..TextFormat::default() }
}

/// Lays out Markdown for the box in which it is typed: styled as it will be seen, with its marks faint.
pub fn highlight_markdown(markdown: &str, size: f32) -> LayoutJob {
    let faint = TextFormat::simple(Font::Text.sized(size), theme::SOFT_INK.gamma_multiply(0.55));
    let mut job = LayoutJob::default();
    let mut laid_out_to = 0;
    for line in markup::parse(markdown) {
        for span in line.spans.iter().filter(|span| !span.source.is_empty()) {
            // Whatever lies between two spans is marks.
            let Some(marks) = markdown.get(laid_out_to..span.source.start) else { continue };
            job.append(marks, 0.0, faint.clone());
            job.append(&markdown[span.source.clone()], 0.0, span_format(line.kind, span, size));
            laid_out_to = span.source.end;
        }
    }
    job.append(&markdown[laid_out_to..], 0.0, faint);
    job
}
