#' Check a screen against known uses
#'
#' Asks how well a screen ranks the known pairs, such as drugs and the diseases that they treat,
#' above all others. The area under the ROC curve (AUC) is the chance that a known pair comes before
#' another pair; a tie counts half. Chance gives 0.5.
#'
#' A pair that is not known may be real, so the AUC errs low. It errs high where a drug's targets
#' were found through its disease.
#'
#' @param screen A tibble from [module_proximity()].
#' @param known The known pairs: a data frame with the columns `from` and `to`, or with just two
#'   columns in that order; a list of `to` sets' names, named by `from` set; or a logical vector
#'   with a value for each row of `screen`. Pairs that it lacks are left out, with a warning.
#' @param by String: the column to rank by, lowest first. Rows where it is `NA` come last.
#' @return A tibble with a row for each point of the curve, from the strictest cut-off on:
#'   * `cutoff`: the highest value of `by` that counts as a hit. It is `-Inf` in the first row, and
#'     `Inf` for rows without a value.
#'   * `n_known`, `n_other`: the hits that are known pairs, and those that are not.
#'   * `true_positive_rate`, `false_positive_rate`: their shares of all such pairs.
#'   * `auc`: the area under the whole curve, the same in each row.
#'
#'   `plot()` draws the curve; see [nethoods-plots].
#' @inherit module_proximity references
#' @seealso [screen_combinations()], `vignette("drug-repurposing", "nethoods")`
#' @examples
#' example <- nethoods_example()
#' diseases <- split(example$modules$entity, example$modules$module)
#' drugs <- list(one = diseases$dense_a[1:3], two = diseases$dense_c[1:3], three = "G100")
#' set.seed(1)
#' screen <- module_proximity(example$network, drugs, diseases)
#' roc <- screen_roc(screen, known = list(one = "dense_a", two = "dense_c"))
#' roc$auc[1]
#' @export
screen_roc <- function(screen, known, by = c("z", "distance", "p_value")) {
  by <- check_choice(by)
  screen <- check_screen(screen, by)
  is_known <- known_rows(screen, known)
  if (all(is_known) || !any(is_known)) {
    abort_input(
      "A curve needs both known and other pairs, but {if (any(is_known)) 'every' else 'no'} pair of
       {.arg screen} is in {.arg known}."
    )
  }
  # The last bits of a mean must not break a tie.
  value <- signif(replace(screen[[by]], is.na(screen[[by]]), Inf), 12L)
  cutoff <- sort(unique(value))
  hits <- function(rows) c(0L, cumsum(tabulate(match(value[rows], cutoff), length(cutoff))))
  n_known <- hits(is_known)
  n_other <- hits(!is_known)
  found <- n_known / sum(is_known)
  false <- n_other / sum(!is_known)
  auc <- sum(diff(false) * (found[-1L] + found[-length(found)]) / 2)
  columns <- list(
    cutoff = c(-Inf, cutoff), n_known = n_known, n_other = n_other,
    true_positive_rate = found, false_positive_rate = false, auc = rep.int(auc, length(found))
  )
  new_result(columns, "roc", sprintf("ROC of %s, AUC %.3f", by, auc))
}

#' Stop unless a table is a screen with each pair once, and with values in a column
#' @inheritParams screen_roc
#' @param column String.
#' @return `screen`, as from `check_result()`.
#' @noRd
check_screen <- function(screen, column) {
  screen <- check_result(screen, c("from", "to", column), "module_proximity")
  if (nrow(screen) == 0L) abort_input("{.arg screen} has no rows.")
  if (!is.numeric(screen[[column]]) || all(is.na(screen[[column]]))) {
    abort_input(c(
      "{.arg screen} has no numbers in {.field {column}}.",
      i = if (column != "distance") "It needs draws: run {.fn module_proximity} with {.arg n_perm}."
    ))
  }
  for (end in c("from", "to")) screen[[end]] <- as_ids(screen[[end]], "`screen`", "row")
  again <- anyDuplicated(pair_codes(screen$from, screen$to))
  if (again > 0L) {
    abort_input("{.arg screen} has {.val {screen$from[again]}} with {.val {screen$to[again]}}
                 twice.")
  }
  screen
}

#' Which rows of a screen are known pairs
#' @inheritParams screen_roc
#' @noRd
known_rows <- function(screen, known) {
  if (is.logical(known)) {
    if (length(known) != nrow(screen) || anyNA(known)) {
      abort_input("{.arg known} needs TRUE or FALSE for each of the {nrow(screen)} rows screened.")
    }
    return(as.vector(known))
  }
  known <- known_pairs(known)
  code <- pair_codes(c(screen$from, known$from), c(screen$to, known$to))
  screened <- code[seq_len(nrow(screen))]
  listed <- code[-seq_len(nrow(screen))]
  lost <- unique(paste(known$from, "with", known$to)[!listed %in% screened])
  if (length(listed) > 0L && !any(listed %in% screened)) {
    abort_input(c(
      "No pair of {.arg known} is in {.arg screen}.",
      x = "{.arg known} has {first_few(lost)}.",
      x = "{.arg screen} has {first_few(paste(screen$from, 'with', screen$to))}.",
      i = if (any(known$to %in% screen$from)) "The two sides of {.arg known} seem to be swapped."
    ))
  }
  if (length(lost) > 0L) {
    warn_input(
      "Left out {length(lost)} known pair{?s} that {.arg screen} lacks: {first_few(lost)}.",
      class = "nethoods_unmapped"
    )
  }
  screened %in% listed
}

#' Known pairs as a list of the character vectors `from` and `to`
#' @inheritParams screen_roc
#' @noRd
known_pairs <- function(known) {
  if (is.data.frame(known)) {
    ends <- match(c("from", "to"), fold_case(names(known)))
    if (anyNA(ends) && ncol(known) != 2L) {
      abort_input(c(
        "Can't tell which columns of {.arg known} hold the pairs: {first_few(names(known))}.",
        i = "Call them {.field from} and {.field to}, or keep only those two."
      ))
    }
    ends <- as.list(known)[if (anyNA(ends)) 1:2 else ends]
    return(stats::setNames(lapply(ends, as_ids, "`known`", "row"), c("from", "to")))
  }
  if (!rlang::is_named(known)) {
    abort_input(
      "{.arg known} must be a data frame of pairs, a named list or a logical vector, not
       {describe(known)}."
    )
  }
  to <- lapply(known, as_ids, "`known`")
  list(from = rep.int(names(known), lengths(to)), to = as.character(unlist(to, use.names = FALSE)))
}
