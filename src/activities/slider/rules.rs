//! Moving through slides.

use std::sync::Arc;
use std::time::Duration;

use super::content::{Slide, Slider};
use crate::model::{Attempt, Face, walk};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Round};

/// One round's slides, and which of them the student is on.
pub struct Slideshow {
    slides: Vec<Arc<Slide>>,
    /// Whether each slide has been left once already, and so has had its attempt.
    seen: Vec<bool>,
    /// It is one past the last slide once the slideshow is finished.
    current: usize,
    may_browse: bool,
    clock: Clock,
}

impl Slideshow {
    pub fn new(slider: &Slider, mut round: Round<'_>) -> Self {
        // The editor's preview has every slide, even a blank one, and starts at the one being edited.
        let edited_slide = round.previewed_item.take().filter(|index| *index < slider.slides.len());
        let slides = match edited_slide {
            Some(_) => slider.slides.clone(),
            None => draw_slides(slider, &mut round),
        };
        Self {
            seen: vec![false; slides.len()],
            slides,
            current: edited_slide.unwrap_or(0),
            may_browse: slider.settings.may_browse,
            clock: Clock::default(),
        }
    }

    pub fn slides(&self) -> &[Arc<Slide>] {
        &self.slides
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn is_over(&self) -> bool {
        self.current >= self.slides.len()
    }

    pub fn tick(&mut self, time: Duration) {
        self.clock.advance(time);
    }

    /// Going one forward is always allowed, and from the last slide it finishes. Any other move is browsing.
    pub fn may_go_to(&self, index: usize) -> bool {
        if self.is_over() || index == self.current {
            return false;
        }
        index == self.current + 1 || (self.may_browse && index < self.slides.len())
    }

    /// Goes to a slide if that is allowed. Returns the attempt for the one that is left, the first time that it is.
    pub fn go_to(&mut self, index: usize) -> Option<Attempt> {
        if !self.may_go_to(index) {
            return None;
        }
        let previous = self.current;
        let took = self.clock.lap();
        self.current = index;
        if self.seen[previous] {
            return None;
        }
        self.seen[previous] = true;
        let slide = &self.slides[previous];
        Some(Attempt::seen(slide.id.clone(), Face::new(&slide.title, slide.shown_picture()), took))
    }
}

/// The introductions, followed by as many of the other slides as a round has.
fn draw_slides(slider: &Slider, round: &mut Round<'_>) -> Vec<Arc<Slide>> {
    let (introductions, body): (Vec<_>, Vec<_>) =
        slider.slides.iter().cloned().partition(|slide| slide.is_introduction());
    let mut slides = Vec::new();
    // Introductions that are turned off are still shown when there is nothing else.
    if slider.settings.has_introduction || body.is_empty() {
        slides.extend(introductions.into_iter().filter(|slide| !walk::is_blank(&**slide)));
    }
    let options = DrawOptions {
        requested: slider.settings.slides_per_round,
        max_items: usize::MAX,
        min_practice_items: 1,
        shuffled: false,
    };
    slides.extend(round.draw(&body, options));
    slides
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::activities::slider::content::SlideRole;

    fn slide(title: &str, role: SlideRole) -> Arc<Slide> {
        Arc::new(Slide { id: title.into(), title: title.into(), role, ..Slide::default() })
    }

    /// An introduction called "hola", and then the slides "a", "b" and "c".
    fn sample_slider() -> Slider {
        let mut slides = vec![slide("hola", SlideRole::Introduction)];
        slides.extend(["a", "b", "c"].map(|title| slide(title, SlideRole::Content)));
        Slider { slides, ..Slider::default() }
    }

    fn titles(slider: &Slider) -> Vec<String> {
        let slideshow = Slideshow::new(slider, Round::seeded(0));
        slideshow.slides().iter().map(|slide| slide.title.clone()).collect()
    }

    #[test]
    fn the_introduction_is_not_counted_and_can_be_left_out() {
        let mut slider = sample_slider();
        slider.settings.slides_per_round = Some(2);
        assert_eq!(titles(&slider), ["hola", "a", "b"]);
        slider.settings.has_introduction = false;
        assert_eq!(titles(&slider), ["a", "b"]);
    }

    #[test]
    fn each_slide_is_recorded_once() {
        let mut slideshow = Slideshow::new(&sample_slider(), Round::seeded(0));
        for (index, recorded_title) in [(1, Some("hola")), (0, Some("a")), (1, None), (3, None), (4, Some("c"))] {
            let title = slideshow.go_to(index).map(|attempt| attempt.prompt.text);
            assert_eq!(title.as_deref(), recorded_title);
        }
        assert!(slideshow.is_over());
    }

    #[test]
    fn going_back_and_skipping_ahead_can_be_forbidden() {
        let mut slider = sample_slider();
        slider.settings.may_browse = false;
        let mut slideshow = Slideshow::new(&slider, Round::seeded(0));
        slideshow.go_to(1);
        assert!(!slideshow.may_go_to(0));
        assert!(slideshow.may_go_to(2));
        assert!(!slideshow.may_go_to(3));
    }
}
