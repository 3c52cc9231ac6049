// The WebGL context: getting it, and losing it.

/**
 * Says whether there is one. gl.js takes the same later.
 * @param {HTMLCanvasElement} canvas
 */
export function openGraphics(canvas) {
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context) return false;
  // gl.js raises an alert without this extension, which WebKitGTK lacks and nothing here uses.
  const real = context.getExtension.bind(context);
  const getExtension = (/** @type {string} */ name) => real(name) ?? (name === "WEBGL_depth_texture" ? {} : null);
  Object.assign(context, { getExtension });
  return true;
}

/**
 * macroquad cannot make its buffers and shaders again, so the page starts anew once the browser
 * gives the graphics back. Its address leads to the same screen.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} lost
 */
export function watchGraphics(canvas, lost) {
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for them back.
    event.preventDefault();
    lost();
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}
