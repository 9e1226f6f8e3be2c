//! The whole app at 1366×768 without a display, driven by the names that a screen reader gives.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};

pub struct Window {
    pub ctx: Context,
    app: Box<dyn FnMut(&mut egui::Ui)>,
    /// How long each frame took to lay out and tessellate, apart from those that looked for a name.
    pub frames: Vec<Duration>,
    time: f64,
}

/// The median, the 99th percentile and the slowest, in columns.
pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, high, slowest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:>9.2?}   99th {high:>9.2?}   slowest {slowest:>9.2?}   of {}", times.len())
}

pub fn key(modifiers: Modifiers, key: Key) -> Vec<Event> {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).into()
}

impl Window {
    pub fn open(data: &Path, edit: bool, files: &[&Path]) -> Self {
        let ctx = Context::default();
        Self { app: ludoteca::bench::window(&ctx, data, edit, files), ctx, frames: Vec::new(), time: 0.0 }
    }

    fn run(&mut self, events: Vec<Event>) -> (Duration, Option<egui::accesskit::TreeUpdate>) {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0)));
        let input = RawInput { screen_rect, events, time: Some(self.time), ..RawInput::default() };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, &mut self.app);
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.textures_delta.clear();
        (start.elapsed(), output.platform_output.accesskit_update)
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let (took, _) = self.run(events);
        self.frames.push(took);
    }

    /// The middle of the last thing whose name starts so.
    pub fn find(&mut self, name: &str) -> Option<Pos2> {
        self.find_where(|label| label.starts_with(name)).map(|(_, middle)| middle)
    }

    /// The name and the middle of the last thing whose name is wanted. A control wins over a text.
    pub fn find_where(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<(String, Pos2)> {
        self.ctx.enable_accesskit();
        let (_, tree) = self.run(Vec::new());
        self.ctx.disable_accesskit();
        let nodes = tree?.nodes.into_iter().map(|(_, node)| node);
        let named = nodes.filter(|node| node.label().or(node.value()).is_some_and(&is_wanted));
        let node = named.max_by_key(|node| node.role() != egui::Role::Label)?;
        let rect = node.bounds()?;
        Some((
            node.label().or(node.value())?.to_owned(),
            pos2((rect.x0 + rect.x1) as f32 / 2.0, (rect.y0 + rect.y1) as f32 / 2.0),
        ))
    }

    pub fn wait(&mut self, name: &str) -> Pos2 {
        let start = Instant::now();
        loop {
            if let Some(place) = self.find(name) {
                return place;
            }
            assert!(start.elapsed().as_secs() < 120, "never saw {name}");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.frame(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.frame(vec![Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }]);
        }
    }

    pub fn click(&mut self, name: &str) {
        self.wait(name);
        // A dialog takes two frames to find its place, or to go.
        self.find(name);
        let place = self.wait(name);
        self.click_at(place);
    }

    pub fn scroll(&mut self, at: Pos2, down: f32) {
        let unit = egui::MouseWheelUnit::Point;
        let phase = egui::TouchPhase::Move;
        self.frame(vec![
            Event::PointerMoved(at),
            Event::MouseWheel {
                unit,
                delta: vec2(0.0, -down),
                phase,
                modifiers: Modifiers::NONE,
                source: egui::MouseWheelSource::Wheel,
            },
        ]);
    }

    /// Gives a text box the keyboard in a new item of the open activity.
    pub fn add_item(&mut self) {
        self.frame(key(Modifiers::COMMAND, Key::Enter));
        (0..4).for_each(|_| self.frame(Vec::new()));
        assert!(self.ctx.text_edit_focused());
    }

    /// Types as a very fast typist does, while checking and saving go on between keys.
    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.frame(vec![Event::Text(letter.into())]);
            self.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(30));
        }
    }
}
