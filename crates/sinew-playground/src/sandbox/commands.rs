//! What the sandbox's buttons and keys do.

use eframe::egui::{Context, Event, Key, Modifiers};
use sinew::Vec2;

use super::Sandbox;
use super::tools::{self, TOOLS, Tool};
use crate::document::{Document, Motion, Result};
use crate::keys;
use crate::stage::Stage;

/// How far Q and E turn the selection.
pub const NOTCH: f32 = std::f32::consts::PI / 12.0;
/// How far from its original a copy lies, in pixels.
const COPY_OFFSET: f32 = 30.0;

pub type Command = fn(&mut Sandbox);

impl Sandbox {
    pub(super) fn follow_keys(&mut self, context: &Context) {
        let commands: [(Key, Command); 11] = [
            (Key::Space, |sandbox| sandbox.session.paused ^= true),
            (Key::Period, Self::single_step),
            (Key::R, Self::restart),
            (Key::G, Self::toggle_gas),
            (Key::F, Self::fit),
            (Key::M, Self::start_from_here),
            (Key::T, Self::edit_text),
            (Key::Delete, Self::delete),
            (Key::Backspace, Self::delete),
            (Key::Q, |sandbox| sandbox.turn(NOTCH)),
            (Key::E, |sandbox| sandbox.turn(-NOTCH)),
        ];
        for (key, command) in commands {
            (0..keys::presses(context, key)).for_each(|_| command(self));
        }
        if let Some(entry) = TOOLS.iter().find(|entry| keys::presses(context, entry.key) > 0) {
            keys::reclaim(context);
            self.choose(entry.tool);
        }
        if keys::presses(context, Key::Escape) > 0 {
            self.session.stage.selection.clear();
        }
        let axis = |less, more| keys::presses(context, more) as f32 - keys::presses(context, less) as f32;
        let nudge = Vec2::new(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowDown, Key::ArrowUp));
        if nudge != Vec2::ZERO {
            let pixels = if context.input(|input| input.modifiers.shift) { 10.0 } else { 1.0 };
            self.arrange("move", |_, pixel| Motion::by(nudge * pixels * tools::grain(pixel)));
        }
        if keys::are_free(context) {
            self.follow_shortcuts(context);
        }
    }

    fn follow_shortcuts(&mut self, context: &Context) {
        let shortcuts: [(Modifiers, Key, Command); 5] = [
            (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, |sandbox| sandbox.session.redo()),
            (Modifiers::COMMAND, Key::Y, |sandbox| sandbox.session.redo()),
            (Modifiers::COMMAND, Key::Z, |sandbox| sandbox.session.undo()),
            (Modifiers::COMMAND, Key::D, Self::duplicate),
            (Modifiers::COMMAND, Key::A, Self::select_all),
        ];
        for (modifiers, key, command) in shortcuts {
            (0..context.input_mut(|input| input.count_and_consume_key(modifiers, key))).for_each(|_| command(self));
        }
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::Copy | Event::Cut => {
                    self.excerpt().into_iter().for_each(|text| context.copy_text(text));
                    if event == Event::Cut {
                        self.delete();
                    }
                }
                Event::Paste(text) => self.paste(&text),
                _ => {}
            }
        }
    }

    /// Goes on with a stage, or says why there is none.
    fn attempt(&mut self, label: &'static str, next: Result<Stage>) {
        match next {
            Ok(next) => self.session.commit(label, next),
            Err(why) if why.contains('\n') => self.notices.alarm("That would be a mistake in the scene.", why),
            Err(why) => self.notices.remark(why),
        }
    }

    pub fn choose(&mut self, tool: Tool) {
        self.notices.hush();
        self.tools.chosen = tool;
        if tool != Tool::Select {
            self.session.stage.selection.clear();
        } else if self.session.stop_at_start() {
            self.notices.remark(tools::BACK_AT_START);
        }
    }

    pub fn start_afresh(&mut self) {
        self.open("new scene", Ok(Document::empty().into()));
        self.choose(Tool::Ground);
        self.notices.remark("An empty scene. Draw some ground, put things on it, and press Play.");
    }

    pub fn start_from_here(&mut self) {
        if self.session.stage.is_at_start() {
            return self.notices.remark("The scene starts here already. Play it, and then keep a later moment.");
        }
        self.notices.remark("The scene now starts as it is here.");
        self.attempt("start from here", self.session.stage.as_start());
        self.session.paused = true;
    }

    pub fn tell_saved(&mut self, words: String) {
        const START: &str =
            "It holds the start, with what you added. For this very moment: File, Start from this moment.";
        self.notices.remark(if self.session.stage.is_at_start() { words } else { format!("{words} {START}") });
    }

    pub(super) fn restart(&mut self) {
        self.session.restart();
    }

    pub(super) fn fit(&mut self) {
        self.view.reset();
    }

    pub(super) fn single_step(&mut self) {
        self.session.paused = true;
        self.session.advance(None);
    }

    /// Whether any soft body has gas, if there are any that can hold it.
    pub(super) fn gas(&self) -> Option<bool> {
        let balloons = self.session.stage.world().softs().filter(|soft| soft.solid().is_none());
        balloons.map(|soft| soft.has_gas()).reduce(|a, b| a || b)
    }

    pub(super) fn toggle_gas(&mut self) {
        let (Some(had_gas), mut next) = (self.gas(), self.session.stage.meddled()) else { return };
        for soft in self.session.stage.world().softs().filter(|soft| soft.solid().is_none()) {
            next.run.world_mut().soft_mut(soft.id()).into_iter().for_each(|mut soft| soft.set_gas(!had_gas));
        }
        self.session.commit("gas", next);
    }

    fn select_all(&mut self) {
        self.choose(Tool::Select);
        self.session.stage.selection = self.session.stage.things().map(|(_, unit)| unit).collect();
    }

    pub(super) fn delete(&mut self) {
        if !self.session.stage.selection.is_empty() {
            self.attempt("delete", self.session.stage.without_selection());
        }
    }

    pub(super) fn turn(&mut self, angle: f32) {
        self.arrange("turn", |pivot, _| Motion { pivot, angle, shift: Vec2::ZERO });
    }

    /// `motion` is given the middle of the selection and the size of a pixel.
    fn arrange(&mut self, label: &'static str, motion: impl FnOnce(Vec2, f32) -> Motion) {
        if self.tools.chosen == Tool::Select && !self.session.stage.selection.is_empty() {
            self.session.stop_at_start();
            let stage = &self.session.stage;
            let motion = motion(tools::selection_bounds(stage).centre(), self.view.pixel());
            self.attempt(label, stage.arranged(motion));
        }
    }

    fn excerpt(&self) -> Option<String> {
        let stage = &self.session.stage;
        (!stage.selection.is_empty()).then(|| Some(stage.draft().ok()?.excerpt(&stage.selection)))?
    }

    pub(super) fn duplicate(&mut self) {
        self.excerpt().into_iter().for_each(|text| self.paste(&text));
    }

    fn paste(&mut self, text: &str) {
        let (stage, step) = (&self.session.stage, tools::grain(self.view.pixel()));
        let offset = Vec2::X * (COPY_OFFSET * self.view.pixel() / step).round() * step;
        // What can't be pasted must not take the user back to the start.
        let is_sound = stage.pasted(text, offset).is_ok();
        if is_sound {
            self.choose(Tool::Select);
        }
        self.attempt("copy", self.session.stage.pasted(text, offset));
    }
}
