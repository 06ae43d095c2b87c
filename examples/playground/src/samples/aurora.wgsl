// Aurora over a mountain lake. Move the pointer to look around.

// The preview fills these in, by their names.
struct Frame {
  resolution: vec2f,
  pointer: vec2f,
  time: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

const LAYERS = 36;
const GREEN = vec3f(0.08, 1.0, 0.45);
const VIOLET = vec3f(0.6, 0.14, 1.0);

@fragment
fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let look = frame.pointer / frame.resolution - 0.5;
  let shore = frame.resolution * vec2(0.5, 0.72 - 0.1 * look.y);
  var p = (at.xy - shore) / frame.resolution.y;
  p = vec2(p.x + 0.5 * look.x, -p.y);

  // Below the shore, look up again through the ripples.
  var shine = vec3f(1);
  if p.y < 0 {
    let far = 1 / (0.04 - p.y);
    let swell = noise(vec2(p.x * 2, 7) * far + frame.time) - 0.5;
    p = vec2(p.x + swell * p.y * 0.09, -p.y * (1.2 + swell * 0.2));
    shine = vec3(0.4, 0.52, 0.62);
  }

  let light = mountains(p, sky(p, hash(at.xy))) * shine;
  return vec4(pow(1 - exp(-1.4 * light), vec3(0.62)), 1);
}

fn sky(p: vec2f, jitter: f32) -> vec3f {
  var light = vec3(0.002, 0.004, 0.02);
  light += vec3(0.03, 0.09, 0.14) * exp(-5 * p.y) + stars(p);

  // A curtain is one winding line, seen at many heights.
  for (var i = 0; i < LAYERS; i++) {
    let height = (f32(i) + jitter) / LAYERS;
    let ground = vec2(p.x, 1) * (1 + 1.3 * height) / (p.y + 0.16);
    let tint = mix(GREEN, VIOLET, smoothstep(0.05, 0.65, height));
    let fade = exp(-2.6 * height) * smoothstep(0, 0.04, height);
    light += tint * fade * curtain(ground) * 7 / LAYERS;
  }
  return light;
}

fn curtain(at: vec2f) -> f32 {
  let t = 0.2 * frame.time;
  let wind = 0.55 * sin(1.3 * at.x + 1.1 * at.y + t)
    + 0.2 * sin(3.1 * at.x - 1.7 * t + 1);
  let away = at.y - 2.9 + 0.42 * at.x + wind;
  let rays = noise(vec2(16 * at.x + 3 * t, t));
  return (0.35 + rays * rays) / (1 + 110 * away * away);
}

fn stars(p: vec2f) -> vec3f {
  let cell = floor(p * 55);
  let luck = hash(cell);
  let centre = 0.2 + 0.6 * vec2(hash(cell + 17), hash(cell + 43));
  let glow = 1 - smoothstep(0, 0.17, distance(fract(p * 55), centre));
  let twinkle = 0.7 + 0.3 * sin(2 * frame.time + 900 * luck);
  return vec3(0.8, 0.9, 1) * glow * twinkle * pow(luck, 22);
}

fn mountains(p: vec2f, behind: vec3f) -> vec3f {
  var light = behind;
  for (var range = 0.0; range < 3; range += 1) {
    var top = 0.0;
    for (var scale = 1.0; scale < 40; scale *= 2.1) {
      top += noise(vec2(p.x * 2.6 * scale + 7, range * 9)) / scale;
    }
    top *= (0.075 - 0.026 * range) * (0.6 + abs(p.x + 0.1));
    let mist = vec3(0.012, 0.05, 0.07) * (0.4 + exp(-22 * p.y));
    let cover = saturate((top - p.y) * frame.resolution.y);
    light = mix(light, mist * pow(0.3, range), cover);
  }
  return light;
}

fn noise(p: vec2f) -> f32 {
  let cell = floor(p);
  let f = smoothstep(vec2(0), vec2(1), fract(p));
  let low = mix(hash(cell), hash(cell + vec2(1, 0)), f.x);
  let high = mix(hash(cell + vec2(0, 1)), hash(cell + 1), f.x);
  return mix(low, high, f.y);
}

fn hash(p: vec2f) -> f32 {
  let cell = bitcast<vec2u>(vec2i(p));
  var bits = cell.x * 0x9e3779b1 + cell.y * 0x7f4a7c15 + 1;
  bits = (bits ^ (bits >> 15)) * 0x2c9277b5;
  bits = (bits ^ (bits >> 13)) * 0x5f356495;
  return f32(bits >> 8) / 0x1000000;
}
