//! The strokes of a mouse or of one finger over the world.
//!
//! They come from the raw events rather than from egui's state for the frame, so that a quick swipe keeps its whole
//! path however slow the frames are.

use eframe::egui::{Context, Event, Id, PointerButton, Popup, Pos2, Response, TouchPhase};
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
    /// Whether it is down for something else, such as closing a menu. A browser tells of a finger's press twice.
    is_spent: bool,
}

/// Call it before any menu is shown, since a menu may close in the frame of the press that closes it.
pub fn note_menus(context: &Context) {
    let is_open = Popup::is_any_open(context) || context.memory(|memory| memory.top_modal_layer().is_some());
    context.data_mut(|data| data.insert_temp(Id::unique("menu"), is_open));
}

impl Pointer {
    /// What it did since the last frame. A stroke must start on the canvas where that `is_free`, and may then leave it.
    pub fn touches(&mut self, canvas: &Response, camera: Camera, is_free: impl Fn(Pos2) -> bool) -> Vec<Touch> {
        let (events, fingers) = canvas.ctx.input(|input| (input.events.clone(), input.multi_touch()));
        let has_menu = canvas.ctx.data(|data| data.get_temp(Id::unique("menu"))) == Some(true);
        let in_world = |place| camera.to_world(pixel(canvas.rect, place));
        let is_on_canvas = |place| {
            canvas.rect.contains(place) && canvas.ctx.layer_id_at(place).is_none_or(|layer| layer == canvas.layer_id)
        };
        let mut touches = Vec::from_iter(self.held.take_if(|_| fingers.is_some()).map(|_| Touch::Cancel));
        let touch = |event| match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if self.held.is_none() => {
                if has_menu && is_on_canvas(pos) {
                    Popup::close_all(&canvas.ctx);
                }
                self.is_spent |= has_menu || fingers.is_some() || !is_on_canvas(pos) || !is_free(pos);
                (!self.is_spent).then(|| Touch::Down(*self.held.insert(in_world(pos))))
            }
            Event::PointerMoved(place) => {
                let to = in_world(place);
                Some(Touch::Move { from: std::mem::replace(self.held.as_mut()?, to), to })
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                self.is_spent = false;
                self.held.take().map(|_| Touch::Up)
            }
            Event::WindowFocused(false) | Event::Touch { phase: TouchPhase::Cancel, .. } => {
                self.is_spent = false;
                self.held.take().map(|_| Touch::Cancel)
            }
            _ => None,
        };
        touches.extend(events.into_iter().filter_map(touch));
        // The release may have come while another page was shown.
        self.is_spent &= canvas.ctx.input(|input| input.pointer.primary_down());
        touches
    }
}
