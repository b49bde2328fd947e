package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.attr.UndefAttr;
import dev.opforge.spirv.op.ARMGraphConstantOp;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.EXTConstantCompositeReplicateOp;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.op.UndefOp;
import dev.opforge.spirv.shape.Opcode;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values of the function being read. What it uses of module level is fetched once, at its
 * start.
 */
final class LocalValues {
  private final Cursor in;
  private final Builder builder;

  /** The values and blocks by id, and the offsets between which this function defines its own. */
  private @Nullable Object[] own = {};

  private int from;
  private int to;

  /** The fetched values by their declarations' indices, and the scope that each belongs to. */
  private @Nullable Value[] fetched = new Value[64];

  private int[] scopes = new int[64];
  private int scope;
  private @Nullable Block prologue;

  LocalValues(Cursor in) {
    this.in = in;
    builder = new Builder(in.context);
  }

  /** Starts a computation that defines no ids; the ops that fetch values go to a block's end. */
  void startScope(Block block) {
    scope++;
    prologue = block;
  }

  /** Starts a function whose instructions lie between two offsets. */
  void startFunction(Block block, int start, int end, @Nullable Object[] table) {
    startScope(block);
    own = table;
    from = start;
    to = end;
  }

  boolean isOwn(int id) {
    int offset = in.ids.offsetOf(id);
    return offset >= from && offset < to;
  }

  void define(int id, Value value) {
    own[id] = value;
  }

  void defineLabel(int id, Block block) {
    own[id] = block;
  }

  /** Returns the block of a label, which may come later. */
  Block block(int id) {
    if (!isOwn(in.ids.checked(id)) || in.ids.opcodeOf(id) != Opcode.OpLabel) {
      throw in.error("%" + id + " is no label of this function");
    }
    if (own[id] instanceof Block known) {
      return known;
    }
    Block block = new Block(in.context);
    own[id] = block;
    return block;
  }

  Value resolve(int id) {
    return isOwn(id) && own[id] instanceof Value value ? value : global(in.declarationOf(id));
  }

  private Value global(Declaration declaration) {
    int index = declaration.index;
    if (index >= scopes.length) {
      scopes = Arrays.copyOf(scopes, Math.max(index + 1, scopes.length * 2));
      fetched = Arrays.copyOf(fetched, scopes.length);
    }
    Value value = scopes[index] == scope ? fetched[index] : null;
    if (value == null) {
      value = fetch(declaration);
      fetched[index] = value;
      scopes[index] = scope;
    }
    return value;
  }

  private Value fetch(Declaration declaration) {
    Type type = declaration.valueType;
    if (type == null || prologue == null) {
      throw in.misused(declaration, "a value that can be used here");
    }
    declaration.markUsed();
    builder.moveToEnd(prologue).setLocation(Objects.requireNonNull(declaration.location));
    Attribute constant = declaration.constant;
    boolean annotated = in.mentions.has(declaration.id);
    if (constant instanceof ArrayAttr
        || (annotated && (constant != null || declaration.graphConstant != null))) {
      // What these become depends on the functions that have used them before.
      in.awaitTurn();
    }
    if (declaration.graphConstant != null) {
      Operation op = ARMGraphConstantOp.create(builder, type, declaration.graphConstant);
      for (Map.Entry<String, Attribute> entry :
          in.annotations.takeAttributes(declaration.id, op.kind()).toMap().entrySet()) {
        op.setAttribute(entry.getKey(), entry.getValue());
      }
      return op.result();
    }
    if (constant == null
        || (annotated && declaration.hasOp)
        || !in.globals.constants.maySpellOut(declaration)) {
      String symbol = in.symbols.symbolOf(declaration);
      return (declaration.isVariable
              ? AddressOfOp.create(builder, type, symbol)
              : ReferenceOfOp.create(builder, type, symbol))
          .result();
    }
    if (declaration.replicated) {
      return EXTConstantCompositeReplicateOp.create(builder, type, constant).result();
    }
    return (constant instanceof UndefAttr
            ? UndefOp.create(builder, type)
            : ConstantOp.create(builder, type, constant))
        .result();
  }
}
