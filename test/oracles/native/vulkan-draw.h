// A draw in Vulkan. The viewport's height is negative, which gives WebGPU's upward y.
#pragma once
#include "vulkan-resources.h"

// Records the draw, and gives the pipeline to destroy once it has run.
static VkPipeline record_draw(const Scene *scene, const Pass *pass, VkPipelineLayout layout,
                              const VkPipelineShaderStageCreateInfo *stages) {
  VkVertexInputBindingDescription inputs[MAX_ITEMS];
  VkVertexInputAttributeDescription attributes[MAX_ITEMS];
  VkRenderingAttachmentInfo colors[MAX_ITEMS], depth;
  VkPipelineColorBlendAttachmentState blends[MAX_ITEMS];
  VkFormat formats[MAX_ITEMS], depth_format = VK_FORMAT_UNDEFINED;
  uint32_t input_count = 0, color_count = 0;
  const Texture *target = NULL;

  EACH(binding, pass->bindings) {
    if (binding->kind == PER_VERTEX || binding->kind == PER_INSTANCE) {
      uint32_t i = input_count++;
      inputs[i] = (VkVertexInputBindingDescription){i, 16, binding->kind == PER_INSTANCE};
      attributes[i] =
          (VkVertexInputAttributeDescription){binding->binding, i, VK_FORMAT_R32G32B32A32_SFLOAT};
      vkCmdBindVertexBuffers(commands, i, 1, &buffers[binding->resource].buffer, &(VkDeviceSize){0});
    }
    if (binding->kind != COLOR && binding->kind != DEPTH) continue;
    target = &scene->textures.items[binding->resource];
    VkRenderingAttachmentInfo attachment = {
        VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO, .imageView = images[binding->resource].view,
        .imageLayout = VK_IMAGE_LAYOUT_GENERAL, .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR};
    if (binding->kind == DEPTH) {
      depth = attachment;
      depth.clearValue.depthStencil.depth = 1;
      depth_format = target->vulkan_format;
    } else {
      colors[binding->binding] = attachment;
      formats[binding->binding] = target->vulkan_format;
      blends[color_count++] = (VkPipelineColorBlendAttachmentState){.colorWriteMask = 15};
    }
  }

  VkRect2D area = {.extent = {target->width, target->height}};
  VkViewport viewport = {0, target->height, target->width, -(float)target->height, 0, 1};
  VkGraphicsPipelineCreateInfo info = {
      VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
      &(VkPipelineRenderingCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, NULL, 0,
                                       color_count, formats, depth_format},
      .stageCount = 2,
      .pStages = stages,
      .pVertexInputState =
          &(VkPipelineVertexInputStateCreateInfo){
              VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO, NULL, 0, input_count,
              inputs, input_count, attributes},
      .pInputAssemblyState =
          &(VkPipelineInputAssemblyStateCreateInfo){
              VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
              .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
      .pViewportState =
          &(VkPipelineViewportStateCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                               NULL, 0, 1, &viewport, 1, &area},
      .pRasterizationState =
          &(VkPipelineRasterizationStateCreateInfo){
              VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
              .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE, .lineWidth = 1},
      .pMultisampleState =
          &(VkPipelineMultisampleStateCreateInfo){
              VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
              .rasterizationSamples = target->samples},
      .pDepthStencilState =
          &(VkPipelineDepthStencilStateCreateInfo){
              VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO, .depthTestEnable = VK_TRUE,
              .depthWriteEnable = VK_TRUE, .depthCompareOp = VK_COMPARE_OP_LESS},
      .pColorBlendState =
          &(VkPipelineColorBlendStateCreateInfo){
              VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
              .attachmentCount = color_count, .pAttachments = blends},
      .layout = layout};
  VkPipeline pipeline;
  CHECK(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));

  VkRenderingInfo rendering = {VK_STRUCTURE_TYPE_RENDERING_INFO, .renderArea = area,
                               .layerCount = 1, .colorAttachmentCount = color_count,
                               .pColorAttachments = colors,
                               .pDepthAttachment = depth_format ? &depth : NULL};
  vkCmdBeginRendering(commands, &rendering);
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
  vkCmdDraw(commands, pass->counts[0], pass->counts[1], pass->counts[2], pass->counts[3]);
  vkCmdEndRendering(commands);
  return pipeline;
}
