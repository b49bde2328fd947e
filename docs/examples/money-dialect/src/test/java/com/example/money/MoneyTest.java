package com.example.money;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.money.pass.MoneyNormalizePass;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.text.Text;
import org.junit.jupiter.api.Test;

/** The generated tests cover syntax and constraints; these cover the hooks and the pattern. */
class MoneyTest {
  private static final String START =
      """
      !euros = !money.amount<"EUR">
      %a, %b = "bank.balances"() : () -> (!euros, !euros)
      """;

  private final Context context = new Context(new MoneyDialect()).allowUnregisteredDialects(true);

  @Test
  void normalizingSwapsTheOperands() {
    String body = "%c = money.greater %a, %b : !euros\n\"bank.report\"(%c) : (i1) -> ()";
    Operation module = Text.parse(context, START + body);
    new MoneyNormalizePass().run(module);
    String text = Text.print(module);
    assertTrue(text.contains("money.less %0#1, %0#0"), text);
  }

  @Test
  void anExchangeChangesTheCurrency() {
    assertRefused("%c = money.exchange %a at 1.0 : !euros to !euros", "must change the currency");
  }

  @Test
  void aCurrencyIsACode() {
    assertRefused("!bad = !money.amount<\"euro\">", "three capital letters");
  }

  private void assertRefused(String line, String reason) {
    String message =
        assertThrows(DiagnosticException.class, () -> Text.parse(context, START + line))
            .getMessage();
    assertTrue(message.startsWith("<text>:3:") && message.contains(reason), message);
  }
}
