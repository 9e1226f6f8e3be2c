//! Draws formatted text.

use egui::text::LayoutJob;
use egui::{Align, Layout, Stroke, TextFormat, Ui, vec2};

use crate::model::markup::{self, Line, Shape, Span};
use crate::ui::dialogs::link;
use crate::ui::theme::{self, Font};

/// How a span looks, where ordinary text has this size.
pub fn format(shape: Shape, span: &Span, size: f32) -> TextFormat {
    let (is_heading, size) = match shape {
        Shape::Title => (true, (size * 1.5).round()),
        Shape::Subtitle => (true, (size * 1.2).round()),
        _ => (false, size),
    };
    let color = if span.link.is_some() {
        theme::FOCUS
    } else if is_heading {
        theme::WARNING
    } else {
        theme::INK
    };
    TextFormat {
        font_id: if is_heading || span.bold { Font::Bold } else { Font::Text }.sized(size),
        color,
        italics: span.italic,
        underline: if span.link.is_some() { Stroke::new(1.0, color) } else { Stroke::NONE },
        ..TextFormat::default()
    }
}

pub fn line(ui: &mut Ui, line: &Line, size: f32) {
    let Shape::Item { depth, number } = line.shape else { return words(ui, line, size) };
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        let (_, margin) = ui.allocate_space(vec2(size * (depth.min(4) as f32 * 1.2 + 0.2), size));
        let marker = number.map_or("•".into(), |number| format!("{number}."));
        ui.painter().text(margin.right_top(), egui::Align2::RIGHT_TOP, marker, Font::Bold.sized(size), theme::WARNING);
        ui.vertical(|ui| words(ui, line, size));
    });
}

fn words(ui: &mut Ui, line: &Line, size: f32) {
    let job = |spans: &[Span]| {
        let mut job = LayoutJob::default();
        spans.iter().for_each(|span| job.append(&span.text, 0.0, format(line.shape, span, size)));
        job
    };
    if line.spans.iter().all(|span| span.link.is_none()) {
        ui.add(egui::Label::new(job(&line.spans)).wrap());
        return;
    }
    let layout = Layout::left_to_right(Align::Max).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), size * 1.36), layout, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        for run in line.spans.chunk_by(|a, b| a.link == b.link) {
            match &run[0].link {
                None => drop(ui.label(job(run))),
                Some(address) if ui.link(job(run)).on_hover_text(address).clicked() => link::follow(ui.ctx(), address),
                Some(_) => {}
            }
        }
    });
}

/// Markdown as it is typed: styled as it will be seen, with its marks faint.
pub fn source(text: &str, size: f32) -> LayoutJob {
    let (mut job, mut done) = (LayoutJob::default(), 0);
    let faint = TextFormat::simple(Font::Text.sized(size), theme::SOFT_INK.gamma_multiply(0.55));
    for line in markup::parse(text) {
        for span in line.spans.iter().filter(|span| !span.source.is_empty()) {
            let Some(marks) = text.get(done..span.source.start) else { continue };
            job.append(marks, 0.0, faint.clone());
            job.append(&text[span.source.clone()], 0.0, format(line.shape, span, size));
            done = span.source.end;
        }
    }
    job.append(&text[done..], 0.0, faint);
    job
}
