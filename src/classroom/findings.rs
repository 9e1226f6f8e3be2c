//! The hardest questions and the named mistakes, as lists.

use egui::{Rect, ScrollArea, Ui, vec2};

use super::Action;
use super::dialogs::Dialog;
use super::view::View;
use crate::base::{t, text};
use crate::report::figures::{Item, Slip};
use crate::report::results::percent;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, Tile, layout};

const ROW: f32 = 92.0;

/// A row: a figure on a colour, a title, and lines under it.
struct Finding {
    figure: [String; 2],
    heat: u32,
    title: String,
    lines: Vec<(String, egui::Color32)>,
}

fn short(words: &str) -> String {
    text::excerpt(&words.replace('\n', " / "), 160)
}

pub fn questions(ui: &mut Ui, rect: Rect, view: &View) -> Option<Action> {
    let finding = |item: &Item| {
        let mut source = view.figures.columns[item.column].title.clone();
        source.extend(item.is_outdated.then(|| format!(" · {}", t!("class-outdated"))));
        let wrong = match (item.wrong.first(), view.student) {
            (Some((wrong, count)), None) => t!("class-wrong", answer = short(wrong), count = *count),
            (Some((wrong, _)), Some(_)) => format!("✗ {}", short(wrong)),
            (None, _) => format!("✗ {}", t!("class-no-answer")),
        };
        let figure = if view.student.is_some() {
            ["✗".into(), String::new()]
        } else {
            [format!("{}/{}", item.missed.len(), item.met), t!("class-missed")]
        };
        Finding {
            figure,
            heat: percent(item.met - item.missed.len(), item.met).filter(|_| view.student.is_none()).unwrap_or(45),
            title: short(&item.wording.prompt),
            lines: vec![
                (wrong, theme::ERROR),
                (format!("✓ {}", short(&item.wording.expected)), theme::SUCCESS),
                (source, theme::SOFT_INK),
            ],
        }
    };
    let items = &view.figures.items;
    let item = &items[list(ui, rect, "class-no-hardest", items, finding)?];
    let mut lines = vec![item.wording.prompt.clone(), format!("✓ {}", item.wording.expected.replace('\n', " / "))];
    lines.extend(
        item.wrong.iter().take(12).map(|(wrong, count)| t!("class-wrong", answer = short(wrong), count = *count)),
    );
    lines.push(t!("class-missed-by", names = view.names(&item.missed)));
    Some(Action::Open(Dialog::Detail(text::excerpt(&view.figures.columns[item.column].title, 60), lines)))
}

pub fn mistakes(ui: &mut Ui, rect: Rect, view: &View) -> Option<Action> {
    let title = |slip: &Slip| match view.student() {
        Some(_) => text::capitalize(&slip.name()),
        None => format!("{} {}", t!("class-students", count = slip.students.len()), slip.name()),
    };
    let example = |slip: &Slip| {
        let (prompt, given) = (short(&slip.example.wording.prompt), short(&slip.example.given));
        if given.is_empty() {
            t!("class-example-alone", prompt = prompt)
        } else {
            t!("class-example", prompt = prompt, given = given)
        }
    };
    let finding = |slip: &Slip| Finding {
        figure: [slip.times.to_string(), t!("class-times", count = slip.times)],
        heat: 55,
        title: title(slip),
        lines: vec![
            (example(slip), theme::ERROR),
            (short(&view.names(&slip.students[..slip.students.len().min(12)])), theme::SOFT_INK),
        ],
    };
    let slip = &view.figures.slips[list(ui, rect, "class-no-mistakes", &view.figures.slips, finding)?];
    Some(Action::Open(Dialog::Detail(title(slip), vec![example(slip), view.names(&slip.students)])))
}

/// Returns the place of the row that was pressed.
fn list<T>(
    ui: &mut Ui,
    rect: Rect,
    when_empty: &'static str,
    all: &[T],
    finding: impl Fn(&T) -> Finding,
) -> Option<usize> {
    if all.is_empty() {
        let sheet = rect.with_max_y(rect.top() + 130.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        FittedText::new(&t!(when_empty), Font::Text, theme::BODY).label(ui, sheet.shrink(GAP));
    }
    let (ui, mut pressed) = (&mut layout::column(ui, when_empty, rect), None);
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, all.len(), |ui, rows| {
        for place in rows {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
            let Finding { figure: [figure, unit], heat, title, lines } = finding(&all[place]);
            let spoken = format!("{title} {figure} {unit}. {}", lines[0].0);
            let (response, top) =
                Tile::new(ui.make_persistent_id(place), &spoken, Tone::PAPER).show(ui, rect.shrink2(vec2(3.0, 0.0)));
            pressed = pressed.or(response.clicked().then_some(place));
            let mut inner = top.shrink2(vec2(SMALL_GAP, 5.0));
            let mut badge = inner.cut_left(66.0, 10.0).shrink2(vec2(0.0, 3.0));
            ui.painter().rect_filled(badge, 12.0, theme::heat(heat));
            badge = badge.shrink2(vec2(3.0, 10.0));
            if !unit.is_empty() {
                FittedText::new(&unit, Font::Text, 12.0).rows(1).paint(ui, badge.cut_bottom(18.0, 0.0));
            }
            FittedText::new(&figure, Font::Numbers, 24.0).paint(ui, badge);
            // With three lines, the wrong answer and the right one share a row.
            let (last, answers) = lines.split_last().expect("a finding has lines");
            FittedText::new(&last.0, Font::Text, 12.0)
                .color(last.1)
                .left()
                .rows(1)
                .paint(ui, inner.cut_bottom(16.0, 0.0));
            let mut row = inner.cut_bottom(20.0, 0.0);
            let width = row.width() / answers.len() as f32;
            for (line, color) in answers {
                FittedText::new(line, Font::Text, theme::SMALL)
                    .color(*color)
                    .left()
                    .rows(1)
                    .paint(ui, row.cut_left(width - 4.0, 4.0));
            }
            FittedText::new(&title, Font::Bold, theme::SMALL).left().rows(2).paint(ui, inner);
        }
    });
    pressed
}
