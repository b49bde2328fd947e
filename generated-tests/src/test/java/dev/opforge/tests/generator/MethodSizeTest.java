package dev.opforge.tests.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.BuiltinDialect;
import dev.opforge.lowering.func.FuncDialect;
import dev.opforge.spirv.SpirvDialect;
import dev.opforge.tests.support.Outside;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * HotSpot does not compile a method of 8,000 bytes or more, so only initializers may be as large.
 */
class MethodSizeTest {
  private static final int HUGE = 8_000;

  @ParameterizedTest
  @ValueSource(classes = {BuiltinDialect.class, SpirvDialect.class, FuncDialect.class})
  void methodsOfTheModuleAreSmallEnoughForTheJit(Class<?> member) throws IOException {
    Path location = Project.locationOf(member);
    Map<String, Integer> sizes = new HashMap<>();
    try (FileSystem jar =
        Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
      for (Path file : Outside.files(jar == null ? location : jar.getPath("/"), ".class")) {
        readSizes(file, sizes);
      }
    }
    assertThat(sizes).containsKey(member.getSimpleName() + ".class findOp");
    assertThat(
            sizes.keySet().stream()
                .filter(method -> sizes.get(method) >= HUGE && !method.endsWith("<clinit>")))
        .isEmpty();
  }

  private static void readSizes(Path file, Map<String, Integer> sizes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
    in.skipNBytes(8);
    String[] texts = readConstantTexts(in);
    in.skipNBytes(6);
    in.skipNBytes(2L * in.readUnsignedShort());
    // Fields and methods are laid out alike.
    for (int table = 0; table < 2; table++) {
      for (int members = in.readUnsignedShort(); members > 0; members--) {
        in.skipNBytes(2);
        String name = file.getFileName() + " " + texts[in.readUnsignedShort()];
        in.skipNBytes(2);
        for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
          boolean isCode = texts[in.readUnsignedShort()].equals("Code");
          ByteBuffer attribute = ByteBuffer.wrap(in.readNBytes(in.readInt()));
          if (isCode) {
            sizes.merge(name, attribute.getInt(4), Math::max);
          }
        }
      }
    }
  }

  private static String[] readConstantTexts(DataInputStream in) throws IOException {
    String[] texts = new String[in.readUnsignedShort()];
    for (int i = 1; i < texts.length; i++) {
      switch (in.readUnsignedByte()) {
        case 1 -> texts[i] = in.readUTF();
        case 5, 6 -> {
          in.skipNBytes(8);
          i++;
        }
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        default -> in.skipNBytes(4);
      }
    }
    return texts;
  }
}
