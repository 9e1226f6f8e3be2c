//! The timeline: a table with a row for each split, whether played, under way or still to come.

use egui::{Color32, Rect, Sense, Ui};

use super::{career_text, crest, widgets};
use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Career, Club, Honour, PlayedSplit};
use crate::activities::legend::terms::Terms;
use crate::media::PackFiles;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, SMALL_GAP, dark};
use crate::ui::{Cut, FittedText};

const MIN_ROW_HEIGHT: f32 = 40.0;
const MAX_ROW_HEIGHT: f32 = 64.0;
/// The height that the header and the card's margins take.
const RESERVED_HEIGHT: f32 = 80.0;
/// A narrow column's heading is shown whole up to this many letters, and otherwise abbreviated.
const MAX_NARROW_HEADING: usize = 5;
const ABBREVIATION_LENGTH: usize = 3;
const MAX_TEAM_HEADING: usize = 30;

/// The cells of one row, from left to right.
struct RowCells {
    split: Rect,
    team: Rect,
    rating: Rect,
    games: Rect,
    kills: Rect,
    assists: Rect,
}

impl RowCells {
    fn of(mut row: Rect) -> Self {
        let narrow_width = (row.width() * 0.12).max(36.0);
        let assists = row.cut_right(narrow_width, 0.0);
        let kills = row.cut_right(narrow_width, 0.0);
        let games = row.cut_right(narrow_width, 0.0);
        let rating = row.cut_right(narrow_width, 0.0);
        let split = row.cut_left(narrow_width, 4.0);
        Self { split, team: row, rating, games, kills, assists }
    }
}

/// The rows grow, within limits, to fill `height`.
pub fn show(ui: &mut Ui, rules: CareerRules<'_>, career: &Career, height: f32, media: &PackFiles) {
    let split_count = rules.legend.split_count();
    let even_height = (height - RESERVED_HEIGHT) / split_count as f32;
    let row_height = even_height.clamp(MIN_ROW_HEIGHT, MAX_ROW_HEIGHT).floor();
    ui.spacing_mut().item_spacing.y = 2.0;
    show_header(ui, rules.terms());
    let timeline = Timeline { legend: rules.legend, career, media, row_height };
    // A saved career may be past the end of a pack that has since been shortened.
    for split in 1..=split_count.max(career.split) {
        timeline.show_row(ui, split);
    }
}

fn show_header(ui: &mut Ui, terms: &Terms) {
    const TEAM_COLUMN: usize = 1;
    let cells = RowCells::of(widgets::allocate_row(ui, 22.0));
    let columns = [
        (terms.split(), cells.split),
        (terms.team(), cells.team),
        (terms.rating(), cells.rating),
        (terms.games(), cells.games),
        (terms.kills(), cells.kills),
        (terms.assists(), cells.assists),
    ];
    for (index, (name, cell)) in columns.into_iter().enumerate() {
        let letters = if index == TEAM_COLUMN {
            MAX_TEAM_HEADING
        } else if name.chars().count() <= MAX_NARROW_HEADING {
            MAX_NARROW_HEADING
        } else {
            ABBREVIATION_LENGTH
        };
        let short_name: String = name.to_uppercase().chars().take(letters).collect();
        let mut heading = FittedText::new(&short_name, Font::Bold, 12.0).color(dark::MUTED).max_rows(1);
        if index == TEAM_COLUMN {
            heading = heading.align_left();
        }
        heading.paint(ui, cell);
        ui.interact(cell, ui.make_persistent_id(("column", index)), Sense::hover()).on_hover_text(name);
    }
}

/// What every row is drawn from.
struct Timeline<'a> {
    legend: &'a Legend,
    career: &'a Career,
    media: &'a PackFiles,
    row_height: f32,
}

impl Timeline<'_> {
    fn show_row(&self, ui: &mut Ui, split: usize) {
        let row = widgets::allocate_row(ui, self.row_height);
        let cells = RowCells::of(row);
        let played = self.career.played_splits.get(split - 1);
        let is_current = split == self.career.split;
        let fill = if is_current {
            dark::ACTIVE.fill
        } else if played.is_some() {
            dark::CARD_ALT
        } else {
            dark::CARD
        };
        let ink = if split > self.career.split { dark::MUTED } else { dark::TEXT };
        ui.painter().rect_filled(row, theme::SMALL_RADIUS, fill);
        paint_number(ui, cells.split, split as u32, ink);

        match played {
            Some(played) => {
                self.paint_club(ui, cells.team, &played.club, &played.honours);
                paint_rating(ui, cells.rating, played.rating);
                paint_number(ui, cells.games, played.totals.games, ink);
                paint_number(ui, cells.kills, played.totals.kills, ink);
                paint_number(ui, cells.assists, played.totals.assists, ink);
                describe::text_in_place(ui, row, &spoken_row(&self.legend.terms, split, played));
            }
            None if is_current => {
                self.paint_club(ui, cells.team, &self.career.club, &[]);
                paint_rating(ui, cells.rating, self.career.rating());
            }
            None => self.paint_competitions_ahead(ui, cells.team.union(cells.assists), split),
        }
    }

    /// Paints the club's crest and name, over the icons of the `honours` won there in that split.
    fn paint_club(&self, ui: &mut Ui, mut cell: Rect, club: &Club, honours: &[Honour]) {
        let crest_rect = cell.cut_left(self.row_height * 0.7, 6.0);
        crest::paint(ui, crest_rect, self.legend, club, self.media);
        let mut text_rect = cell.at_most(f32::MAX, MIN_ROW_HEIGHT);
        if !honours.is_empty() {
            let icons: String = honours.iter().map(career_text::honour_icon).collect();
            let icons_rect = text_rect.cut_bottom(18.0, -SMALL_GAP / 2.0);
            widgets::bold(&icons, 12.0).align_left().max_rows(1).paint(ui, icons_rect);
        }
        widgets::bold(&club.name, theme::SMALL).align_left().max_rows(1).paint(ui, text_rect);
    }

    fn paint_competitions_ahead(&self, ui: &mut Ui, rect: Rect, split: usize) {
        let competitions = self.legend.competitions_at(split);
        let names: Vec<_> =
            competitions.map(|competition| format!("{} {}", competition.icon, competition.name)).collect();
        let text = if names.is_empty() { "—".into() } else { names.join(" · ") };
        widgets::muted(&text).align_left().max_rows(1).paint(ui, rect);
    }
}

fn paint_number(ui: &mut Ui, cell: Rect, number: u32, ink: Color32) {
    FittedText::new(&number.to_string(), Font::Numbers, theme::BODY).color(ink).paint(ui, cell);
}

fn paint_rating(ui: &mut Ui, cell: Rect, rating: i32) {
    widgets::rating_badge(ui, cell.at_most(32.0, 26.0), "", rating);
}

/// A played split as a screen reader says it.
fn spoken_row(terms: &Terms, split: usize, played: &PlayedSplit) -> String {
    let figures = [
        format!("{} {}", terms.rating(), played.rating.unsigned_abs()),
        format!("{} {}", terms.games(), played.totals.games),
        format!("{} {}", terms.kills(), played.totals.kills),
        format!("{} {}", terms.assists(), played.totals.assists),
    ];
    format!("{}: {}, {}", terms.numbered_split(split), played.club.name, figures.join(", "))
}
