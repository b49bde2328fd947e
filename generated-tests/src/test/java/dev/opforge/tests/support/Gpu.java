package dev.opforge.tests.support;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryAllocateFlagsInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** One dispatch of a compute shader on {@link Lavapipe}. Buffer i is set 0, binding i. */
public final class Gpu {
  /**
   * The bytes of a buffer, which a run updates.
   *
   * @param data the contents
   * @param byAddress whether the binding holds the buffer's address instead
   */
  public record Buffer(ByteBuffer data, boolean byAddress) {}

  private record Allocation(long buffer, ByteBuffer mapped) {}

  private final VkDevice device = Lavapipe.device();
  private final Deque<Runnable> cleanUp = new ArrayDeque<>();
  private final MemoryStack stack;

  private Gpu(MemoryStack stack) {
    this.stack = stack;
  }

  /** Runs an entry point on a grid of workgroups, and waits for it. */
  public static synchronized void run(
      byte[] binary, String entry, int[] groups, List<Buffer> buffers) {
    try (MemoryStack stack = stackPush()) {
      Gpu gpu = new Gpu(stack);
      try {
        gpu.dispatch(binary, entry, groups, buffers);
      } finally {
        gpu.cleanUp.forEach(Runnable::run);
      }
    }
  }

  private void dispatch(byte[] binary, String entry, int[] groups, List<Buffer> buffers) {
    List<Allocation> allocations = buffers.stream().map(buffer -> allocate(buffer.data())).toList();
    long setLayout = setLayout(buffers.size());
    long set = descriptorSet(setLayout, buffers.size());
    for (int i = 0; i < buffers.size(); i++) {
      bind(set, i, buffers.get(i).byAddress() ? addressOf(allocations.get(i)) : allocations.get(i));
    }
    var layoutInfo =
        VkPipelineLayoutCreateInfo.calloc(stack)
            .sType$Default()
            .pSetLayouts(stack.longs(setLayout));
    long layout =
        create(
            out -> VK10.vkCreatePipelineLayout(device, layoutInfo, null, out),
            it -> VK10.vkDestroyPipelineLayout(device, it, null));
    VkCommandBuffer commands = beginCommands();
    VK10.vkCmdBindPipeline(
        commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline(binary, entry, layout));
    VK10.vkCmdBindDescriptorSets(
        commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, stack.longs(set), null);
    VK10.vkCmdDispatch(commands, groups[0], groups[1], groups[2]);
    submit(commands);
    for (int i = 0; i < buffers.size(); i++) {
      ByteBuffer data = buffers.get(i).data();
      data.put(0, allocations.get(i).mapped(), 0, data.capacity());
    }
  }

  private Allocation allocate(ByteBuffer data) {
    var info = VkBufferCreateInfo.calloc(stack).sType$Default().size(data.capacity());
    info.usage(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT);
    long buffer =
        create(
            out -> VK10.vkCreateBuffer(device, info, null, out),
            it -> VK10.vkDestroyBuffer(device, it, null));
    var needs = VkMemoryRequirements.calloc(stack);
    VK10.vkGetBufferMemoryRequirements(device, buffer, needs);
    // Lavapipe has one type of memory, which the host sees coherently.
    var flags =
        VkMemoryAllocateFlagsInfo.calloc(stack)
            .sType$Default()
            .flags(VK12.VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT);
    var request =
        VkMemoryAllocateInfo.calloc(stack)
            .sType$Default()
            .pNext(flags)
            .allocationSize(needs.size());
    long memory =
        create(
            out -> VK10.vkAllocateMemory(device, request, null, out),
            it -> VK10.vkFreeMemory(device, it, null));
    Lavapipe.check(VK10.vkBindBufferMemory(device, buffer, memory, 0));
    PointerBuffer address = stack.mallocPointer(1);
    Lavapipe.check(VK10.vkMapMemory(device, memory, 0, data.capacity(), 0, address));
    return new Allocation(
        buffer, address.getByteBuffer(0, data.capacity()).put(0, data, 0, data.capacity()));
  }

  private Allocation addressOf(Allocation target) {
    var info = VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(target.buffer());
    return allocate(
        stack.malloc(Long.BYTES).putLong(0, VK12.vkGetBufferDeviceAddress(device, info)));
  }

  private long setLayout(int count) {
    var bindings = VkDescriptorSetLayoutBinding.calloc(count, stack);
    for (int i = 0; i < count; i++) {
      bindings
          .get(i)
          .binding(i)
          .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
          .descriptorCount(1)
          .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT);
    }
    var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
    return create(
        out -> VK10.vkCreateDescriptorSetLayout(device, info, null, out),
        it -> VK10.vkDestroyDescriptorSetLayout(device, it, null));
  }

  private long descriptorSet(long setLayout, int count) {
    var sizes =
        VkDescriptorPoolSize.calloc(1, stack)
            .type(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
            .descriptorCount(count);
    var info =
        VkDescriptorPoolCreateInfo.calloc(stack).sType$Default().maxSets(1).pPoolSizes(sizes);
    long pool =
        create(
            out -> VK10.vkCreateDescriptorPool(device, info, null, out),
            it -> VK10.vkDestroyDescriptorPool(device, it, null));
    var request =
        VkDescriptorSetAllocateInfo.calloc(stack)
            .sType$Default()
            .descriptorPool(pool)
            .pSetLayouts(stack.longs(setLayout));
    return create(
        out -> VK10.vkAllocateDescriptorSets(device, request, out), freedWithItsPool -> {});
  }

  private void bind(long set, int binding, Allocation allocation) {
    var range =
        VkDescriptorBufferInfo.calloc(1, stack)
            .buffer(allocation.buffer())
            .range(allocation.mapped().capacity());
    var write =
        VkWriteDescriptorSet.calloc(1, stack)
            .sType$Default()
            .dstSet(set)
            .dstBinding(binding)
            .descriptorCount(1);
    VK10.vkUpdateDescriptorSets(
        device, write.descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER).pBufferInfo(range), null);
  }

  private long pipeline(byte[] binary, String entry, long layout) {
    ByteBuffer code = MemoryUtil.memAlloc(binary.length).put(0, binary);
    cleanUp.push(() -> MemoryUtil.memFree(code));
    var source = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
    long shader =
        create(
            out -> VK10.vkCreateShaderModule(device, source, null, out),
            it -> VK10.vkDestroyShaderModule(device, it, null));
    var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
    info.stage()
        .sType$Default()
        .stage(VK_SHADER_STAGE_COMPUTE_BIT)
        .module(shader)
        .pName(stack.UTF8(entry));
    return create(
        out -> VK10.vkCreateComputePipelines(device, 0, info, null, out),
        it -> VK10.vkDestroyPipeline(device, it, null));
  }

  private VkCommandBuffer beginCommands() {
    var info = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
    long pool =
        create(
            out -> VK10.vkCreateCommandPool(device, info, null, out),
            it -> VK10.vkDestroyCommandPool(device, it, null));
    PointerBuffer handle = stack.mallocPointer(1);
    var request =
        VkCommandBufferAllocateInfo.calloc(stack)
            .sType$Default()
            .commandPool(pool)
            .commandBufferCount(1);
    Lavapipe.check(VK10.vkAllocateCommandBuffers(device, request, handle));
    VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);
    Lavapipe.check(
        VK10.vkBeginCommandBuffer(
            commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
    return commands;
  }

  private void submit(VkCommandBuffer commands) {
    Lavapipe.check(VK10.vkEndCommandBuffer(commands));
    PointerBuffer handle = stack.mallocPointer(1);
    VK10.vkGetDeviceQueue(device, 0, 0, handle);
    VkQueue queue = new VkQueue(handle.get(0), device);
    Lavapipe.check(
        VK10.vkQueueSubmit(
            queue,
            VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
            0));
    Lavapipe.check(VK10.vkQueueWaitIdle(queue));
  }

  private long create(ToIntFunction<LongBuffer> constructor, LongConsumer destructor) {
    LongBuffer out = stack.mallocLong(1);
    Lavapipe.check(constructor.applyAsInt(out));
    long handle = out.get(0);
    cleanUp.push(() -> destructor.accept(handle));
    return handle;
  }
}
