//! Everything kept in the data folder: progress, the library, drafts and the teacher's PIN.

pub mod backup;
pub mod class;
pub mod class_packs;
mod client;

mod columns;
mod data_dir;
mod database;
mod database_error;
pub mod draft;
mod draft_autosave;
pub mod draft_file;
mod draft_media_backup;
mod draft_state;
mod file_link;
mod imported_results;
pub mod incoming_pack;
pub mod library;
mod library_entry;
mod library_index;
mod local_results;
pub mod pin;
pub mod portable_export;
mod profiles;
pub mod results_sync;
pub mod school;
mod session_copy;
mod settings;
pub mod standings;
mod storage;
mod worker;
pub mod writes;

pub use client::Store;
pub use data_dir::DataDir;
pub use settings::Settings;
pub use worker::{DatabaseHandle, StoreEvent};

#[cfg(test)]
mod class_tests;
#[cfg(test)]
mod tests;
