// Runs compiled kernels. It takes jobs (job.h) whose shader is the path of a shared library, and whose
// entry point names a Kernel in it. Each invocation of a workgroup is a fiber, which yields at a barrier.
#include "../native/job.h"
#include "include/dispatch.h"
#include <dlfcn.h>
#include <sys/mman.h>
#include <ucontext.h>

using emulation::Invocation;
using emulation::Kernel;

constexpr size_t PAGE = 4096, STACK = 8 << 20, ALIGNMENT = 16;
constexpr unsigned MAX_INVOCATIONS = 1024, MAX_VARIABLES = 4096, DIRT = 0xcd;

static size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

/** Memory between two pages that fault. It ends as near to the second as its alignment allows. */
struct Fenced {
  char *mapping, *data;
  size_t mapped, size;

  void open(size_t bytes) {
    size = bytes;
    mapped = round_up(size, PAGE) + 2 * PAGE;
    mapping = (char *)mmap(nullptr, mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED || mprotect(mapping + PAGE, mapped - 2 * PAGE, PROT_READ | PROT_WRITE)) abort();
    data = mapping + mapped - PAGE - round_up(size, ALIGNMENT);
    memset(data + size, DIRT, slack());
  }
  size_t slack() const { return round_up(size, ALIGNMENT) - size; }
  bool overrun() const {
    for (size_t i = 0; i < slack(); i++)
      if (data[size + i] != char(DIRT)) return true;
    return false;
  }
  void close() { munmap(mapping, mapped); }
};

struct Fiber {
  ucontext_t context;
  Fenced stack;
  Invocation invocation;
  bool finished;
};

static Fiber fibers[MAX_INVOCATIONS], *current;
static ucontext_t scheduler;
static const Kernel *running;
static void *variables[MAX_VARIABLES];
static unsigned variable_count;
static long threadgroup_bytes;

extern "C" void emulation_barrier() { swapcontext(&current->context, &scheduler); }

extern "C" void *emulation_threadgroup(unsigned index, unsigned long size) {
  if (index >= MAX_VARIABLES) abort();
  if (index >= variable_count) variable_count = index + 1;
  if (!variables[index]) {
    size = round_up(size, ALIGNMENT);
    variables[index] = memset(aligned_alloc(ALIGNMENT, size), DIRT, size);
    threadgroup_bytes += size;
  }
  return variables[index];
}

static void run_fiber() {
  running->invoke(current->invocation);
  current->finished = true;
}

static void start(Fiber &fiber, Invocation invocation) {
  if (!fiber.stack.data) fiber.stack.open(STACK);
  fiber.invocation = invocation;
  fiber.finished = false;
  getcontext(&fiber.context);
  fiber.context.uc_stack = {.ss_sp = fiber.stack.data, .ss_size = STACK};
  fiber.context.uc_link = &scheduler;
  makecontext(&fiber.context, run_fiber, 0);
}

static void set_point(unsigned *point, size_t index, const unsigned *size) {
  for (int i = 0; i < 3; index /= size[i++]) point[i] = index % size[i];
}

static size_t volume(const unsigned *size) { return size_t(size[0]) * size[1] * size[2]; }

/** Gives an error text, or null. */
static const char *run_workgroup(Invocation invocation) {
  size_t count = volume(running->size), finished = 0;
  if (count > MAX_INVOCATIONS) return "the threadgroup is too large";
  for (size_t i = 0; i < count; i++) {
    set_point(invocation.local, i, running->size);
    start(fibers[i], invocation);
  }
  threadgroup_bytes = 0;
  while (finished == 0)
    for (current = fibers; current < fibers + count; current++) {
      swapcontext(&scheduler, &current->context);
      finished += current->finished;
    }
  while (variable_count > 0) {
    free(variables[--variable_count]);
    variables[variable_count] = nullptr;
  }
  if (finished < count) return "only some invocations reach a barrier";
  bool as_promised = running->threadgroup_bytes < 0 || running->threadgroup_bytes == threadgroup_bytes;
  return as_promised ? nullptr : "the threadgroup memory differs from the reported size";
}

static const char *dispatch(Job &job) {
  void *library = dlopen(job.shader.data, RTLD_LAZY);
  running = library ? (const Kernel *)dlsym(library, job.entry.data) : nullptr;
  if (!running) return dlerror();

  Fenced memory[MAX_BUFFERS];
  void *slots[MAX_BUFFERS] = {};
  for (unsigned i = 0; i < job.count; i++) {
    Buffer &buffer = job.buffers[i];
    memory[i].open(buffer.bytes.size);
    if (buffer.binding >= MAX_BUFFERS) abort();
    slots[buffer.binding] = memcpy(memory[i].data, buffer.bytes.data, buffer.bytes.size);
  }

  const char *error = nullptr;
  Invocation invocation = {slots, {job.workgroups[0], job.workgroups[1], job.workgroups[2]}};
  for (size_t i = 0; i < volume(job.workgroups) && !error; i++) {
    set_point(invocation.group, i, job.workgroups);
    error = run_workgroup(invocation);
  }

  for (unsigned i = 0; i < job.count; i++) {
    if (memory[i].overrun()) error = "the kernel wrote past the end of a buffer";
    memcpy(job.buffers[i].bytes.data, memory[i].data, memory[i].size);
    memory[i].close();
  }
  return error;
}

int main() {
  for (Job job;; free_job(&job)) {
    read_job(&job);
    if (const char *error = dispatch(job)) answer_error(error);
    else answer_buffers(&job);
  }
}
