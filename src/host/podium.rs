//! The end of a team game: who won, and each team on its step.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::teams::{EMBLEMS, Teams};
use crate::base::t;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::interaction::{describe, keys};
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, GameEvent, Glyph, motion};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
const RISE_SECONDS: f32 = 0.6;
const MAX_STEP_WIDTH: f32 = 200.0;
/// The height of a step before it rises, which holds its medal and its points.
const MIN_STEP_HEIGHT: f32 = 84.0;
/// Each step rises this share of what the step of the place above it does.
const RISE_RATIO: f32 = 0.62;

#[derive(Clone, Copy)]
struct RankedTeam {
    team: usize,
    /// The winner's is 1. Teams that tie share a place.
    place: usize,
}

pub fn show(ui: &mut Ui, area: Rect, teams: &Teams, since_end: Duration) -> Option<GameEvent> {
    let sheet = area.at_most(940.0, 640.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(GAP);
    let headline_rect = inner.cut_top(76.0, SMALL_GAP);
    let buttons_rect = inner.cut_bottom(TOUCH_TARGET, GAP).at_most(520.0, TOUCH_TARGET);

    let ranking: Vec<_> = teams.contest.ranking().into_iter().map(|(team, place)| RankedTeam { team, place }).collect();
    FittedText::new(&headline(teams, &ranking), Font::Title, theme::DISPLAY).label(ui, headline_rect);
    show_steps(ui, inner, teams, &ranking, since_end);
    confetti::paint(ui, ui.clip_rect(), since_end);
    let event = show_buttons(ui, buttons_rect);
    // A press that was meant for the last question must not dismiss the podium.
    if since_end < DOUBLE_CLICK_GUARD { None } else { event }
}

fn headline(teams: &Teams, ranking: &[RankedTeam]) -> String {
    let winners = ranking.iter().filter(|ranked| ranked.place == 1);
    let names: Vec<_> = winners.map(|ranked| teams.names[ranked.team].as_str()).collect();
    if names.len() > 1 { t!("team-tie", name = names.join(", ")) } else { t!("team-wins", name = names.join(", ")) }
}

/// The teams from left to right: the winner in the middle, and the others to each side in turn.
fn in_podium_order(ranking: &[RankedTeam]) -> VecDeque<RankedTeam> {
    let mut order = VecDeque::new();
    for (index, ranked) in ranking.iter().enumerate() {
        if index % 2 == 1 {
            order.push_front(*ranked);
        } else {
            order.push_back(*ranked);
        }
    }
    order
}

fn show_steps(ui: &mut Ui, rect: Rect, teams: &Teams, ranking: &[RankedTeam], since_end: Duration) {
    let team_count = ranking.len() as f32;
    let step_width = (rect.width() / team_count).min(MAX_STEP_WIDTH);
    let mut row = rect.at_most(step_width * team_count, f32::MAX);
    let emblem_side = step_width.min(row.height() * 0.24);
    let risen_share = motion::progress(ui.ctx(), since_end, RISE_SECONDS);

    for ranked in in_podium_order(ranking) {
        let RankedTeam { team, place } = ranked;
        let name = &teams.names[team];
        let points = teams.points_of(team);

        let mut column = row.cut_left(step_width, 0.0).shrink2(vec2(3.0, 0.0));
        let winners_rise = (column.height() - emblem_side - 130.0).max(0.0);
        let rise = winners_rise * RISE_RATIO.powi(place as i32 - 1) * risen_share;
        let step_rect = column.cut_bottom(MIN_STEP_HEIGHT + rise, 0.0);
        let name_rect = column.cut_bottom(40.0, 0.0);
        let emblem_rect = column.cut_bottom(emblem_side, 0.0);

        paint_step(ui, step_rect, ranked, points);
        FittedText::new(name, Font::Bold, 24.0).paint(ui, name_rect);
        Art::Emoji(EMBLEMS[team].emoji).paint(ui, emblem_rect);
        let description = t!("team-place", place = place, name = name, count = points);
        describe::text(ui, step_rect, ("place", team), &description);
    }
}

fn paint_step(ui: &mut Ui, rect: Rect, RankedTeam { team, place }: RankedTeam, points: u32) {
    let tone = if place == 1 { Tone::AMBER } else { Tone::pastel(team) };
    let mut inner = tile::paint(ui, rect, tone, false).shrink(4.0);
    let medal_rect = inner.cut_top(44.0, 0.0);
    match MEDALS.get(place - 1) {
        Some(medal) => Art::Emoji(medal).paint(ui, medal_rect),
        None => FittedText::new(&place.to_string(), Font::Numbers, theme::HEADING).paint(ui, medal_rect),
    }
    let points_rect = inner.cut_top(30.0, 0.0);
    FittedText::new(&t!("points", count = points), Font::Bold, theme::LARGE).paint(ui, points_rect);
}

fn show_buttons(ui: &mut Ui, mut row: Rect) -> Option<GameEvent> {
    let again_rect = row.cut_left((row.width() - GAP) / 2.0, GAP);
    let again = Button::new(t!("summary-again")).glyph(Glyph::Undo).show_at(ui, again_rect);
    let done = Button::new(t!("summary-done")).glyph(Glyph::Check).primary().show_at(ui, row);
    let wants_to_leave = done.clicked() || keys::consume_continue(ui) || keys::consume_escape(ui);
    if again.clicked() {
        Some(GameEvent::PlayAgain(Vec::new()))
    } else if wants_to_leave {
        Some(GameEvent::Leave)
    } else {
        None
    }
}
