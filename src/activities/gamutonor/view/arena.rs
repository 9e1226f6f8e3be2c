//! One of the three modes in play: its heading, its board, its buttons and its panel.

use egui::{Rect, Ui, vec2};

use super::desk::{Desk, Outcome, Trim};
use super::{menu, panel};
use crate::activities::gamutonor::rules::board::LAST_LEVEL;
use crate::activities::gamutonor::rules::save::{HARDCORE_LEVEL, Mode, Save};
use crate::activities::gamutonor::rules::{Bout, End};
use crate::base::{SeededRng, t};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Chip, Cut, FittedText, GameEvent, Glyph, Stage, layout};

/// Seconds left from which the clock is red.
const HURRY: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    Undo,
    Hint,
    Solution,
    Stopwatch,
    Panel,
    AskRestart,
    Restart,
    Deal,
}

pub struct Arena {
    pub mode: Mode,
    desk: Desk,
    /// In a window too narrow for both, the panel is in front of the board.
    pub shows_panel: bool,
    restarting: bool,
    is_record: bool,
}

impl Arena {
    pub fn new(mode: Mode) -> Self {
        Self { mode, desk: Desk::default(), shows_panel: false, restarting: false, is_record: false }
    }

    /// Returns whether `save` has changed, apart from its clock.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        save: &mut Save,
        (untimed, rng): (bool, &mut SeededRng),
        stage: &mut Stage<'_>,
    ) -> bool {
        self.heading(ui, &mut area, save, stage);
        let beside = area.width() >= 980.0;
        area = area.at_most(1340.0, 760.0);
        self.shows_panel &= !beside;
        if beside || self.shows_panel {
            let mut place = if beside { area.cut_right(panel::WIDTH, GAP) } else { area.at_most(420.0, f32::MAX) };
            self.shows_panel &= beside
                || !Button::new(t!("back-to-board")).primary().at(ui, place.cut_bottom(TARGET, SMALL_GAP)).clicked();
            let table = panel::show(ui, place, self.mode, save, stage).and_then(|spec| spec.deal(rng));
            if let Some(table) = table {
                save.play_freely(table, false);
                *self = Self::new(self.mode);
                return true;
            }
            if !beside {
                return false;
            }
        }
        let stopwatch = save.stopwatch;
        let Some(bout) = save.bout(self.mode) else { return false };
        let (was_open, trim) = (bout.end.is_none(), self.trim(bout, stopwatch, beside));
        let Some(outcome) = self.desk.show(ui, area, bout, trim, stage) else { return false };
        let was_restarting = std::mem::take(&mut self.restarting);
        match outcome {
            Outcome::Moved => {}
            Outcome::Pressed(Pressed::Undo) => {
                bout.undo();
                self.desk.clear();
            }
            Outcome::Pressed(Pressed::Hint) => {
                bout.assisted = true;
                self.desk.hint(&bout.table);
            }
            Outcome::Pressed(Pressed::Solution) => bout.show_solution(),
            Outcome::Pressed(Pressed::Stopwatch) => save.stopwatch ^= true,
            Outcome::Pressed(Pressed::Panel) => self.shows_panel = true,
            Outcome::Pressed(Pressed::AskRestart) => self.restarting = !was_restarting,
            Outcome::Pressed(Pressed::Restart | Pressed::Deal) => {
                save.deal(self.mode, untimed, rng);
                *self = Self::new(self.mode);
            }
        }
        if let Some(bout) = save.log(self.mode).bout.clone().filter(|bout| was_open && bout.end.is_some()) {
            self.is_record = save.close(self.mode);
            // Stars are stored when a campaign is lost, and at the two levels that earn one more.
            if self.mode == Mode::Campaign
                && (bout.end == Some(End::OutOfTime) || [HARDCORE_LEVEL, LAST_LEVEL].contains(&bout.level))
            {
                stage.events.push(GameEvent::Finished { score: bout.score, stars: save.stars() });
            }
        }
        true
    }

    fn trim(&self, bout: &Bout, stopwatch: bool, has_panel: bool) -> Trim<'static, Pressed> {
        let (is_open, is_won) = (bout.end.is_none(), matches!(bout.end, Some(End::Won(_))));
        let in_campaign = self.mode == Mode::Campaign;
        let mut buttons = Vec::new();
        if self.restarting {
            let words = Some(t!("restart-detail"));
            let confirm = (Pressed::Restart, Button::new(t!("restart-confirm")).tone(Tone::RED));
            return Trim {
                headline: None,
                words,
                buttons: vec![confirm, (Pressed::AskRestart, Button::new(t!("cancel")))],
            };
        }
        if !has_panel {
            buttons.push((
                Pressed::Panel,
                Button::new(t!(if self.mode == Mode::Free { "panel-free" } else { "panel" })).emoji("🏅"),
            ));
        }
        if self.mode == Mode::Free && is_open {
            buttons.extend([
                (Pressed::Undo, Button::new(t!("undo-move")).glyph(Glyph::Undo).enabled(bout.can_undo())),
                (Pressed::Hint, Button::new(t!("hint")).emoji("💡")),
                (Pressed::Stopwatch, Button::new(t!("stopwatch")).emoji("⏱️").selected(stopwatch)),
            ]);
        }
        if !bout.table.is_solved() {
            buttons.push((Pressed::Solution, Button::new(t!("show-solution")).enabled(bout.can_show_solution())));
        }
        let label = match bout.level {
            LAST_LEVEL if is_won && in_campaign => t!("resume"),
            _ if is_won && in_campaign => t!("next-level"),
            _ => t!("new-game"),
        };
        buttons.push(match is_open {
            true if in_campaign && bout.level > 1 => (Pressed::AskRestart, Button::new(label)),
            true => (Pressed::Deal, Button::new(label)),
            false => (Pressed::Deal, Button::new(label).glyph(Glyph::Forward).primary()),
        });
        let praise = match bout.level {
            LAST_LEVEL if in_campaign => t!("victory"),
            level if in_campaign => t!("level-passed", level = level),
            _ => t!("board-solved"),
        };
        let (headline, words) = super::ending(bout, praise).unzip();
        let news = match bout.level {
            HARDCORE_LEVEL if in_campaign && is_won => t!("hardcore-opened"),
            // In the campaign each level past the old record would be another.
            level if self.is_record && !(in_campaign && is_won && level != LAST_LEVEL) => t!("new-record"),
            0 if is_won && bout.assisted => t!("no-record-assisted"),
            _ => String::new(),
        };
        Trim { headline, words: words.map(|words| format!("{words} {news}")), buttons }
    }

    fn heading(&self, ui: &mut Ui, area: &mut Rect, save: &Save, stage: &Stage<'_>) {
        let Some(bout) = &save.log(self.mode).bout else { return };
        let (mut row, left) = (stage.heading, bout.table.open_targets().count());
        let mut chips = vec![Chip::new("🎯", left.to_string(), t!("targets-left", count = left))];
        chips.extend(match bout.seconds_left() {
            Some(seconds) => {
                Some(Chip::clock(seconds.into()).tone(if seconds <= HURRY { Tone::RED } else { Tone::PARCHMENT }))
            }
            None => (self.mode == Mode::Free && save.stopwatch).then(|| Chip::clock(bout.elapsed.as_secs())),
        });
        chips.extend(bout.is_scored().then(|| Chip::score(ui, bout.score)));
        Chip::beside(ui, &mut row, area, &chips);
        tile::sheet(ui, row, theme::PARCHMENT);
        let ((emoji, name), mut inner) = (menu::describe(self.mode), row.shrink2(vec2(SMALL_GAP, 4.0)));
        Art::Emoji(emoji).paint(ui, inner.cut_left(inner.height(), 4.0));
        let title = match (self.mode, layout::is_narrow(*area)) {
            (Mode::Campaign, true) => t!("level", level = bout.level),
            (Mode::Campaign, false) => format!("{} · {}", t!(name), t!("level", level = bout.level)),
            _ => t!(name),
        };
        FittedText::new(&title, Font::Bold, 24.0).left().label(ui, inner);
    }
}
