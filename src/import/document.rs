//! What the readers of word processors' files share: labels of lists, tables, and the choice of how to read the whole.

use super::builder::ImportBuilder;
use super::options::ImportOptions;
use super::prose::{self, Label, LabelKind, LabelStyle, LineBuilder, LineLoss, ProseLine};
use super::table::{self, Sheet};
use super::{list_numbers, typed_gaps};
use crate::base::{Message, msg};

/// The lines of each cell of each row.
pub type TableLines = Vec<Vec<Vec<ProseLine>>>;

/// The label of one paragraph of a list.
pub struct ListLabel {
    /// As someone would have typed it, with a space after it.
    pub written: String,
    pub label: Label,
}

impl ListLabel {
    /// `counter` is how the list writes its first item: "1", "a", "A", "i" or "I". An empty one is a bullet.
    pub fn new(counter: &str, value: usize, style: LabelStyle) -> Self {
        let number = list_numbers::counted_like(counter, value);
        let (kind, written) = match counter {
            "" => (LabelKind::Bullet, "• ".to_owned()),
            "a" | "A" => (LabelKind::Letter, format!("{number}) ")),
            "i" | "I" => (LabelKind::Roman, format!("{number}. ")),
            _ => (LabelKind::Number, format!("{number}. ")),
        };
        let value = if kind == LabelKind::Bullet { 0 } else { value };
        Self { label: Label { kind, value, style, end: written.len(), is_marked: false, is_doubtful: false }, written }
    }
}

/// Reads a document as typed questions, as a text with gaps or, when it is neither, by its tables.
pub fn read(
    lines: &[ProseLine],
    tables: &[TableLines],
    options: &ImportOptions,
    builder: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    let mut sheets = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        sheets.push(to_sheet(table, &format!("{} {}", builder.imported.title, index + 1))?);
    }
    let questions = prose::count_questions(lines);
    if questions.total == 0 {
        let whole = prose::join_lines(lines);
        if whole.pictures.is_empty() && whole.losses.is_empty() && typed_gaps::has_gaps(&whole.text) {
            return typed_gaps::read(&whole.text, builder);
        }
    }
    let has_headed_table = sheets.iter().any(table::has_header);
    if sheets.is_empty() || questions.complete > 0 || (questions.total > 0 && !has_headed_table) {
        return prose::read(lines, options.key_style, builder);
    }
    builder.note_on_file(msg!("changed-tables-only"));
    table::read(sheets, options, builder)
}

/// A row whose cells each have one line becomes one line, with tabs. Any other gives its cells one after another.
pub fn table_as_lines(rows: &TableLines, last_number: usize) -> Vec<ProseLine> {
    let mut lines = Vec::new();
    for cells in rows {
        let cell_lines = cells.iter().flatten().cloned();
        if cells.iter().any(|cell| cell.len() > 1) {
            lines.extend(cell_lines);
            continue;
        }
        let mut joined = LineBuilder::new(cells.iter().flatten().next().map_or(last_number, |line| line.number));
        for line in cell_lines {
            joined.push_cell(line);
        }
        lines.push(joined.finish());
    }
    lines
}

fn to_sheet(table: &TableLines, name: &str) -> Result<Sheet, Message> {
    let mut sheet = Sheet::named(name);
    for (number, row) in (1..).zip(table) {
        let mut cells = Vec::new();
        let mut emphases = Vec::new();
        for lines in row {
            let content = prose::join_lines(lines);
            if !content.pictures.is_empty() {
                sheet.note(msg!("changed-cell-pictures"));
            }
            for loss in &content.losses {
                sheet.note(loss_in_table(*loss));
            }
            if content.has_marked_words {
                sheet.note(msg!("changed-underline"));
            }
            cells.push(content.text);
            emphases.push(content.emphasis);
        }
        sheet.add_emphasized_row(number, cells, emphases)?;
    }
    Ok(sheet)
}

fn loss_in_table(loss: LineLoss) -> Message {
    match loss {
        LineLoss::UnreadEquation => msg!("changed-equation-lost"),
        LineLoss::Drawing => msg!("changed-cell-pictures"),
        LineLoss::UnknownSymbol => msg!("changed-symbol"),
        LineLoss::StruckText => msg!("changed-struck"),
    }
}
