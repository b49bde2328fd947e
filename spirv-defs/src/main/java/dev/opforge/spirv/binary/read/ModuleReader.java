package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.ExecutionMode;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.hook.Waivers;
import dev.opforge.spirv.op.ARMGraphEntryPointOp;
import dev.opforge.spirv.op.ConditionalOp;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.ExecutionModeIdOp;
import dev.opforge.spirv.op.ExecutionModeOp;
import dev.opforge.spirv.op.ExtInstImportOp;
import dev.opforge.spirv.op.LineOp;
import dev.opforge.spirv.op.ModuleProcessedOp;
import dev.opforge.spirv.op.NoLineOp;
import dev.opforge.spirv.op.SourceContinuedOp;
import dev.opforge.spirv.op.SourceExtensionOp;
import dev.opforge.spirv.op.SourceOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.StringOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.target.AvailabilityCheck;
import dev.opforge.verify.Verifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a binary into a verified module. */
public final class ModuleReader {
  private final Cursor in;
  private final Version version;
  private final FunctionRows functions;
  private final List<Capability> capabilities = new ArrayList<>();
  private final List<String> extensions = new ArrayList<>();

  /** The offsets of entry points and their modes, which are read once all else is known. */
  private final List<Integer> deferred = new ArrayList<>();

  private @Nullable AddressingModel addressingModel;
  private @Nullable MemoryModel memoryModel;

  private ModuleReader(Cursor in, Version version, boolean structurize) {
    this.in = in;
    this.version = version;
    functions = new FunctionRows(in, structurize);
  }

  /** Reads the remaining bytes of a buffer, in either byte order; see {@link #checkConformance}. */
  public static SpirvModuleOp read(
      Context context, String file, ByteBuffer binary, boolean structurize, boolean lenient) {
    int[] words = wordsOf(file, binary.slice());
    Version version = Version.KIND.byValue(context, words[1]);
    if (version == null) {
      throw new DiagnosticException(
          new Location.InBinary(file, 1, ""),
          "0x" + Integer.toHexString(words[1]) + " is no version from 1.0 to 1.6");
    }
    ModuleReader reader = new ModuleReader(new Cursor(context, file, words), version, structurize);
    SpirvModuleOp module;
    try {
      module = reader.read(new Location.InBinary(file, 0, ""));
    } catch (MalformedIrException e) {
      throw reader.in.error(e.reason());
    }
    Verifier.verify(module);
    if (!lenient) {
      if (Integer.toUnsignedLong(words[3]) > Math.max(BinaryFormat.ID_BOUND, words.length)) {
        throw new DiagnosticException(
            new Location.InBinary(file, 3, ""),
            "the id bound "
                + Integer.toUnsignedString(words[3])
                + " is past the limit of "
                + BinaryFormat.ID_BOUND);
      }
      reader.checkConformance(module);
    }
    return module;
  }

  /**
   * Checks the rules of SPIR-V on which the IR does not depend, and which a lenient reader skips.
   */
  private void checkConformance(SpirvModuleOp module) {
    LayoutCheck.check(in);
    TargetCheck.check(in);
    Map<Type, Location> types = new LinkedHashMap<>();
    for (Declaration declaration : in.ids.declarations()) {
      if (declaration.type != null && declaration.location != null) {
        types.putIfAbsent(declaration.type, declaration.location);
      }
    }
    Diagnostic missing = AvailabilityCheck.checkDeclarations(module, types);
    if (missing != null) {
      throw new DiagnosticException(missing);
    }
  }

  private static int[] wordsOf(String file, ByteBuffer bytes) {
    int size = bytes.remaining();
    BinaryFormat.checkSize(file, size);
    int magic = size < Integer.BYTES ? 0 : bytes.order(ByteOrder.LITTLE_ENDIAN).getInt(0);
    String problem = null;
    if (magic != BinaryFormat.MAGIC && Integer.reverseBytes(magic) != BinaryFormat.MAGIC) {
      problem =
          size == 0
              ? "the file is empty"
              : "the file does not start with SPIR-V's magic number"
                  + (looksLikeText(bytes) ? "; it looks like text" : "");
    } else if (size % Integer.BYTES != 0 || size < BinaryFormat.HEADER_WORDS * Integer.BYTES) {
      problem = "the binary is cut short: " + size + " bytes are not a header and whole words";
    }
    if (problem != null) {
      throw new DiagnosticException(new Location.InBinary(file, 0, ""), problem);
    }
    int[] words = new int[size / Integer.BYTES];
    bytes
        .order(magic == BinaryFormat.MAGIC ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN)
        .asIntBuffer()
        .get(words);
    return words;
  }

  private static boolean looksLikeText(ByteBuffer bytes) {
    for (int i = 0; i < Math.min(64, bytes.remaining()); i++) {
      if (bytes.get(i) >= 0 && bytes.get(i) < '\t') {
        return false;
      }
    }
    return true;
  }

  private SpirvModuleOp read(Location header) {
    while (in.next()) {
      readInstruction();
      in.expectEnd();
    }
    if (addressingModel == null || memoryModel == null) {
      throw new DiagnosticException(header, "the module has no OpMemoryModel");
    }
    for (int offset : deferred) {
      in.moveTo(offset);
      readDeferred();
      in.expectEnd();
    }
    List<Operation> leading = keepTexts();
    in.mentions.checkAllTaken();
    in.symbols.checkAllDefined();
    leading.addAll(in.globals.types.finish());
    VceAttr requirements = VceAttr.get(in.context, version, capabilities, extensions);
    SpirvModuleOp module =
        SpirvModuleOp.create(
            new Builder(in.context).setLocation(header),
            addressingModel,
            memoryModel,
            requirements,
            null);
    module.setAttribute(BinaryFormat.WORKGROUP_SIZE, in.globals.constants.workgroupSize);
    if (in.mentions.sawPlainStrings && BinaryFormat.hasStringDecorations(requirements)) {
      module.setAttribute(BinaryFormat.PLAIN_STRING_DECORATIONS, UnitAttr.UNIT);
    }
    if (!in.mentions.grouped.isEmpty()) {
      module.setAttribute(
          BinaryFormat.GROUPED_DECORATIONS,
          ArrayAttr.get(in.context, List.copyOf(in.mentions.grouped)));
    }
    Operation first = in.body.first();
    while (first instanceof SourceOp
        || first instanceof SourceContinuedOp
        || first instanceof SourceExtensionOp
        || first instanceof ModuleProcessedOp) {
      first = first.next();
    }
    for (Operation op : leading) {
      in.body.insert(op, first);
    }
    module.body().append(in.body);
    for (Operation op : in.awaitingWaivers) {
      Waivers.addTo(op);
    }
    return module;
  }

  private void readInstruction() {
    switch (in.opcode) {
      case Opcode.OpCapability -> capabilities.add(in.enumWord(Capability.KIND));
      case Opcode.OpExtension -> extensions.add(in.string());
      case Opcode.OpExtInstImport -> in.defineGlobal().importedSet = in.string();
      case Opcode.OpString -> in.defineGlobal().string = in.string();
      case Opcode.OpMemoryModel -> readMemoryModel();
      case Opcode.OpEntryPoint,
          Opcode.OpGraphEntryPointARM,
          Opcode.OpExecutionMode,
          Opcode.OpExecutionModeId ->
          defer();
      case Opcode.OpName, Opcode.OpDecorate, Opcode.OpDecorateId, Opcode.OpDecorateString ->
          in.mentions.add(false);
      case Opcode.OpMemberName,
          Opcode.OpMemberDecorate,
          Opcode.OpMemberDecorateIdEXT,
          Opcode.OpMemberDecorateString ->
          in.mentions.add(true);
      case Opcode.OpDecorationGroup -> in.mentions.defineGroup();
      case Opcode.OpGroupDecorate -> in.mentions.applyGroup(false);
      case Opcode.OpGroupMemberDecorate -> in.mentions.applyGroup(true);
      case Opcode.OpFunction, Opcode.OpGraphARM -> functions.read();
      default -> readOther();
    }
  }

  private void readMemoryModel() {
    if (memoryModel != null) {
      throw in.error("the module has a memory model already");
    }
    addressingModel = in.enumWord(AddressingModel.KIND);
    memoryModel = in.enumWord(MemoryModel.KIND);
  }

  private void readOther() {
    if (in.globals.read()) {
      return;
    }
    OpKind kind = in.ordinaryKind(in.opcode);
    if (kind == null
        || !(kind.has("InModuleScope") || kind == LineOp.KIND || kind == NoLineOp.KIND)) {
      throw in.error(
          kind == null && Opcode.nameOf(in.opcode) == null
              ? "this opcode is unknown"
              : "this instruction cannot stand outside a function");
    }
    if (kind.prototype() instanceof ConditionalOp) {
      defer();
    } else {
      in.globals.readOrdinary(kind);
    }
  }

  private void defer() {
    deferred.add(in.start);
    if (in.opcode == Opcode.OpEntryPoint) {
      in.word();
      in.names.reserveForEntryPoint(in.word(), in.string());
    }
    in.skipRest();
  }

  private void readDeferred() {
    Builder builder = in.builder(in.body);
    switch (in.opcode) {
      case Opcode.OpEntryPoint, Opcode.OpGraphEntryPointARM -> {
        ExecutionModel model =
            in.opcode == Opcode.OpEntryPoint ? in.enumWord(ExecutionModel.KIND) : null;
        String function = in.symbol();
        String name = in.string();
        String alias = name.equals(function) ? null : name;
        if (model == null) {
          ARMGraphEntryPointOp.create(builder, function, in.symbols(), alias);
        } else {
          EntryPointOp.create(builder, model, function, in.symbols(), alias);
        }
      }
      case Opcode.OpExecutionMode ->
          ExecutionModeOp.create(builder, in.symbol(), in.enumWord(ExecutionMode.KIND), in.words());
      case Opcode.OpExecutionModeId ->
          ExecutionModeIdOp.create(
              builder, in.symbol(), in.enumWord(ExecutionMode.KIND), in.constants());
      default -> in.globals.readOrdinary(Objects.requireNonNull(in.ordinaryKind(in.opcode)));
    }
  }

  /** Returns ops for the strings that nothing uses, and for strings and imports that have names. */
  private List<Operation> keepTexts() {
    List<Operation> ops = new ArrayList<>();
    for (Declaration declaration : List.copyOf(in.ids.declarations())) {
      String text = declaration.string != null ? declaration.string : declaration.importedSet;
      if (text != null
          && (in.mentions.has(declaration.id)
              || (declaration.string != null && !declaration.used))) {
        OpKind kind = declaration.string != null ? StringOp.KIND : ExtInstImportOp.KIND;
        OperationState state =
            new OperationState(in.context, kind, Objects.requireNonNull(declaration.location));
        ops.add(
            Operation.create(
                state
                    .set(0, AttrKinds.STRING, text)
                    .addAttributes(in.annotations.takeAttributes(declaration.id, kind))));
      }
    }
    return ops;
  }
}
