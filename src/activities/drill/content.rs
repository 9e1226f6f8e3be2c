//! What a drill holds, which is only its settings.

use super::rules::level::Level;
use crate::base::{Lang, msg, text};
use crate::model::question::AnswerStyle;
use crate::model::{Checker, Control, RecordHooks, choice, record};
use crate::rules::Operation;
use crate::rules::arithmetic::generator::{TABLE_TAGS, parse_table};

pub const MAX_QUESTIONS: i32 = 100;
const QUOTED_CHARS: usize = 20;

const FRACTION_TAGS: &[(&str, &str)] = &[
    ("comparar", "drill-task-compare"),
    ("simplificar", "drill-task-simplify"),
    ("sumar", "drill-task-add"),
    ("restar", "drill-task-subtract"),
    ("de_una_cantidad", "drill-task-of"),
];

/// What can be asked about fractions, in the order of [`FRACTION_TAGS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FractionTask {
    Compare,
    Simplify,
    Add,
    Subtract,
    OfQuantity,
}

impl FractionTask {
    const ALL: [Self; 5] = [Self::Compare, Self::Simplify, Self::Add, Self::Subtract, Self::OfQuantity];
}

choice! {
    pub enum Topic {
        Operations = "operaciones",
        Tables = "tablas",
        MissingNumber = "numero_que_falta",
        Decimals = "decimales",
        Fractions = "fracciones",
        Percentages = "porcentajes"
    }
}

record! {
    /// The content of a drill.
    pub struct Drill {
        settings: DrillSettings => "configuracion".settings().always();
    }
}

record! {
    pub struct DrillSettings {
        topic: Topic => "tema".label("field-drill-topic").always();
        operation_keys: Vec<String> = vec!["suma".into(), "resta".into()]
            => "operaciones".label("field-drill-operations").control(Control::Tags(Operation::TAGS))
            if DrillSettings::uses_operations;
        table_texts: Vec<String> => "tablas".control(Control::Tags(TABLE_TAGS)).numbers() if DrillSettings::uses_tables;
        fraction_keys: Vec<String> = vec!["comparar".into(), "simplificar".into(), "sumar".into(), "de_una_cantidad".into()]
            => "ejercicios".label("field-drill-fractions").control(Control::Tags(FRACTION_TAGS))
            if |settings| settings.topic == Topic::Fractions;
        has_remainders: bool => "conResto"
            if |settings| settings.topic == Topic::Operations && settings.operations().contains(&Operation::Divide);
        answer_style: AnswerStyle = AnswerStyle::Typed => "respuesta".label("field-tipoRespuesta");
        questions_per_round: i32 = 10 => "cantidadPreguntas".range(1, MAX_QUESTIONS);
        first_level: i32 = 1 => "nivelInicial".range(1, 5);
        adapts_level: bool = true => "adaptarNivel";
        highest_level: i32 = 5 => "nivelMaximo".range(1, 5) if |settings| settings.adapts_level;
        time_limit: i32 => "tiempoLimite".label("field-tiempoLimitePorPregunta").range(0, 120).step(5.0).hint("hint-no-limit").rare();
        uses_decimal_point: bool => "puntoDecimal".rare() if |settings| settings.topic == Topic::Decimals;
    }
}

/// Those of `all` whose tags are among `keys`, or all of them if none is, so that there is always something to ask.
fn picked<T: Copy>(all: &[T], tags: &[(&str, &str)], keys: &[String]) -> Vec<T> {
    let is_picked = |tag: &str| keys.iter().any(|key| text::fold(key) == tag);
    let picked: Vec<T> = all.iter().zip(tags).filter(|(_, (tag, _))| is_picked(tag)).map(|(value, _)| *value).collect();
    if picked.is_empty() { all.to_vec() } else { picked }
}

impl DrillSettings {
    fn uses_operations(&self) -> bool {
        matches!(self.topic, Topic::Operations | Topic::MissingNumber | Topic::Decimals)
    }

    fn uses_tables(&self) -> bool {
        let multiplies =
            self.operations().iter().any(|operation| matches!(operation, Operation::Multiply | Operation::Divide));
        self.topic == Topic::Tables || (matches!(self.topic, Topic::Operations | Topic::MissingNumber) && multiplies)
    }

    pub fn operations(&self) -> Vec<Operation> {
        picked(&Operation::ALL, Operation::TAGS, &self.operation_keys)
    }

    pub fn fraction_tasks(&self) -> Vec<FractionTask> {
        picked(&FractionTask::ALL, FRACTION_TAGS, &self.fraction_keys)
    }

    /// The multipliers and divisors that the teacher has picked, which may be none.
    pub fn tables(&self) -> Vec<u32> {
        self.table_texts.iter().filter_map(|text| parse_table(text)).collect()
    }

    pub fn question_count(&self) -> usize {
        self.questions_per_round.clamp(1, MAX_QUESTIONS) as usize
    }

    pub fn starting_level(&self) -> Level {
        Level::nearest(self.first_level)
    }

    /// The highest level that is ever asked.
    pub fn top_level(&self) -> Level {
        if self.adapts_level {
            Level::nearest(self.highest_level).max(self.starting_level())
        } else {
            self.starting_level()
        }
    }

    pub fn decimal_mark(&self) -> char {
        if self.uses_decimal_point || Lang::current() == Lang::En { '.' } else { ',' }
    }
}

impl RecordHooks for Drill {}

impl RecordHooks for DrillSettings {
    fn check(&self, checker: &mut Checker<'_>) {
        if self.uses_operations() {
            check_tags("operaciones", Operation::TAGS, &self.operation_keys, checker);
        }
        if self.topic == Topic::Fractions {
            check_tags("ejercicios", FRACTION_TAGS, &self.fraction_keys, checker);
        }
        if self.uses_tables()
            && let Some(unreadable) = self.table_texts.iter().find(|text| parse_table(text).is_none())
        {
            checker.error("tablas", msg!("problem-table", value = text::excerpt(unreadable, QUOTED_CHARS)));
        }
        if self.adapts_level && self.highest_level < self.first_level {
            checker.warning("nivelMaximo", msg!("problem-drill-levels"));
        }
    }
}

fn check_tags(field: &str, tags: &[(&str, &str)], keys: &[String], checker: &mut Checker<'_>) {
    let known: Vec<&str> = tags.iter().map(|(tag, _)| *tag).collect();
    if keys.is_empty() {
        checker.error(field, msg!("problem-drill-none"));
    } else if let Some(unknown) = keys.iter().find(|key| !known.contains(&text::fold(key).as_str())) {
        let value = text::excerpt(unknown, QUOTED_CHARS);
        checker.error(field, msg!("problem-drill-unknown", value = value, known = known.join(", ")));
    }
}
