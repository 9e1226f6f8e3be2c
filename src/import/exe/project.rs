//! A project, whichever version of eXeLearning saved it.

#[derive(Default)]
pub struct Project {
    pub title: String,
    pub author: String,
    pub license: String,
    pub language: String,
    pub pages: Vec<Page>,
}

pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
}

/// An iDevice. Every text but its type and title is HTML.
#[derive(Default)]
pub struct Block {
    /// Such as "MultichoiceIdevice" or "rosco-activity".
    pub type_name: String,
    pub title: String,
    /// What it shows or, when it has exercises, their instructions. A game keeps its data in here.
    pub html: String,
    pub exercises: Vec<Exercise>,
    /// Whether students are not meant to see it.
    pub is_hidden: bool,
}

pub enum Exercise {
    Choice {
        wording: String,
        options: Vec<ChoiceOption>,
        explanation: String,
        has_hint: bool,
    },
    TrueFalse {
        wording: String,
        is_true: bool,
        explanation: String,
        has_hint: bool,
    },
    /// The underlined words are typed.
    TypedGaps {
        text: String,
        distinguishes_case: bool,
    },
    /// The underlined words are picked, from among all of them and the wrong ones.
    PickedGaps {
        text: String,
        wrong_words: Vec<String>,
    },
}

pub struct ChoiceOption {
    pub html: String,
    pub is_right: bool,
    pub feedback: String,
}

/// The words of a list that is divided by bars.
pub fn split_words(list: &str) -> Vec<String> {
    list.split('|').map(str::trim).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
