package dev.opforge.tests.support;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.IntBuffer;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;

/** Mesa's Vulkan driver for the CPU, with all of its features turned on. */
final class Lavapipe {
  private static final Optional<VkDevice> DEVICE = open();

  private Lavapipe() {}

  /** Returns the device. Without one, the test is skipped, or fails in CI. */
  static VkDevice device() {
    Outside.require(DEVICE.isPresent(), "Mesa's lavapipe");
    return DEVICE.orElseThrow();
  }

  static void check(int result) {
    if (result != VK10.VK_SUCCESS) {
      throw new AssertionError("Vulkan gave the error " + result);
    }
  }

  private static Optional<VkDevice> open() {
    // LWJGL lists a device's extensions on its own stack, which is too small for Mesa's.
    Configuration.STACK_SIZE.set(1024);
    try (MemoryStack stack = stackPush()) {
      var application =
          VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK12.VK_API_VERSION_1_2);
      var info = VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
      PointerBuffer handle = stack.mallocPointer(1);
      if (VK10.vkCreateInstance(info, null, handle) != VK10.VK_SUCCESS) {
        return Optional.empty();
      }
      return find(new VkInstance(handle.get(0), info), stack)
          .map(found -> createDevice(found, stack));
    } catch (LinkageError noLoader) {
      return Optional.empty();
    }
  }

  private static Optional<VkPhysicalDevice> find(VkInstance instance, MemoryStack stack) {
    IntBuffer count = stack.ints(16);
    PointerBuffer handles = stack.mallocPointer(count.get(0));
    if (VK10.vkEnumeratePhysicalDevices(instance, count, handles) < 0) {
      return Optional.empty();
    }
    for (int i = 0; i < count.get(0); i++) {
      VkPhysicalDevice candidate = new VkPhysicalDevice(handles.get(i), instance);
      var properties = VkPhysicalDeviceProperties.calloc(stack);
      VK10.vkGetPhysicalDeviceProperties(candidate, properties);
      if (properties.deviceNameString().startsWith("llvmpipe")) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  private static VkDevice createDevice(VkPhysicalDevice physical, MemoryStack stack) {
    var features =
        VkPhysicalDeviceFeatures2.calloc(stack)
            .sType$Default()
            .pNext(VkPhysicalDeviceVulkan11Features.calloc(stack).sType$Default())
            .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack).sType$Default());
    VK11.vkGetPhysicalDeviceFeatures2(physical, features);
    var queue =
        VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default().pQueuePriorities(stack.floats(1));
    var info =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(features.address())
            .pQueueCreateInfos(queue);
    PointerBuffer handle = stack.mallocPointer(1);
    check(VK10.vkCreateDevice(physical, info, null, handle));
    return new VkDevice(handle.get(0), physical, info, VK12.VK_API_VERSION_1_2);
  }
}
