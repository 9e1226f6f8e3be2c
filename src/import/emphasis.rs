//! Bold, colour and the like, and whether a file uses them to mark its right options.

use std::collections::HashMap;

/// How a piece of text stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
    /// The colour of the letters, unless it is black or a grey.
    pub color: Option<Rgb>,
    /// The colour behind the letters, unless it is white.
    pub background: Option<Rgb>,
}

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// `None` for the blacks and greys that pasted text comes in, which nobody chose as a mark.
pub fn as_ink(color: Rgb) -> Option<Rgb> {
    const MIN_CHROMA: u8 = 0x30;
    let [red, green, blue] = color;
    let chroma = red.max(green).max(blue) - red.min(green).min(blue);
    if chroma < MIN_CHROMA { None } else { Some(color) }
}

/// `None` for what passes for white.
pub fn as_background(color: Rgb) -> Option<Rgb> {
    const NEARLY_WHITE: u8 = 0xF0;
    if color.iter().all(|&channel| channel >= NEARLY_WHITE) { None } else { Some(color) }
}

/// The emphasis of one option.
#[derive(Clone, Copy, Debug, Default)]
pub struct OptionEmphasis {
    pub text: Emphasis,
    /// That of its letter, which some teachers mark instead.
    pub label: Emphasis,
}

/// One way of standing out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    Bold,
    Italic,
    Underline,
    Color,
    Background,
}

/// A feature, on the options' texts or on their letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cue {
    feature: Feature,
    is_on_label: bool,
}

impl Cue {
    fn all() -> impl Iterator<Item = Self> {
        let features = [Feature::Bold, Feature::Italic, Feature::Underline, Feature::Color, Feature::Background];
        features.into_iter().flat_map(|feature| [false, true].map(|is_on_label| Self { feature, is_on_label }))
    }

    /// `None` when the option lacks the feature. A feature that is only on or off always has the same colour.
    fn value(self, option: &OptionEmphasis) -> Option<Rgb> {
        let emphasis = if self.is_on_label { option.label } else { option.text };
        match self.feature {
            Feature::Bold => emphasis.is_bold.then_some(Rgb::default()),
            Feature::Italic => emphasis.is_italic.then_some(Rgb::default()),
            Feature::Underline => emphasis.is_underlined.then_some(Rgb::default()),
            Feature::Color => emphasis.color,
            Feature::Background => emphasis.background,
        }
    }

    /// The options that have the feature when others lack it or, when all have it, the one whose colour differs.
    fn picks(self, options: &[OptionEmphasis]) -> Option<Vec<usize>> {
        let values: Vec<_> = options.iter().map(|option| self.value(option)).collect();
        let first = *values.first()?;
        if values.iter().all(|value| *value == first) {
            return None;
        }
        let differing_from = |usual| (0..values.len()).filter(|&index| values[index] != usual).collect::<Vec<_>>();
        if values.contains(&None) {
            let picked = differing_from(None);
            // With one option in green and another in red, nothing says which colour means right.
            let has_one_color = picked.iter().all(|&index| values[index] == values[picked[0]]);
            return has_one_color.then_some(picked);
        }
        let mut odd_ones = [first, values[1]].into_iter().map(differing_from);
        odd_ones.find(|picked| picked.len() == 1 && values.len() > 2)
    }
}

/// Whether some of these options stand out from the others.
pub fn has_cue(options: &[OptionEmphasis]) -> bool {
    Cue::all().any(|cue| cue.picks(options).is_some())
}

/// What the questions of a file that have no other key say, as a whole, about emphasis.
pub struct EmphasisEvidence {
    /// In how many questions each cue tells options apart.
    question_counts: HashMap<Cue, usize>,
    is_borne_out: bool,
}

impl EmphasisEvidence {
    /// Emphasis is believed when it tells options apart in at least half of the questions.
    pub fn of(questions: &[Vec<OptionEmphasis>]) -> Self {
        let mut question_counts = HashMap::new();
        let mut cued_count = 0;
        for options in questions {
            let cues: Vec<_> = Cue::all().filter(|cue| cue.picks(options).is_some()).collect();
            if !cues.is_empty() {
                cued_count += 1;
            }
            for cue in cues {
                *question_counts.entry(cue).or_default() += 1;
            }
        }
        Self { question_counts, is_borne_out: cued_count > 0 && cued_count * 2 >= questions.len() }
    }

    pub fn is_borne_out(&self) -> bool {
        self.is_borne_out
    }

    /// The options that stand out. Where two cues disagree, one counts only if the file uses it twice as often.
    pub fn right_options(&self, options: &[OptionEmphasis]) -> Option<Vec<usize>> {
        if !self.is_borne_out {
            return None;
        }
        let mut readings = Vec::new();
        for cue in Cue::all() {
            if let Some(picked) = cue.picks(options) {
                readings.push((self.question_counts.get(&cue).copied().unwrap_or(0), picked));
            }
        }
        let (best_count, best) = readings.iter().max_by_key(|(count, _)| *count)?;
        let is_contested = readings.iter().any(|(count, picked)| picked != best && count * 2 > *best_count);
        if is_contested { None } else { Some(best.clone()) }
    }
}
