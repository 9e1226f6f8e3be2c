//! An event with its options, and the outcome of the one that was chosen.

use egui::{Rect, Response, StrokeKind, Ui, vec2};

use super::step_panel::{CareerAction, StepPanel};
use super::widgets;
use crate::activities::legend::content::{CareerEvent, EventOption, OptionEffect};
use crate::activities::legend::rules::career::DecisionOutcome;
use crate::activities::legend::rules::formulas::{self, Stats};
use crate::activities::legend::terms::Terms;
use crate::base::t;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, SMALL_GAP, dark};
use crate::ui::{Cut, FittedText};

/// The chances of failure, per cent, from which a risk is shown in gold and in red.
const MEDIUM_RISK: i32 = 20;
const HIGH_RISK: i32 = 35;
/// A smaller change would be shown as zero.
const SMALLEST_SHOWN_CHANGE: f64 = 0.05;

impl StepPanel<'_> {
    pub fn show_decision(&self, ui: &mut Ui, event: &CareerEvent) -> Option<CareerAction> {
        widgets::caption(ui, &event.category);
        widgets::title(ui, &event.title);
        widgets::paragraph(ui, &event.context, Font::Text, theme::BODY, dark::TEXT);
        let mut choice = self.typed_choice(ui, event.offered_options().count());
        for (index, option) in event.offered_options().enumerate() {
            if show_option(ui, self.rules.terms(), index, option).clicked() {
                choice = Some(index);
            }
        }
        choice.map(CareerAction::Choose)
    }

    pub fn show_outcome(&self, ui: &mut Ui, outcome: &DecisionOutcome) -> Option<CareerAction> {
        let terms = self.rules.terms();
        widgets::caption(ui, &outcome.title);

        let mut headline_row = widgets::allocate_row(ui, 40.0);
        let verdict_rect = headline_row.cut_left(36.0, SMALL_GAP);
        glyph::verdict(ui.painter(), verdict_rect.center(), 17.0, outcome.success);
        let headline = if outcome.success { t!("went-well") } else { t!("went-badly") };
        widgets::bold(&headline, theme::HEADING).align_left().label(ui, headline_row);

        widgets::paragraph(ui, &outcome.text, Font::Text, 18.0, dark::TEXT);
        let changes = describe_changes(terms, outcome.changes).join(" · ");
        let color = if outcome.success { dark::SUCCESS } else { dark::DANGER };
        widgets::paragraph(ui, &changes, Font::Bold, 18.0, color);
        if let Some(role) = &outcome.new_role {
            widgets::paragraph(ui, &format!("{}: {role}", terms.role()), Font::Bold, 18.0, dark::GOLD);
        }
        self.show_next_button(ui)
    }
}

/// Shows an option with its number key, its risk, and what it would gain and lose.
fn show_option(ui: &mut Ui, terms: &Terms, index: usize, option: &EventOption) -> Response {
    let failure_chance = formulas::failure_chance(option.risk);
    let risk = t!("risk", percent = failure_chance);
    let gains = describe_gains(terms, option);
    let losses = describe_changes(terms, formulas::changes_on_failure(option.stat_changes()));
    let stakes = t!("at-stake", good = gains.join(", "), bad = losses.join(", "));
    let spoken_name = format!("{}. {risk}. {stakes}", option.text);

    let is_narrow = ui.available_width() < 420.0;
    let rect = widgets::allocate_row(ui, if is_narrow { 108.0 } else { 80.0 });
    let (response, mut inner) = widgets::clickable_tile(ui, rect, &spoken_name);

    let mut top_row = inner.cut_top(if is_narrow { 42.0 } else { 24.0 }, 0.0);
    let key_rect = top_row.cut_left(12.0, SMALL_GAP);
    FittedText::new(&(index + 1).to_string(), Font::Numbers, theme::SMALL).color(dark::MUTED).paint(ui, key_rect);
    let risk_rect = top_row.cut_right(96.0, 4.0).at_most(96.0, 24.0);
    paint_risk(ui, risk_rect, &risk, failure_chance);
    widgets::bold(&option.text, 18.0).align_left().paint(ui, top_row);

    if !is_narrow {
        // The stakes line up with the option's text, past its number.
        inner.cut_left(20.0, 0.0);
    }
    let gains_line = format!("▲ {}", gains.join(" · "));
    let gains_rect = inner.cut_top(inner.height() / 2.0, 0.0);
    FittedText::new(&gains_line, Font::Text, theme::SMALL).color(dark::SUCCESS).align_left().paint(ui, gains_rect);
    let losses_line = format!("▼ {}", losses.join(" · "));
    widgets::muted(&losses_line).align_left().paint(ui, inner);
    response
}

fn paint_risk(ui: &mut Ui, rect: Rect, label: &str, failure_chance: i32) {
    let color = match failure_chance {
        ..MEDIUM_RISK => dark::SUCCESS,
        MEDIUM_RISK..HIGH_RISK => dark::GOLD,
        HIGH_RISK.. => dark::DANGER,
    };
    ui.painter().rect(rect, 12.0, dark::BASE, (1.0, color), StrokeKind::Inside);
    FittedText::new(label, Font::Bold, theme::SMALL).color(color).paint(ui, rect.shrink2(vec2(4.0, 0.0)));
}

/// All that an option brings if it goes well.
fn describe_gains(terms: &Terms, option: &EventOption) -> Vec<String> {
    let mut gains = describe_changes(terms, formulas::changes_on_success(option.stat_changes()));
    match option.effect {
        OptionEffect::None => {}
        OptionEffect::NewRole => gains.push(t!("twist-role", role = terms.role())),
        OptionEffect::Transfer => gains.push(terms.transfer()),
    }
    gains
}

/// Each stat that changes with its signed amount, or else that nothing does.
fn describe_changes(terms: &Terms, changes: Stats) -> Vec<String> {
    let mut descriptions = Vec::new();
    for (name, change) in terms.stat_names().into_iter().zip(changes) {
        if change.abs() >= SMALLEST_SHOWN_CHANGE {
            descriptions.push(format!("{name}\u{a0}{}", text::format_signed(change)));
        }
    }
    if descriptions.is_empty() {
        descriptions.push(t!("no-change"));
    }
    descriptions
}
