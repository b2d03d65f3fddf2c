//! Handles as numbers.

use sinew::{BodyId, ColliderId, CompoundDef, CrawlerDef, JointDef, JointId, Outline, Result, RopeDef, SoftDef};
use sinew::{Thing, Tie, World};

use crate::kit::*;

#[test]
fn the_bits_of_every_kind_are_fixed_and_name_the_same_thing_in_a_loaded_world() -> Result<()> {
    let mut world = World::new();
    let body = put(&mut world, [0.0, 0.0], disc(0.5));
    let things: [Thing; 6] = [
        body.into(),
        world.add_joint(JointDef::pivot(Tie::World, body, [0.0, 0.0]))?.into(),
        world.add_rope(RopeDef::between([5.0, 0.0], [6.0, 0.0]))?.into(),
        world.add_soft(SoftDef::new(Outline::circle(1.0)))?.into(),
        world.add_crawler(CrawlerDef::new(0.5).at([9.0, 0.0]))?.into(),
        world.add_compound(CompoundDef::new())?.into(),
    ];
    let bits = things.map(Thing::to_bits);
    assert_eq!(bits, [0x1_0000_0001, 0x1_2000_0000, 0x1_3000_0000, 0x1_4000_0000, 0x1_5000_0000, 0x1_6000_0000]);
    assert_eq!(ColliderId::from_bits(0x1_1000_0000)?, collider_of(&world, body));

    let mut loaded = World::new();
    loaded.restore_bytes(&world.to_bytes())?;
    for (bits, thing) in bits.into_iter().zip(things) {
        assert!(Thing::from_bits(bits)? == thing && loaded.contains(thing));
    }
    Ok(())
}

#[test]
fn stale_or_made_up_bits_never_name_something_else() -> Result<()> {
    let mut world = World::new();
    let first = put(&mut world, [0.0, 0.0], disc(0.5));
    world.remove(first)?;
    let second = put(&mut world, [0.0, 0.0], disc(0.5));
    assert!(first.to_bits() != second.to_bits() && !world.contains(BodyId::from_bits(first.to_bits())?));

    assert_refused(BodyId::from_bits(0), "`bits` is 0, but must be those of a BodyId");
    assert!(JointId::from_bits(second.to_bits()).is_err());
    assert!(Thing::from_bits(collider_of(&world, second).to_bits()).is_err());
    // The slot of `Tie::World`, and one far past the last.
    for bits in [0x1_0000_0000, 0xffff_ffff_0fff_ffff] {
        assert!(world.remove(BodyId::from_bits(bits)?).is_err());
    }
    Ok(())
}
