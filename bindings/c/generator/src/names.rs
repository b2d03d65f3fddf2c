//! The names of functions and constants, in code and in documentation.

use sinew_describe::{Choice, Class, Function, Role, Surface, pascal_case, snake_case};

/// Such as `sinew_body_get_mass`.
pub fn function(class: &Class, function: &Function) -> String {
    let is_question = ["is_", "has_", "can_", "exists"].iter().any(|start| function.name.starts_with(start));
    let verb = if function.role == Role::Getter && !is_question { "get_" } else { "" };
    format!("sinew_{}_{verb}{}", snake_case(&class.name), function.name)
}

/// Such as `SINEW_BODY_STATIC`.
pub fn constant(choice: &Choice, variant: &str) -> String {
    format!("sinew_{}_{variant}", snake_case(choice.name.trim_end_matches("Kind"))).to_uppercase()
}

/// The same surface, with C's names in its documentation.
pub fn documented_for_c(surface: &Surface) -> Surface {
    let translate = |doc: &mut String| {
        let plain = doc.replace("`None`", "none").replace("Tie.World", "SINEW_WORLD");
        let piece =
            |(at, text): (usize, &str)| (at % 2 == 1).then(|| mention(surface, text)).flatten().unwrap_or(text.into());
        *doc = plain.split('`').enumerate().map(piece).collect::<Vec<_>>().join("`");
    };
    let mut copy = surface.clone();
    for class in &mut copy.classes {
        class.functions.iter_mut().map(|it| &mut it.doc).chain([&mut class.doc]).for_each(translate);
    }
    for record in &mut copy.records {
        record.fields.iter_mut().map(|it| &mut it.doc).chain([&mut record.doc]).for_each(translate);
    }
    copy.choices.iter_mut().flat_map(|choice| &mut choice.variants).map(|it| &mut it.doc).for_each(translate);
    copy
}

/// What C calls an event, a record or `Owner.member`. The surface gives some of the engine's methods to another class.
fn mention(surface: &Surface, text: &str) -> Option<String> {
    let Some((owner, member)) = text.split_once('.') else {
        let events = surface.choice("EventKind");
        let event =
            events.variants.iter().find(|it| pascal_case(&it.name) == text).map(|it| constant(events, &it.name));
        return event.or_else(|| surface.records.iter().any(|it| it.name == text).then(|| format!("Sinew{text}")));
    };
    if surface.records.iter().any(|it| it.name == owner && it.fields.iter().any(|field| field.name == member)) {
        return Some(format!("Sinew{text}"));
    }
    if let Some(choice) =
        surface.choices.iter().find(|it| it.name.trim_end_matches("Kind") == owner.trim_end_matches("Kind"))
        && member.starts_with(char::is_uppercase)
    {
        return Some(constant(choice, &snake_case(member)));
    }
    let namesakes = surface.functions().filter(|(_, it)| it.name == member);
    let (class, found) = namesakes.min_by_key(|(class, _)| [owner, "World", "Thing"].map(|name| class.name != name))?;
    Some(function(class, found))
}

#[test]
fn documentation_has_the_names_of_c() {
    let surface = Surface::read();
    for (engine, c) in [
        ("Body.angle", "sinew_body_get_angle"),
        ("World.carve", "sinew_body_carve"),
        ("Query.nearest", "sinew_world_nearest"),
        ("Cut", "SINEW_EVENT_CUT"),
        ("Filter.layers", "SinewFilter.layers"),
        ("Event.ColliderEnd", "SINEW_EVENT_COLLIDER_END"),
    ] {
        assert_eq!(mention(&surface, engine).as_deref(), Some(c));
    }
}
