//! The page where a scene runs and the user meddles with it.

mod bars;
mod history;
mod make;
mod notes;
mod steering;
mod tools;
mod watch;

use eframe::egui::{Key, Sense, Ui};
use sinew_draw::{Overlay, Picture};
use sinew_scene::{Diagnostic, Run, Scene};

use crate::paint::Canvas;
use crate::pointer::Pointer;
use crate::view::View;
use history::History;
use notes::Timings;
use steering::Steering;
use tools::Tools;
use watch::Watch;

pub struct Sandbox {
    run: Run,
    history: History,
    watch: Watch,
    /// Why the last file was not loaded.
    error: Option<String>,
    /// Those of the scene, until they are closed.
    warnings: Vec<Diagnostic>,
    paused: bool,
    /// Simulated seconds in a real one.
    speed: f32,
    tools: Tools,
    steering: Steering,
    overlays: Vec<Overlay>,
    timings: Option<Timings>,
    view: View,
    pointer: Pointer,
    canvas: Canvas,
}

impl Sandbox {
    pub fn new(scene: &Scene) -> Self {
        Self {
            run: scene.start(),
            history: History::default(),
            watch: Watch::new(scene),
            error: None,
            warnings: scene.warnings(),
            paused: false,
            speed: 1.0,
            tools: Tools::default(),
            steering: Steering::default(),
            overlays: Vec::new(),
            timings: None,
            view: View::of(scene),
            pointer: Pointer::default(),
            canvas: Canvas::default(),
        }
    }

    pub fn showcase() -> Result<Self, Diagnostic> {
        Ok(Self::new(&Scene::built_in("showcase")?))
    }

    /// Turns to another scene, or shows why not and keeps this one.
    pub fn load(&mut self, outcome: Result<Scene, String>) {
        match outcome {
            Ok(scene) => {
                (self.view, self.paused) = (View::of(&scene), false);
                self.replace(&scene);
            }
            Err(error) => self.error = Some(error),
        }
    }

    fn replace(&mut self, scene: &Scene) {
        (self.watch, self.error, self.warnings) = (Watch::new(scene), None, scene.warnings());
        self.run = scene.start();
        self.restart();
    }

    fn restart(&mut self) {
        self.go_to(self.run.scene().start());
        self.history = History::default();
    }

    fn rewind(&mut self, step: u64) {
        if let Some(moment) = self.history.at(step).cloned() {
            self.go_to(moment);
            self.paused = true;
        }
    }

    /// Handles of the world that is left mean nothing in the other.
    fn go_to(&mut self, run: Run) {
        self.run = run;
        self.tools.forget();
        self.steering = Steering::default();
    }

    fn fit(&mut self) {
        self.view = View::of(self.run.scene());
    }

    fn single_step(&mut self) {
        self.paused = true;
        self.run.step();
        self.history.record(&self.run, self.tools.grip());
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32) {
        match self.watch.poll(ui.input(|input| input.time)) {
            Some(Ok(scene)) => {
                self.view.reframe(&scene);
                self.replace(&scene);
            }
            Some(Err(diagnostic)) => self.error = Some(diagnostic.to_string()),
            None => {}
        }
        self.follow_keys(ui);
        let (area, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
        self.view.steer(ui, &area);
        let camera = self.view.camera(area.rect);
        for touch in self.pointer.touches(&area, camera) {
            self.tools.apply(touch, self.run.world_mut(), camera.scale.recip());
        }
        self.steering.choose(self.tools.take_crawler());
        ui.input(|input| self.steering.follow_keys(input, self.run.world_mut()));

        if !self.paused {
            self.history.record(&self.run, self.tools.grip());
            self.run.world_mut().set_clock(notes::clock);
            self.run.advance(seconds * self.speed);
        }

        let world = self.run.world();
        let mut picture = Picture::new(world, camera, self.run.scene().style());
        self.overlays.iter().for_each(|&overlay| picture.overlay(world, overlay));
        self.steering.draw(&mut picture, world);
        self.tools.draw(&mut picture, world, seconds);
        self.canvas.paint(&painter, &picture);
        self.show_notes(ui, area.rect);

        if self.paused && !self.tools.is_animating() {
            ui.ctx().request_repaint_after(watch::INTERVAL);
        } else {
            ui.ctx().request_repaint();
        }
    }

    fn follow_keys(&mut self, ui: &Ui) {
        // A widget that has the focus takes the space bar and the arrows.
        if ui.ctx().egui_wants_keyboard_input() {
            return;
        }
        let pressed = |key| ui.input(|input| input.key_pressed(key) && !input.modifiers.command);
        self.paused ^= pressed(Key::Space);
        let actions = [
            (Key::Period, Self::single_step as fn(&mut Self)),
            (Key::R, Self::restart),
            (Key::G, Self::toggle_gas),
            (Key::F, Self::fit),
        ];
        for (key, action) in actions.into_iter().filter(|&(key, _)| pressed(key)) {
            // A slow frame may hold several presses.
            (0..ui.input(|input| input.num_presses(key))).for_each(|_| action(self));
        }
        if let Some(tool) = tools::TOOLS.iter().find(|tool| pressed(tool.key)) {
            self.tools.chosen = tool.tool;
        }
    }

    /// Whether any soft body has gas, if there are soft bodies.
    fn gas(&self) -> Option<bool> {
        self.run.world().softs().map(|soft| soft.has_gas()).reduce(|a, b| a || b)
    }

    fn toggle_gas(&mut self) {
        let gas = self.gas() == Some(false);
        let world = self.run.world_mut();
        for id in world.softs().map(|soft| soft.id()).collect::<Vec<_>>() {
            if let Ok(mut soft) = world.soft_mut(id) {
                soft.set_gas(gas);
            }
        }
    }
}
