// The first Vulkan device. Every feature that it has is on, except robustness,
// so that the driver is not asked to hide a missing bounds check.
#pragma once
#include "scene.h"
#include <vulkan/vulkan.h>

#define MAX_SETS 8

// A failed call ends the process; process.ts reports the text and starts another.
#define CHECK(call)                                                                                \
  do {                                                                                             \
    VkResult result = (call);                                                                      \
    if (result != VK_SUCCESS) {                                                                    \
      fprintf(stderr, "%s gave VkResult %d\n", #call, result);                                     \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

static const VkDescriptorType descriptor_types[] = {
    [UNIFORM] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
    [STORAGE] = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
    [TEXEL] = VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER,
    [READ_ONLY_TEXEL] = VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER,
    [SAMPLED_TEXTURE] = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
    [STORAGE_TEXTURE] = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
    [SAMPLER] = VK_DESCRIPTOR_TYPE_SAMPLER,
};

static VkDevice device;
static VkQueue queue;
static VkCommandBuffer commands;
static VkDescriptorPool descriptor_pool;
static uint32_t memory_type;

static void open_device(void) {
  VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                   .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo instance_info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                        .pApplicationInfo = &application};
  VkInstance instance;
  CHECK(vkCreateInstance(&instance_info, NULL, &instance));
  uint32_t count = 1;
  VkPhysicalDevice physical;
  if (vkEnumeratePhysicalDevices(instance, &count, &physical) < 0 || count == 0) {
    fputs("no Vulkan device; is VK_ICD_FILENAMES set?\n", stderr);
    exit(1);
  }

  VkPhysicalDeviceVulkan13Features v13 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  VkPhysicalDeviceVulkan12Features v12 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                          &v13};
  VkPhysicalDeviceVulkan11Features v11 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
                                          &v12};
  VkPhysicalDeviceFeatures2 features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &v11};
  vkGetPhysicalDeviceFeatures2(physical, &features);
  features.features.robustBufferAccess = VK_FALSE;
  v13.robustImageAccess = VK_FALSE;

  float priority = 1;
  VkDeviceQueueCreateInfo queue_info = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1,
                                        .pQueuePriorities = &priority};
  VkDeviceCreateInfo device_info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &features,
                                    .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue_info};
  CHECK(vkCreateDevice(physical, &device_info, NULL, &device));
  vkGetDeviceQueue(device, 0, 0, &queue);

  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physical, &memory);
  while (!(memory.memoryTypes[memory_type].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT))
    memory_type++;
}

static void create_pools(void) {
  VkCommandPoolCreateInfo pool_info = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
  VkCommandPool pool;
  CHECK(vkCreateCommandPool(device, &pool_info, NULL, &pool));
  VkCommandBufferAllocateInfo commands_info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                               .commandPool = pool, .commandBufferCount = 1};
  CHECK(vkAllocateCommandBuffers(device, &commands_info, &commands));

  VkDescriptorPoolSize sizes[SAMPLER + 1];
  for (int i = 0; i <= SAMPLER; i++)
    sizes[i] = (VkDescriptorPoolSize){descriptor_types[i], MAX_ITEMS};
  VkDescriptorPoolCreateInfo descriptors_info = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                                 .maxSets = MAX_SETS, .poolSizeCount = SAMPLER + 1,
                                                 .pPoolSizes = sizes};
  CHECK(vkCreateDescriptorPool(device, &descriptors_info, NULL, &descriptor_pool));
}

static void begin_commands(void) {
  VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  CHECK(vkBeginCommandBuffer(commands, &begin));
}

// Waits for the commands, and shows what they wrote to later ones and to the host.
static void finish_commands(void) {
  VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_MEMORY_WRITE_BIT,
                             VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                       &barrier, 0, NULL, 0, NULL);
  CHECK(vkEndCommandBuffer(commands));
  VkSubmitInfo submit = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                         .pCommandBuffers = &commands};
  CHECK(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
  CHECK(vkQueueWaitIdle(queue));
}
