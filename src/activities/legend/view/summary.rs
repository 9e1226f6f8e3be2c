//! The end of a career: who the player was, their selection, their honours and their teams.

use egui::{Rect, Ui};

use super::widgets::{self, CARD_GAP, TWO_COLUMN_WIDTH};
use super::{career_text, crest, player_card};
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::Career;
use crate::activities::legend::terms::Terms;
use crate::base::t;
use crate::media::PackFiles;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::{Button, Cut, Glyph, Stage};

const HEADER_HEIGHT: f32 = 92.0;

pub enum SummaryChoice {
    SavePoster,
    PlayAgain,
}

pub fn show(
    ui: &mut Ui,
    mut area: Rect,
    rules: CareerRules<'_>,
    career: &Career,
    stage: &Stage<'_>,
) -> Option<SummaryChoice> {
    widgets::bold(&t!("career-summary"), theme::HEADING).label(ui, stage.heading_rect);
    let footer = area.cut_bottom(TOUCH_TARGET, SMALL_GAP).at_most(620.0, TOUCH_TARGET);
    widgets::scrolling_page(ui, area, 1240.0, "summary", |ui| show_cards(ui, rules, career, stage.media));
    show_buttons(ui, footer, rules.terms())
}

fn show_cards(ui: &mut Ui, rules: CareerRules<'_>, career: &Career, media: &PackFiles) {
    let profile_card = |ui: &mut Ui| widgets::card(ui, |ui| show_profile(ui, rules, career));
    let selection_card = |ui: &mut Ui| widgets::card(ui, |ui| show_selection(ui, rules, career));
    let honours_card = |ui: &mut Ui| widgets::card(ui, |ui| show_honours(ui, rules.terms(), career));
    if ui.available_width() >= TWO_COLUMN_WIDTH {
        ui.columns(2, |columns| {
            columns[0].vertical(profile_card);
            columns[1].vertical(selection_card);
            columns[1].vertical(honours_card);
        });
    } else {
        profile_card(ui);
        selection_card(ui);
        honours_card(ui);
    }
    widgets::card(ui, |ui| show_clubs(ui, rules, career, media));
}

fn show_buttons(ui: &mut Ui, row: Rect, terms: &Terms) -> Option<SummaryChoice> {
    let mut right = row;
    let left = right.cut_left((row.width() - SMALL_GAP) / 2.0, SMALL_GAP);
    let save = Button::new(t!("save-picture"))
        .glyph(Glyph::Picture)
        .tone(dark::ROLE)
        .shrink_to_fit(ui, left)
        .show_at(ui, left);
    let again = Button::new(terms.play_again())
        .glyph(Glyph::Undo)
        .tone(dark::ACCENT)
        .shrink_to_fit(ui, right)
        .show_at(ui, right);
    if save.clicked() {
        Some(SummaryChoice::SavePoster)
    } else if again.clicked() {
        Some(SummaryChoice::PlayAgain)
    } else {
        None
    }
}

fn show_profile(ui: &mut Ui, rules: CareerRules<'_>, career: &Career) {
    let terms = rules.terms();
    let mut header = widgets::allocate_row(ui, HEADER_HEIGHT);
    let badge_rect = header.cut_left(HEADER_HEIGHT, CARD_GAP);
    describe::text_in_place(ui, badge_rect, &format!("{}: {}", terms.rating(), career.rating()));
    widgets::rating_badge(ui, badge_rect, &terms.rating(), career.rating());

    let name_rect = header.cut_top(38.0, 0.0);
    let score_rect = header.cut_bottom(24.0, 0.0);
    widgets::bold(&career_text::player_name(career), 34.0).align_left().label(ui, name_rect);
    widgets::bold(&career_text::stars_and_points(career), theme::BODY).align_left().label(ui, score_rect);
    widgets::muted(&career_text::profile_line(rules, career)).align_left().label(ui, header);

    widgets::figures(ui, &career_text::peak_figures(terms, career));
    widgets::figures(ui, &career_text::total_figures(terms, career.totals()));
    player_card::show_stats(ui, terms, career.stats);
}

fn show_selection(ui: &mut Ui, rules: CareerRules<'_>, career: &Career) {
    let selection = rules.home_selection(career);
    widgets::caption(ui, &rules.terms().selection());
    let name = format!("{} {}", selection.initials, selection.name);
    widgets::paragraph(ui, &name, Font::Bold, theme::LARGE, dark::TEXT);
    widgets::figures(ui, &career_text::selection_figures(rules.terms(), career));
}

fn show_honours(ui: &mut Ui, terms: &Terms, career: &Career) {
    widgets::caption(ui, &terms.honours());
    let lines = career_text::honour_lines(terms, career);
    if lines.is_empty() {
        widgets::paragraph(ui, &t!("no-honours"), Font::Text, theme::BODY, dark::MUTED);
        return;
    }
    let cells = widgets::allocate_grid(ui, lines.len(), 220.0, 28.0);
    for (line, cell) in lines.iter().zip(cells) {
        widgets::bold(line, theme::BODY).color(dark::GOLD).align_left().label(ui, cell);
    }
}

fn show_clubs(ui: &mut Ui, rules: CareerRules<'_>, career: &Career, media: &PackFiles) {
    widgets::caption(ui, &rules.terms().teams());
    let stays = career_text::club_stays(rules.terms(), career);
    let cells = widgets::allocate_grid(ui, stays.len(), 240.0, 64.0);
    for (stay, cell) in stays.iter().zip(cells) {
        ui.painter().rect_filled(cell, theme::SMALL_RADIUS, dark::CARD_ALT);
        let mut inner = cell.shrink(SMALL_GAP);
        crest::paint(ui, inner.cut_left(48.0, 10.0), rules.legend, stay.club, media);
        let detail = format!("{} · {}", stay.splits, rules.region(&stay.club.region).name);
        widgets::muted(&detail).align_left().label(ui, inner.cut_bottom(20.0, 0.0));
        widgets::bold(&stay.club.name, 18.0).align_left().label(ui, inner);
    }
}
