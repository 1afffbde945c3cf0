# Which columns of a table of modules or labels hold the set, the entity and the score.

role_names <- list(
  set = c("context", "set", "module", "term", "group", "class", "category", "cluster"),
  entity = c(
    "entity", "gene", "protein", "node", "member", "gene_id", "symbol", "gene_symbol", "id"
  ),
  score = c("score", "weight", "z", "zscore", "z_score", "confidence", "value")
)

#' The position of each role's column, by name alone
#' @param table A data frame.
#' @noRd
named_columns <- function(table) {
  vapply(role_names, function(known) find_column(names(table), column_key(known)), 1L)
}

#' Modules are the first two columns, unless the names say otherwise
#'
#' @inheritParams named_columns
#' @param arg String: the argument's name.
#' @noRd
module_columns <- function(table, arg) {
  names <- lower_names(names(table))
  # as.data.frame() of a table() lists the pairs that never occur too, with a Freq of 0.
  score <- c(which(names == "score"), which(names(table) == "Freq"))[1L]
  others <- setdiff(seq_along(table), score)
  if (length(others) == 0L) abort_input("{.arg {arg}} has no column of IDs.")
  at <- if (length(others) == 1L) c(NA, others) else others[1:2]
  named <- unname(named_columns(table)[c("set", "entity")])
  if (!anyNA(named) && names_overrule(table, named, at)) at <- named
  if (names[at[2L]] %in% "rank") {
    abort_input(c(
      "Column {at[2L]} of {.arg {arg}} must hold the members, but is {.field rank}.",
      i = "Name the columns {.field module} and {.field entity}. For the members of neighborhoods,
           use {.fn hoods_members}."
    ))
  }
  c(set = at[1L], entity = at[2L], score = score)
}

#' Do the names rule out that the first two columns are the module and the entity?
#'
#' A further column called `class` or `symbol` does not: it may only describe them.
#' @inheritParams named_columns
#' @param named,first Integer: the columns of the set and the entity, by name and by position.
#' @noRd
names_overrule <- function(table, named, first) {
  keys <- column_key(names(table))[named]
  own_name <- c(keys[1L] %in% c("module", "set", "context"), keys[2L] == "entity")
  any(
    named[1L] == first[2L], all(own_name),
    own_name[1L] && named[2L] == first[1L], own_name[2L] && named[2L] > first[2L],
    has_fractions(table[[first[2L]]])
  )
}

#' Labels go by column names, then by position and type
#'
#' @inheritParams named_columns
#' @param ids Character: the network's IDs, which tell whether numbers could be IDs.
#' @noRd
label_columns <- function(table, ids) {
  at <- named_columns(table)
  free <- setdiff(seq_along(table), at)
  if (length(free) > 0L) {
    at <- switch(min(ncol(table), 4L),
      replace(at, "entity", 1L),
      two_label_columns(table, at, ids),
      three_label_columns(table, at, free),
      many_label_columns(table, at, free)
    )
  }
  if (is.na(at[["entity"]])) ask_for_names(table)
  # A second kind of ID, a description or row numbers would leave no context with two labels.
  if (at[["set"]] %in% free && nrow(table) >= 10L && anyDuplicated(table[[at[["set"]]]]) == 0L) {
    ask_for_names(table, sprintf("Column %d would give each row its own context.", at[["set"]]))
  }
  score_name <- names(table)[at[["score"]]]
  if (is_place_or_code(score_name)) {
    ask_for_names(table, sprintf("Column %d seems to hold places or codes.", at[["score"]]))
  }
  if (is_strongest_when_small(score_name)) {
    abort_input(c(
      "{.field {score_name}} in {.arg labels} is strongest when small, but scores when large.",
      i = "Convert it, for example with {.code -log10()}, and call the column {.field score}."
    ))
  }
  at
}

#' @param at A named integer vector from `named_columns()`.
#' @inheritParams label_columns
#' @noRd
two_label_columns <- function(table, at, ids) {
  free <- setdiff(1:2, at)
  if (length(free) == 2L) {
    if (!is.numeric(table[[2L]])) {
      return(c(set = 1L, entity = 2L, score = NA))
    }
    values <- unique(table[[2L]])
    if (isTRUE(all(values == round(values))) && any(number_ids(values) %in% ids)) {
      ask_for_names(table, "Column 2 could hold scores or numeric IDs.")
    }
    return(c(set = NA, entity = 1L, score = 2L))
  }
  if (is.na(at[["entity"]])) {
    return(replace(at, "entity", free))
  }
  holds_scores <- reads_as_numbers(table[[free]]) && (free == 2L || has_fractions(table[[free]]))
  replace(at, if (holds_scores) "score" else "set", free)
}

#' @param free Integer: the columns without a known name.
#' @inheritParams two_label_columns
#' @noRd
three_label_columns <- function(table, at, free) {
  if (length(free) == 1L && is.na(at[["entity"]])) {
    return(replace(at, "entity", free))
  }
  if (length(free) == 1L && is.na(at[["score"]]) && !reads_as_numbers(table[[free]])) {
    return(at)
  }
  if (!identical(unname(which(is.na(at))), free)) ask_for_names(table)
  replace(at, free, free)
}

#' @inheritParams three_label_columns
#' @noRd
many_label_columns <- function(table, at, free) {
  numeric <- vapply(free, function(column) is.numeric(table[[column]]), NA)
  if ((is.na(at[["score"]]) && any(numeric)) || (is.na(at[["set"]]) && !all(numeric))) {
    ask_for_names(table)
  }
  at
}

#' Is this a column of numbers, if only stored as text or as a factor?
#' @param x A column.
#' @noRd
reads_as_numbers <- function(x) {
  is.numeric(x) || is.logical(x) || !anyNA(suppressWarnings(as.double(as.character(x[!is.na(x)]))))
}

#' @inheritParams reads_as_numbers
#' @noRd
has_fractions <- function(x) {
  is.numeric(x) && any(x != round(x), na.rm = TRUE)
}

#' @inheritParams named_columns
#' @param cause A sentence, or `NULL`.
#' @noRd
ask_for_names <- function(table, cause = NULL) {
  abort_input(c(
    "Can't tell what the columns of {.arg labels} hold: {first_few(names(table), 10L)}.",
    x = cause,
    i = "Keep only the columns to use, and name them {.field context}, {.field entity} and
         {.field score}. Only {.field entity} is required."
  ))
}
