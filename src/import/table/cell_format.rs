//! Writes the value of an Excel cell as Excel shows it.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, Locale, NumberFormat};

use crate::base::{Lang, t};

/// The built-in formats that Excel leaves to the computer's region. Here they put the day first.
const REGIONAL_DATE: u32 = 14;
const REGIONAL_DATE_AND_TIME: u32 = 22;
const FORMAT_CODE_BYTES_LIMIT: usize = 256;

/// The format with this built-in id, or with the code that the workbook gives it. `None` is General or plain text.
pub fn number_format(id: Option<u32>, workbook_code: Option<&str>) -> Option<NumberFormat> {
    let code = match (id, workbook_code) {
        (Some(REGIONAL_DATE), _) => "dd/mm/yyyy",
        (Some(REGIONAL_DATE_AND_TIME), _) => "dd/mm/yyyy h:mm",
        (_, Some(code)) if !code.is_empty() => code,
        _ => ssfmt::format_code_from_id(id?)?,
    };
    if code.eq_ignore_ascii_case("general") || code == "@" || code.len() >= FORMAT_CODE_BYTES_LIMIT {
        return None;
    }
    NumberFormat::parse(code).ok()
}

/// Formats the cells of one workbook, in the current language.
pub struct CellFormatter(FormatOptions);

impl CellFormatter {
    /// Workbooks from old Macs count their dates from 1904 instead of 1900.
    pub fn new(has_1904_epoch: bool) -> Self {
        let date_system = if has_1904_epoch { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let locale = if Lang::current() == Lang::Es { spanish_locale() } else { Locale::en_us() };
        Self(FormatOptions { date_system, locale })
    }

    pub fn text_of(&self, value: Data, format: Option<&NumberFormat>) -> String {
        let number = match value {
            Data::Int(number) => number as f64,
            Data::Float(number) => number,
            Data::DateTime(time) => time.as_f64(),
            Data::Bool(true) => return t!("answer-true"),
            Data::Bool(false) => return t!("answer-false"),
            Data::String(text) => return text,
            other => return other.to_string(),
        };
        let formatted = format.and_then(|format| format.try_format(number, &self.0).ok());
        formatted.unwrap_or_else(|| general_format(number))
    }
}

/// A spreadsheet keeps 15 digits, so 0.1 + 0.2 shows as 0.3.
fn general_format(number: f64) -> String {
    let rounded = format!("{number:.14e}").parse().unwrap_or(number);
    rounded.to_string()
}

fn spanish_locale() -> Locale {
    Locale {
        month_names_full: [
            "enero",
            "febrero",
            "marzo",
            "abril",
            "mayo",
            "junio",
            "julio",
            "agosto",
            "septiembre",
            "octubre",
            "noviembre",
            "diciembre",
        ],
        month_names_short: ["ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic"],
        day_names_full: ["domingo", "lunes", "martes", "miércoles", "jueves", "viernes", "sábado"],
        day_names_short: ["dom", "lun", "mar", "mié", "jue", "vie", "sáb"],
        ..Locale::en_us()
    }
}
