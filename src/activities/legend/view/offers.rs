//! The teams that want the player.

use egui::{Rect, Response, Ui};

use super::step_panel::{CareerAction, StepPanel};
use super::{crest, widgets};
use crate::activities::legend::rules::career::Club;
use crate::activities::legend::rules::formulas::SquadPlace;
use crate::base::t;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::{Button, Cut, FittedText};

/// Offers go side by side when each can have more than this width.
const COLUMN_WIDTH: f32 = 190.0;
/// No two cells this wide fit in a row.
const WHOLE_ROW: f32 = f32::MAX / 2.0;

#[derive(Clone, Copy)]
enum OfferLayout {
    /// Tall tiles in a row, each with its crest on top.
    SideBySide,
    /// Wide tiles in a column, each with its crest on the left.
    Stacked,
}

impl StepPanel<'_> {
    pub fn show_academy_offers(&self, ui: &mut Ui, clubs: &[Club]) -> Option<CareerAction> {
        let terms = self.rules.terms();
        widgets::title(ui, &terms.academy());
        widgets::paragraph(
            ui,
            &t!("offers-about", first = terms.first_division()),
            Font::Text,
            theme::BODY,
            dark::TEXT,
        );
        let typed = self.typed_choice(ui, clubs.len());
        let clicked = self.show_offers(ui, clubs, 0.0);
        clicked.or(typed).map(CareerAction::Choose)
    }

    pub fn show_transfer_offers(&self, ui: &mut Ui, clubs: &[Club]) -> Option<CareerAction> {
        let terms = self.rules.terms();
        let stay_index = clubs.len();
        widgets::title(ui, &terms.transfer());
        let typed = self.typed_choice(ui, stay_index + 1);
        let mut clicked = self.show_offers(ui, clubs, TOUCH_TARGET + SMALL_GAP);
        let stay_rect = widgets::allocate_row(ui, TOUCH_TARGET);
        let stay_button = Button::new(format!("{} ({})", terms.stay(), self.career.club.name)).tone(dark::PLAIN);
        if stay_button.shrink_to_fit(ui, stay_rect).show_at(ui, stay_rect).clicked() {
            clicked = Some(stay_index);
        }
        clicked.or(typed).map(CareerAction::Choose)
    }

    /// Fills the spare height but for `reserved`. Returns the index of the offer that was clicked.
    fn show_offers(&self, ui: &mut Ui, clubs: &[Club], reserved: f32) -> Option<usize> {
        let fits_in_a_row = ui.available_width() > COLUMN_WIDTH * clubs.len() as f32;
        let layout = if fits_in_a_row { OfferLayout::SideBySide } else { OfferLayout::Stacked };
        let cells = match layout {
            OfferLayout::SideBySide => {
                widgets::allocate_grid(ui, clubs.len(), 150.0, (self.spare_height(ui) - reserved).clamp(270.0, 560.0))
            }
            OfferLayout::Stacked => widgets::allocate_grid(ui, clubs.len(), WHOLE_ROW, 160.0),
        };
        let mut clicked = None;
        for (index, (club, cell)) in clubs.iter().zip(cells).enumerate() {
            if self.show_offer(ui, cell, club, layout).clicked() {
                clicked = Some(index);
            }
        }
        clicked
    }

    fn show_offer(&self, ui: &mut Ui, cell: Rect, club: &Club, layout: OfferLayout) -> Response {
        let conditions = self.offer_conditions(club);
        let spoken_name = format!("{}: {}", club.name, conditions.trim().replace('\n', ", "));
        let (response, mut inner) = widgets::clickable_tile(ui, cell, &spoken_name);

        let crest_rect = match layout {
            OfferLayout::SideBySide => inner.cut_top(inner.height() * 0.3, 0.0).shrink(4.0),
            OfferLayout::Stacked => inner.cut_left(60.0, 10.0),
        };
        crest::paint(ui, crest_rect, self.rules.legend, club, self.stage.media);
        let name = widgets::bold(&club.name, theme::LARGE);
        let size = if cell.width() > 360.0 && cell.height() > 400.0 { theme::LARGE } else { theme::SMALL };
        let detail = FittedText::new(&conditions, Font::Text, size).color(dark::TEXT);
        match layout {
            OfferLayout::SideBySide => {
                name.paint(ui, inner.cut_top(42.0, 0.0));
                detail.paint(ui, inner);
            }
            OfferLayout::Stacked => {
                name.align_left().paint(ui, inner.cut_top(24.0, 0.0));
                detail.align_left().paint(ui, inner);
            }
        }
        response
    }

    /// A line each for where the club plays, its place and salary, its strength, its style, and the level that they make.
    fn offer_conditions(&self, club: &Club) -> String {
        let terms = self.rules.terms();
        let region = self.rules.region(&club.region);
        let league = format!("{} {} · {}", region.flag, region.name, terms.division(club.division()));
        let place = match self.rules.squad_place(self.career, club) {
            SquadPlace::Bench => terms.bench(),
            SquadPlace::Starter | SquadPlace::SecondDivision => terms.starter(),
        };
        let salary = terms.money(self.rules.salary(self.career, club));
        let traits = self.rules.traits(club);
        let strength = match traits.strength {
            ..0 => t!("offer-modest"),
            0 => t!("offer-ordinary"),
            1.. => t!("offer-strong"),
        };
        let stat_value = self.career.stats[traits.key_stat] as i32;
        let style = t!("offer-style", stat = &terms.stat_names()[traits.key_stat], value = stat_value);
        let level = t!("offer-level", level = self.rules.level_with(&self.career.stats, club).round() as i32);
        format!("{league}\n{place} · {salary}\n{strength}\n{style}\n{level}")
    }
}
