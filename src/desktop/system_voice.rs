//! Reads words aloud with the system's own voice, into a WAV that the speaker plays like any other.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::programs;

const MAX_CHARACTERS: usize = 4000;
/// The language to try when there is no voice for the one asked for.
const FALLBACK_LANGUAGE: &str = "es";
const ESPEAK_WORDS_PER_MINUTE: &str = "145";

/// The script takes the language and the paths of its two files from the environment, so that nothing needs quoting.
const POWERSHELL_SCRIPT: &str = "Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $matching = $voice.GetInstalledVoices() | \
        Where-Object { $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:LANGUAGE }; \
    if ($matching) { $voice.SelectVoice(@($matching)[0].VoiceInfo.Name) }; \
    $voice.SetOutputToWaveFile($env:SOUND); $voice.Speak([IO.File]::ReadAllText($env:WORDS)); $voice.Dispose()";

/// A WAV file of `words`, or `None` when the system has no voice.
pub fn speak(words: &str, language: &str) -> Option<Vec<u8>> {
    let folder = tempfile::tempdir().ok()?;
    let files = SpeechFiles { words: folder.path().join("words.txt"), sound: folder.path().join("sound.wav") };
    fs::write(&files.words, speakable_text(words)).ok()?;

    if let Some(code) = two_letter_code(language)
        && let Some(sound) = files.synthesize(&code)
    {
        return Some(sound);
    }
    files.synthesize(FALLBACK_LANGUAGE)
}

fn speakable_text(words: &str) -> String {
    let shortened: String = words.chars().take(MAX_CHARACTERS).collect();
    // Double brackets would switch some voices to phonemes or commands.
    shortened.replace(['[', ']', '\0'], " ")
}

/// Turns a tag such as `es-MX` into `es`.
fn two_letter_code(language: &str) -> Option<String> {
    let letters: String = language.trim().chars().take_while(char::is_ascii_alphabetic).take(2).collect();
    if letters.len() == 2 { Some(letters.to_lowercase()) } else { None }
}

/// What a speech program reads and writes. The words travel in a file, so that none is ever taken for a command.
struct SpeechFiles {
    words: PathBuf,
    sound: PathBuf,
}

impl SpeechFiles {
    /// The sound made by the first program that succeeds.
    fn synthesize(&self, language: &str) -> Option<Vec<u8>> {
        for mut command in self.commands(language) {
            let succeeded = command.status().is_ok_and(|status| status.success());
            if succeeded && let Ok(sound) = fs::read(&self.sound) {
                return Some(sound);
            }
        }
        None
    }

    /// The programs to try, with the platform's own first.
    fn commands(&self, language: &str) -> Vec<Command> {
        let mut commands = Vec::new();
        if cfg!(windows) {
            commands.push(self.windows_command(language));
        }
        if cfg!(target_os = "macos") {
            commands.push(self.macos_command());
        }
        commands.push(self.espeak_command("espeak-ng", language));
        commands.push(self.espeak_command("espeak", language));
        commands
    }

    fn windows_command(&self, language: &str) -> Command {
        let mut command = programs::silent_command("powershell");
        command.args(["-NoProfile", "-NonInteractive", "-Command", POWERSHELL_SCRIPT]);
        command.env("WORDS", &self.words);
        command.env("SOUND", &self.sound);
        command.env("LANGUAGE", language);
        command
    }

    fn macos_command(&self) -> Command {
        let mut command = programs::silent_command("say");
        command.arg("--data-format=LEI16@22050");
        command.arg("-f").arg(&self.words);
        command.arg("-o").arg(&self.sound);
        command
    }

    fn espeak_command(&self, program: &str, language: &str) -> Command {
        const UTF_8: &str = "1";
        let mut command = programs::silent_command(program);
        command.args(["-b", UTF_8, "-s", ESPEAK_WORDS_PER_MINUTE, "-v", language]);
        command.arg("-f").arg(&self.words);
        command.arg("-w").arg(&self.sound);
        command
    }
}
