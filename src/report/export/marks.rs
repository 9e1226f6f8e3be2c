//! The tables that are about whole students: their marks, their categories and who needs help.

use super::csv;
use super::tables::{CellValue, ReportTable, ReportTables, column, text_cell};
use crate::base::t;
use crate::report::marking::Marking;

impl<'a> ReportTables<'a> {
    /// A row for each student, with a mark for each pack. What a mark does not say is in a last column.
    pub fn marks(self, marking: Marking) -> ReportTable<'a> {
        let mut columns = vec![column(t!("column-student"), 28)];
        columns.extend(self.figures.packs.iter().map(|pack| column(pack.title.replace('\n', " "), 18)));
        columns.push(column(t!("column-remarks"), 50));
        let rows = (0..self.class.students.len()).map(move |student| self.marks_row(student, marking));
        ReportTable { name: t!("class-marks"), columns, rows: Box::new(rows) }
    }

    fn marks_row(self, student: usize, marking: Marking) -> Vec<CellValue> {
        let mut row = vec![text_cell(&self.class.students[student].label)];
        let mut remarks = Vec::new();
        for pack in &self.figures.packs {
            let work = pack.work_in(&self.figures.cells[student]);
            row.push(work.mark(marking).map_or(CellValue::Empty, |mark| CellValue::Mark(mark, marking)));
            match work.remarks() {
                remark if remark.is_empty() => {}
                remark if self.figures.packs.len() == 1 => remarks.push(remark),
                remark => remarks.push(format!("{}: {remark}", pack.title)),
            }
        }
        row.push(text_cell(&remarks.join(". ")));
        row
    }

    /// A row for each student and one for the class, with a column for each category.
    pub fn categories(self) -> ReportTable<'a> {
        let categories = &self.figures.categories;
        let mut columns = vec![column(t!("column-student"), 28)];
        columns.extend(categories.iter().map(|category| column(category.name.clone(), 16)));
        let mut rows = Vec::new();
        for (index, student) in self.class.students.iter().enumerate() {
            let counts = categories.iter().map(|category| category.of_students.get(&index));
            let cells = counts.map(|count| count.map_or(CellValue::Empty, |count| CellValue::Percent(count.percent())));
            rows.push([text_cell(&student.label)].into_iter().chain(cells).collect());
        }
        let of_class = categories.iter().map(|category| CellValue::Percent(category.of_class.percent()));
        rows.push([text_cell(&t!("class"))].into_iter().chain(of_class).collect());
        ReportTable { name: t!("class-categories"), columns, rows: Box::new(rows.into_iter()) }
    }

    pub fn difficulties(self) -> ReportTable<'a> {
        let columns = vec![column(t!("column-student"), 28), column(t!("column-help-with"), 90)];
        let rows = self.figures.difficulties.iter().map(move |difficulties| {
            vec![text_cell(&self.class.students[difficulties.student].label), text_cell(&difficulties.listed())]
        });
        ReportTable { name: t!("class-help"), columns, rows: Box::new(rows) }
    }

    /// The marks as the cells of a spreadsheet.
    pub fn marks_for_clipboard(self, marking: Marking) -> String {
        String::from_utf8_lossy(&csv::write_with_tabs(self.marks(marking)).unwrap_or_default()).into_owned()
    }
}
