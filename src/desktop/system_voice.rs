//! Reads words aloud with the system's own voice, into a WAV that the speaker plays like any other.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::programs;
use crate::media::sound::speaker::VoiceError;

const MAX_CHARACTERS: usize = 4000;
/// The language of a pack that names none.
const DEFAULT_LANGUAGE: &str = "es";
/// PowerShell alone can take ten seconds to start on an old computer.
const TIME_LIMIT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// macOS lists its joke voices among the others, so these plain ones are preferred.
const PLAIN_MACOS_VOICES: [&str; 6] = ["Paulina", "Mónica", "Monica", "Samantha", "Daniel", "Alex"];
const ESPEAK_WORDS_PER_MINUTE: &str = "145";

/// The script takes the language and the paths of its two files from the environment, so that nothing needs quoting.
const POWERSHELL_SCRIPT: &str = "Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $matching = $voice.GetInstalledVoices() | \
        Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:LANGUAGE }; \
    if (-not $matching) { exit 1 }; \
    $voice.SelectVoice(@($matching)[0].VoiceInfo.Name); \
    $voice.SetOutputToWaveFile($env:SOUND); $voice.Speak([IO.File]::ReadAllText($env:WORDS)); $voice.Dispose()";

/// A WAV file of `words`, in a voice of `language` and no other.
pub fn speak(words: &str, language: &str, is_wanted: &dyn Fn() -> bool) -> Result<Vec<u8>, VoiceError> {
    let folder = tempfile::tempdir().map_err(|_| VoiceError::NoVoice)?;
    let speech = Speech {
        words: folder.path().join("words.txt"),
        sound: folder.path().join("sound.wav"),
        voice_list: folder.path().join("voices.txt"),
        language: two_letter_code(language).unwrap_or_else(|| DEFAULT_LANGUAGE.to_owned()),
        deadline: Instant::now() + TIME_LIMIT,
        is_wanted,
    };
    fs::write(&speech.words, speakable_text(words)).map_err(|_| VoiceError::NoVoice)?;
    speech.synthesize()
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

/// One reading aloud. The words travel in a file, so that none is ever taken for a command.
struct Speech<'a> {
    words: PathBuf,
    sound: PathBuf,
    voice_list: PathBuf,
    /// A code of two letters.
    language: String,
    deadline: Instant,
    is_wanted: &'a dyn Fn() -> bool,
}

impl Speech<'_> {
    /// The sound made by the first program that succeeds, with the platform's own tried first.
    fn synthesize(&self) -> Result<Vec<u8>, VoiceError> {
        let mut commands = Vec::new();
        let mut error = VoiceError::NoVoice;
        if cfg!(windows) {
            commands.push(self.windows_command());
        }
        if cfg!(target_os = "macos") {
            commands.extend(self.macos_command());
            error = VoiceError::NoVoiceForLanguage;
        }
        commands.push(self.espeak_command("espeak-ng"));
        commands.push(self.espeak_command("espeak"));

        for command in commands {
            match self.run(command) {
                Ok(()) => return fs::read(&self.sound).map_err(|_| VoiceError::NoVoiceForLanguage),
                Err(VoiceError::NoVoice) => {}
                Err(VoiceError::NoVoiceForLanguage) => error = VoiceError::NoVoiceForLanguage,
                Err(final_error) => return Err(final_error),
            }
        }
        Err(error)
    }

    /// Runs a speech program to its end, or kills it. One that starts and fails is taken to lack the language.
    fn run(&self, mut command: Command) -> Result<(), VoiceError> {
        let mut program = command.spawn().map_err(|_| VoiceError::NoVoice)?;
        let error = loop {
            if let Ok(Some(status)) = program.try_wait() {
                return if status.success() { Ok(()) } else { Err(VoiceError::NoVoiceForLanguage) };
            }
            if !(self.is_wanted)() {
                break VoiceError::NoLongerWanted;
            }
            if Instant::now() >= self.deadline {
                break VoiceError::TimedOut;
            }
            thread::sleep(POLL_INTERVAL);
        };
        program.kill().ok();
        program.wait().ok();
        Err(error)
    }

    fn windows_command(&self) -> Command {
        let mut command = programs::silent_command("powershell");
        command.args(["-NoProfile", "-NonInteractive", "-Command", POWERSHELL_SCRIPT]);
        command.env("WORDS", &self.words);
        command.env("SOUND", &self.sound);
        command.env("LANGUAGE", &self.language);
        command
    }

    /// `None` when no installed voice speaks the language.
    fn macos_command(&self) -> Option<Command> {
        let mut list_voices = programs::silent_command("say");
        list_voices.args(["-v", "?"]).stdout(File::create(&self.voice_list).ok()?);
        self.run(list_voices).ok()?;
        let voice_list = fs::read_to_string(&self.voice_list).ok()?;

        let mut command = programs::silent_command("say");
        command.args(["-v", macos_voice(&voice_list, &self.language)?]);
        command.arg("--data-format=LEI16@22050");
        command.arg("-f").arg(&self.words);
        command.arg("-o").arg(&self.sound);
        Some(command)
    }

    fn espeak_command(&self, program: &str) -> Command {
        const UTF_8: &str = "1";
        let mut command = programs::silent_command(program);
        command.args(["-b", UTF_8, "-s", ESPEAK_WORDS_PER_MINUTE, "-v", &self.language]);
        command.arg("-f").arg(&self.words);
        command.arg("-w").arg(&self.sound);
        command
    }
}

/// The name of a voice for `language`, from lines such as `Paulina    es_MX    # Hola.`
fn macos_voice<'a>(voice_list: &'a str, language: &str) -> Option<&'a str> {
    let mut names = Vec::new();
    for line in voice_list.lines() {
        let before_example = line.split('#').next().unwrap_or_default().trim();
        if let Some((name, locale)) = before_example.rsplit_once(' ')
            && locale.split(['_', '-']).next() == Some(language)
        {
            names.push(name.trim());
        }
    }
    let plain = names.iter().find(|name| PLAIN_MACOS_VOICES.contains(name));
    plain.or(names.first()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_speaks_in_a_plain_voice_of_the_language_or_not_at_all() {
        let list = "Albert              en_US    # Hello!\n\
                    Eddy (French (France)) fr_FR    # Bonjour.\n\
                    Paulina             es_MX    # Hola.\n\
                    Samantha            en_US    # Hello!";
        let voices = ["en", "es", "fr", "qu"].map(|language| macos_voice(list, language));
        assert_eq!(voices, [Some("Samantha"), Some("Paulina"), Some("Eddy (French (France))"), None]);
    }

    #[cfg(unix)]
    #[test]
    fn a_program_that_hangs_is_stopped_at_the_limit_or_when_another_sound_is_wanted() {
        for (time_limit, is_wanted, expected) in
            [(Duration::ZERO, true, VoiceError::TimedOut), (TIME_LIMIT, false, VoiceError::NoLongerWanted)]
        {
            let speech = Speech {
                words: PathBuf::new(),
                sound: PathBuf::new(),
                voice_list: PathBuf::new(),
                language: DEFAULT_LANGUAGE.into(),
                deadline: Instant::now() + time_limit,
                is_wanted: &|| is_wanted,
            };
            let mut hanging = programs::silent_command("sleep");
            hanging.arg("600");
            assert_eq!(speech.run(hanging), Err(expected));
        }
    }
}
