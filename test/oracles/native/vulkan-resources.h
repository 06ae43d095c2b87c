// A scene's buffers, textures and samplers in Vulkan. Images stay in the general layout.
#pragma once
#include "vulkan-device.h"

typedef struct {
  VkBuffer buffer;
  VkDeviceMemory memory;
  VkBufferView view;
  void *mapped;
} DeviceBuffer;

typedef struct {
  VkImage image;
  VkDeviceMemory memory;
  VkImageView view;
  DeviceBuffer staging;
} DeviceImage;

static DeviceBuffer buffers[MAX_ITEMS];
static DeviceImage images[MAX_ITEMS];
static VkSampler samplers[MAX_ITEMS];

static VkDeviceMemory allocate(VkMemoryRequirements needs) {
  VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size,
                               .memoryTypeIndex = memory_type};
  VkDeviceMemory memory;
  CHECK(vkAllocateMemory(device, &info, NULL, &memory));
  return memory;
}

static DeviceBuffer create_buffer(const Blob *bytes) {
  DeviceBuffer made = {0};
  VkBufferCreateInfo info = {
      VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = bytes->size,
      .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
               VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
               VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
               VK_BUFFER_USAGE_TRANSFER_DST_BIT};
  CHECK(vkCreateBuffer(device, &info, NULL, &made.buffer));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, made.buffer, &needs);
  made.memory = allocate(needs);
  CHECK(vkBindBufferMemory(device, made.buffer, made.memory, 0));
  CHECK(vkMapMemory(device, made.memory, 0, VK_WHOLE_SIZE, 0, &made.mapped));
  memcpy(made.mapped, bytes->data, bytes->size);
  return made;
}

static VkBufferView *texel_view(DeviceBuffer *buffer) {
  VkBufferViewCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO, .buffer = buffer->buffer,
                                 .format = VK_FORMAT_R32_UINT, .range = VK_WHOLE_SIZE};
  if (!buffer->view) CHECK(vkCreateBufferView(device, &info, NULL, &buffer->view));
  return &buffer->view;
}

static void retire_buffer(const DeviceBuffer *buffer, Blob *into) {
  memcpy(into->data, buffer->mapped, into->size);
  vkDestroyBufferView(device, buffer->view, NULL);
  vkDestroyBuffer(device, buffer->buffer, NULL);
  vkFreeMemory(device, buffer->memory, NULL);
}

static VkImageSubresourceRange whole(const Texture *texture) {
  return (VkImageSubresourceRange){
      texture->is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0, texture->levels,
      0, texture->dimension == D3 ? 1 : texture->depth};
}

static VkBufferImageCopy region(const Texture *texture, uint32_t index) {
  Level level = level_of(texture, index);
  return (VkBufferImageCopy){
      level.offset,
      .imageSubresource = {whole(texture).aspectMask, index, 0, whole(texture).layerCount},
      .imageExtent = {level.width, level.height, texture->dimension == D3 ? level.depth : 1}};
}

static VkImageUsageFlags usage_of(const Scene *scene, uint32_t texture) {
  static const VkImageUsageFlags by_kind[] = {
      [SAMPLED_TEXTURE] = VK_IMAGE_USAGE_SAMPLED_BIT,
      [STORAGE_TEXTURE] = VK_IMAGE_USAGE_STORAGE_BIT,
      [COLOR] = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
      [DEPTH] = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
  };
  VkImageUsageFlags usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
  EACH(pass, scene->passes) EACH(binding, pass->bindings) {
    if (binding->resource == texture) usage |= by_kind[binding->kind];
  }
  return usage;
}

static DeviceImage create_image(const Texture *texture, VkImageUsageFlags usage) {
  static const VkImageViewType view_types[] = {
      VK_IMAGE_VIEW_TYPE_1D, VK_IMAGE_VIEW_TYPE_2D,   VK_IMAGE_VIEW_TYPE_2D_ARRAY,
      VK_IMAGE_VIEW_TYPE_3D, VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY};
  DeviceImage made = {0};
  VkImageCreateInfo info = {
      VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
      .flags = texture->dimension >= CUBE ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
      .imageType = texture->dimension == D1   ? VK_IMAGE_TYPE_1D
                   : texture->dimension == D3 ? VK_IMAGE_TYPE_3D
                                              : VK_IMAGE_TYPE_2D,
      .format = texture->vulkan_format,
      .extent = region(texture, 0).imageExtent,
      .mipLevels = texture->levels,
      .arrayLayers = whole(texture).layerCount,
      .samples = texture->samples,
      .usage = usage};
  CHECK(vkCreateImage(device, &info, NULL, &made.image));
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device, made.image, &needs);
  made.memory = allocate(needs);
  CHECK(vkBindImageMemory(device, made.image, made.memory, 0));
  VkImageViewCreateInfo view_info = {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, .image = made.image,
                                     .viewType = view_types[texture->dimension],
                                     .format = info.format, .subresourceRange = whole(texture)};
  CHECK(vkCreateImageView(device, &view_info, NULL, &made.view));

  begin_commands();
  VkImageMemoryBarrier barrier = {
      VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER, .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
      .newLayout = VK_IMAGE_LAYOUT_GENERAL, .image = made.image, .subresourceRange = whole(texture)};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &barrier);
  if (texture->bytes.size) made.staging = create_buffer(&texture->bytes);
  for (uint32_t level = 0; texture->bytes.size && level < texture->levels; level++) {
    VkBufferImageCopy copy = region(texture, level);
    vkCmdCopyBufferToImage(commands, made.staging.buffer, made.image, barrier.newLayout, 1, &copy);
  }
  finish_commands();
  return made;
}

static void retire_image(const DeviceImage *image, Texture *into) {
  if (into->bytes.size) {
    begin_commands();
    for (uint32_t level = 0; level < into->levels; level++) {
      VkBufferImageCopy copy = region(into, level);
      vkCmdCopyImageToBuffer(commands, image->image, VK_IMAGE_LAYOUT_GENERAL, image->staging.buffer,
                             1, &copy);
    }
    finish_commands();
    retire_buffer(&image->staging, &into->bytes);
  }
  vkDestroyImageView(device, image->view, NULL);
  vkDestroyImage(device, image->image, NULL);
  vkFreeMemory(device, image->memory, NULL);
}

static VkSampler create_sampler(const Sampler *sampler) {
  VkSamplerCreateInfo info = {VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                              .magFilter = sampler->mag_filter,
                              .minFilter = sampler->min_filter,
                              .mipmapMode = sampler->mipmap_filter,
                              .addressModeU = sampler->address_modes[0],
                              .addressModeV = sampler->address_modes[1],
                              .addressModeW = sampler->address_modes[2],
                              .compareEnable = sampler->compare != NONE,
                              .compareOp = sampler->compare == NONE ? 0 : sampler->compare,
                              .maxLod = 32};
  VkSampler made;
  CHECK(vkCreateSampler(device, &info, NULL, &made));
  return made;
}

static void create_resources(const Scene *scene) {
  for (uint32_t i = 0; i < scene->buffers.count; i++)
    buffers[i] = create_buffer(&scene->buffers.items[i]);
  for (uint32_t i = 0; i < scene->textures.count; i++)
    images[i] = create_image(&scene->textures.items[i], usage_of(scene, i));
  for (uint32_t i = 0; i < scene->samplers.count; i++)
    samplers[i] = create_sampler(&scene->samplers.items[i]);
}

// Copies their contents back into the scene first.
static void retire_resources(Scene *scene) {
  for (uint32_t i = 0; i < scene->buffers.count; i++)
    retire_buffer(&buffers[i], &scene->buffers.items[i]);
  for (uint32_t i = 0; i < scene->textures.count; i++)
    retire_image(&images[i], &scene->textures.items[i]);
  for (uint32_t i = 0; i < scene->samplers.count; i++) vkDestroySampler(device, samplers[i], NULL);
}
