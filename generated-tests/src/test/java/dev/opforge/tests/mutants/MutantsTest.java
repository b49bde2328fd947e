package dev.opforge.tests.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.mutants.Mutator.Mutant;
import dev.opforge.tests.support.Corpus;
import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Compares the verifier with {@code spirv-val} on real modules that have one id swapped. */
final class MutantsTest {
  private static final long SEED = Long.getLong("mutants.seed", 1);
  private static final int PER_MODULE = Integer.getInteger("mutants.perModule", 1);
  private static final int LARGEST_MODULE_BYTES = 40_000;

  /** What {@code spirv-val} says when the rule that is broken is not about types. */
  private static final Pattern OTHER_RULES = Pattern.compile("does not dominate|[Cc]apabilit");

  /** Instructions in which {@code spirv-val} overlooks types that the specification demands. */
  private static final Pattern OVERLOOKED = Pattern.compile("Op(InBoundsPtrAccessChain|TraceNV) ");

  private record Verdicts(String mutant, Run theirs, Run ours) {
    @Override
    public String toString() {
      return mutant + ": " + (theirs.err() + ours.err()).lines().findFirst().orElse("");
    }
  }

  private static List<Verdicts> verdicts;

  @BeforeAll
  static void judgeMutants() throws IOException {
    Mutator mutator =
        new Mutator(new IdPositions(Outside.shared("grammar/spirv.core.grammar.json")), SEED);
    verdicts = new ArrayList<>();
    for (Map.Entry<String, byte[]> module : Corpus.binaries().entrySet()) {
      if (module.getValue().length <= LARGEST_MODULE_BYTES) {
        for (Mutant mutant : mutator.mutate(module.getValue(), PER_MODULE)) {
          verdicts.add(judge(module.getKey(), mutant));
        }
      }
    }
  }

  private static Verdicts judge(String original, Mutant mutant) {
    byte[] binary = mutant.binary();
    return new Verdicts(
        original + ", " + mutant.change(),
        Corpus.validate(binary),
        Run.opforge(binary, "translate", "--deserialize-spirv"));
  }

  @Test
  void refusesWhatBreaksATypeRule() {
    List<Verdicts> invalid =
        where(
            verdicts, v -> v.theirs.exitCode() != 0 && !OTHER_RULES.matcher(v.theirs.err()).find());
    List<Verdicts> missed = where(invalid, v -> v.ours.exitCode() == 0);
    System.out.printf(
        "Refused %d of %d ill-typed mutants%n", invalid.size() - missed.size(), invalid.size());
    assertThat(invalid).hasSizeGreaterThan(verdicts.size() / 2);
    assertThat(missed).hasSizeLessThanOrEqualTo(invalid.size() / 100);
  }

  @Test
  void acceptsWhatIsStillValid() {
    List<Verdicts> valid =
        where(verdicts, v -> v.theirs.exitCode() == 0 && !OVERLOOKED.matcher(v.mutant).find());
    assertThat(valid).isNotEmpty();
    assertThat(where(valid, v -> v.ours.exitCode() != 0)).isEmpty();
  }

  @Test
  void namesTheInstructionAndItsWord() {
    Pattern located = Pattern.compile("error: word \\d+ \\(Op\\w+");
    assertThat(
            where(verdicts, v -> v.ours.exitCode() != 0 && !located.matcher(v.ours.err()).find()))
        .isEmpty();
  }

  private static List<Verdicts> where(List<Verdicts> all, Predicate<Verdicts> condition) {
    return all.stream().filter(condition).toList();
  }
}
