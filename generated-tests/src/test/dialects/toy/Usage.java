package com.example.toy;

import com.example.toy.enums.Access;
import com.example.toy.enums.Color;
import com.example.toy.op.AddOp;
import com.example.toy.op.AwkwardOp;
import com.example.toy.op.BinaryOp;
import com.example.toy.op.DerivedOp;
import com.example.toy.op.HalveOp;
import com.example.toy.op.LaunchOp;
import com.example.toy.op.SourceOp;
import com.example.toy.op.StartOp;
import com.example.toy.op.SubtractOp;
import com.example.toy.pass.LabelOpsPass;
import com.example.toy.type.GridType;
import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import java.util.List;
import java.util.function.Supplier;

/** Builds a module through the generated factories, accessors and setters. */
public final class Usage implements Supplier<Operation> {
  @Override
  public Operation get() {
    Context context = new Context(new PlaygroundDialect());
    Builder builder = new Builder(context);
    ModuleOp module = ModuleOp.create(builder);
    builder.moveToEnd(module.body().addBlock());
    Value x = SourceOp.create(builder, List.of(IntegerType.I32)).result(0);
    BinaryOp sum = AddOp.create(builder, x, x);
    SubtractOp.create(builder, sum.lhs(), sum.result());
    HalveOp halves = HalveOp.create(builder, SourceOp.create(builder, List.of(context.type("vector<4xf32>"))).result(0));
    Value token = StartOp.create(builder).token();
    LaunchOp launch = LaunchOp.create(builder, List.of(x));
    launch.setAfter(token);
    launch.setIns(List.of(halves.high(), launch.ins().get(0)));
    launch.setThreads(launch.threads() + Access.Read.with(Access.Run).value());
    launch.setNowait(!launch.nowait());
    DerivedOp.create(builder, GridType.get(context, 2, IntegerType.I8), Color.class_, x, x);
    AwkwardOp awkward = AwkwardOp.create(builder, x, "here", List.of(), PlaygroundConstraints.isWide(x.type()));
    awkward.setOperandsOperand(List.of(awkward.classOperand()));
    awkward.setLocationAttr(awkward.locationAttr() + "!");
    new LabelOpsPass().run(module);
    return module;
  }
}
