//! A competition, round by round.

use egui::{Rect, Ui};

use super::kit;
use super::step::Panel;
use crate::activities::legend::rules::career::{Bracket, Club};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, SMALL_GAP, dark};
use crate::ui::{Cut, FittedText};

impl Panel<'_> {
    /// Returns whether the student goes on.
    pub fn bracket(&self, ui: &mut Ui, bracket: &Bracket) -> bool {
        let (story, terms) = (self.story, &self.story.0.terms);
        let Some(contest) = story.contest(&bracket.contest) else { return kit::go_on(ui, t!("next"), self.stage) };
        kit::text(ui, &format!("{} {}", contest.icon, contest.name), Font::Bold, 24.0, dark::TEXT);
        let side =
            contest.by_selection.then(|| format!("{}: {}.", terms.selection(), story.side(self.career, contest).name));
        kit::text(
            ui,
            &format!("{} {}", contest.flavor, side.unwrap_or_default()),
            Font::Text,
            theme::SMALL,
            dark::MUTED,
        );
        for (round, (name, rival)) in terms.rounds().iter().zip(&bracket.rivals).enumerate() {
            let (row, is_next) = (kit::row(ui, 40.0), round == bracket.results.len() && !bracket.is_over());
            ui.painter().rect_filled(
                row,
                theme::SMALL_RADIUS,
                if is_next { dark::ACTIVE.fill } else { dark::CARD_ALT },
            );
            let verdict = match bracket.results.get(round) {
                Some(true) => (terms.round_won(), dark::SUCCESS),
                Some(false) => (terms.round_lost(), dark::DANGER),
                None if is_next => {
                    (format!("{:.0}\u{a0}%", 100.0 * story.round_chance(self.career, contest, bracket)), dark::TEXT)
                }
                None => (String::new(), dark::MUTED),
            };
            let rival = Some(rival).filter(|rival| !verdict.0.is_empty() && !rival.name.is_empty());
            describe::text_in_place(
                ui,
                row,
                &format!("{name}: {} {}", rival.map_or("", |rival| &rival.name), verdict.0),
            );
            self.round(ui, row, name, rival, verdict, bracket.results.get(round).copied());
        }
        if !bracket.is_over() {
            return kit::go_on(
                ui,
                format!("{}: {}", terms.contest(), terms.rounds()[bracket.results.len().min(3)]),
                self.stage,
            );
        }
        if !bracket.results.contains(&false) {
            kit::text(ui, &format!("{} {}", contest.icon, terms.champion()), Font::Bold, 24.0, dark::GOLD);
        }
        kit::go_on(ui, t!("next"), self.stage)
    }

    fn round(
        &self,
        ui: &mut Ui,
        row: Rect,
        name: &str,
        rival: Option<&Club>,
        (verdict, color): (String, egui::Color32),
        won: Option<bool>,
    ) {
        let mut inner = row.shrink2(egui::vec2(SMALL_GAP, 3.0));
        kit::muted(name).left().paint(ui, inner.cut_left(inner.width() * 0.28, 4.0));
        won.into_iter().for_each(|won| glyph::verdict(ui.painter(), inner.cut_right(20.0, 4.0).center(), 10.0, won));
        if won.is_none() || row.width() > 400.0 {
            FittedText::new(&verdict, Font::Bold, theme::BODY)
                .color(color)
                .paint(ui, inner.cut_right(if won.is_some() { 110.0 } else { 48.0 }, 4.0));
        }
        if let Some(rival) = rival {
            kit::crest(ui, inner.cut_left(32.0, 6.0), self.story.0, rival, self.stage.media);
            kit::bold(&rival.name, theme::BODY).left().paint(ui, inner);
        }
    }
}
