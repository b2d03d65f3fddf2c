//! The times as an SVG: a panel of bars for each row, each panel to its own scale.

use bench_kit::Contender;

use crate::row::Row;
use crate::table::figure;

// Lengths are in pixels.
const COLUMNS: usize = 3;
const MARGIN: usize = 20;
const HEADING: usize = 52;
const PANEL: [usize; 2] = [300, 92];
const GUTTER: usize = 28;
const LINE: usize = 17;
const BAR_START: usize = 48;
const LONGEST_BAR: f64 = 150.0;
/// In the order of [`Contender::ALL`].
const COLOURS: [&str; 3] = ["#d9480f", "#5c7c99", "#a9b8c6"];

pub fn svg(rows: &[Row]) -> String {
    let rows = Vec::from_iter(rows.iter().filter(|row| row.finishers().any(|(engine, _)| engine != Contender::Sinew)));
    let width = 2 * MARGIN + COLUMNS * PANEL[0] - GUTTER;
    let height = MARGIN + HEADING + rows.len().div_ceil(COLUMNS) * PANEL[1];
    let panels = String::from_iter(rows.iter().enumerate().map(|(index, row)| {
        let (x, y) = (MARGIN + index % COLUMNS * PANEL[0], MARGIN + HEADING + index / COLUMNS * PANEL[1]);
        format!("<g transform='translate({x} {y})'>\n{}</g>\n", panel(row))
    }));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='12' fill='#212529'>\n\
         <title>Milliseconds a step in Sinew, Box2D and Rapier</title>\n\
         <rect width='{width}' height='{height}' rx='8' fill='#fff'/>\n\
         <text x='{MARGIN}' y='34'><tspan font-size='15' font-weight='bold'>Milliseconds a step.</tspan> \
         Shorter is faster. The ratio is Sinew's speed against the faster peer.</text>\n{panels}</svg>\n"
    )
}

fn panel(row: &Row) -> String {
    let threads = if row.order.threads > 1 { format!(", {} threads", row.order.threads) } else { String::new() };
    let mut text = format!("<text font-weight='bold'>{}{threads}</text>\n", row.order.scene.name);
    if let Some(verdict) = row.verdict() {
        let (x, ratio) = (PANEL[0] - GUTTER, figure(verdict.speedup));
        let caveat = if verdict.counts { "" } else { "<tspan font-weight='normal'>worse quality </tspan>" };
        let colour = COLOURS[if verdict.speedup >= 1.0 && verdict.counts { 0 } else { 1 }];
        text +=
            &format!("<text x='{x}' text-anchor='end' font-weight='bold' fill='{colour}'>{caveat}{ratio}×</text>\n");
    }
    let slowest = row.finishers().map(|(_, outcome)| outcome.mean_ms()).fold(f64::MIN_POSITIVE, f64::max);
    for (index, (engine, outcome)) in row.finishers().enumerate() {
        let (y, length) = (LINE * (index + 1) + 2, (LONGEST_BAR * outcome.mean_ms() / slowest).ceil() as usize);
        let (title, colour, time) = (engine.title(), COLOURS[engine as usize], figure(outcome.mean_ms()));
        let note = if row.fails_job(outcome) { ", fails" } else { "" };
        text += &format!(
            "<g transform='translate(0 {y})'><text>{title}</text>\
             <rect x='{BAR_START}' y='-11' width='{length}' height='13' rx='2' fill='{colour}'/>\
             <text x='{}'>{time}{note}</text></g>\n",
            BAR_START + length + 5
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use crate::row::tests::row;

    #[test]
    fn bars_are_in_proportion_and_rows_without_a_peer_are_left_out() {
        let svg = super::svg(&[row("rain", &[(1.0, 0.0, 0), (2.0, 0.0, 0)]), row("rope_500", &[(1.0, 0.0, 0)])]);
        assert!(svg.contains("width='75'") && svg.contains("width='150'") && svg.contains("2.00×"));
        assert!(!svg.contains("rope_500"));
    }
}
