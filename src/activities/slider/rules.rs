//! Moving through slides.

use std::sync::Arc;
use std::time::Duration;

use super::content::{Slide, Slider};
use crate::model::{Attempt, Face, Verdict, walk};
use crate::rules::round::Draw;
use crate::rules::{Clock, Round};

pub struct Deck {
    slides: Vec<Arc<Slide>>,
    seen: Vec<bool>,
    /// One past the last slide once the deck is finished.
    current: usize,
    may_browse: bool,
    clock: Clock,
}

impl Deck {
    pub fn new(slider: &Slider, mut round: Round<'_>) -> Self {
        let settings = &slider.settings;
        let lead = round.lead.take().filter(|lead| *lead < slider.slides.len());
        let slides = if lead.is_some() {
            slider.slides.clone()
        } else {
            let (mut slides, body): (Vec<_>, Vec<_>) = slider.slides.iter().cloned().partition(|s| s.is_introduction());
            slides.retain(|slide| (settings.has_introduction || body.is_empty()) && !walk::is_blank(&**slide));
            slides.extend(
                round.draw(&body, Draw { wanted: settings.count, most: usize::MAX, least: 1, shuffled: false }),
            );
            slides
        };
        let seen = vec![false; slides.len()];
        Self { slides, seen, current: lead.unwrap_or(0), may_browse: settings.may_browse, clock: Clock::default() }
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

    pub fn may_go_to(&self, index: usize) -> bool {
        !self.is_over()
            && (index == self.current + 1 || self.may_browse && index < self.slides.len() && index != self.current)
    }

    /// Returns the attempt for the slide that is left, the first time that it is.
    pub fn go_to(&mut self, index: usize) -> Option<Attempt> {
        if !self.may_go_to(index) {
            return None;
        }
        let left = std::mem::replace(&mut self.current, index);
        let (slide, took) = (&self.slides[left], self.clock.lap());
        (!std::mem::replace(&mut self.seen[left], true)).then(|| Attempt {
            item: slide.id.clone(),
            part: None,
            prompt: Face::new(&slide.title, slide.shown_picture()),
            expected: Vec::new(),
            given: Vec::new(),
            explanation: String::new(),
            mistake: None,
            verdict: Verdict::Seen,
            took,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::content::Role;
    use super::*;

    fn slider() -> Slider {
        let slide =
            |title: &str, role| Arc::new(Slide { id: title.into(), title: title.into(), role, ..Slide::default() });
        let slides = ["a", "b", "c"].map(|title| slide(title, Role::Content));
        Slider { slides: [slide("hola", Role::Introduction)].into_iter().chain(slides).collect(), ..Slider::default() }
    }

    fn titles(slider: &Slider) -> Vec<String> {
        Deck::new(slider, Round::seeded(0)).slides().iter().map(|slide| slide.title.clone()).collect()
    }

    #[test]
    fn the_introduction_is_not_counted_and_can_be_left_out() {
        let mut slider = slider();
        slider.settings.count = Some(2);
        assert_eq!(titles(&slider), ["hola", "a", "b"]);
        slider.settings.has_introduction = false;
        assert_eq!(titles(&slider), ["a", "b"]);
    }

    #[test]
    fn each_slide_is_recorded_once_and_going_back_can_be_forbidden() {
        let mut slider = slider();
        let mut deck = Deck::new(&slider, Round::seeded(0));
        let recorded = [1, 0, 1, 3, 4].map(|index| deck.go_to(index).map(|attempt| attempt.prompt.text));
        assert_eq!(recorded.each_ref().map(Option::as_deref), [Some("hola"), Some("a"), None, None, Some("c")]);
        assert!(deck.is_over());
        slider.settings.may_browse = false;
        let mut deck = Deck::new(&slider, Round::seeded(0));
        deck.go_to(1);
        assert_eq!([0, 2, 3].map(|index| deck.may_go_to(index)), [false, true, false]);
    }
}
