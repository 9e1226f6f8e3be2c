//! The tutorial: a first board, played with a guide.

use egui::{Rect, Ui};

use super::board_view::{BoardControls, BoardEvent, BoardView};
use super::pieces::PieceSelection;
use crate::activities::gamutonor::rules::board::NumberBoard;
use crate::activities::gamutonor::rules::code::BoardCode;
use crate::activities::gamutonor::rules::session::BoardSession;
use crate::activities::gamutonor::rules::spec::{BoardSpec, StripKind};
use crate::base::t;
use crate::ui::dialogs::dialog::DialogState;
use crate::ui::{Button, Cut, GameEvent, Glyph, Stage};

// The lesson's texts mention these numbers.
const TARGETS: [u32; 4] = [6, 35, 8, 12];
const STRIP: [u32; 4] = [2, 4, 5, 7];

// The positions of the pieces that the guide points at: 2 + 4 = 6, 2 × 4 = 8, and the hidden 7.
const GUIDED_TILES: [usize; 2] = [0, 1];
const SUM_TARGET: usize = 0;
const PRODUCT_TARGET: usize = 2;
const HIDDEN_TILE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonStep {
    PickTarget,
    MakeSum,
    MakeProduct,
    GuessHiddenTile,
    FinishAlone,
    Done,
}

impl LessonStep {
    fn instruction(self) -> String {
        match self {
            Self::PickTarget => t!("lesson-target"),
            Self::MakeSum => t!("lesson-tiles"),
            Self::MakeProduct => t!("lesson-second"),
            Self::GuessHiddenTile => t!("lesson-hidden"),
            Self::FinishAlone => t!("lesson-alone"),
            Self::Done => t!("lesson-done"),
        }
    }

    fn highlighted_pieces(self) -> PieceSelection {
        match self {
            Self::PickTarget => PieceSelection { target: Some(SUM_TARGET), tiles: Vec::new() },
            Self::MakeSum => PieceSelection { target: Some(SUM_TARGET), tiles: GUIDED_TILES.into() },
            Self::MakeProduct => PieceSelection { target: Some(PRODUCT_TARGET), tiles: GUIDED_TILES.into() },
            Self::GuessHiddenTile => PieceSelection { target: None, tiles: vec![HIDDEN_TILE] },
            Self::FinishAlone | Self::Done => PieceSelection::default(),
        }
    }
}

pub struct Lesson {
    session: BoardSession,
    view: BoardView,
}

impl Lesson {
    pub fn new() -> Self {
        let code = BoardCode { spec: BoardSpec::free_play(4, StripKind::Puzzle), seed: 0 };
        let mut hidden = [false; STRIP.len()];
        hidden[HIDDEN_TILE] = true;
        let board = NumberBoard::new(code, &TARGETS, &STRIP, &hidden);
        Self { session: BoardSession::new(board), view: BoardView::default() }
    }

    /// The step follows from the board, so the student may also run ahead.
    fn step(&self) -> LessonStep {
        let board = &self.session.board;
        let is_sum_open = board.targets[SUM_TARGET].is_open();
        let is_product_open = board.targets[PRODUCT_TARGET].is_open();
        if is_sum_open && is_product_open && self.view.picked.target != Some(SUM_TARGET) {
            LessonStep::PickTarget
        } else if is_sum_open {
            LessonStep::MakeSum
        } else if is_product_open {
            LessonStep::MakeProduct
        } else if board.tiles[HIDDEN_TILE].is_hidden() {
            LessonStep::GuessHiddenTile
        } else if board.is_solved() {
            LessonStep::Done
        } else {
            LessonStep::FinishAlone
        }
    }

    /// The lesson closes when the student has finished or skipped it.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) -> DialogState {
        let step = self.step();
        self.view.highlighted = step.highlighted_pieces();
        let event = self.view.show(ui, area.at_most(900.0, 620.0), &mut self.session, controls(step), stage);
        // Guided answers say nothing about the student, so they are not recorded.
        stage.events.retain(|event| !matches!(event, GameEvent::Attempted(_)));
        match event {
            Some(BoardEvent::Pressed(CloseLesson)) => DialogState::Closed,
            Some(BoardEvent::Changed) | None => DialogState::Open,
        }
    }
}

/// What the lesson's only button does.
struct CloseLesson;

fn controls(step: LessonStep) -> BoardControls<CloseLesson> {
    let message = Some(step.instruction());
    if step == LessonStep::Done {
        let play = Button::new(t!("lesson-play")).glyph(Glyph::Play).primary();
        BoardControls { headline: Some(t!("summary-two")), message, buttons: vec![(CloseLesson, play)] }
    } else {
        let skip = Button::new(t!("lesson-skip"));
        BoardControls { headline: None, message, buttons: vec![(CloseLesson, skip)] }
    }
}
