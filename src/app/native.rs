//! A message in the system's own dialog, for when the app has no window to say it in.

use super::NAME;

#[cfg(any(windows, target_os = "macos"))]
pub fn tell(message: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(NAME).set_description(message).show();
}

/// Linux has no dialog of its own, so this takes the first of the desktops' that is installed.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn tell(message: &str) {
    if ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none()) {
        return;
    }
    use unicode_normalization::UnicodeNormalization;
    let plain = format!("--text={message}");
    // xmessage does not wrap, and its font has no accents.
    let lines = message.nfd().filter(char::is_ascii).collect::<String>().replace(". ", ".\n");
    let dialogs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--width=420", "--title", NAME, &plain]),
        ("kdialog", &["--title", NAME, "--error", message]),
        ("xmessage", &["-center", "-title", NAME, &lines]),
    ];
    dialogs
        .iter()
        .any(|(program, arguments)| crate::desktop::programs::quiet(program).args(*arguments).status().is_ok());
}
