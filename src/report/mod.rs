//! What a class has learned: result files, the figures drawn from them, and their exports.

pub mod class;
pub mod export;
pub mod figures;
pub mod gather;
pub mod results;
pub mod review;
pub mod roster;
mod tables;

pub use class::Class;
pub use figures::Figures;
pub use results::Results;

/// A class has hundreds of thousands of answers, and the standard hasher would take most of the time to count them.
pub type QuickMap<K, V> = std::collections::HashMap<K, V, foldhash::fast::RandomState>;

/// A stored time on this computer's clock.
pub fn local(millis: i64) -> chrono::NaiveDateTime {
    let time = chrono::DateTime::from_timestamp_millis(millis.clamp(0, results::LATEST)).unwrap_or_default();
    time.with_timezone(&chrono::Local).naive_local()
}

/// The day of a stored time, as the language writes it.
pub fn day(millis: i64) -> String {
    use chrono::Datelike;
    let date = local(millis);
    match crate::base::Lang::current() {
        crate::base::Lang::Es => format!("{:02}/{:02}/{}", date.day(), date.month(), date.year()),
        crate::base::Lang::En => format!("{}-{:02}-{:02}", date.year(), date.month(), date.day()),
    }
}

#[cfg(any(test, feature = "bench"))]
pub mod simulation;
#[cfg(test)]
pub mod tests;
