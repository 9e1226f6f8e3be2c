//! The first screen, with the hall of fame.

use egui::{Rect, Response, Ui};

use super::{career_text, widgets};
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Career, LegendSave};
use crate::activities::legend::terms::Terms;
use crate::base::t;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::{Button, Cut, FittedText, Stage, layout};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub enum LandingChoice {
    Resume,
    NewCareer,
    /// The student wants to see the career at this index of the hall of fame.
    HallOfFame(usize),
}

pub fn show(
    ui: &mut Ui,
    area: Rect,
    rules: CareerRules<'_>,
    save: &LegendSave,
    stage: &Stage<'_>,
) -> Option<LandingChoice> {
    // A third of the height that the content leaves free goes above it.
    let spare_height = area.height() - 420.0 - 60.0 * save.hall_of_fame.len() as f32;
    let title_height = if layout::is_narrow(area) { 90.0 } else { 120.0 };
    widgets::scrolling_page(ui, area, 720.0, "landing", |ui| {
        ui.add_space((spare_height / 3.0).max(0.0));
        show_title(ui, stage.title, title_height, rules.terms());
        let button_choice = show_start_buttons(ui, rules.terms(), save.career.as_ref(), stage);
        let clicked_rank = widgets::card(ui, |ui| show_hall_of_fame(ui, rules, &save.hall_of_fame));
        button_choice.or(clicked_rank.map(LandingChoice::HallOfFame))
    })
}

/// A title of the form "Name: subtitle" is set on two lines.
fn show_title(ui: &mut Ui, title: &str, name_height: f32, terms: &Terms) {
    let (name, subtitle) = title.split_once(": ").unwrap_or((title, ""));
    let name_rect = widgets::allocate_row(ui, name_height);
    FittedText::new(name, Font::Numbers, 96.0).color(dark::ACCENT.fill).label(ui, name_rect);
    if !subtitle.is_empty() {
        let subtitle_rect = widgets::allocate_row(ui, 48.0);
        widgets::bold(subtitle, theme::DISPLAY).label(ui, subtitle_rect);
    }
    let tagline_rect = widgets::allocate_row(ui, 48.0);
    FittedText::new(&terms.tagline(), Font::Text, theme::LARGE).color(dark::MUTED).label(ui, tagline_rect);
}

fn show_start_buttons(ui: &mut Ui, terms: &Terms, career: Option<&Career>, stage: &Stage<'_>) -> Option<LandingChoice> {
    let Some(career) = career else {
        let wants_to_start = widgets::primary_button(ui, terms.start(), stage);
        return if wants_to_start { Some(LandingChoice::NewCareer) } else { None };
    };
    let label = t!("career-resume", name = &career.character.nick, split = terms.numbered_split(career.split));
    let wants_to_resume = widgets::primary_button(ui, label, stage);
    let another_rect = widgets::allocate_row(ui, TOUCH_TARGET);
    let another = Button::new(t!("career-another")).tone(dark::PLAIN).show_at(ui, another_rect);
    if another.clicked() {
        Some(LandingChoice::NewCareer)
    } else if wants_to_resume {
        Some(LandingChoice::Resume)
    } else {
        None
    }
}

/// Returns the index of the career that was clicked.
fn show_hall_of_fame(ui: &mut Ui, rules: CareerRules<'_>, careers: &[Career]) -> Option<usize> {
    widgets::caption(ui, &rules.terms().hall_of_fame());
    if careers.is_empty() {
        widgets::paragraph(ui, &t!("hall-empty"), Font::Text, theme::BODY, dark::MUTED);
    }
    let mut clicked = None;
    for (index, career) in careers.iter().enumerate() {
        if show_ranked_career(ui, rules, index, career).clicked() {
            clicked = Some(index);
        }
    }
    clicked
}

fn show_ranked_career(ui: &mut Ui, rules: CareerRules<'_>, index: usize, career: &Career) -> Response {
    let rank = index + 1;
    let name = career_text::player_name(career);
    let points = t!("points", count = career.score());
    let rect = widgets::allocate_row(ui, 56.0);
    let (response, mut inner) = widgets::clickable_tile(ui, rect, &format!("{rank}. {name}, {points}"));

    let rank_label = match MEDALS.get(index) {
        Some(medal) => (*medal).to_owned(),
        None => rank.to_string(),
    };
    widgets::bold(&rank_label, theme::LARGE).paint(ui, inner.cut_left(32.0, 4.0));
    widgets::rating_badge(ui, inner.cut_right(44.0, SMALL_GAP), "", career.best_rating);

    let honours = career.honour_counts();
    let titles = honours.regional_titles + honours.international_titles;
    let detail = format!("{points} · 🏆 {titles} · {}", rules.role(&career.character.role).name);
    widgets::muted(&detail).align_left().max_rows(1).paint(ui, inner.cut_bottom(18.0, 0.0));
    widgets::bold(&name, 18.0).align_left().max_rows(1).paint(ui, inner);
    response
}
