# Turns each kind of mapping that map_ids() accepts into pairs of an old and a new ID.

#' What a mapping says about some IDs
#'
#' @inheritParams map_ids
#' @param ids Character: distinct IDs.
#' @return A tibble of distinct `from` and `to` (character), in byte order. `to` is `NA` where an
#'   ID has targets, but may also mean a gene that has none.
#' @noRd
id_pairs <- function(mapping, from, to, ids) {
  tiers <- mapping_tiers(mapping, from, to, ids)
  # An ID is settled by the first tier that knows it.
  pairs <- list(from = character(), to = character())
  for (tier in tiers) {
    rows <- tier$from %in% setdiff(ids, pairs$from)
    pairs <- list(from = c(pairs$from, tier$from[rows]), to = c(pairs$to, tier$to[rows]))
  }
  rows <- which(pairs$from %in% pairs$from[!is.na(pairs$to)])
  if (length(rows) == 0L && length(ids) > 0L) refuse_mapping(ids, tiers)
  rows <- rows[order(pairs$from[rows], pairs$to[rows], method = "radix")]
  pairs <- new_table(lapply(pairs, `[`, rows))
  pairs[!repeated_rows(pairs), ]
}

#' A mapping's pairs, the most trusted first
#' @inheritParams id_pairs
#' @return A list of lists of `from` and `to`; `to` is `NA` where a known ID has no target.
#' @noRd
mapping_tiers <- function(mapping, from, to, ids) {
  if (inherits(mapping, "AnnotationDb")) {
    database_tiers(mapping, from, to, ids)
  } else if (inherits(mapping, c("data.frame", "DataFrame"))) {
    list(frame_pairs(as.data.frame(mapping, optional = TRUE), from, to))
  } else if (all(is.character(mapping), is.null(names(mapping)), length(mapping) %in% 1:2)) {
    file_tiers(mapping, from, to, ids)
  } else if (is.atomic(mapping) && !is.null(names(mapping))) {
    list(frame_pairs(data.frame(from = names(mapping), to = unname(mapping)), from, to))
  } else {
    abort_input(
      "{.arg mapping} must be an OrgDb, a table, a named vector or the path of a file, not
       {describe(mapping)}."
    )
  }
}

#' @inheritParams id_pairs
#' @param tiers A list from `mapping_tiers()`.
#' @noRd
refuse_mapping <- function(ids, tiers) {
  known <- unique(unlist(lapply(tiers, `[[`, "from")))
  abort_input(c(
    "{.arg mapping} converts no ID of {.arg x}.",
    x = "{.arg x} has {first_few(ids)}.",
    x = if (length(known) > 0L) "{.arg mapping} starts from {first_few(known)}.",
    i = "Check {.arg from} and {.arg to}."
  ))
}

#' The two columns of a mapping, as positions
#' @param width Integer: the number of columns.
#' @param pick A function of a name or number, and of the argument's name, that gives a position.
#' @param names `NULL` or character: the columns' names.
#' @inheritParams map_ids
#' @noRd
mapping_columns <- function(width, names, from, to, pick) {
  if (width < 2L) abort_input("{.arg mapping} needs two columns, but has {width}.")
  if (length(from) > 1L || length(to) > 1L) abort_input("{.arg from} and {.arg to} take one value.")
  at <- c(if (is.null(from)) NA else pick(from, "from"), if (is.null(to)) NA else pick(to, "to"))
  if (anyNA(at) && width > 2L) {
    abort_input(c(
      "{.arg mapping} has {width} columns. Choose two with {.arg from} and {.arg to}.",
      i = if (!is.null(names)) "They are {first_few(names, 12L)}."
    ))
  }
  replace(at, is.na(at), utils::head(setdiff(1:2, at), sum(is.na(at))))
}

#' Which cells of a mapping stand for no ID; as an ID, one would merge unrelated genes
#' @param x A vector.
#' @noRd
is_missing_id <- function(x) {
  is.na(x) | x %in% c("", "NA", "N/A", "#N/A", "-", "---", "NULL", "None")
}

#' @param mapping A data frame.
#' @inheritParams map_ids
#' @noRd
frame_pairs <- function(mapping, from, to) {
  pick <- function(wanted, arg) frame_columns(mapping, wanted, arg, "mapping")
  at <- mapping_columns(ncol(mapping), names(mapping), from, to, pick)
  complete <- !is_missing_id(mapping[[at[1L]]]) & !is_missing_id(mapping[[at[2L]]])
  column <- function(j) as_ids(mapping[[j]][complete], sprintf("Column %d of `mapping`", j))
  list(from = column(at[1L]), to = column(at[2L]))
}

#' @param mapping An AnnotationDb.
#' @inheritParams id_pairs
#' @noRd
database_tiers <- function(mapping, from, to, ids) {
  types <- AnnotationDbi::keytypes(mapping)
  key_type <- function(type, arg) {
    if (!rlang::is_string(type) || !toupper(type) %in% types) {
      abort_input("{.arg {arg}} must be one of {first_few(types, Inf)}, not {describe(type)}.")
    }
    toupper(type)
  }
  from <- key_type(from, "from")
  to <- key_type(to %||% "SYMBOL", "to")
  keys <- ids
  if (grepl("^(ENSEMBL|REFSEQ)", from)) {
    keys <- sub("^(?:[0-9]+\\.)?(ENS[A-Z]*[0-9]+|[A-Z]{2}_[0-9]+)(\\.[0-9]+)?$", "\\1", ids)
  }
  lapply(c(if (from == "ALIAS") intersect("SYMBOL", types), from), function(type) {
    known <- AnnotationDbi::keys(mapping, type)
    if (!any(keys %in% known)) {
      # A few keys, for the message that nothing maps.
      return(list(from = utils::head(known, 5L), to = rep(NA_character_, min(length(known), 5L))))
    }
    found <- suppressMessages(AnnotationDbi::select(mapping, intersect(keys, known), to, type))
    found <- found[order(found[[type]], method = "radix"), , drop = FALSE]
    joined <- join_pairs(keys, list(from = found[[type]], to = as.character(found[[to]])))
    list(from = ids[joined$at], to = joined$to)
  })
}

#' @param files Character: one or two paths.
#' @inheritParams id_pairs
#' @noRd
file_tiers <- function(files, from, to, ids) {
  frame <- environment()
  inputs <- lapply(files, open_input, arg = "mapping", frame = frame)
  layouts <- lapply(inputs, table_layout, named = column_names(from, to))
  kinds <- vapply(inputs, string_file_kind, "")
  if (!anyNA(kinds) && !anyDuplicated(kinds)) {
    tables <- stats::setNames(Map(string_names, inputs, layouts), kinds)
    return(string_tiers(tables, from, to, ids))
  }
  if (length(files) > 1L) {
    abort_input("Two files in {.arg mapping} must be STRING's protein.info and protein.aliases.")
  }
  table <- drop_row_numbers(read_columns(inputs[[1L]], layouts[[1L]]))
  pick <- function(wanted, arg) pick_columns(table, wanted, arg = arg)
  at <- mapping_columns(length(table$columns), table$names, from, to, pick)
  complete <- !is_missing_id(table$columns[[at[1L]]]) & !is_missing_id(table$columns[[at[2L]]])
  table <- table_rows(table, complete)
  # pandas writes 7157 as 7157.0 in a column that has gaps.
  whole <- function(x) if (all(grepl("^[0-9]+\\.0$", x))) sub(".0", "", x, fixed = TRUE) else x
  column <- function(j) as_ids(whole(column_text(table, j)), "`mapping`")
  list(list(from = column(at[1L]), to = column(at[2L])))
}
