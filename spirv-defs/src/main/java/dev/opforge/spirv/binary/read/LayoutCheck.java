package dev.opforge.spirv.binary.read;

import dev.opforge.dialect.OpKind;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.op.LineOp;
import dev.opforge.spirv.op.ModuleProcessedOp;
import dev.opforge.spirv.op.NoLineOp;
import dev.opforge.spirv.op.SourceContinuedOp;
import dev.opforge.spirv.op.SourceExtensionOp;
import dev.opforge.spirv.op.SourceOp;
import dev.opforge.spirv.shape.Opcode;
import org.jspecify.annotations.Nullable;

/** Checks the order of the instructions in a binary that has been read. */
final class LayoutCheck {
  private enum Part {
    CAPABILITIES("capabilities"),
    EXTENSIONS("extensions"),
    IMPORTS("imports"),
    MEMORY_MODEL("memory model"),
    ENTRY_POINTS("entry points"),
    EXECUTION_MODES("execution modes"),
    SOURCES("strings and sources"),
    NAMES("names"),
    PROCESSES("processes"),
    DECORATIONS("decorations"),
    GLOBALS("types, constants and variables"),
    FUNCTIONS("functions");

    final String description;

    Part(String description) {
      this.description = description;
    }
  }

  private final Cursor in;
  private Part reached = Part.CAPABILITIES;

  private LayoutCheck(Cursor in) {
    this.in = in;
  }

  static void check(Cursor in) {
    LayoutCheck check = new LayoutCheck(in);
    in.moveTo(BinaryFormat.HEADER_WORDS);
    do {
      check.checkInstruction();
    } while (in.next());
  }

  private void checkInstruction() {
    Part part = partOf(in.opcode);
    if (part != null && part.compareTo(reached) < 0) {
      throw in.error("the " + part.description + " must come before the " + reached.description);
    }
    if (part != null) {
      reached = part;
    } else if (reached.compareTo(Part.GLOBALS) < 0 && isNote()) {
      reached = Part.GLOBALS;
    }
    if (in.opcode == Opcode.OpFunction) {
      checkFunction();
    } else if (in.opcode == Opcode.OpGraphARM) {
      skipTo(Opcode.OpGraphEndARM);
    }
  }

  private void checkFunction() {
    while (in.opcode != Opcode.OpLabel && in.opcode != Opcode.OpFunctionEnd) {
      in.next();
    }
    while (in.opcode == Opcode.OpLabel || isVariable() || isNote()) {
      in.next();
    }
    for (; in.opcode != Opcode.OpFunctionEnd; in.next()) {
      if (isVariable()) {
        throw in.error("a function's variables must come before its other instructions");
      }
    }
  }

  private void skipTo(int opcode) {
    while (in.opcode != opcode) {
      in.next();
    }
  }

  private boolean isVariable() {
    return in.opcode == Opcode.OpVariable || in.opcode == Opcode.OpUntypedVariableKHR;
  }

  /** Lines and non-semantic instructions may stand almost anywhere after the decorations. */
  private boolean isNote() {
    OpKind kind = in.ordinaryKind(in.opcode);
    return in.opcode == Opcode.OpExtInst
        || in.opcode == Opcode.OpExtInstWithForwardRefsKHR
        || kind == LineOp.KIND
        || kind == NoLineOp.KIND;
  }

  /** Returns null for what has several places, and for the instructions of most extensions. */
  private @Nullable Part partOf(int opcode) {
    return switch (opcode) {
      case Opcode.OpCapability -> Part.CAPABILITIES;
      case Opcode.OpExtension -> Part.EXTENSIONS;
      case Opcode.OpExtInstImport -> Part.IMPORTS;
      case Opcode.OpMemoryModel -> Part.MEMORY_MODEL;
      case Opcode.OpEntryPoint -> Part.ENTRY_POINTS;
      case Opcode.OpExecutionMode, Opcode.OpExecutionModeId -> Part.EXECUTION_MODES;
      case Opcode.OpString -> Part.SOURCES;
      case Opcode.OpName, Opcode.OpMemberName -> Part.NAMES;
      case Opcode.OpDecorate,
          Opcode.OpDecorateId,
          Opcode.OpDecorateString,
          Opcode.OpMemberDecorate,
          Opcode.OpMemberDecorateIdEXT,
          Opcode.OpMemberDecorateString,
          Opcode.OpDecorationGroup,
          Opcode.OpGroupDecorate,
          Opcode.OpGroupMemberDecorate ->
          Part.DECORATIONS;
      case Opcode.OpUndef, Opcode.OpVariable, Opcode.OpUntypedVariableKHR -> Part.GLOBALS;
      case Opcode.OpFunction -> Part.FUNCTIONS;
      default ->
          opcode >= Opcode.OpTypeVoid && opcode <= Opcode.OpSpecConstantOp
              ? Part.GLOBALS
              : partOfOp(in.ordinaryKind(opcode));
    };
  }

  private static @Nullable Part partOfOp(@Nullable OpKind kind) {
    if (kind == SourceOp.KIND || kind == SourceContinuedOp.KIND || kind == SourceExtensionOp.KIND) {
      return Part.SOURCES;
    }
    return kind == ModuleProcessedOp.KIND ? Part.PROCESSES : null;
  }
}
