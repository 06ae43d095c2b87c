// The checks of strict code. To find races, each part of shared memory remembers its last write and two reads, each as a
// time, an invocation and a line. A clock ticks at each barrier of its address space, and at each new workgroup.

export const STRICT = `
function $isHelping() {
  return ($helpers & (1 << $lane)) !== 0;
}

function $checkIndex(index, length, site) {
  if (index >= 0 && index < length) return index;
  if ($isHelping()) return 0;
  throw new RangeError($sites[site] + ": the index " + index + " is out of bounds for a length of " + length);
}

function $finite(result, sumOfOperands, site) {
  if (result - result === 0 || sumOfOperands - sumOfOperands !== 0 || $isHelping()) return result;
  throw new RangeError($sites[site] + ": " + (result === result ? "an infinity (" + result + ")" : "a NaN") + " was made from finite values");
}

// What happened before its start is forgotten, and what happened before its group was in another workgroup.
const $workgroupClock = { now: 0, group: 0, start: 0, barrier: "workgroupBarrier()" };

const $storageClock = { now: 0, group: 0, start: 0, barrier: "storageBarrier()" };

const $watcher = {
  firstInvocation: 0,
  describe: null,
  beginRun(describe) {
    $watcher.describe = describe;
    $storageClock.start = $storageClock.now + 1;
  },
  beginGroup(firstInvocation) {
    $watcher.firstInvocation = firstInvocation;
    $storageClock.group = ++$storageClock.now;
    $workgroupClock.start = $workgroupClock.group = ++$workgroupClock.now;
  },
};

// The first invocation is the first to go on.
function $passBarrier(clock) {
  if ($lane === 0) clock.now++;
}

function $accessLog(name, parts, clock) {
  return { name, clock, records: new Uint32Array(9 * Math.ceil(parts)) };
}

// Whether the record is of another invocation, with no barrier between.
function $isUnordered({ records, clock }, at) {
  const time = records[at];
  return time >= clock.start && (time < clock.group || time === clock.now) && records[at + 1] !== $watcher.firstInvocation + $lane;
}

function $race({ name, records, clock }, at, earlier, site, action) {
  const advice = records[at] < clock.group ? "no barrier orders two workgroups or two pixels" : "no " + clock.barrier + " stands between them";
  throw new Error(
    $sites[site] + ": data race on '" + name + "': " + $watcher.describe($watcher.firstInvocation + $lane) + " " + action + " what " +
      $watcher.describe(records[at + 1]) + " " + earlier + " at " + $sites[records[at + 2]] + ", and " + advice,
  );
}

function $note({ records, clock }, at, site) {
  records[at] = clock.now;
  records[at + 1] = $watcher.firstInvocation + $lane;
  records[at + 2] = site;
}

function $reads(log, index, site, parts = 1) {
  if ($isHelping()) return index;
  for (let at = 9 * parts * index, end = at + 9 * parts; at < end; at += 9) {
    if ($isUnordered(log, at)) $race(log, at, "wrote", site, "reads");
    $note(log, $isUnordered(log, at + 3) ? at + 6 : at + 3, site);
  }
  return index;
}

function $writes(log, index, site, parts = 1) {
  for (let at = 9 * parts * index, end = at + 9 * parts; at < end; at += 9) {
    for (let i = 0; i < 9; i += 3) if ($isUnordered(log, at + i)) $race(log, at + i, i === 0 ? "wrote" : "read", site, "writes");
    $note(log, at, site);
  }
  return index;
}
`
