// What three.js draws: one model, its shadow and the lights. The model is centred, and its diagonal is about 1.
import {
  Box3, BufferGeometry, CanvasTexture, DirectionalLight, GLTFLoader, Group, HemisphereLight, Matrix4, Mesh, MeshBasicMaterial, MeshPhongMaterial,
  PlaneGeometry, Scene, Vector3,
} from "./vendor/three.js";

// Phong shading is a fraction of the cost of glTF's own material on a tablet, or with software WebGL.
const SHINE = { specular: 0x181818, shininess: 28 };
const TINT = { color: 0xffb020, transparent: true, opacity: 0.7, polygonOffset: true, polygonOffsetUnits: -4 };

/** The geometry and texture of the one mesh in a GLB. */
export async function readMesh({ buffer }) {
  const { scene } = await new GLTFLoader().parseAsync(buffer, "");
  const { geometry, material } = scene.getObjectByProperty("isMesh", true);
  return { geometry, texture: material.map };
}

/** The matrix that centres a mesh and makes its diagonal 1. */
export function normalising({ geometry: { boundingBox } }) {
  const scale = 1 / boundingBox.getSize(new Vector3()).length();
  return new Matrix4().makeScale(scale, scale, scale).setPosition(boundingBox.getCenter(new Vector3()).multiplyScalar(-scale));
}

function softShadow() {
  const context = new OffscreenCanvas(64, 64).getContext("2d"), gradient = context.createRadialGradient(32, 32, 4, 32, 32, 32);
  for (const [at, alpha] of [[0, 0.3], [0.5, 0.16], [0.8, 0.04], [1, 0]]) gradient.addColorStop(at, `rgb(50 40 100 / ${alpha})`);
  Object.assign(context, { fillStyle: gradient }).fillRect(0, 0, 64, 64);
  const material = new MeshBasicMaterial({ map: new CanvasTexture(context.canvas), transparent: true, depthWrite: false });
  return new Mesh(new PlaneGeometry(1, 1).rotateX(-Math.PI / 2), material);
}

export class Stage extends Scene {
  model = Object.assign(new Mesh(), { matrixAutoUpdate: false });
  #clay = new MeshPhongMaterial({ color: 0x8fb2f7, ...SHINE });
  #paint = new MeshPhongMaterial(SHINE);
  #tint = new Mesh(new BufferGeometry(), new MeshPhongMaterial({ ...TINT, ...SHINE }));
  #tinted = null; // the geometry that the tint is a part of
  #shadow = softShadow();
  #lamps = new Group(); // they turn with the camera, so that every side is lit

  constructor() {
    super();
    for (const [strength, ...place] of [[1.9, -0.55, 0.7, 0.6], [0.45, 0.8, 0, 0.5]]) {
      const lamp = new DirectionalLight(0xffffff, strength);
      lamp.position.set(...place);
      this.#lamps.add(lamp);
    }
    this.model.add(this.#tint);
    this.add(this.model, this.#shadow, this.#lamps, new HemisphereLight(0xffffff, 0xa9a2bd, 1.6));
    this.show(null);
  }

  /** The box around the model, as it is placed. */
  get box() { return new Box3().copy(this.model.geometry.boundingBox).applyMatrix4(this.model.matrix); }

  show(mesh, matrix) {
    this.visible = Boolean(mesh);
    if (this.model.geometry !== mesh?.geometry) this.model.geometry.dispose();
    if (this.#paint.map !== mesh?.texture) this.#paint.map?.dispose();
    if (!mesh) return;
    this.#paint.map = mesh.texture;
    this.#tint.visible = mesh.geometry === this.#tinted;
    Object.assign(this.model, { geometry: mesh.geometry, material: mesh.texture ? this.#paint : this.#clay });
    this.model.matrix.copy(matrix);
    this.model.updateMatrixWorld(true);
    const { box } = this;
    box.getCenter(this.#shadow.position).setY(box.min.y - 0.002);
    box.getSize(this.#shadow.scale).multiplyScalar(1.3).addScalar(0.18);
  }

  /** Tints the triangles for whose index `isChosen` holds. Whether that may have changed the picture. */
  highlight(isChosen) {
    if (!isChosen && !this.#tinted) return false;
    const { geometry } = this.model;
    this.#tint.geometry.dispose();
    [this.#tinted, this.#tint.visible] = [isChosen && geometry, Boolean(isChosen)];
    if (isChosen) this.#tint.geometry = geometry.clone().setIndex([...geometry.index.array].filter((_, corner) => isChosen(Math.floor(corner / 3))));
    return true;
  }

  lightFor(camera) { this.#lamps.quaternion.copy(camera.quaternion); }
}
