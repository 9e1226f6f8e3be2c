//! Asks before an address opens in the browser.

use egui::{Context, Id};

use super::dialog::{self, DialogOutcome};
use super::notices;
use crate::base::{t, text};
use crate::ui::Tone;

/// How many characters of an address are shown.
const MAX_ADDRESS_SHOWN: usize = 300;
const MAX_SITE_SHOWN: usize = 60;

/// Where egui's memory keeps the address that is being asked about.
fn pending_address_id() -> Id {
    Id::unique("link")
}

/// Has [`confirm`] ask about a link that the user pressed. Anything but a web address is refused.
pub fn follow(ctx: &Context, address: &str) {
    if text::is_web_address(address) {
        ctx.data_mut(|data| data.insert_temp(pending_address_id(), address.to_owned()));
        ctx.request_repaint();
    } else {
        let detail = t!("link-refused-detail", address = text::excerpt(address, MAX_ADDRESS_SHOWN));
        notices::alert(ctx, t!("link-refused"), &[detail]);
    }
}

/// Asks about the link that was last followed, and returns its address once the user agrees to open it.
pub fn confirm(ctx: &Context) -> Option<String> {
    let address: String = ctx.data(|data| data.get_temp(pending_address_id()))?;
    let title = t!("link-title", site = text::excerpt(site_of(&address), MAX_SITE_SHOWN));
    let detail = t!("link-detail", address = text::excerpt(&address, MAX_ADDRESS_SHOWN));
    let confirmed = match dialog::ask(ctx, &title, &detail, &[((), t!("link-open"), Tone::BLUE)]) {
        DialogOutcome::Waiting => return None,
        DialogOutcome::Cancelled => None,
        DialogOutcome::Chose(()) => Some(address),
    };
    ctx.data_mut(|data| data.remove::<String>(pending_address_id()));
    confirmed
}

/// The part of a web address that says which site it leads to.
fn site_of(address: &str) -> &str {
    let after_scheme = address.split(['/', '\\', '?', '#']).nth(2).unwrap_or_default();
    // What comes before an @ is a user's name, which can pass for the site's.
    match after_scheme.rsplit_once('@') {
        Some((_user, site)) => site,
        None => after_scheme,
    }
}
