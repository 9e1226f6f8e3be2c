//! A career in words and figures, as both its screens and its poster give it.

use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Award, Career, Club, GameTotals, Honour};
use crate::activities::legend::terms::Terms;
use crate::base::t;

/// A number as it is shown, with what it counts.
pub struct NamedFigure {
    pub name: String,
    pub value: String,
}

impl NamedFigure {
    fn new(name: String, value: impl ToString) -> Self {
        Self { name, value: value.to_string() }
    }
}

/// A run of splits spent at one club.
pub struct ClubStay<'a> {
    pub club: &'a Club,
    /// The splits in words, such as "Split 3–5".
    pub splits: String,
}

pub fn player_name(career: &Career) -> String {
    format!("{} #{}", career.character.nick, career.character.number)
}

pub fn stars_and_points(career: &Career) -> String {
    let stars = "⭐".repeat(career.stars().into());
    format!("{stars} {}", t!("points", count = career.score()))
}

/// The player's role, home region and hand.
pub fn profile_line(rules: CareerRules<'_>, career: &Career) -> String {
    let character = &career.character;
    let role = rules.role(&character.role);
    let region = rules.region(&character.home_region);
    let hand = if character.uses_second_hand { rules.terms().second_hand() } else { rules.terms().first_hand() };
    let line = format!("{} {} · {} {} · {hand}", role.icon, role.name, region.flag, region.name);
    line.trim().to_owned()
}

pub fn honour_icon(honour: &Honour) -> &str {
    match honour {
        Honour::Competition { icon, .. } if !icon.trim().is_empty() => icon,
        Honour::Competition { .. } | Honour::League { is_first_division: true, .. } => "🏆",
        Honour::League { is_first_division: false, .. } => "🥈",
        Honour::Award(Award::Rating) => "🥇",
        Honour::Award(Award::Farming) => "👑",
        Honour::Award(Award::Penta) => "💥",
        Honour::Award(Award::Brand) => "💖",
        Honour::Award(Award::Mvp) => "⭐",
    }
}

/// The honour's icon and its name.
pub fn honour_label(terms: &Terms, honour: &Honour) -> String {
    let name = match honour {
        Honour::Competition { name, .. } => name.clone(),
        Honour::League { region, is_first_division: true } => format!("{} · {region}", terms.first_division_title()),
        Honour::League { region, is_first_division: false } => format!("{} · {region}", terms.second_division_title()),
        Honour::Award(Award::Rating) => terms.rating_award(),
        Honour::Award(Award::Farming) => terms.farming_award(),
        Honour::Award(Award::Penta) => terms.penta_award(),
        Honour::Award(Award::Brand) => terms.brand_award(),
        Honour::Award(Award::Mvp) => terms.mvp_award(),
    };
    format!("{} {name}", honour_icon(honour))
}

/// Each honour once, with how often it was won. The greatest come first and, of equal ones, the newest.
pub fn honour_lines(terms: &Terms, career: &Career) -> Vec<String> {
    let mut distinct: Vec<&Honour> = Vec::new();
    for honour in career.honours() {
        if !distinct.contains(&honour) {
            distinct.push(honour);
        }
    }
    distinct.reverse();
    distinct.sort_by_key(|honour| match honour {
        Honour::Competition { .. } => 0,
        Honour::League { .. } => 1,
        Honour::Award(_) => 2,
    });

    let mut lines = Vec::new();
    for honour in distinct {
        let label = honour_label(terms, honour);
        let times_won = career.honours().filter(|other| *other == honour).count();
        lines.push(if times_won == 1 { label } else { format!("{label} ×{times_won}") });
    }
    lines
}

pub fn total_figures(terms: &Terms, totals: GameTotals) -> Vec<NamedFigure> {
    let win_percent = 100 * totals.wins / totals.games.max(1);
    vec![
        NamedFigure::new(terms.games(), totals.games),
        NamedFigure::new(terms.kills(), totals.kills),
        NamedFigure::new(terms.assists(), totals.assists),
        NamedFigure::new(terms.deaths(), totals.deaths),
        NamedFigure::new(terms.pentas(), totals.pentas),
        NamedFigure::new(terms.wins(), format!("{win_percent}\u{a0}%")),
    ]
}

/// The highest rating and market value of the career.
pub fn peak_figures(terms: &Terms, career: &Career) -> Vec<NamedFigure> {
    vec![
        NamedFigure::new(t!("career-peak", name = terms.rating()), career.best_rating),
        NamedFigure::new(t!("career-peak", name = terms.market_value()), terms.money(career.best_value)),
    ]
}

/// What the player did for the regional selection.
pub fn selection_figures(terms: &Terms, career: &Career) -> Vec<NamedFigure> {
    let mut call_ups = 0;
    let mut totals = GameTotals::default();
    for split_totals in career.played_splits.iter().filter_map(|played| played.selection_totals) {
        call_ups += 1;
        totals += split_totals;
    }
    vec![
        NamedFigure::new(terms.call_ups(), call_ups),
        NamedFigure::new(terms.games(), totals.games),
        NamedFigure::new(terms.kills(), totals.kills),
        NamedFigure::new(terms.assists(), totals.assists),
    ]
}

/// The career's clubs, in order.
pub fn club_stays<'a>(terms: &Terms, career: &'a Career) -> Vec<ClubStay<'a>> {
    let mut stays = Vec::new();
    let mut first_split = 1;
    for run in career.played_splits.chunk_by(|played, next| played.club.id == next.club.id) {
        let last_split = first_split + run.len() - 1;
        let start = terms.numbered_split(first_split);
        let splits = if run.len() == 1 { start } else { format!("{start}–{last_split}") };
        stays.push(ClubStay { club: &run[0].club, splits });
        first_split = last_split + 1;
    }
    stays
}
