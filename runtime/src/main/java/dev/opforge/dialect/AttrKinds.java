package dev.opforge.dialect;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import java.util.List;

/** The built-in kinds of attribute. */
public final class AttrKinds {
  /** {@code AnyAttr}. */
  public static final AttrKind<Attribute> ANY = new ClassKind<>(Attribute.class, "an attribute");

  /** {@code TypedAttr}. */
  public static final AttrKind<TypedAttr> TYPED = new ClassKind<>(TypedAttr.class, "a typed value");

  /** {@code IntegerAttr}. */
  public static final AttrKind<IntegerAttr> INTEGER =
      new ClassKind<>(IntegerAttr.class, "an integer");

  /** {@code ArrayAttr}. */
  public static final AttrKind<ArrayAttr> ARRAY = new ClassKind<>(ArrayAttr.class, "an array");

  /** {@code DictionaryAttr}. */
  public static final AttrKind<DictionaryAttr> DICTIONARY =
      new ClassKind<>(DictionaryAttr.class, "a dictionary");

  /** {@code ElementsAttr}. */
  public static final AttrKind<ElementsAttr> ELEMENTS =
      new ClassKind<>(ElementsAttr.class, "dense elements");

  /** {@code SymbolRefAttr}. */
  public static final AttrKind<SymbolRefAttr> SYMBOL_REF =
      new ClassKind<>(SymbolRefAttr.class, "a symbol reference");

  /** {@code I32Attr}. */
  public static final AttrKind<Integer> I32 = new ScalarKinds.Int32();

  /** {@code I64Attr}. */
  public static final AttrKind<Long> I64 = new ScalarKinds.Int64();

  /** {@code F32Attr}. */
  public static final AttrKind<Float> F32 = new ScalarKinds.Float32();

  /** {@code F64Attr}. */
  public static final AttrKind<Double> F64 = new ScalarKinds.Float64();

  /** {@code BoolAttr}. */
  public static final AttrKind<Boolean> BOOL = new ScalarKinds.Bool();

  /** {@code UnitAttr}, whose value says whether it is present. */
  public static final AttrKind<Boolean> UNIT = new ScalarKinds.Unit();

  /** {@code StrAttr}. */
  public static final AttrKind<String> STRING = new ScalarKinds.Str();

  /** {@code SymbolNameAttr}: a string that is written {@code @name}. */
  public static final AttrKind<String> SYMBOL_NAME = new ScalarKinds.SymbolName();

  /** {@code FlatSymbolRefAttr}. */
  public static final AttrKind<String> FLAT_SYMBOL_REF = new ScalarKinds.FlatSymbolRef();

  /** {@code TypeAttr}. */
  public static final AttrKind<Type> TYPE = new ScalarKinds.OfType<>(Type.class, "a type");

  /** {@code FunctionTypeAttr}. */
  public static final AttrKind<FunctionType> FUNCTION_TYPE =
      new ScalarKinds.OfType<>(FunctionType.class, "a function type");

  /** {@code I32ArrayAttr}. */
  public static final AttrKind<List<Integer>> I32_ARRAY = new ListKinds.Int32Array();

  /** {@code I64ArrayAttr}. */
  public static final AttrKind<List<Long>> I64_ARRAY =
      new ListKinds.ArrayOf<>(I64, "an array of i64");

  /** {@code StrArrayAttr}. */
  public static final AttrKind<List<String>> STRING_ARRAY =
      new ListKinds.ArrayOf<>(STRING, "an array of strings");

  /** {@code TypeArrayAttr}. */
  public static final AttrKind<List<Type>> TYPE_ARRAY =
      new ListKinds.ArrayOf<>(TYPE, "an array of types");

  /** {@code SymbolRefArrayAttr}. */
  public static final AttrKind<List<String>> SYMBOL_REF_ARRAY =
      new ListKinds.ArrayOf<>(FLAT_SYMBOL_REF, "an array of symbol references");

  /** {@code DictArrayAttr}. */
  public static final AttrKind<List<DictionaryAttr>> DICTIONARY_ARRAY =
      new ListKinds.ArrayOf<>(DICTIONARY, "an array of dictionaries");

  /** {@code DenseI32ArrayAttr}. */
  public static final AttrKind<List<Integer>> DENSE_I32_ARRAY =
      new ListKinds.Dense<>(I32, IntegerType.I32, "an array<i32>");

  /** {@code DenseI64ArrayAttr}. */
  public static final AttrKind<List<Long>> DENSE_I64_ARRAY =
      new ListKinds.Dense<>(I64, IntegerType.I64, "an array<i64>");

  private AttrKinds() {}
}
