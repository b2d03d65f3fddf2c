//! The panel beside the Select tool: the keys of what is selected, or else those of the scene.
//!
//! Its rows are the keys of the scene file, and each value gets the control that suits its type. The engine alone judges
//! a value, by reading the scene again.

use eframe::egui::{Button, ComboBox, DragValue, Id, Label, Panel, RichText, ScrollArea, TextEdit, Ui};
use sinew::Thing;
use sinew_draw::Colour;
use toml_edit::{InlineTable, TableLike, Value};

use super::commands::{Command, NOTCH};
use super::tools::Tool;
use super::{Sandbox, fields};
use crate::document::tables::{self, LISTS, Step};
use crate::document::{Draft, Result};
use crate::stage::Stage;
use crate::{paint, theme};

/// The width of the panel and of its labels, in points.
const WIDTH: f32 = 320.0;
const LABEL: f32 = 116.0;
/// A longer list is only counted.
const LONGEST_LIST: usize = 6;

/// A key, and its new value unless it is to be left out.
type Change = (String, Option<Value>);

impl Sandbox {
    pub fn side_panel(&mut self, ui: &mut Ui) {
        if self.tools.chosen != Tool::Select {
            return;
        }
        let panel = match ui.available_width() < ui.available_height().min(2.0 * WIDTH) {
            true => Panel::bottom("properties below").exact_size(0.36 * ui.available_height()),
            false => Panel::right("properties").exact_size(WIDTH),
        };
        panel.resizable(false).frame(theme::panel()).show(ui, |ui| {
            self.selection_buttons(ui);
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().indent = 12.0;
            if let Some(why) = &self.refusal {
                ui.add(Label::new(RichText::new(why).color(paint::colour(Colour::CORAL))).wrap());
            }
            // The refusal comes and goes, and must not take the focus from a field by changing its id.
            let list = eframe::egui::UiBuilder::new().scope_id(Id::unique("keys"));
            ui.scope_builder(list, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.keys(ui)));
        });
    }

    fn selection_buttons(&mut self, ui: &mut Ui) {
        let buttons: [(&str, &str, Command); 4] = [
            ("Copy", "Ctrl+D", Self::duplicate),
            ("Delete", "Delete", Self::delete),
            ("+15°", "Turn left (Q)", |sandbox| sandbox.turn(NOTCH)),
            ("−15°", "Turn right (E)", |sandbox| sandbox.turn(-NOTCH)),
        ];
        ui.horizontal(|ui| {
            for (name, tip, command) in buttons {
                if ui
                    .add_enabled(!self.session.stage.selection.is_empty(), Button::new(name))
                    .on_hover_text(tip)
                    .clicked()
                {
                    command(self);
                }
            }
        });
    }

    fn keys(&mut self, ui: &mut Ui) {
        let document = self.session.stage.document.clone();
        let (selection, Ok(tree)) = (Vec::from_iter(self.session.stage.selection.clone()), document.tree()) else {
            return;
        };
        let Some(table) = tables::find(tree.as_table(), &selection).filter(|_| selection.len() == 1) else {
            return match selection.len() {
                0 => self.scene_keys(ui, tree.as_table()),
                count => _ = ui.label(format!("{count} things are selected.")),
            };
        };
        let step = selection[0];
        ui.weak(format!("[[{}]]", step.0));
        let mass = self
            .session
            .stage
            .things()
            .find(|&(_, unit)| unit == step)
            .and_then(|(it, _)| mass(&self.session.stage, it));
        if let Some((key, value)) = ui.push_id(step, |ui| rows(ui, step.0, table, mass)).inner {
            self.change(Id::unique((step, &key)), |draft| set_key(draft, step, &key, value));
        }
    }

    fn scene_keys(&mut self, ui: &mut Ui, root: &dyn TableLike) {
        ui.weak("The scene");
        let mut top = InlineTable::new();
        top.extend(
            fields::usual("", root).into_iter().filter_map(|(key, _)| Some((key, root.get(key)?.as_value()?.clone()))),
        );
        if let Some((key, Some(value))) = rows(ui, "", &top, None) {
            self.change(Id::unique(&key), |draft| tables::set(draft.tree.as_table_mut(), &key, value));
        }
        let world = root.get("world").and_then(|world| world.as_table_like()).map(tables::inline).unwrap_or_default();
        if let Some((key, Some(value))) = rows(ui, "world", &world, None) {
            self.change(Id::unique(&key), |draft| {
                let world = draft.tree.entry("world").or_insert(InlineTable::new().into());
                world.as_table_like_mut().into_iter().for_each(|world| tables::set(world, &key, value.clone()));
            });
        }
        if ui.button("Keep this view").on_hover_text("Pictures and links will show what you see now").clicked() {
            let corners = self.view.corners();
            self.change(Id::unique("view"), |draft| tables::set(draft.tree.as_table_mut(), "view", corners));
            self.view.reset();
        }
        let document = self.session.stage.document.clone();
        if !document.script().is_empty() {
            ui.separator();
            ui.weak("Its script");
            document.script().iter().take(30).for_each(|cue| _ = ui.label(format!("{} s: {}", cue.time, cue.words)));
            if ui.button("Remove the script").clicked() {
                self.change(Id::unique("script"), |draft| drop(draft.tree.remove("at")));
            }
        }
    }

    /// Edits the document and starts it again. Changes in a row with one `gesture` are undone as one.
    fn change(&mut self, gesture: Id, edit: impl FnOnce(&mut Draft)) {
        self.session.settle();
        let stage = &self.session.stage;
        let next: Result<Stage> = stage.draft().and_then(|mut draft| {
            edit(&mut draft);
            stage.started(draft)
        });
        // The rest of a mistake quotes the text, which is not shown here.
        self.refusal = next.as_ref().err().and_then(|why| why.lines().next()).map(Into::into);
        next.into_iter().for_each(|next| self.session.commit_part("change", gesture, next));
    }
}

fn set_key(draft: &mut Draft, step: Step, key: &str, value: Option<Value>) {
    if let ("name", Some(name)) = (key, value.as_ref().and_then(Value::as_str)) {
        return draft.rename(step, name);
    }
    let Some(table) = draft.table_mut(&[step]) else { return };
    match value {
        Some(value) => tables::set(table, key, value),
        None => drop(table.remove(key)),
    }
}

fn mass(stage: &Stage, thing: Thing) -> Option<f32> {
    Some(super::tools::mass(stage.world(), thing)).filter(|&mass| mass > 0.0)
}

/// The usual keys, then the others that the table has, then the extras.
fn rows(ui: &mut Ui, list: &str, table: &dyn TableLike, mass: Option<f32>) -> Option<Change> {
    let is_inner = !LISTS.contains(&list) && !["", "world"].contains(&list);
    let (usual, extras) = (if is_inner { Vec::new() } else { fields::usual(list, table) }, fields::extras(list, table));
    let is_offered = |key: &str| usual.iter().chain(&extras).any(|(other, _)| *other == key);
    let others = table.iter().map(|(key, _)| (key, "")).filter(|(key, _)| !is_offered(key));
    let mut change = None;
    for (key, default) in usual.iter().copied().chain(others).chain(extras.iter().copied()) {
        let given = table.get(key).and_then(|item| item.clone().into_value().ok());
        let default = mass.filter(|_| key == "mass").map(|mass| tables::figure(mass, 3)).or(default.parse().ok());
        let is_extra = extras.iter().any(|(extra, _)| *extra == key);
        let outcome = ui.push_id(key, |ui| match (given, is_extra) {
            (None, true) => ui.checkbox(&mut false, key).changed().then_some(default),
            (Some(value), true) => match ui.checkbox(&mut true, key).changed() {
                true => Some(None),
                false => row(ui, list, key, "", &value).map(Some),
            },
            (given, false) => row(ui, list, key, key, &given.or(default)?).map(Some),
        });
        change = outcome.inner.map(|value| (key.to_owned(), value)).or(change);
    }
    change
}

/// Gives the new value, if the user has changed it.
fn row(ui: &mut Ui, list: &str, key: &str, label: &str, value: &Value) -> Option<Value> {
    let inner = |ui: &mut Ui, table: &InlineTable| {
        let (changed, value) = ui.indent("inner", |ui| rows(ui, key, table, None)).inner?;
        let mut table = table.clone();
        match value {
            Some(value) => tables::set(&mut table, &changed, value),
            None => drop(table.remove(&changed)),
        }
        Some(Value::from(table))
    };
    let is_open = |items: &toml_edit::Array| {
        !LISTS.contains(&key) && items.len() <= LONGEST_LIST && items.iter().all(Value::is_inline_table)
    };
    match value {
        Value::InlineTable(table) => {
            (!label.is_empty()).then(|| ui.label(label));
            inner(ui, table)
        }
        Value::Array(items) if is_open(items) => {
            ui.label(label);
            let shown = items.iter().enumerate().filter_map(|(index, item)| {
                Some((index, ui.push_id(index, |ui| inner(ui, item.as_inline_table()?)).inner?))
            });
            let ((index, table), mut items) = (shown.last()?, items.clone());
            items.replace(index, table);
            Some(items.into())
        }
        _ => {
            let line = |ui: &mut Ui| {
                ui.allocate_ui([LABEL, ui.available_height()].into(), |ui| {
                    ui.set_width(LABEL);
                    ui.add(Label::new(label).truncate());
                });
                control(ui, list, key, value)
            };
            ui.horizontal(line).inner
        }
    }
}

fn control(ui: &mut Ui, list: &str, key: &str, value: &Value) -> Option<Value> {
    match value {
        Value::Integer(_) | Value::Float(_) => number(ui, key, value),
        Value::Boolean(flag) => ui.checkbox(&mut flag.value().clone(), "").changed().then(|| (!flag.value()).into()),
        Value::String(text) if ["name", "title"].contains(&key) => words(ui, text.value()),
        Value::String(text) if !fields::choices(list, key).is_empty() => {
            let menu = |ui: &mut Ui| {
                let choices = fields::choices(list, key).iter();
                choices.filter(|&&choice| ui.selectable_label(text.value() == choice, choice).clicked()).last()
            };
            let shown = if text.value().is_empty() { "any" } else { text.value() };
            ComboBox::from_id_salt(key).selected_text(shown).show_ui(ui, menu).inner?.map(|&choice| choice.into())
        }
        Value::Array(pair) if pair.len() == 2 && pair.iter().all(|item| tables::as_number(item).is_some()) => {
            let changed = pair.iter().enumerate().filter_map(|(index, item)| Some((index, number(ui, key, item)?)));
            let ((index, item), mut pair) = (changed.last()?, pair.clone());
            pair.replace(index, item);
            Some(pair.into())
        }
        _ => {
            let count = value.as_array().map(|items| format!("a list of {}", items.len()));
            ui.add(
                Label::new(RichText::new(value.as_str().map(Into::into).or(count).unwrap_or_default()).weak())
                    .truncate(),
            );
            None
        }
    }
}

/// An angle is shown in degrees.
fn number(ui: &mut Ui, key: &str, value: &Value) -> Option<Value> {
    let is_whole = ["links", "legs", "count", "regular", "layers", "mask", "group"].contains(&key);
    let (scale, suffix) = if key == "angle" { (1f64.to_degrees(), "°") } else { (1.0, "") };
    let mut shown = tables::as_number(value)? * scale;
    // A size or a strength may be of any order, so it changes in proportion to itself.
    let is_coordinate = ["position", "at", "from", "to"].contains(&key) || shown.is_infinite();
    let speed = if is_whole || key == "angle" {
        0.3
    } else if is_coordinate {
        0.01
    } else {
        (0.01 * shown.abs()).max(0.002)
    };
    let decimals = if key == "angle" { 1 } else { 6 };
    let field = DragValue::new(&mut shown).speed(speed).suffix(suffix).update_while_editing(false);
    let field =
        field.clamp_existing_to_range(false).custom_formatter(move |it, _| tables::number(it, decimals).to_string());
    let is_changed = ui.add(field).changed() && !shown.is_nan();
    is_changed.then(|| tables::number(shown / scale, if is_whole { 0 } else { 6 }))
}

/// What is typed stays in the field while that has the focus, even if the scene refuses it.
fn words(ui: &mut Ui, text: &str) -> Option<Value> {
    let id = ui.make_persistent_id("words");
    let typed = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut typed: String = typed.unwrap_or_else(|| text.into());
    let is_changed = ui.add(TextEdit::singleline(&mut typed).id(id).desired_width(f32::INFINITY)).changed();
    ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    (is_changed && !typed.trim().is_empty()).then(|| typed.trim().into())
}
