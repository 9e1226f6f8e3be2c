//! A list of items as a table: which columns it has, what each cell holds, and the edits that change a cell.
//!
//! Nothing here draws. The table on the screen is `workbench/panes/table_view.rs`.

pub mod cell;
pub mod columns;
pub mod pasted_rows;
pub mod plain_text;
