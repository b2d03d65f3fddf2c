//! Open paths of straight edges.

use crate::math::DVec2;

pub(crate) fn path_length(path: &[DVec2]) -> f64 {
    path.windows(2).map(|edge| edge[0].distance(edge[1])).sum()
}

/// The ends of so many equal stretches of a path.
pub(crate) fn spaced(path: &[DVec2], stretches: usize) -> Vec<DVec2> {
    let (mut points, mut passed, total) = (vec![path[0]], 0.0, path_length(path));
    for edge in path.windows(2) {
        let length = edge[0].distance(edge[1]);
        while points.len() < stretches {
            let ahead = total * points.len() as f64 / stretches as f64 - passed;
            if ahead >= length {
                break;
            }
            points.push(edge[0].lerp(edge[1], ahead / length));
        }
        passed += length;
    }
    points.push(path[path.len() - 1]);
    points
}
