//! Plays a video that is open: keeps its picture in step with its sound, and shows its controls and subtitles.

use std::sync::Arc;
use std::time::Duration;

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Context, Mesh, Pos2, Rect, Role, Sense, TextureHandle, TextureOptions, Ui};
use egui::{ViewportCommand, WidgetInfo, pos2, vec2};

use super::transport::Transport;
use super::video_player::VideoOptions;
use crate::base::{Message, t};
use crate::media::Speaker;
use crate::media::video::subtitles::{self, Caption};
use crate::media::video::{FrameQueue, Movie, Playhead};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone, dark};
use crate::ui::widgets::slider::Slider;
use crate::ui::widgets::tile;
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, Stage, waker};

/// The sound reports its position in steps of tens of milliseconds, so a smaller difference from it is not corrected.
const MAX_DRIFT: Duration = Duration::from_millis(90);
/// How soon to look again when the next frame has not been decoded yet.
const DECODER_POLL_INTERVAL: Duration = Duration::from_millis(15);
/// The seek bar moves at least this often, however long a frame lasts.
const MAX_REPAINT_INTERVAL: Duration = Duration::from_millis(200);

/// In a narrower player, the controls take two rows.
const MIN_WIDTH_FOR_ONE_ROW: f32 = 560.0;
const VOLUME_WIDTH: f32 = 140.0;
const VOLUME_ARROW_STEP: f32 = 0.1;
const MAX_PLAY_BADGE_RADIUS: f32 = 36.0;

#[cfg(feature = "bench")]
thread_local! {
    pub static FRAMES_SHOWN: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub(super) struct VideoPlayback {
    pub transport: Transport,
    movie: Arc<Movie>,
    captions: Vec<Caption>,
    shows_captions: bool,
    shows_controls: bool,
    frames: FrameQueue,
    /// Whether the position has jumped since `frames` was started.
    is_seek_pending: bool,
    playhead: Arc<Playhead>,
    volume: f32,
    /// The frame on show. There is none until the first has been decoded.
    texture: Option<TextureHandle>,
    full_screen: Option<FullScreenGuard>,
}

/// The buttons at the right end of the controls.
enum VideoToggle {
    Captions,
    FullScreen,
}

impl VideoPlayback {
    pub fn new(ctx: &Context, movie: Movie, captions: Vec<Caption>, options: VideoOptions) -> Self {
        let movie = Arc::new(movie);
        Self {
            transport: Transport::new(movie.length, options.autoplay),
            frames: FrameQueue::start(&movie, Duration::ZERO, waker(ctx)),
            movie,
            captions,
            shows_captions: options.captions,
            shows_controls: options.controls,
            is_seek_pending: false,
            playhead: Arc::default(),
            volume: 1.0,
            texture: None,
            full_screen: None,
        }
    }

    pub fn is_full_screen(&self) -> bool {
        self.full_screen.is_some()
    }

    pub fn leave_full_screen(&mut self) {
        self.full_screen = None;
    }

    /// The height of the picture and the controls at this width.
    pub fn height(&self, width: f32) -> f32 {
        width / self.movie.aspect + self.controls_height(width)
    }

    /// Fails when the video turns out to be too damaged to go on.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) -> Result<(), Message> {
        let mut screen = rect;
        let controls_rect = screen.cut_bottom(self.controls_height(rect.width()), 0.0);
        let picture_height = screen.height().min(screen.width() / self.movie.aspect);
        let picture_rect = screen.at_most(picture_height * self.movie.aspect, picture_height);

        self.paint_backdrop(ui, rect, picture_rect);
        if self.shows_controls {
            self.show_controls(ui, controls_rect.shrink(SMALL_GAP), stage);
        }
        let response = ui.interact(screen, ui.make_persistent_id("picture"), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("video-toggle")));
        if response.clicked() || (self.is_full_screen() && stage.pressed_continue(ui)) {
            self.transport.toggle(stage.speaker);
        }

        self.synchronize(ui.ctx(), stage.speaker)?;

        self.paint_frame(ui, picture_rect);
        if !self.transport.is_playing {
            let radius = MAX_PLAY_BADGE_RADIUS.min(screen.height() / 4.0);
            Glyph::Play.badge(ui.painter(), screen.center(), radius, Tone::BLUE.fill);
        }
        if self.shows_captions {
            show_caption(ui, screen, &subtitles::text_at(&self.captions, self.transport.position));
        }
        tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
        Ok(())
    }

    /// Keeps the sound, the clock and the picture together.
    fn synchronize(&mut self, ctx: &Context, speaker: &Speaker) -> Result<(), Message> {
        self.is_seek_pending |= self.transport.take_jump();
        self.set_clock_by_sound();
        if self.is_seek_pending {
            self.seek(ctx);
        }

        // A queue that is about to be replaced must not hurry to catch up with the new position.
        let now = if self.is_seek_pending { Duration::ZERO } else { self.transport.position };
        if let Some(image) = self.frames.take_due(now)? {
            self.set_frame(ctx, image);
        }

        // The sound waits for the first frame, so that the two start together.
        if self.frames.has_started() {
            self.keep_sound_playing(speaker);
        }
        self.playhead.set_volume(self.volume);
        if self.frames.has_started() && (self.transport.is_playing || self.is_seek_pending) {
            self.request_repaint_for_next_frame(ctx);
        }
        Ok(())
    }

    fn set_clock_by_sound(&mut self) {
        let Some(heard) = self.playhead.take_position() else { return };
        let transport = &mut self.transport;
        let is_playing_steadily =
            transport.is_playing && !transport.is_dragging && !self.is_seek_pending && self.frames.has_started();
        if is_playing_steadily && heard.abs_diff(transport.position) > MAX_DRIFT {
            transport.position = heard.min(transport.length);
        }
    }

    fn seek(&mut self, ctx: &Context) {
        // The old sound may still report its position, so it is left with a playhead that nobody reads.
        self.playhead = Arc::default();
        // While the bar is dragged, each seek waits for the frame of the one before, or none would ever be shown.
        let must_wait = self.transport.is_dragging && !self.frames.has_started();
        if !must_wait {
            self.frames = FrameQueue::start(&self.movie, self.transport.position, waker(ctx));
            self.is_seek_pending = false;
        }
    }

    fn set_frame(&mut self, ctx: &Context, image: ColorImage) {
        match &mut self.texture {
            Some(texture) => texture.set(image, TextureOptions::LINEAR),
            None => self.texture = Some(ctx.load_texture("video", image, TextureOptions::LINEAR)),
        }
        #[cfg(feature = "bench")]
        FRAMES_SHOWN.set(FRAMES_SHOWN.get() + 1);
    }

    fn keep_sound_playing(&mut self, speaker: &Speaker) {
        self.transport.keep_playing(speaker, |start| {
            self.playhead = Arc::default();
            self.playhead.set_volume(self.volume);
            speaker.play_soundtrack(&self.movie, start, &self.playhead);
        });
    }

    fn request_repaint_for_next_frame(&self, ctx: &Context) {
        let wait = match self.frames.next_time() {
            Some(due) => due.saturating_sub(self.transport.position),
            None => DECODER_POLL_INTERVAL,
        };
        // egui takes the time of one frame off every delay, so that is added back.
        let frame_time = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
        ctx.request_repaint_after(wait.min(MAX_REPAINT_INTERVAL) + frame_time);
    }

    fn paint_backdrop(&self, ui: &mut Ui, rect: Rect, picture_rect: Rect) {
        let radius = if self.is_full_screen() { 0.0 } else { theme::SMALL_RADIUS };
        let paint = |ui: &Ui| {
            ui.painter().rect_filled(rect, radius, dark::BASE);
        };
        if self.texture.is_some() {
            tile::paint_around_hole(ui, picture_rect, paint);
        } else {
            paint(ui);
        }
    }

    fn paint_frame(&self, ui: &Ui, rect: Rect) {
        let Some(texture) = &self.texture else { return };
        // Shifting the texture's corners round the rectangle's sets the picture upright.
        let mut texture_corners = corners_clockwise(Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
        if self.movie.is_mirrored {
            texture_corners.swap(0, 1);
            texture_corners.swap(2, 3);
        }
        texture_corners.rotate_right(self.movie.quarter_turns);
        let mut mesh = Mesh::with_texture(texture.id());
        for (pos, uv) in corners_clockwise(rect).into_iter().zip(texture_corners) {
            mesh.vertices.push(Vertex { pos, uv, color: Color32::WHITE });
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(0, 2, 3);
        ui.painter().add(mesh);
    }

    fn controls_height(&self, width: f32) -> f32 {
        if !self.shows_controls {
            return 0.0;
        }
        let rows = if width < MIN_WIDTH_FOR_ONE_ROW { 2.0 } else { 1.0 };
        rows * (TOUCH_TARGET + SMALL_GAP) + SMALL_GAP
    }

    fn show_controls(&mut self, ui: &mut Ui, mut rect: Rect, stage: &Stage<'_>) {
        let toggles = self.toggle_buttons(stage);
        let has_two_rows = rect.height() > 2.0 * TOUCH_TARGET;
        let mut settings_rect = if has_two_rows {
            rect.cut_bottom(TOUCH_TARGET, SMALL_GAP)
        } else {
            let toggles_width = toggles.len() as f32 * (TOUCH_TARGET + SMALL_GAP);
            let volume_width = if self.movie.has_sound() { VOLUME_WIDTH } else { 0.0 };
            rect.cut_right(toggles_width + volume_width, SMALL_GAP)
        };

        self.transport.show(ui, rect, "video-play", dark::TEXT, stage.speaker);
        let toggles = ButtonRow::new(ui, &mut settings_rect, toggles);
        if self.movie.has_sound() {
            self.show_volume(ui, settings_rect, stage.speaker);
        }
        match toggles.show(ui) {
            Some(VideoToggle::Captions) => self.shows_captions = !self.shows_captions,
            Some(VideoToggle::FullScreen) if self.is_full_screen() => self.leave_full_screen(),
            Some(VideoToggle::FullScreen) => self.full_screen = Some(FullScreenGuard::enter(ui.ctx())),
            None => {}
        }
    }

    fn toggle_buttons(&self, stage: &Stage<'_>) -> Vec<(Button<'static>, VideoToggle)> {
        let mut buttons = Vec::new();
        if !self.captions.is_empty() {
            let button = if self.shows_captions {
                Button::icon(Glyph::Captions, t!("captions-off")).tone(dark::ACTIVE)
            } else {
                Button::icon(Glyph::Captions, t!("captions-on")).tone(dark::PLAIN)
            };
            buttons.push((button.id_salt("captions"), VideoToggle::Captions));
        }
        // The editor's preview must not take over the screen.
        if stage.is_live {
            let button = if self.is_full_screen() {
                Button::icon(Glyph::Shrink, t!("video-shrink"))
            } else {
                Button::icon(Glyph::Expand, t!("video-expand"))
            };
            buttons.push((button.id_salt("resize").tone(dark::PLAIN), VideoToggle::FullScreen));
        }
        buttons
    }

    fn show_volume(&mut self, ui: &Ui, mut rect: Rect, speaker: &Speaker) {
        let is_silent = self.volume == 0.0 || speaker.is_muted();
        let glyph = if is_silent { Glyph::Muted } else { Glyph::Sound };
        let glyph_rect = rect.cut_left(32.0, 0.0);
        glyph.paint(ui.painter(), glyph_rect.center(), 22.0, dark::TEXT);
        let response = Slider::new(&t!("video-volume"), self.volume, VOLUME_ARROW_STEP).show(ui, rect);
        if let Some(volume) = response.moved_to {
            self.volume = volume;
        }
    }
}

/// Keeps the window on the full screen, and puts it back as it was when dropped.
struct FullScreenGuard {
    ctx: Context,
    was_full_screen: bool,
}

impl FullScreenGuard {
    fn enter(ctx: &Context) -> Self {
        let was_full_screen = ctx.input(|input| input.viewport().fullscreen == Some(true));
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        Self { ctx: ctx.clone(), was_full_screen }
    }
}

impl Drop for FullScreenGuard {
    fn drop(&mut self) {
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.was_full_screen));
    }
}

fn corners_clockwise(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}

/// Shows a subtitle on a dark strip, in at most the lower half of `screen`.
fn show_caption(ui: &mut Ui, screen: Rect, caption: &str) {
    if caption.trim().is_empty() {
        return;
    }
    let font_size = (screen.width().min(screen.height() * 1.8) / 30.0).clamp(theme::BODY, theme::DISPLAY);
    let text = FittedText::new(caption, Font::Bold, font_size).color(dark::TEXT);

    let mut available = screen.shrink(GAP);
    let lower_half = available.with_min_y(available.center().y);
    let text_size = text.size(ui, lower_half);
    let text_rect = available.cut_bottom(text_size.y.min(available.height() / 2.0) + 1.0, 0.0);

    let strip = text_rect.at_most(text_size.x, f32::MAX).expand2(vec2(10.0, 3.0));
    ui.painter().rect_filled(strip, 6.0, dark::BASE.gamma_multiply(0.8));
    text.label(ui, text_rect);
}
