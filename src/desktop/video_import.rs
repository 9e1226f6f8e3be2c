//! Makes a teacher's video fit to go in a pack, with ffmpeg's help if it must.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Stdio;

use tempfile::NamedTempFile;

use super::programs;
use crate::base::{Message, Progress, files, jobs, limits, msg};
use crate::media::files::format::PICTURE_BRANDS;
use crate::media::video::boxes::Outline;
use crate::media::{Blob, SeekableReader};

/// Only these are read, and only from the disk: a playlist could name other files, or the web.
const READING: &str = "-nostdin -nostats -progress pipe:2 -protocol_whitelist file \
    -format_whitelist mov,matroska,avi,asf,mpeg,flv,ogg";
/// At most 1280 pixels a side and 30 frames a second, which an old computer can decode.
const WRITING: &str = "-map 0:v:0 -map 0:a:0? -map_metadata -1 -map_chapters -1 -fpsmax 30 \
    -vf scale='min(1280,iw)':'min(1280,ih)':force_original_aspect_ratio=decrease,scale=trunc(iw/2)*2:trunc(ih/2)*2 \
    -pix_fmt yuv420p -c:v libx264 -preset veryfast -crf 24 -g 60 -c:a aac -ac 2 -ar 44100 -b:a 96k -f mp4 -y";

/// Whether the file's content is a video of any format.
pub fn is_video(path: &Path) -> io::Result<bool> {
    const STARTS: [&[u8]; 4] = [b"\x1a\x45\xdf\xa3", b"\x30\x26\xb2\x75", b"\0\0\x01\xba", b"FLV\x01"];
    let tape = SeekableReader::of_file(File::open(path)?)?;
    let head = tape.piece(0, tape.length.min(40) as usize)?;
    let has = |at: usize, magic: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(magic));
    if has(4, b"ftyp") {
        let is_other = [b"M4A ", b"M4B "].iter().chain(&PICTURE_BRANDS).any(|brand| has(8, *brand));
        return Ok(!is_other && Outline::of(&tape).ok().is_none_or(|outline| outline.has_pictures));
    }
    let is_old_quicktime = [b"moov", b"mdat", b"wide"].iter().any(|name| has(4, *name));
    Ok(is_old_quicktime
        || STARTS.iter().any(|start| has(0, start))
        || has(8, b"AVI ")
        || has(29, b"theora")
        || has(28, b"fishead"))
}

/// A copy in `folder` that the player can play, without the notes in which a phone records its location.
pub fn prepare(path: &Path, folder: &Path, progress: &Progress) -> Result<NamedTempFile, Message> {
    prepare_with("ffmpeg", path, folder, progress)
}

pub fn prepare_with(ffmpeg: &str, path: &Path, folder: &Path, progress: &Progress) -> Result<NamedTempFile, Message> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limits::UNPACKED_BYTES {
        return Err(files::too_large(limits::UNPACKED_BYTES));
    }
    let mut copy =
        tempfile::Builder::new().prefix(".ludoteca-").suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
    let probe = |path: &Path| jobs::contain(|| crate::media::video::probe(&Blob::of_file(path.into())));
    match probe(path) {
        Ok(()) => {
            for done in 0..size.div_ceil(limits::MIB) {
                progress.report(done as usize, (size / limits::MIB) as usize)?;
                io::copy(&mut (&mut file).take(limits::MIB), &mut copy)?;
            }
            for (name, content) in Outline::of(&SeekableReader::of_file(file)?)?.notes {
                copy.seek(SeekFrom::Start(name))?;
                copy.write_all(b"free")?;
                copy.seek(SeekFrom::Start(content.start))?;
                io::copy(&mut io::repeat(0).take(content.end - content.start), &mut copy)?;
            }
        }
        // Converting would hide that the end is missing.
        Err(cause) if cause.key == "video-cut" => return Err(cause),
        Err(cause) => {
            convert(ffmpeg, path, copy.path(), progress)?.ok_or(cause)?;
            probe(copy.path())?;
        }
    }
    copy.as_file().sync_all()?;
    Ok(copy)
}

/// `None` when there is no such program.
fn convert(ffmpeg: &str, from: &Path, to: &Path, progress: &Progress) -> Result<Option<()>, Message> {
    let named = |path: &Path| OsString::from_iter(["file:".as_ref(), path.as_os_str()]);
    let mut command = programs::quiet(ffmpeg);
    command.args(READING.split(' ')).arg("-i").arg(named(from)).args(WRITING.split(' ')).arg(named(to));
    let Ok(mut child) = command.stderr(Stdio::piped()).spawn() else { return Ok(None) };
    let seconds = |line: &str, label: &str| {
        let mut parts = line.trim().strip_prefix(label)?.split(['.', ',']).next()?.split(':');
        parts.try_fold(0_usize, |total, part| total.checked_mul(60)?.checked_add(part.parse().ok()?))
    };
    let mut total = usize::MAX;
    let mut lines =
        child.stderr.take().into_iter().flat_map(|said| BufReader::new(said).split(b'\n').map_while(Result::ok));
    let watched = lines.try_for_each(|line| {
        let line = String::from_utf8_lossy(&line);
        total = seconds(&line, "Duration: ").unwrap_or(total);
        seconds(&line, "out_time=").map_or(Ok(()), |done| progress.report(done, total))
    });
    if watched.is_err() {
        child.kill().ok();
    }
    let status = child.wait()?;
    watched?;
    if status.success() { Ok(Some(())) } else { Err(msg!("video-not-converted")) }
}
