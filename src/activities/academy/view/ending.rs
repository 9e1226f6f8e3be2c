//! The two ends of a run that have a screen: losing it, and winning the tower.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::guardian::{self, SpeechTail};
use super::place_style::PlaceStyle;
use crate::activities::academy::content::Academy;
use crate::activities::academy::rules::{Place, RecordedAnswer, Run, Victory, VictoryBonuses};
use crate::base::{Id, t};
use crate::model::Attempt;
use crate::rules::Summary;
use crate::ui::game::review;
use crate::ui::paint::character::{Character, Mood};
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Scene, Stage, layout, motion};

/// The height that the result keeps when the missed items are listed under it.
const MIN_RESULT_HEIGHT: f32 = 270.0;
const SCORE_COUNT_UP_SECONDS: f32 = 0.8;

/// What the student wants to do next.
pub enum EndingChoice {
    Retry,
    BackToMap,
    /// A round of these missed items.
    Practise(Vec<Id>),
    NewAdventure,
    Leave,
}

/// The result of a lost run or of a whole adventure, with the items that were missed.
pub struct EndingScreen {
    pub scene: Scene,
    outcome: EndingOutcome,
    headline: String,
    detail: String,
    farewell: Option<String>,
    score: u32,
    missed: Vec<Attempt>,
    guardian: Character,
}

#[derive(Clone, Copy)]
enum EndingOutcome {
    Defeat,
    Victory { stars: u8, bonuses: VictoryBonuses },
}

impl EndingScreen {
    pub fn defeat(academy: &Academy, run: &Run, score: u32) -> Self {
        let cause = if run.lives == 0 { t!("lost-lives") } else { t!("lost-time") };
        Self {
            scene: PlaceStyle::of(academy, &run.place).scene,
            outcome: EndingOutcome::Defeat,
            headline: t!("lost"),
            farewell: None,
            detail: format!("{cause} {}", t!("lost-courage")),
            score,
            missed: missed_attempts(academy, run.answers.iter()),
            guardian: PlaceStyle::of(academy, &run.place).guardian.character,
        }
    }

    pub fn victory(academy: &Academy, victory: &Victory) -> Self {
        // The tower's errors come first, since it showed no solutions.
        let tower_guardian = PlaceStyle::of(academy, &Place::Tower).guardian;
        let right = t!("summary-right", right = victory.right_count(), total = victory.question_count());
        let answers = victory.tower_answers.iter().chain(&victory.first_answers);
        Self {
            scene: Scene::Academy,
            outcome: EndingOutcome::Victory { stars: victory.stars(), bonuses: victory.bonuses },
            headline: t!("victory"),
            detail: right,
            farewell: Some(format!("{}: {}", tower_guardian.name, tower_guardian.farewell)),
            score: victory.score,
            missed: missed_attempts(academy, answers),
            guardian: tower_guardian.character,
        }
    }

    fn is_victory(&self) -> bool {
        matches!(self.outcome, EndingOutcome::Victory { .. })
    }

    /// `age` is the time since the screen appeared.
    pub fn show(&self, ui: &mut Ui, area: Rect, age: Duration, stage: &Stage<'_>) -> Option<EndingChoice> {
        if let Some(farewell) = &self.farewell {
            let mut row = stage.heading_rect;
            self.guardian.paint(ui, row.cut_left(row.height(), 12.0).expand(4.0), Mood::Friendly, theme::WHITE);
            guardian::paint_bubble(ui, row, SpeechTail::Left);
            FittedText::new(farewell, Font::Bold, 18.0).label(ui, row.shrink2(vec2(SMALL_GAP, 2.0)));
        }
        let has_list = !self.missed.is_empty();
        let is_list_beside = has_list && !layout::is_narrow(area);
        let frame = if is_list_beside {
            area.at_most(980.0, 500.0)
        } else if has_list {
            area.at_most(540.0, f32::MAX)
        } else {
            area.at_most(540.0, 500.0)
        };
        let edge = if self.is_victory() { theme::AMBER } else { Tone::TOWER.fill };
        tile::framed(ui, frame, Tone { edge, ..Tone::PARCHMENT });

        let mut content = frame.shrink(GAP);
        let choice = match self.outcome {
            EndingOutcome::Defeat => show_defeat_buttons(ui, &mut content, stage),
            EndingOutcome::Victory { .. } => self.show_victory_buttons(ui, &mut content, stage),
        };
        let list_rect = if is_list_beside {
            content.cut_right(content.width() * 0.55, GAP)
        } else {
            let is_narrow = true;
            let wanted_height = review::missed_height(&self.missed, is_narrow);
            content.cut_bottom(wanted_height.min(content.height() - MIN_RESULT_HEIGHT).max(0.0), 0.0)
        };
        self.show_result(ui, content, age, stage);
        let is_list_narrow = list_rect.width() < 600.0;
        review::show_missed(ui, list_rect, &self.missed, is_list_narrow, stage.media);
        if self.is_victory() {
            confetti::paint(ui, ui.clip_rect(), age);
        }
        choice
    }

    fn show_result(&self, ui: &mut Ui, mut rect: Rect, age: Duration, stage: &Stage<'_>) {
        rect.cut_top(SMALL_GAP, 0.0);
        let tenth = rect.height() / 10.0;
        let picture_rect = rect.cut_top(3.0 * tenth, 0.0);
        let headline_rect = rect.cut_top(1.6 * tenth, 0.0);
        let score_rect = rect.cut_top(1.5 * tenth, 4.0).at_most(300.0, 64.0);

        match self.outcome {
            EndingOutcome::Defeat => self.guardian.paint(ui, picture_rect, Mood::Laughing, theme::WHITE),
            EndingOutcome::Victory { stars, .. } => paint_winner(ui, picture_rect, &stage.student.avatar, stars, age),
        }
        FittedText::new(&self.headline, Font::Title, 48.0).label(ui, headline_rect);
        show_score(ui, score_rect, self.score, age);
        if let EndingOutcome::Victory { bonuses, .. } = self.outcome {
            let bonuses_rect = rect.cut_bottom(2.7 * tenth, 0.0).at_most(300.0, 96.0);
            show_bonuses(ui, bonuses_rect, bonuses);
        }
        FittedText::new(&self.detail, Font::Bold, theme::LARGE).label(ui, rect);
    }

    /// Takes the room for the buttons from the bottom of `content`.
    fn show_victory_buttons(&self, ui: &mut Ui, content: &mut Rect, stage: &Stage<'_>) -> Option<EndingChoice> {
        let mut row = content.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        let mut choice = None;
        if stage.pressed_continue(ui) {
            choice = Some(EndingChoice::Leave);
        }
        if !self.missed.is_empty() {
            let practise_rect = if layout::is_narrow(row) {
                content.cut_bottom(TOUCH_TARGET, SMALL_GAP)
            } else {
                row.cut_left(row.width() * 0.4, GAP)
            };
            if Button::new(t!("summary-practise")).tone(Tone::BLUE).show_at(ui, practise_rect).clicked() {
                let missed_items = self.missed.iter().map(|attempt| attempt.item.clone()).collect();
                choice = Some(EndingChoice::Practise(missed_items));
            }
        }
        let [left, right] = halves(row);
        if Button::new(t!("summary-again")).glyph(Glyph::Undo).show_at(ui, left).clicked() {
            choice = Some(EndingChoice::NewAdventure);
        }
        if Button::new(t!("summary-done")).glyph(Glyph::Check).primary().show_at(ui, right).clicked() {
            choice = Some(EndingChoice::Leave);
        }
        choice
    }
}

/// The first wrong answer to each item that the pack still has.
fn missed_attempts<'a>(academy: &Academy, answers: impl Iterator<Item = &'a RecordedAnswer>) -> Vec<Attempt> {
    let mut summary = Summary::default();
    for answer in answers.filter(|answer| !answer.is_right) {
        if let Some(attempt) = answer.to_attempt(academy) {
            summary.record(&attempt);
        }
    }
    summary.missed().cloned().collect()
}

/// Takes the room for the buttons from the bottom of `content`.
fn show_defeat_buttons(ui: &mut Ui, content: &mut Rect, stage: &Stage<'_>) -> Option<EndingChoice> {
    let row = content.cut_bottom(TOUCH_TARGET, SMALL_GAP);
    let [left, right] = halves(row);
    let mut choice = None;
    if stage.pressed_continue(ui) {
        choice = Some(EndingChoice::Retry);
    }
    if Button::new(t!("back-to-map")).show_at(ui, left).clicked() {
        choice = Some(EndingChoice::BackToMap);
    }
    if Button::new(t!("retry")).glyph(Glyph::Undo).primary().show_at(ui, right).clicked() {
        choice = Some(EndingChoice::Retry);
    }
    choice
}

fn halves(mut row: Rect) -> [Rect; 2] {
    let left = row.cut_left((row.width() - SMALL_GAP) / 2.0, SMALL_GAP);
    [left, row]
}

/// Paints the student's avatar with a crown, and the stars beside it.
fn paint_winner(ui: &Ui, rect: Rect, avatar: &str, stars: u8, age: Duration) {
    let mut row = rect.at_most(rect.height() * 3.6, f32::MAX);
    let portrait_column = row.cut_left(row.width() * 0.28, 0.0);
    let portrait = portrait_column.at_most(f32::MAX, row.width() * 0.38);
    let avatar_rect = portrait.translate(vec2(0.0, portrait.height() * 0.1));
    let crown_rect = portrait.shrink(portrait.height() * 0.24).translate(vec2(0.0, portrait.height() * -0.42));
    Art::Emoji(avatar).paint(ui, avatar_rect);
    Art::Emoji("👑").paint(ui, crown_rect);
    review::show_stars(ui, row, stars, age);
}

fn show_score(ui: &mut Ui, rect: Rect, score: u32, age: Duration) {
    let progress = motion::progress(ui.ctx(), age, SCORE_COUNT_UP_SECONDS);
    let shown_score = (score as f32 * progress).round() as u32;
    ui.painter().rect_filled(rect, theme::RADIUS, Tone::SELECTED.fill);
    FittedText::new(&t!("points", count = shown_score), Font::Numbers, 34.0).label(ui, rect.shrink(2.0));
}

fn show_bonuses(ui: &mut Ui, mut rect: Rect, bonuses: VictoryBonuses) {
    let rows =
        [(t!("bonus-tower"), bonuses.tower), (t!("bonus-time"), bonuses.time), (t!("bonus-lives"), bonuses.lives)];
    let row_height = rect.height() / rows.len() as f32;
    for (name, points) in rows {
        let mut row = rect.cut_top(row_height, 0.0);
        let points_rect = row.cut_right(70.0, 0.0);
        FittedText::new(&format!("+{points}"), Font::Numbers, 18.0).color(theme::SUCCESS).label(ui, points_rect);
        FittedText::new(&name, Font::Text, 18.0).align_left().label(ui, row);
    }
}
