//! What students see: choosing a profile, the library, a pack, and its games.

mod actions;

pub mod backup_dialog;
mod controller;
mod dialogs;
mod hand_in;
mod header;
mod install_stage;
pub mod installer;
mod library_screen;
mod pack_page;

mod pending_work;
mod pin_form;
mod pin_prompt;

mod profiles_screen;
mod recording;
mod review_offer;
mod review_round;
mod screen;
mod services;

mod settings_dialog;
mod suggestions;
mod team_game;
mod team_setup;
pub mod visible_packs;

pub use actions::{EditorRequest, PlayerAction, TeacherRoute};
pub use controller::Player;
pub use profiles_screen::{paint_first_backdrop, prepare_first_screen};
pub use services::{LibraryScan, Services, StartupJobs};
