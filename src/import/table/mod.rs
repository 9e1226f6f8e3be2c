//! Questions and pairs in rows and columns, wherever the cells came from.
//!
//! `separated`, `xlsx`, `xls` and `ods` each turn a file into [`Sheet`]s. [`read`] then works out what each column
//! holds, and makes a question or a pair of each row. A sheet that does not have one question to a row is first put in
//! that shape by `reshape`, or handed to the reader of typed questions by `outline`.

pub mod anki;
mod cell_format;
mod header;
mod key_column;
mod layout;
pub mod ods;
mod ods_styles;
mod outline;
mod pair_rows;
mod question_rows;
mod reader;
mod reshape;
mod role_guessing;
pub mod separated;
mod sheet;
mod time_limit;
pub mod xls;
mod xls_formats;
pub mod xlsx;
mod xlsx_scripts;

pub use super::column_role::ColumnRole;
pub use super::imported::SheetOverview;
pub use super::options::SheetOptions;
pub use header::has_header;
pub use reader::read;
pub use sheet::Sheet;
