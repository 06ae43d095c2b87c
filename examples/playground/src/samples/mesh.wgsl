// Two stages, a texture and a shadow map. See how each target binds
// them, and choose an entry point in the GLSL tab.

struct Camera {
  viewProjection: mat4x4f,
  shadowProjection: mat4x4f,
  sun: vec3f,
  ambient: f32,
}

struct Surface {
  @builtin(position) position: vec4f,
  @location(0) normal: vec3f,
  @location(1) uv: vec2f,
  @location(2) fromSun: vec3f,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var shadows: texture_depth_2d;
@group(0) @binding(2) var nearer: sampler_comparison;
@group(1) @binding(0) var<uniform> model: mat4x4f;
@group(1) @binding(1) var albedo: texture_2d<f32>;
@group(1) @binding(2) var tiled: sampler;

@vertex
fn place(
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
) -> Surface {
  let world = model * vec4(position, 1);
  let fromSun = (camera.shadowProjection * world).xyz;
  return Surface(
    camera.viewProjection * world,
    (model * vec4(normal, 0)).xyz,
    uv,
    fromSun * vec3(0.5, -0.5, 1) + vec3(0.5, 0.5, 0),
  );
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let at = surface.fromSun;
  let sunlit = textureSampleCompare(shadows, nearer, at.xy, at.z);
  let facing = saturate(dot(normalize(surface.normal), camera.sun));
  let colour = textureSample(albedo, tiled, surface.uv);
  return vec4(colour.rgb * (camera.ambient + sunlit * facing), 1);
}
