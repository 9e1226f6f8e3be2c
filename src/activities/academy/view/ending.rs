//! The two ends of a run that have a screen: losing it, and winning the tower.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use crate::activities::academy::content::Academy;
use crate::activities::academy::rules::{Reply, Run, Victory};
use crate::base::{Id, t};
use crate::model::Attempt;
use crate::rules::Summary;
use crate::ui::game::review;
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, layout, motion};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Retry,
    Map,
    Practise,
    Again,
    Leave,
}

pub struct Ending {
    headline: String,
    detail: String,
    score: u32,
    /// With the stars and the bonuses, when it is a victory.
    won: Option<(u8, [u32; 3])>,
    missed: Vec<Attempt>,
}

fn missed<'a>(academy: &Academy, replies: impl Iterator<Item = &'a Reply>) -> Vec<Attempt> {
    let mut summary = Summary::default();
    replies
        .filter(|reply| !reply.right)
        .filter_map(|reply| reply.attempt(academy))
        .for_each(|attempt| _ = summary.note(&attempt));
    summary.missed().cloned().collect()
}

impl Ending {
    pub fn lost(academy: &Academy, run: &Run, score: u32) -> Self {
        let detail = format!("{} {}", t!(if run.lives == 0 { "lost-lives" } else { "lost-time" }), t!("lost-courage"));
        Self { headline: t!("lost"), detail, score, won: None, missed: missed(academy, run.replies.iter()) }
    }

    /// The tower's errors come first, since it showed no solutions.
    pub fn won(academy: &Academy, victory: &Victory) -> Self {
        let detail = t!("summary-right", right = victory.right(), total = victory.first_replies.len());
        let missed = missed(academy, victory.replies.iter().chain(&victory.first_replies));
        Self {
            headline: t!("victory"),
            detail,
            score: victory.score,
            won: Some((victory.stars(), victory.bonuses)),
            missed,
        }
    }

    pub fn missed_items(&self) -> Vec<Id> {
        self.missed.iter().map(|attempt| attempt.item.clone()).collect()
    }

    pub fn show(&self, ui: &mut Ui, area: Rect, age: Duration, stage: &Stage<'_>) -> Option<Choice> {
        let narrow = layout::is_narrow(area);
        let beside = !narrow && !self.missed.is_empty();
        let height = if narrow && !self.missed.is_empty() { f32::MAX } else { 500.0 };
        let sheet = area.at_most(if beside { 980.0 } else { 540.0 }, height);
        tile::framed(
            ui,
            sheet,
            Tone { edge: if self.won.is_some() { theme::AMBER } else { Tone::TOWER.fill }, ..Tone::PARCHMENT },
        );
        let mut inner = sheet.shrink(GAP);
        let choice = self.buttons(ui, &mut inner, stage);
        let list = if beside {
            inner.cut_right(inner.width() * 0.55, GAP)
        } else {
            inner.cut_bottom(review::height(&self.missed, true).min(inner.height() - 270.0).max(0.0), 0.0)
        };
        self.head(ui, inner, age, stage);
        review::show(ui, list, &self.missed, list.width() < 600.0, stage.media);
        if self.won.is_some() {
            confetti::paint(ui, ui.clip_rect(), age);
        }
        choice
    }

    fn head(&self, ui: &mut Ui, mut rect: Rect, age: Duration, stage: &Stage<'_>) {
        rect.cut_top(SMALL_GAP, 0.0);
        let unit = rect.height() / 10.0;
        let mut emblem = rect.cut_top(3.0 * unit, 0.0);
        match self.won {
            Some((stars, _)) => {
                emblem = emblem.at_most(emblem.height() * 3.6, f32::MAX);
                let hero = emblem.cut_left(emblem.width() * 0.28, 0.0).at_most(f32::MAX, emblem.width() * 0.38);
                Art::Emoji(&stage.student.avatar).paint(ui, hero.translate(vec2(0.0, hero.height() * 0.1)));
                Art::Emoji("👑")
                    .paint(ui, hero.shrink(hero.height() * 0.24).translate(vec2(0.0, hero.height() * -0.42)));
                review::stars(ui, emblem, stars, age);
            }
            None => Art::Emoji("💀").paint(ui, emblem),
        }
        FittedText::new(&self.headline, Font::Title, 48.0).label(ui, rect.cut_top(1.6 * unit, 0.0));
        let counted = (self.score as f32 * motion::progress(ui.ctx(), age, 0.8)).round() as u32;
        let plate = rect.cut_top(1.5 * unit, 4.0).at_most(300.0, 64.0);
        ui.painter().rect_filled(plate, theme::RADIUS, Tone::CHOSEN.fill);
        FittedText::new(&t!("points", count = counted), Font::Numbers, 34.0).label(ui, plate.shrink(2.0));
        if let Some((_, bonuses)) = self.won {
            let mut table = rect.cut_bottom(2.7 * unit, 0.0).at_most(300.0, 96.0);
            let row = table.height() / 3.0;
            for (key, points) in ["bonus-tower", "bonus-time", "bonus-lives"].into_iter().zip(bonuses) {
                let mut line = table.cut_top(row, 0.0);
                FittedText::new(&format!("+{points}"), Font::Numbers, 18.0)
                    .color(theme::SUCCESS)
                    .label(ui, line.cut_right(70.0, 0.0));
                FittedText::new(&t!(key), Font::Text, 18.0).left().label(ui, line);
            }
        }
        FittedText::new(&self.detail, Font::Bold, theme::LARGE).label(ui, rect);
    }

    fn buttons(&self, ui: &mut Ui, inner: &mut Rect, stage: &Stage<'_>) -> Option<Choice> {
        let mut all = match self.won {
            None => vec![
                (Choice::Map, Button::new(t!("back-to-map"))),
                (Choice::Retry, Button::new(t!("retry")).glyph(Glyph::Undo).primary()),
            ],
            Some(_) => vec![
                (Choice::Again, Button::new(t!("summary-again")).glyph(Glyph::Undo)),
                (Choice::Leave, Button::new(t!("summary-done")).glyph(Glyph::Check).primary()),
            ],
        };
        let mut places = Vec::new();
        let mut row = inner.cut_bottom(TARGET, SMALL_GAP);
        if self.won.is_some() && !self.missed.is_empty() {
            all.insert(0, (Choice::Practise, Button::new(t!("summary-practise")).tone(Tone::BLUE)));
            places.push(if layout::is_narrow(row) {
                inner.cut_bottom(TARGET, SMALL_GAP)
            } else {
                row.cut_left(row.width() * 0.4, GAP)
            });
        }
        places.extend([row.cut_left((row.width() - SMALL_GAP) / 2.0, SMALL_GAP), row]);
        let mut choice = all.last().map(|(usual, _)| *usual).filter(|_| stage.go_on(ui));
        for ((own, button), place) in all.into_iter().zip(places) {
            choice = button.at(ui, place).clicked().then_some(own).or(choice);
        }
        choice
    }
}
