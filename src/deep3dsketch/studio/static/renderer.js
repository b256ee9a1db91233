// Draws a lit mesh with WebGL, through the project's camera: two units away, with a field of view of 30 degrees.
const FOCAL_LENGTH = 1 / Math.tan(Math.PI / 12);

const VERTEX = `#version 300 es
  layout(location = 0) in vec3 position;
  layout(location = 1) in vec3 normal;
  layout(location = 2) in vec2 uv;
  uniform mat3 axes;
  uniform vec2 scale;
  out vec3 place, facing;
  out float upward;
  out vec2 texel;
  void main() {
    vec3 turned = position * axes;
    place = position; facing = normal * axes; upward = normal.y; texel = uv;
    float depth = 2.0 - turned.z;
    gl_Position = vec4(turned.xy * scale, depth * 1.25 - 1.125, depth);
  }`;
const FRAGMENT = `#version 300 es
  precision highp float;
  in vec3 place, facing;
  in float upward;
  in vec2 texel;
  uniform vec2 shadow;
  uniform sampler2D paint;
  uniform bool isPainted;
  out vec4 colour;
  void main() {
    if (shadow.x > 0.0) {
      colour = vec4(0, 0, 0, 0.2 * (1.0 - smoothstep(0.1, 1.0, length(place.xz / shadow))));
      return;
    }
    vec3 n = normalize(facing), key = normalize(vec3(-0.5, 0.7, 0.55));
    float light = 0.2 + 0.07 * upward + 0.62 * max(dot(n, key), 0.0) + 0.16 * max(dot(n, vec3(0.75, 0.05, 0.65)), 0.0);
    float shine = 0.1 * pow(max(dot(n, normalize(key + vec3(0, 0, 1))), 0.0), 30.0);
    vec3 albedo = isPainted ? pow(texture(paint, texel).rgb, vec3(2.2)) * 1.15 : vec3(0.36, 0.56, 0.95);
    colour = vec4(pow(albedo * light + shine, vec3(1.0 / 2.2)), 1);
  }`;

/** The directions right, up and toward the camera. */
function axesOf({ elevation, azimuth }) {
  const [e, a] = [elevation, azimuth].map((degrees) => degrees * Math.PI / 180), { sin, cos } = Math;
  return [[cos(a), 0, -sin(a)], [-sin(e) * sin(a), cos(e), -sin(e) * cos(a)], [cos(e) * sin(a), sin(e), cos(e) * cos(a)]];
}

/** Where the mesh's vertices land, from -1 to 1 across the canvas's shorter side. */
export function projected({ positions: p }, view, zoom) {
  const axes = axesOf(view);
  return Array.from({ length: p.length / 3 }, (_, i) => {
    const [x, y, z] = axes.map((axis) => axis[0] * p[3 * i] + axis[1] * p[3 * i + 1] + axis[2] * p[3 * i + 2]);
    return [x, y].map((value) => value * FOCAL_LENGTH * zoom / (2 - z));
  });
}

export class Renderer {
  constructor(canvas) {
    const gl = this.gl = canvas.getContext("webgl2");
    if (!gl) return;
    this.program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
    }
    gl.linkProgram(this.program);
    gl.useProgram(this.program);
    gl.enable(gl.DEPTH_TEST);
    this.buffers = [3, 3, 2].map((size, location) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
      return buffer;
    });
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.uniforms = Object.fromEntries(["axes", "scale", "shadow", "isPainted"].map((n) => [n, gl.getUniformLocation(this.program, n)]));
  }

  draw(mesh, view, zoom) {
    const { gl, uniforms } = this;
    if (!gl) return;
    const { width, height } = gl.canvas, unit = FOCAL_LENGTH * zoom * Math.min(width, height);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    if (!mesh) return;
    gl.uniformMatrix3fv(uniforms.axes, false, axesOf(view).flat());
    gl.uniform2f(uniforms.scale, unit / width, unit / height);
    if (view.elevation > 0) {
      const [x, z, y] = [1.4 * mesh.half[0] + 0.08, 1.4 * mesh.half[2] + 0.08, -mesh.half[1] - 0.002];
      const positions = new Float32Array([-x, y, -z, x, y, -z, x, y, z, -x, y, z]);
      this.#triangles({ positions, normals: positions, indices: new Uint32Array([0, 1, 2, 0, 2, 3]) }, [x, z]);
    }
    this.#triangles(mesh, [0, 0]);
  }

  #triangles({ positions, normals, uvs, texture, indices }, shadow) {
    const { gl } = this;
    if (texture && texture !== this.texture) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, this.texture = texture);
    gl.uniform1i(this.uniforms.isPainted, Boolean(texture));
    [positions, normals, uvs ?? positions].forEach((values, location) => {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[location]);
      gl.bufferData(gl.ARRAY_BUFFER, values, gl.STREAM_DRAW);
    });
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
    gl.uniform2fv(this.uniforms.shadow, shadow);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0);
  }
}
