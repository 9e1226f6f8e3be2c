//! What a game tells its host about how it stands, and so what the host draws around it.

use std::time::Duration;

use egui::Rect;

use crate::rules::{Clock, Score};
use crate::ui::Scene;

/// How a game stands, which its host asks in every frame.
#[derive(Clone, Copy, Debug)]
pub struct GameStatus {
    pub chrome: Chrome,
    /// The time to show: what is left or, without a limit, what has been taken.
    pub clock: Option<Duration>,
    /// Whether a time limit is running, shown or not.
    pub is_timed: bool,
}

/// Who draws what surrounds a game: its heading, its counters and its ending.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chrome {
    /// The host draws them around one round, and ends it with the summary.
    Hosted(RoundStatus),
    /// A long game draws them itself, in this scene. It saves as it goes, so it can always be resumed.
    LongGame(Scene),
}

/// How one round of a hosted game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoundStatus {
    /// How many items are done, and how many there are.
    pub progress: Option<(usize, usize)>,
    pub score: u32,
    /// Whether the score is shown during play.
    pub shows_score: bool,
    /// How many moves have been made, in a game that shows that.
    pub moves: Option<u32>,
    /// Whether the round has ended, so that the host shows its summary.
    pub is_over: bool,
    /// The part of the scene that a playing video hid in the last frame, which need not be painted.
    pub hidden_by_video: Option<Rect>,
    /// Whether an answered question is still on the screen.
    pub shows_feedback: bool,
    /// Whether it has cards or pieces with words, which the bar offers to read aloud.
    pub narrates: bool,
    /// How much of a video or a picture has been looked at, which limits the stars.
    pub seen_percent: Option<usize>,
    /// The scene that it stands in, when that is not its kind's.
    pub scene: Option<Scene>,
    /// Whether leaving loses nothing.
    pub resumes: bool,
}

impl GameStatus {
    /// The status of a round that the host surrounds, with no clock.
    pub fn hosted(round: RoundStatus) -> Self {
        Self { chrome: Chrome::Hosted(round), clock: None, is_timed: false }
    }

    /// The status of a round with points and perhaps a time limit, whose clock does not run while `is_stopped`.
    pub fn of_board(progress: (usize, usize), score: Score, clock: &Clock, is_stopped: bool, is_over: bool) -> Self {
        let round = RoundStatus {
            progress: Some(progress),
            score: score.points(),
            shows_score: true,
            is_over,
            ..RoundStatus::default()
        };
        Self { clock: clock.left(), is_timed: clock.left().is_some() && !is_stopped, ..Self::hosted(round) }
    }

    /// The same, for a game whose pieces the bar offers to read aloud.
    pub fn narrated(mut self) -> Self {
        if let Chrome::Hosted(round) = &mut self.chrome {
            round.narrates = true;
        }
        self
    }

    /// The status of a long game that stands in `scene`, with no clock.
    pub fn long_game(scene: Scene) -> Self {
        Self { chrome: Chrome::LongGame(scene), clock: None, is_timed: false }
    }

    /// How the round stands, unless this is a long game.
    pub fn round(&self) -> Option<RoundStatus> {
        match self.chrome {
            Chrome::Hosted(round) => Some(round),
            Chrome::LongGame(_) => None,
        }
    }

    /// The clock in whole seconds. A countdown is rounded up, so that it reads zero only when the time is up.
    pub fn shown_seconds(&self) -> Option<u64> {
        let clock = self.clock?;
        let rounds_up = self.is_timed && clock.subsec_nanos() > 0;
        if rounds_up { Some(clock.as_secs() + 1) } else { Some(clock.as_secs()) }
    }
}

impl Default for GameStatus {
    fn default() -> Self {
        Self::hosted(RoundStatus::default())
    }
}
