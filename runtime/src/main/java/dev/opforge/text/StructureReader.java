package dev.opforge.text;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Location;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.UnregisteredOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the structure of a text: aliases, ops, blocks and regions. */
final class StructureReader {
  /** A name before an op's {@code =}, and the number of results that it stands for. */
  private record ResultName(Spellings.Entry name, int position, int count) {}

  final LateLocations lateLocations;

  private final OpParser parser;
  private final Location file;

  /** One state for each level of ops that are being read, used again and again. */
  private final List<OperationState> states = new ArrayList<>();

  private int openOps;
  private BlockScope blocks;
  private String defaultDialect = "builtin";
  private int depth;
  private @Nullable ReadAhead ahead;

  StructureReader(OpParser parser) {
    this.parser = parser;
    blocks = new BlockScope(parser);
    lateLocations = new LateLocations(parser);
    file = new Location.InText(parser.lexer.source.name, 0, 0);
  }

  /** What the text of an op depends on, besides the names and aliases in scope. */
  record Surroundings(int depth, String defaultDialect) {}

  Surroundings surroundings() {
    return new Surroundings(depth, defaultDialect);
  }

  boolean isIn(Surroundings surroundings) {
    return depth == surroundings.depth && defaultDialect.equals(surroundings.defaultDialect);
  }

  /** Reads ops as if they stood elsewhere. */
  void assume(Surroundings surroundings) {
    depth = surroundings.depth;
    defaultDialect = surroundings.defaultDialect;
  }

  BlockScope blocks() {
    return blocks;
  }

  ModuleOp parseFile() {
    Builder builder = new Builder(parser.context());
    ModuleOp module = ModuleOp.create(builder.setLocation(file));
    Block top = module.body().addBlock();
    while (!parser.at(Token.END)) {
      if (parser.at(Token.HASH_NAME) || parser.at(Token.BANG_NAME)) {
        parseAlias();
      } else {
        parseOperation(top);
      }
    }
    parser.values.checkAllDefined();
    blocks.close();
    parser.finish();
    lateLocations.resolveIn(module);
    if (top.first() == top.last() && top.first() instanceof ModuleOp explicit) {
      explicit.remove();
      return explicit;
    }
    return module;
  }

  private void parseAlias() {
    boolean isType = parser.at(Token.BANG_NAME);
    Spellings.Entry alias = parser.current();
    String name = parser.spellings.text(alias);
    if (alias.type != null || alias.attribute != null) {
      throw parser.error("the alias '" + name + "' is defined twice");
    }
    if (name.contains(".")) {
      throw parser.error("an alias cannot have a '.' in its name");
    }
    parser.lexer.advance();
    parser.expect("=");
    if (isType) {
      alias.type = parser.parseType();
    } else {
      alias.attribute = parser.parseAttribute();
    }
  }

  private void parseOperation(Block block) {
    if (parser.atOperand()) {
      parseOperationWithResults(block);
    } else if (ahead == null || !ahead.adoptInto(block)) {
      Lexer lexer = parser.lexer;
      int lineStart = lexer.startsLine() ? lexer.lineStart() : -1;
      int nameEnd = lexer.end;
      Operation op = parseNamedOperation();
      block.append(op);
      if (ahead == null && lineStart >= 0 && op.isSelfContained() && ReadAhead.pays(parser)) {
        ahead = new ReadAhead(parser, Arrays.copyOfRange(lexer.bytes, lineStart, nameEnd));
      }
    }
  }

  /** Reads an op that shares no value or block with the text around it. */
  Operation parseLoneOperation() {
    Operation op = parseNamedOperation();
    parser.values.checkAllDefined();
    blocks.close();
    return op;
  }

  private void parseOperationWithResults(Block block) {
    int position = parser.position();
    Spellings.Entry name = parser.take(Token.VALUE_NAME, "a value such as '%name'");
    int count = parseResultCount();
    List<ResultName> others = parser.at(",") ? parseOtherResultNames() : null;
    parser.expect("=");
    Operation op = parseNamedOperation();
    block.append(op);
    long named = count;
    for (int i = 0; others != null && i < others.size(); i++) {
      named += others.get(i).count;
    }
    if (named != op.resultCount()) {
      throw parser.errorAt(
          position,
          "'"
              + op.kind().name()
              + "' has "
              + op.resultCount()
              + " results, but "
              + named
              + " are named");
    }
    parser.values.define(name, position, op.result(0), count);
    for (int i = 0, index = count; others != null && i < others.size(); i++) {
      ResultName other = others.get(i);
      parser.values.define(other.name, other.position, op.result(index), other.count);
      index += other.count;
    }
  }

  private List<ResultName> parseOtherResultNames() {
    List<ResultName> names = new ArrayList<>();
    while (parser.accept(",")) {
      int position = parser.position();
      Spellings.Entry name = parser.take(Token.VALUE_NAME, "a value such as '%name'");
      names.add(new ResultName(name, position, parseResultCount()));
    }
    return names;
  }

  private int parseResultCount() {
    if (!parser.accept(":")) {
      return 1;
    }
    int position = parser.position();
    int count = parser.parseInt();
    if (count < 1) {
      throw parser.errorAt(position, "a name stands for at least one result");
    }
    return count;
  }

  Operation parseNamedOperation() {
    int place = parser.lexer.locationNumber();
    Location location = place == 0 ? parser.lexer.location() : file;
    boolean generic = parser.at(Token.STRING);
    OpKind kind = generic ? parseQuotedName() : parseBareName();
    if (states.size() == openOps) {
      states.add(new OperationState(parser.context(), kind, location));
    }
    OperationState state = states.get(openOps++).reset(kind, location, place);
    int operandMark = parser.operandsInUse;
    String outerDialect = defaultDialect;
    defaultDialect = Objects.requireNonNullElse(kind.defaultDialect(), "");
    Operation op;
    try {
      if (generic) {
        parseGeneric(state);
      } else {
        Objects.requireNonNull(kind.syntax()).parse(parser, state);
      }
      op = Operation.create(state);
    } catch (MalformedIrException e) {
      throw new DiagnosticException(state.location(), e.reason());
    }
    defaultDialect = outerDialect;
    openOps--;
    parser.operandsInUse = operandMark;
    if (parser.at("loc")) {
      op.setLocation(parseTrailingLocation(op.location()));
    }
    return op;
  }

  private OpKind parseQuotedName() {
    int position = parser.position();
    String name = parser.parseString();
    OpKind kind = parser.context().findOp(name);
    if (kind == null) {
      throw unknownOp(position, name);
    }
    return kind;
  }

  private OpKind parseBareName() {
    int position = parser.position();
    Spellings.Entry entry = parser.take(Token.KEYWORD, "an op");
    return entry.op != null ? entry.op : findOp(position, entry);
  }

  private OpKind findOp(int position, Spellings.Entry entry) {
    Context context = parser.context();
    String name = parser.spellings.text(entry);
    OpKind kind = context.findOp(name);
    entry.op = kind;
    if (name.indexOf('.') < 0) {
      kind = context.findOp(defaultDialect + "." + name);
      kind = kind != null && kind.syntax() != null ? kind : context.findOp("builtin." + name);
    }
    if (kind == null) {
      throw unknownOp(position, name);
    }
    if (kind.syntax() == null) {
      throw parser.errorAt(position, "'" + name + "' has no custom form; put its name in quotes");
    }
    return kind;
  }

  private DiagnosticException unknownOp(int position, String name) {
    int dot = name.indexOf('.');
    boolean unknownDialect = dot > 0 && !parser.context().hasDialect(name.substring(0, dot));
    return parser.errorAt(
        position, "unknown op '" + name + (unknownDialect ? "': its dialect is not loaded" : "'"));
  }

  private void parseGeneric(OperationState state) {
    parser.expect("(");
    List<OperandRef> operands = parser.parseOperands();
    parser.expect(")");
    if (parser.accept("[")) {
      state.addSuccessors(parser.parseSuccessors());
      parser.expect("]");
    }
    if (parser.accept("<")) {
      addProperties(state, parser.attributes.parseDictionary());
      parser.expect(">");
    }
    List<Region> regions = List.of();
    if (parser.accept("(")) {
      regions = parser.parseRegions();
      parser.expect(")");
    }
    if (regions.size() < state.kind().requiredRegionCount()) {
      throw state
          .kind()
          .malformed(
              "takes "
                  + state.kind().requiredRegionCount()
                  + " regions, but has "
                  + regions.size());
    }
    parser.parseAttributeDictionary(state.addRegions(regions));
    parser.expect(":");
    FunctionType type = parser.parseFunctionType();
    state.addOperands(parser.resolve(operands, type.inputs())).addResultTypes(type.results());
  }

  void parseRegion(Region region, List<OpParser.Argument> arguments) {
    if (++depth > Limits.REGION_DEPTH) {
      throw parser.error("regions are nested deeper than the limit of " + Limits.REGION_DEPTH);
    }
    DeepWork.reach(depth);
    parser.expect("{");
    BlockScope outerBlocks = blocks;
    blocks = new BlockScope(parser);
    int mark = parser.values.open();
    Block block = null;
    if (!arguments.isEmpty()) {
      if (parser.at(Token.BLOCK_NAME)) {
        throw parser.error("a first block whose arguments are declared before it has no name");
      }
      block = region.addBlock();
      for (OpParser.Argument argument : arguments) {
        define(block, argument);
      }
    }
    while (!parser.accept("}")) {
      if (parser.at(Token.BLOCK_NAME)) {
        block = parseBlockHeader(region);
      } else if (parser.at(Token.END)) {
        throw parser.expected("'}'");
      } else {
        block = block == null ? region.addBlock() : block;
        parseOperation(block);
      }
    }
    blocks.close();
    parser.values.close(mark);
    blocks = outerBlocks;
    depth--;
  }

  private Block parseBlockHeader(Region region) {
    Block block = blocks.parseDefinition(region);
    if (parser.accept("(")) {
      while (parser.hasListItem(")", block.argumentCount())) {
        OpParser.Argument argument = parser.parseArgument();
        if (!argument.attributes().isEmpty()) {
          throw parser.errorAt(argument.name().position, "a block's argument has no attributes");
        }
        define(block, argument);
      }
    }
    parser.expect(":");
    return block;
  }

  private void define(Block block, OpParser.Argument argument) {
    if (argument.name().number != 0) {
      throw parser.errorAt(argument.name().position, "an argument's name has no '#'");
    }
    parser.values.define(
        argument.name().name,
        argument.name().position,
        block.addArgument(argument.type(), argument.location()),
        1);
  }

  Location parseTrailingLocation(Location otherwise) {
    if (!parser.accept("loc")) {
      return otherwise;
    }
    parser.expect("(");
    Location location = otherwise;
    if (parser.at(Token.HASH_NAME) && parser.current().attribute == null) {
      lateLocations.parseReplacing(otherwise);
    } else {
      location = new LocationReader(parser).parse();
    }
    parser.expect(")");
    return location;
  }

  private static void addProperties(OperationState state, DictionaryAttr properties) {
    OpKind kind = state.kind();
    for (int i = 0; i < properties.size() && !(kind.prototype() instanceof UnregisteredOp); i++) {
      if (kind.slotOf(properties.name(i)) < 0) {
        throw kind.malformed(
            "declares no attribute '"
                + properties.name(i)
                + "'; an extra one goes in plain braces");
      }
    }
    state.addAttributes(properties);
  }
}
