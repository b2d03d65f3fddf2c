//! The camera of the window: it frames the scene at any size, and the user pans and zooms from there.

use std::rc::Rc;

use eframe::egui::{PointerButton, Pos2, Rect, Response, Ui};
use sinew::{Aabb, Vec2};
use sinew_draw::{Camera, extent};
use sinew_scene::Scene;

use crate::document::{Document, tables};

/// How far the user may zoom out and in, as multiples of the scale that frames the scene.
const ZOOM_RANGE: (f32, f32) = (0.05, 100.0);
/// The points of scrolling that double the scale.
const SCROLL_TO_DOUBLE: f32 = 240.0;

pub struct View {
    /// A version of the scene that it shows.
    document: Rc<Document>,
    zoom: f32,
    /// `None` until the user pans or zooms.
    centre: Option<Vec2>,
    /// The part of the window that it last filled.
    area: Rect,
}

impl View {
    pub fn of(document: &Rc<Document>) -> Self {
        Self { document: document.clone(), zoom: 1.0, centre: None, area: Rect::ZERO }
    }

    /// Frames another scene anew. Through edits of the same one it stays where the user has moved it.
    pub fn follow(&mut self, document: &Rc<Document>) {
        if self.centre.is_none() || !document.is_akin(&self.document) {
            *self = Self { area: self.area, ..Self::of(document) };
        }
    }

    pub fn reset(&mut self) {
        (self.zoom, self.centre) = (1.0, None);
    }

    pub fn camera(&mut self, area: Rect) -> Camera {
        self.area = area;
        self.last_camera()
    }

    pub fn last_camera(&self) -> Camera {
        let mut camera = Camera::showing(self.document.region(), size(self.area));
        camera.scale *= self.zoom;
        camera.centre = self.centre.unwrap_or(camera.centre);
        camera
    }

    /// The size of a pixel, in the world's units.
    pub fn pixel(&self) -> f32 {
        self.last_camera().scale.recip()
    }

    /// What it shows, as a scene's `view`.
    pub fn corners(&self) -> toml_edit::Value {
        let region = self.last_camera().region();
        tables::points([region.min, region.max], 2 - region.size().length().log10().floor() as i32)
    }

    /// Where a point of the world is in the window.
    #[cfg(test)]
    pub fn place(&self, point: [f32; 2]) -> Pos2 {
        let pixel = self.last_camera().to_pixel(point);
        self.area.min + eframe::egui::vec2(pixel.x, pixel.y)
    }

    /// Follows the wheel, two fingers, and a drag with the right or middle button.
    pub fn steer(&mut self, ui: &Ui, canvas: &Response) {
        let before = self.camera(canvas.rect);
        let mut camera = before;
        let (fingers, pinch, scroll) = ui.input(|i| (i.multi_touch(), i.zoom_delta(), i.smooth_scroll_delta().y));
        if let Some(pivot) = fingers.map(|fingers| fingers.center_pos).or(canvas.hover_pos()) {
            let zoom = (self.zoom * pinch * (scroll / SCROLL_TO_DOUBLE).exp2()).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
            if zoom != self.zoom {
                camera.zoom(zoom / self.zoom, pixel(canvas.rect, pivot));
                self.zoom = zoom;
            }
        }
        let dragged = canvas.dragged_by(PointerButton::Secondary) || canvas.dragged_by(PointerButton::Middle);
        if let Some(shift) = fingers.map(|fingers| fingers.translation_delta).or(dragged.then(|| canvas.drag_delta())) {
            camera.pan([shift.x, shift.y]);
        }
        if camera != before {
            self.centre = Some(camera.centre);
        }
    }
}

/// A place on the screen, as a pixel of the picture that fills an area.
pub fn pixel(area: Rect, place: Pos2) -> Vec2 {
    Vec2::new(place.x - area.min.x, place.y - area.min.y)
}

/// The size of the picture that fills an area.
pub fn size(area: Rect) -> [u32; 2] {
    [area.width(), area.height()].map(|side| side.max(1.0) as u32)
}

/// What a scene asks to show, or else all that it starts with and some room round that.
pub fn region_of(scene: &Scene) -> Aabb {
    scene.view().unwrap_or_else(|| {
        let start = Camera::fitted(extent(scene.start().world()), 1000).region();
        start.grown(0.04 * start.size().y)
    })
}
