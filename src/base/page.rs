//! What the scripts of `web/page/` do for the player. They are the only code that touches the browser's own interfaces.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = pageFiles, js_name = read)]
    pub fn file(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = pageFiles, js_name = has)]
    pub fn has_file(name: &str) -> bool;
    /// Shares or downloads a file. A picture that `needs_png` is converted first.
    #[wasm_bindgen(js_namespace = pageFiles, js_name = offer)]
    pub fn offer_file(name: &str, mime: &str, bytes: &[u8], needs_png: bool);

    pub type Pixels;
    #[wasm_bindgen(method, getter)]
    pub fn width(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn height(this: &Pixels) -> u32;
    /// Rows of RGBA, without premultiplied alpha.
    #[wasm_bindgen(method, getter)]
    pub fn data(this: &Pixels) -> Vec<u8>;
    #[wasm_bindgen(js_namespace = pagePictures, js_name = decode, catch)]
    pub async fn decode_picture(bytes: Vec<u8>, mime: &str, side: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_namespace = pagePictures, js_name = textWidth)]
    pub fn text_width(text: &str, size: f32, is_bold: bool) -> f32;
    /// Resolves once the browser has had a chance to draw and to take input.
    #[wasm_bindgen(js_namespace = pagePictures, js_name = pause)]
    pub async fn pause();

    /// A sound or a video that the browser can play.
    #[derive(Clone)]
    pub type Media;
    #[wasm_bindgen(method, getter)]
    pub fn seconds(this: &Media) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn aspect(this: &Media) -> f32;
    #[wasm_bindgen(js_namespace = pageMedia, js_name = has)]
    pub fn has_media(key: f64) -> bool;
    #[wasm_bindgen(js_namespace = pageMedia, js_name = add)]
    pub fn add_media(key: f64, bytes: &[u8], mime: &str);
    #[wasm_bindgen(js_namespace = pageMedia, js_name = measure, catch)]
    pub async fn measure_media(key: f64) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = pageSound, js_name = playEffect)]
    pub fn play_effect(samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_namespace = pageSound, js_name = play)]
    pub fn play_sound(key: f64, start_seconds: f64);
    #[wasm_bindgen(js_namespace = pageSound, js_name = stop)]
    pub fn stop_sound();
    #[wasm_bindgen(js_namespace = pageSound, js_name = setVolume)]
    pub fn set_volume(volume: f32);
    #[wasm_bindgen(js_namespace = pageSound, js_name = position)]
    pub fn sound_position(key: f64) -> Option<f64>;
    /// Returns false if the device has no voice of its own for the language.
    #[wasm_bindgen(js_namespace = pageSound, js_name = say)]
    pub fn say(words: &str, language: &str) -> bool;

    #[wasm_bindgen(js_namespace = pageVideo, js_name = seek)]
    pub fn seek_video(key: f64, seconds: f64);
    #[wasm_bindgen(js_namespace = pageVideo, js_name = isReady)]
    pub fn is_video_ready() -> bool;
    /// Keeps the video in step with `seconds`, and returns its picture if that is a new one.
    #[wasm_bindgen(js_namespace = pageVideo, js_name = frameAt)]
    pub fn video_frame_at(seconds: f64) -> Option<Pixels>;

    #[wasm_bindgen(js_namespace = pageStorage, js_name = read)]
    pub fn read_stored(key: &str) -> Option<String>;
    /// Returns false if the browser refuses to store it.
    #[wasm_bindgen(js_namespace = pageStorage, js_name = write)]
    pub fn write_stored(key: &str, value: &str) -> bool;

    /// `None` outside an LMS.
    #[wasm_bindgen(js_namespace = pageLms, js_name = get)]
    pub fn lms_value(element: &str) -> Option<String>;
    #[wasm_bindgen(js_namespace = pageLms, js_name = set)]
    pub fn set_lms_value(element: &str, value: &str);
    #[wasm_bindgen(js_namespace = pageLms, js_name = commit)]
    pub fn commit_to_lms() -> bool;

    /// Takes the JSON of what is on the screen.
    #[wasm_bindgen(js_namespace = pageMirror, js_name = update)]
    pub fn update_mirror(nodes: &str);

    #[wasm_bindgen(js_namespace = pageWindow, js_name = canvas)]
    pub fn canvas() -> JsValue;
    #[wasm_bindgen(js_namespace = pageWindow, js_name = language)]
    pub fn language() -> String;
    #[wasm_bindgen(js_namespace = pageWindow, js_name = host)]
    pub fn host() -> String;
    #[wasm_bindgen(js_namespace = pageWindow, js_name = isTouch)]
    pub fn is_touch_device() -> bool;
    #[wasm_bindgen(js_namespace = pageWindow, js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_namespace = pageWindow, js_name = onWake)]
    pub fn on_wake(wake: JsValue);
    /// The JSON of what the student has done outside the canvas since the last call, if anything.
    #[wasm_bindgen(js_namespace = pageWindow, js_name = takeEvents)]
    pub fn take_events() -> Option<String>;
    /// Whether the browser's back button should go back inside the page, rather than leave it.
    #[wasm_bindgen(js_namespace = pageWindow, js_name = setCanGoBack)]
    pub fn set_can_go_back(can_go_back: bool);
    #[wasm_bindgen(js_namespace = pageWindow, js_name = setFullScreen)]
    pub fn set_full_screen(is_full_screen: bool);
    #[wasm_bindgen(js_namespace = pageWindow, js_name = showPlayer)]
    pub fn show_player();
    #[wasm_bindgen(js_namespace = pageWindow, js_name = showFailure)]
    pub fn show_failure(cause: &str);
}

pub fn text_file(name: &str) -> Option<String> {
    String::from_utf8(file(name)?).ok()
}
