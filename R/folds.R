# What the cross-validations share: the cases to hide, and running their folds.

#' The cases of a cross-validation, by set and then entity
#'
#' @param truth The argument's value. `NULL` makes every member in the network a case.
#' @param sets A list from `match_labels()` or `match_modules()`.
#' @param net A list from `gate_network()`.
#' @param arg String: the argument that gave `sets`.
#' @return A list with, for each case, `context` (its set's name), `entity` and `set` (a position in
#'   `sets`); and `unmapped`, for the cases and the sets that have any.
#' @noRd
gate_cases <- function(truth, sets, net, arg) {
  cases <- if (is.null(truth)) {
    set <- rep.int(seq_along(sets$size), sets$size)
    list(context = sets$names[set], entity = net$ids[sets$node], set = set)
  } else {
    truth_cases(truth, sets, net, arg)
  }
  if (length(cases$entity) == 0L) {
    abort_input("There is nothing to leave out: {.arg truth} has no cases.")
  }
  of_sets <- sets$unmapped[sets$unmapped$set %in% sets$names[cases$set], ]
  cases$unmapped <- unique(rbind(of_sets, cases$unmapped))
  cases
}

#' The distinct cases that `truth` lists
#' @inherit gate_cases params return
#' @noRd
truth_cases <- function(truth, sets, net, arg) {
  listed <- gate_sets(truth, "truth")
  # A plain vector is named after its argument.
  if (identical(listed$names, "truth") && length(sets$names) == 1L) listed$names <- sets$names
  lone <- identical(sets$names, arg) && length(listed$names) == 1L
  set <- if (lone) 1L else match(listed$names, sets$names)
  empty <- is.na(set) | sets$size[set] + sets$n_unmapped[set] == 0L
  if (any(empty)) {
    what <- if (arg == "labels") "contexts without labels" else "modules without members"
    abort_input(c(
      "{.arg truth} has {what}: {first_few(listed$names[empty])}.",
      i = "{.arg {arg}} has {first_few(sets$names)}.",
      i = "Name them alike in both, or remove those rows from {.arg truth}."
    ))
  }
  listed <- respell_sets(listed, net$ids, "truth")
  cases <- match_members(listed)
  list(
    context = rep.int(cases$names, cases$size), entity = cases$ids[cases$node],
    set = rep.int(set, cases$size), unmapped = match_sets(listed, net$ids, "truth")$unmapped
  )
}

#' Run folds, here or on the job's workers
#'
#' @param folds A list. For each fold: `source`, the position of the set that it hides from, and
#'   `size`. And `node`: the hidden nodes, fold after fold and rising.
#' @param job A list from `new_job()`.
#' @param kernel A C++ function of `...`, `hidden` and `job`.
#' @return A double vector: the kernel's values for one hidden node after another.
#' @noRd
run_folds <- function(folds, job, kernel, ...) {
  unlist(spread(job, length(folds$size), run_some_folds, folds, kernel, ...))
}

#' @param part Integer: consecutive positions of folds.
#' @inheritParams run_folds
#' @noRd
run_some_folds <- function(part, job, folds, kernel, ...) {
  kernel(..., hidden = c(slice_sets(folds, part), list(source = folds$source[part])), job = job)
}
