//! A video with its controls and subtitles, from the moment that it is opened.

use egui::{Area, Context, Id, Order, Rect, Ui};

use super::transport::Transport;
#[cfg(feature = "bench")]
pub use super::video_playback::FRAMES_SHOWN;
use super::video_playback::VideoPlayback;
use crate::base::{Job, Message, t};
use crate::media::video::subtitles::{self, Caption};
use crate::media::video::{self, Movie};
use crate::media::{Blob, PackFiles};
use crate::model::{MediaRef, Subtitles, Video};
use crate::ui::dialogs::link;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::{Art, Button, Cut, FittedText, Stage, waker};

/// Until its shape is known, a video is taken to be about 16:9.
const PLACEHOLDER_HEIGHT_PER_WIDTH: f32 = 0.56;
const MIN_PLACEHOLDER_HEIGHT: f32 = 260.0;

/// How an activity wants its video played.
#[derive(Clone, Copy)]
pub struct VideoOptions {
    pub autoplay: bool,
    /// Whether there is a bar of controls under the picture.
    pub controls: bool,
    /// Whether subtitles are on at the start.
    pub captions: bool,
}

/// Plays a video of a pack, or offers to open one that is on the web.
pub struct VideoPlayer {
    state: VideoState,
    options: VideoOptions,
}

enum VideoState {
    OnTheWeb(MediaRef),
    Opening(Job<Movie>, Vec<Caption>),
    Ready(Box<VideoPlayback>),
    Failed(Message),
}

impl VideoPlayer {
    pub fn new(
        ctx: &Context,
        media: &PackFiles,
        video: &Video,
        subtitles: Option<&Subtitles>,
        options: VideoOptions,
    ) -> Self {
        if video.0.is_on_the_web() {
            return Self { state: VideoState::OnTheWeb(video.0.clone()), options };
        }
        let Some(file) = media.get(&video.0) else {
            return Self { state: VideoState::Failed(Message::media_missing()), options };
        };
        // A video whose subtitles are missing or damaged plays without them.
        let subtitles_file = subtitles.and_then(|subtitles| media.get(&subtitles.0));
        let captions = subtitles_file.and_then(|file| read_captions(&file).ok()).unwrap_or_default();
        Self { state: VideoState::Opening(video::open(&waker(ctx), file), captions), options }
    }

    /// `None` until the video is open, and when it cannot be played.
    pub fn transport(&mut self) -> Option<&mut Transport> {
        self.playback().map(|playback| &mut playback.transport)
    }

    /// Whether the video is played here, or will be once it is open.
    pub fn can_play(&self) -> bool {
        matches!(self.state, VideoState::Opening(..) | VideoState::Ready(_))
    }

    /// Returns whether it was filling the screen.
    pub fn leave_full_screen(&mut self) -> bool {
        let Some(playback) = self.playback() else { return false };
        let was_full_screen = playback.is_full_screen();
        playback.leave_full_screen();
        was_full_screen
    }

    /// The height that suits it at this width.
    pub fn height(&self, width: f32) -> f32 {
        match &self.state {
            VideoState::Ready(playback) => playback.height(width),
            _ => (width * PLACEHOLDER_HEIGHT_PER_WIDTH).max(MIN_PLACEHOLDER_HEIGHT),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        self.poll_opening(ui.ctx());
        if self.playback().is_none() {
            ui.painter().rect_filled(rect, theme::SMALL_RADIUS, dark::BASE);
        }
        match &mut self.state {
            VideoState::Opening(..) => {}
            VideoState::OnTheWeb(address) => show_web_link(ui, rect.shrink(GAP).at_most(420.0, 260.0), address),
            VideoState::Failed(cause) => show_message(ui, rect.shrink(GAP), &cause.to_string()),
            VideoState::Ready(playback) => {
                playback.transport.advance(stage.elapsed);
                let outcome = if playback.is_full_screen() {
                    show_over_window(ui.ctx(), playback, stage)
                } else {
                    playback.show(ui, rect, stage)
                };
                if let Err(cause) = outcome {
                    stage.speaker.stop();
                    self.state = VideoState::Failed(cause);
                    ui.ctx().request_repaint();
                }
            }
        }
    }

    fn playback(&mut self) -> Option<&mut VideoPlayback> {
        match &mut self.state {
            VideoState::Ready(playback) => Some(playback),
            _ => None,
        }
    }

    fn poll_opening(&mut self, ctx: &Context) {
        let VideoState::Opening(job, captions) = &mut self.state else { return };
        match job.poll() {
            Some(Ok(movie)) => {
                let playback = VideoPlayback::new(ctx, movie, std::mem::take(captions), self.options);
                self.state = VideoState::Ready(Box::new(playback));
            }
            Some(Err(cause)) => self.state = VideoState::Failed(cause),
            None => {}
        }
    }
}

fn read_captions(file: &Blob) -> Result<Vec<Caption>, Message> {
    subtitles::parse(&file.bytes()?)
}

fn show_over_window(ctx: &Context, playback: &mut VideoPlayback, stage: &Stage<'_>) -> Result<(), Message> {
    let window = ctx.content_rect();
    let area = Area::new(Id::unique("full screen")).order(Order::Middle).fixed_pos(window.min).fade_in(false);
    let shown = area.show(ctx, |ui| {
        ui.expand_to_include_rect(window);
        playback.show(ui, window, stage)
    });
    shown.inner
}

fn show_web_link(ui: &mut Ui, mut rect: Rect, address: &MediaRef) {
    let button_rect = rect.cut_bottom(TOUCH_TARGET, SMALL_GAP);
    if Button::new(t!("link-open")).primary().show_at(ui, button_rect).clicked() {
        link::follow(ui.ctx(), address.as_str());
    }
    let message_rect = rect.cut_bottom(64.0, 0.0);
    show_message(ui, message_rect, &t!("video-on-the-web"));
    Art::Emoji("🌐").paint(ui, rect);
}

fn show_message(ui: &mut Ui, rect: Rect, message: &str) {
    FittedText::new(message, Font::Bold, theme::LARGE).color(dark::TEXT).label(ui, rect);
}
