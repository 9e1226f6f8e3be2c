//! Shows stored times, which are milliseconds since 1970 in UTC, as local dates.

use chrono::{DateTime, Datelike, Local, NaiveDateTime};

use crate::base::Lang;

/// The end of the year 9998, past which a spreadsheet has no dates. A result file may hold any number as a time.
const LATEST_MILLIS: i64 = 253_370_000_000_000;

/// A stored time in this computer's time zone.
pub fn local_time(millis: i64) -> NaiveDateTime {
    let utc = DateTime::from_timestamp_millis(millis.clamp(0, LATEST_MILLIS)).unwrap_or_default();
    utc.with_timezone(&Local).naive_local()
}

/// The date of a stored time, as the current language writes it.
pub fn format_date(millis: i64) -> String {
    let date = local_time(millis);
    match Lang::current() {
        Lang::Es => format!("{:02}/{:02}/{}", date.day(), date.month(), date.year()),
        Lang::En => format!("{}-{:02}-{:02}", date.year(), date.month(), date.day()),
    }
}
