# Which columns of a file's table hold the set, the member and the score.

#' The columns that the user chose
#' @param table A list from `read_columns()`.
#' @inheritParams read_diseases_sets
#' @return A list with any of `set`, `entity` and `score`: positions, or `NA` for none.
#' @noRd
chosen_roles <- function(table, options) {
  at <- list()
  for (role in c("set", "entity", "score")) {
    none <- role != "entity" && rlang::is_na(options[[role]])
    at[[role]] <- if (none) NA else pick_columns(table, options[[role]], role == "set", role)
  }
  at
}

#' Add the roles that column names tell
#' @inheritParams chosen_roles
#' @param at A list of roles, as from `chosen_roles()`.
#' @noRd
named_roles <- function(table, at) {
  keys <- set_role_keys()
  for (role in setdiff(c("entity", "set", "score"), names(at))) {
    found <- find_column(replace(table$names, stats::na.omit(unlist(at)), ""), keys[[role]])
    if (!is.na(found) && (role != "set" || length(at$score) <= 1L)) at[[role]] <- found
  }
  at
}

#' The usual names of each role's column, the best first
#' @noRd
set_role_keys <- function() {
  keys <- lapply(role_names, column_key)
  keys$set <- c(keys$set, "geneset", "setname", "gsname", "pathway", "hponame")
  keys$entity <- c(setdiff(keys$entity, "id"), "genes", "members", unlist(gene_keys[2:1]))
  keys
}

#' What each column holds
#' @inheritParams chosen_roles
#' @return A list of logical vectors: `numeric`, `fractions`, `repeats` and `gaps`.
#' @noRd
column_kinds <- function(table) {
  each <- function(f) vapply(seq_along(table$columns), f, NA, table = table)
  list(
    numeric = each(is_number_column), fractions = each(has_fraction_cells),
    repeats = vapply(table$columns, function(x) anyDuplicated(x[nzchar(x)]) > 0L, NA),
    gaps = vapply(table$columns, function(x) !all(nzchar(x)), NA)
  )
}

#' Is the table a single line of IDs?
#' @inheritParams chosen_roles
#' @noRd
is_one_line_list <- function(table) {
  table$n == 1L && is.null(table$names) && !has_fraction_cells(table, length(table$columns)) &&
    length(unique(is_number_text(unlist(table$columns)))) == 1L
}

#' Is each column a list of IDs under the name of its set?
#' @inheritParams chosen_roles
#' @param kinds A list from `column_kinds()`.
#' @noRd
are_side_by_side <- function(table, kinds) {
  if (length(table$names) < 2L || length(named_roles(table, list())) > 0L) {
    return(FALSE)
  }
  filled <- lapply(table$columns, function(x) x[nzchar(x)])
  variety <- vapply(filled, function(x) length(unique(x)) / max(length(x), 1L), 0)
  padded <- mapply(function(x, n) all(nzchar(x[seq_len(n)])), table$columns, lengths(filled))
  # Two full columns of distinct text may as well be a name and its description.
  evident <- any(
    kinds$gaps, duplicated(unlist(lapply(filled, unique))), !any(is_header_word(table$names)),
    length(unique(sub(".$", "", table$names))) == 1L
  )
  all(nzchar(table$names), variety > 0.8, padded, !kinds$fractions, evident) &&
    length(unique(kinds$numeric)) == 1L
}

#' Add the roles that position and content tell
#' @inheritParams named_roles
#' @inheritParams are_side_by_side
#' @noRd
infer_roles <- function(table, at, kinds) {
  free <- function() setdiff(seq_along(table$columns), unlist(at))
  guessed <- is.null(at$entity)
  if (guessed) at <- c(at, positional_roles(table, at, kinds, free()))
  # Another kind of ID for the same gene is neither a set nor a score.
  synonym <- column_key(table$names) %in% c(set_role_keys()$entity, "id", "description")
  synonym[1L] <- synonym[1L] & !kinds$repeats[1L]
  open <- setdiff(free(), which(synonym))
  at$set <- at$set %||% set_column(table, at, kinds, open)
  at$score <- at$score %||% score_columns(table, at, setdiff(open[kinds$numeric[open]], at$set))

  unused <- free()
  if (length(at$score) > 1L && any(vapply(table$columns[unused], holds_lists, NA))) {
    ask_for_roles(table, "It has columns of numbers and columns of lists.")
  }
  if (length(unused) > 0L && !is.null(table$names)) {
    inform_file(table$input, "has columns that were not used: {first_few(table$names[unused])}.")
  } else if (length(unused) > 0L && guessed) {
    ask_for_roles(
      table, "It has more columns than a set, a member and a score.",
      "If it is GMT, end its name in {.file .gmt}."
    )
  }
  at
}

#' The column of sets among those that have no role, or `NA`
#' @inheritParams infer_roles
#' @param open Integer: those columns.
#' @noRd
set_column <- function(table, at, kinds, open) {
  entity <- at$entity[1L]
  if (all(sum(kinds$numeric[open]) > 1L, length(at$score) != 1L, !kinds$repeats[entity])) {
    return(NA)
  }
  before <- open < entity
  varies <- vapply(table$columns[open], function(x) any(x != x[1L]), NA)
  # Whole numbers before the members may number the sets.
  named <- !kinds$numeric[open] | (before & !kinds$fractions[open] & kinds$repeats[open])
  groups <- open[named & (before | (varies & (kinds$repeats[open] | kinds$repeats[entity])))]
  if (length(groups) > 1L) ask_for_roles(table, "Several columns could hold the sets.")
  if (isTRUE(groups > entity)) {
    inform_file(table$input, "seems to have sets in {column_label(table, groups)}. See {.arg set}.")
  }
  c(groups, NA)[1L]
}

#' The members' column, and perhaps the sets', in a table whose names do not tell
#' @inheritParams infer_roles
#' @param free Integer: the columns without a role.
#' @noRd
positional_roles <- function(table, at, kinds, free) {
  if (length(free) == 0L) ask_for_roles(table, "No column is left for the members.")
  if (kinds$fractions[free[1L]]) ask_for_roles(table, "It starts with numbers where IDs should be.")
  alone <- length(free) == 1L || !is.null(at$set) || kinds$fractions[free[2L]]
  if (alone && isFALSE(kinds$numeric[free[2L]])) ask_for_roles(table, "Several columns hold text.")
  starts_with_sets <- if (alone) {
    FALSE
  } else if (kinds$numeric[free[2L]]) {
    sets_precede_numbers(table, at, kinds, free)
  } else {
    sets_precede_text(table, kinds, free)
  }
  if (starts_with_sets) list(set = free[1L], entity = free[2L]) else list(entity = free[1L])
}

#' Does the first free column hold sets, given that whole numbers follow it?
#' @inheritParams positional_roles
#' @noRd
sets_precede_numbers <- function(table, at, kinds, free) {
  first <- free[1L]
  headed <- !is.null(table$names)
  scored <- !is.null(at$score) || all(length(free) == 3L, !headed, kinds$numeric[free[3L]])
  if (length(unique(table$columns[[first]])) <= table$n / 2 || all(scored, kinds$repeats[first])) {
    return(TRUE)
  }
  measured <- !kinds$repeats[first] & !is_header_word(table$names[free[2L]])
  if (!headed || !any(length(free) > 2L, !nzchar(table$names[first]), measured)) {
    ask_for_roles(table, "The second column could hold scores or numeric IDs.", if (!headed) {
      "For scores, give {.code score = 2}. For IDs, give {.code entity = 2}."
    })
  }
  FALSE
}

#' Does the first free column hold sets, given that text follows it?
#' @inheritParams positional_roles
#' @noRd
sets_precede_text <- function(table, kinds, free) {
  spaced <- table$sep == " " && is.null(table$names)
  if (spaced && free[2L] %in% columns_like(table, "^[a-z]+$")) {
    ask_for_roles(table, "The spaces may separate columns, or be part of names.")
  }
  if (!is.null(table$names) && all(sum(kinds$numeric[free]) > 1L, !kinds$repeats[free[1L]])) {
    return(FALSE)
  }
  bare_pairs <- is.null(table$names) && length(free) == 2L
  if (!kinds$repeats[free[1L]] && any(table$n > 3L, spaced, bare_pairs)) {
    ask_for_roles(table, "The first column could hold sets or members.")
  }
  TRUE
}

#' The columns of scores among the numeric ones that have no role, or `NA`
#' @inheritParams named_roles
#' @param numeric Integer positions.
#' @noRd
score_columns <- function(table, at, numeric) {
  refuse_other_numbers(table, numeric)
  if (length(numeric) > 1L && (!is.na(at$set) || is.null(table$names))) {
    ask_for_roles(table, "Several columns could hold the scores.")
  }
  if (length(numeric) == 1L && !is.null(table$names)) {
    label <- column_label(table, numeric)
    inform_file(table$input, "seems to have scores in {label}. See {.arg score}.")
  }
  if (length(numeric) > 0L) numeric else NA
}

#' Stop if the name of a numeric column says that it holds no scores
#' @inheritParams score_columns
#' @noRd
refuse_other_numbers <- function(table, numeric) {
  names <- table$names[numeric]
  is_fold_change <- grepl("^(avg)?log2?f|^basemean$", column_key(names))
  if (any(is_strongest_when_small(names), length(numeric) > 1L & is_fold_change)) {
    ask_for_roles(table, "It holds test statistics, and a score must be strongest when large.")
  }
  other <- numeric[is_place_or_code(names)]
  if (length(other) > 0L) {
    cause <- paste("The numbers in", column_label(table, other[1L]), "seem to be places or codes.")
    ask_for_roles(table, cause, "For no scores, give {.code score = NA}.")
  }
}

#' Stop because the columns can be read in several ways
#' @inheritParams chosen_roles
#' @param cause String: a sentence.
#' @param mend `NULL`, or a cli bullet that settles it.
#' @noRd
ask_for_roles <- function(table, cause, mend = NULL) {
  abort_file(table$input, c(
    "can be read in several ways. {cause}",
    i = mend,
    i = describe_columns(table),
    i = "Choose columns with {.arg set}, {.arg entity} and {.arg score}, or {.code NA} for none.",
    i = "{.arg header} and {.arg sep} say how the table is laid out."
  ))
}
