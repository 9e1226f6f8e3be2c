//! The player inside an exported page: one pack, played with the same games as on the desktop.

mod journal;
mod lms;
mod mirror;
mod player;
mod services;
mod students;
mod warm_up;

use eframe::{WebOptions, WebRunner};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use crate::base::{Lang, Message, page, page_files};
use crate::media::Blob;
use crate::pack::container::MediaContainer;
use crate::pack::{OpenedPack, open};
use crate::ui::{motion, theme};
use player::PagePlayer;

pub fn start() {
    Lang::for_pack(&page::language()).make_current();
    wasm_bindgen_futures::spawn_local(async {
        if let Err(cause) = run().await {
            page::show_failure(&cause);
        }
    });
}

async fn run() -> Result<(), String> {
    let json = page::file(page_files::PACK).unwrap_or_default();
    let bundle = open::from_json(&json, "", &mut PageMedia).map_err(|problem| problem.to_string())?;
    let opened = OpenedPack::new(bundle, None);
    page::pause().await;
    warm_up::run().await;

    let runner = WebRunner::new();
    let eframe_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        page::show_failure(&panic.to_string());
        eframe_hook(panic);
    }));
    let options = WebOptions { dithering: false, ..WebOptions::default() };
    let create_app: eframe::AppCreator<'_> = Box::new(|creation| {
        let ctx = creation.egui_ctx.clone();
        theme::install(&ctx);
        motion::set_reduced(&ctx, page::prefers_reduced_motion());
        ctx.enable_accesskit();
        ctx.add_plugin(mirror::Mirror::default());
        let player = PagePlayer::new(&ctx, opened);
        page::on_wake(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
        Ok(Box::new(player))
    });
    let started = runner.start(page::canvas().unchecked_into(), options, create_app).await;
    started.map_err(|error| error.as_string().unwrap_or_default())
}

/// The media in the page, each of which is read from it only when it is used.
struct PageMedia;

impl MediaContainer for PageMedia {
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        let name = parts.join("/");
        let is_there = page::has_file(&name);
        Ok(is_there.then(|| Blob::new(move |consume| consume(&mut page::file(&name).unwrap_or_default().as_slice()))))
    }
}
