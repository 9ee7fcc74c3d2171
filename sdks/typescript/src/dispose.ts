// For browsers without `using`. Compilers that translate it look for this symbol.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for("Symbol.dispose");
