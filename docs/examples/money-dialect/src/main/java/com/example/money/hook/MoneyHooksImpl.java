package com.example.money.hook;

import com.example.money.op.ExchangeOp;
import com.example.money.pass.MoneyNormalizePass;
import com.example.money.pattern.MoneyPatterns;
import com.example.money.type.AmountType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.rewrite.GreedyDriver;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.rewrite.Rewriter;
import org.jspecify.annotations.Nullable;

/** What {@code money.yaml} cannot say. */
final class MoneyHooksImpl implements MoneyHooks {
  @Override
  public @Nullable String verifyCurrency(AmountType type) {
    return type.currency().matches("[A-Z]{3}") ? null : "a currency is three capital letters";
  }

  @Override
  public @Nullable Diagnostic verifyExchange(ExchangeOp op, SymbolTables symbols) {
    if (op.source().type().equals(op.target().type())) {
      return op.error("must change the currency");
    }
    return op.rate() > 0 ? null : op.error("needs a positive rate");
  }

  @Override
  public void moneyNormalize(Operation root, MoneyNormalizePass pass) {
    GreedyDriver.apply(root, new PatternSet<Rewriter>().add(new MoneyPatterns()));
  }
}
