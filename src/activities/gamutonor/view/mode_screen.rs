//! One of the three modes in play: its heading, its board and its side panel.

use egui::{Rect, Ui, vec2};

use super::board_view::{BoardControls, BoardEvent, BoardView};
use super::mode_controls::{self, ModeButton, ModeControls};
use super::{SaveChange, menu, side_panel};
use crate::activities::gamutonor::rules::board::NumberBoard;
use crate::activities::gamutonor::rules::campaign::{self, Difficulty};
use crate::activities::gamutonor::rules::save::{BoardDealer, GameMode, GamutonorSave};
use crate::activities::gamutonor::rules::session::BoardSession;
use crate::activities::gamutonor::rules::spec::{BoardSpec, LAST_LEVEL};
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Chip, Cut, FittedText, GameEvent, Stage, layout};

/// The clock turns red when this many seconds are left.
const WARNING_SECONDS: u32 = 10;
/// From this width, the side panel fits beside the board.
const SIDE_BY_SIDE_WIDTH: f32 = 980.0;

/// Something that ends the board in play.
pub enum Discard {
    NewGame,
    ShowSolution,
    OtherKind(BoardSpec),
    TypedBoard(NumberBoard),
}

pub struct ModeScreen {
    pub mode: GameMode,
    view: BoardView,
    /// In a window too narrow for both, the side panel can be opened in place of the board.
    pub panel_covers_board: bool,
    /// What the student has asked for, until they say whether it is worth their board.
    unconfirmed: Option<Discard>,
    /// Whether a level has been passed after which the map or the ending is shown.
    pub has_reached_landmark: bool,
    /// Whether the board that has just ended set a record.
    has_set_record: bool,
}

impl ModeScreen {
    pub fn new(mode: GameMode) -> Self {
        Self {
            mode,
            view: BoardView::default(),
            panel_covers_board: false,
            unconfirmed: None,
            has_reached_landmark: false,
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
        // Going on playing also answers the question about discarding the board.
        let unconfirmed = self.unconfirmed.take();
        match (event, unconfirmed) {
            (BoardEvent::Pressed(ModeButton::Confirm), Some(discard)) => self.discard_board(discard, save, dealer),
            (BoardEvent::Pressed(button), _) => self.handle_button(button, save, dealer),
            (BoardEvent::Changed, _) => {}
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
        self.request(Discard::OtherKind(spec), save, dealer);
        SaveChange::Changed
    }

    /// Asks first if the student would lose anything, and otherwise goes ahead.
    pub fn request(&mut self, discard: Discard, save: &mut GamutonorSave, dealer: &mut BoardDealer) {
        let would_lose_work = save.session(self.mode).is_some_and(|session| {
            let is_mid_campaign = self.mode == GameMode::Campaign && session.level > 1;
            let has_work = is_mid_campaign || session.board.has_progress() || matches!(discard, Discard::ShowSolution);
            has_work && !session.is_over()
        });
        if would_lose_work {
            self.unconfirmed = Some(discard);
            self.panel_covers_board = false;
            self.view.reset();
            self.view.guard_buttons();
        } else {
            self.discard_board(discard, save, dealer);
        }
    }

    fn discard_board(&mut self, discard: Discard, save: &mut GamutonorSave, dealer: &mut BoardDealer) {
        match discard {
            Discard::NewGame => save.deal(self.mode, dealer),
            Discard::ShowSolution => {
                if let Some(session) = save.session_mut(self.mode) {
                    session.show_solution();
                }
            }
            Discard::OtherKind(spec) => {
                if let Some(board) = spec.deal(&mut dealer.rng) {
                    save.start_free_play(board);
                }
            }
            Discard::TypedBoard(board) => save.start_typed_board(board),
        }
        *self = Self::new(self.mode);
    }

    fn controls(&self, save: &GamutonorSave, is_side_by_side: bool) -> Option<BoardControls<ModeButton>> {
        if let Some(discard) = &self.unconfirmed {
            let (consequence, action) = match discard {
                Discard::ShowSolution => (t!("solution-ends-board"), t!("solution-confirm")),
                _ if self.mode == GameMode::Campaign => {
                    let checkpoint = campaign::checkpoint_of(save.campaign_level());
                    (t!("restart-detail", level = checkpoint), t!("restart-confirm"))
                }
                _ => (t!("discard-detail"), t!("restart-confirm")),
            };
            return Some(mode_controls::confirmation(consequence, action));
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
            ModeButton::ShowSolution => self.request(Discard::ShowSolution, save, dealer),
            ModeButton::ToggleStopwatch => save.shows_stopwatch = !save.shows_stopwatch,
            ModeButton::OpenPanel => self.panel_covers_board = true,
            ModeButton::Confirm | ModeButton::KeepBoard => self.view.guard_buttons(),
            ModeButton::NextBoard => {
                let is_landmark = session.level == LAST_LEVEL || campaign::is_checkpoint(session.level + 1);
                if self.mode == GameMode::Campaign && session.is_won() && is_landmark {
                    self.has_reached_landmark = true;
                } else {
                    self.request(Discard::NewGame, save, dealer);
                }
            }
        }
    }

    fn finish_board(&mut self, save: &mut GamutonorSave, stage: &mut Stage<'_>) {
        let stars_before = save.stars();
        self.has_set_record = save.finish_session(self.mode);
        let Some(session) = save.session(self.mode) else { return };
        let has_campaign_ended = session.is_out_of_time() || session.level == LAST_LEVEL;
        if self.mode == GameMode::Campaign && (has_campaign_ended || save.stars() > stars_before) {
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
            GameMode::Campaign => {
                let difficulty = t!(Difficulty::of_level(session.level).name_key());
                format!("{} · {difficulty}", t!("level", level = session.level))
            }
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
