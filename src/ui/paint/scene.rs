//! The illustrated places that the player's screens stand in.

use std::sync::LazyLock;

use egui::{Context, Rect, Ui, Vec2};

use crate::media::Blob;
use crate::ui::{Art, theme};

/// Width over height, which is the same for every scene.
const ASPECT: f32 = 16.0 / 9.0;

/// Declares [`Scene`] and its drawings from one list, so that the two stay in the same order.
macro_rules! scenes {
    ($($scene:ident = $file:literal),* $(,)?) => {
        /// A drawing that fills the background of a screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Scene {
            $($scene),*
        }

        static DRAWINGS: LazyLock<Vec<Blob>> =
            LazyLock::new(|| vec![$(Blob::of_bytes(include_str!(concat!("../../../assets/scenes/", $file, ".svg")))),*]);
    };
}

scenes! {
    Meadow = "meadow",
    Classroom = "classroom",
    Fair = "fair",
    Seaside = "seaside",
    Market = "market",
    Station = "station",
    Library = "library",
    Laboratory = "laboratory",
    Playroom = "playroom",
    Kitchen = "kitchen",
    Town = "town",
    Studio = "studio",
    Balloons = "balloons",
    Academy = "academy",
    Map = "map",
    Volcano = "volcano",
    Fortress = "fortress",
    Forest = "forest",
    Sky = "sky",
    Desert = "desert",
    Snow = "snow",
    Tower = "tower",
    Workshop = "workshop",
    Spotlight = "spotlight",
    Field = "field",
    Riverbank = "riverbank",
}

impl Scene {
    /// Whether text over it has to be light.
    pub fn is_dark(self) -> bool {
        matches!(self, Self::Tower | Self::Spotlight)
    }

    /// Fills `rect`, cropping the sides or the top of the drawing. `radius` rounds the corners.
    pub fn paint(self, ui: &Ui, rect: Rect, radius: f32) {
        let placeholder = if self.is_dark() { theme::dark::BASE } else { theme::SAND };
        self.art().paint_cropped(ui, rect, ASPECT, radius, placeholder);
    }

    /// Starts decoding a scene that will soon be painted at this size.
    pub fn preload(self, ctx: &Context, size: Vec2) {
        self.art().preload(ctx, size);
    }

    fn art(self) -> Art<'static> {
        Art::Blob(&DRAWINGS[self as usize])
    }
}
