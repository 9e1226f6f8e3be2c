//! What each column holds: by its header or, without one, by its cells.

use std::collections::HashMap;

use super::keys::{self, Readings};
use super::{Row, Sheet, SheetChoices};
use crate::base::text;

/// How many rows may come before the header, and how many are looked at to guess without one.
const TITLE_ROWS: usize = 30;
const SAMPLE: usize = 200;
/// The seconds that quiz programs offer.
const TIMES: [f64; 12] = [5.0, 10.0, 15.0, 20.0, 25.0, 30.0, 45.0, 60.0, 90.0, 120.0, 240.0, 300.0];
const SIDES: &str = "anverso reverso front back frente dorso termino terminos term terms definicion definiciones \
    definition definitions palabra palabras word words significado meaning traduccion translation concepto concept \
    izquierda derecha left right espanol castellano ingles spanish english frances french pais paises country \
    capital capitales carta1 carta2 card1 card2 columna1 columna2 columnaa columnab column1 column2 columna columnb";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unused,
    Question,
    Option,
    /// The right answer: an option's position or text or, with no options, what is to be typed.
    Key,
    Wrong,
    Explanation,
    Category,
    Picture,
    Time,
    Front,
    Back,
    /// Such as "Checkbox" or "Fill-in-the-Blank".
    Kind,
    /// The comment of the first option, of the second, and so on.
    Comment,
    Tolerance,
    Pinned,
}

impl Role {
    pub const ALL: [(Self, &str); 15] = [
        (Self::Unused, "role-unused"),
        (Self::Question, "noun-question"),
        (Self::Option, "noun-option"),
        (Self::Key, "role-key"),
        (Self::Wrong, "role-wrong"),
        (Self::Explanation, "role-explanation"),
        (Self::Category, "role-category"),
        (Self::Picture, "field-imagen"),
        (Self::Time, "role-time"),
        (Self::Front, "role-front"),
        (Self::Back, "role-back"),
        (Self::Kind, "role-kind"),
        (Self::Comment, "role-comment"),
        (Self::Tolerance, "role-tolerance"),
        (Self::Pinned, "role-pinned"),
    ];

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Either side of a pair is `Front`.
    fn of(header: &str) -> Self {
        let name = squash(header);
        let is = |names: &str| names.split(' ').any(|own| own == name);
        let has = |parts: &str| name.len() < 32 && parts.split(' ').any(|part| name.contains(part));
        let numbered = |stems: &str| {
            let is_label = |end: &str| {
                end.len() <= 2 && (end.parse::<u8>().is_ok() || ("a"..="h").contains(&end) && end.len() == 1)
            };
            stems.split(' ').any(|stem| name.strip_prefix(stem).is_some_and(is_label))
        };
        let starts = |stems: &str| name.len() < 32 && stems.split(' ').any(|stem| name.starts_with(stem));
        match () {
            () if name.is_empty() || header.contains(['?', '¿']) => Self::Unused,
            () if is(
                "pregunta preguntas question questions questiontext enunciado textodelapregunta textopregunta consigna cuestion reactivo prompt pergunta",
            ) =>
            {
                Self::Question
            }
            () if is("tipo type questiontype tipodepregunta tipopregunta") => Self::Kind,
            () if numbered("comentario comment") => Self::Comment,
            () if has("explicacion explanation feedback retroalimentacion justificacion")
                || is("comentario comentarios") =>
            {
                Self::Explanation
            }
            () if has("incorrect wrong distractor erronea") || numbered("falsa") => Self::Wrong,
            () if has("correct rightanswer answerkey")
                || is("respuesta respuestas answer answers clave key solucion solution resposta") =>
            {
                Self::Key
            }
            () if numbered("opcion option choice alternativa respuesta answer resp inciso op opt r")
                || is("a b c d e f opcion option opciones options choices alternativas") =>
            {
                Self::Option
            }
            () if is("categoria category tema topic bloque block materia asignatura subject unidad seccion") => {
                Self::Category
            }
            () if is("imagen image imagelink imageurl urlimagen picture foto") => Self::Picture,
            () if starts("timelimit timein tiempo") || is("time segundos seconds") => Self::Time,
            () if is("tolerancia tolerance") => Self::Tolerance,
            () if is("ordenfijo fixedorder") => Self::Pinned,
            () if SIDES.split_whitespace().any(|side| side == name) => Self::Front,
            () => Self::Unused,
        }
    }
}

/// A header's first words, without spaces, signs or accents. "Question #" is not "Question".
fn squash(header: &str) -> String {
    let header = &header[..header.floor_char_boundary(120)];
    let end = ["(", " - ", "–"]
        .iter()
        .filter_map(|aside| header.find(aside))
        .min()
        .filter(|end| *end > 0)
        .unwrap_or(header.len());
    let name: String = text::fold(&header[..end]).chars().filter(|c| c.is_alphanumeric() || *c == '#').collect();
    if name.ends_with('#') { name } else { name.replace('#', "") }
}

/// Whether a header only numbers the rows.
pub fn is_counter(header: &str) -> bool {
    ["#", "n", "nº", "no", "nro", "num", "numero", "id", "question#"].contains(&squash(header).as_str())
}

fn named_roles(row: &Row) -> Option<Vec<Role>> {
    let mut roles: Vec<_> = row.cells.iter().map(|cell| Role::of(cell)).collect();
    let filled: Vec<_> =
        (0..roles.len()).filter(|at| !row.cells[*at].is_empty() && !is_counter(&row.cells[*at])).collect();
    let sides: Vec<_> =
        filled.iter().copied().filter(|at| matches!(roles[*at], Role::Front | Role::Question | Role::Key)).collect();
    let asks = roles.contains(&Role::Question)
        && roles.iter().any(|role| matches!(role, Role::Key | Role::Option | Role::Wrong));
    roles.iter_mut().filter(|role| **role == Role::Front).for_each(|role| *role = Role::Unused);
    match sides[..] {
        _ if asks && (filled.len() > 2 || sides.len() < 2) => {}
        [front, back, ..] => {
            roles.iter_mut().filter(|role| **role != Role::Picture).for_each(|role| *role = Role::Unused);
            (roles[front], roles[back]) = (Role::Front, Role::Back);
        }
        _ => return None,
    }
    Some(roles)
}

/// The header's position and the roles that it names. Pairs have theirs in the first row with two cells.
pub fn find_header(sheet: &Sheet) -> Option<(usize, Vec<Role>)> {
    let is_wide = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    let first_wide = sheet.rows.iter().position(is_wide)?;
    let named = sheet.rows.iter().enumerate().take(TITLE_ROWS).filter_map(|(at, row)| Some((at, named_roles(row)?)));
    named.into_iter().find(|(at, roles)| *at == first_wide || !roles.contains(&Role::Front))
}

/// A line such as `#guid column:1` at the top of an Anki export.
fn directive(row: &Row) -> Option<(String, String)> {
    let line = row.cells.join(":").to_lowercase();
    let (name, value) = line.strip_prefix('#')?.split_once(':')?;
    let is_known = ["separator", "html", "tags", "columns", "deck", "notetype", "if matches"].contains(&name)
        || name.ends_with(" column");
    is_known.then(|| (name.to_owned(), value.trim().to_owned()))
}

pub fn is_directive(row: &Row) -> bool {
    row.cells[0].starts_with('#') && directive(row).is_some()
}

pub struct Layout {
    pub header: Option<usize>,
    /// The first row of content.
    pub start: usize,
    pub roles: Vec<Role>,
    /// The columns of the options, in the order that their headings number or letter them.
    pub options: Vec<usize>,
    /// The key of the name of the program whose template this is.
    pub template: Option<&'static str>,
    /// Whether the header says that right answers are positions.
    pub has_positions: bool,
    pub is_html: bool,
    /// Whether the roles were guessed from the cells.
    pub is_guessed: bool,
    /// Columns that are unused and worth nothing.
    pub bookkeeping: Vec<usize>,
}

impl Layout {
    pub fn of(sheet: &Sheet, choices: &SheetChoices) -> Self {
        let directives =
            sheet.rows.iter().enumerate().take(TITLE_ROWS).filter_map(|(at, row)| Some((at, directive(row)?)));
        let (places, directives): (Vec<_>, HashMap<_, _>) = directives.unzip();
        let found = find_header(sheet).filter(|_| choices.has_header != Some(false) && places.is_empty());
        let top = places.last().map_or(0, |last| last + 1);
        let first_wide = (top..sheet.rows.len()).find(|at| sheet.rows[*at].cells.len() > 1);
        let header = found.as_ref().map(|(at, _)| *at).or(first_wide.filter(|_| choices.has_header == Some(true)));
        let start = header.map_or(top, |header| header + 1);
        let rows = &sheet.rows[start..];
        let meta = directives.iter().filter(|(name, _)| name.ends_with(" column"));
        let mut bookkeeping: Vec<_> =
            meta.filter_map(|(_, column)| column.parse::<usize>().ok()?.checked_sub(1)).collect();
        let width = sheet.rows[header.unwrap_or(start)..].iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_untitled = |column: &usize| header.is_none_or(|header| sheet.rows[header].cell(*column).is_empty());
        let first =
            (0..width).find(|column| rows.iter().take(SAMPLE).filter(|row| !row.cell(*column).is_empty()).count() > 1);
        bookkeeping.extend(first.filter(|first| is_untitled(first) && width > first + 2 && counts_up(rows, *first)));
        let is_guessed = found.is_none() && choices.roles.is_none() && places.is_empty();
        let mut roles = choices
            .roles
            .clone()
            .or(found.map(|(_, roles)| roles))
            .unwrap_or_else(|| guess(rows, width, &bookkeeping, !places.is_empty()));
        roles.resize(width, Role::Unused);
        let headers = header
            .map(|header| text::fold(&sheet.rows[header].cells.join("|")).replace(['\n', '_'], " "))
            .unwrap_or_default();
        let marks = [
            ("- max ", "format-kahoot"),
            ("question #", "format-blooket"),
            ("question text|question type", "format-quizizz"),
            ("correct answer|incorrect answer 1", "format-gimkit"),
        ];
        let template = marks
            .into_iter()
            .find(|(mark, _)| headers.contains(mark))
            .map(|(_, name)| name)
            .or((!places.is_empty()).then_some("format-anki"));
        let says_position = |key: &str| {
            ["numero", "number", "letra", "letter", "#", "index", "indice"].iter().any(|word| key.contains(word))
        };
        let has_positions = template.is_some()
            || headers.split('|').zip(&roles).any(|(name, role)| *role == Role::Key && says_position(name));
        let is_html = directives.get("html").is_some_and(|value| value.starts_with("true"));
        let mut options: Vec<_> = (0..width).filter(|column| roles[*column] == Role::Option).collect();
        let heading =
            |column: &usize| header.map(|header| squash(sheet.rows[header].cell(*column))).unwrap_or_default();
        let stem = |column: &usize| heading(column).chars().rev().skip(1).collect::<String>();
        if options.iter().all(|column| stem(column) == stem(&options[0])) {
            options.sort_by_cached_key(heading);
        }
        Self { header, start, roles, options, template, has_positions, is_html, is_guessed, bookkeeping }
    }
}

/// Whether the column numbers the rows from 1.
fn counts_up(rows: &[Row], column: usize) -> bool {
    let numbers: Vec<_> = rows
        .iter()
        .take(SAMPLE)
        .map(|row| (row, keys::number(row.cell(column))))
        .filter(|(row, number)| number.is_some() || row.cells.len() > column + 1)
        .map(|(_, number)| number)
        .collect();
    let steps = numbers.windows(2).filter(|pair| pair[0].zip(pair[1]).is_some_and(|(a, b)| b == a + 1.0)).count();
    numbers.contains(&Some(1.0)) && steps * 4 >= (numbers.len() - 1) * 3
}

fn guess(rows: &[Row], width: usize, bookkeeping: &[usize], are_cards: bool) -> Vec<Role> {
    let rows: Vec<_> =
        rows.iter().take(SAMPLE).filter(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1).collect();
    let filled = |column: usize| rows.iter().filter(|row| !row.cell(column).is_empty()).count();
    let mut used: Vec<_> = (0..width).filter(|column| !bookkeeping.contains(column) && filled(*column) > 0).collect();
    let mut roles = vec![Role::Unused; width];
    let [first, second, ..] = used[..] else { return roles };
    if are_cards || used[2..].iter().all(|column| filled(*column) * 2 < rows.len()) {
        (roles[first], roles[second]) = (Role::Front, Role::Back);
        return roles;
    }
    let values =
        |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty()).map(keys::number);
    let has_words = values(second).any(|number| number.is_none());
    let is_time = |column: &usize| {
        values(*column).all(|number| number.is_some_and(|own| TIMES.contains(&own)))
            && (has_words || rows.len() > 3 && values(*column).all(|own| Some(own) == values(*column).next()))
    };
    if let Some(at) = used.iter().skip(3).position(is_time) {
        roles[used.remove(at + 3)] = Role::Time;
    }
    let is_key = |at: &usize| {
        let readings = |row: &Row| {
            Readings::of(
                row.cell(used[*at]),
                &used[1..*at].iter().map(|column| row.cell(*column)).collect::<Vec<_>>(),
                false,
            )
        };
        rows.iter().filter(|row| readings(row).is_any()).count() * 3 >= rows.len() * 2
    };
    let key = (3..used.len().min(12)).rev().find(is_key);
    for (at, column) in used.iter().enumerate() {
        roles[*column] = match key {
            _ if at == 0 => Role::Question,
            Some(key) if at == key => Role::Key,
            Some(key) if at > key => Role::Unused,
            _ => Role::Option,
        };
    }
    roles
}
