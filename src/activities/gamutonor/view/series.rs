//! A teacher's boards, one after another, up to the usual summary.

use egui::{Rect, Ui};

use super::board_view::{BoardControls, BoardEvent, BoardView};
use super::lesson::Lesson;
use super::{clipboard, ending};
use crate::activities::Game;
use crate::activities::gamutonor::content::Settings;
use crate::activities::gamutonor::rules::board::NumberBoard;
use crate::activities::gamutonor::rules::code::BoardCode;
use crate::activities::gamutonor::rules::save::GamutonorSave;
use crate::activities::gamutonor::rules::session::{BoardSession, board_code_of};
use crate::activities::gamutonor::rules::spec::BoardSpec;
use crate::base::{Message, SeededRng, t};
use crate::rules::Round;
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameStatus, Glyph, RoundStatus, Stage};

/// Every board of a series is scored as this level of the campaign.
const SCORING_LEVEL: u32 = 1;

#[derive(Clone, Copy)]
enum SeriesButton {
    OpenLesson,
    CopyCode,
    ShowSolution,
    NextBoard,
}

/// A round of boards made to a teacher's settings.
pub struct BoardSeries {
    /// The kind of board to deal, or why the settings allow none.
    spec: Result<BoardSpec, Message>,
    /// The boards to practise again. With none, new ones are dealt.
    practice_boards: Vec<BoardCode>,
    board_count: usize,
    boards_done: usize,
    /// The time limit of each board, or 0 for none.
    seconds_per_board: i32,
    session: Option<BoardSession>,
    view: BoardView,
    /// While there is a lesson, it takes the place of the board.
    lesson: Option<Lesson>,
    /// A series keeps only whether the student has seen the lesson.
    save: GamutonorSave,
    rng: SeededRng,
}

impl BoardSeries {
    pub fn new(settings: &Settings, round: Round<'_>) -> Self {
        let mut practice_boards: Vec<BoardCode> = round.practice_items.iter().filter_map(board_code_of).collect();
        practice_boards.dedup();
        let board_count = if practice_boards.is_empty() { settings.board_count() } else { practice_boards.len() };
        let save: GamutonorSave = round.resume();
        let lesson = if save.has_seen_lesson || round.unlocked { None } else { Some(Lesson::new()) };
        let mut series = Self {
            spec: settings.spec().map_err(|problem| problem.message),
            practice_boards,
            board_count,
            boards_done: 0,
            seconds_per_board: round.time_limit(settings.time_limit),
            session: None,
            view: BoardView::default(),
            lesson,
            save,
            rng: round.rng,
        };
        series.start_board(0);
        series
    }

    fn start_board(&mut self, score_so_far: u32) {
        let session = self.next_board().map(BoardSession::new);
        self.session =
            session.map(|session| session.scored(SCORING_LEVEL, score_so_far).with_time_limit(self.seconds_per_board));
        self.view.reset();
    }

    fn next_board(&mut self) -> Option<NumberBoard> {
        if let Some(code) = self.practice_boards.get(self.boards_done)
            && let Some(board) = code.board()
        {
            return Some(board);
        }
        let spec = self.spec.as_ref().ok()?;
        spec.deal(&mut self.rng)
    }

    fn show_why_there_is_no_board(&self, ui: &mut Ui, area: Rect) {
        let sheet = area.at_most(420.0, 160.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let cause = self.spec.as_ref().err().map(Message::to_string).unwrap_or_default();
        FittedText::new(&cause, Font::Bold, 18.0).label(ui, sheet.shrink(GAP));
    }

    fn handle_button(&mut self, ui: &Ui, button: SeriesButton) {
        let Some(session) = &mut self.session else { return };
        match button {
            SeriesButton::OpenLesson => self.lesson = Some(Lesson::new()),
            SeriesButton::CopyCode => clipboard::copy(ui, session.board.code.to_string()),
            SeriesButton::ShowSolution => session.show_solution(),
            SeriesButton::NextBoard => {
                let score = session.score;
                self.boards_done += 1;
                if self.boards_done < self.board_count {
                    self.start_board(score);
                }
            }
        }
    }
}

fn controls(session: &BoardSession, has_more_boards: bool) -> BoardControls<SeriesButton> {
    let mut buttons = Vec::new();
    if session.is_over() {
        if session.can_show_solution() {
            buttons.push((SeriesButton::ShowSolution, Button::new(t!("show-solution"))));
        }
        let label = if has_more_boards { t!("next") } else { t!("finish") };
        buttons.push((SeriesButton::NextBoard, Button::new(label).glyph(Glyph::Forward).primary()));
    } else {
        buttons.push((SeriesButton::OpenLesson, Button::new(t!("how-to-play")).emoji("🎓")));
        buttons.push((SeriesButton::CopyCode, clipboard::code_button(session.board.code)));
    }
    BoardControls { headline: ending::headline(session, t!("board-solved")), message: ending::detail(session), buttons }
}

impl Game for BoardSeries {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        if let Some(lesson) = &mut self.lesson {
            let state = lesson.show(ui, area, stage);
            if state.is_closed() {
                self.lesson = None;
                self.save.has_seen_lesson = true;
                stage.save(&self.save);
            }
            return;
        }
        let Some(session) = &mut self.session else {
            self.show_why_there_is_no_board(ui, area);
            return;
        };
        let has_more_boards = self.boards_done + 1 < self.board_count;
        let controls = controls(session, has_more_boards);
        let was_over = session.is_over();
        match self.view.show(ui, area.at_most(1000.0, 700.0), session, controls, stage) {
            Some(BoardEvent::Changed) if !was_over && session.is_out_of_time() => {
                let attempts = session.record_unanswered();
                stage.report(attempts);
            }
            Some(BoardEvent::Pressed(button)) => self.handle_button(ui, button),
            Some(BoardEvent::Changed) | None => {}
        }
    }

    fn status(&self) -> GameStatus {
        let visible_session = if self.lesson.is_some() { None } else { self.session.as_ref() };
        let clock = visible_session.and_then(|session| session.time_left);
        let is_running = visible_session.is_some_and(|session| !session.is_over());
        let round = RoundStatus {
            progress: Some((self.boards_done, self.board_count)),
            score: self.session.as_ref().map_or(0, |session| session.score),
            shows_score: true,
            is_over: self.boards_done == self.board_count,
            ..RoundStatus::default()
        };
        GameStatus { is_timed: clock.is_some() && is_running, clock, ..GameStatus::hosted(round) }
    }
}
