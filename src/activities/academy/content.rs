//! What an adventure holds: its realms, each with its problems and its Knowledge Room, and its tower.

use std::sync::Arc;

use super::arithmetic::recipe::{Carrying, Plan, Remainders};
use super::arithmetic::{Operation, Sum};
use crate::base::{Id, Step, msg, t, text};
use crate::model::{
    Bank, Change, Checker, Control, Items, Json, Losses, Picture, Question, RecordHooks, Sound, bank, choice, record,
    walk,
};
use crate::rules::{Order, typed};

pub const MOST_REALMS: usize = 8;
pub const MOST_QUESTIONS: i32 = 50;
const MOST_DIGITS: i32 = 5;
const MOST_WORDS: usize = 120;
/// The icon, colour and scenery that each new realm gets.
pub const LOOKS: [(&str, &str, Scenery); MOST_REALMS] = [
    ("⚡", "#ef4444", Scenery::Volcano),
    ("🛡️", "#3b82f6", Scenery::Fortress),
    ("🔨", "#10b981", Scenery::Forest),
    ("⚖️", "#8b5cf6", Scenery::Sky),
    ("🌵", "#f59e0b", Scenery::Desert),
    ("❄️", "#0891b2", Scenery::Snow),
    ("🐚", "#ec4899", Scenery::Seaside),
    ("🌻", "#65a30d", Scenery::Meadow),
];
const TABLES: &[(&str, &str)] = &[
    ("1", ""),
    ("2", ""),
    ("3", ""),
    ("4", ""),
    ("5", ""),
    ("6", ""),
    ("7", ""),
    ("8", ""),
    ("9", ""),
    ("10", ""),
    ("11", ""),
    ("12", ""),
];

choice! {
    pub enum Source { Questions = "preguntas", Generator = "generador", Listed = "cuentas" }
}

choice! {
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
    pub struct Academy {
        settings: Settings => "configuracion".settings();
        realms: Items<Realm> => "reinos".required().count(1, MOST_REALMS as i32);
    }
}

record! {
    pub struct Settings {
        count: i32 = 10 => "preguntasPorReino".range(3, MOST_QUESTIONS);
        order: Order => "orden";
        ignore_accents: bool => "ignorarAcentos";
        tower_count: i32 = 20 => "preguntasTorre".range(3, MOST_QUESTIONS);
        tower_seconds: i32 = 120 => "segundosTorre".range(30, 900).step(15.0).hint("hint-no-limit");
        /// When there are none, the tower draws from the realms.
        tower_sums: Vec<String> => "cuentasTorre".hint("hint-sum").rare();
    }
}

record! {
    pub struct Realm {
        id: Id => "id".hidden();
        name: String => "nombre".required().max_chars(40).hint("hint-realm");
        subject: String => "tema".max_chars(30).hint("hint-realm-subject");
        icon: String => "icono".control(Control::Icon);
        color: String => "color".control(Control::Color).cosmetic();
        source: Source => "origen".always();
        questions: Items<Question> => "preguntas" if |realm| realm.source == Source::Questions;
        operation: Operation => "operacion" if |realm| realm.source == Source::Generator;
        first_digits: i32 = 2 => "cifras".range(1, MOST_DIGITS) if |realm| realm.source == Source::Generator;
        last_digits: Option<i32> => "cifrasAlFinal".range(1, MOST_DIGITS).hint("hint-same")
            if |realm| realm.source == Source::Generator;
        carrying: Carrying => "llevadas" if |realm| realm.generates(&[Operation::Add, Operation::Subtract]);
        tables: Vec<String> => "tablas".control(Control::Tags(TABLES)).numbers()
            if |realm| realm.generates(&[Operation::Multiply, Operation::Divide]);
        /// The first adventure asks these, and later ones ask others like them.
        sums: Vec<String> => "cuentas".hint("hint-sum") if |realm| realm.source == Source::Listed;
        remainders: Remainders => "restos" if |realm| realm.divides();
        room: Room => "sala";
        scenery: Scenery => "paisaje".rare().cosmetic();
    }
}

record! {
    pub struct Room {
        title: String => "titulo".max_chars(60);
        text: String => "texto".paragraph().hint("hint-room");
        sound: Option<Sound> => "audio";
        exhibits: Items<Exhibit> => "ejemplos".rows(0, 8);
        questions: Items<Question> => "preguntas";
    }
}

record! {
    /// A picture with its caption.
    pub struct Exhibit {
        text: String => "texto".max_chars(30);
        picture: Option<Picture> => "imagen";
    }
}

impl Academy {
    /// The realms that have something to play.
    pub fn playable(&self) -> impl Iterator<Item = &Arc<Realm>> {
        self.realms.iter().take(MOST_REALMS).filter(|realm| match realm.source {
            Source::Questions => written(&realm.questions).next().is_some(),
            Source::Generator => true,
            Source::Listed => !parsed(&realm.sums).is_empty(),
        })
    }

    /// A question with no category gets its realm's name.
    pub fn with_categories(&self, losses: &mut Losses) -> Bank {
        let mut bank = Bank::default();
        for realm in self.realms.iter().filter(|realm| realm.source == Source::Questions) {
            let named = |question: &Arc<Question>| match question.category.is_empty() {
                true => Arc::new(Question { category: realm.name.clone(), ..(**question).clone() }),
                false => Arc::clone(question),
            };
            bank.items.extend(written(&realm.questions).map(named).map(Into::into));
        }
        losses.note("loss-sums", self.realms.iter().filter(|realm| realm.source != Source::Questions).count());
        losses.note("loss-rooms", self.realms.iter().filter(|realm| !walk::is_blank(&realm.room)).count());
        bank
    }

    /// Categories become realms. With fewer than two, the questions are shared out in order among up to four.
    pub fn replace_realms(&mut self, bank: &Bank, losses: &mut Losses) {
        let mut groups = bank::by_category(bank.as_questions(losses), MOST_REALMS, losses);
        let is_shared = groups.len() == 1;
        if let [(_, all)] = &groups[..] {
            let each = all.len().div_ceil((all.len() / 5).clamp(1, 4));
            groups = all.chunks(each).map(|own| (String::new(), own.to_vec())).collect();
        }
        self.realms.clear();
        for (name, questions) in groups {
            let mut realm =
                Realm { id: Id::default(), source: Source::Questions, questions, ..Realm::after(&self.realms) };
            if !is_shared {
                realm.name = if name.is_empty() { t!("other-categories") } else { text::excerpt(&name, 39) };
            }
            self.realms.push(Arc::new(realm));
        }
        losses.note("loss-time", usize::from(bank.time_limit.is_some()));
    }

    pub fn realm(&self, id: &Id) -> Option<&Arc<Realm>> {
        self.playable().find(|realm| realm.id == *id)
    }
}

impl Realm {
    /// A realm to be filled in, in the first look that `others` do not have.
    pub fn after(others: &[Arc<Self>]) -> Self {
        let is_free = |look: &(&str, &str, Scenery)| others.iter().all(|other| other.scenery != look.2);
        let (icon, color, scenery) = LOOKS.into_iter().find(is_free).unwrap_or(LOOKS[0]);
        Self {
            id: Id::short(),
            name: format!("{} {}", t!("noun-realm"), others.len() + 1),
            icon: icon.into(),
            color: color.into(),
            scenery,
            source: others.last().map_or(Source::Generator, |last| last.source),
            ..Self::default()
        }
    }

    pub fn plan(&self) -> Plan {
        let digits = |digits: i32| digits.clamp(1, MOST_DIGITS) as u32;
        Plan {
            operation: self.operation,
            digits: (digits(self.first_digits), digits(self.last_digits.unwrap_or(self.first_digits))),
            carrying: self.carrying,
            tables: self.tables.iter().filter_map(|table| as_table(table)).collect(),
            remainders: self.remainders,
        }
    }

    fn generates(&self, operations: &[Operation]) -> bool {
        self.source == Source::Generator && operations.contains(&self.operation)
    }

    fn divides(&self) -> bool {
        let lists_division = || parsed(&self.sums).iter().any(|sum| sum.operation == Operation::Divide);
        self.generates(&[Operation::Divide]) || self.source == Source::Listed && lists_division()
    }
}

impl Room {
    pub fn has_lesson(&self) -> bool {
        !self.text.trim().is_empty() || self.exhibits.iter().any(|exhibit| !walk::is_blank(&**exhibit))
    }
}

pub fn written(questions: &Items<Question>) -> impl Iterator<Item = &Arc<Question>> {
    questions.iter().filter(|question| !walk::is_blank(&***question))
}

/// As many as one climb can ask.
pub fn parsed(sums: &[String]) -> Vec<Sum> {
    sums.iter().filter_map(|sum| Sum::parse(sum)).take(MOST_QUESTIONS as usize).collect()
}

fn as_table(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|table| (1..=Sum::LARGEST_FACTOR).contains(table))
}

fn inspect_sums(key: &str, sums: &[String], report: &mut Checker<'_>) {
    for sum in sums.iter().filter(|sum| !sum.trim().is_empty() && Sum::parse(sum).is_none()).take(10) {
        let value = text::excerpt(sum, 30);
        report.error(key, msg!("problem-sum", value = value, largest = Sum::LARGEST, factor = Sum::LARGEST_FACTOR));
    }
    if sums.iter().filter(|sum| !sum.trim().is_empty()).count() > MOST_QUESTIONS as usize {
        report.warning(key, msg!("problem-many-sums", max = MOST_QUESTIONS));
    }
}

fn fill_in(questions: &mut Items<Question>, path: &[Step], change: &Change) {
    if let Some(index) = change.inserted(path, "preguntas") {
        questions[index] = Arc::new(Question::blank(4));
    }
}

impl RecordHooks for Academy {
    fn edited(&mut self, path: &[Step], change: &Change) {
        if let Some(index) = change.inserted(path, "reinos") {
            self.realms.remove(index);
            self.realms.insert(index, Arc::new(Realm::after(&self.realms)));
        }
    }
}

impl RecordHooks for Settings {
    fn inspect(&self, report: &mut Checker<'_>) {
        inspect_sums("cuentasTorre", &self.tower_sums, report);
    }
}

impl RecordHooks for Realm {
    fn noun(&self) -> &'static str {
        "noun-realm"
    }

    /// A file need not say where the problems come from when it has only one source.
    fn tidy(&self, json: &mut Json) {
        let has = |key| json.get(key).is_some_and(|raw| raw.as_array().is_none_or(|list| !list.is_empty()));
        let keys = [("preguntas", "preguntas"), ("cuentas", "cuentas"), ("operacion", "generador")];
        if let Some((_, source)) = keys.into_iter().find(|(key, _)| has(*key)) {
            json.entry("origen").or_insert(source.into());
        }
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        match self.source {
            Source::Questions if written(&self.questions).next().is_none() => {
                report.error("preguntas", msg!("problem-no-items"));
            }
            Source::Questions => typed::inspect_keys(&self.questions, report),
            Source::Listed if self.sums.iter().all(|sum| sum.trim().is_empty()) => {
                report.error("cuentas", msg!("problem-no-items"));
            }
            Source::Listed => inspect_sums("cuentas", &self.sums, report),
            Source::Generator => {
                for table in self.tables.iter().filter(|table| as_table(table).is_none()).take(10) {
                    report.warning("tablas", msg!("problem-table", value = text::excerpt(table, 20)));
                }
            }
        }
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        fill_in(&mut self.questions, path, change);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        walk::append_over_blanks(&mut self.questions, pictures.iter().map(|picture| Question::about(picture, 4)));
    }
}

impl RecordHooks for Room {
    fn inspect(&self, report: &mut Checker<'_>) {
        typed::inspect_keys(&self.questions, report);
        let words = self.text.split_whitespace().count();
        if words > MOST_WORDS {
            report.warning("texto", msg!("problem-many-words", count = words, max = MOST_WORDS));
        }
        if written(&self.questions).count() == 1 {
            report.warning("preguntas", msg!("problem-one-room-question"));
        }
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        fill_in(&mut self.questions, path, change);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        walk::append_over_blanks(&mut self.questions, pictures.iter().map(|picture| Question::about(picture, 4)));
    }
}

impl RecordHooks for Exhibit {
    fn noun(&self) -> &'static str {
        "noun-exhibit"
    }
}
