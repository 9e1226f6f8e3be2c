//! A competition, round by round.

use egui::{Rect, Ui, vec2};

use super::step_panel::{CareerAction, StepPanel};
use super::{crest, widgets};
use crate::activities::legend::content::Competition;
use crate::activities::legend::rules::career::{Bracket, Club};
use crate::activities::legend::rules::matchup::{SURPRISE_CHANCE, Tactic};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::{Cut, FittedText};

/// A narrower row has room only for the mark of a result, and not for its words.
const WIDE_ROW: f32 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum RoundState {
    Won,
    Lost,
    Next {
        win_chance: f64,
    },
    /// It comes later, or the player was knocked out before it.
    NotReached,
}

impl StepPanel<'_> {
    pub fn show_bracket(&self, ui: &mut Ui, bracket: &Bracket) -> Option<CareerAction> {
        let terms = self.rules.terms();
        let Some(competition) = self.rules.competition(&bracket.competition) else { return self.show_next_button(ui) };
        widgets::title(ui, &format!("{} {}", competition.icon, competition.name));
        widgets::note(ui, &self.competition_description(competition));

        let round_names = terms.round_names();
        // At the final, the rounds before it give their room to its tactics.
        let first_shown = if bracket.is_at_final() { bracket.rounds_played() } else { 0 };
        for (round, (name, rival)) in round_names.iter().zip(&bracket.rivals).enumerate().skip(first_shown) {
            let state = self.round_state(competition, bracket, round);
            self.show_round(ui, name, rival, state);
        }

        if !bracket.is_over() {
            self.show_levels(ui, competition, bracket);
        }
        if bracket.is_at_final() {
            return self.show_tactics(ui, competition, bracket);
        }
        if !bracket.is_over() {
            self.fill_with_picture(ui, &competition.icon, TOUCH_TARGET);
            let next_round = bracket.rounds_played().min(round_names.len() - 1);
            return self.show_continue_button(ui, format!("{} · {}", terms.compete(), round_names[next_round]));
        }
        if !bracket.is_knocked_out() {
            widgets::paragraph(ui, &format!("{} {}", competition.icon, terms.champion()), Font::Bold, 24.0, dark::GOLD);
        }
        self.fill_with_picture(ui, if bracket.is_knocked_out() { "🤝" } else { "🏆" }, TOUCH_TARGET);
        self.show_next_button(ui)
    }

    fn show_levels(&self, ui: &mut Ui, competition: &Competition, bracket: &Bracket) {
        let own = self.rules.level_with(&self.career.stats, &self.rules.side_in(self.career, competition));
        let rival = self.rules.rival_level(competition, bracket, bracket.rounds_played());
        let levels = t!("round-levels", own = own.round() as i32, rival = rival.round() as i32);
        widgets::paragraph(ui, &levels, Font::Bold, theme::BODY, dark::GOLD);
    }

    fn show_tactics(&self, ui: &mut Ui, competition: &Competition, bracket: &Bracket) -> Option<CareerAction> {
        let count = Tactic::ALL.len();
        let mut choice = self.typed_choice(ui, count);
        let height = ((self.spare_height(ui) + SMALL_GAP) / count as f32 - SMALL_GAP).clamp(84.0, 130.0);
        for (index, tactic) in Tactic::ALL.into_iter().enumerate() {
            let (emoji, name, detail) = self.describe_tactic(tactic, competition, bracket);
            let rect = widgets::allocate_row(ui, height);
            let (response, mut inner) = widgets::clickable_tile(ui, rect, &format!("{name}. {detail}"));
            widgets::paint_emoji_on_disc(ui, inner.cut_left(52.0, 10.0), emoji);
            widgets::bold(&name, theme::LARGE).align_left().paint(ui, inner.cut_top(inner.height() * 0.42, 0.0));
            FittedText::new(&detail, Font::Text, theme::BODY).color(dark::MUTED).align_left().paint(ui, inner);
            if response.clicked() {
                choice = Some(index);
            }
        }
        choice.map(CareerAction::Choose)
    }

    /// Its picture, its name, and what it depends on.
    fn describe_tactic(&self, tactic: Tactic, competition: &Competition, bracket: &Bracket) -> (&str, String, String) {
        match tactic {
            Tactic::AsUsual => ("🛡️", t!("tactic-usual"), t!("tactic-usual-about")),
            Tactic::Duel => {
                let stat = self.rules.duel_stat(bracket);
                let rival = self.rules.rival_level(competition, bracket, bracket.rounds_played());
                let detail = t!(
                    "tactic-duel-about",
                    stat = &self.rules.terms().stat_names()[stat],
                    own = self.career.stats[stat] as i32,
                    rival = rival.round() as i32
                );
                ("⚔️", t!("tactic-duel"), detail)
            }
            Tactic::Surprise => {
                let percent = (100.0 * SURPRISE_CHANCE) as i32;
                ("🎲", t!("tactic-surprise"), t!("tactic-surprise-about", percent = percent))
            }
        }
    }

    fn competition_description(&self, competition: &Competition) -> String {
        if !competition.with_selection {
            return competition.description.clone();
        }
        let selection = self.rules.home_selection(self.career);
        format!("{} {}: {}.", competition.description, self.rules.terms().selection(), selection.name)
    }

    fn round_state(&self, competition: &Competition, bracket: &Bracket, round: usize) -> RoundState {
        match bracket.round_results.get(round) {
            Some(true) => RoundState::Won,
            Some(false) => RoundState::Lost,
            None if round == bracket.rounds_played() && !bracket.is_over() => RoundState::Next {
                win_chance: self.rules.round_chance(self.career, competition, bracket, Tactic::AsUsual),
            },
            None => RoundState::NotReached,
        }
    }

    fn show_round(&self, ui: &mut Ui, name: &str, rival: &Club, state: RoundState) {
        let terms = self.rules.terms();
        let (status, color) = match state {
            RoundState::Won => (terms.round_won(), dark::SUCCESS),
            RoundState::Lost => (terms.round_lost(), dark::DANGER),
            RoundState::Next { win_chance } => (format!("{:.0}\u{a0}%", 100.0 * win_chance), dark::TEXT),
            RoundState::NotReached => (String::new(), dark::MUTED),
        };
        // A rival is kept secret until its round is reached.
        let rival_name = if state == RoundState::NotReached { "" } else { &rival.name };

        let row = widgets::allocate_row(ui, 40.0);
        let fill = if matches!(state, RoundState::Next { .. }) { dark::ACTIVE.fill } else { dark::CARD_ALT };
        ui.painter().rect_filled(row, theme::SMALL_RADIUS, fill);
        describe::text_in_place(ui, row, &format!("{name}: {rival_name} {status}"));

        let mut inner = row.shrink2(vec2(SMALL_GAP, 3.0));
        let name_rect = inner.cut_left(inner.width() * 0.28, 4.0);
        widgets::muted(name).align_left().paint(ui, name_rect);
        let status_text = FittedText::new(&status, Font::Bold, theme::BODY).color(color);
        if matches!(state, RoundState::Won | RoundState::Lost) {
            let mark_rect = inner.cut_right(20.0, 4.0);
            glyph::verdict(ui.painter(), mark_rect.center(), 10.0, state == RoundState::Won);
            if row.width() > WIDE_ROW {
                status_text.paint(ui, inner.cut_right(110.0, 4.0));
            }
        } else {
            status_text.paint(ui, inner.cut_right(48.0, 4.0));
        }
        if !rival_name.is_empty() {
            self.paint_rival(ui, inner, rival);
        }
    }

    fn paint_rival(&self, ui: &mut Ui, mut rect: Rect, rival: &Club) {
        let crest_rect = rect.cut_left(32.0, 6.0);
        crest::paint(ui, crest_rect, self.rules.legend, rival, self.stage.media);
        widgets::bold(&rival.name, theme::BODY).align_left().paint(ui, rect);
    }
}
