package dev.opforge.support;

/** A text with values, regions, block arguments, a loop, and a use that precedes its definition. */
public final class Sample {
  public static final String TEXT =
      """
      %a = "t.a"() : () -> i32
      %b = "t.b"(%a, %a) : (i32, i32) -> i32
      %outer = "t.outer"(%b) ({
        "t.enter"()[^define] : () -> ()
      ^use(%argument: i32):
        "t.use"(%late, %argument, %a)[^define] : (i32, i32, i32) -> ()
      ^define:
        %late = "t.late"() ({
          "t.inner"() : () -> ()
        }, {
        }) : () -> i32
        "t.repeat"()[^use] : () -> ()
      }) : (i32) -> i32
      "t.last"() : () -> ()
      """;

  private Sample() {}
}
