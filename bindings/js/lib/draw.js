/** Draws the outlines of all that a world holds on a 2D canvas. */
export function drawDebug(world, context, { centre = [0, 0], scale = 40, yDown = false, lineWidth = 1.5 } = {}) {
  const { ends, colours } = world.debugLines();
  const { width, height } = context.canvas;
  const x = (at) => width / 2 + (ends[at] - (centre.x ?? centre[0])) * scale;
  const y = (at) => height / 2 + (ends[at] - (centre.y ?? centre[1])) * (yDown ? scale : -scale);

  context.save();
  context.resetTransform();
  context.lineWidth = lineWidth;
  context.lineCap = "round";
  for (const colour of new Set(colours)) {
    context.beginPath();
    for (let line = 0; line < colours.length; line++) {
      if (colours[line] !== colour) continue;
      context.moveTo(x(4 * line), y(4 * line + 1));
      context.lineTo(x(4 * line + 2), y(4 * line + 3));
    }
    context.strokeStyle = `#${colour.toString(16).padStart(6, "0")}`;
    context.stroke();
  }
  context.restore();
}
