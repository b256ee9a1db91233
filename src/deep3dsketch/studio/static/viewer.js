// The model's pane: orbit, zoom, and the fitted camera with the strokes laid over the model. It draws only on demand.
import { drawnSheets } from "./document.js";
import { ARROWS, element, followSize } from "./dom.js";
import { pathOf } from "./fill.js";
import { asObject } from "./frames.js";
import { Stage, normalising } from "./scene.js";
import { hasLine } from "./strokes.js";
import {
  Box3, MOUSE, MathUtils, Matrix4, OrbitControls, PerspectiveCamera, Raycaster, TOUCH, Vector3, WebGLRenderer,
} from "./vendor/three.js";

const DISTANCE = 2; // as the project's camera has, from a model whose diagonal is 1
const MARGINS = { looking: 1.12, editing: 1.36 }; // the second leaves room for new parts
const SIDES = [[0, 0], [0, 90], [0, 180], [0, -90], [89.9, 0]]; // front, side, back, other side and top
const THUMBNAIL = 112;

/** Near the drawn view, but turned enough to show depth. */
function showing({ elevation, azimuth }) {
  const offAxis = azimuth - Math.round(azimuth / 90) * 90;
  const turn = Math.abs(offAxis) < 18 ? (azimuth > 45 ? -30 : 30) - offAxis : 0;
  return { elevation: Math.min(Math.max(elevation, 16), 40), azimuth: azimuth + turn };
}

const eyeAt = ({ elevation, azimuth }) => new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(azimuth));

function aim(camera, toward) {
  camera.position.copy(toward).setLength(DISTANCE);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
}

/** Sets the field of view so that a box with these half sides stays in sight while it is turned about its upright axis. */
function frame(camera, half, aspect, margin) {
  const radius = Math.hypot(half.x, half.z), upright = Math.min(half.length(), half.y + radius * 0.6);
  const fov = 2 * MathUtils.radToDeg(Math.atan(Math.max(upright, radius / aspect) * margin / DISTANCE));
  Object.assign(camera, { aspect, fov }).updateProjectionMatrix();
}

const reachOf = ({ min, max }) => max.clone().max(min.clone().negate());

/** From a model's file, which is centred anew each time, to a frame that stays still under edits and knobs. */
function stilling({ anchor: { origin, scale } }) {
  return new Matrix4().makeScale(scale, scale, scale).setPosition(...origin).invert();
}

export class Viewer {
  sheet = "sketch"; // whose strokes are laid over the model
  #stage = new Stage();
  #camera = new PerspectiveCamera(30, 1, 0.05, 10);
  #model = null;
  #placing = new Matrix4(); // from the still frame to the stage
  #half = new Vector3(1, 1, 1); // of the box that is kept in sight
  #onSheet = null; // the same box, through the fitted camera
  #isTurned = false; // by the user, so that it no longer follows the drawing
  #hasLines = false;
  #isEditing = false;
  #side = -1;
  #frame = 0;

  /** `input` lies over `overlay`, which lies over `canvas`. `onLines` is told whether the strokes are shown. */
  constructor(canvas, overlay, input, onLines) {
    Object.assign(this, { overlay, onLines });
    const context = canvas.getContext("webgl2", { antialias: true });
    this.renderer = context && new WebGLRenderer({ canvas, context, alpha: true });
    aim(this.#camera, new Vector3(0, 0, 1));
    this.controls = Object.assign(new OrbitControls(this.#camera, input), { enablePan: false, minDistance: 0.8, maxDistance: 5 });
    this.controls.addEventListener("change", this.#turned);
    this.edit({ isOn: false, isDrawing: false });
    followSize(overlay, () => {
      this.renderer?.setDrawingBufferSize(overlay.clientWidth, overlay.clientHeight, Math.min(devicePixelRatio, 2));
      this.#draw();
    });
    canvas.addEventListener("webglcontextrestored", () => this.#redraw());
    input.addEventListener("keydown", (event) => {
      const factor = { "+": 1 / 1.15, "=": 1 / 1.15, "-": 1.15 }[event.key];
      const arrow = this.controls.mouseButtons.LEFT !== null && ARROWS[event.key];
      if ((!arrow && !factor) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!arrow) return this.controls.dollyIn(factor);
      this.controls.rotateLeft(arrow[0] * Math.PI / 18);
      this.controls.rotateUp(arrow[1] * Math.PI / 18);
    });
  }

  /** From the stage to clip space, as it is seen now. */
  get clip() {
    const { projectionMatrix, matrixWorldInverse } = this.#cameraInUse();
    return projectionMatrix.clone().multiply(matrixWorldInverse);
  }

  /** The rows of the matrix from the shown model's file to the same clip space. */
  fromFile(clip) {
    const { elements } = clip.clone().multiply(this.#stage.model.matrix);
    return [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => elements[4 * column + row]));
  }

  /** The index of the triangle that is seen at a point in normalised device coordinates, if any is. */
  faceAt([x, y], clip) {
    const back = clip.clone().invert(), [near, far] = [-1, 0].map((z) => new Vector3(x, y, z).applyMatrix4(back));
    return new Raycaster(near, far.sub(near).normalize()).intersectObject(this.#stage.model, false)[0]?.faceIndex;
  }

  /** Tints the triangles for whose index `isChosen` holds; none for null. */
  highlight(isChosen) {
    if (this.#stage.highlight(isChosen)) this.#redraw();
  }

  /** While a tool `isDrawing`, it has one finger, the left button and the arrows. Two fingers or the right button turn. */
  edit({ isOn, isDrawing }) {
    this.controls.mouseButtons = { LEFT: isDrawing ? null : MOUSE.ROTATE, MIDDLE: MOUSE.DOLLY, RIGHT: MOUSE.ROTATE };
    this.controls.touches = { ONE: isDrawing ? null : TOUCH.ROTATE, TWO: TOUCH.DOLLY_ROTATE };
    if (isOn === this.#isEditing) return;
    this.#isEditing = isOn;
    this.show(this.#model);
  }

  /** `model` is an answer with its mesh and document, or null. It is centred unless it `staysPut`, as after an edit. */
  show(model, staysPut = false) {
    this.#model = model;
    if (model && !staysPut) this.#placing = normalising(model.mesh).multiply(stilling(model).invert());
    if (!staysPut) this.#onSheet = null;
    this.#restage();
    if (model && !staysPut) this.#half = reachOf(this.#stage.box);
    else if (model && !this.#isEditing) this.#half.max(reachOf(this.#stage.box));
    if (model && !this.#isTurned && !staysPut) this.#look(this.#hasLines ? new Vector3(...this.#fit.toward) : eyeAt(showing(model)));
    this.#redraw();
  }

  /** Follow the drawing again, and not the user's last orbit. */
  reset() {
    [this.#isTurned, this.#side] = [false, -1];
  }

  toggleLines() {
    this.reset();
    this.onLines(this.#hasLines = !this.#hasLines);
    this.show(this.#model);
  }

  nextSide() {
    const [elevation, azimuth] = SIDES[this.#side = (this.#side + 1) % SIDES.length];
    this.#look(eyeAt({ elevation, azimuth }));
    this.#turned();
  }

  /** A small picture of another model, made by the same renderer since a second one would compile its shaders anew. */
  thumbnail(model) {
    const picture = element("canvas", { width: THUMBNAIL, height: THUMBNAIL }), { renderer } = this;
    if (!renderer) return picture;
    const camera = this.#camera.clone(), { domElement: canvas } = renderer, side = Math.min(THUMBNAIL, canvas.width, canvas.height);
    this.#stage.show(model.mesh, normalising(model.mesh));
    aim(camera, eyeAt(showing(model)));
    frame(camera, reachOf(this.#stage.box), 1, 1);
    this.#render(camera, side / renderer.getPixelRatio(), side / renderer.getPixelRatio());
    picture.getContext("2d").drawImage(canvas, 0, canvas.height - side, side, side, 0, 0, THUMBNAIL, THUMBNAIL);
    this.#restage();
    this.#draw();
    return picture;
  }

  /** The fitted camera of the sheet on the pad, or else of the main one. */
  get #fit() {
    const { cameras } = this.#model;
    return cameras.find(({ drawing }) => drawing === this.sheet) ?? cameras[0];
  }

  #restage() {
    this.#stage.show(this.#model?.mesh, this.#model && this.#placing.clone().multiply(stilling(this.#model)));
  }

  #look(toward) {
    this.controls.removeEventListener("change", this.#turned);
    aim(this.#camera, toward);
    this.controls.update();
    this.controls.addEventListener("change", this.#turned);
  }

  #turned = () => {
    this.#isTurned = Boolean(this.#model);
    this.onLines(this.#hasLines = false);
    this.#redraw();
  };

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #render(camera, width, height) {
    this.#stage.lightFor(camera);
    this.renderer?.setViewport(0, 0, width, height);
    this.renderer?.render(this.#stage, camera);
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#render(this.#cameraInUse(), this.overlay.clientWidth, this.overlay.clientHeight);
    const hasLines = this.#hasLines && this.#model;
    this.overlay.style.visibility = hasLines ? "" : "hidden";
    if (hasLines) this.#drawLines();
  }

  get #margin() { return this.#isEditing ? MARGINS.editing : MARGINS.looking; }

  #cameraInUse() {
    const { clientWidth: width, clientHeight: height } = this.overlay;
    this.#camera.updateMatrixWorld();
    frame(this.#camera, this.#half, width / height, this.#margin);
    if (!this.#hasLines || !this.#model) return this.#camera;
    // The fit has a perspective and a shear of its own, so it takes the place of the projection.
    const { centre, zoom } = this.#window(), camera = this.#camera.clone();
    camera.projectionMatrix = new Matrix4().makeScale(2 * zoom / width, -2 * zoom / height, 0.25)
      .multiply(new Matrix4().makeTranslation(-centre.x, -centre.y, 0))
      .multiply(new Matrix4(...this.#fit.matrix.flat()))
      .multiply(this.#stage.model.matrix.clone().invert())
      .multiply(camera.matrixWorld);
    return camera;
  }

  /** The place among the strokes that is in the middle of the pane, and the CSS pixels to one of their units. */
  #window() {
    const box = this.#onSheet ??= new Box3().setFromBufferAttribute(
      this.#model.mesh.geometry.attributes.position.clone().applyMatrix4(new Matrix4(...this.#fit.matrix.flat())),
    );
    const size = box.getSize(new Vector3());
    const zoom = Math.min(this.overlay.clientWidth / size.x, this.overlay.clientHeight / size.y) / this.#margin / MARGINS.looking;
    return { centre: box.getCenter(new Vector3()), zoom };
  }

  #drawLines() {
    const { doc, fields, ink } = this.#model, { centre, zoom } = this.#window(), { width, height, clientWidth } = this.overlay;
    const scale = zoom * width / clientWidth, path = new Path2D(), context = this.overlay.getContext("2d");
    const sheet = doc.sheets[drawnSheets(doc).find((name) => name === this.#fit.drawing) ?? "sketch"]; // or all on one page
    // The pad may hold another of a picture's views than the one that this camera saw.
    const strokes = sheet.picture && fields.layout ? ink.map((point) => [point]) : sheet.strokes;
    for (const stroke of strokes.map(asObject).filter(hasLine)) path.addPath(pathOf(stroke));
    context.reset();
    context.setTransform(scale, 0, 0, scale, width / 2 - centre.x * scale, height / 2 - centre.y * scale);
    Object.assign(context, { lineCap: "round", lineJoin: "round", strokeStyle: "#fff", lineWidth: 5 / zoom }).stroke(path);
    Object.assign(context, { strokeStyle: "#d9480f", lineWidth: 2.5 / zoom }).stroke(path);
  }
}
