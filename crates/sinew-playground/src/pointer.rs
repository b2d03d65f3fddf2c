//! The strokes of a mouse or of one finger over the world.
//!
//! They come from the raw events rather than from egui's state for the frame, so that a quick swipe keeps its whole
//! path however slow the frames are.

use eframe::egui::{Event, PointerButton, Response};
use sinew::Vec2;
use sinew_draw::Camera;

use crate::view::pixel;

/// One moment of a stroke, with points in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down(Vec2),
    Move {
        from: Vec2,
        to: Vec2,
    },
    Up,
    /// A second finger came down: the user means to pan or zoom.
    Cancel,
}

#[derive(Default)]
pub struct Pointer {
    /// Where it is, while it is down.
    held: Option<Vec2>,
}

impl Pointer {
    /// What it did since the last frame. A stroke must start on the canvas, and may then leave it.
    pub fn touches(&mut self, canvas: &Response, camera: Camera) -> Vec<Touch> {
        let (events, fingers) = canvas.ctx.input(|input| (input.events.clone(), input.multi_touch()));
        if fingers.is_some() {
            return self.held.take().map(|_| Touch::Cancel).into_iter().collect();
        }
        let in_world = |place| camera.to_world(pixel(canvas.rect, place));
        let is_on_canvas = |place| {
            canvas.rect.contains(place) && canvas.ctx.layer_id_at(place).is_none_or(|layer| layer == canvas.layer_id)
        };
        let touch = |event| match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_on_canvas(pos) => {
                Some(Touch::Down(*self.held.insert(in_world(pos))))
            }
            Event::PointerMoved(place) => {
                let to = in_world(place);
                Some(Touch::Move { from: std::mem::replace(self.held.as_mut()?, to), to })
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                self.held.take().map(|_| Touch::Up)
            }
            Event::WindowFocused(false) => self.held.take().map(|_| Touch::Cancel),
            _ => None,
        };
        events.into_iter().filter_map(touch).collect()
    }
}
