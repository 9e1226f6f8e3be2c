//! The whole game: its menu, its lesson and its three modes.

use std::time::Duration;

use egui::{Rect, Ui};

use super::SaveChange;
use super::campaign_map::{self, CampaignMap, MapChoice};
use super::lesson::Lesson;
use super::menu::{Menu, MenuChoice};
use super::mode_screen::{Discard, ModeScreen};
use super::victory::{Victory, VictoryChoice};
use crate::activities::Game;
use crate::activities::gamutonor::rules::save::{BoardDealer, GameMode, GamutonorSave};
use crate::activities::gamutonor::rules::session::BoardSession;
use crate::activities::gamutonor::rules::spec::LAST_LEVEL;
use crate::base::t;
use crate::media::SoundEffect;
use crate::rules::Round;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::theme::{self, Font};
use crate::ui::{FittedText, GameStatus, Scene, Stage};

enum GamutonorScreen {
    Menu(Menu),
    Lesson {
        lesson: Box<Lesson>,
        /// The mode that the student was on the way to. Without one, the lesson leads back to the menu.
        next_mode: Option<GameMode>,
    },
    Mode(Box<ModeScreen>),
    Map(CampaignMap),
    Victory(Victory),
}

/// Gamutonor as a long game, which draws its own screens and is saved for each student.
pub struct FullGame {
    save: GamutonorSave,
    screen: GamutonorScreen,
    time_on_menu: Duration,
    dealer: BoardDealer,
    /// Whether hardcore is open without being earned, so that a teacher can try it.
    all_unlocked: bool,
    /// The second of the board's clock at which the game was last saved.
    saved_at_second: Option<u64>,
}

impl FullGame {
    pub fn new(round: Round<'_>) -> Self {
        Self {
            save: round.resume(),
            screen: GamutonorScreen::Menu(Menu::default()),
            time_on_menu: Duration::ZERO,
            all_unlocked: round.unlocked,
            dealer: BoardDealer { rng: round.rng, untimed: round.untimed },
            saved_at_second: None,
        }
    }

    fn open_menu(&mut self) {
        self.screen = GamutonorScreen::Menu(Menu::default());
        self.time_on_menu = Duration::ZERO;
    }

    fn open_lesson(&mut self, next_mode: Option<GameMode>) {
        self.screen = GamutonorScreen::Lesson { lesson: Box::new(Lesson::new()), next_mode };
    }

    /// A student's first game starts with the lesson, and the campaign with its map.
    fn open_mode(&mut self, mode: GameMode) {
        if !self.save.has_seen_lesson {
            self.open_lesson(Some(mode));
        } else if mode == GameMode::Campaign {
            self.screen = GamutonorScreen::Map(CampaignMap::default());
        } else {
            self.open_board(mode);
        }
    }

    /// Resumes the mode's board or deals it a new one.
    fn open_board(&mut self, mode: GameMode) {
        match self.save.session_mut(mode) {
            Some(session) if !session.is_over() => {
                // The student's time limits may have been lifted since this board was dealt.
                if self.dealer.untimed {
                    session.time_left = None;
                }
            }
            _ => self.save.deal(mode, &mut self.dealer),
        }
        self.screen = GamutonorScreen::Mode(Box::new(ModeScreen::new(mode)));
    }

    /// The session whose board is on the screen.
    fn visible_session(&self) -> Option<&BoardSession> {
        match &self.screen {
            GamutonorScreen::Mode(screen) if !screen.panel_covers_board => self.save.session(screen.mode),
            _ => None,
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) -> SaveChange {
        match &mut self.screen {
            GamutonorScreen::Mode(screen) => {
                let change = screen.show(ui, area, &mut self.save, &mut self.dealer, stage);
                if screen.has_reached_landmark {
                    self.open_landmark(stage);
                }
                change
            }
            GamutonorScreen::Map(map) => {
                let Some(choice) = map.show(ui, area, &self.save, stage) else { return SaveChange::Unchanged };
                if let MapChoice::StartAt(level) = choice {
                    self.save.start_campaign_at(level, &mut self.dealer);
                }
                self.open_board(GameMode::Campaign);
                SaveChange::Changed
            }
            GamutonorScreen::Victory(victory) => {
                match victory.show(ui, area, stage) {
                    Some(VictoryChoice::KeepPlaying) => self.open_board(GameMode::Campaign),
                    Some(VictoryChoice::Menu) => self.open_menu(),
                    None => return SaveChange::Unchanged,
                }
                SaveChange::Changed
            }
            GamutonorScreen::Lesson { lesson, next_mode } => {
                let next_mode = *next_mode;
                let title = t!("how-to-play");
                FittedText::new(&title, Font::Numbers, theme::DISPLAY)
                    .color(theme::WHITE)
                    .label(ui, stage.heading_rect);
                let state = lesson.show(ui, area, stage);
                if state.is_open() {
                    return SaveChange::Unchanged;
                }
                self.finish_lesson(next_mode);
                SaveChange::Changed
            }
            GamutonorScreen::Menu(menu) => {
                self.time_on_menu += stage.elapsed;
                let has_hardcore = self.all_unlocked || self.save.is_hardcore_unlocked();
                match menu.show(ui, area, &self.save, has_hardcore, stage) {
                    // The wait keeps a double click on the screen before from choosing something here.
                    Some(choice) if self.time_on_menu >= DOUBLE_CLICK_GUARD => {
                        self.follow_menu_choice(choice);
                        stage.speaker.play_effect(SoundEffect::Tick);
                        SaveChange::Changed
                    }
                    _ => SaveChange::Unchanged,
                }
            }
        }
    }

    /// Shows the ending after the last level, and the map after the last of any other stretch.
    fn open_landmark(&mut self, stage: &Stage<'_>) {
        stage.speaker.play_effect(SoundEffect::Magic);
        self.screen = match self.save.session(GameMode::Campaign) {
            Some(session) if session.level == LAST_LEVEL => GamutonorScreen::Victory(Victory::new(session.score)),
            _ => GamutonorScreen::Map(CampaignMap::default()),
        };
    }

    fn scene(&self) -> Scene {
        match &self.screen {
            GamutonorScreen::Mode(screen) if screen.mode == GameMode::Campaign => {
                let level = self.save.session(GameMode::Campaign).map_or(1, |session| session.level);
                campaign_map::scene_of(level)
            }
            GamutonorScreen::Victory(_) => campaign_map::scene_of(LAST_LEVEL),
            _ => Scene::Workshop,
        }
    }

    fn finish_lesson(&mut self, next_mode: Option<GameMode>) {
        self.save.has_seen_lesson = true;
        self.open_menu();
        if let Some(mode) = next_mode {
            self.open_mode(mode);
        }
    }

    fn follow_menu_choice(&mut self, choice: MenuChoice) {
        match choice {
            MenuChoice::Mode(mode) => self.open_mode(mode),
            MenuChoice::Lesson => self.open_lesson(None),
            MenuChoice::TypedBoard(board) if self.save.has_seen_lesson => {
                let mut screen = ModeScreen::new(GameMode::FreePlay);
                screen.request(Discard::TypedBoard(board), &mut self.save, &mut self.dealer);
                self.screen = GamutonorScreen::Mode(Box::new(screen));
            }
            MenuChoice::TypedBoard(board) => {
                self.save.start_typed_board(board);
                self.open_mode(GameMode::FreePlay);
            }
        }
    }
}

impl Game for FullGame {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let change = self.show_screen(ui, area, stage);
        // The clock is saved every second, so that closing the app wins no time back.
        let second = self.visible_session().map(|session| session.elapsed.as_secs());
        if change == SaveChange::Changed || second != self.saved_at_second {
            self.saved_at_second = second;
            stage.save(&self.save);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        let running = self.visible_session().filter(|session| !session.is_over());
        let time_left = running.and_then(|session| session.time_left);
        let stopwatch = match running {
            Some(session) if self.save.shows_stopwatch && !session.is_scored() => Some(session.elapsed),
            _ => None,
        };
        GameStatus {
            clock: time_left.or(stopwatch),
            is_timed: time_left.is_some(),
            ..GameStatus::long_game(self.scene())
        }
    }

    fn back(&mut self) -> bool {
        match &mut self.screen {
            GamutonorScreen::Menu(_) => return false,
            GamutonorScreen::Mode(screen) if screen.panel_covers_board => screen.panel_covers_board = false,
            _ => self.open_menu(),
        }
        true
    }
}
