// Each check of the emulation must be able to fail. A sample is a text with `«right|wrong»` in it: the first
// reading must pass, and the second must fail with a message that names the cause.
import { checkMsl } from './check.js'
import { runMsl } from './run.js'

const file = (text: string) => `#include <metal_stdlib>\nusing namespace metal;\n${text}\n`

const kernel = (body: string, before = '', parameters = '') =>
  `${before}\nkernel void k(device int* out [[buffer(0)]], uint index [[thread_index_in_threadgroup]]${parameters}) {\n  ${body}\n}`

const taking = (parameter: string, body = '') => kernel(body, '', `, ${parameter}`)

const fragment = (inputs: string, outputs: string) =>
  `struct I { ${inputs}; };\nstruct O { ${outputs}; };\nfragment O f(I i [[stage_in]]) { return O{}; }`

const COLOR = 'float4 c [[color(0)]]'
const VARYING = 'float v [[user(locn0)]]'
const BARRIER = 'threadgroup_barrier(mem_flags::mem_threadgroup);'

// biome-ignore format: a row for each sample
const REFUSED: [RegExp, string][] = [
  [/no viable conversion/, kernel('float2 v = «float2|»(int2(1));')],
  [/no matching/, kernel('float4 v = float4(«float2|int2»(1), 1.0f, 1.0f);')],
  [/no matching/, kernel('float4 v = float4(float2(1), «float2(1)|1.0f»);')],
  [/invalid operands/, kernel('float3 v = float3(1) + «float3|half3»(1);')],
  [/invalid operands/, kernel('«int2|float2» v = 1; v = v % v;')],
  [/deleted operator/, kernel('int2 v = int2(1) * «2|2.5f»;')],
  [/not contextually convertible/, kernel('if («all|»(int2(1) == int2(2))) {}')],
  [/lane that the vector lacks/, kernel('float2 v = float3(1).«xz|xw»;')],
  [/lane twice/, kernel('float3 v; v.«xy|xx» = float2(1);')],
  [/ambiguous/, kernel('uint n = min(index, «1u|1»);')],
  [/ambiguous/, kernel('float n = length(«float2|float»(1));')],
  [/ambiguous/, kernel('float n = sign(«1.0f|1»);')],
  [/no matching/, kernel('float n = dot(«float2|int2»(1), float2(1));')],
  [/no matching/, kernel('uint n = as_type<uint>(«half2|half»(1));')],
  [/invalid operands/, kernel('float3 v = float2x3(1.0f) * «float2|float3»(1);')],
  [/no known conversion/, kernel('packed_float3 p; float3 v; f(«v|p»);', 'void f(thread float3& v) {}')],
  [/deleted/, kernel('threadgroup atomic_int a; threadgroup atomic_int b; «|a = b;»')],
  [/no matching/, taking('device «atomic_uint|uint»& a [[buffer(1)]]', 'atomic_load_explicit(&a, memory_order_relaxed);')],
  [/const-qualified/, taking('«device|constant» int& n [[buffer(1)]]', 'n = 1;')],
  [/no matching/, taking('texture2d<float> t [[texture(0)]]', 't.read(«uint2|int2»(0), 0u);')],
  [/no matching/, taking('texture2d<float, access::«write|read»> t [[texture(0)]]', 't.write(float4(0), uint2(0));')],
  [/no matching/, taking('texturecube<float> t [[texture(0)]], sampler s [[sampler(0)]]', 't.sample(s, float3(0)«|, int3(0)»);')],
  [/ambiguous|no matching/, kernel('simd_and(«1|1.0f»);')],
  [/poisoned/, kernel('«float|double» d = 1;')],
  [/before C\+\+17/, kernel('if («|int n = 1; »true) {}')],
  [/unsequenced/, kernel('int n = 0; out[0] = n++ + «1|n++»;')],
  [/does not return/, kernel('', 'int f() { «return 1;|» }')],

  [/no address space/, kernel('', 'void f(«thread |»int& n) {}')],
  [/no address space/, kernel('int n; «thread |»int& r = n;')],
  [/no address space/, kernel('out = («device |»int*)out;')],
  [/'out\[0\]' is in the device space/, kernel('f(out[0]);', 'void f(«device|thread» int& n) {}')],
  [/'n' is in the threadgroup space/, kernel('threadgroup int n; f(1, n);', 'void f(int a, «threadgroup|device» int& b) {}')],
  [/is in the device space/, kernel('«device|thread» int& r = out[1];')],
  [/program scope/, kernel('', '«constant|const» int n = 1;')],
  [/cannot be in the device space/, kernel('«thread|device» int n = 1;')],
  [/not in a kernel/, '«kernel |»void f() { threadgroup int n; }'],
  [/has an initializer/, kernel('threadgroup int n«| = 0»;')],
  [/no constructor/, kernel('threadgroup array<S, 2> s;', 'struct S { «float2|float2x2» m; };')],
  [/atomic '&a' is in the thread space/, kernel('«threadgroup |»atomic_int a; atomic_load_explicit(&a, memory_order_relaxed);')],
  [/expected value/, kernel('threadgroup atomic_int a; int n = 0; atomic_compare_exchange_weak_explicit(&a, &«n|out[0]», 1, memory_order_relaxed, memory_order_relaxed);')],
  [/is called/, `${kernel('')}\nvoid f(device int* p) { «|k(p, 0u);» }`],

  [/not a constant expression/, kernel('threadgroup array<int, «2|n»> a;', 'constant uint n [[function_constant(0)]];')],
  [/used twice/, kernel('', 'constant uint a [[function_constant(0)]];\nconstant uint b [[function_constant(«1|0»)]];')],

  [/called 'main'/, 'kernel void «main_1|main»() {}'],
  [/in the body/, kernel('int n«| [[flat]]» = 1;')],
  [/no attribute of/, '[[max_total_threads_per_threadgroup(«1|0»)]]\nkernel void k() {}'],
  [/no entry point/, 'void f(uint n«| [[vertex_id]]») {}'],
  [/returns a value/, 'kernel «void|int» k() { return «|1»; }'],
  [/needs one attribute/, taking('uint3 n« [[threadgroups_per_grid]]|»')],
  [/does not fit a kernel parameter/, taking('uint n [[«threads_per_simdgroup|vertex_id»]]')],
  [/does not fit the type/, taking('«uint3|int3» n [[thread_position_in_grid]]')],
  [/bad argument/, taking('sampler s [[sampler(«15|16»)]]')],
  [/bad argument/, taking('device int& n [[buffer(«30|31»)]]')],
  [/used twice/, taking('device int& n [[buffer(«1|0»)]]')],
  [/wrong space/, taking('«constant|thread» int& n [[buffer(1)]]')],
  [/no fragment function/, kernel('«|f();»', 'void f() { discard_fragment(); }')],
  [/gives no \[\[position/, 'struct O { float4 p [[«position|user(locn0)»]]; };\nvertex O v() { return O{}; }'],
  [/no struct with members/, fragment(`«${VARYING}|»`, COLOR)],
  [/does not fit the type/, fragment('int n [[user(locn0)]] [[«flat|center_perspective»]]', COLOR)],
  [/is an array/, fragment(`${VARYING}«| [2]»`, COLOR)],
  [/used twice/, fragment(VARYING, `${COLOR} [[index(0)]]; float4 d [[color(0)]] [[index(«1|0»)]]`)],
  [/bad argument/, fragment(VARYING, 'float d [[depth(«any|all»)]]')],
]

/** Two invocations run these, with a buffer of the words 0, 1 and 32. */
// biome-ignore format: a row for each sample
const STOPPED: [RegExp, string][] = [
  [/SIGILL/, kernel('int n = «2147483646|2147483647» + out[1];')],
  [/SIGILL/, kernel('int2 n = int2(«1|2147483647») * int2(out[2]);')],
  [/SIGILL/, kernel('int n = 1 / out[«1|0»];')],
  [/SIGILL/, kernel('uint n = 1u << out[«1|2»];')],
  [/SIGILL/, kernel('int2 n = int2(float2(«1e+7f|1e+9f» * out[2]));')],
  [/SIGILL/, kernel('array<int, 2> a = {}; a[out[«1|2»]] = 1;')],
  [/SIGILL/, kernel('float2x2 m(1.0f); m[1][out[«1|2»]] = 1;')],
  [/SIGILL/, kernel('int n = clamp(1, out[«0|2»], 2);')],
  [/SIGILL/, kernel('uint n = extract_bits(1u, 1u, out[«1|2»]);')],
  [/SIGILL/, kernel('bool b« = false|»; if (b) {}')],
  [/SIGILL/, kernel('threadgroup bool b;\n«b = false;|» if (b) {}')],
  [/SIGILL/, kernel(`threadgroup int n;\nif (index == 1u) n = 0; «${BARRIER}|» int m = n * 32;`)],
  [/SIGSEGV/, kernel('out[«2|100»] = 1;')],
  [/past the end/, kernel('out[«2|3»] = 1;')],
  [/only some invocations/, kernel(`if (index «<|>» 2u || index == 0u) ${BARRIER}`)],
  [/is not set/, kernel('', 'constant uint n [[function_constant(0)]];\nconstant uint m = «is_function_constant_defined(n) ? n : 1u|n»;')],
  [/reported size/, kernel('threadgroup «float3|array<float, 5>» v;')],
]

const reading = (text: string, which: '$1' | '$2') => file(text.replace(/«(.*?)\|(.*?)»/g, which))

export const WRONG_SAMPLES = [...REFUSED, ...STOPPED].map(([cause, text], i) => ({
  id: text,
  cause,
  runs: i >= REFUSED.length,
}))

async function errorsOnRunning(shaders: { code: string }[]) {
  const answers = await runMsl(
    shaders.map(({ code }) => ({
      shader: code,
      entry: 'k',
      workgroupSize: [2],
      threadgroupBytes: code.includes('  threadgroup ') ? 16 : 0,
      buffers: [{ binding: 0, bytes: Int32Array.of(0, 1, 32) }],
    })),
  )
  return answers.map((answer) => (answer.ok ? undefined : answer.error))
}

/** Gives, for each sample, how the emulation misjudged it, or undefined. */
export async function judgeWrongSamples(samples: typeof WRONG_SAMPLES): Promise<(string | undefined)[]> {
  const faults = new Map<unknown, string>()
  for (const judge of [checkMsl, errorsOnRunning]) {
    const own = samples.filter(({ runs }) => runs === (judge === errorsOnRunning))
    const right = await judge(own.map(({ id }) => ({ code: reading(id, '$1') })))
    const wrong = await judge(own.map(({ id }) => ({ code: reading(id, '$2') })))
    for (const [i, sample] of own.entries())
      if (right[i]) faults.set(sample, `the right reading fails: ${right[i]}`)
      else if (!sample.cause.test(wrong[i] ?? '')) faults.set(sample, `the wrong reading gives: ${wrong[i]}`)
  }
  return samples.map((sample) => faults.get(sample))
}
