package dev.opforge.tests.robustness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Damages a file in one way. Half the ways respect its structure, so that they get past the lexer.
 */
final class Damage {
  private static final int[] ODD_WORDS = {
    0, 1, 2, 3, 4, 8, 16, 64, 0xFFFF, 0x10000, 0x3FFFFE, Integer.MAX_VALUE, Integer.MIN_VALUE, -1
  };
  private static final String[] ODD_NUMBERS = {
    "0",
    "1",
    "-1",
    "3",
    "65",
    "65536",
    "2147483647",
    "4294967295",
    "4294967296",
    "9223372036854775807",
    "0.5"
  };
  private static final Pattern TOKEN = Pattern.compile("\"[^\"\n]*\"|[%@^!#]?[\\w.]+|\\S");
  private static final Pattern PHRASE =
      Pattern.compile(
          "[!#]?[\\w.]+<([^<>\n]|<[^<>\n]*>){0,80}>|\\b[suf]?[if]\\d+|\\[[^\\[\\]\n]*]|\\{[^{}\n]*}");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern ENTRY = Pattern.compile("\\w+: [^,{}\n]+, ");
  private static final Pattern SETTING =
      Pattern.compile("(?<=: )(\\{[^{}\n]*}|\\[[^\\]\n]*]|[\\w<>]+)");
  private static final Pattern LINE = Pattern.compile(".*\n");

  private final SplittableRandom random;
  private final byte[] file;
  private final byte[] donor;

  /** Pieces that are spliced in come from the donor, another file of the same sort. */
  Damage(SplittableRandom random, byte[] file, byte[] donor) {
    this.random = random;
    this.file = file;
    this.donor = donor;
  }

  byte[] toBinary() {
    int word = random.nextInt(file.length / 4) * 4;
    return switch (random.nextInt(10)) {
      case 0 -> Arrays.copyOf(file, random.nextBoolean() ? word : random.nextInt(file.length));
      case 1, 2 -> flipBit();
      case 3 -> zero(word, 4 + 4 * random.nextInt(3));
      case 4 -> withWord(word, ODD_WORDS[random.nextInt(ODD_WORDS.length)]);
      case 5 -> withWord(word, 1 + random.nextInt(words(file).getInt(12)));
      case 6 -> withOpcodeOfDonor();
      default -> splice(instructions(file), instructions(donor));
    };
  }

  byte[] toText() {
    return switch (random.nextInt(12)) {
      case 0 -> Arrays.copyOf(file, random.nextInt(file.length));
      case 1 -> flipBit();
      case 2 -> zero(random.nextInt(file.length), 1 + random.nextInt(4));
      case 3, 4 ->
          replace(
              pick(find(NUMBER, file)),
              ODD_NUMBERS[random.nextInt(ODD_NUMBERS.length)].getBytes(ISO_8859_1));
      case 5 -> splice(find(LINE, file), find(LINE, donor));
      case 6, 7 -> replace(pick(find(PHRASE, file)), pick(find(PHRASE, donor)).of(donor));
      case 8, 9 ->
          replaceEverywhere(pick(find(PHRASE, file)).of(file), pick(find(PHRASE, donor)).of(donor));
      default -> splice(find(TOKEN, file), find(TOKEN, donor));
    };
  }

  byte[] toDefinitions() {
    return switch (random.nextInt(8)) {
      case 0 -> toText();
      case 1 -> splice(find(LINE, file), find(LINE, donor));
      case 2 -> splice(find(ENTRY, file), find(ENTRY, donor));
      case 3 -> splice(find(TOKEN, file), find(TOKEN, donor));
      case 4 -> replace(pick(find(SETTING, file)), pick(find(SETTING, donor)).of(donor));
      case 5 ->
          replaceEverywhere(pick(find(WORD, file)).of(file), pick(find(WORD, donor)).of(donor));
      default -> replace(pick(find(WORD, file)), pick(find(WORD, file)).of(file));
    };
  }

  private record Span(int from, int to) {
    byte[] of(byte[] bytes) {
      return Arrays.copyOfRange(bytes, from, to);
    }
  }

  private byte[] flipBit() {
    byte[] damaged = file.clone();
    damaged[random.nextInt(file.length)] ^= (byte) (1 << random.nextInt(8));
    return damaged;
  }

  private byte[] zero(int from, int length) {
    byte[] damaged = file.clone();
    Arrays.fill(damaged, from, Math.min(file.length, from + length), (byte) 0);
    return damaged;
  }

  private byte[] withWord(int offset, int word) {
    return words(file.clone()).putInt(offset, word).array();
  }

  private byte[] withOpcodeOfDonor() {
    short opcode = words(donor).getShort(pick(instructions(donor)).from);
    return words(file.clone()).putShort(pick(instructions(file)).from, opcode).array();
  }

  /** Deletes, replaces, repeats or moves a piece, or inserts one of the donor. */
  private byte[] splice(List<Span> own, List<Span> foreign) {
    Span place = pick(own);
    Span before = new Span(place.from, place.from);
    Span other = pick(own);
    return switch (random.nextInt(6)) {
      case 0 -> replace(place, new byte[0]);
      case 1 -> replace(place, other.of(file));
      case 2 -> replace(before, other.of(file));
      case 3 -> replace(place, pick(foreign).of(donor));
      case 4 -> replace(before, pick(foreign).of(donor));
      default -> move(other, place.from);
    };
  }

  private byte[] move(Span piece, int position) {
    byte[] rest = replace(piece, new byte[0]);
    int target = position > piece.from ? position - (piece.to - piece.from) : position;
    return new Damage(random, rest, donor).replace(new Span(target, target), piece.of(file));
  }

  private byte[] replace(Span span, byte[] replacement) {
    return ByteBuffer.allocate(file.length - (span.to - span.from) + replacement.length)
        .put(file, 0, span.from)
        .put(replacement)
        .put(file, span.to, file.length - span.to)
        .array();
  }

  private byte[] replaceEverywhere(byte[] old, byte[] replacement) {
    String text = new String(file, ISO_8859_1);
    return old.length == 0
        ? file
        : text.replace(new String(old, ISO_8859_1), new String(replacement, ISO_8859_1))
            .getBytes(ISO_8859_1);
  }

  private Span pick(List<Span> spans) {
    return spans.isEmpty() ? new Span(0, 0) : spans.get(random.nextInt(spans.size()));
  }

  private static List<Span> find(Pattern pattern, byte[] text) {
    return pattern
        .matcher(new String(text, ISO_8859_1))
        .results()
        .map((MatchResult match) -> new Span(match.start(), match.end()))
        .toList();
  }

  private static List<Span> instructions(byte[] binary) {
    List<Span> spans = new ArrayList<>();
    ByteBuffer words = words(binary);
    for (int at = 20; at < binary.length; at = spans.get(spans.size() - 1).to) {
      spans.add(new Span(at, at + 4 * (words.getInt(at) >>> 16)));
    }
    return spans;
  }

  private static ByteBuffer words(byte[] binary) {
    return ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN);
  }
}
