//! Markdown tables that also line up in a terminal.

/// A paragraph and a table, or nothing if there are no rows.
pub fn section(caption: &str, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let header = Vec::from_iter(header.iter().map(ToString::to_string));
    let mut lines = Vec::from_iter([header].into_iter().chain(rows));
    if lines.len() == 1 {
        return String::new();
    }
    let width = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).fold(3, usize::max);
    let widths = Vec::from_iter((0..lines[0].len()).map(width));
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    let mut text = format!("\n{caption}\n\n");
    for cells in lines {
        text.extend(cells.iter().zip(&widths).map(|(cell, &width)| format!("| {cell:width$} ")));
        text += "|\n";
    }
    text
}

/// To three significant digits, and at most four decimals.
pub fn figure(value: f64) -> String {
    if value == 0.0 {
        return "0".into();
    }
    let decimals = (2.0 - value.abs().log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn figures_keep_three_digits() {
        assert_eq!([1376.4, 12.34, 0.02468, 0.0, f64::NAN].map(super::figure), ["1376", "12.3", "0.0247", "0", "NaN"]);
    }
}
