// Runs the invocations that must wait for one another. Each is a generator, which yields nothing at a barrier, and the
// number of its place at a derivative or a subgroup operation.

export const SCHEDULER = `
// The running invocation's index in its workgroup or quad.
let $lane = 0;

// A bit for each invocation of a quad that was discarded, or lies outside the picture.
let $helpers = 0;

function $runAlone(thread) {
  for (;;) {
    const step = thread.next();
    if (step.done) return step.value;
  }
}

// Every invocation meets the same barriers, so all end in the same round.
function $runWorkgroup(threads, resume) {
  for (let isDone = false; !isDone; ) {
    for (let i = 0; i < threads.length; i++) {
      $lane = i;
      if (resume !== null) resume($lane);
      isDone = threads[i].next().done;
    }
  }
}

let $firstLane = 0;

// Which invocations of the subgroup have met at this place.
let $active = /* @__PURE__ */ new Uint8Array(0);

const $offered = /* @__PURE__ */ new Float64Array(512);

// What was offered when they met. The first to go on may offer again before the last has read.
const $shared = /* @__PURE__ */ new Float64Array(512);

const $places = /* @__PURE__ */ new Float64Array(128);

function $offer(place, x, y = 0, z = 0, w = 0) {
  const start = ($lane - $firstLane) * 4;
  $offered[start] = +x;
  $offered[start + 1] = y;
  $offered[start + 2] = z;
  $offered[start + 3] = w;
  return place;
}

function $runSubgroups(threads, size, resume, ended) {
  if ($active.length !== size) $active = new Uint8Array(size);
  for (let isDone = false; !isDone; ) {
    for ($firstLane = 0; $firstLane < threads.length; $firstLane += size) {
      const count = Math.min(size, threads.length - $firstLane);
      for (let i = 0; i < size; i++) $active[i] = i < count ? 1 : 0;
      for (let lowest = 0; lowest < Infinity; ) {
        lowest = Infinity;
        for (let i = 0; i < count; i++) {
          if ($active[i] === 1) {
            $lane = $firstLane + i;
            if (resume !== null) resume($lane);
            const step = threads[$lane].next();
            isDone = step.done;
            $places[i] = isDone ? Infinity : (step.value ?? Infinity);
            if (isDone) ended?.(step.value);
          }
          lowest = Math.min(lowest, $places[i]);
        }
        for (let i = 0; i < count; i++) $active[i] = $places[i] === lowest ? 1 : 0;
        for (let i = 0; i < 4 * count; i++) $shared[i] = $offered[i];
      }
    }
  }
}

// With no neighbours, a derivative is 0.
function $runLonely(thread) {
  let result;
  $runSubgroups([thread], 4, null, (value) => (result = value));
  return result;
}

function $offerOf(lane, component) {
  return $shared[4 * ($active[lane] === 1 ? lane : $lane - $firstLane) + component];
}

function $difference(from, to, component) {
  return $active[from] === 1 && $active[to] === 1 ? fround($shared[4 * to + component] - $shared[4 * from + component]) : 0;
}

function $dpdx(component, isFine) {
  const left = isFine ? $lane & 2 : 0;
  return $difference(left, left + 1, component);
}

function $dpdy(component, isFine) {
  const top = isFine ? $lane & 1 : 0;
  return $difference(top, top + 2, component);
}

function $reduce(join, identity, component, end) {
  let result = identity;
  for (let i = 0; i < end; i++) if ($active[i] === 1) result = join(result, $shared[4 * i + component]);
  return result;
}

function $ballot(word) {
  let bits = 0;
  for (let i = 32 * word; i < Math.min(32 * word + 32, $active.length); i++) bits |= ($active[i] & $shared[4 * i]) << i;
  return bits >>> 0;
}
`
