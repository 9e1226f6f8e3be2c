//! The scoreboard under a team game, and the podium at its end.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use crate::base::t;
use crate::rules::quiz::SETTLE;
use crate::rules::teams::{Contest, MOST};
use crate::ui::interaction::{describe, keys};
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, GameEvent, Glyph, layout, motion};

/// Each team's emblem, and the key of its name until it is given another.
pub const EMBLEMS: [(&str, &str); MOST] = [
    ("🦊", "team-foxes"),
    ("🐼", "team-pandas"),
    ("🐙", "team-octopuses"),
    ("🐸", "team-frogs"),
    ("🦁", "team-lions"),
    ("🦉", "team-owls"),
];

pub struct Teams {
    pub names: Vec<String>,
    pub contest: Contest,
}

impl Teams {
    pub fn new(names: Vec<String>) -> Self {
        Self { contest: Contest::new(names.len()), names }
    }

    /// Takes its room from the bottom of `area`.
    pub fn scoreboard(&self, ui: &mut Ui, area: &mut Rect, is_telling: bool) {
        let (narrow, turn) = (layout::is_narrow(*area), self.contest.turn(is_telling));
        let mut strip = area
            .cut_bottom(if narrow { 48.0 } else { 68.0 }, SMALL_GAP)
            .at_most(self.names.len() as f32 * 280.0, f32::MAX);
        // The team whose turn it is has the room of two.
        let gap = if narrow { 4.0 } else { SMALL_GAP };
        let unit = (strip.width() + gap) / (self.names.len() as f32 + if narrow { 1.6 } else { 0.7 });
        let wide = strip.width() + gap - unit * (self.names.len() - 1) as f32;
        for (team, (name, points)) in self.names.iter().zip(self.contest.points()).enumerate() {
            let plays = team == turn;
            let place = strip.cut_left(if plays { wide } else { unit } - gap, gap);
            tile::framed(ui, place, if plays { Tone::AMBER } else { Tone::PAPER });
            let spoken = t!(if plays { "team-playing" } else { "team-waiting" }, name = name, count = *points);
            describe::text(ui, place, ("team", team), &spoken);
            let mut inner = place.shrink2(vec2(if narrow { 4.0 } else { 10.0 }, 4.0));
            let is_tight = inner.width() < 100.0;
            let emblem = if is_tight {
                inner.cut_top(20.0, 0.0)
            } else {
                inner.cut_left(inner.height().min(inner.width() * 0.27), 2.0)
            };
            Art::Emoji(EMBLEMS[team].0).paint(ui, emblem);
            let figure = if is_tight { inner } else { inner.cut_right(if narrow { 22.0 } else { 36.0 }, 2.0) };
            FittedText::new(&points.to_string(), Font::Numbers, theme::DISPLAY).paint(ui, figure);
            if !is_tight {
                if plays && !narrow {
                    FittedText::new(&t!("team-turn"), Font::Bold, theme::SMALL)
                        .left()
                        .rows(1)
                        .paint(ui, inner.cut_top(22.0, 0.0));
                }
                FittedText::new(name, Font::Bold, if plays { theme::HEADING } else { 18.0 }).left().paint(ui, inner);
            }
        }
    }

    pub fn podium(&self, ui: &mut Ui, area: Rect, age: Duration) -> Option<GameEvent> {
        let sheet = area.at_most(940.0, 640.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let (mut inner, places) = (sheet.shrink(GAP), self.contest.places());
        let winners: Vec<_> =
            places.iter().filter(|(_, place)| *place == 1).map(|(team, _)| self.names[*team].as_str()).collect();
        let headline = t!(if winners.len() > 1 { "team-tie" } else { "team-wins" }, name = winners.join(", "));
        FittedText::new(&headline, Font::Title, theme::DISPLAY).label(ui, inner.cut_top(76.0, SMALL_GAP));
        let mut bar = inner.cut_bottom(TARGET, GAP).at_most(520.0, TARGET);

        // The winner stands in the middle, and the others to each side in turn.
        let (left, right): (Vec<_>, Vec<_>) = places.iter().enumerate().partition(|(rank, _)| rank % 2 == 1);
        let width = (inner.width() / places.len() as f32).min(200.0);
        let mut row = inner.at_most(width * places.len() as f32, f32::MAX);
        let (side, risen) = (width.min(row.height() * 0.24), motion::progress(ui.ctx(), age, 0.6));
        for (_, (team, place)) in left.into_iter().rev().chain(right) {
            let mut column = row.cut_left(width, 0.0).shrink2(vec2(3.0, 0.0));
            let spare = (column.height() - side - 130.0).max(0.0);
            let step = column.cut_bottom(84.0 + spare * 0.62_f32.powi(*place as i32 - 1) * risen, 0.0);
            let mut top =
                tile::paint(ui, step, if *place == 1 { Tone::AMBER } else { Tone::pastel(*team) }, false).shrink(4.0);
            let medal = top.cut_top(44.0, 0.0);
            match ["🥇", "🥈", "🥉"].get(place - 1) {
                Some(emoji) => Art::Emoji(emoji).paint(ui, medal),
                None => FittedText::new(&place.to_string(), Font::Numbers, theme::HEADING).paint(ui, medal),
            }
            let points = self.contest.points()[*team];
            FittedText::new(&t!("points", count = points), Font::Bold, theme::LARGE).paint(ui, top.cut_top(30.0, 0.0));
            FittedText::new(&self.names[*team], Font::Bold, 24.0).paint(ui, column.cut_bottom(40.0, 0.0));
            Art::Emoji(EMBLEMS[*team].0).paint(ui, column.cut_bottom(side, 0.0));
            let spoken = t!("team-place", place = *place, name = &self.names[*team], count = points);
            describe::text(ui, step, ("place", team), &spoken);
        }
        confetti::paint(ui, ui.clip_rect(), age);
        let again =
            Button::new(t!("summary-again")).glyph(Glyph::Undo).at(ui, bar.cut_left((bar.width() - GAP) / 2.0, GAP));
        let done = Button::new(t!("summary-done")).glyph(Glyph::Check).primary().at(ui, bar);
        let leaves = done.clicked() || keys::go_on(ui) || keys::back(ui);
        again
            .clicked()
            .then(|| GameEvent::Again(Vec::new()))
            .or(leaves.then_some(GameEvent::Leave))
            .filter(|_| age >= SETTLE)
    }
}
