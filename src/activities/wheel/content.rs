//! What a trivia with a wheel holds.

use std::sync::Arc;

use crate::base::{Id, Severity, Step, msg, t, text};
use crate::model::{
    Bank, Change, Checker, Control, Items, Json, Losses, Picture, Question, RecordHooks, bank, choice, record, walk,
};
use crate::rules::typed;

/// The colours of sections that have none of their own.
pub const COLORS: [&str; 6] = ["#4ECDC4", "#FFD93D", "#FF6B6B", "#A78BFA", "#60A5FA", "#FB923C"];

choice! {
    pub enum Faces { Six = "6_caras", Three = "3_caras", Two = "2_caras" }
}

record! {
    pub struct Wheel {
        settings: Settings => "configuracion".settings();
        questions: Items<Question> => "preguntas".required();
    }
}

record! {
    pub struct Settings {
        faces: Faces => "tipoRuleta";
        /// Says the same as `faces`, which wins when they differ.
        face_count: i32 = 6 => "numeroSecciones".hidden().cosmetic();
        sections: Items<Section> = default_sections() => "secciones".rows(1, 6);
        count: Option<i32> => "cantidadPreguntas".range(1, 50).hint("hint-all");
        time_limit: i32 = 30 => "tiempoLimitePorPregunta".alias(&["tiempoLimite"])
            .range(10, 120).step(5.0).hint("hint-no-limit");
        ignore_accents: bool => "ignorarAcentos";
        points_right: i32 = 10 => "puntosCorrecta".range(5, 100).step(5.0).rare();
        points_wrong: i32 => "puntosIncorrecta".range(-100, 0).rare();
    }
}

record! {
    pub struct Section {
        id: Id => "id".hidden();
        label: String => "label".alias(&["nombre", "etiqueta"]).max_chars(30).always();
        icon: String => "icono".control(Control::Icon);
        color: String => "color".control(Control::Color).cosmetic();
    }
}

/// The format's own, which do not change with the language.
fn default_sections() -> Items<Section> {
    levels(["Fácil", "Medio", "Difícil"].map(String::from))
}

/// Three sections, from the easiest.
pub fn levels(labels: [String; 3]) -> Items<Section> {
    let names = [("facil", "⭐"), ("medio", "⭐⭐"), ("dificil", "⭐⭐⭐")].into_iter().zip(labels);
    let section = |(((id, icon), label), color): (((&str, &str), String), &str)| {
        Arc::new(Section { id: id.into(), label, icon: icon.into(), color: color.into(), extra: Json::new() })
    };
    names.zip(COLORS).map(section).collect()
}

impl Faces {
    pub fn count(self) -> usize {
        match self {
            Self::Six => 6,
            Self::Three => 3,
            Self::Two => 2,
        }
    }
}

impl Section {
    pub fn name(&self) -> &str {
        [&self.label, &self.icon]
            .into_iter()
            .map(|text| text.trim())
            .find(|text| !text.is_empty())
            .unwrap_or(self.id.as_str())
    }
}

impl Settings {
    /// The section with this id or this label.
    fn find(&self, name: &str) -> Option<usize> {
        let sections = || self.sections.iter().take(6);
        sections().position(|section| section.id.as_str() == name).or_else(|| {
            let name = Some(text::fold(name)).filter(|name| !name.is_empty())?;
            sections().position(|section| [section.id.as_str(), &section.label].map(text::fold).contains(&name))
        })
    }

    fn lacks(&self, name: &str) -> bool {
        !name.trim().is_empty() && self.find(name).is_none()
    }
}

impl Wheel {
    /// The section of the question at `index`. One that names none goes by its category, or in turn.
    pub fn section_of(&self, index: usize) -> usize {
        let (question, settings) = (&self.questions[index], &self.settings);
        let named = settings.find(&question.section).or_else(|| settings.find(&question.category));
        named.unwrap_or(index % settings.sections.len().clamp(1, 6))
    }

    /// A question with no category gets its section's name.
    pub fn with_categories(&self) -> Bank {
        let mut questions: Items<Question> = Bank::of_questions(&self.questions).questions().cloned().collect();
        for question in questions.iter_mut().filter(|question| !question.section.is_empty()).map(Arc::make_mut) {
            let section =
                self.settings.find(&std::mem::take(&mut question.section)).filter(|_| question.category.is_empty());
            question.category.extend(section.map(|section| self.settings.sections[section].name()));
        }
        Bank { time_limit: Some(self.settings.time_limit).filter(|limit| *limit > 0), ..Bank::from_iter(questions) }
    }

    /// Categories become sections. With fewer than two, the questions are dealt out to numbered ones.
    pub fn replace_sections(&mut self, bank: &Bank, losses: &mut Losses) {
        const ICONS: [&str; 6] = ["⭐", "🎈", "🍀", "🚀", "🎵", "💎"];
        let mut groups = bank::by_category(bank.as_questions(losses), COLORS.len(), losses);
        let is_dealt = groups.len() < 2;
        if is_dealt {
            groups.resize(3, Default::default());
        }
        self.settings.sections.clear();
        self.questions.clear();
        for (index, (name, questions)) in groups.into_iter().enumerate() {
            let id = format!("s{}", index + 1);
            let label = if is_dealt {
                (index + 1).to_string()
            } else if name.is_empty() {
                t!("other-categories")
            } else {
                text::excerpt(&name, 29)
            };
            let section = if is_dealt { String::new() } else { id.clone() };
            self.questions.extend(
                questions
                    .iter()
                    .map(|question| Arc::new(Question { section: section.clone(), ..(**question).clone() })),
            );
            let (icon, color) = (ICONS[index].into(), COLORS[index].into());
            self.settings.sections.push(Arc::new(Section {
                id: id.as_str().into(),
                label,
                icon,
                color,
                extra: Json::new(),
            }));
        }
        self.settings.time_limit = bank.time_limit.unwrap_or(0);
    }
}

impl RecordHooks for Section {
    fn noun(&self) -> &'static str {
        "noun-section"
    }

    fn tidy(&self, json: &mut Json) {
        if let Some(id) = json.get("id").filter(|_| !json.contains_key("label")).cloned() {
            json.insert("label".into(), id);
        }
    }
}

impl RecordHooks for Settings {
    fn tidy(&self, json: &mut Json) {
        let count = json.get("numeroSecciones").and_then(|count| count.as_u64());
        if let Some(count @ (2 | 3 | 6)) = count {
            json.entry("tipoRuleta").or_insert(format!("{count}_caras").into());
        }
        let faces = json.get("tipoRuleta").and_then(|faces| faces.as_str()?.chars().next()?.to_digit(10));
        if let Some(faces) = faces {
            json.entry("numeroSecciones").or_insert(faces.into());
        }
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        self.face_count = self.faces.count() as i32;
        if let Some(index) = change.inserted(path, "secciones") {
            let unused = COLORS.into_iter().find(|color| self.sections.iter().all(|section| section.color != *color));
            let section = Arc::make_mut(&mut self.sections[index]);
            (section.icon, section.color) = ("🎈".into(), unused.unwrap_or_default().into());
        }
    }
}

impl RecordHooks for Wheel {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        walk::append_over_blanks(&mut self.questions, pictures.iter().map(|picture| Question::about(picture, 4)));
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        typed::inspect_keys(&self.questions, report);
        let mut used = [false; 6];
        for (index, question) in self.questions.iter().enumerate().filter(|(_, question)| !walk::is_blank(&***question))
        {
            used[self.section_of(index)] = true;
            if self.settings.lacks(&question.section) {
                let message = msg!("problem-unknown-section", name = text::excerpt(&question.section, 40));
                report.add(Severity::Error, "preguntas", &question.place(index, "seccionRuleta"), message);
            }
        }
        let count = used.into_iter().filter(|used| *used).count();
        if count > self.settings.faces.count() {
            let place = Step::Field { key: "tipoRuleta", label: "field-tipoRuleta" };
            report.add(Severity::Warning, "configuracion", &[place], msg!("problem-few-faces", count = count));
        }
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        if let Some(index) = change.inserted(path, "preguntas") {
            let section = index.checked_sub(1).map(|previous| self.questions[previous].section.clone());
            self.questions[index] = Arc::new(Question { section: section.unwrap_or_default(), ..Question::blank(4) });
        }
        if *change == Change::Delete && path[0].key() == Some("configuracion") {
            for question in self.questions.iter_mut().filter(|question| self.settings.lacks(&question.section)) {
                Arc::make_mut(question).section.clear();
            }
        }
    }

    fn references(&self) -> Vec<(Id, String)> {
        self.settings.sections.iter().take(6).map(|section| (section.id.clone(), section.name().to_owned())).collect()
    }
}
