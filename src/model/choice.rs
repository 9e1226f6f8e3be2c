//! Enums that a field can hold.

/// One variant of a [`choice!`] enum, as files and forms know it.
#[derive(Debug)]
pub struct ChoiceVariant {
    /// The JSON string that stands for it.
    pub key: &'static str,
    /// The translation key of its name.
    pub label: &'static str,
}

/// Declares an enum that a field of a [`record!`](super::record!) can hold.
///
/// ```text
/// choice! {
///     /// What must be picked when several options are right.
///     pub enum PickMode { Any = "cualquiera", All = "todas" }
/// }
/// ```
///
/// Each variant is followed by the string that stands for it in JSON, which must never change once it is released.
/// The first variant is the default. The editor names each variant with the text `choice-` plus its string, here
/// `choice-cualquiera` and `choice-todas`, so both languages need those.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $first:ident = $first_key:literal $(, $variant:ident = $key:literal)* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        $vis enum $name {
            #[default]
            $first,
            $($variant,)*
        }

        impl $crate::model::FieldValue for $name {
            fn get(&self) -> $crate::model::ValueRef<'_> {
                use $crate::model::field_value::ChoiceVariant;
                let variants = &[
                    ChoiceVariant { key: $first_key, label: concat!("choice-", $first_key) },
                    $(ChoiceVariant { key: $key, label: concat!("choice-", $key) },)*
                ];
                $crate::model::ValueRef::Choice { index: *self as usize, variants }
            }

            fn set(&mut self, input: $crate::model::FieldInput) {
                let $crate::model::FieldInput::Choice(index) = input else { return };
                let variants = [Self::$first, $(Self::$variant),*];
                if let Some(variant) = variants.get(index) {
                    *self = *variant;
                }
            }
        }
    };
}

pub(crate) use choice;
