//! A video with its controls and subtitles.

use std::sync::Arc;
use std::time::Duration;

use egui::epaint::Vertex;
use egui::{Color32, Context, Mesh, Rect, Role, Sense, TextureHandle, TextureOptions, Ui, ViewportCommand, WidgetInfo};
use egui::{pos2, vec2};

use super::transport::{self, Transport};
use crate::base::{Job, Message, t};
use crate::media::PackFiles;
use crate::media::video::subtitles::{self, Caption};
use crate::media::video::{FrameQueue, Movie, Playhead};
use crate::model::{MediaRef, Subtitles, Video};
use crate::ui::dialogs::link;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone, dark};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, ButtonRow, Cut, FittedText, Glyph, Stage, waker};

/// The sound reports in steps of tens of milliseconds, so the clock is set by it only past this.
const DRIFT: Duration = Duration::from_millis(90);
/// Narrower than this, the controls take two rows.
const ONE_ROW: f32 = 560.0;

#[cfg(feature = "bench")]
thread_local! {
    pub static FRAMES_SHOWN: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

#[derive(Clone, Copy)]
pub struct Options {
    pub autoplay: bool,
    pub controls: bool,
    /// Whether subtitles are on at the start.
    pub captions: bool,
}

pub struct VideoPlayer {
    state: State,
    options: Options,
}

enum State {
    Web(MediaRef),
    Opening(Job<(Movie, Vec<Caption>)>),
    Ready(Box<Playback>),
    Failed(Message),
}

struct Playback {
    movie: Arc<Movie>,
    captions: Vec<Caption>,
    transport: Transport,
    reel: FrameQueue,
    /// Whether the position has jumped since the reel was started.
    sought: bool,
    playhead: Arc<Playhead>,
    volume: f32,
    texture: Option<TextureHandle>,
    full: Option<FullScreen>,
}

/// Puts the window back as it was when dropped.
struct FullScreen {
    ctx: Context,
    was_full: bool,
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.was_full));
    }
}

impl VideoPlayer {
    pub fn new(ctx: &Context, media: &PackFiles, video: &Video, text: Option<&Subtitles>, options: Options) -> Self {
        if video.0.is_on_the_web() {
            return Self { state: State::Web(video.0.clone()), options };
        }
        let (blob, text) = (media.get(&video.0), text.and_then(|text| media.get(&text.0)));
        let open = move |_: &_| {
            let captions = text.and_then(|text| subtitles::parse(&text.bytes().ok()?).ok()).unwrap_or_default();
            Ok((Movie::open(blob.ok_or(Message::media_missing())?.tape()?)?, captions))
        };
        Self { state: State::Opening(Job::spawn(&waker(ctx), open)), options }
    }

    fn projector(&mut self) -> Option<&mut Playback> {
        if let State::Ready(projector) = &mut self.state { Some(projector) } else { None }
    }

    pub fn transport(&mut self) -> Option<&mut Transport> {
        self.projector().map(|projector| &mut projector.transport)
    }

    /// Returns `false` if it was not filling the screen.
    pub fn leave_full_screen(&mut self) -> bool {
        self.projector().and_then(|projector| projector.full.take()).is_some()
    }

    /// The height that suits it at this width.
    pub fn height(&self, width: f32) -> f32 {
        let State::Ready(projector) = &self.state else { return (width * 0.56).max(260.0) };
        width / projector.movie.aspect + controls_height(self.options, width)
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        if let State::Opening(job) = &self.state
            && let Some(opened) = job.poll()
        {
            let ready =
                |(movie, captions)| State::Ready(Box::new(Playback::new(ui.ctx(), movie, captions, self.options)));
            self.state = opened.map_or_else(State::Failed, ready);
        }
        if self.projector().is_none() {
            ui.painter().rect_filled(rect, theme::SMALL_RADIUS, dark::BASE);
        }
        match &mut self.state {
            State::Opening(_) => {}
            State::Web(address) => on_the_web(ui, rect.shrink(GAP).at_most(420.0, 260.0), address),
            State::Failed(cause) => FittedText::new(&cause.to_string(), Font::Bold, theme::LARGE)
                .color(dark::TEXT)
                .label(ui, rect.shrink(GAP)),
            State::Ready(projector) => {
                let options = &mut self.options;
                projector.transport.pass(stage.elapsed);
                let outcome = if projector.full.is_some() {
                    let window = ui.ctx().content_rect();
                    let area = egui::Area::new(egui::Id::unique("full screen"))
                        .order(egui::Order::Middle)
                        .fixed_pos(window.min);
                    let shown = area.fade_in(false).show(ui.ctx(), |ui| {
                        ui.expand_to_include_rect(window);
                        projector.show(ui, window, options, stage)
                    });
                    shown.inner
                } else {
                    projector.show(ui, rect, options, stage)
                };
                if let Err(cause) = outcome {
                    stage.speaker.hush();
                    self.state = State::Failed(cause);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

enum Switch {
    Captions,
    FullScreen,
}

fn controls_height(options: Options, width: f32) -> f32 {
    let rows = if width < ONE_ROW { 2.0 } else { 1.0 };
    if options.controls { rows * (TARGET + SMALL_GAP) + SMALL_GAP } else { 0.0 }
}

fn on_the_web(ui: &mut Ui, mut rect: Rect, address: &MediaRef) {
    if Button::new(t!("link-open")).primary().at(ui, rect.cut_bottom(TARGET, SMALL_GAP)).clicked() {
        link::follow(ui.ctx(), address.as_str());
    }
    FittedText::new(&t!("video-on-the-web"), Font::Bold, theme::LARGE)
        .color(dark::TEXT)
        .label(ui, rect.cut_bottom(64.0, 0.0));
    Art::Emoji("🌐").paint(ui, rect);
}

impl Playback {
    fn new(ctx: &Context, movie: Movie, captions: Vec<Caption>, options: Options) -> Self {
        let movie = Arc::new(movie);
        Self {
            transport: Transport::new(movie.length, options.autoplay),
            reel: FrameQueue::start(&movie, Duration::ZERO, waker(ctx)),
            movie,
            captions,
            sought: false,
            playhead: Arc::default(),
            volume: 1.0,
            texture: None,
            full: None,
        }
    }

    fn show(&mut self, ui: &mut Ui, mut rect: Rect, options: &mut Options, stage: &Stage<'_>) -> Result<(), Message> {
        let (whole, radius) = (rect, if self.full.is_some() { 0.0 } else { theme::SMALL_RADIUS });
        let bar = rect.cut_bottom(controls_height(*options, rect.width()), 0.0);
        let height = rect.height().min(rect.width() / self.movie.aspect);
        let picture = rect.at_most(height * self.movie.aspect, height);
        let backdrop = |ui: &Ui| _ = ui.painter().rect_filled(whole, radius, dark::BASE);
        if self.texture.is_some() {
            tile::around(ui, picture, backdrop)
        } else {
            backdrop(ui)
        }
        if options.controls {
            self.controls(ui, bar.shrink(SMALL_GAP), options, stage);
        }
        let response = ui.interact(rect, ui.make_persistent_id("picture"), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("video-toggle")));
        if response.clicked() || self.full.is_some() && stage.go_on(ui) {
            self.sought |= self.transport.toggle(stage.speaker);
        }
        self.run(ui.ctx(), stage)?;
        self.paint(ui, picture);
        if !self.transport.playing {
            Glyph::Play.badge(ui.painter(), rect.center(), 36.0_f32.min(rect.height() / 4.0), Tone::BLUE.fill);
        }
        if options.captions {
            caption(ui, rect, &subtitles::at(&self.captions, self.transport.position));
        }
        tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
        Ok(())
    }

    /// Keeps the sound, the clock and the picture together.
    fn run(&mut self, ctx: &Context, stage: &Stage<'_>) -> Result<(), Message> {
        let transport = &mut self.transport;
        let is_settled = transport.playing && !transport.held && !self.sought && self.reel.is_rolling;
        if let Some(heard) =
            self.playhead.heard().filter(|heard| is_settled && heard.abs_diff(transport.position) > DRIFT)
        {
            transport.position = heard.min(transport.length);
        }
        if self.sought {
            self.playhead = Arc::default();
        }
        // While the bar is dragged, one frame is decoded at a time.
        if self.sought && (self.reel.is_rolling || !transport.held) {
            (self.reel, self.sought) = (FrameQueue::start(&self.movie, transport.position, waker(ctx)), false);
        }
        if let Some(image) = self.reel.due(if self.sought { Duration::ZERO } else { transport.position })? {
            match &mut self.texture {
                Some(texture) => texture.set(image, TextureOptions::LINEAR),
                None => self.texture = Some(ctx.load_texture("video", image, TextureOptions::LINEAR)),
            }
            #[cfg(feature = "bench")]
            FRAMES_SHOWN.set(FRAMES_SHOWN.get() + 1);
        }
        if self.reel.is_rolling {
            transport.keep_playing(stage.speaker, |start| {
                self.playhead = Arc::default();
                self.playhead.set_volume(self.volume);
                stage.speaker.soundtrack(&self.movie, start, &self.playhead);
            });
        }
        self.playhead.set_volume(self.volume);
        if self.reel.is_rolling && (transport.playing || self.sought) {
            let wait =
                self.reel.next_time().map_or(Duration::from_millis(15), |time| time.saturating_sub(transport.position));
            // egui takes a frame's time off every delay.
            let lead = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
            ctx.request_repaint_after(wait.min(Duration::from_millis(200)) + lead);
        }
        Ok(())
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        let Some(texture) = &self.texture else { return };
        let corners = |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        let mut sources = corners(Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
        sources.rotate_right(self.movie.turns);
        let mut mesh = Mesh::with_texture(texture.id());
        mesh.vertices.extend(corners(rect).into_iter().zip(sources).map(|(pos, uv)| Vertex {
            pos,
            uv,
            color: Color32::WHITE,
        }));
        mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        ui.painter().add(mesh);
    }

    fn controls(&mut self, ui: &mut Ui, mut bar: Rect, options: &mut Options, stage: &Stage<'_>) {
        let has_captions = !self.captions.is_empty();
        let buttons = f32::from(u8::from(has_captions) + u8::from(stage.live)) * (TARGET + SMALL_GAP);
        let volume = if self.movie.has_sound() { 140.0 } else { 0.0 };
        let mut rest = if bar.height() > 2.0 * TARGET {
            bar.cut_bottom(TARGET, SMALL_GAP)
        } else {
            bar.cut_right(buttons + volume, SMALL_GAP)
        };
        self.sought |= self.transport.bar(ui, bar, "video-play", dark::TEXT, stage.speaker);
        let mut switches = Vec::new();
        if has_captions {
            let (label, tone) =
                if options.captions { ("captions-off", dark::ACTIVE) } else { ("captions-on", dark::PLAIN) };
            switches.push((Button::icon(Glyph::Captions, t!(label)).keyed("captions").tone(tone), Switch::Captions));
        }
        if stage.live {
            let (glyph, label) =
                if self.full.is_some() { (Glyph::Shrink, "video-shrink") } else { (Glyph::Expand, "video-expand") };
            switches.push((Button::icon(glyph, t!(label)).keyed("resize").tone(dark::PLAIN), Switch::FullScreen));
        }
        let switches = ButtonRow::new(ui, &mut rest, switches);
        if self.movie.has_sound() {
            let glyph = if self.volume == 0.0 || stage.speaker.is_muted() { Glyph::Muted } else { Glyph::Sound };
            glyph.paint(ui.painter(), rest.cut_left(32.0, 0.0).center(), 22.0, dark::TEXT);
            self.volume = transport::slider(ui, rest, &t!("video-volume"), self.volume, 0.1).0.unwrap_or(self.volume);
        }
        match switches.show(ui) {
            Some(Switch::Captions) => options.captions ^= true,
            Some(Switch::FullScreen) if self.full.is_some() => self.full = None,
            Some(Switch::FullScreen) => {
                let was_full = ui.input(|input| input.viewport().fullscreen == Some(true));
                self.full = Some(FullScreen { ctx: ui.ctx().clone(), was_full });
                ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(true));
            }
            None => {}
        }
    }
}

fn caption(ui: &mut Ui, picture: Rect, words: &str) {
    if words.trim().is_empty() {
        return;
    }
    let size = (picture.width().min(picture.height() * 1.8) / 30.0).clamp(theme::BODY, theme::DISPLAY);
    let fit = FittedText::new(words, Font::Bold, size).color(dark::TEXT);
    let mut room = picture.shrink(GAP);
    let taken = fit.galley(ui, room.with_min_y(room.center().y)).size();
    let place = room.cut_bottom(taken.y.min(room.height() / 2.0) + 1.0, 0.0);
    ui.painter().rect_filled(
        place.at_most(taken.x, f32::MAX).expand2(vec2(10.0, 3.0)),
        6.0,
        dark::BASE.gamma_multiply(0.8),
    );
    fit.label(ui, place);
}
