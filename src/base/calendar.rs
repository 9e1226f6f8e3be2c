//! Days, as packs write them and as people say them.

use chrono::{DateTime, Datelike, Local, NaiveDate, Utc};

use super::t;

/// The day that a pack writes as `2027-03-15`.
pub fn parse_day(text: &str) -> Option<NaiveDate> {
    // A shorter first number would be the day of `15-03-27`, and not a year.
    text.trim().parse().ok().filter(|day: &NaiveDate| (1000..=9999).contains(&day.year()))
}

/// Milliseconds since 1970, UTC, which is how the database and result files keep time.
pub fn now_millis() -> i64 {
    Utc::now().timestamp_millis()
}

pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

/// The day here at a moment given in milliseconds since 1970, UTC.
pub fn day_at(millis: i64) -> NaiveDate {
    DateTime::from_timestamp_millis(millis).unwrap_or_default().with_timezone(&Local).date_naive()
}

/// "lunes 15 de marzo".
pub fn day_in_words(day: NaiveDate) -> String {
    t!("day-in-words", weekday = weekday_name(day), day = day.day(), month = month_name(day))
}

pub fn day_with_year(day: NaiveDate) -> String {
    t!("day-with-year", day = day_in_words(day), year = day.year().to_string())
}

pub fn month_name(day: NaiveDate) -> String {
    nth_word(&t!("month-names"), day.month0())
}

pub fn weekday_name(day: NaiveDate) -> String {
    nth_word(&t!("weekday-names"), day.weekday().num_days_from_monday())
}

fn nth_word(words: &str, index: u32) -> String {
    words.split(' ').nth(index as usize).unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_day_that_starts_with_its_year_is_read() {
        assert_eq!(day_in_words(parse_day(" 2027-03-15").unwrap()), "lunes 15 de marzo");
        for text in ["15-03-27", "15/03/2027", "2027-02-30", "mañana", ""] {
            assert_eq!(parse_day(text), None, "{text}");
        }
    }
}
