//! What a career holds: its events, and the world that they happen in.

use std::sync::Arc;

use super::terms::Terms;
use crate::base::{Id, t, text};
use crate::model::{Control, Items, Picture, choice, record};

const MOST_SPLITS: i32 = 30;
/// As many as a screen can offer.
pub const MOST_CHOICES: i32 = 12;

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
