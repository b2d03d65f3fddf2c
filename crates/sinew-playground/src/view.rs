//! The camera of the window: it frames the scene at any size, and the user pans and zooms from there.

use eframe::egui::{PointerButton, Pos2, Rect, Response, Ui};
use sinew::{Aabb, Vec2};
use sinew_draw::{Camera, extent};
use sinew_scene::Scene;

/// How far the user may zoom out and in, as multiples of the scale that frames the scene.
const ZOOM_RANGE: (f32, f32) = (0.05, 100.0);
/// The points of scrolling that double the scale.
const SCROLL_TO_DOUBLE: f32 = 240.0;

pub struct View {
    region: Aabb,
    zoom: f32,
    /// `None` until the user pans or zooms.
    centre: Option<Vec2>,
}

impl View {
    pub fn of(scene: &Scene) -> Self {
        Self { region: region_of(scene), zoom: 1.0, centre: None }
    }

    /// Follows a scene that was edited, unless the user has moved the view.
    pub fn reframe(&mut self, scene: &Scene) {
        if self.centre.is_none() {
            *self = Self::of(scene);
        }
    }

    pub fn camera(&self, area: Rect) -> Camera {
        let mut camera = Camera::showing(self.region, size(area));
        camera.scale *= self.zoom;
        camera.centre = self.centre.unwrap_or(camera.centre);
        camera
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
