# Turns each kind of mapping that map_ids() accepts into pairs of an old and a new ID.
#
# A mapping is a list of tiers, the most trusted first. A tier is a list of `known`, the IDs that it
# starts from, and `pairs`, a function from some IDs to a list of `from` and `to`. `to` is `NA`
# where a known ID has no target.

#' What a mapping says about some IDs
#'
#' @inheritParams map_ids
#' @param ids Character: distinct IDs.
#' @return A tibble of distinct `from` and `to` (character), in byte order. `to` is `NA` where an
#'   ID has targets, but may also mean a gene that has none.
#' @noRd
id_pairs <- function(mapping, from, to, ids) {
  if (is.atomic(mapping) && !is.null(names(mapping))) {
    mapping <- data.frame(from = names(mapping), to = unname(mapping))
  }
  tiers <- if (inherits(mapping, "AnnotationDb")) {
    database_tiers(mapping, from, to)
  } else if (inherits(mapping, c("data.frame", "DataFrame"))) {
    table <- frame_table(as.data.frame(mapping, optional = TRUE), object_input("mapping"))
    table_tiers(table, from, to, ids)
  } else if (is.character(mapping) && length(mapping) %in% 1:2) {
    file_tiers(mapping, from, to, ids)
  } else {
    abort_input(
      "{.arg mapping} must be an OrgDb, a table, a named vector or the path of a file, not
       {describe(mapping)}."
    )
  }
  known <- unlist(lapply(tiers, `[[`, "known"), use.names = FALSE)
  spelled <- respell_ids(ids, known, "x")
  # An ID is settled by the first tier that knows it.
  pairs <- list(from = character(), to = character())
  for (tier in tiers) {
    asked <- setdiff(intersect(spelled, tier$known), pairs$from)
    if (length(asked) > 0L) pairs <- Map(c, pairs, tier$pairs(asked))
  }
  rows <- which(pairs$from %in% pairs$from[!is.na(pairs$to)])
  if (all(length(rows) == 0L, length(ids) > 0L)) refuse_mapping(ids, known)
  joined <- join_pairs(spelled, lapply(pairs, `[`, rows[order(pairs$from[rows], method = "radix")]))
  pairs <- new_table(list(from = ids[joined$at], to = joined$to))
  pairs <- pairs[order(pairs$from, pairs$to, method = "radix"), ]
  pairs[!repeated_rows(pairs), ]
}

#' @inheritParams id_pairs
#' @param known Character: the IDs that the mapping starts from.
#' @noRd
refuse_mapping <- function(ids, known) {
  abort_input(c(
    "{.arg mapping} converts no ID of {.arg x}.",
    x = "{.arg x} has {first_few(ids)}.",
    x = if (length(known) > 0L) "{.arg mapping} starts from {first_few(unique(known))}.",
    i = "Check {.arg from} and {.arg to}."
  ))
}

#' The shape of a table that maps IDs, for the rule of input-roles.R
#' @inheritParams id_pairs
#' @noRd
mapping_shape <- function(ids) {
  named <- function(columns, at) {
    free <- without_row_names(columns, 2L - length(at))
    c(at, list(open = free[length(at) < 2L]))
  }
  readings <- function(columns, at) {
    free <- utils::head(columns$free[can_be_ids(columns)[columns$free]], 12L)
    hits <- vapply(free, \(j) sum(ids %in% column_codes(columns$table, j)$ids), 0)
    targets <- free[order(!columns$says[free] %in% gene_meanings)]
    combine_roles(
      role_options(at, "from", free[hits == max(hits)]), role_options(at, "to", targets)
    )
  }
  list(
    ids = c("from", "to"), any_kind = TRUE, named = named, against = \(...) NULL,
    readings = readings
  )
}

#' @param table A list from `new_grid()`.
#' @inheritParams id_pairs
#' @noRd
table_tiers <- function(table, from, to, ids) {
  table <- load_table(table)
  if (length(table$columns) < 2L) abort_read(table$input, "needs two columns, but has one.")
  read <- function(options) {
    at <- find_roles(table, mapping_shape(ids), options)
    # As an ID, a missing cell would merge unrelated genes. Here that holds for "NA" too.
    column <- function(j) {
      marks <- if (is.character(table$columns[[j]])) {
        setdiff(list_marks(column_codes(table, j)$ids), c(NA, "/", " "))
      }
      listed_codes(table, j, c(marks, "")[1L])
    }
    pairs <- cross_codes(column(at$from), column(at$to))
    pairs <- list(from = pairs$a$ids[pairs$a$code], to = pairs$b$ids[pairs$b$code])
    list(value = lapply(pairs, `[`, !pairs$from %in% c(NA, "NA") & !pairs$to %in% c(NA, "NA")))
  }
  count <- \(pairs) paste(first_few(pairs$from[1L]), "becomes", first_few(pairs$to[1L]))
  pairs <- settle("map_ids", reader_settings(from = from, to = to), read, count)$value
  list(list(known = pairs$from, pairs = \(ids) lapply(pairs, `[`, pairs$from %in% ids)))
}

#' @param mapping An AnnotationDb.
#' @inheritParams id_pairs
#' @noRd
database_tiers <- function(mapping, from, to) {
  types <- AnnotationDbi::keytypes(mapping)
  key_type <- function(type, arg) {
    if (!rlang::is_string(type) || !toupper(type) %in% types) {
      abort_input("{.arg {arg}} must be one of {first_few(types, Inf)}, not {describe(type)}.")
    }
    toupper(type)
  }
  from <- key_type(from, "from")
  to <- key_type(to %||% "SYMBOL", "to")
  lapply(c(if (from == "ALIAS") intersect("SYMBOL", types), from), function(type) {
    list(known = AnnotationDbi::keys(mapping, type), pairs = function(ids) {
      found <- suppressMessages(AnnotationDbi::select(mapping, ids, to, type))
      list(from = found[[type]], to = as.character(found[[to]]))
    })
  })
}

#' @param files Character: one or two paths.
#' @inheritParams id_pairs
#' @noRd
file_tiers <- function(files, from, to, ids) {
  inputs <- lapply(files, open_input, arg = "mapping", frame = environment())
  kinds <- vapply(inputs, string_file_kind, "")
  if (!anyNA(kinds) && !anyDuplicated(kinds)) {
    return(string_tiers(stats::setNames(lapply(inputs, string_names), kinds), from, to))
  }
  if (length(files) > 1L) {
    abort_input("Two files in {.arg mapping} must be STRING's protein.info and protein.aliases.")
  }
  table_tiers(file_table(inputs[[1L]], reader_settings(from = from, to = to)), from, to, ids)
}
