//! An error in the system's own dialog, for when the app has no window to show it in.

pub use platform::show;

#[cfg(any(windows, target_os = "macos"))]
mod platform {
    use rfd::{MessageDialog, MessageLevel};

    use crate::app::launch::APP_NAME;

    pub fn show(message: &str) {
        MessageDialog::new().set_level(MessageLevel::Error).set_title(APP_NAME).set_description(message).show();
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
mod platform {
    use std::env;

    use unicode_normalization::UnicodeNormalization;

    use crate::app::launch::APP_NAME;
    use crate::desktop::programs;

    /// Linux has no dialog of its own, so this uses the first of the usual dialog programs that is installed.
    pub fn show(message: &str) {
        let has_display = env::var_os("DISPLAY").is_some() || env::var_os("WAYLAND_DISPLAY").is_some();
        if !has_display {
            return;
        }
        let zenity_text = format!("--text={message}");
        let xmessage_text = for_xmessage(message);
        let commands: [(&str, &[&str]); 3] = [
            ("zenity", &["--error", "--no-markup", "--width=420", "--title", APP_NAME, &zenity_text]),
            ("kdialog", &["--title", APP_NAME, "--error", message]),
            ("xmessage", &["-center", "-title", APP_NAME, &xmessage_text]),
        ];
        for (program, arguments) in commands {
            let has_run = programs::silent_command(program).args(arguments).status().is_ok();
            if has_run {
                return;
            }
        }
    }

    /// xmessage does not wrap lines, and its font has no accents.
    fn for_xmessage(message: &str) -> String {
        let without_accents: String = message.nfd().filter(char::is_ascii).collect();
        without_accents.replace(". ", ".\n")
    }
}
