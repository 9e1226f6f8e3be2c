//! The smallest playable career, which the editor starts from.

use std::sync::Arc;

use super::content::{CareerEvent, Competition, Division, EventOption, Legend, Region, Role, Team};
use crate::base::{Id, t};
use crate::model::Items;

impl Legend {
    pub fn starter() -> Self {
        let region =
            Region { id: Id::short(), name: first(t!("noun-region")), flag: "🌎".into(), ..Region::default() };
        let role = Role { id: Id::short(), name: first(t!("noun-role")), icon: "⭐".into(), ..Role::default() };
        let competition = Competition {
            id: Id::short(),
            name: first(t!("noun-contest")),
            icon: "🏆".into(),
            ..Competition::default()
        };
        Self {
            events: vec![Arc::new(sample_event())],
            regions: vec![Arc::new(region)],
            teams: sample_teams(),
            roles: vec![Arc::new(role)],
            competitions: vec![Arc::new(competition)],
            ..Self::default()
        }
    }
}

/// The name of the first item of a list, such as "Region 1".
fn first(noun: String) -> String {
    format!("{noun} 1")
}

fn sample_event() -> CareerEvent {
    let safe = EventOption { text: t!("sample-rest"), risk: 5, synergy: 2, ..EventOption::default() };
    let risky = EventOption { text: t!("sample-practise"), risk: 25, mechanics: 4, ..EventOption::default() };
    let options = vec![Arc::new(safe), Arc::new(risky)];
    CareerEvent { id: Id::short(), title: t!("sample-event"), options, ..CareerEvent::default() }
}

fn sample_teams() -> Items<Team> {
    let divisions = [Division::First, Division::First, Division::Second, Division::Second];
    let mut teams = Vec::new();
    for (index, division) in divisions.into_iter().enumerate() {
        let name = format!("{} {}", t!("noun-team"), index + 1);
        teams.push(Arc::new(Team { id: Id::short(), name, division, ..Team::default() }));
    }
    teams
}
