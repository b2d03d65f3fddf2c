//! Who gets the keyboard.
//!
//! A text field or a dialog takes every key. A button that has the focus takes only those that work it or move the focus.

use eframe::egui::{Context, Event, Key};

pub fn are_free(context: &Context) -> bool {
    !context.text_edit_focused() && context.memory(|memory| memory.top_modal_layer().is_none())
}

fn is_free(context: &Context, key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space};
    let is_for_widgets = matches!(key, Space | Enter | ArrowDown | ArrowLeft | ArrowRight | ArrowUp);
    are_free(context) && !(is_for_widgets && context.egui_wants_keyboard_input())
}

/// How often a key was pressed without Ctrl or Alt. A slow frame may hold several presses.
pub fn presses(context: &Context, wanted: Key) -> usize {
    let counts = |event: &&Event| {
        matches!(event, Event::Key { key, pressed: true, modifiers, .. }
            if *key == wanted && !modifiers.command && !modifiers.alt)
    };
    if is_free(context, wanted) { context.input(|input| input.events.iter().filter(counts).count()) } else { 0 }
}

pub fn is_down(context: &Context, key: Key) -> bool {
    is_free(context, key) && context.input(|input| input.key_down(key))
}

/// Takes the focus from whatever has it.
pub fn reclaim(context: &Context) {
    context.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
}
