package dev.opforge.spirv.binary.write;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.ExecutionMode;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.ARMGraphEntryPointOp;
import dev.opforge.spirv.op.ARMGraphOp;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.ConditionalOp;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.ExecutionModeIdOp;
import dev.opforge.spirv.op.ExecutionModeOp;
import dev.opforge.spirv.op.ExtInstImportOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.INTELConditionalCapabilityOp;
import dev.opforge.spirv.op.INTELConditionalExtensionOp;
import dev.opforge.spirv.op.LineOp;
import dev.opforge.spirv.op.ModuleProcessedOp;
import dev.opforge.spirv.op.NoLineOp;
import dev.opforge.spirv.op.SourceContinuedOp;
import dev.opforge.spirv.op.SourceExtensionOp;
import dev.opforge.spirv.op.SourceOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.StringOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.text.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a verified module as a binary. */
public final class ModuleWriter {
  /** The bytes of a string that fit into an instruction with up to four other words. */
  private static final int LONGEST_TEXT =
      (BinaryFormat.LONGEST_INSTRUCTION - 4) * Integer.BYTES - 1;

  private final Assembler out;
  private final FunctionWriter functions;

  /** The op that follows the current run of lines, and so decides their section. */
  private @Nullable Operation afterLines;

  private final List<AnnotateTypeOp> annotatedTypes = new ArrayList<>();

  private ModuleWriter(SpirvModuleOp module, VceAttr requirements, boolean checked) {
    out = new Assembler(module, requirements, checked);
    functions = new FunctionWriter(out);
  }

  /**
   * Returns the binary, little-endian.
   *
   * @param checked whether to refuse control flow, entry points and decorations that make no valid
   *     binary
   */
  public static byte[] write(SpirvModuleOp module, boolean checked) {
    VceAttr requirements = module.vceTriple();
    if (requirements == null) {
      throw new DiagnosticException(
          module.error("needs 'requires' in order to be written; --spirv-update-vce adds it"));
    }
    return new DeepWork<byte[]>() {
      @Override
      protected byte[] attempt() {
        ModuleWriter writer = new ModuleWriter(module, requirements, checked);
        try {
          return writer.write();
        } catch (MalformedIrException e) {
          throw writer.out.error(e.reason());
        }
      }
    }.run();
  }

  private byte[] write() {
    SpirvModuleOp module = out.module;
    for (Capability capability : out.requirements.capabilities()) {
      out.emit(out.section(Section.CAPABILITIES), Opcode.OpCapability, capability.value());
    }
    for (String extension : out.requirements.extensionNames()) {
      int mark = out.begin(Opcode.OpExtension);
      out.string(extension);
      out.end(mark, Section.EXTENSIONS);
    }
    out.emit(
        out.section(Section.MEMORY_MODEL),
        Opcode.OpMemoryModel,
        module.addressingModel().value(),
        module.memoryModel().value());
    out.types.survey(module.body().entry());
    for (Operation op = module.body().entry().first(); op != null; op = op.next()) {
      out.current = op;
      write(op);
    }
    // Last, so that the specialization constants in these types have been declared in their turn.
    for (AnnotateTypeOp annotation : annotatedTypes) {
      out.current = annotation;
      out.annotations.annotate(annotation);
    }
    out.current = module;
    Attribute workgroupSize = module.attribute(BinaryFormat.WORKGROUP_SIZE);
    if (workgroupSize != null) {
      out.annotations.decorate(
          out.constants.idOf(workgroupSize), Decoration.BuiltIn, BuiltIn.WorkgroupSize);
    }
    if (out.checked) {
      out.links.check();
    }
    return out.finish();
  }

  private void write(Operation op) {
    String symbol = op.kind().has(Trait.Symbol) ? SymbolTables.nameOf(op) : null;
    if (op instanceof FuncOp function) {
      functions.write(function);
    } else if (op instanceof ARMGraphOp graph) {
      functions.write(graph);
    } else if (symbol != null) {
      out.symbols.write(op, symbol);
    } else if (op instanceof AnnotateTypeOp annotation) {
      annotatedTypes.add(annotation);
    } else if (op instanceof StringOp string) {
      out.annotations.annotate(out.idOfString(string.text()), op.extraAttributes());
    } else if (op instanceof ExtInstImportOp set) {
      out.annotations.annotate(out.idOfImport(set.setName()), op.extraAttributes());
    } else if (!ValueIds.isGlobal(op)) {
      writeStatement(op);
      out.annotations.annotate(0, op.extraAttributes());
    }
  }

  private void writeStatement(Operation op) {
    if (op instanceof EntryPointOp entry) {
      int mark = out.begin(Opcode.OpEntryPoint);
      out.enumWord(entry.executionModel());
      endEntryPoint(mark, entry.fn(), entry.name(), entry.interfaceAttr(), Section.ENTRY_POINTS);
    } else if (op instanceof ARMGraphEntryPointOp entry) {
      endEntryPoint(
          out.begin(Opcode.OpGraphEntryPointARM),
          entry.fn(),
          entry.name(),
          entry.interfaceAttr(),
          Section.GRAPHS);
    } else if (op instanceof ExecutionModeOp mode) {
      int mark = beginMode(Opcode.OpExecutionMode, mode.fn(), mode.executionMode());
      out.words(mode.values());
      out.end(mark, Section.EXECUTION_MODES);
    } else if (op instanceof ExecutionModeIdOp mode) {
      int mark = beginMode(Opcode.OpExecutionModeId, mode.fn(), mode.executionMode());
      out.constants(mode.values());
      out.end(mark, Section.EXECUTION_MODES);
    } else if (op instanceof SourceOp source && source.file() != null && source.text() != null) {
      int mark = out.begin(out.instructionOf(op).opcode());
      out.enumWord(source.language());
      out.word(source.version());
      out.stringId(source.file());
      endSource(mark, Utf8.encode(source.text()));
    } else if (op instanceof SourceContinuedOp
        && !(op.previous() instanceof SourceOp || op.previous() instanceof SourceContinuedOp)) {
      throw out.error("must follow the 'spirv.Source' that it continues");
    } else {
      out.encode(op, 0, 0, out.section(sectionOf(op)));
    }
  }

  private void endEntryPoint(
      int mark, String function, @Nullable String name, List<String> variables, Section section) {
    out.symbol(function);
    out.string(name == null ? function : name);
    out.symbols(variables);
    out.end(mark, section);
  }

  private int beginMode(int opcode, String function, ExecutionMode mode) {
    int mark = out.begin(opcode);
    out.symbol(function);
    out.enumWord(mode);
    return mark;
  }

  private void endSource(int firstMark, byte[] text) {
    int mark = firstMark;
    int from = 0;
    while (text.length - from > LONGEST_TEXT) {
      int to = from + LONGEST_TEXT;
      // A character's bytes stay together.
      for (int back = 0; back < 3 && (text[to] & 0xC0) == 0x80; back++) {
        to--;
      }
      out.bytes(text, from, to);
      out.end(mark, Section.SOURCES);
      mark = out.begin(Objects.requireNonNull(Instruction.of(SourceContinuedOp.KIND)).opcode());
      from = to;
    }
    out.bytes(text, from, text.length);
    out.end(mark, Section.SOURCES);
  }

  private static boolean isLine(@Nullable Operation op) {
    return op instanceof LineOp || op instanceof NoLineOp;
  }

  private Section sectionOf(Operation op) {
    if (isLine(op)) {
      if (!isLine(op.previous())) {
        afterLines = op;
        while (afterLines != null && isLine(afterLines)) {
          afterLines = afterLines.next();
        }
      }
      return afterLines instanceof FuncOp function
          ? FunctionWriter.sectionOf(function)
          : out.symbols.latestSection();
    }
    if (op instanceof SourceOp
        || op instanceof SourceContinuedOp
        || op instanceof SourceExtensionOp) {
      return Section.SOURCES;
    }
    if (op instanceof ModuleProcessedOp) {
      return Section.PROCESSES;
    }
    if (op instanceof ConditionalOp) {
      return op instanceof INTELConditionalCapabilityOp
          ? Section.CAPABILITIES
          : op instanceof INTELConditionalExtensionOp ? Section.EXTENSIONS : Section.ENTRY_POINTS;
    }
    if (!op.kind().has("InModuleScope")) {
      throw out.error("cannot be written outside a function");
    }
    return Section.MEMORY_MODEL;
  }
}
