//! What a column of a table can hold.

/// What one column of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    Unused,
    Question,
    Option,
    /// The right answer: an option's position or text or, with no options, what is to be typed.
    Key,
    /// A wrong option.
    Wrong,
    Explanation,
    Category,
    Picture,
    /// The seconds allowed for the question.
    Time,
    /// The first side of a pair.
    Front,
    /// The second side of a pair.
    Back,
    /// The type of question, such as "Checkbox" or "Fill-in-the-Blank".
    Kind,
    /// An option's comment. The first such column belongs to the first option, and so on.
    Comment,
    /// How far a typed number may be from the right one.
    Tolerance,
    /// Whether the options keep their order.
    Pinned,
}

impl ColumnRole {
    /// Every role with the translation key of its name, in the order of the variants.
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

    /// The translation key of its name.
    pub fn label_key(self) -> &'static str {
        let (_, label) = Self::ALL[self as usize];
        label
    }
}
