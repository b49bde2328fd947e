dialect: builtin

passes:
  canonicalize:
    summary: Folds ops and removes dead ones, until nothing changes.
  cse:
    summary: Replaces each pure op by an equal one that dominates it.
  reconcile-unrealized-casts:
    summary: Removes the casts between conversions that cancel out.
