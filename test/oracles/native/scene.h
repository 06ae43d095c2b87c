// What the Vulkan and GL runners take: resources, and passes that use them. Words and blobs as in job.h.
//
//   scene   list of blob buffer, list of texture, list of sampler, list of pass
//   list    word count, then the items, field by field as the structs below have them
//   answer  ok: every buffer, then every texture, as the passes left them
#pragma once
#include "job.h"
#include <stddef.h>

#define MAX_ITEMS 64
#define NONE UINT32_MAX
#define EACH(item, list)                                                                           \
  for (typeof(&(list).items[0]) item = (list).items; item < (list).items + (list).count; item++)
#define LIST(type)                                                                                 \
  struct {                                                                                         \
    uint32_t count;                                                                                \
    type items[MAX_ITEMS];                                                                         \
  }

// Continues job.h's kinds of buffer. An attribute is a buffer of vec4f, and its binding a location.
enum { SAMPLED_TEXTURE = 4, STORAGE_TEXTURE, SAMPLER, PER_VERTEX, PER_INSTANCE, COLOR, DEPTH };
enum Dimension { D1, D2, D2_ARRAY, D3, CUBE, CUBE_ARRAY };

typedef struct {
  uint32_t dimension, width, height, depth, levels, samples; // depth counts layers too
  uint32_t texel_size, is_depth, vulkan_format, gl_internal_format, gl_format, gl_type;
  Blob bytes; // level by level; empty if multisampled
} Texture;

// In Vulkan's numbering.
typedef struct {
  uint32_t mag_filter, min_filter, mipmap_filter, address_modes[3], compare;
} Sampler;

typedef struct {
  uint32_t set, binding, kind, resource;
  uint32_t sampler; // in GL, the one that the texture is combined with
} Binding;

typedef struct {
  uint32_t is_float, bits;
  Blob name;
} Uniform;

// A draw of triangles if it has a fragment shader. Colours start at 0 and depth at 1, and the lesser depth wins.
typedef struct {
  Blob shader, entry, fragment_shader, fragment_entry;
  uint32_t counts[4]; // workgroups, or vertices, instances, first vertex and first instance
  Blob push_constants;
  LIST(Binding) bindings;
  LIST(Uniform) uniforms;
} Pass;

typedef struct {
  LIST(Blob) buffers;
  LIST(Texture) textures;
  LIST(Sampler) samplers;
  LIST(Pass) passes;
} Scene;

typedef struct {
  uint32_t width, height, depth, offset, size;
} Level;

static inline uint32_t halved(uint32_t size, uint32_t times) {
  return size >> times ? size >> times : 1;
}

static inline Level level_of(const Texture *texture, uint32_t index) {
  Level level = {halved(texture->width, index), halved(texture->height, index),
                 halved(texture->depth, texture->dimension == D3 ? index : 0)};
  level.size = level.width * level.height * level.depth * texture->texel_size;
  if (index) {
    Level previous = level_of(texture, index - 1);
    level.offset = previous.offset + previous.size;
  }
  return level;
}

static inline uint32_t read_count(void) {
  uint32_t count = read_word();
  if (count <= MAX_ITEMS) return count;
  fputs("a list is too long\n", stderr);
  exit(1);
}

#define READ_LIST(item, list)                                                                      \
  (list).count = read_count();                                                                     \
  EACH(item, list)

static inline void read_pass(Pass *pass) {
  pass->shader = read_blob();
  pass->entry = read_blob();
  pass->fragment_shader = read_blob();
  pass->fragment_entry = read_blob();
  read_bytes(pass->counts, sizeof pass->counts);
  pass->push_constants = read_blob();
  READ_LIST(binding, pass->bindings) read_bytes(binding, sizeof *binding);
  READ_LIST(uniform, pass->uniforms) {
    read_bytes(uniform, offsetof(Uniform, name));
    uniform->name = read_blob();
  }
}

static inline void read_scene(Scene *scene) {
  READ_LIST(buffer, scene->buffers) *buffer = read_blob();
  READ_LIST(texture, scene->textures) {
    read_bytes(texture, offsetof(Texture, bytes));
    texture->bytes = read_blob();
  }
  READ_LIST(sampler, scene->samplers) read_bytes(sampler, sizeof *sampler);
  READ_LIST(pass, scene->passes) read_pass(pass);
}

static inline void free_scene(Scene *scene) {
  EACH(buffer, scene->buffers) free(buffer->data);
  EACH(texture, scene->textures) free(texture->bytes.data);
  EACH(pass, scene->passes) {
    free(pass->shader.data);
    free(pass->entry.data);
    free(pass->fragment_shader.data);
    free(pass->fragment_entry.data);
    free(pass->push_constants.data);
    EACH(uniform, pass->uniforms) free(uniform->name.data);
  }
}

static inline void answer_scene(const Scene *scene) {
  Blob blobs[2 * MAX_ITEMS];
  uint32_t count = 0;
  EACH(buffer, scene->buffers) blobs[count++] = *buffer;
  EACH(texture, scene->textures) blobs[count++] = texture->bytes;
  answer_blobs(blobs, count);
}
