// Overrides at their defaults, named constants, a table that is indexed at run time, and an alias.

alias Color = vec3f;

const SPEED = 2.5f;
const TURN = radians(360.0);
const PALETTE = array(Color(1, 0, 0), Color(0, 1, 0), Color(0, 0, 1));
const_assert SPEED > 0;

@id(7) override gain = 0.5;
override boost = gain * 4;
override inverted = false;

@fragment
fn paint(@location(0) time: f32, @location(1) @interpolate(flat, either) shade: u32) -> @location(0) vec4f {
  var color = PALETTE[shade] * sin(time * SPEED + TURN / 4) * boost;
  if inverted {
    color = 1 - color;
  }
  return vec4f(color, gain);
}
