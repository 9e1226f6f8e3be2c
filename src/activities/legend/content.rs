//! What a career holds: its events, and the world that they happen in.

use std::sync::Arc;

use super::rules::formulas;
use super::terms::Terms;
use crate::base::{Id, text};
use crate::model::{Control, Items, Picture, choice, record};

const MAX_SPLITS: i32 = 30;
/// The most regions, and the most roles, that the screen for creating a character can offer.
pub const MAX_CHOICES: usize = 12;
pub const MAX_STRENGTH: i32 = 3;
const MAX_OPTIONS: usize = 4;
const MAX_INITIALS: usize = 4;
/// How many letters a crest takes from the name of a team that has no initials.
const DERIVED_INITIALS: usize = 3;

choice! {
    pub enum Division { First = "primera", Second = "segunda" }
}

choice! {
    /// What else happens when an option goes well.
    pub enum OptionEffect { None = "ninguno", NewRole = "cambio_rol", Transfer = "traspaso" }
}

choice! {
    /// What must be true of a career for an event to happen in it.
    pub enum Moment {
        Any = "siempre",
        Early = "al_empezar",
        Experienced = "con_experiencia",
        Starter = "de_titular",
        AfterLosing = "tras_perder",
        AfterWinning = "tras_ganar",
    }
}

choice! {
    /// The stat that a team's game relies on.
    pub enum TeamStyle {
        Automatic = "automatico",
        Mechanics = "mecanica",
        Vision = "vision",
        Farming = "farmeo",
        Synergy = "sinergia",
        Brand = "marca",
    }
}

record! {
    /// A career activity: its events, and the regions, teams, roles and competitions of its world.
    pub struct Legend {
        settings: Settings => "configuracion".settings();
        terms: Terms => "terminos";
        events: Items<CareerEvent> => "eventos".required();
        regions: Items<Region> => "regiones".required().count(1, MAX_CHOICES as i32);
        teams: Items<Team> => "equipos".required();
        roles: Items<Role> => "roles".required().count(1, MAX_CHOICES as i32);
        competitions: Items<Competition> => "competiciones";
    }
}

record! {
    pub struct Settings {
        splits: i32 = 10 => "splits".range(2, MAX_SPLITS);
    }
}

record! {
    /// A situation in which the player has to decide.
    pub struct CareerEvent {
        id: Id => "id".hidden();
        title: String => "titulo".required().max_chars(60);
        context: String => "contexto".paragraph().max_chars(300);
        category: String => "categoria".max_chars(30);
        icon: String => "icono".control(Control::Icon);
        moment: Moment => "cuando";
        options: Items<EventOption> => "opciones".count(2, MAX_OPTIONS as i32);
    }
}

record! {
    /// One thing that can be done about an event.
    pub struct EventOption {
        text: String => "texto".required().max_chars(80);
        /// What the player is told when it goes well.
        success: String => "exito".paragraph().max_chars(300);
        /// What the player is told when it goes badly.
        failure: String => "fracaso".paragraph().max_chars(300);
        /// How likely it is to go badly, per cent.
        risk: i32 = 20 => "riesgo".range(0, 95).step(5.0);
        /// Whether it cannot go badly, as asking for help should not.
        is_safe: bool => "sinRiesgo";
        mechanics: i32 => "mecanica".label("term-mecanica").range(-10, 10);
        vision: i32 => "vision".label("term-vision").range(-10, 10);
        farming: i32 => "farmeo".label("term-farmeo").range(-10, 10);
        synergy: i32 => "sinergia".label("term-sinergia").range(-10, 10);
        brand: i32 => "marca".label("term-marca").range(-10, 10);
        effect: OptionEffect => "efecto";
    }
}

record! {
    /// A league of two divisions, with a selection that stands for it in some competitions.
    pub struct Region {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(30);
        country: String => "pais".max_chars(30);
        flag: String => "bandera".label("field-icono").control(Control::Icon);
        description: String => "descripcion".max_chars(80);
        /// The rating of an ordinary player in its first division.
        threshold: i32 = 55 => "umbral".range(40, 99);
        code: String => "codigo".max_chars(4).rare();
        /// Whether it is the one chosen when the form for a character opens.
        is_usual_start: bool => "inicial".rare();
    }
}

record! {
    pub struct Team {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(40);
        /// The id or the name of a region. If it is empty, the team is in the first one.
        region: String => "region".label("term-region").control(Control::Reference);
        division: Division => "division".always();
        /// What it adds to the level of whoever plays for it, or against it.
        strength: i32 => "fuerza".range(-MAX_STRENGTH, MAX_STRENGTH).hint("hint-team-strength");
        style: TeamStyle => "estilo".label("field-team-style");
        color: String => "color".control(Control::Color).cosmetic();
        picture: Option<Picture> => "imagen";
        initials: String => "siglas".max_chars(4).hint("hint-automatic").rare();
    }
}

record! {
    /// The player's position, which shifts the starting stats and sets what each game adds up.
    pub struct Role {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(30);
        icon: String => "icono".control(Control::Icon);
        description: String => "descripcion".max_chars(80);
        mechanics: i32 => "mecanica".label("term-mecanica").range(-10, 10);
        vision: i32 => "vision".label("term-vision").range(-10, 10);
        farming: i32 => "farmeo".label("term-farmeo").range(-10, 10);
        synergy: i32 => "sinergia".label("term-sinergia").range(-10, 10);
        brand: i32 => "marca".label("term-marca").range(-10, 10);
        /// Kills, assists and deaths are averages for one game.
        kills: f64 = 3.0 => "kills".decimal_range(0.0, 50.0).step(0.1).rare();
        assists: f64 = 5.0 => "asistencias".decimal_range(0.0, 50.0).step(0.1).rare();
        deaths: f64 = 2.5 => "muertes".decimal_range(0.0, 50.0).step(0.1).rare();
        /// What the chance of a penta, the rare feat of a game, is multiplied by.
        penta_weight: f64 = 1.0 => "pentas".decimal_range(0.0, 10.0).step(0.1).rare();
    }
}

record! {
    /// A knockout tournament at the end of a split.
    pub struct Competition {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(40);
        icon: String => "icono".control(Control::Icon);
        description: String => "descripcion".max_chars(120);
        /// The split that it ends, counted from 1. Without one, it ends the last.
        split: i32 => "split".range(1, MAX_SPLITS).hint("hint-last");
        /// The rating that has an even chance in its first round.
        level: i32 = 60 => "nivel".range(40, 99);
        /// Whether it is played with the home region's selection instead of the player's team.
        with_selection: bool => "seleccion";
    }
}

/// An item that is of no use until it has its name.
pub trait Named {
    fn name(&self) -> &str;
}

macro_rules! impl_named {
    ($($item:ty => $field:ident),*) => {$(
        impl Named for $item {
            fn name(&self) -> &str {
                &self.$field
            }
        }
    )*};
}

impl_named!(CareerEvent => title, EventOption => text, Region => name, Team => name, Role => name, Competition => name);

/// The items that have a name. The others are rows that the teacher has yet to fill in.
pub fn named_items<T: Named>(items: &Items<T>) -> impl Iterator<Item = &Arc<T>> {
    items.iter().filter(|item| !item.name().is_empty())
}

impl Legend {
    /// How many splits a career has, even if the setting is out of range.
    pub fn split_count(&self) -> usize {
        self.settings.splits.clamp(1, MAX_SPLITS) as usize
    }

    /// The regions that a character can start in.
    pub fn offered_regions(&self) -> impl Iterator<Item = &Arc<Region>> {
        named_items(&self.regions).take(MAX_CHOICES)
    }

    pub fn usual_start(&self) -> Option<&Arc<Region>> {
        self.offered_regions().find(|region| region.is_usual_start).or(self.offered_regions().next())
    }

    /// The roles that a character can start with.
    pub fn offered_roles(&self) -> impl Iterator<Item = &Arc<Role>> {
        named_items(&self.roles).take(MAX_CHOICES)
    }

    /// The region with this id or name, however it is capitalised or accented. An empty one means the first.
    pub fn find_region(&self, id_or_name: &str) -> Option<&Arc<Region>> {
        let exact_match = self.regions.iter().take(MAX_CHOICES).find(|region| region.id.as_str() == id_or_name);
        if exact_match.is_some() {
            return exact_match;
        }
        if id_or_name.trim().is_empty() {
            return self.offered_regions().next();
        }
        let wanted = text::fold(id_or_name);
        self.offered_regions()
            .find(|region| text::fold(region.id.as_str()) == wanted || text::fold(&region.name) == wanted)
    }

    pub fn teams_of<'a>(&'a self, region: &'a Id) -> impl Iterator<Item = &'a Arc<Team>> {
        named_items(&self.teams)
            .filter(move |team| self.find_region(&team.region).is_some_and(|home| home.id == *region))
    }

    /// The competitions that end this split, counted from 1.
    pub fn competitions_at(&self, split: usize) -> impl Iterator<Item = &Arc<Competition>> {
        named_items(&self.competitions).filter(move |competition| self.split_of(competition) == split)
    }

    fn split_of(&self, competition: &Competition) -> usize {
        if competition.split > 0 { competition.split as usize } else { self.split_count() }
    }
}

impl CareerEvent {
    /// The options that the player is shown.
    pub fn offered_options(&self) -> impl Iterator<Item = &Arc<EventOption>> {
        named_items(&self.options).take(MAX_OPTIONS)
    }

    pub fn has_options(&self) -> bool {
        self.offered_options().next().is_some()
    }
}

impl EventOption {
    /// What it does to each stat, before the formulas scale it.
    pub fn stat_changes(&self) -> [i32; 5] {
        [self.mechanics, self.vision, self.farming, self.synergy, self.brand]
    }

    /// The chance, per cent, that it goes badly.
    pub fn failure_chance(&self) -> i32 {
        if self.is_safe { 0 } else { formulas::failure_chance(self.risk) }
    }

    /// Whether there is no reason at all to choose `other` over this.
    pub fn beats(&self, other: &Self) -> bool {
        let changes = self.stat_changes();
        let other_changes = other.stat_changes();
        let gains_no_less = changes.iter().zip(&other_changes).all(|(change, other_change)| change >= other_change);
        let differs = self.failure_chance() != other.failure_chance() || changes != other_changes;
        self.effect == other.effect && self.failure_chance() <= other.failure_chance() && gains_no_less && differs
    }
}

impl Role {
    /// What it adds to each starting stat.
    pub fn stat_shifts(&self) -> [i32; 5] {
        [self.mechanics, self.vision, self.farming, self.synergy, self.brand]
    }
}

impl Team {
    /// The letters on its crest.
    pub fn shown_initials(&self) -> String {
        let given: String = self.initials.trim().chars().take(MAX_INITIALS).collect();
        let initials = if given.is_empty() { initials_of(&self.name) } else { given };
        initials.to_uppercase()
    }
}

/// The first letters of the words that are not in lower case or, with one word or none such, the start of the name.
fn initials_of(name: &str) -> String {
    let first_letters = name.split_whitespace().filter_map(|word| word.chars().next());
    let capitals: String = first_letters.filter(|letter| !letter.is_lowercase()).take(DERIVED_INITIALS).collect();
    let is_one_word = name.split_whitespace().count() == 1;
    if is_one_word || capitals.is_empty() { name.trim().chars().take(DERIVED_INITIALS).collect() } else { capitals }
}
