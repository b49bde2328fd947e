# yaml-language-server: $schema=../../../target/opforge-schema/definitions.json
dialect: money
package: com.example.money
summary: Sums of money, whose currency is part of their type.

types:
  Amount:
    summary: A sum in one currency.
    mnemonic: amount
    parameters: {currency: string}
    hooks: {verify: verifyCurrency}
    examples: ['!money.amount<"EUR">', '!money.amount<"JPY">']

constraints:
  Amount: {summary: an amount, type: Amount}

families:
  Comparison:
    traits: [Pure]
    typeVariables: {T: Amount}
    arguments: {lhs: T, rhs: T}
    results: {result: I1}
    assemblyFormat: "$lhs `,` $rhs attr-dict `:` type($lhs)"

ops:
  add:
    summary: Adds two amounts of one currency.
    traits: [Pure, Commutative]
    typeVariables: {T: Amount}
    arguments: {lhs: T, rhs: T}
    results: {sum: T}
    assemblyFormat: "$lhs `,` $rhs attr-dict `:` type($sum)"
  less:
    family: Comparison
    summary: Tests whether the first amount is the smaller.
  greater:
    family: Comparison
    summary: Tests whether the first amount is the larger.
  exchange:
    summary: Converts an amount to another currency.
    description: The currencies **differ**, and `rate` is positive.
    traits: [Pure]
    arguments: {source: Amount, rate: F32Attr}
    results: {target: Amount}
    assemblyFormat: "$source `at` $rate attr-dict `:` type($source) `to` type($target)"
    hooks: {verify: verifyExchange}
    examples:
      - |
        // given %price: !money.amount<"EUR">
        %yen = money.exchange %price at 160.5 : !money.amount<"EUR"> to !money.amount<"JPY">

patterns:
  - {from: greater, to: less, operands: [rhs, lhs]}

passes:
  money-normalize:
    summary: Turns every comparison into money.less.
