//! Asks before an address opens in the browser.

use egui::Context;

use super::dialog::{self, DialogOutcome};
use super::notices;
use crate::base::{t, text};
use crate::ui::Tone;

/// How much of an address is shown.
const SHOWN: usize = 300;

/// The address that is being asked about.
fn slot() -> egui::Id {
    egui::Id::unique("link")
}

pub fn follow(ctx: &Context, address: &str) {
    if text::is_web_address(address) {
        ctx.data_mut(|data| data.insert_temp(slot(), address.to_owned()));
        ctx.request_repaint();
    } else {
        notices::alert(ctx, t!("link-refused"), &[t!("link-refused-detail", address = text::excerpt(address, SHOWN))]);
    }
}

/// Asks about the link that was last followed, and returns its address once the user agrees to open it.
pub fn confirm(ctx: &Context) -> Option<String> {
    let address = ctx.data(|data| data.get_temp::<String>(slot()))?;
    // What comes before an @ is a user's name, which can pass for the site's.
    let site = address.split(['/', '\\', '?', '#']).nth(2).and_then(|site| site.rsplit('@').next()).unwrap_or_default();
    let (title, detail) =
        (t!("link-title", site = text::excerpt(site, 60)), t!("link-detail", address = text::excerpt(&address, SHOWN)));
    let confirmed = match dialog::ask(ctx, &title, &detail, &[((), t!("link-open"), Tone::BLUE)]) {
        DialogOutcome::Waiting => return None,
        DialogOutcome::Cancelled => None,
        DialogOutcome::Chose(()) => Some(address),
    };
    ctx.data_mut(|data| data.remove::<String>(slot()));
    confirmed
}
