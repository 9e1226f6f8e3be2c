//! Reads words aloud with the system's own voice, into a WAV that the speaker plays like any other.

use std::path::Path;
use std::process::Command;

use super::programs::quiet;

const LONGEST: usize = 4000;
/// Its three inputs come through the environment.
const WINDOWS: &str = "Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $own = $voice.GetInstalledVoices() | Where-Object { $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:LANGUAGE }; \
    if ($own) { $voice.SelectVoice(@($own)[0].VoiceInfo.Name) }; \
    $voice.SetOutputToWaveFile($env:SOUND); $voice.Speak([IO.File]::ReadAllText($env:WORDS)); $voice.Dispose()";

/// `None` when the system has no voice. The words travel in a file, so none is ever taken for a command.
pub fn speak(words: &str, language: &str) -> Option<Vec<u8>> {
    let folder = tempfile::tempdir().ok()?;
    let (text, sound) = (folder.path().join("words.txt"), folder.path().join("sound.wav"));
    // Double brackets would switch some voices to phonemes or commands.
    std::fs::write(&text, words.chars().take(LONGEST).collect::<String>().replace(['[', ']', '\0'], " ")).ok()?;
    let code: String =
        language.trim().chars().take_while(char::is_ascii_alphabetic).take(2).collect::<String>().to_lowercase();
    let mut tries =
        [code.as_str(), "es"].into_iter().filter(|code| code.len() == 2).flat_map(|code| commands(&text, &sound, code));
    tries.find_map(|mut command| {
        let status = command.status().ok()?;
        std::fs::read(&sound).ok().filter(|_| status.success())
    })
}

fn commands(text: &Path, sound: &Path, language: &str) -> Vec<Command> {
    let espeak = |program: &str| {
        let mut command = quiet(program);
        command.args(["-b", "1", "-s", "145", "-v", language, "-f"]).arg(text).arg("-w").arg(sound);
        command
    };
    let mut own = quiet(if cfg!(windows) { "powershell" } else { "say" });
    if cfg!(windows) {
        own.args(["-NoProfile", "-NonInteractive", "-Command", WINDOWS])
            .env("WORDS", text)
            .env("SOUND", sound)
            .env("LANGUAGE", language);
    } else {
        own.args(["--data-format=LEI16@22050", "-f"]).arg(text).arg("-o").arg(sound);
    }

    cfg!(any(windows, target_os = "macos"))
        .then_some(own)
        .into_iter()
        .chain(["espeak-ng", "espeak"].map(espeak))
        .collect()
}
