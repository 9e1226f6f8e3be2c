//! The player's card, which stays in view through a career: rating, club, money, stats and honours.

use egui::{Id, Rect, Ui, vec2};

use super::widgets::{self, CARD_GAP};
use super::{career_text, crest};
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::Career;
use crate::activities::legend::rules::formulas::{MAX_STAT, SquadPlace, Stats};
use crate::activities::legend::rules::matchup;
use crate::activities::legend::terms::Terms;
use crate::base::t;
use crate::media::PackFiles;
use crate::ui::interaction::describe;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, dark};
use crate::ui::{Cut, FittedText, motion};

const HEADER_HEIGHT: f32 = 72.0;
/// With more room than this beside the rating, the header also holds the crest and the money.
const WIDE_HEADER: f32 = 420.0;

pub fn show(ui: &mut Ui, rules: CareerRules<'_>, career: &Career, media: &PackFiles) {
    let mut header = widgets::allocate_row(ui, HEADER_HEIGHT);
    let rating_rect = header.cut_left(HEADER_HEIGHT, CARD_GAP);
    show_rating(ui, rating_rect, rules.terms(), career.rating());

    let is_wide = header.width() > WIDE_HEADER;
    if is_wide {
        crest::paint(ui, header.cut_right(64.0, 4.0), rules.legend, &career.club, media);
    }
    show_name_and_role(ui, header.cut_top(28.0, 0.0), rules, career);
    let money = money_line(rules, career);
    if is_wide {
        widgets::muted(&money).align_left().label(ui, header.cut_bottom(20.0, 0.0));
    }
    FittedText::new(&club_line(rules, career), Font::Text, theme::BODY)
        .color(dark::TEXT)
        .align_left()
        .label(ui, header);
    if !is_wide {
        widgets::paragraph(ui, &money, Font::Text, 13.0, dark::MUTED);
    }

    show_stats(ui, rules.terms(), career.stats);
    widgets::paragraph(ui, &matchup_line(rules, career), Font::Bold, theme::SMALL, dark::GOLD);
    show_honour_icons(ui, rules.terms(), career);
}

/// The badge counts up or down to a new rating.
fn show_rating(ui: &mut Ui, rect: Rect, terms: &Terms, rating: i32) {
    describe::text_in_place(ui, rect, &format!("{}: {rating}", terms.rating()));
    let animated = motion::animate_to(ui.ctx(), Id::unique("rating"), rating as f32);
    widgets::rating_badge(ui, rect, &terms.rating(), animated.round() as i32);
}

fn show_name_and_role(ui: &mut Ui, mut row: Rect, rules: CareerRules<'_>, career: &Career) {
    let role = rules.role(&career.character.role);
    let role_label = format!("{} {}", role.icon, role.name);
    let label_width = text::width(ui, &role_label, Font::Bold, theme::SMALL).min(row.width() / 2.0);
    let pill = row.cut_right(label_width + 18.0, 4.0).at_most(f32::MAX, 24.0);
    ui.painter().rect_filled(pill, 12.0, dark::ROLE.fill);
    FittedText::new(&role_label, Font::Bold, theme::SMALL).color(dark::ROLE.ink).max_rows(1).label(ui, pill);
    widgets::bold(&career_text::player_name(career), 24.0).align_left().label(ui, row);
}

fn money_line(rules: CareerRules<'_>, career: &Career) -> String {
    let terms = rules.terms();
    let value = terms.money(career.market_value());
    let salary = terms.money(rules.salary(career, &career.club));
    format!("{}: {value} · {}: {salary}", terms.market_value(), terms.salary())
}

/// Says which two stats count for most just now, and the level that they make.
fn matchup_line(rules: CareerRules<'_>, career: &Career) -> String {
    let names = rules.terms().stat_names();
    t!(
        "career-matchup",
        key = &names[rules.traits(&career.club).key_stat],
        weakest = &names[matchup::weakest_stat(&career.stats)],
        level = rules.level_with(&career.stats, &career.club).round() as i32
    )
}

fn club_line(rules: CareerRules<'_>, career: &Career) -> String {
    let club = &career.club;
    let place = match rules.squad_place(career, club) {
        SquadPlace::Bench => rules.terms().bench(),
        SquadPlace::Starter | SquadPlace::SecondDivision => rules.terms().division(club.division()),
    };
    format!("{} · {} · {place}", club.name, rules.region(&club.region).name)
}

/// Shows each stat with its name, its value and a bar.
pub fn show_stats(ui: &mut Ui, terms: &Terms, stats: Stats) {
    let names = terms.stat_names();
    let cells = widgets::allocate_grid(ui, stats.len(), 96.0, 30.0);
    for (index, mut cell) in cells.into_iter().enumerate() {
        let name = &names[index];
        describe::text_in_place(ui, cell, &format!("{name}: {}", stats[index].floor()));
        let animated = motion::animate_to(ui.ctx(), Id::unique(("stat", index)), stats[index] as f32);

        let bar = cell.cut_bottom(6.0, 2.0);
        let filled_size = vec2(bar.width() * animated / MAX_STAT as f32, bar.height());
        ui.painter().rect_filled(bar, 3.0, dark::PLAIN.edge);
        ui.painter().rect_filled(Rect::from_min_size(bar.min, filled_size), 3.0, dark::ACTIVE.edge);

        let value = animated.floor().to_string();
        FittedText::new(&value, Font::Numbers, theme::BODY).color(dark::TEXT).paint(ui, cell.cut_right(22.0, 0.0));
        widgets::muted(name).align_left().paint(ui, cell);
    }
}

fn show_honour_icons(ui: &mut Ui, terms: &Terms, career: &Career) {
    let icons: String = career.honours().map(career_text::honour_icon).collect();
    if icons.is_empty() {
        return;
    }
    let row = widgets::allocate_row(ui, 24.0);
    describe::text_in_place(ui, row, &career_text::honour_lines(terms, career).join(", "));
    widgets::bold(&icons, 18.0).align_left().max_rows(1).paint(ui, row);
}
