//! A page for each student, to send home.

use super::ReportRequest;
use crate::base::{Message, Progress, calendar, t, text};
use crate::formula;
use crate::print::PrintedPdf;
use crate::print::table::{self, OnePageReport, PrintTable};
use crate::report::figures::{PackColumns, WEAK_RESULT_PERCENT};
use crate::report::marking::Marking;
use crate::report::{Class, Figures};

// With these, a page holds everything without being made much smaller.
const MAX_WORK_ROWS: usize = 20;
const MAX_CATEGORIES: usize = 6;
const MAX_MISSED_ITEMS: usize = 5;
const MAX_CELL_CHARS: usize = 130;

pub fn write(
    class: &Class,
    figures: &Figures,
    only_student: Option<usize>,
    request: &ReportRequest,
    progress: &Progress,
) -> Result<PrintedPdf, Message> {
    let students = (0..class.students.len()).filter(|student| only_student.is_none_or(|only| only == *student));
    let page_of = |student: usize| {
        let mut tables = vec![
            work_table(figures, student, request.marking),
            categories_table(figures, student),
            missed_table(figures, student),
        ];
        tables.retain(|table| !table.rows.is_empty());
        OnePageReport {
            heading: request.heading.clone(),
            title: class.students[student].label.clone(),
            subtitle: format!("{} · {}", t!("student-report"), calendar::day_with_year(calendar::today())),
            tables,
            lines_to_fill: vec![t!("student-report-comments"), String::new(), t!("student-report-signature")],
        }
    };
    table::print_one_page_reports(&t!("student-report"), students.map(page_of), request.paper, progress)
}

fn cell(text: &str) -> (String, bool) {
    (formula::excerpt(&text.replace('\n', " / "), MAX_CELL_CHARS), false)
}

/// A row for each pack and, while they fit, for each of its activities.
fn work_table(figures: &Figures, student: usize, marking: Marking) -> PrintTable {
    let cells = &figures.cells[student];
    let concerns_student =
        |pack: &&PackColumns| pack.is_assignment || figures.packs.len() == 1 || pack.work_in(cells).has_started;
    let packs: Vec<_> = figures.packs.iter().filter(concerns_student).collect();
    let lists_activities = packs.iter().map(|pack| 1 + pack.columns.len()).sum::<usize>() <= MAX_WORK_ROWS;
    let mut rows = Vec::new();
    for pack in packs {
        let work = pack.work_in(cells);
        let mark =
            work.mark(marking).map(|mark| t!("student-report-mark", mark = marking.format(mark))).unwrap_or_default();
        rows.push(
            [text::excerpt(&pack.title, MAX_CELL_CHARS), mark, work.remarks()]
                .map(|text| (text, lists_activities))
                .into(),
        );
        for column in pack.columns.clone().filter(|_| lists_activities) {
            let results = cells.get(&column).and_then(|cell| cell.first_and_best);
            let percent = results.map(|results| format!("{}%", marking.counted(results))).unwrap_or_default();
            let remark = match (results, cells.get(&column)) {
                (Some([first, best]), _) if best > first => t!("student-report-improved", first = first, best = best),
                (Some(_), _) => String::new(),
                (None, Some(played)) => played.state_without_result(),
                (None, None) => t!("work-not-done"),
            };
            rows.push(vec![cell(&figures.columns[column].title), cell(&percent), cell(&remark)]);
        }
    }
    let columns = vec![(t!("column-activity"), 4.0), (t!("column-verdict"), 1.6), (t!("column-remarks"), 2.6)];
    PrintTable { title: t!("student-report-work"), note: marking.method(), columns, rows }
}

fn categories_table(figures: &Figures, student: usize) -> PrintTable {
    let own =
        figures.categories.iter().filter_map(|category| Some((&category.name, *category.of_students.get(&student)?)));
    let mut counts: Vec<_> = own.collect();
    counts.sort_by_key(|(_, count)| count.percent());
    let mut rows = Vec::new();
    for (name, count) in counts.into_iter().take(MAX_CATEGORIES) {
        let advice = if count.percent() < WEAK_RESULT_PERCENT { t!("student-report-revise") } else { String::new() };
        rows.push(vec![cell(name), cell(&t!("work-part", done = count.right, total = count.asked)), cell(&advice)]);
    }
    let columns = vec![(t!("field-categoria"), 4.0), (t!("column-right"), 1.6), (t!("column-remarks"), 2.6)];
    PrintTable { title: t!("class-categories"), note: String::new(), columns, rows }
}

fn missed_table(figures: &Figures, student: usize) -> PrintTable {
    // A question that is only a picture would mean nothing here.
    let missed = figures
        .missed_items
        .iter()
        .filter(|item| item.missed_by.contains(&student) && !item.is_outdated && item.pictures.is_empty());
    let rows = missed
        .take(MAX_MISSED_ITEMS)
        .map(|item| vec![cell(&item.wording.prompt), cell(&item.wording.expected)])
        .collect();
    let columns = vec![(t!("column-question"), 5.6), (t!("column-expected"), 2.6)];
    PrintTable { title: t!("student-report-missed"), note: String::new(), columns, rows }
}
