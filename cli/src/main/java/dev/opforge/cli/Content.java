package dev.opforge.cli;

import dev.opforge.file.AtomicFile;
import dev.opforge.ir.Operation;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Text;
import java.io.IOException;
import java.io.OutputStream;

/** A result that is ready to be written. */
interface Content extends AtomicFile.Content {
  static Content of(byte[] bytes) {
    return new Content() {
      @Override
      public void writeTo(OutputStream out) throws IOException {
        out.write(bytes);
      }
    };
  }

  /** The text of an op, followed by an empty line if asked. */
  record Printed(Operation op, PrintOptions options, boolean emptyLine) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
      Text.write(op, options, out);
      if (emptyLine) {
        out.write('\n');
      }
    }
  }
}
