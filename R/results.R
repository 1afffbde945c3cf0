# Results are tibbles with a class for printing and plotting, and a record of unmapped IDs.

#' A tibble from columns of equal length
#'
#' @param columns A named list of vectors.
#' @param ... Attributes.
#' @param class Character: classes in front of the tibble's own.
#' @noRd
new_table <- function(columns, ..., class = NULL) {
  tibble::new_tibble(columns, ..., nrow = length(columns[[1L]]), class = class)
}

#' A result table
#'
#' @inheritParams new_table
#' @param kind Character: gives the classes `nethoods_<kind>`.
#' @param title String: printed above the table.
#' @param unmapped A tibble of `set` and `entity`, or `NULL` where no network was matched.
#' @noRd
new_result <- function(columns, kind, title, unmapped = NULL, ...) {
  class <- paste0("nethoods_", c(kind, "table"))
  new_table(columns, title = title, unmapped = unmapped, ..., class = class)
}

#' Stop unless `x` is a table with these columns
#'
#' @param x The argument's value.
#' @param columns Character.
#' @param source String: the function that makes such a table.
#' @param arg String: the argument's name.
#' @return `x`, with text for the factors that users make to order their own plots.
#' @noRd
check_result <- function(x, columns, source, arg = deparse(substitute(x))) {
  if (!is.data.frame(x)) {
    abort_input("{.arg {arg}} must be a table from {.fn {source}}, not {describe(x)}.")
  }
  absent <- setdiff(columns, names(x))
  if (length(absent) > 0L) {
    abort_input("{.arg {arg}} must be a table from {.fn {source}}, but lacks {.field {absent}}.")
  }
  for (j in which(vapply(x, is.factor, NA))) x[[j]] <- as.character(x[[j]])
  x
}

# tibble takes longer to load than all else, so it waits for the first result. One that comes from
# readRDS() loads it here, or it would print and subset as a plain data frame.
#' @export
print.nethoods_table <- function(x, ...) {
  loadNamespace("tibble")
  NextMethod()
}

#' @export
`[.nethoods_table` <- print.nethoods_table

#' @exportS3Method tibble::tbl_sum nethoods_table
tbl_sum.nethoods_table <- function(x, ...) { # nolint: object_name_linter.
  header <- NextMethod()
  names(header)[1L] <- attr(x, "title", exact = TRUE) %||% names(header)[1L]
  n_unmapped <- length(unique(attr(x, "unmapped", exact = TRUE)$entity))
  if (n_unmapped > 0L) {
    header["Left out"] <- cli::pluralize("{n_unmapped} ID{?s}; see unmapped_ids()")
  }
  header
}

# By default, tibble cuts names until two modules, or `distance_z` and `distance_fdr`, look alike.
#' @export
format.nethoods_table <- function(x, ...) {
  loadNamespace("tibble")
  rlang::local_options(
    pillar.min_chars = getOption("pillar.min_chars", 18L),
    pillar.min_title_chars = getOption("pillar.min_title_chars", 18L)
  )
  NextMethod()
}

#' A count with thousands marks
#' @param n A number.
#' @noRd
format_count <- function(n) {
  formatC(n, format = "f", digits = 0L, big.mark = ",")
}

#' Print a result with its telling columns first, since a console shows only the first few
#'
#' @param x A tibble.
#' @param first Character: column names, which need not all exist.
#' @param ... Passed to [format()].
#' @noRd
print_columns_first <- function(x, first, ...) {
  writeLines(format(x[union(intersect(first, names(x)), names(x))], ...))
}
