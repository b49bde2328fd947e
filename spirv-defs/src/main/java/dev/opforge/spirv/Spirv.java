package dev.opforge.spirv;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.file.AtomicFile;
import dev.opforge.ir.Context;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.binary.read.ModuleReader;
import dev.opforge.spirv.binary.write.CheckedWriter;
import dev.opforge.spirv.binary.write.ModuleWriter;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.verify.Verifier;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads and writes SPIR-V binaries, losing nothing. Bad input raises {@link DiagnosticException}.
 *
 * <pre>
 * SpirvModuleOp module = Spirv.read(Path.of("shader.spv"));
 * module.walk(GlobalVariableOp.class, variable -&gt; variable.setDescriptorSet(1));
 * Spirv.write(module, Path.of("patched.spv"));
 * </pre>
 */
public final class Spirv {
  private Spirv() {}

  /** Returns a new context that has the SPIR-V dialect. */
  public static Context newContext() {
    return new Context(new SpirvDialect());
  }

  /** Reads a binary of either byte order into a new context. */
  public static SpirvModuleOp read(byte[] binary) {
    return read(ByteBuffer.wrap(binary));
  }

  /** Reads the remaining bytes of a buffer into a new context, leaving its position as it is. */
  public static SpirvModuleOp read(ByteBuffer binary) {
    return read(newContext(), "<binary>", binary, true);
  }

  /** Reads a file into a new context. */
  public static SpirvModuleOp read(Path file) throws IOException {
    BinaryFormat.checkSize(file.toString(), Files.size(file));
    return read(newContext(), file.toString(), Files.readAllBytes(file), true);
  }

  /** Reads a binary; see {@link #read(Context, String, ByteBuffer, boolean)}. */
  public static SpirvModuleOp read(
      Context context, String name, byte[] binary, boolean structurize) {
    return read(context, name, ByteBuffer.wrap(binary), structurize);
  }

  /**
   * Reads and verifies a binary.
   *
   * @param context where the module lives; it has the extensions of SPIR-V that the binary uses
   * @param name how errors name the binary
   * @param binary its bytes
   * @param structurize whether selections and loops become regions where that changes nothing
   */
  public static SpirvModuleOp read(
      Context context, String name, ByteBuffer binary, boolean structurize) {
    return ModuleReader.read(context.load(new SpirvDialect()), name, binary, structurize, false);
  }

  /**
   * Like {@link #read(Context, String, byte[], boolean)}, for a module that is to be repaired: its
   * instructions may be out of order, its decorations misplaced, and its capabilities too few.
   */
  public static SpirvModuleOp readLeniently(
      Context context, String name, byte[] binary, boolean structurize) {
    return ModuleReader.read(
        context.load(new SpirvDialect()), name, ByteBuffer.wrap(binary), structurize, true);
  }

  /**
   * Verifies a module, checks it against what it requires, and returns its little-endian binary.
   */
  public static byte[] write(SpirvModuleOp module) {
    Verifier.verify(module);
    return writeVerified(module);
  }

  /** Writes a module's binary to a file, which is replaced whole or not at all. */
  public static void write(SpirvModuleOp module, Path file) throws IOException {
    byte[] binary = write(module);
    AtomicFile.write(file, out -> out.write(binary));
  }

  /**
   * Returns a module's binary in a direct buffer of the machine's byte order, as Vulkan takes it.
   */
  public static ByteBuffer writeDirect(SpirvModuleOp module) {
    IntBuffer words = ByteBuffer.wrap(write(module)).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    ByteBuffer direct =
        ByteBuffer.allocateDirect(words.remaining() * Integer.BYTES).order(ByteOrder.nativeOrder());
    direct.asIntBuffer().put(words);
    return direct;
  }

  /**
   * Like {@link #write(SpirvModuleOp)}, for a module that has not changed since it was verified.
   */
  public static byte[] writeVerified(SpirvModuleOp module) {
    return CheckedWriter.write(module);
  }

  /**
   * Like {@link #writeVerified}, but the module may use what it does not require, and its binary
   * need not be valid.
   */
  public static byte[] writeIgnoringAvailability(SpirvModuleOp module) {
    return ModuleWriter.write(module, false);
  }
}
