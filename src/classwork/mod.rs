//! A student's way through one pack, the same on the desktop and in a page: its overview, its rounds and their results.

mod activity_card;
pub mod assignment;
pub mod pack_overview;
pub mod pack_progress;
pub mod profile_form;
pub mod results;
pub mod session;
pub mod standings;
