//! Asks before an address opens in the browser.

use egui::Context;

use super::dialog::{self, Answer};
use super::{Tone, notices};
use crate::base::{t, text};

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

pub fn show(ctx: &Context) {
    let Some(address) = ctx.data(|data| data.get_temp::<String>(slot())) else { return };
    // What comes before an @ is a user's name, which can pass for the site's.
    let site = address.split(['/', '\\', '?', '#']).nth(2).and_then(|site| site.rsplit('@').next()).unwrap_or_default();
    let (title, detail) =
        (t!("link-title", site = text::excerpt(site, 60)), t!("link-detail", address = text::excerpt(&address, SHOWN)));
    match dialog::ask(ctx, &title, &detail, &[((), t!("link-open"), Tone::BLUE)]) {
        Answer::Waiting => return,
        Answer::Cancelled => {}
        Answer::Chose(()) if open::that_detached(&address).is_ok() => {}
        Answer::Chose(()) => notices::alert(ctx, t!("link-no-browser"), &[address]),
    }
    ctx.data_mut(|data| data.remove::<String>(slot()));
}
