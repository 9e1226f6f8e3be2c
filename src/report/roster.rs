//! Reads a pasted class list.

use crate::base::text;
use crate::model::Profile;

pub const MOST_NAMES: usize = 500;
/// The words that a list's own headings are made of.
const HEADINGS: &str = "n no nro num numero nombre nombres apellido apellidos alumno alumna alumnos alumnas estudiante \
    estudiantes lista de del la y a as completo clase curso grado correo email dni name names first last full surname \
    student students class list and";

#[derive(Debug, Default, PartialEq)]
pub struct Roster {
    pub new: Vec<String>,
    /// How many names already have a profile.
    pub known: usize,
}

/// A name on each line or, on a single line, between commas. Numbers, addresses and headings are left out.
pub fn read(pasted: &str, profiles: &[Profile]) -> Roster {
    let is_one_line = !pasted.trim().contains(['\n', '\r']) && pasted.matches([',', ';']).count() > 1;
    let breaks: &[char] = if is_one_line { &[',', ';'] } else { &['\n', '\r'] };
    let mut taken: Vec<_> = profiles.iter().map(|profile| text::fold(&profile.name)).collect();
    let mut roster = Roster::default();
    for name in pasted.split(breaks).filter_map(name).take(MOST_NAMES + 1) {
        let folded = text::fold(&name);
        match taken.iter().position(|other| *other == folded) {
            Some(place) => {
                taken.swap_remove(place);
                roster.known += 1;
            }
            None => roster.new.push(name),
        }
    }
    roster
}

fn name(line: &str) -> Option<String> {
    let cells = line.split(['\t', ';']).filter(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'));
    let joined = cells.flat_map(|cell| cell.trim().trim_matches('"').split_whitespace()).collect::<Vec<_>>().join(" ");
    let name = joined.trim_start_matches(|c: char| c.is_ascii_digit() || ".)-–•*º°, \u{feff}".contains(c));
    let folded = text::fold(name);
    let mut words = folded.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).peekable();
    let is_heading = words.peek().is_some() && words.all(|word| HEADINGS.split_whitespace().any(|own| own == word));
    let is_numbered_name = name.ends_with(|c: char| c.is_ascii_digit());
    (!name.is_empty() && (!is_heading || is_numbered_name)).then(|| name.chars().take(Profile::LONGEST_NAME).collect())
}
