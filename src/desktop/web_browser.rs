//! Opens a web address in the computer's browser.

use egui::Context;

use crate::base::t;
use crate::ui::dialogs::notices;

/// Opens `address`, or shows it to be copied when the computer has no browser.
pub fn open(ctx: &Context, address: &str) {
    if open::that_detached(address).is_err() {
        notices::alert(ctx, t!("link-no-browser"), &[address]);
    }
}
