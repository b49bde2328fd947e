dialect: builtin

passes:
  canonicalize:
    summary: Folds ops and removes dead ones, until nothing changes.
    local: true
  cse:
    summary: Replaces each pure op by an equal one that dominates it.
    local: true
  reconcile-unrealized-casts:
    summary: Removes the casts between conversions that cancel out.
    local: true
