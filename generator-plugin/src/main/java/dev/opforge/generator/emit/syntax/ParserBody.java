package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The statements of a parser that read the text, and the locals that they read into. */
final class ParserBody {
  final NameAllocator names = Code.locals();
  final CodeBlock.Builder declarations = CodeBlock.builder();
  final CodeBlock.Builder reading = CodeBlock.builder();
  final Access access;

  private final Map<Part, String> locals = new HashMap<>();
  private final Map<Part.Value, String> typeLocals = new LinkedHashMap<>();
  private int groupDepth;

  ParserBody(Signature signature, Format format, Access access) {
    this.access = access;
    signature.parts().forEach(part -> locals.put(part, names.newName(part.accessor())));
    for (Part.Value value : Format.shownTypes(format.elements())) {
      typeLocals.put(
          value, names.newName(value.accessor() + (value.isSingle() ? "Type" : "Types")));
    }
  }

  /** Returns the values whose types are read. */
  Set<Part.Value> typed() {
    return typeLocals.keySet();
  }

  void enterGroup() {
    groupDepth++;
  }

  void leaveGroup() {
    groupDepth--;
  }

  String local(Part part) {
    return Objects.requireNonNull(locals.get(part));
  }

  String typeLocal(Part.Value value) {
    return Objects.requireNonNull(typeLocals.get(value));
  }

  static TypeName parsedType(Part part) {
    return part instanceof Part.Value ? RuntimeTypes.OPERAND_REF : part.elementType();
  }

  /** Only lists are read inside groups, and they are declared outside, empty. */
  void define(TypeName element, boolean single, String name, CodeBlock value) {
    TypeName type = single ? element : RuntimeTypes.listOf(element);
    if (groupDepth == 0) {
      reading.addStatement("$T $L = $L", type, name, value);
    } else {
      declarations.addStatement("$T $L = $T.of()", type, name, List.class);
      reading.addStatement("$L = $L", name, value);
    }
  }

  void set(Part.Attribute attribute, CodeBlock value) {
    reading.addStatement(
        "state.set($L, $L, $L)", access.slot(attribute), attribute.kind.attrKind(), value);
  }
}
