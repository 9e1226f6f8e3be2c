//! Has the browser compile the code of the first frame in short steps.
//!
//! A browser compiles each function when it is first called, which would make that frame a freeze of 200 ms.

use egui::{Context, RawInput, ScrollArea, Ui};

use crate::base::{page, t};
use crate::ui::theme::{self, Font};
use crate::ui::{Button, FittedText};

pub async fn run() {
    let words = t!("page-your-name");
    let ctx = Context::default();
    theme::install(&ctx);
    run_unseen_frame(&ctx, |_| {}).await;
    run_unseen_frame(&ctx, |ui| {
        FittedText::new(&words, Font::Bold, theme::BODY).label(ui, ui.max_rect());
    })
    .await;
    run_unseen_frame(&ctx, |ui| {
        ScrollArea::vertical().show(ui, |ui| Button::new(words.clone()).show_at(ui, ui.max_rect()));
    })
    .await;
    page::pause().await;
}

async fn run_unseen_frame(ctx: &Context, show: impl FnMut(&mut Ui)) {
    page::pause().await;
    let mut output = ctx.run_ui(RawInput::default(), show);
    output.textures_delta.clear();
    ctx.tessellate(output.shapes, output.pixels_per_point);
}
