//! A career in words, as its screens and its poster give it.

use crate::activities::legend::rules::Story;
use crate::activities::legend::rules::career::{Award, Career, Club, Honour, Season, Tally};
use crate::activities::legend::terms::Terms;
use crate::base::t;

/// Names with their figures.
pub type Figures = Vec<(String, String)>;

/// Its picture and its name.
pub fn honour(terms: &Terms, honour: &Honour) -> (String, String) {
    let (icon, name) = match honour {
        Honour::Contest { name, icon } => (if icon.trim().is_empty() { "🏆" } else { icon }, name.clone()),
        Honour::League { region, is_first: true } => ("🏆", format!("{} · {region}", terms.league_title())),
        Honour::League { region, is_first: false } => ("🥈", format!("{} · {region}", terms.minor_title())),
        Honour::Award(Award::Rating) => ("🥇", terms.rating_award()),
        Honour::Award(Award::Farming) => ("👑", terms.farming_award()),
        Honour::Award(Award::Penta) => ("💥", terms.penta_award()),
        Honour::Award(Award::Brand) => ("💖", terms.brand_award()),
        Honour::Award(Award::Best) => ("⭐", terms.best_award()),
    };
    (icon.to_owned(), name)
}

/// Each honour once, with how often it was won. The greatest come first.
pub fn honours(terms: &Terms, career: &Career) -> Vec<String> {
    let mut distinct: Vec<&Honour> = Vec::new();
    for honour in career.honours() {
        distinct.extend((!distinct.contains(&honour)).then_some(honour));
    }
    distinct.reverse();
    distinct.sort_by_key(|own| (!matches!(own, Honour::Contest { .. }), matches!(own, Honour::Award(_))));
    let line = |own: &Honour| match (honour(terms, own), career.honours().filter(|other| *other == own).count()) {
        ((icon, name), 1) => format!("{icon} {name}"),
        ((icon, name), count) => format!("{icon} {name} ×{count}"),
    };
    distinct.into_iter().map(line).collect()
}

pub fn tally(terms: &Terms, tally: Tally) -> Figures {
    let counts = [tally.games, tally.kills, tally.assists, tally.deaths, tally.pentas].map(|count| count.to_string());
    let names = [terms.games(), terms.kills(), terms.assists(), terms.deaths(), terms.pentas()];
    names
        .into_iter()
        .zip(counts)
        .chain([(terms.wins(), format!("{}\u{a0}%", 100 * tally.wins / tally.games.max(1)))])
        .collect()
}

pub fn peaks(terms: &Terms, career: &Career) -> Figures {
    let peak = |name: String| t!("career-peak", name = name);
    vec![(peak(terms.rating()), career.best_rating.to_string()), (peak(terms.value()), terms.money(career.best_value))]
}

pub fn selection(terms: &Terms, career: &Career) -> Figures {
    let call_ups = || career.seasons.iter().filter_map(|season| season.call_up);
    let mut figures = tally(terms, call_ups().sum());
    figures.truncate(3);
    figures.insert(0, (terms.call_ups(), call_ups().count().to_string()));
    figures
}

/// Each team in turn, with the splits spent there.
pub fn spells<'a>(terms: &Terms, career: &'a Career) -> Vec<(&'a Club, String)> {
    let mut first = 1;
    let spell = |seasons: &'a [Season]| {
        let (from, to) = (first, first + seasons.len() - 1);
        first = to + 1;
        let club = &seasons.first()?.club;
        Some((
            club,
            if from == to { format!("{} {from}", terms.split()) } else { format!("{} {from}–{to}", terms.split()) },
        ))
    };
    career.seasons.chunk_by(|a, b| a.club.id == b.club.id).filter_map(spell).collect()
}

pub fn name(career: &Career) -> String {
    format!("{} #{}", career.who.nick, career.who.number)
}

pub fn score(career: &Career) -> String {
    format!("{} {}", "⭐".repeat(career.stars().into()), t!("points", count = career.score()))
}

/// The role, the region and the hand.
pub fn background(story: Story<'_>, career: &Career) -> String {
    let (role, region, terms) = (story.role(&career.who.role), story.region(&career.who.region), &story.0.terms);
    let hand = if career.who.second_hand { terms.second_hand() } else { terms.first_hand() };
    format!("{} {} · {} {} · {hand}", role.icon, role.name, region.flag, region.name).trim().to_owned()
}
