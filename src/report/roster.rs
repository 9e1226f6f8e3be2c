//! Reads a pasted class list.

use crate::base::{Id, text};
use crate::model::Profile;

/// The most names that one list may add.
pub const MAX_NAMES: usize = 500;
/// The words that a list's own headings are made of.
const HEADING_WORDS: &str = "n no nro num numero nombre nombres apellido apellidos alumno alumna alumnos alumnas \
    estudiante estudiantes lista de del la y a as completo clase curso grado correo email dni name names first last \
    full surname student students class list and";
/// Besides digits, what may come before a name in a numbered or bulleted list.
const LIST_MARKS: &str = ".)-–•*º°, \u{feff}";

/// The students in a pasted list.
#[derive(Debug, Default, PartialEq)]
pub struct Roster {
    /// The names that need a profile.
    pub new_names: Vec<String>,
    /// The ids of the profiles that its other names have.
    pub known: Vec<Id>,
}

/// Reads a name from each line or, in a single line, from between commas. Numbers, addresses and headings are left out.
///
/// It stops one name past [`MAX_NAMES`], so that the caller can tell that the list is too long.
pub fn read(pasted: &str, profiles: &[Profile]) -> Roster {
    // One comma may be that of "Surname, Name", so a list on a single line needs at least two.
    let is_list_on_one_line = !pasted.trim().contains(['\n', '\r']) && pasted.matches([',', ';']).count() > 1;
    let separators = if is_list_on_one_line { [',', ';'] } else { ['\n', '\r'] };

    // Each profile accounts for one name only, so that a second student with the same name is new.
    let mut unmatched_profiles: Vec<_> =
        profiles.iter().map(|profile| (text::fold(&profile.name), &profile.id)).collect();
    let mut roster = Roster::default();
    for name in pasted.split(separators).filter_map(name_in_line).take(MAX_NAMES + 1) {
        let folded_name = text::fold(&name);
        match unmatched_profiles.iter().position(|(profile_name, _)| *profile_name == folded_name) {
            Some(index) => {
                let (_, id) = unmatched_profiles.swap_remove(index);
                roster.known.push(id.clone());
            }
            None => roster.new_names.push(name),
        }
    }
    roster
}

/// The name in one line of a list, which may be a row of a spreadsheet with the name spread over several cells.
fn name_in_line(line: &str) -> Option<String> {
    let mut words = Vec::new();
    for cell in line.split(['\t', ';']) {
        let is_email_address = cell.contains('@');
        if cell.contains(char::is_alphabetic) && !is_email_address {
            words.extend(cell.trim().trim_matches('"').split_whitespace());
        }
    }
    let joined = words.join(" ");
    let name = joined.trim_start_matches(|c: char| c.is_ascii_digit() || LIST_MARKS.contains(c));
    if name.is_empty() || is_heading(name) {
        return None;
    }
    Some(name.chars().take(Profile::MAX_NAME_CHARS).collect())
}

fn is_heading(line: &str) -> bool {
    // "Estudiante 1" is a name, although its only word is found in headings.
    if line.ends_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let folded = text::fold(line);
    let words: Vec<&str> = folded.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_heading_word = |word: &str| HEADING_WORDS.split_whitespace().any(|heading_word| heading_word == word);
    !words.is_empty() && words.into_iter().all(is_heading_word)
}
