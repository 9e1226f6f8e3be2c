//! Questions and pairs in rows and columns, wherever the cells came from.
//!
//! `separated`, `xlsx`, `xls` and `ods` each turn a file into [`Sheet`]s. [`read`] then works out what each column
//! holds, and makes a question or a pair of each row.

mod anki;
mod cell_format;
mod header;
mod key_column;
mod layout;
pub mod ods;
mod pair_rows;
mod question_rows;
mod reader;
mod role_guessing;
pub mod separated;
mod sheet;
pub mod xls;
mod xls_formats;
pub mod xlsx;

pub use super::column_role::ColumnRole;
pub use super::imported::SheetOverview;
pub use super::options::{KeyStyle, SheetOptions};
pub use reader::read;
pub use sheet::Sheet;
