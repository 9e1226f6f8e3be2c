//! The teams that want the player.

use egui::Ui;

use super::kit;
use super::step::Panel;
use crate::activities::legend::rules::career::Club;
use crate::base::t;
use crate::ui::theme::{self, Font, TARGET, dark};
use crate::ui::{Button, Cut};

impl Panel<'_> {
    /// Returns the offer that was taken or, for staying, the number of offers.
    pub fn offers(&self, ui: &mut Ui, clubs: &[Club], may_stay: bool) -> Option<usize> {
        let (story, terms) = (self.story, &self.story.0.terms);
        kit::text(ui, &if may_stay { terms.transfer() } else { terms.academy() }, Font::Bold, 24.0, dark::TEXT);
        let mut choice = self.digit(ui, clubs.len() + usize::from(may_stay));
        let side_by_side = ui.available_width() > 190.0 * clubs.len() as f32;
        let cells = kit::cells(
            ui,
            clubs.len(),
            if side_by_side { 150.0 } else { f32::MAX / 2.0 },
            if side_by_side { 210.0 } else { 104.0 },
        );
        for (index, (club, cell)) in clubs.iter().zip(cells).enumerate() {
            let region = story.region(&club.region);
            let seat = if story.benches(self.career, club) { terms.bench() } else { terms.starter() };
            let detail = format!(
                "{} {} · {}\n{seat}\n{}: {}",
                region.flag,
                region.name,
                terms.division(club.is_first),
                terms.salary(),
                terms.money(story.salary(self.career, club))
            );
            let (response, mut inner) =
                kit::option(ui, cell, &format!("{}: {}", club.name, detail.trim().replace('\n', ", ")), false);
            let crest = if side_by_side { inner.cut_top(76.0, 0.0).shrink(4.0) } else { inner.cut_left(60.0, 10.0) };
            kit::crest(ui, crest, story.0, club, self.stage.media);
            let (name, detail) = (kit::bold(&club.name, 18.0), kit::muted(&detail));
            let (name, detail) = if side_by_side { (name, detail) } else { (name.left(), detail.left()) };
            name.paint(ui, inner.cut_top(if side_by_side { 42.0 } else { 24.0 }, 0.0));
            detail.paint(ui, inner);
            choice = response.clicked().then_some(index).or(choice);
        }
        if !may_stay {
            kit::text(
                ui,
                &t!("offers-about", first = terms.first_division(), title = terms.minor_title(), bench = terms.bench()),
                Font::Text,
                theme::SMALL,
                dark::MUTED,
            );
            return choice;
        }
        let place = kit::row(ui, TARGET);
        let stay =
            Button::new(format!("{}: {}", terms.stay(), self.career.club.name)).tone(dark::PLAIN).fitted(ui, place);
        stay.at(ui, place).clicked().then_some(clubs.len()).or(choice)
    }
}
