import { boxAround } from "./dom.js";

/** Reads the one mesh in a GLB from our server, centred and scaled to diagonal 1 as the camera expects. */
export async function readMesh({ buffer }) {
  const jsonLength = new DataView(buffer).getUint32(12, true);
  const file = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 20, jsonLength)));
  const read = (index, Type) => {
    const { byteOffset = 0, byteLength } = file.bufferViews[file.accessors[index].bufferView];
    return new Type(buffer, 28 + jsonLength + byteOffset, byteLength / 4);
  };
  const { attributes, indices } = file.meshes[0].primitives[0];
  const picture = file.images && file.bufferViews[file.images[0].bufferView];
  const { min, max } = file.accessors[attributes.POSITION];
  const { centre, half } = boxAround([min, max]), diagonal = 2 * Math.hypot(...half);
  return {
    positions: read(attributes.POSITION, Float32Array).map((value, i) => (value - centre[i % 3]) / diagonal),
    normals: read(attributes.NORMAL, Float32Array),
    uvs: picture && read(attributes.TEXCOORD_0, Float32Array),
    texture: picture && await createImageBitmap(new Blob([new Uint8Array(buffer, 28 + jsonLength + (picture.byteOffset ?? 0), picture.byteLength)])),
    indices: read(indices, Uint32Array),
    half: half.map((side) => side / diagonal),
  };
}
