//! Tiled maps whose cells are not rectangles.

use super::*;

/// Tile 1 has no shapes, and 2 has a square of 4 in its top-left corner.
pub(super) fn map(grid: &str, columns: usize, tiles: &str, more: &str) -> String {
    let square = "<tile id='1'><objectgroup><object width='4' height='4'/></objectgroup></tile>";
    let rows = tiles.split(',').count() / columns;
    format!(
        "<map {grid} width='{columns}' height='{rows}' tilewidth='40' tileheight='20'>
         <tileset firstgid='1' tilewidth='40' tileheight='30'>{square}</tileset>
         <layer name='Ground' width='{columns}' height='{rows}'><data encoding='csv'>{tiles}</data></layer>{more}</map>"
    )
}

const ISOMETRIC: &str = "orientation='isometric'";

fn staggered(side: usize, axis: &str, index: &str) -> String {
    let orientation = if side == 0 { "staggered" } else { "hexagonal" };
    format!("orientation='{orientation}' hexsidelength='{side}' staggeraxis='{axis}' staggerindex='{index}'")
}

#[test]
fn a_cell_lies_where_tiled_draws_it() {
    // The box of the cell in the second column and the second row of three.
    for (grid, [left, top], area) in [
        (ISOMETRIC.to_owned(), [40.0, 20.0], 400.0),
        (staggered(0, "y", "odd"), [60.0, 10.0], 400.0),
        (staggered(0, "y", "even"), [40.0, 10.0], 400.0),
        (staggered(0, "x", "odd"), [20.0, 30.0], 400.0),
        (staggered(8, "y", "odd"), [60.0, 14.0], 560.0),
        (staggered(8, "x", "odd"), [24.0, 30.0], 480.0),
        (staggered(8, "x", "even"), [24.0, 20.0], 480.0),
    ] {
        let level = read(map(&grid, 2, "0,0,0,1,0,0", ""));
        assert_eq!((extent(&level), level.area()), ([left, top, left + 40.0, top + 20.0], area), "{grid}");
        // The picture is 10 higher than the cell.
        assert_eq!(
            extent(&read(map(&grid, 2, "0,0,0,2,0,0", ""))),
            [left, top - 10.0, left + 4.0, top - 6.0],
            "{grid}"
        );
        let moved = map(&grid, 2, "1,0,0,0,0,0", "").replace("name='Ground'", "x='1' y='1'");
        assert_eq!(read(moved).regions(), level.regions(), "{grid}");
    }
}

/// Cells that are traced together against the same cells, each in a layer of its own.
#[test]
fn cells_add_up_without_seams() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let grid = staggered([0, 8, 7][dice.below(3)], ["x", "y"][dice.below(2)], ["odd", "even"][dice.below(2)]);
        let grid = if seed % 6 == 0 { ISOMETRIC } else { &grid };
        let cells: Vec<usize> = (0..20).map(|_| dice.below(3).min(1)).collect();
        let single = |(index, _)| {
            let (x, y) = (index % 5, index / 5);
            format!("<layer><data encoding='csv'><chunk x='{x}' y='{y}' width='1' height='1'>1</chunk></data></layer>")
        };
        let singles: String = cells.iter().enumerate().filter(|&(_, &cell)| cell == 1).map(single).collect();
        let together = read(map(grid, 5, &cells.iter().map(usize::to_string).collect::<Vec<_>>().join(","), ""));
        let apart = read(map(grid, 5, &["0"; 20].join(","), &singles));
        assert_eq!(polygon::symmetric_difference(together.regions(), apart.regions()).unwrap(), [], "seed {seed}");
        assert_eq!(
            together.area(),
            read(map(grid, 1, "1", "")).area() * cells.iter().sum::<usize>() as f32,
            "seed {seed}"
        );
    }
}

#[test]
fn isometric_objects_are_projected() {
    let objects =
        |object: &str| read(map(ISOMETRIC, 2, "0,0,0,0,0,0", &format!("<objectgroup>{object}</objectgroup>")));
    let cell = objects("<object x='20' y='20' width='20' height='20'/>");
    assert_eq!(cell.regions(), read(map(ISOMETRIC, 2, "0,0,0,1,0,0", "")).regions());
    assert_eq!(cell.objects()[0].position, [60.0, 30.0].into());
    assert_eq!(
        extent(&objects("<object x='20' y='20' width='20' height='20' rotation='90'/>")),
        [40.0, 0.0, 60.0, 40.0]
    );
    // A picture stays upright, and stands on the middle of its lower edge.
    assert_eq!(extent(&objects("<object gid='1' x='20' y='20'/>")), [40.0, -10.0, 80.0, 20.0]);
    let drawn_on_a_diamond = "<grid orientation='isometric' width='40' height='20'/><tile ";
    assert_eq!(extent(&read(map(ISOMETRIC, 1, "2", "").replace("<tile ", drawn_on_a_diamond))), [16.0, 0.0, 24.0, 4.0]);
}

#[test]
fn a_hexagonal_tile_turns_in_sixths() {
    let turned = |flags: u32| read(map(&staggered(8, "y", "odd"), 1, &(flags << 28 | 2).to_string(), ""));
    assert_eq!(extent(&turned(0b0011)), [36.0, 16.0, 40.0, 20.0]);
    // The square's centre is 18 to the left of the picture's, at (20, 5), and 13 above it.
    let (sin, cos) = (0.75_f32.sqrt(), 0.5);
    assert!(is_solid(&turned(0b0010), [20.0 - 18.0 * cos + 13.0 * sin, 5.0 - 18.0 * sin - 13.0 * cos]));
}

#[test]
fn a_map_that_is_solid_all_over_is_warned_of() {
    for grid in [String::new(), ISOMETRIC.into(), staggered(0, "x", "odd"), staggered(8, "y", "even")] {
        assert!(read(map(&grid, 3, "1,1,1,1,1,1,1,1,1", "")).warnings()[0].contains("`layers`"), "{grid}");
        assert_eq!(read(map(&grid, 3, "1,1,1,1,0,1,1,1,1", "")).warnings(), [""; 0], "{grid}");
    }
}
