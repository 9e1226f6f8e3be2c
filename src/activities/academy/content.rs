//! What an adventure holds: its realms, each with its problems and its Knowledge Room, and its tower.

use std::sync::Arc;

use crate::base::{Id, t};
use crate::model::{Control, Items, Picture, Question, Sound, TypedAnswerSettings, choice, record, walk};
use crate::rules::ItemOrder;
use crate::rules::arithmetic::generator::{Carrying, GeneratorSettings, Remainders};
use crate::rules::arithmetic::generator::{TABLE_TAGS, parse_table};
use crate::rules::arithmetic::{Operation, Sum};

pub const MAX_REALMS: usize = 8;
/// The most that a realm or the tower asks in one run.
pub const MAX_QUESTIONS: i32 = 200;
pub const MAX_ROOM_EXAMPLES: usize = 8;
const MAX_DIGITS: i32 = 5;

/// The appearance that a realm has until its author changes it.
#[derive(Clone, Copy)]
pub struct RealmPreset {
    pub icon: &'static str,
    pub color: &'static str,
    pub scenery: Scenery,
}

pub const REALM_PRESETS: [RealmPreset; MAX_REALMS] = [
    RealmPreset { icon: "⚡", color: "#ef4444", scenery: Scenery::Volcano },
    RealmPreset { icon: "🛡️", color: "#3b82f6", scenery: Scenery::Fortress },
    RealmPreset { icon: "🔨", color: "#10b981", scenery: Scenery::Forest },
    RealmPreset { icon: "⚖️", color: "#8b5cf6", scenery: Scenery::Sky },
    RealmPreset { icon: "🌵", color: "#f59e0b", scenery: Scenery::Desert },
    RealmPreset { icon: "❄️", color: "#0891b2", scenery: Scenery::Snow },
    RealmPreset { icon: "🐚", color: "#ec4899", scenery: Scenery::Seaside },
    RealmPreset { icon: "🌻", color: "#65a30d", scenery: Scenery::Meadow },
];

choice! {
    /// Where a realm's problems come from.
    pub enum ProblemSource { Questions = "preguntas", Generator = "generador", ListedSums = "cuentas" }
}

choice! {
    /// The landscape behind a realm. The automatic one follows from the realm's position on the map.
    pub enum Scenery {
        Automatic = "automatico",
        Volcano = "volcan",
        Fortress = "fortaleza",
        Forest = "bosque",
        Sky = "cielo",
        Desert = "desierto",
        Snow = "nieve",
        Seaside = "playa",
        Meadow = "pradera",
    }
}

record! {
    /// The content of an `academia` activity.
    pub struct Academy {
        settings: AcademySettings => "configuracion".settings();
        realms: Items<Realm> => "reinos".required().count(1, MAX_REALMS as i32);
    }
}

record! {
    pub struct AcademySettings {
        questions_per_realm: i32 = 10 => "preguntasPorReino".range(3, MAX_QUESTIONS);
        order: ItemOrder => "orden";
        ignore_accents: bool => "ignorarAcentos";
        distinguishes_case: bool => "distinguirMayusculas";
        accepts_equivalents: bool => "aceptarEquivalentes";
        tower_questions: i32 = 20 => "preguntasTorre".range(3, MAX_QUESTIONS);
        /// With 0, the tower has no clock.
        tower_seconds: i32 = 120 => "segundosTorre".range(30, 900).step(15.0).hint("hint-no-limit");
        /// When there are none, the tower draws from the realms.
        tower_sums: Vec<String> => "cuentasTorre".hint("hint-sum").rare();
        story: String => "historia".paragraph().max_chars(400).hint("hint-story");
        tower_guardian: GuardianLines => "guardianTorre";
    }
}

record! {
    /// One stop on the map, with its own problems and its own lesson.
    pub struct Realm {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(40).hint("hint-realm");
        subject: String => "tema".max_chars(30).hint("hint-realm-subject");
        icon: String => "icono".control(Control::Icon);
        color: String => "color".control(Control::Color).cosmetic();
        source: ProblemSource => "origen".always();
        questions: Items<Question> => "preguntas" if |realm| realm.source == ProblemSource::Questions;
        operation: Operation => "operacion" if |realm| realm.source == ProblemSource::Generator;
        /// How many digits the left number has in the first sum.
        first_digits: i32 = 2 => "cifras".range(1, MAX_DIGITS) if |realm| realm.source == ProblemSource::Generator;
        /// How many it has in the last sum, if that is different.
        last_digits: Option<i32> => "cifrasAlFinal".range(1, MAX_DIGITS).hint("hint-same")
            if |realm| realm.source == ProblemSource::Generator;
        carrying: Carrying => "llevadas" if |realm| realm.generates_any(&[Operation::Add, Operation::Subtract]);
        /// The multipliers or divisors, as the author typed them.
        tables: Vec<String> => "tablas".control(Control::Tags(TABLE_TAGS)).numbers()
            if |realm| realm.generates_any(&[Operation::Multiply, Operation::Divide]);
        /// The first adventure asks these, and later ones ask others like them.
        sums: Vec<String> => "cuentas".hint("hint-sum") if |realm| realm.source == ProblemSource::ListedSums;
        remainders: Remainders => "restos" if |realm| realm.has_divisions();
        room: KnowledgeRoom => "sala";
        scenery: Scenery => "paisaje".cosmetic();
        guardian: GuardianLines => "guardian";
    }
}

record! {
    /// What an author has a guardian say. Whatever is left empty is said in the words of the landscape's own guardian.
    pub struct GuardianLines {
        name: String => "nombre".max_chars(30).hint("hint-guardian");
        greeting: String => "saludo".max_chars(160).hint("hint-guardian");
        after_right: Vec<String> => "alAcertar".hint("hint-guardian");
        after_wrong: Vec<String> => "alFallar".hint("hint-guardian");
        farewell: String => "despedida".max_chars(160).hint("hint-guardian");
    }
}

record! {
    /// A short lesson with questions about it, which ends a realm and can win back a life.
    pub struct KnowledgeRoom {
        title: String => "titulo".max_chars(60);
        text: String => "texto".paragraph().hint("hint-room");
        sound: Option<Sound> => "audio";
        examples: Items<RoomExample> => "ejemplos".rows(0, MAX_ROOM_EXAMPLES as i32);
        questions: Items<Question> => "preguntas";
    }
}

record! {
    /// A picture with its caption, shown above a room's lesson.
    pub struct RoomExample {
        text: String => "texto".max_chars(30);
        picture: Option<Picture> => "imagen";
    }
}

impl AcademySettings {
    pub fn typed_answers(&self) -> TypedAnswerSettings {
        TypedAnswerSettings {
            distinguishes_case: self.distinguishes_case,
            ignores_accents: self.ignore_accents,
            accepts_equivalents: self.accepts_equivalents,
        }
    }

    pub fn set_typed_answers(&mut self, settings: TypedAnswerSettings) {
        self.distinguishes_case = settings.distinguishes_case;
        self.ignore_accents = settings.ignores_accents;
        self.accepts_equivalents = settings.accepts_equivalents;
    }
}

impl Academy {
    /// The realms that have something to ask, in the order of the map.
    pub fn playable_realms(&self) -> impl Iterator<Item = &Arc<Realm>> {
        self.realms.iter().take(MAX_REALMS).filter(|realm| realm.has_problems())
    }

    pub fn playable_realm(&self, id: &Id) -> Option<&Arc<Realm>> {
        self.playable_realms().find(|realm| realm.id == *id)
    }
}

impl Realm {
    /// A realm to be filled in, with the first preset whose scenery none of the `others` has.
    pub fn new_after(others: &[Arc<Self>]) -> Self {
        let is_unused = |preset: &RealmPreset| others.iter().all(|other| other.scenery != preset.scenery);
        let preset = REALM_PRESETS.into_iter().find(is_unused).unwrap_or(REALM_PRESETS[0]);
        Self {
            id: Id::short(),
            name: format!("{} {}", t!("noun-realm"), others.len() + 1),
            icon: preset.icon.into(),
            color: preset.color.into(),
            scenery: preset.scenery,
            source: others.last().map_or(ProblemSource::Generator, |last| last.source),
            ..Self::default()
        }
    }

    /// What the author has set, with digits brought within range and unreadable tables left out.
    pub fn generator_settings(&self) -> GeneratorSettings {
        let last_digits = self.last_digits.unwrap_or(self.first_digits);
        GeneratorSettings {
            operation: self.operation,
            first_digits: self.first_digits.clamp(1, MAX_DIGITS) as u32,
            last_digits: last_digits.clamp(1, MAX_DIGITS) as u32,
            carrying: self.carrying,
            tables: self.tables.iter().filter_map(|table| parse_table(table)).collect(),
            remainders: self.remainders,
        }
    }

    pub fn has_problems(&self) -> bool {
        match self.source {
            ProblemSource::Questions => non_blank(&self.questions).next().is_some(),
            ProblemSource::Generator => true,
            ProblemSource::ListedSums => !parse_sums(&self.sums).is_empty(),
        }
    }

    fn generates_any(&self, operations: &[Operation]) -> bool {
        self.source == ProblemSource::Generator && operations.contains(&self.operation)
    }

    fn has_divisions(&self) -> bool {
        match self.source {
            ProblemSource::Questions => false,
            ProblemSource::Generator => self.operation == Operation::Divide,
            ProblemSource::ListedSums => parse_sums(&self.sums).iter().any(|sum| sum.operation == Operation::Divide),
        }
    }
}

impl KnowledgeRoom {
    /// Whether there is anything to read or look at before the questions.
    pub fn has_lesson(&self) -> bool {
        !self.text.trim().is_empty() || self.non_blank_examples().next().is_some()
    }

    pub fn non_blank_examples(&self) -> impl Iterator<Item = &RoomExample> {
        self.examples.iter().map(Arc::as_ref).filter(|example| !walk::is_blank(*example))
    }
}

/// The questions that the author has written something in.
pub fn non_blank(questions: &Items<Question>) -> impl Iterator<Item = &Arc<Question>> {
    questions.iter().filter(|question| !walk::is_blank(&***question))
}

/// The sums that can be read, up to as many as one run can ask.
pub fn parse_sums(texts: &[String]) -> Vec<Sum> {
    texts.iter().filter_map(|text| Sum::parse(text)).take(MAX_QUESTIONS as usize).collect()
}
