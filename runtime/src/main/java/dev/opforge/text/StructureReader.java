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
import dev.opforge.ir.Walk;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the structure of a text: aliases, ops, blocks and regions. */
final class StructureReader {
  /** A name before an op's {@code =}, linked to the next one. */
  private static final class ResultName {
    final Spellings.Entry name;
    final int position;
    final int count;
    @Nullable ResultName next;

    ResultName(Spellings.Entry name, int position, int count) {
      this.name = name;
      this.position = position;
      this.count = count;
    }
  }

  /** A location alias, which may be defined after its use. */
  private record LateLocation(Spellings.Entry alias, int position) {}

  private final OpParser parser;
  private final Map<Location, LateLocation> lateLocations = new IdentityHashMap<>();
  private BlockScope blocks;
  private @Nullable OperationState spareState;
  private String defaultDialect = "builtin";
  private int depth;

  StructureReader(OpParser parser) {
    this.parser = parser;
    blocks = new BlockScope(parser);
  }

  BlockScope blocks() {
    return blocks;
  }

  ModuleOp parseFile() {
    Builder builder = new Builder(parser.context());
    ModuleOp module =
        ModuleOp.create(builder.setLocation(new Location.InText(parser.lexer.source.name, 0, 0)));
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
    if (!lateLocations.isEmpty()) {
      resolveLateLocations(module);
    }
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
    if (!parser.atOperand()) {
      parseNamedOperation(block);
      return;
    }
    ResultName first = parseResultName();
    long count = first.count;
    for (ResultName last = first; parser.accept(","); count += last.count) {
      last = last.next = parseResultName();
    }
    parser.expect("=");
    Operation op = parseNamedOperation(block);
    if (count != op.resultCount()) {
      throw parser.errorAt(
          first.position,
          "'"
              + op.kind().name()
              + "' has "
              + op.resultCount()
              + " results, but "
              + count
              + " are named");
    }
    int index = 0;
    for (ResultName each = first; each != null; each = each.next) {
      parser.values.define(each.name, each.position, op.result(index), each.count);
      index += each.count;
    }
  }

  private ResultName parseResultName() {
    int position = parser.position();
    Spellings.Entry name = parser.take(Token.VALUE_NAME, "a value such as '%name'");
    return new ResultName(name, position, parser.accept(":") ? parseResultCount() : 1);
  }

  private int parseResultCount() {
    int position = parser.position();
    int count = parser.parseInt();
    if (count < 1) {
      throw parser.errorAt(position, "a name stands for at least one result");
    }
    return count;
  }

  Operation parseNamedOperation(Block block) {
    Location location = parser.lexer.location();
    boolean generic = parser.at(Token.STRING);
    OpKind kind = generic ? parseQuotedName() : parseBareName();
    OperationState state =
        spareState == null
            ? new OperationState(parser.context(), kind, location)
            : spareState.reset(kind, location);
    spareState = null;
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
      throw new DiagnosticException(location, e.reason());
    }
    defaultDialect = outerDialect;
    spareState = state;
    op.setLocation(parseTrailingLocation(location));
    block.append(op);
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
      int position = parser.position();
      lateLocations.put(
          otherwise, new LateLocation(parser.take(Token.HASH_NAME, "an alias"), position));
    } else {
      location = new LocationReader(parser).parse();
    }
    parser.expect(")");
    return location;
  }

  private void resolveLateLocations(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      op.setLocation(resolve(op.location()));
      for (Region region : op.regions()) {
        for (Block block : region) {
          for (int i = 0; i < block.argumentCount(); i++) {
            block.argument(i).setLocation(resolve(block.argument(i).location()));
          }
        }
      }
    }
  }

  private Location resolve(Location location) {
    LateLocation late = lateLocations.get(location);
    return late == null ? location : new LocationReader(parser).resolve(late.position, late.alias);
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
