//! Writes a pack's questions and pairs for other programs, as XLSX and as GIFT. Both import back unchanged.

mod gift;
mod text_items;
mod xlsx;

pub use gift::gift;
pub use text_items::banks;
pub use xlsx::{template, xlsx};

#[cfg(test)]
mod tests;
