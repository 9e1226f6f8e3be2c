//! Today's review in play: the practice rounds of several activities, run together with one ending.

use std::time::Duration;

use egui::{Color32, Context, Ui};

use super::review_offer::ReviewPart;
use super::services::Services;
use crate::base::t;
use crate::classwork::session::Session;
use crate::model::Profile;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::rules::summary;
use crate::store::standings::Standings;
use crate::ui::dialogs::dialog::DialogState;
use crate::ui::game::review;
use crate::ui::interaction::keys;
use crate::ui::paint::character::{Character, Mood};
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, Scene};

pub struct ReviewRound {
    student: Option<Profile>,
    /// The parts that have yet to start, the next one last.
    waiting: Vec<ReviewPart>,
    /// This is `None` once the last part has ended.
    pub session: Option<Session>,
    right_count: usize,
    graded_count: usize,
    /// When the last part ended, in seconds by egui's clock.
    ended_at: f64,
}

impl ReviewRound {
    pub fn start(
        ctx: &Context,
        parts: &[ReviewPart],
        student: Option<Profile>,
        standings: &mut Standings,
        services: &mut Services,
    ) -> Self {
        let waiting = parts.iter().rev().cloned().collect();
        let mut round = Self { student, waiting, session: None, right_count: 0, graded_count: 0, ended_at: 0.0 };
        round.start_next_part(ctx, standings, services);
        round
    }

    fn start_next_part(&mut self, ctx: &Context, standings: &mut Standings, services: &mut Services) {
        let start = |part: ReviewPart| {
            Session::start(ctx, part.activity, self.student.clone(), &part.items, standings, services)
        };
        self.session = self.waiting.pop().map(start);
        self.ended_at = ctx.input(|input| input.time);
    }

    pub fn show(&mut self, ui: &mut Ui, standings: &mut Standings, services: &mut Services) -> DialogState {
        let Some(session) = &mut self.session else { return self.show_ending(ui) };
        let state = session.show(ui, standings, services);
        if let Some(summary) = session.finished_summary() {
            self.right_count += summary.right_count();
            self.graded_count += summary.graded_count();
            self.start_next_part(ui.ctx(), standings, services);
        }
        state
    }

    fn show_ending(&self, ui: &mut Ui) -> DialogState {
        let age = Duration::from_secs_f64((ui.input(|input| input.time) - self.ended_at).max(0.0));
        let is_perfect = self.right_count == self.graded_count;
        Scene::Meadow.paint(ui, ui.max_rect(), 0.0);
        let sheet = ui.max_rect().shrink(12.0).at_most(560.0, 500.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(GAP);
        let done_rect = inner.cut_bottom(TOUCH_TARGET, GAP);
        let outlook = if is_perfect { t!("review-all-right") } else { t!("review-some-missed") };
        FittedText::new(&outlook, Font::Text, theme::LARGE).label(ui, inner.cut_bottom(56.0, 0.0));
        let right = t!("summary-right", right = self.right_count, total = self.graded_count);
        FittedText::new(&right, Font::Bold, theme::LARGE).label(ui, inner.cut_bottom(32.0, 0.0));
        FittedText::new(&t!("review-done"), Font::Title, theme::DISPLAY).label(ui, inner.cut_bottom(56.0, 0.0));
        review::show_stars(ui, inner.cut_bottom(64.0, 0.0), summary::stars(self.right_count, self.graded_count), age);
        Character::Frog.paint(ui, inner, Mood::Friendly, Color32::WHITE);
        if is_perfect {
            confetti::paint(ui, ui.max_rect(), age);
        }
        let done = Button::new(t!("summary-done")).glyph(Glyph::Check).primary().show_at(ui, done_rect);
        let wants_to_leave = done.clicked() || keys::consume_continue(ui) || keys::consume_escape(ui);
        DialogState::Open.or_closed_if(wants_to_leave && age >= DOUBLE_CLICK_GUARD)
    }
}
