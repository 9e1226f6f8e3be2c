//! The bar of abilities.

use egui::{Rect, Ui, vec2};

use crate::activities::academy::rules::{Ability, Purse, Refusal};
use crate::base::t;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Art, Cut, FittedText, Tile, layout};

pub const HEIGHT: f32 = 64.0;

/// Its picture, and the translation keys of its name and of what it does.
fn describe(ability: Ability) -> (&'static str, &'static str, &'static str) {
    match ability {
        Ability::Shield => ("🛡️", "ability-shield", "ability-shield-about"),
        Ability::Recharge => ("💖", "ability-recharge", "ability-recharge-about"),
        Ability::Double => ("✨", "ability-double", "ability-double-about"),
        Ability::Freeze => ("⏳", "ability-freeze", "ability-freeze-about"),
    }
}

/// What to tell a student who pressed `ability`.
pub fn words(ability: Ability, refusal: Option<Refusal>) -> String {
    let (_, name, about) = describe(ability);
    let detail = match refusal {
        None | Some(Refusal::Active) => t!(about),
        Some(Refusal::NoUses) => t!("ability-no-uses"),
        Some(Refusal::FullLives) => t!("ability-full-lives"),
        Some(Refusal::NoClock) => t!("ability-no-clock"),
        Some(Refusal::NoMana) => t!("ability-no-mana", cost = ability.cost()),
    };
    format!("{}: {detail}", t!(name))
}

/// An ability that cannot be used can still be pressed, to learn why.
pub fn show(ui: &mut Ui, rect: Rect, purse: Purse, refusals: [Option<Refusal>; 4]) -> Option<Ability> {
    let mut pressed = None;
    let cells = layout::grid_of(rect, 4, 4, (0.5, 5.0), HEIGHT);
    for ((ability, refusal), cell) in Ability::ALL.into_iter().zip(refusals).zip(cells) {
        let ((emoji, name, about), uses) = (describe(ability), purse.uses[ability as usize]);
        let tone = match refusal {
            None => Tone::PURPLE,
            Some(Refusal::Active) => Tone::AMBER,
            Some(_) => Tone::SPENT,
        };
        let spoken = t!("ability-button", name = t!(name), cost = ability.cost(), uses = uses);
        let body = Tile::new(ui.make_persistent_id(name), &spoken, tone).selected(refusal == Some(Refusal::Active));
        let (response, top) = body.show(ui, cell);
        let is_wide = top.width() > 150.0;
        let mut inner = top.shrink2(vec2(if is_wide { 8.0 } else { 2.0 }, 3.0));
        let icon = if is_wide {
            inner.cut_left(44.0, 6.0).at_most(44.0, 44.0)
        } else {
            inner.cut_top(34.0, 0.0).at_most(34.0, 34.0)
        };
        ui.painter().circle_filled(icon.center(), icon.width() / 2.0, theme::WHITE);
        Art::Emoji(emoji).paint_tinted(
            ui,
            icon.shrink(2.0),
            theme::WHITE.gamma_multiply(if tone == Tone::SPENT { 0.45 } else { 1.0 }),
        );
        let price = match (refusal, ability) {
            (Some(Refusal::Active), Ability::Double) => t!("ability-doubled", count = purse.doubled),
            (Some(Refusal::Active), _) => t!("ability-active"),
            _ => format!("💎{}  ×{uses}", ability.cost()),
        };
        let price = FittedText::new(&price, Font::Numbers, theme::BODY).color(tone.ink);
        if is_wide {
            FittedText::new(&t!(name), Font::Bold, theme::BODY)
                .color(tone.ink)
                .left()
                .paint(ui, inner.cut_top(inner.height() / 2.0, 0.0));
            price.left().paint(ui, inner);
        } else {
            price.paint(ui, inner.at_most(f32::MAX, 17.0));
        }
        if response.on_hover_text(t!(about)).clicked() {
            pressed = Some(ability);
        }
    }
    pressed
}
