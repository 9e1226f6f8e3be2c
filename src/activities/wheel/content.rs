//! What a trivia with a wheel holds.

use std::sync::Arc;

use crate::base::{Id, PathStep, Severity, msg, text};
use crate::model::{
    Change, Checker, Control, Items, JsonObject, Picture, Question, RecordHooks, TypedAnswerSettings, choice,
    question_list, record, walk,
};
use crate::rules::typed;

/// The largest wheel has this many faces, and any further sections are ignored.
pub const MAX_SECTIONS: usize = 6;
/// How many options the editor gives a new question.
pub const NEW_QUESTION_OPTIONS: usize = 4;
/// The colours of sections that have none of their own.
pub const SECTION_COLORS: [&str; MAX_SECTIONS] = ["#4ECDC4", "#FFD93D", "#FF6B6B", "#A78BFA", "#60A5FA", "#FB923C"];

choice! {
    /// How many faces the wheel has.
    pub enum WheelSize { Six = "6_caras", Three = "3_caras", Two = "2_caras" }
}

record! {
    /// The content of a trivia with a wheel.
    pub struct Wheel {
        settings: WheelSettings => "configuracion".settings();
        questions: Items<Question> => "preguntas".required();
    }
}

record! {
    pub struct WheelSettings {
        size: WheelSize => "tipoRuleta";
        /// It says the same as `size`, which wins when they differ.
        face_count: i32 = 6 => "numeroSecciones".hidden().cosmetic();
        sections: Items<WheelSection> = default_sections() => "secciones".rows(1, 6);
        questions_per_round: Option<i32> => "cantidadPreguntas".range(1, 1000).hint("hint-all-up-to-50");
        time_limit: i32 = 30 => "tiempoLimitePorPregunta".alias(&["tiempoLimite"])
            .range(10, 120).step(5.0).hint("hint-no-limit");
        ignore_accents: bool => "ignorarAcentos";
        distinguishes_case: bool => "distinguirMayusculas";
        accepts_equivalents: bool => "aceptarEquivalentes";
        points_right: i32 = 10 => "puntosCorrecta".range(5, 100).step(5.0).rare();
        points_wrong: i32 => "puntosIncorrecta".range(-100, 0).rare();
    }
}

record! {
    /// A group of questions, with how it looks on the wheel.
    pub struct WheelSection {
        id: Id => "id".hidden();
        label: String => "label".alias(&["nombre", "etiqueta"]).max_chars(30).always();
        icon: String => "icono".control(Control::Icon);
        color: String => "color".control(Control::Color).cosmetic();
    }
}

/// The sections of a wheel whose JSON gives none. They are part of the format, so they are not translated.
fn default_sections() -> Items<WheelSection> {
    difficulty_sections(["Fácil", "Medio", "Difícil"].map(String::from))
}

/// An easy, a medium and a hard section, with these labels.
pub fn difficulty_sections(labels: [String; 3]) -> Items<WheelSection> {
    const IDS: [&str; 3] = ["facil", "medio", "dificil"];
    let mut sections = Vec::new();
    for (index, label) in labels.into_iter().enumerate() {
        sections.push(Arc::new(WheelSection {
            id: IDS[index].into(),
            label,
            icon: "⭐".repeat(index + 1),
            color: SECTION_COLORS[index].into(),
            ..WheelSection::default()
        }));
    }
    sections
}

impl WheelSize {
    pub fn face_count(self) -> usize {
        match self {
            Self::Six => 6,
            Self::Three => 3,
            Self::Two => 2,
        }
    }
}

impl WheelSection {
    /// Its label or, failing that, its icon or its id.
    pub fn name(&self) -> &str {
        let names = [self.label.trim(), self.icon.trim()];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or(self.id.as_str())
    }
}

impl WheelSettings {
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

    /// The sections that fit on a wheel.
    pub fn usable_sections(&self) -> &[Arc<WheelSection>] {
        &self.sections[..self.sections.len().min(MAX_SECTIONS)]
    }

    /// The index of the section with exactly this id or else, whatever its case and accents, this id or label.
    pub fn find_section(&self, name: &str) -> Option<usize> {
        let sections = self.usable_sections();
        if let Some(index) = sections.iter().position(|section| section.id.as_str() == name) {
            return Some(index);
        }
        let folded_name = text::fold(name);
        if folded_name.is_empty() {
            return None;
        }
        let is_the_name = |candidate: &str| text::fold(candidate) == folded_name;
        sections.iter().position(|section| is_the_name(section.id.as_str()) || is_the_name(&section.label))
    }

    /// Whether `name` is filled in and is that of no section.
    fn is_unknown_section(&self, name: &str) -> bool {
        !name.trim().is_empty() && self.find_section(name).is_none()
    }

    fn unused_color(&self) -> Option<&'static str> {
        SECTION_COLORS.into_iter().find(|color| self.sections.iter().all(|section| section.color != *color))
    }
}

impl Wheel {
    /// The section of the question at `index`. One that names none goes by its category or, failing that, in turn.
    pub fn section_of(&self, index: usize) -> usize {
        let question = &self.questions[index];
        let settings = &self.settings;
        let named = settings.find_section(&question.section).or_else(|| settings.find_section(&question.category));
        let section_count = settings.usable_sections().len().max(1);
        named.unwrap_or(index % section_count)
    }

    /// Makes the new question at `index` a blank one in the same section as the question before it.
    fn fill_in_new_question(&mut self, index: usize) {
        let mut question = Question::blank(NEW_QUESTION_OPTIONS);
        if index > 0 {
            question.section = self.questions[index - 1].section.clone();
        }
        self.questions[index] = Arc::new(question);
    }

    fn forget_deleted_sections(&mut self) {
        for question in &mut self.questions {
            if self.settings.is_unknown_section(&question.section) {
                Arc::make_mut(question).section.clear();
            }
        }
    }
}

impl RecordHooks for WheelSection {
    fn noun(&self) -> &'static str {
        "noun-section"
    }

    /// A section without a label is labelled with its id.
    fn normalize_json(&self, json: &mut JsonObject) {
        if !json.contains_key("label")
            && let Some(id) = json.get("id").cloned()
        {
            json.insert("label".into(), id);
        }
    }
}

impl RecordHooks for WheelSettings {
    /// The size has two keys, and either is filled in from the other.
    fn normalize_json(&self, json: &mut JsonObject) {
        let stated_count = json.get("numeroSecciones").and_then(|count| count.as_u64());
        if let Some(face_count @ (2 | 3 | 6)) = stated_count {
            json.entry("tipoRuleta").or_insert(format!("{face_count}_caras").into());
        }
        let size_name = json.get("tipoRuleta").and_then(|size| size.as_str()).unwrap_or_default();
        let leading_digit = size_name.chars().next().and_then(|character| character.to_digit(10));
        if let Some(face_count) = leading_digit {
            json.entry("numeroSecciones").or_insert(face_count.into());
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        self.face_count = self.size.face_count() as i32;
        if let Some(index) = change.inserted_index(path, "secciones") {
            let color = self.unused_color().unwrap_or_default();
            let section = Arc::make_mut(&mut self.sections[index]);
            section.icon = "🎈".into();
            section.color = color.into();
        }
    }
}

impl RecordHooks for Wheel {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let questions = pictures.iter().map(|picture| Question::about_picture(picture, NEW_QUESTION_OPTIONS));
        walk::append_replacing_blanks(&mut self.questions, questions);
    }

    fn check(&self, checker: &mut Checker<'_>) {
        typed::warn_of_ambiguous_numbers(&self.questions, checker);
        question_list::warn_of_conflicting_keys(&self.questions, checker);
        let mut is_section_used = [false; MAX_SECTIONS];
        for (index, question) in self.questions.iter().enumerate() {
            if walk::is_blank(&**question) {
                continue;
            }
            is_section_used[self.section_of(index)] = true;
            if self.settings.is_unknown_section(&question.section) {
                let message = msg!("problem-unknown-section", name = text::excerpt(&question.section, 40));
                checker.add(Severity::Error, "preguntas", &question.path_to_field(index, "seccionRuleta"), message);
            }
        }
        let used_count = is_section_used.into_iter().filter(|is_used| *is_used).count();
        if used_count > self.settings.size.face_count() {
            let field = PathStep::Field { key: "tipoRuleta", label: "field-tipoRuleta" };
            checker.add(Severity::Warning, "configuracion", &[field], msg!("problem-few-faces", count = used_count));
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if let Some(index) = change.inserted_index(path, "preguntas") {
            self.fill_in_new_question(index);
        }
        if *change == Change::Delete && path[0].key() == Some("configuracion") {
            self.forget_deleted_sections();
        }
    }

    fn references(&self) -> Vec<(Id, String)> {
        let sections = self.settings.usable_sections();
        sections.iter().map(|section| (section.id.clone(), section.name().to_owned())).collect()
    }
}
