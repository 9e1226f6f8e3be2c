//! The player's screens, of which one fills the window at a time.

use std::sync::Arc;

use super::profiles_screen::ProfilesScreen;
use super::review_round::ReviewRound;
use super::team_game::TeamGame;
use crate::classwork::session::Session;
use crate::store::library::OpenedPack;

pub enum Screen {
    Profiles(ProfilesScreen),
    /// Its search and filter are kept by the player, so that they outlast a visit to a pack.
    Library,
    Pack(Arc<OpenedPack>),
    Playing(Box<Session>),
    TeamGame(Box<TeamGame>),
    Review(Box<ReviewRound>),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Profiles(ProfilesScreen::default())
    }
}

impl Screen {
    /// The pack that a game on this screen comes from.
    pub fn pack_in_play(&self) -> Option<&Arc<OpenedPack>> {
        match self {
            Self::Playing(session) => Some(session.opened_pack()),
            Self::TeamGame(game) => Some(game.opened_pack()),
            Self::Review(round) => round.session.as_ref().map(Session::opened_pack),
            Self::Profiles(_) | Self::Library | Self::Pack(_) => None,
        }
    }

    pub fn is_pack_page(&self) -> bool {
        matches!(self, Self::Pack(_))
    }
}
