package dev.opforge.spirv.hook;

import dev.opforge.ir.Type;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.TensorARMType;
import dev.opforge.spirv.type.TypeOperands;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of vectors, matrices, arrays, structs and tensors. */
final class Composites {
  private Composites() {}

  static boolean isComposite(Type type) {
    return type instanceof StructType || uniformPart(type) != null;
  }

  /** Returns the number of parts, which may be {@link Components#UNKNOWN}. */
  static long partCount(Type composite) {
    if (composite instanceof StructType struct) {
      return struct.memberTypes().size();
    }
    if (composite instanceof ArrayType array) {
      return TypeOperands.valueOf(array.length());
    }
    if (composite instanceof MatrixType matrix) {
      return matrix.columnCount();
    }
    if (composite instanceof TensorARMType tensor && tensor.elementCount() > 0) {
      return tensor.elementCount();
    }
    return Components.isVector(composite) ? Components.count(composite) : Components.UNKNOWN;
  }

  /** Returns the type of one part, or null if there is no such part. */
  static @Nullable Type part(Type composite, long index) {
    long count = partCount(composite);
    if (index < 0 || (count != Components.UNKNOWN && index >= count)) {
      return null;
    }
    return composite instanceof StructType struct
        ? struct.memberTypes().get((int) index)
        : uniformPart(composite);
  }

  /** Returns the type that a path of indices leads to, or null if it leads nowhere. */
  static @Nullable Type part(Type composite, List<Integer> path) {
    Type part = path.isEmpty() ? null : composite;
    for (int i = 0; part != null && i < path.size(); i++) {
      part = part(part, path.get(i));
    }
    return part;
  }

  /** Says why a path of indices leads nowhere. */
  static String whyNoPart(Type composite, List<Integer> path) {
    for (int index : path) {
      Type part = part(composite, index);
      if (part == null) {
        return "has the index " + index + ", but '" + composite + "' has no such part";
      }
      composite = part;
    }
    return "needs at least one index";
  }

  /** Returns the one type that all parts have, or null for a struct or a type without parts. */
  static @Nullable Type uniformPart(Type type) {
    if (type instanceof ArrayType array) {
      return array.elementType();
    }
    if (type instanceof RuntimeArrayType array) {
      return array.elementType();
    }
    if (type instanceof MatrixType matrix) {
      return matrix.columnType();
    }
    if (type instanceof TensorARMType tensor) {
      return tensor.elementType();
    }
    Type element = Components.arithmeticElement(type);
    return element == type ? null : element;
  }

  /** Returns the type of both members of a struct of two equal members, and otherwise null. */
  static @Nullable Type pairedMember(Type type) {
    List<Type> members = members(type);
    return members.size() == 2 && members.get(0) == members.get(1) ? members.get(0) : null;
  }

  /** Returns the members of a struct, and nothing for other types. */
  static List<Type> members(Type type) {
    return type instanceof StructType struct ? struct.memberTypes() : List.of();
  }

  /** Tests whether two types are the same once the decorations of arrays and structs are gone. */
  static boolean matchLogically(Type first, Type second) {
    record Pair(Type left, Type right) {}
    Deque<Pair> pending = new ArrayDeque<>(List.of(new Pair(first, second)));
    Set<Pair> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Pair pair = pending.pop();
      if (pair.left == pair.right || !seen.add(pair)) {
        continue;
      }
      if (!Components.agree(partCount(pair.left), partCount(pair.right))) {
        return false;
      }
      if (pair.left instanceof ArrayType left && pair.right instanceof ArrayType right) {
        pending.push(new Pair(left.elementType(), right.elementType()));
      } else if (pair.left instanceof StructType left && pair.right instanceof StructType right) {
        for (int i = 0; i < left.memberTypes().size(); i++) {
          if (left.memberTypes().get(i) != right.memberTypes().get(i)) {
            pending.push(new Pair(left.memberTypes().get(i), right.memberTypes().get(i)));
          }
        }
      } else {
        return false;
      }
    }
    return true;
  }
}
