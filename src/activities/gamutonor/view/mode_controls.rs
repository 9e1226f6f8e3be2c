//! The buttons under the board in each of the three modes, and what is said when that board ends.

use super::board_view::BoardControls;
use super::ending;
use crate::activities::gamutonor::rules::campaign;
use crate::activities::gamutonor::rules::save::{GameMode, HARDCORE_LEVEL};
use crate::activities::gamutonor::rules::session::BoardSession;
use crate::activities::gamutonor::rules::spec::LAST_LEVEL;
use crate::base::t;
use crate::ui::theme::Tone;
use crate::ui::{Button, Glyph};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ModeButton {
    Undo,
    Hint,
    ShowSolution,
    ToggleStopwatch,
    OpenPanel,
    /// Goes ahead with what would discard the board in play.
    Confirm,
    KeepBoard,
    /// Deals the campaign's next level, or a new game.
    NextBoard,
}

/// The question that is asked before a board under way is thrown away.
pub fn confirmation(consequence: String, action: String) -> BoardControls<ModeButton> {
    let buttons = vec![
        (ModeButton::Confirm, Button::new(action).tone(Tone::RED)),
        (ModeButton::KeepBoard, Button::new(t!("keep-board")).primary()),
    ];
    BoardControls { headline: Some(t!("discard-question")), message: Some(consequence), buttons }
}

/// What a mode's usual controls depend on.
pub struct ModeControls<'a> {
    pub mode: GameMode,
    pub session: &'a BoardSession,
    pub shows_stopwatch: bool,
    /// Whether the side panel has no room beside the board, and so needs a button.
    pub needs_panel_button: bool,
    /// Whether the board that has just ended set a record.
    pub has_set_record: bool,
}

impl ModeControls<'_> {
    pub fn build(&self) -> BoardControls<ModeButton> {
        let headline = ending::headline(self.session, self.praise());
        let message = ending::detail(self.session).map(|detail| format!("{detail} {}", self.achievement()));
        BoardControls { headline, message, buttons: self.buttons() }
    }

    fn has_passed_level(&self) -> bool {
        self.mode == GameMode::Campaign && self.session.is_won()
    }

    fn buttons(&self) -> Vec<(ModeButton, Button<'static>)> {
        let session = self.session;
        let is_free_play = self.mode == GameMode::FreePlay;
        let mut buttons = Vec::new();
        if self.needs_panel_button {
            let label = if is_free_play { t!("panel-free") } else { t!("panel") };
            buttons.push((ModeButton::OpenPanel, Button::new(label).emoji("🏅")));
        }
        if is_free_play && !session.is_over() {
            buttons.extend([
                (ModeButton::Undo, Button::new(t!("undo-move")).glyph(Glyph::Undo).enabled(session.can_undo())),
                (ModeButton::Hint, Button::new(t!("hint")).emoji("💡")),
                (ModeButton::ToggleStopwatch, Button::new(t!("stopwatch")).emoji("⏱️").selected(self.shows_stopwatch)),
            ]);
        }
        if !session.board.is_solved() {
            let button = Button::new(t!("show-solution")).enabled(session.can_show_solution());
            buttons.push((ModeButton::ShowSolution, button));
        }
        buttons.push(self.next_board_button());
        buttons
    }

    fn next_board_button(&self) -> (ModeButton, Button<'static>) {
        let checkpoint = campaign::checkpoint_of(self.session.level);
        let label = if self.has_passed_level() {
            if self.session.level == LAST_LEVEL { t!("collect-trophy") } else { t!("next-level") }
        } else if self.mode == GameMode::Campaign && checkpoint > 1 {
            t!("back-to-level", level = checkpoint)
        } else {
            t!("new-game")
        };
        let button = Button::new(label);
        (ModeButton::NextBoard, if self.session.is_over() { button.glyph(Glyph::Forward).primary() } else { button })
    }

    /// The headline if the board is won.
    fn praise(&self) -> String {
        match self.mode {
            GameMode::Campaign if self.session.level == LAST_LEVEL => t!("victory"),
            GameMode::Campaign => t!("level-passed", level = self.session.level),
            GameMode::FreePlay | GameMode::Hardcore => t!("board-solved"),
        }
    }

    /// What the ended board has unlocked or beaten, or why it could not count. It may be empty.
    fn achievement(&self) -> String {
        let session = self.session;
        if self.has_passed_level() && session.level == HARDCORE_LEVEL {
            return t!("hardcore-opened");
        }
        // Once a campaign is past the old record, every level would announce another.
        let is_mid_campaign = self.has_passed_level() && session.level != LAST_LEVEL;
        if self.has_set_record && !is_mid_campaign {
            return t!("new-record");
        }
        if !session.is_scored() && session.is_won() && session.assisted {
            return t!("no-record-assisted");
        }
        String::new()
    }
}
