package dev.opforge.text;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.verify.Verifier;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Reads and writes MLIR's text. Bad text raises {@link DiagnosticException}. */
public final class Text {
  private Text() {}

  /** Parses and verifies a text. Unless it is one {@code module}, a module is put around it. */
  public static ModuleOp parse(Context context, Source source) {
    ModuleOp module = parseUnverified(context, source);
    Verifier.verify(module);
    return module;
  }

  /** Parses and verifies a string. */
  public static ModuleOp parse(Context context, String text) {
    return parse(context, Source.of("<text>", text));
  }

  /** Parses a text without verifying it. */
  public static ModuleOp parseUnverified(Context context, Source source) {
    return new DeepWork<ModuleOp>() {
      @Override
      protected ModuleOp attempt() {
        return new OpParser(context, source).structure.parseFile();
      }
    }.run();
  }

  /** Parses a type, such as {@code vector<4xf32>}. */
  public static Type parseType(Context context, String text) {
    return new DeepWork<Type>() {
      @Override
      protected Type attempt() {
        TextParser parser = new TextParser(context, Source.of("<type>", text));
        Type type = parser.parseType();
        parser.finish();
        return type;
      }
    }.run();
  }

  /** Parses an attribute, such as {@code 1 : i32}. */
  public static Attribute parseAttribute(Context context, String text) {
    return new DeepWork<Attribute>() {
      @Override
      protected Attribute attempt() {
        TextParser parser = new TextParser(context, Source.of("<attribute>", text));
        Attribute attribute = parser.parseAttribute();
        parser.finish();
        return attribute;
      }
    }.run();
  }

  /** Returns the text of a valid op, ending in a newline. */
  public static String print(Operation op) {
    return print(op, PrintOptions.DEFAULT);
  }

  /** Returns the text of an op, ending in a newline. Only the generic form suits invalid ops. */
  public static String print(Operation op, PrintOptions options) {
    OpPrinter printer = printed(op, options);
    ByteBuffer text =
        ByteBuffer.allocate(printer.types.aliasDefinitions.length() + printer.out.length());
    printer.types.aliasDefinitions.moveTo(text);
    printer.out.moveTo(text);
    return Utf8.decode(text.array(), 0, text.capacity());
  }

  /** Writes the text of an op as UTF-8. Nothing is written until all of it has been printed. */
  public static void write(Operation op, PrintOptions options, OutputStream out)
      throws IOException {
    OpPrinter printer = printed(op, options);
    printer.types.aliasDefinitions.writeTo(out);
    printer.out.writeTo(out);
  }

  private static OpPrinter printed(Operation op, PrintOptions options) {
    try {
      return new DeepWork<OpPrinter>() {
        @Override
        protected OpPrinter attempt() {
          OpPrinter printer = new OpPrinter(op, options);
          printer.printOperation(op);
          printer.print('\n');
          return printer;
        }
      }.run();
    } catch (TextBudget.Exhausted e) {
      throw new DiagnosticException(op.error(String.valueOf(e.getMessage())));
    }
  }

  /** Returns the text of any op for a person to read: in generic form if it is invalid. */
  public static String describe(Operation op) {
    boolean valid = Verifier.check(op).isEmpty();
    return print(op, valid ? PrintOptions.DEFAULT : PrintOptions.GENERIC).stripTrailing();
  }
}
