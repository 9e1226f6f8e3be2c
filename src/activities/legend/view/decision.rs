//! An event with its options, and the outcome of the one that was chosen.

use egui::{Rect, Response, StrokeKind, Ui, vec2};

use super::step_panel::{CareerAction, StepPanel};
use super::widgets;
use crate::activities::legend::content::{CareerEvent, EventOption, OptionEffect};
use crate::activities::legend::rules::career::DecisionOutcome;
use crate::activities::legend::rules::formulas::{self, Stats};
use crate::activities::legend::rules::matchup;
use crate::activities::legend::terms::Terms;
use crate::base::t;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::{Cut, FittedText};

/// The chances of failure, per cent, from which a risk is shown in gold and in red.
const MEDIUM_RISK: i32 = 20;
const HIGH_RISK: i32 = 35;
const NARROW_OPTION: f32 = 420.0;
const MAX_OPTION_HEIGHT: f32 = 170.0;
/// With more height than this, an event has room for its picture.
const ROOMY_HEIGHT: f32 = 360.0;
const ICON_SIDE: f32 = 88.0;
/// A smaller change would be shown as zero.
const SMALLEST_SHOWN_CHANGE: f64 = 0.05;

impl StepPanel<'_> {
    pub fn show_decision(&self, ui: &mut Ui, event: &CareerEvent) -> Option<CareerAction> {
        let is_roomy = self.spare_height(ui) > ROOMY_HEIGHT;
        ui.horizontal(|ui| {
            if is_roomy && !event.icon.is_empty() {
                let (_, rect) = ui.allocate_space(vec2(ICON_SIDE, ICON_SIDE));
                widgets::paint_emoji_on_disc(ui, rect, &event.icon);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::caption(ui, &event.category);
                widgets::title(ui, &event.title);
                widgets::paragraph(ui, &event.context, Font::Text, 18.0, dark::TEXT);
            });
        });
        let count = event.offered_options().count();
        let mut choice = self.typed_choice(ui, count);
        let least_height = if ui.available_width() < NARROW_OPTION { 108.0 } else { 80.0 };
        let height =
            ((self.spare_height(ui) + SMALL_GAP) / count as f32 - SMALL_GAP).clamp(least_height, MAX_OPTION_HEIGHT);
        for (index, option) in event.offered_options().enumerate() {
            let rect = widgets::allocate_row(ui, height);
            if self.show_option(ui, rect, index, option).clicked() {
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
        self.fill_with_picture(ui, if outcome.success { "🥳" } else { "😓" }, TOUCH_TARGET);
        self.show_next_button(ui)
    }

    /// Shows an option with its number key, its risk, and what it would gain and lose.
    fn show_option(&self, ui: &mut Ui, rect: Rect, index: usize, option: &EventOption) -> Response {
        let terms = self.rules.terms();
        let failure_chance = option.failure_chance();
        let risk = if option.is_safe { t!("no-risk") } else { t!("risk", percent = failure_chance) };
        let gains = describe_gains(terms, option);
        let losses = if option.is_safe {
            vec![t!("cannot-go-badly")]
        } else {
            describe_changes(terms, formulas::changes_on_failure(option.stat_changes()))
        };
        let stakes = t!("at-stake", good = gains.join(", "), bad = losses.join(", "));
        let (response, inner) = widgets::clickable_tile(ui, rect, &format!("{}. {risk}. {stakes}", option.text));

        let is_narrow = rect.width() < NARROW_OPTION;
        let mut inner = inner.at_most(f32::MAX, 100.0);
        let mut top_row = inner.cut_top(inner.height() * if is_narrow { 0.46 } else { 0.4 }, 0.0);
        let key_rect = top_row.cut_left(12.0, SMALL_GAP);
        FittedText::new(&(index + 1).to_string(), Font::Numbers, theme::SMALL).color(dark::MUTED).paint(ui, key_rect);
        let risk_rect = top_row.cut_right(96.0, 4.0).at_most(96.0, 24.0);
        paint_risk(ui, risk_rect, &risk, failure_chance);
        widgets::bold(&option.text, if is_narrow { 18.0 } else { theme::LARGE }).align_left().paint(ui, top_row);

        if !is_narrow {
            // The stakes line up with the option's text, past its number.
            inner.cut_left(20.0, 0.0);
        }
        let size = if is_narrow { theme::SMALL } else { theme::BODY };
        let gains_line = format!("▲ {}  {}", gains.join(" · "), self.relevance_marks(option));
        let gains_rect = inner.cut_top(inner.height() / 2.0, 0.0);
        FittedText::new(&gains_line, Font::Text, size).color(dark::SUCCESS).align_left().paint(ui, gains_rect);
        let losses_line = format!("▼ {}", losses.join(" · "));
        FittedText::new(&losses_line, Font::Text, size).color(dark::MUTED).align_left().paint(ui, inner);
        response
    }

    /// The marks that the player's card puts on the two stats that count for most, as far as the option raises them.
    fn relevance_marks(&self, option: &EventOption) -> String {
        let key_stat = self.rules.traits(&self.career.club).key_stat;
        let marks = [(key_stat, "🎯"), (matchup::weakest_stat(&self.career.stats), "⚠️")];
        marks.into_iter().filter(|(stat, _)| option.stat_changes()[*stat] > 0).map(|(_, mark)| mark).collect()
    }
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
