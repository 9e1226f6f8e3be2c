//! Writes a pack's questions and pairs for other programs, as XLSX and as GIFT. Both import back unchanged.
//! It also writes a whole pack as a page that plays it.

mod gift;
mod prepared;
mod text_items;
pub mod web;
mod xlsx;

pub use gift::to_gift;
pub use prepared::{OtherFormat, PreparedExport};
pub use text_items::text_banks;
pub use xlsx::{to_xlsx, xlsx_template};

#[cfg(test)]
mod tests;
