//! Tells a typed chemical formula or reaction from algebra.

const ELEMENTS: &str = "H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br \
    Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W \
    Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr";
const STATES: [&str; 5] = ["(s)", "(l)", "(g)", "(aq)", "(ac)"];
const ARROWS: [(&str, &str); 4] = [("<=>", "<=>"), ("⇌", "<=>"), ("->", "->"), ("→", "->")];

/// `typed` as the argument of LaTeX's `\ce`, if it is made of elements and shows some sign of being chemistry.
pub fn read(typed: &str) -> Option<String> {
    let mut reaction = typed.to_owned();
    for (arrow, standard) in ARROWS {
        reaction = reaction.replace(arrow, &format!(" {standard} "));
    }
    let reaction = space_out_plus_signs(&reaction);
    let terms: Vec<&str> = reaction.split_whitespace().collect();
    let mut is_evident = false;
    for term in terms.iter().filter(|term| !matches!(**term, "+" | "->" | "<=>")) {
        is_evident |= check_compound(term)?;
    }
    is_evident.then(|| terms.join(" "))
}

/// A plus sign before another compound joins the two. One at a compound's end is its charge.
fn space_out_plus_signs(reaction: &str) -> String {
    let mut spaced = String::new();
    for (offset, character) in reaction.char_indices() {
        let is_between =
            character == '+' && reaction[offset + 1..].starts_with(|next: char| next.is_ascii_alphanumeric());
        if is_between { spaced += " + " } else { spaced.push(character) }
    }
    spaced
}

/// `None` if `term` is no compound. Otherwise, whether it could hardly be anything else, as `CO` or `P(B)` could.
fn check_compound(term: &str) -> Option<bool> {
    let without_state = STATES.iter().find_map(|state| term.strip_suffix(state));
    let compound = without_state.unwrap_or(term);
    let uncharged = compound.trim_end_matches(['+', '-']);
    let is_charged = uncharged.len() < compound.len();
    let formula = if is_charged { uncharged.split('^').next()? } else { compound };

    let mut rest = formula.trim_start_matches(|character: char| character.is_ascii_digit());
    let mut element_count = 0;
    let mut is_evident = is_charged || without_state.is_some();
    while let Some(first) = rest.chars().next() {
        if first.is_ascii_digit() || "()[]".contains(first) {
            is_evident |= first.is_ascii_digit() && !formula.contains(&format!("({first}"));
            rest = &rest[1..];
            continue;
        }
        let element = ELEMENTS
            .split_whitespace()
            .filter(|element| rest.starts_with(element))
            .max_by_key(|element| element.len())?;
        element_count += 1;
        is_evident |= element.len() == 2 || element_count >= 3;
        rest = &rest[element.len()..];
    }
    (element_count > 0).then_some(is_evident)
}
