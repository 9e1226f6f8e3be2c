//! What a career holds: its events, and the world that they happen in.

use std::sync::Arc;

use super::terms::Terms;
use crate::base::{Id, Severity, Step, msg, t, text};
use crate::model::{Bank, Behavior, Change, Control, Items, Json, Picture, Report, choice, record, walk};

const STAT_KEYS: [&str; 5] = ["mecanica", "vision", "farmeo", "sinergia", "marca"];
const MOST_SPLITS: i32 = 30;
/// As many as a screen can offer.
const MOST_CHOICES: i32 = 12;

choice! {
    pub enum Division { First = "primera", Second = "segunda" }
}

choice! {
    /// What else happens when an option goes well.
    pub enum Twist { None = "ninguno", NewRole = "cambio_rol", Transfer = "traspaso" }
}

record! {
    pub struct Legend {
        settings: Settings => "configuracion".settings();
        terms: Terms => "terminos";
        events: Items<Event> => "eventos".required();
        regions: Items<Region> => "regiones".required().count(1, MOST_CHOICES);
        teams: Items<Team> => "equipos".required();
        roles: Items<Role> => "roles".required().count(1, MOST_CHOICES);
        contests: Items<Contest> => "competiciones";
    }
}

record! {
    pub struct Settings {
        splits: i32 = 10 => "splits".range(2, MOST_SPLITS);
    }
}

record! {
    pub struct Event {
        id: Id => "id".hidden();
        title: String => "titulo".required().max_chars(60);
        context: String => "contexto".paragraph().max_chars(300);
        category: String => "categoria".max_chars(30);
        options: Items<Course> => "opciones".count(2, 4);
    }
}

record! {
    /// One thing that can be done about an event.
    pub struct Course {
        text: String => "texto".required().max_chars(80);
        success: String => "exito".paragraph().max_chars(300);
        failure: String => "fracaso".paragraph().max_chars(300);
        /// Per cent.
        risk: i32 = 20 => "riesgo".range(0, 95).step(5.0);
        mechanics: i32 => "mecanica".label("term-mecanica").range(-10, 10);
        vision: i32 => "vision".label("term-vision").range(-10, 10);
        farming: i32 => "farmeo".label("term-farmeo").range(-10, 10);
        synergy: i32 => "sinergia".label("term-sinergia").range(-10, 10);
        brand: i32 => "marca".label("term-marca").range(-10, 10);
        twist: Twist => "efecto";
    }
}

record! {
    pub struct Region {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(30);
        country: String => "pais".max_chars(30);
        flag: String => "bandera".label("field-icono").control(Control::Icon);
        flavor: String => "descripcion".max_chars(80);
        threshold: i32 = 55 => "umbral".range(40, 99);
        code: String => "codigo".max_chars(4).rare();
    }
}

record! {
    pub struct Team {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(40);
        region: String => "region".label("term-region").control(Control::Reference);
        division: Division => "division".always();
        color: String => "color".control(Control::Color).cosmetic();
        picture: Option<Picture> => "imagen";
        initials: String => "siglas".max_chars(4).hint("hint-automatic").rare();
    }
}

record! {
    pub struct Role {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(30);
        icon: String => "icono".control(Control::Icon);
        flavor: String => "descripcion".max_chars(80);
        mechanics: i32 => "mecanica".label("term-mecanica").range(-10, 10);
        vision: i32 => "vision".label("term-vision").range(-10, 10);
        farming: i32 => "farmeo".label("term-farmeo").range(-10, 10);
        synergy: i32 => "sinergia".label("term-sinergia").range(-10, 10);
        brand: i32 => "marca".label("term-marca").range(-10, 10);
        /// These three are for each game.
        kills: f64 = 3.0 => "kills".decimal_range(0.0, 50.0).step(0.1).rare();
        assists: f64 = 5.0 => "asistencias".decimal_range(0.0, 50.0).step(0.1).rare();
        deaths: f64 = 2.5 => "muertes".decimal_range(0.0, 50.0).step(0.1).rare();
        penta_weight: f64 = 1.0 => "pentas".decimal_range(0.0, 10.0).step(0.1).rare();
    }
}

record! {
    pub struct Contest {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(40);
        icon: String => "icono".control(Control::Icon);
        flavor: String => "descripcion".max_chars(120);
        split: i32 => "split".range(1, MOST_SPLITS).hint("hint-last");
        /// The rating that has an even chance in its first round.
        level: i32 = 60 => "nivel".range(40, 99);
        by_selection: bool => "seleccion";
    }
}

/// An item that is of no use until it has its name.
pub trait Named {
    fn name(&self) -> &str;
}

macro_rules! named {
    ($($item:ty => $field:ident),*) => {$(
        impl Named for $item {
            fn name(&self) -> &str {
                &self.$field
            }
        }
    )*};
}

named!(Event => title, Course => text, Region => name, Team => name, Role => name, Contest => name);

pub fn filled<T: Named>(items: &Items<T>) -> impl Iterator<Item = &Arc<T>> {
    items.iter().filter(|item| !item.name().is_empty())
}

impl Legend {
    pub fn starter() -> Self {
        let numbered = |noun: &'static str, number: usize| format!("{} {number}", t!(noun));
        let team = |(number, division)| Team {
            id: Id::short(),
            name: numbered("noun-team", number),
            division,
            ..Team::default()
        };
        let options = [
            Course { text: t!("sample-rest"), risk: 5, synergy: 2, ..Course::default() },
            Course { text: t!("sample-practise"), risk: 25, mechanics: 4, ..Course::default() },
        ];
        Self {
            events: vec![Arc::new(Event {
                id: Id::short(),
                title: t!("sample-event"),
                options: options.map(Arc::new).into(),
                ..Event::default()
            })],
            regions: vec![Arc::new(Region {
                id: Id::short(),
                name: numbered("noun-region", 1),
                flag: "🌎".into(),
                ..Region::default()
            })],
            teams: (1..)
                .zip([Division::First, Division::First, Division::Second, Division::Second])
                .map(team)
                .map(Arc::new)
                .collect(),
            roles: vec![Arc::new(Role {
                id: Id::short(),
                name: numbered("noun-role", 1),
                icon: "⭐".into(),
                ..Role::default()
            })],
            contests: vec![Arc::new(Contest {
                id: Id::short(),
                name: numbered("noun-contest", 1),
                icon: "🏆".into(),
                ..Contest::default()
            })],
            ..Self::default()
        }
    }

    pub fn splits(&self) -> usize {
        self.settings.splits.clamp(1, MOST_SPLITS) as usize
    }

    /// The region with this id or name. No name means the first.
    pub fn region(&self, name: &str) -> Option<&Arc<Region>> {
        let regions = || filled(&self.regions).take(MOST_CHOICES as usize);
        let is_named = |region: &&Arc<Region>| {
            name.trim().is_empty() || [region.id.as_str(), &region.name].map(text::fold).contains(&text::fold(name))
        };
        self.regions
            .iter()
            .take(MOST_CHOICES as usize)
            .find(|region| region.id.as_str() == name)
            .or_else(|| regions().find(is_named))
    }

    pub fn teams_of<'a>(&'a self, region: &'a Id) -> impl Iterator<Item = &'a Arc<Team>> {
        filled(&self.teams).filter(move |team| self.region(&team.region).is_some_and(|own| own.id == *region))
    }

    /// The competitions that end this split, counted from 1.
    pub fn contests_at(&self, split: usize) -> impl Iterator<Item = &Arc<Contest>> {
        filled(&self.contests)
            .filter(move |contest| if contest.split > 0 { contest.split as usize } else { self.splits() } == split)
    }
}

impl Course {
    pub fn deltas(&self) -> [i32; 5] {
        [self.mechanics, self.vision, self.farming, self.synergy, self.brand]
    }

    /// Whether there is no reason at all to choose `other` over this.
    pub fn beats(&self, other: &Self) -> bool {
        let no_worse =
            self.risk <= other.risk && self.deltas().iter().zip(other.deltas()).all(|(own, other)| *own >= other);
        no_worse && self.twist == other.twist && (self.risk, self.deltas()) != (other.risk, other.deltas())
    }
}

impl Role {
    pub fn shifts(&self) -> [i32; 5] {
        [self.mechanics, self.vision, self.farming, self.synergy, self.brand]
    }
}

impl Team {
    pub fn shown_initials(&self) -> String {
        let words: Vec<&str> = self.name.split_whitespace().collect();
        let initials: String = match words[..] {
            _ if !self.initials.trim().is_empty() => self.initials.trim().chars().take(4).collect(),
            [word] => word.chars().take(3).collect(),
            _ => words.iter().filter_map(|word| word.chars().next()).filter(|c| !c.is_lowercase()).take(3).collect(),
        };
        if initials.is_empty() { self.name.trim().chars().take(3).collect() } else { initials }.to_uppercase()
    }
}

impl Behavior for Legend {
    fn inspect(&self, report: &mut Report<'_>) {
        let mut peopled = Vec::new();
        for (index, team) in self.teams.iter().enumerate().filter(|(_, team)| !walk::is_blank(&***team)) {
            match self.region(&team.region) {
                Some(region) if !peopled.contains(&&region.id) => peopled.push(&region.id),
                Some(_) => {}
                None => {
                    let place =
                        [Step::Item { index, noun: team.noun() }, Step::Field { key: "region", label: "term-region" }];
                    report.add(
                        Severity::Error,
                        "equipos",
                        &place,
                        msg!("problem-unknown-region", name = text::excerpt(&team.region, 30)),
                    );
                }
            }
        }
        for (index, region) in self.regions.iter().enumerate().take(MOST_CHOICES as usize) {
            if !walk::is_blank(&**region) && !peopled.contains(&&region.id) {
                let place =
                    [Step::Item { index, noun: region.noun() }, Step::Field { key: "nombre", label: "field-nombre" }];
                report.add(Severity::Error, "regiones", &place, msg!("problem-no-teams"));
            }
        }
        for (index, contest) in
            self.contests.iter().enumerate().filter(|(_, contest)| contest.split > self.splits() as i32)
        {
            let place =
                [Step::Item { index, noun: contest.noun() }, Step::Field { key: "split", label: "field-split" }];
            report.add(Severity::Warning, "competiciones", &place, msg!("problem-late-contest", count = self.splits()));
        }
        let count = filled(&self.events).count();
        if (1..self.splits()).contains(&count) {
            report.warning("eventos", msg!("problem-few-events", count = count, splits = self.splits()));
        }
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        if let Some(index) = change.inserted(path, "eventos") {
            Arc::make_mut(&mut self.events[index]).options = vec![Arc::default(); 2];
        }
        if let Some(index) = change.inserted(path, "equipos").filter(|index| *index > 0) {
            let previous = Arc::clone(&self.teams[index - 1]);
            let team = Arc::make_mut(&mut self.teams[index]);
            (team.region, team.division) = (previous.region.clone(), previous.division);
        }
    }

    fn absorb(&mut self, bank: &Bank) {
        let team = |picture: &Picture| Team {
            id: Id::short(),
            name: picture.description.clone(),
            picture: Some(picture.clone()),
            ..Team::default()
        };
        bank.add_to(&mut self.teams, team);
    }

    fn references(&self) -> Vec<(Id, String)> {
        filled(&self.regions)
            .take(MOST_CHOICES as usize)
            .map(|region| (region.id.clone(), region.name.clone()))
            .collect()
    }

    fn rename(&self, key: &str) -> Option<String> {
        let terms = &self.terms;
        let each_game = |count: String| t!("per-game", count = count, games = terms.games());
        match key {
            "kills" => Some(each_game(terms.kills())),
            "asistencias" => Some(each_game(terms.assists())),
            "muertes" => Some(each_game(terms.deaths())),
            _ => STAT_KEYS.into_iter().zip(terms.stats()).find(|(own, _)| *own == key).map(|(_, name)| name),
        }
    }
}

impl Behavior for Event {
    fn noun(&self) -> &'static str {
        "noun-event"
    }

    fn inspect(&self, report: &mut Report<'_>) {
        let options: Vec<_> = filled(&self.options).take(4).collect();
        for beaten in options.iter().filter(|option| options.iter().any(|other| other.beats(option))) {
            report.warning("opciones", msg!("problem-beaten-option", text = text::excerpt(&beaten.text, 40)));
        }
    }
}

impl Behavior for Course {
    fn noun(&self) -> &'static str {
        "noun-option"
    }

    /// A risk may be given as a fraction of one.
    fn tidy(&self, json: &mut Json) {
        if let Some(risk) = json.get("riesgo").and_then(|risk| risk.as_f64()).filter(|risk| (0.0..1.0).contains(risk)) {
            json.insert("riesgo".into(), ((risk * 100.0).round() as i64).into());
        }
    }
}

impl Behavior for Team {
    fn noun(&self) -> &'static str {
        "noun-team"
    }

    fn tidy(&self, json: &mut Json) {
        if let Some(number @ (1 | 2)) = json.get("division").and_then(|division| division.as_u64()) {
            json.insert("division".into(), if number == 1 { "primera" } else { "segunda" }.into());
        }
    }
}

impl Behavior for Settings {}

impl Behavior for Region {
    fn noun(&self) -> &'static str {
        "noun-region"
    }
}

impl Behavior for Role {
    fn noun(&self) -> &'static str {
        "noun-role"
    }
}

impl Behavior for Contest {
    fn noun(&self) -> &'static str {
        "noun-contest"
    }
}
