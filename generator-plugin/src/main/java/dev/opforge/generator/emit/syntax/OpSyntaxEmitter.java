package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.HookArguments;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.emit.TypeCode;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.TypeInference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Emits the class that parses and prints an op. */
public final class OpSyntaxEmitter {
  private final Op op;
  private final Output output;
  private final Access access;

  /** Prepares to emit the syntax of one op. */
  public OpSyntaxEmitter(Op op, Output output) {
    this.op = op;
    this.output = output;
    access = Access.ofVariable(op.signature());
  }

  static boolean leavesResultsToHook(Op op, Format format) {
    return op.hooks().inferResultTypes() != null && Format.shownTypes(format.elements()).stream().noneMatch(value -> value.isResult);
  }

  /** Returns the class, which other ops may share. */
  public ClassName emit() {
    MethodSpec.Builder parse = Code.override("parse", TypeName.VOID).addParameter(RuntimeTypes.OP_PARSER, "parser").addParameter(RuntimeTypes.OPERATION_STATE, "state");
    MethodSpec.Builder print = Code.override("print", TypeName.VOID).addParameter(RuntimeTypes.OP_PRINTER, "printer").addParameter(RuntimeTypes.OPERATION, "op");
    List<FieldSpec> fields = List.of();
    List<CodeBlock> conditions = new ArrayList<>();
    Format format = op.format();
    if (format == null) {
      callHooks(Objects.requireNonNull(op.hooks().syntax()), parse, print);
    } else {
      OpPrinterEmitter printer = new OpPrinterEmitter(op, format, output);
      parse.addCode(new OpParserEmitter(op, format, output).emit());
      print.addCode(printer.emit());
      fields = printer.fields();
      requireInferredTypes(format, conditions);
      requireAnchors(format, conditions);
      requireBlocks(format, conditions);
    }
    Hook printable = op.hooks().printable();
    if (printable != null) {
      conditions.add(output.callHook(printable, "", "Tells whether the custom form can express the op.", TypeName.BOOLEAN, new HookArguments().addOp(printable)));
    }
    List<MethodSpec> methods = new ArrayList<>(List.of(parse.build(), print.build()));
    if (!conditions.isEmpty()) {
      methods.add(Code.override("canPrint", TypeName.BOOLEAN).addParameter(RuntimeTypes.OPERATION, "op").addStatement("return $L", CodeBlock.join(conditions, "\n&& ")).build());
    }
    if (op.hooks().valueName() != null) {
      methods.add(valueName(op.hooks().valueName()));
    }
    return output.shape(op, "Syntax", RuntimeTypes.OP_SYNTAX, fields, methods);
  }

  private void callHooks(Hook hook, MethodSpec.Builder parse, MethodSpec.Builder print) {
    HookArguments parsing = new HookArguments().add(RuntimeTypes.OP_PARSER, "parser").add(RuntimeTypes.OPERATION_STATE, "state");
    HookArguments printing = new HookArguments().add(RuntimeTypes.OP_PRINTER, "printer").addOp(hook);
    parse.addStatement(output.callHook(hook, "parse", "Parses what follows the op's name.", TypeName.VOID, parsing));
    print.addStatement(output.callHook(hook, "print", "Prints what follows the op's name.", TypeName.VOID, printing));
  }

  private MethodSpec valueName(Hook hook) {
    TypeName name = RuntimeTypes.nullable(RuntimeTypes.STRING);
    HookArguments arguments = new HookArguments().addOp(hook).add(RuntimeTypes.VALUE, "value");
    return Code.override("valueName", name)
        .addParameter(RuntimeTypes.OPERATION, "op")
        .addParameter(RuntimeTypes.VALUE, "value")
        .addStatement("return $L", output.callHook(hook, "", "Returns a name for a result or region argument, or null.", name, arguments))
        .build();
  }

  /** The types that the parser would guess must be the actual ones. */
  private void requireInferredTypes(Format format, List<CodeBlock> conditions) {
    boolean byHook = leavesResultsToHook(op, format);
    TypeInference.infer(op.signature(), Format.shownTypes(format.elements())).forEach((value, inferred) -> {
      CodeBlock type = TypeCode.build(inferred.source(), CodeBlock.of("op.context()"), access::typeOf, false);
      if (!value.isSingle() && (!inferred.exact() || inferred.source() instanceof TypeInference.Derived)) {
        conditions.add(CodeBlock.of("$T.allHaveType($L, $L)", RuntimeTypes.CHECKS, access.list(value), type));
      } else if (!inferred.exact() && !(value.isResult && byHook)) {
        conditions.add(CodeBlock.of("$L == $L", access.typeOf(value), type));
      }
    });
    if (byHook) {
      conditions.add(CodeBlock.of("$T.inferredResults(op) == null", RuntimeTypes.CHECKS));
    }
  }

  /** What stands in a group appears only together with its anchor, or only without it. */
  private void requireAnchors(Format format, List<CodeBlock> conditions) {
    for (Element element : Format.flatten(format.elements())) {
      if (element instanceof Format.Group group) {
        CodeBlock anchored = access.isPresent(group.anchor());
        for (Part part : mentioned(group.then())) {
          if (part != group.anchor()) {
            conditions.add(CodeBlock.of("($L || !($L))", anchored, access.isPresent(part)));
          }
        }
        for (Part part : mentioned(group.otherwise())) {
          conditions.add(CodeBlock.of("!($L && $L)", anchored, access.isPresent(part)));
        }
      }
    }
  }

  private static Set<Part> mentioned(List<Element> elements) {
    Set<Part> parts = new LinkedHashSet<>(Format.shownParts(elements));
    parts.addAll(Format.shownTypes(elements));
    return parts;
  }

  /** Empty braces stand either for no block or for one without ops, never for both. */
  private void requireBlocks(Format format, List<CodeBlock> conditions) {
    for (Element element : Format.flatten(format.elements())) {
      if (element instanceof Format.Variable variable && variable.part() instanceof Part.Region region && !region.sized) {
        boolean isAnchor = region.isSingle() && Format.flatten(format.elements()).stream().anyMatch(other -> other instanceof Format.Group group && group.anchor() == region);
        boolean byHook = Format.flatten(format.elements()).stream().anyMatch(other -> other instanceof Format.Custom custom && custom.arguments().contains(element));
        CodeBlock regions = region.isSingle() ? CodeBlock.of("$T.of($L)", List.class, access.get(region)) : access.list(region);
        if (!byHook && op.implicitTerminator() != null && !isAnchor) {
          conditions.add(CodeBlock.of("$T.allHaveBlocks($L)", RuntimeTypes.CHECKS, regions));
        } else if (!byHook && op.traits().contains("NoTerminator")) {
          conditions.add(CodeBlock.of("$T.noneHasBareBlock($L)", RuntimeTypes.CHECKS, regions));
        }
      }
    }
  }
}
