//! One of the three modes in play: its heading, its board and its side panel.

use egui::{Rect, Ui, vec2};

use super::board_view::{BoardControls, BoardEvent, BoardView};
use super::mode_controls::{self, ModeButton, ModeControls};
use super::{SaveChange, menu, side_panel};
use crate::activities::gamutonor::rules::save::{BoardDealer, GameMode, GamutonorSave, HARDCORE_LEVEL};
use crate::activities::gamutonor::rules::session::BoardSession;
use crate::activities::gamutonor::rules::spec::LAST_LEVEL;
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Chip, Cut, FittedText, GameEvent, Stage, layout};

/// The clock turns red when this many seconds are left.
const WARNING_SECONDS: u32 = 10;
/// From this width, the side panel fits beside the board.
const SIDE_BY_SIDE_WIDTH: f32 = 980.0;

pub struct ModeScreen {
    pub mode: GameMode,
    view: BoardView,
    /// In a window too narrow for both, the side panel can be opened in place of the board.
    pub panel_covers_board: bool,
    is_confirming_restart: bool,
    /// Whether the board that has just ended set a record.
    has_set_record: bool,
}

impl ModeScreen {
    pub fn new(mode: GameMode) -> Self {
        Self {
            mode,
            view: BoardView::default(),
            panel_covers_board: false,
            is_confirming_restart: false,
            has_set_record: false,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        save: &mut GamutonorSave,
        dealer: &mut BoardDealer,
        stage: &mut Stage<'_>,
    ) -> SaveChange {
        self.show_heading(ui, &mut area, save, stage);
        let is_side_by_side = area.width() >= SIDE_BY_SIDE_WIDTH;
        area = area.at_most(1340.0, 760.0);

        if is_side_by_side {
            self.panel_covers_board = false;
            let panel_rect = area.cut_right(side_panel::WIDTH, GAP);
            let change = self.show_panel(ui, panel_rect, save, dealer, stage);
            if change == SaveChange::Changed {
                return change;
            }
        } else if self.panel_covers_board {
            let mut panel_rect = area.at_most(420.0, f32::MAX);
            let back_rect = panel_rect.cut_bottom(TOUCH_TARGET, SMALL_GAP);
            if Button::new(t!("back-to-board")).primary().show_at(ui, back_rect).clicked() {
                self.panel_covers_board = false;
            }
            return self.show_panel(ui, panel_rect, save, dealer, stage);
        }

        let Some(controls) = self.controls(save, is_side_by_side) else { return SaveChange::Unchanged };
        let Some(session) = save.session_mut(self.mode) else { return SaveChange::Unchanged };
        let was_over = session.is_over();
        let Some(event) = self.view.show(ui, area, session, controls, stage) else { return SaveChange::Unchanged };
        // Going on playing also answers the question about restarting.
        self.is_confirming_restart = false;
        if let BoardEvent::Pressed(button) = event {
            self.handle_button(button, save, dealer);
        }
        let is_over = save.session(self.mode).is_some_and(BoardSession::is_over);
        if is_over && !was_over {
            self.finish_board(save, stage);
        }
        SaveChange::Changed
    }

    /// Shows the side panel, and deals a new board if the student asks for another kind there.
    fn show_panel(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        save: &mut GamutonorSave,
        dealer: &mut BoardDealer,
        stage: &Stage<'_>,
    ) -> SaveChange {
        let Some(spec) = side_panel::show(ui, rect, self.mode, save, stage) else { return SaveChange::Unchanged };
        let Some(board) = spec.deal(&mut dealer.rng) else { return SaveChange::Unchanged };
        save.start_free_play(board);
        *self = Self::new(self.mode);
        SaveChange::Changed
    }

    fn controls(&self, save: &GamutonorSave, is_side_by_side: bool) -> Option<BoardControls<ModeButton>> {
        if self.is_confirming_restart {
            return Some(mode_controls::restart_confirmation());
        }
        let controls = ModeControls {
            mode: self.mode,
            session: save.session(self.mode)?,
            shows_stopwatch: save.shows_stopwatch,
            needs_panel_button: !is_side_by_side,
            has_set_record: self.has_set_record,
        };
        Some(controls.build())
    }

    fn handle_button(&mut self, button: ModeButton, save: &mut GamutonorSave, dealer: &mut BoardDealer) {
        let Some(session) = save.session_mut(self.mode) else { return };
        match button {
            ModeButton::Undo => {
                session.undo();
                self.view.reset();
            }
            ModeButton::Hint => {
                session.assisted = true;
                self.view.give_hint(&session.board);
            }
            ModeButton::ShowSolution => session.show_solution(),
            ModeButton::ToggleStopwatch => save.shows_stopwatch = !save.shows_stopwatch,
            ModeButton::OpenPanel => self.panel_covers_board = true,
            ModeButton::AskToRestart => self.is_confirming_restart = true,
            ModeButton::CancelRestart => self.is_confirming_restart = false,
            ModeButton::NextBoard => {
                save.deal(self.mode, dealer);
                *self = Self::new(self.mode);
            }
        }
    }

    fn finish_board(&mut self, save: &mut GamutonorSave, stage: &mut Stage<'_>) {
        self.has_set_record = save.finish_session(self.mode);
        let Some(session) = save.session(self.mode) else { return };
        // Stars are stored when a campaign is lost, and at the two levels that earn one more.
        let is_milestone = [HARDCORE_LEVEL, LAST_LEVEL].contains(&session.level);
        if self.mode == GameMode::Campaign && (session.is_out_of_time() || is_milestone) {
            stage.events.push(GameEvent::Finished { score: session.score, stars: save.stars() });
        }
    }

    /// Fills the host's bar. Chips that do not fit there take a strip of `area`.
    fn show_heading(&self, ui: &mut Ui, area: &mut Rect, save: &GamutonorSave, stage: &Stage<'_>) {
        let Some(session) = save.session(self.mode) else { return };
        let mut row = stage.heading_rect;
        let chips = self.status_chips(ui, session, save);
        Chip::show_in_heading(ui, &mut row, area, &chips);

        tile::sheet(ui, row, theme::PARCHMENT);
        let mut inner = row.shrink2(vec2(SMALL_GAP, 4.0));
        let emoji_rect = inner.cut_left(inner.height(), 4.0);
        Art::Emoji(menu::mode_emoji(self.mode)).paint(ui, emoji_rect);
        let name = menu::mode_name(self.mode);
        let title = match self.mode {
            GameMode::Campaign if layout::is_narrow(*area) => t!("level", level = session.level),
            GameMode::Campaign => format!("{name} · {}", t!("level", level = session.level)),
            GameMode::FreePlay | GameMode::Hardcore => name,
        };
        FittedText::new(&title, Font::Bold, 24.0).align_left().label(ui, inner);
    }

    /// The targets left, the clock and the score, as far as the mode has them.
    fn status_chips(&self, ui: &Ui, session: &BoardSession, save: &GamutonorSave) -> Vec<Chip> {
        let targets_left = session.board.open_targets().count();
        let mut chips = vec![Chip::new("🎯", targets_left.to_string(), t!("targets-left", count = targets_left))];
        if let Some(seconds) = session.seconds_left() {
            let tone = if seconds <= WARNING_SECONDS { Tone::RED } else { Tone::PARCHMENT };
            chips.push(Chip::clock(seconds.into()).tone(tone));
        } else if self.mode == GameMode::FreePlay && save.shows_stopwatch {
            chips.push(Chip::clock(session.elapsed.as_secs()));
        }
        if session.is_scored() {
            chips.push(Chip::score(ui, session.score));
        }
        chips
    }
}
