//! What the student is told when a board ends.

use crate::activities::gamutonor::rules::session::{BoardSession, SessionEnd, WinBonus};
use crate::base::t;
use crate::ui::paint::text;

/// The headline of a board that has ended, which is `praise` if it was won.
pub fn headline(session: &BoardSession, praise: String) -> Option<String> {
    Some(match session.end? {
        SessionEnd::Won(_) => praise,
        SessionEnd::OutOfTime => t!("out-of-time"),
        SessionEnd::SolutionShown => t!("solution"),
    })
}

/// The sentence that goes with the headline.
pub fn detail(session: &BoardSession) -> Option<String> {
    Some(match session.end? {
        SessionEnd::Won(_) if !session.is_scored() => {
            t!("solved-in", time = text::format_clock(session.elapsed.as_secs()))
        }
        SessionEnd::Won(WinBonus { board, time: 0 }) => t!("board-bonus", board = board),
        SessionEnd::Won(WinBonus { board, time }) => t!("board-bonuses", board = board, time = time),
        SessionEnd::OutOfTime => format!("{}.", t!("points", count = session.score)),
        SessionEnd::SolutionShown => t!("solution-detail"),
    })
}
