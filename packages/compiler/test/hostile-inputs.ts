export const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n')
export const main = (body) =>
  `@group(0) @binding(0) var<storage, read_write> out: i32;\n@compute @workgroup_size(1) fn main() { ${body} }`

/** Each is refused with `limit-exceeded`. */
export const PAST_LIMITS = {
  '100,000 nested parentheses': () => main(`out = ${'('.repeat(1e5)}1${')'.repeat(1e5)};`),
  '100,000 nested braces': () => main('{'.repeat(1e5) + '}'.repeat(1e5)),
  '100,000 nested templates': () => `alias T = ${'array<'.repeat(1e5)}i32${', 1>'.repeat(1e5)};`,
  '100,000 negations': () => main(`out = ${'- '.repeat(1e5)}out;`),
  'a sum of 100,000 terms': () => main(`out = out${' + out'.repeat(1e5)};`),
  '100,000 swizzles': () => main(`var v = vec2i(); v${'.yx'.repeat(1e5)} = v;`),
  '10,000 else ifs': () => main(`if out == 0 {}${' else if out == 1 {}'.repeat(1e4)}`),
  'constants that double 40 times': () =>
    `const c0 = 1;\n${lines(40, (i) => `const c${i + 1} = array(c${i}, c${i});`)}`,
  'structs that double 40 times': () =>
    `struct S0 { a: i32 }\n${lines(40, (i) => `struct S${i + 1} { a: S${i}, b: S${i} }`)}`,
  'aliases nested 1,000 deep': () => `alias T0 = i32;\n${lines(1000, (i) => `alias T${i + 1} = array<T${i}, 1>;`)}`,
  'three million tokens': () => main('out++;'.repeat(1e6)),
  '3,000 callers that each add to the 3,000 variables of one function': () =>
    `fn all() { ${lines(3e3, (i) => `p${i}++;`)} } ${lines(3e3, (i) => `var<private> p${i} = 0; fn f${i}() { all(); out++; }`)} ${main('')}`,
  'a source of 17 MB': () => ' '.repeat(17e6),
}

/** Each grows with `n`, and compiles at 20,000. */
export const SCALING = {
  'nested comments': (n) => `${'/*'.repeat(5 * n)}${'*/'.repeat(5 * n)}${main('')}`,
  'a call chain': (n) =>
    `${main('out = f0(out);')}\n${lines(n, (i) => `fn f${i}(x: i32) -> i32 { return f${i + 1}(x); }`)}\nfn f${n}(x: i32) -> i32 { workgroupBarrier(); return x; }`,
  functions: (n) => `${main(lines(n, (i) => `f${i}();`))}\n${lines(n, (i) => `fn f${i}() { out += ${i}; }`)}`,
  statements: (n) => main(`var x = out;\n${lines(n, (i) => `x = x * 3 + ${i};`)}\nout = x;`),
  'variables that live across branches': (n) =>
    main(
      `${lines(n / 2, (i) => `var v${i} = ${i}; if out == ${i} { v${i} = 0; }`)}\n${lines(n / 2, (i) => `out ^= v${i};`)} workgroupBarrier();`,
    ),
  'breaks in one loop': (n) =>
    main(
      `${lines(n / 2, (i) => `var v${i} = 0;`)} loop { ${lines(n / 2, (i) => `v${i} = out; if v${i} == 1 { break; }`)} } workgroupBarrier();`,
    ),
  'a chain of constants': (n) =>
    `${main('out = c0;')}\n${lines(n, (i) => `const c${i} = c${i + 1} + 1;`)}\nconst c${n} = 0;`,
  'a chain of overrides': (n) =>
    `${main('out = o0;')}\n${lines(n, (i) => `override o${i} = o${i + 1} + 1;`)}\noverride o${n} = 0;`,
  'locals of one name': (n) => main(lines(n, () => '{ let x = out; out = x + 1; }')),
  'a call chain with a private variable each': (n) =>
    `${main('g0();')}\n${lines(n, (i) => `var<private> p${i} = 0; fn g${i}() { p${i}++; g${i + 1}(); }`)} fn g${n}() {}`,
  'private variables': (n) =>
    `${main(lines(n, (i) => `p${i} = out;`))}\n${lines(n, (i) => `var<private> p${i}: i32;`)}`,
}

export const HUGE_ZERO = `const zeros = array<array<i32, 30000>, 30000>();\n${main('out = zeros[out][out];')}`

/** A constant of 131,072 numbers, copied at each of 1,000 uses. */
export const HUGE_OUTPUT = `const c0 = 1;\n${lines(17, (i) => `const c${i + 1} = array(c${i}, c${i});`)}\n${main(lines(1000, (i) => `let a${i} = c17;`))}`
