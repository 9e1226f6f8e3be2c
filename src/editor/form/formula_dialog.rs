//! The dialog in which a teacher types a formula as they would on a calculator, or builds it from templates.

use egui::{Context, Id, Rect, Ui, Vec2, vec2};

use crate::base::t;
use crate::formula::{self, from_typed};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Tile};

const DIALOG_WIDTH: f32 = 702.0;
const PREVIEW_HEIGHT: f32 = 112.0;
const TEMPLATE_SIZE: Vec2 = vec2(84.0, 62.0);
const MAX_TYPED_CHARS: usize = 600;

/// The translation key of each template: its name, a line break, and what it types.
const TEMPLATES: [&str; 16] = [
    "template-fraction",
    "template-mixed",
    "template-power",
    "template-subscript",
    "template-root",
    "template-any-root",
    "template-brackets",
    "template-repeating",
    "template-absolute",
    "template-angle",
    "template-segment",
    "template-vector",
    "template-sine",
    "template-system",
    "template-matrix",
    "template-chemistry",
];
/// Goes on both sides of the part of a template that is selected once it is in the box, to be typed over.
const SELECTION_MARK: char = '`';
const SIGNS: &str = "×÷·±≠≤≥≈°π∞→∈αβθΔ□";

#[derive(Clone, Default)]
pub struct FormulaDialog {
    typed: String,
    has_been_shown: bool,
}

impl FormulaDialog {
    pub fn new(typed: String) -> Self {
        Self { typed, has_been_shown: false }
    }

    /// The outcome is the formula's LaTeX.
    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<String> {
        let box_id = Id::unique("formula being typed");
        if !std::mem::replace(&mut self.has_been_shown, true) {
            input::move_cursor_to_end(ctx, box_id, &self.typed);
        }
        let mut accepted = false;
        let mut cancelled = false;
        let state = dialog::show(ctx, &t!("formula"), DIALOG_WIDTH, |ui| {
            let text_box = input::large_single_line(&mut self.typed, box_id, &t!("formula-hint"));
            let response = ui.add(text_box.char_limit(MAX_TYPED_CHARS)).accessible_name(t!("formula-typed"));
            accepted = input::submitted(ui, &response);
            input::focus_by_default(ui, &response);
            let is_valid = self.show_preview(ui);
            if let Some(template) = show_palette(ui) {
                self.insert(ctx, box_id, &template);
                response.request_focus();
            }
            dialog::buttons(ui, |ui| {
                accepted |= Button::new(t!("formula-accept")).primary().enabled(is_valid).clicked(ui);
                cancelled = Button::new(t!("cancel")).clicked(ui);
            });
            accepted &= is_valid;
        });
        if accepted {
            DialogOutcome::Chose(from_typed::to_latex(&self.typed))
        } else if cancelled || state.is_closed() {
            DialogOutcome::Cancelled
        } else {
            DialogOutcome::Waiting
        }
    }

    /// Shows the formula and how it is read aloud, or what is wrong with it. Returns whether there is one to insert.
    fn show_preview(&self, ui: &mut Ui) -> bool {
        let (_, sheet) = ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
        ui.painter().rect_filled(sheet, theme::SMALL_RADIUS, theme::WHITE);
        let mut inner = sheet.shrink(4.0);
        let text = formula::delimit(&from_typed::to_latex(&self.typed));
        if self.typed.trim().is_empty() {
            FittedText::new(&t!("formula-help"), Font::Text, theme::BODY).color(theme::SOFT_INK).label(ui, inner);
            return false;
        }
        if let Some(problem) = formula::first_problem(&text) {
            FittedText::new(&problem.to_string(), Font::Text, theme::BODY).color(theme::WARNING).label(ui, inner);
            return false;
        }
        let reading = t!("formula-reads", words = formula::spoken_text(&text).as_ref());
        let reading_rect = inner.cut_bottom(20.0, 0.0);
        FittedText::new(&text, Font::Bold, 34.0).paint(ui, inner);
        FittedText::new(&reading, Font::Text, theme::SMALL).color(theme::SOFT_INK).max_rows(1).label(ui, reading_rect);
        formula::is_lone_formula(&text)
    }

    /// Types `template` at the cursor. What was selected goes into its marked part.
    fn insert(&mut self, ctx: &Context, box_id: Id, template: &str) {
        let selected = input::selection(ctx, box_id, &self.typed);
        let mut parts = template.split(SELECTION_MARK);
        let [before, example, after] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let keeps_selection = !example.is_empty() && !selected.is_empty();
        let inside = if keeps_selection { self.typed[selected.clone()].to_owned() } else { example.to_owned() };
        let start = selected.start + before.len();
        self.typed.replace_range(selected, &format!("{before}{inside}{after}"));
        input::select(ctx, box_id, &self.typed, start..start + inside.len());
    }
}

/// Shows the templates and the signs, and returns what the one that was pressed types.
fn show_palette(ui: &mut Ui) -> Option<String> {
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for key in TEMPLATES {
            let entry = t!(key);
            let (name, template) = entry.split_once('\n').unwrap_or_default();
            let (id, rect) = ui.allocate_space(TEMPLATE_SIZE);
            if show_template(ui, id, rect, name, &template.replace(SELECTION_MARK, "")) {
                pressed = Some(template.to_owned());
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for sign in SIGNS.chars().map(String::from) {
            let (id, rect) = ui.allocate_space(Vec2::splat(CONTROL_HEIGHT));
            let name = formula::delimit(&sign);
            let (response, surface) = Tile::new(id, &name, Tone::PAPER).show(ui, rect);
            FittedText::new(&sign, Font::Bold, theme::BODY).max_rows(1).paint(ui, surface);
            if response.clicked() {
                pressed = Some(sign);
            }
        }
    });
    pressed
}

fn show_template(ui: &mut Ui, id: Id, rect: Rect, name: &str, typed: &str) -> bool {
    let (response, surface) = Tile::new(id, name, Tone::PAPER).show(ui, rect);
    let mut inner = surface.shrink(3.0);
    let name_rect = inner.cut_bottom(15.0, 3.0);
    FittedText::new(name, Font::Text, 12.0).color(theme::SOFT_INK).max_rows(1).paint(ui, name_rect);
    let example = formula::delimit(&from_typed::to_latex(typed));
    FittedText::new(&example, Font::Bold, 18.0).max_rows(1).paint(ui, inner.shrink2(vec2(0.0, 3.0)));
    response.on_hover_text(t!("formula-is-typed", typed = typed)).clicked()
}
