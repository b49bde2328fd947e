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
import dev.opforge.generator.emit.Slots;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Emits the class that parses and prints an op. */
public final class OpSyntaxEmitter {
  private final Op op;
  private final Output output;
  private final Slots slots;
  private final Access access;

  /** Prepares to emit the syntax of one op. */
  public OpSyntaxEmitter(Op op, Output output) {
    this.op = op;
    this.output = output;
    slots = new Slots(op.signature());
    access = Access.ofVariable(op.signature()).named(slots);
  }

  /** Returns the class, which other ops may share. */
  public ClassName emit() {
    MethodSpec.Builder parse =
        Code.override("parse", TypeName.VOID)
            .addParameter(RuntimeTypes.OP_PARSER, "parser")
            .addParameter(RuntimeTypes.OPERATION_STATE, "state");
    MethodSpec.Builder print =
        Code.override("print", TypeName.VOID)
            .addParameter(RuntimeTypes.OP_PRINTER, "printer")
            .addParameter(RuntimeTypes.OPERATION, "op");
    List<FieldSpec> fields = List.of();
    List<CodeBlock> conditions = new ArrayList<>();
    Format format = op.format();
    if (format == null) {
      callHooks(Objects.requireNonNull(op.hooks().syntax()), parse, print);
    } else {
      OpPrinterEmitter printer = new OpPrinterEmitter(op, format, access, output);
      parse.addCode(new OpParserEmitter(op, format, access, output).emit());
      print.addCode(printer.emit());
      fields = printer.fields();
      conditions.addAll(Printability.conditions(op, format, access));
    }
    Hook printable = op.hooks().printable();
    if (printable != null) {
      conditions.add(
          output.callHook(
              printable,
              "",
              "Tells whether the custom form can express the op.",
              TypeName.BOOLEAN,
              new HookArguments().addOp(printable)));
    }
    List<MethodSpec> methods = new ArrayList<>(List.of(parse.build(), print.build()));
    if (!conditions.isEmpty()) {
      methods.add(
          Code.override("canPrint", TypeName.BOOLEAN)
              .addParameter(RuntimeTypes.OPERATION, "op")
              .addStatement("return $L", CodeBlock.join(conditions, "\n&& "))
              .build());
    }
    if (op.hooks().valueName() != null) {
      methods.add(valueName(op.hooks().valueName()));
    }
    return output.shape(
        op,
        "Syntax",
        RuntimeTypes.OP_SYNTAX,
        Stream.concat(slots.constants().stream(), fields.stream()).toList(),
        methods);
  }

  private void callHooks(Hook hook, MethodSpec.Builder parse, MethodSpec.Builder print) {
    HookArguments parsing =
        new HookArguments()
            .add(RuntimeTypes.OP_PARSER, "parser")
            .add(RuntimeTypes.OPERATION_STATE, "state");
    HookArguments printing =
        new HookArguments().add(RuntimeTypes.OP_PRINTER, "printer").addOp(hook);
    parse.addStatement(
        output.callHook(
            hook, "parse", "Parses what follows the op's name.", TypeName.VOID, parsing));
    print.addStatement(
        output.callHook(
            hook, "print", "Prints what follows the op's name.", TypeName.VOID, printing));
  }

  private MethodSpec valueName(Hook hook) {
    TypeName name = RuntimeTypes.nullable(RuntimeTypes.STRING);
    HookArguments arguments = new HookArguments().addOp(hook).add(RuntimeTypes.VALUE, "value");
    return Code.override("valueName", name)
        .addParameter(RuntimeTypes.OPERATION, "op")
        .addParameter(RuntimeTypes.VALUE, "value")
        .addStatement(
            "return $L",
            output.callHook(
                hook,
                "",
                "Returns a name for a result or region argument, or null.",
                name,
                arguments))
        .build();
  }
}
