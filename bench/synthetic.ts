// Shader text of any size.

export const times = (count: number, line: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n')

export const stepFunction = (i: number): string => `fn step${i}(x: f32) -> f32 {
  let y = sin(x * ${i}.5) + x;
  if (y > 1.0) { return y * 0.5; }
  return y;
}`
