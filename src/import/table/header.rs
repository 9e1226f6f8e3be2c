//! Finds a sheet's header, and what its headings say that each column holds.

use super::sheet::{Sheet, SheetRow};
use crate::base::text;
use crate::import::column_role::ColumnRole;

/// How many rows at the top of a sheet are searched for its header.
pub const MAX_TITLE_ROWS: usize = 30;
/// How much of a heading is looked at.
const MAX_HEADING_BYTES: usize = 120;
/// A heading this long is a sentence, in which a word such as "correct" may come by chance.
const SENTENCE_BYTES: usize = 32;
/// The headings that name either side of a pair.
const PAIR_SIDES: &str = "anverso reverso front back frente dorso termino terminos term terms definicion definiciones \
    definition definitions palabra palabras word words significado meaning traduccion translation concepto concept \
    izquierda derecha left right espanol castellano ingles spanish english frances french pais paises country \
    capital capitales carta1 carta2 card1 card2 columna1 columna2 columnaa columnab column1 column2 columna columnb";
const QUESTION_HEADINGS: &str = "pregunta preguntas question questions questiontext enunciado textodelapregunta \
    textopregunta consigna cuestion reactivo prompt pergunta";

/// A row of headings.
pub struct SheetHeader {
    pub row_index: usize,
    /// What its headings say that each column holds.
    pub roles: Vec<ColumnRole>,
}

/// A heading's first words, without spaces, signs, capitals or accents.
///
/// Its methods take lists of words in that same form, divided by spaces.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct HeadingName(String);

impl HeadingName {
    pub fn of(heading: &str) -> Self {
        let heading = &heading[..heading.floor_char_boundary(MAX_HEADING_BYTES)];
        // Templates add help to their headings, as in "Question - max 120 characters".
        let help_start = ["(", " - ", "–"].iter().filter_map(|opening| heading.find(opening)).min();
        let first_words = match help_start {
            Some(start) if start > 0 => &heading[..start],
            _ => heading,
        };
        let name: String = text::fold(first_words).chars().filter(|c| c.is_alphanumeric() || *c == '#').collect();
        // A final `#` counts, because "Question #" is not "Question".
        if name.ends_with('#') { Self(name) } else { Self(name.replace('#', "")) }
    }

    /// The name without its last character: "opcion" for "Opción 2".
    pub fn stem(&self) -> &str {
        let last_start = self.0.char_indices().next_back().map_or(0, |(at, _)| at);
        &self.0[..last_start]
    }

    fn is_any(&self, names: &str) -> bool {
        names.split(' ').any(|name| name == self.0)
    }

    fn contains_any(&self, parts: &str) -> bool {
        self.0.len() < SENTENCE_BYTES && parts.split(' ').any(|part| self.0.contains(part))
    }

    fn starts_with_any(&self, prefixes: &str) -> bool {
        self.0.len() < SENTENCE_BYTES && prefixes.split(' ').any(|prefix| self.0.starts_with(prefix))
    }

    /// Whether it is one of `stems` followed by a small number or by a letter up to h.
    fn is_numbered(&self, stems: &str) -> bool {
        let is_label = |label: &str| {
            let is_number = label.len() <= 2 && label.parse::<u8>().is_ok();
            is_number || matches!(label.as_bytes(), [b'a'..=b'h'])
        };
        stems.split(' ').any(|stem| self.0.strip_prefix(stem).is_some_and(is_label))
    }
}

/// Whether the heading is that of a column which only numbers the rows.
pub fn is_row_number_heading(heading: &str) -> bool {
    HeadingName::of(heading).is_any("# n nº no nro num numero id question#")
}

/// The first rule that fits wins, so "incorrect" is tried before "correct". Either side of a pair is `Front`.
pub fn role_of(heading: &str) -> ColumnRole {
    let name = HeadingName::of(heading);
    if name.0.is_empty() || heading.contains(['?', '¿']) {
        ColumnRole::Unused
    } else if name.is_any(QUESTION_HEADINGS) {
        ColumnRole::Question
    } else if name.is_any("tipo type questiontype tipodepregunta tipopregunta") {
        ColumnRole::Kind
    } else if name.is_numbered("comentario comment") {
        ColumnRole::Comment
    } else if name.contains_any("explicacion explanation feedback retroalimentacion justificacion")
        || name.is_any("comentario comentarios")
    {
        ColumnRole::Explanation
    } else if name.contains_any("incorrect wrong distractor erronea") || name.is_numbered("falsa") {
        ColumnRole::Wrong
    } else if name.contains_any("correct rightanswer answerkey")
        || name.is_any("respuesta respuestas answer answers clave key solucion solution resposta")
    {
        ColumnRole::Key
    } else if name.is_numbered("opcion option choice alternativa respuesta answer resp inciso op opt r")
        || name.is_any("a b c d e f opcion option opciones options choices alternativas")
    {
        ColumnRole::Option
    } else if name.is_any("categoria category tema topic bloque block materia asignatura subject unidad seccion") {
        ColumnRole::Category
    } else if name.is_any("imagen image imagelink imageurl urlimagen picture foto") {
        ColumnRole::Picture
    } else if name.starts_with_any("timelimit timein tiempo") || name.is_any("time segundos seconds") {
        ColumnRole::Time
    } else if name.is_any("tolerancia tolerance") {
        ColumnRole::Tolerance
    } else if name.is_any("ordenfijo fixedorder") {
        ColumnRole::Pinned
    } else if name.is_any(PAIR_SIDES) {
        ColumnRole::Front
    } else {
        ColumnRole::Unused
    }
}

/// The roles that the row names, if it is a header of questions or of pairs.
fn roles_named_by(row: &SheetRow) -> Option<Vec<ColumnRole>> {
    let mut roles: Vec<_> = row.cells.iter().map(|heading| role_of(heading)).collect();
    let is_titled = |column: usize| !row.cell(column).is_empty() && !is_row_number_heading(row.cell(column));
    let titled_columns: Vec<_> = (0..roles.len()).filter(|&column| is_titled(column)).collect();
    let could_be_side =
        |column: usize| matches!(roles[column], ColumnRole::Front | ColumnRole::Question | ColumnRole::Key);
    let side_columns: Vec<_> = titled_columns.iter().copied().filter(|&column| could_be_side(column)).collect();

    let has_answers = roles.iter().any(|role| matches!(role, ColumnRole::Key | ColumnRole::Option | ColumnRole::Wrong));
    // "Question" and "Answer" with nothing else are the two sides of a card.
    let has_only_two_sides = titled_columns.len() == 2 && side_columns.len() == 2;
    if roles.contains(&ColumnRole::Question) && has_answers && !has_only_two_sides {
        for role in &mut roles {
            if *role == ColumnRole::Front {
                *role = ColumnRole::Unused;
            }
        }
        return Some(roles);
    }

    let [front, back, ..] = side_columns[..] else { return None };
    for role in &mut roles {
        if *role != ColumnRole::Picture {
            *role = ColumnRole::Unused;
        }
    }
    roles[front] = ColumnRole::Front;
    roles[back] = ColumnRole::Back;
    Some(roles)
}

pub fn has_header(sheet: &Sheet) -> bool {
    find_header(sheet).is_some()
}

pub fn find_header(sheet: &Sheet) -> Option<SheetHeader> {
    let first_table_row = sheet.rows.iter().position(SheetRow::has_several_values)?;
    for (row_index, row) in sheet.rows.iter().enumerate().take(MAX_TITLE_ROWS) {
        let Some(roles) = roles_named_by(row) else { continue };
        // Further down, a row such as "left, izquierda" is a pair of words and not a header.
        let is_of_pairs = roles.contains(&ColumnRole::Front);
        if !is_of_pairs || row_index == first_table_row {
            return Some(SheetHeader { row_index, roles });
        }
    }
    None
}
