//! The row of ability buttons under a question.

use egui::{Rect, Response, Ui, vec2};

use crate::activities::academy::rules::{Ability, AbilityRefusal, AcademyGame, Resources};
use crate::base::t;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Art, Cut, FittedText, Tile, layout};

pub const HEIGHT: f32 = 72.0;
/// A button that is wider than this has room for the ability's name.
const WIDE_BUTTON: f32 = 150.0;

/// How an ability is presented.
struct AbilityLabel {
    emoji: &'static str,
    name_key: &'static str,
    short_name_key: &'static str,
    description_key: &'static str,
}

impl AbilityLabel {
    fn of(ability: Ability) -> Self {
        match ability {
            Ability::Shield => Self {
                emoji: "🛡️",
                name_key: "ability-shield",
                short_name_key: "ability-shield-short",
                description_key: "ability-shield-about",
            },
            Ability::Recharge => Self {
                emoji: "💖",
                name_key: "ability-recharge",
                short_name_key: "ability-recharge-short",
                description_key: "ability-recharge-about",
            },
            Ability::DoublePoints => Self {
                emoji: "✨",
                name_key: "ability-double",
                short_name_key: "ability-double-short",
                description_key: "ability-double-about",
            },
            Ability::FreezeClock => Self {
                emoji: "⏳",
                name_key: "ability-freeze",
                short_name_key: "ability-freeze-short",
                description_key: "ability-freeze-about",
            },
        }
    }
}

/// What to tell a student who pressed `ability`: what it does, or why it cannot be used.
pub fn explanation(ability: Ability, refusal: Option<AbilityRefusal>) -> String {
    let label = AbilityLabel::of(ability);
    let detail = match refusal {
        None | Some(AbilityRefusal::AlreadyActive) => t!(label.description_key),
        Some(AbilityRefusal::NoUses) => t!("ability-no-uses"),
        Some(AbilityRefusal::FullLives) => t!("ability-full-lives"),
        Some(AbilityRefusal::NoClock) => t!("ability-no-clock"),
        Some(AbilityRefusal::NoMana) => t!("ability-no-mana", cost = ability.mana_cost()),
    };
    format!("{}: {detail}", t!(label.name_key))
}

/// Returns the ability that was pressed. One that cannot be used can still be pressed, to learn why.
///
/// `resources` are those on display, which the game no longer has once the adventure is won.
pub fn show(ui: &mut Ui, rect: Rect, resources: Resources, game: &AcademyGame) -> Option<Ability> {
    let count = Ability::ALL.len();
    let cells = layout::grid_with_columns(rect, count, count, (0.5, 5.0), HEIGHT);
    let mut pressed = None;
    for (ability, cell) in Ability::ALL.into_iter().zip(cells) {
        let response = show_button(ui, cell, ability, game.refusal(ability), resources);
        if response.clicked() {
            pressed = Some(ability);
        }
    }
    pressed
}

fn shared_name_size(ui: &Ui, room: Rect) -> f32 {
    let names = Ability::ALL.map(|ability| t!(AbilityLabel::of(ability).name_key));
    text::shared_size(ui, 0.0, names.iter().map(|name| (FittedText::new(name, Font::Bold, theme::BODY), room)))
}

fn show_button(
    ui: &mut Ui,
    cell: Rect,
    ability: Ability,
    refusal: Option<AbilityRefusal>,
    resources: Resources,
) -> Response {
    let label = AbilityLabel::of(ability);
    let name = t!(label.name_key);
    let is_active = refusal == Some(AbilityRefusal::AlreadyActive);
    let tone = match refusal {
        None => Tone::PURPLE,
        Some(AbilityRefusal::AlreadyActive) => Tone::AMBER,
        Some(_) => Tone::DISABLED,
    };
    let spoken = t!("ability-button", name = &name, cost = ability.mana_cost(), uses = resources.uses_left(ability));
    let tile = Tile::new(ui.make_persistent_id(label.name_key), &spoken, tone).selected(is_active);
    let (response, face) = tile.show(ui, cell);

    let caption = if is_active { active_caption(ability, resources) } else { price_caption(ability, resources) };
    let caption = FittedText::new(&caption, Font::Numbers, theme::BODY).color(tone.ink);
    if face.width() > WIDE_BUTTON {
        let mut content = face.shrink2(vec2(8.0, 3.0));
        let icon_rect = content.cut_left(44.0, 6.0).at_most(44.0, 44.0);
        let name_rect = content.cut_top(content.height() / 2.0, 0.0);
        paint_icon(ui, icon_rect, label.emoji, tone);
        let name_size = shared_name_size(ui, name_rect);
        FittedText::new(&name, Font::Bold, name_size).color(tone.ink).align_left().paint(ui, name_rect);
        caption.align_left().paint(ui, content);
    } else {
        let mut content = face.shrink2(vec2(2.0, 3.0));
        let icon_rect = content.cut_top(26.0, 0.0).at_most(26.0, 26.0);
        FittedText::new(&t!(label.short_name_key), Font::Bold, theme::SMALL)
            .color(tone.ink)
            .max_rows(1)
            .paint(ui, content.cut_top(18.0, 0.0));
        paint_icon(ui, icon_rect, label.emoji, tone);
        caption.paint(ui, content.at_most(f32::MAX, 17.0));
    }
    response.on_hover_text(t!(label.description_key))
}

fn active_caption(ability: Ability, resources: Resources) -> String {
    match ability {
        Ability::DoublePoints => t!("ability-doubled", count = resources.doubled_questions),
        _ => t!("ability-active"),
    }
}

fn price_caption(ability: Ability, resources: Resources) -> String {
    format!("💎{}  ×{}", ability.mana_cost(), resources.uses_left(ability))
}

fn paint_icon(ui: &Ui, rect: Rect, emoji: &str, button_tone: Tone) {
    let opacity = if button_tone == Tone::DISABLED { 0.45 } else { 1.0 };
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, theme::WHITE);
    Art::Emoji(emoji).paint_tinted(ui, rect.shrink(2.0), theme::WHITE.gamma_multiply(opacity));
}
