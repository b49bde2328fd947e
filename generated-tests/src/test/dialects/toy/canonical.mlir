module {
  toy.box @main attributes {toy.color = #toy.color<Red>, toy.rank = 3 : i32} {
    %0 = source : i32
    %1 = source : si32
    %2 = source : i8
    %3 = source : index
    %4 = source : vector<4xf32>
    %5 = source : !toy.grid<0xf32, stride = 4>
    %6:4 = source : !toy.tagged<"a", deep.blue, [1]>, !toy.options<exact = true, ratio = 1.500000e+00>, !toy.range<2 + 3>, vector<2x!toy.token>
    %token = start
    %7 = add %0, %0 : i32
    %8 = "toy.add"(%0, %1) : (i32, si32) -> i32
    %9 = toy.int.sub %0, %7 {note} : i32
    %10 = extract %5[%2] : !toy.grid<0xf32, stride = 4>
    %11:2 = halve %4 : vector<4xf32>
    %12:2 = call @main(%0, %11#1) : (i32, vector<2xf32>) -> (f32, f32)
    call @main() : () -> ()
    launch
    launch ins(%0, %4 : i32, vector<4xf32>) after %token threads(8) nowait {note}
    lock exclusive forever
    lock shared for 5 because "busy"
    "toy.lock"() <{reason = "busy"}> : () -> ()
    paint <deep.blue> x gt "Read|Run" #toy.feature<Base> fast, exact
    paint <Green> y lt "None" #toy.feature<Base> {note = #toy<dim y>}
    wait <Far>
    wait (%0 : i32)
    mark <x = 1> #toy.pin<<x = 1, y = 2>, #toy.color<class>>
    layout (%0)+%0
     done
    slice i32 %0 2 * %3 * %3 by one
    slice i32 %0 0
    say hello
    "toy.say"() <{word = "two words"}> : () -> ()
    %13 = derived <Red>, %0, %0 : i32 -> f32
    %14 = derived <Red>, %0, %0 extra(%3 : index) loc_(2.000000e+00) fast : i32 -> f32
    %15 = awkward %0, "here", true operands(%0, %0)
    inner
    both {
    }, {
      toy.inner
    }
    choose {
      toy.jump [1, 1] first(%0 : i32) others(%0, %2 : i32, i8) to ^bb1 alternatives(^bb1, ^bb2)
    ^bb1(%16: i32):  // 2 preds: ^bb0, ^bb0
      toy.fork ^bb3, ^bb3
    ^bb2(%17: i8):  // pred: ^bb0
      toy.done %17 : i8
    ^bb3:  // 2 preds: ^bb1, ^bb1
      toy.done
    } else {
      toy.done
    } cases {
      toy.done
    }, {
      toy.done
    }
    choose {
    }
  }
}
