# Where IDs become positions in the network, and where those that it lacks are accounted for.

#' Modules as positions in a network
#'
#' @param modules Anything that `gate_sets()` takes.
#' @param net A list from `gate_network()`.
#' @param arg String: the argument's name.
#' @param scored Logical: do scores weigh the members?
#' @return The result of `match_sets()`, with scores only if they count.
#' @noRd
match_modules <- function(modules, net, arg = "modules", scored = FALSE) {
  sets <- respell_sets(gate_sets(modules, arg, ignores_scores = !scored), net$ids, arg)
  if (scored) {
    return(match_scored(sets, net, arg))
  }
  matched <- match_sets(sets, net$ids, arg)
  most <- matched$size >= max(10, length(net$ids) / 2) | matched$size + matched$n_unmapped > 1e4
  if (any(most)) check_cut_off(modules, arg, matched$names[most])
  matched$score <- NULL
  matched
}

#' Ask for a cut-off if modules that hold most genes do so only because each gene has a score
#' @inheritParams match_modules
#' @param large Character: the names of those modules.
#' @noRd
check_cut_off <- function(modules, arg, large) {
  input <- object_input(arg)
  settle("as_sets", list(), count = count_sets, function(options) {
    reading <- object_sets(modules, input, options)
    scores <- reading$value$score[reading$value$set %in% large]
    if (length(options) > 0L || length(unique(scores[scores != 0])) <= 1L) {
      return(reading)
    }
    cuts <- signif(stats::quantile(scores, c(0.95, 0.99, 0.9), na.rm = TRUE, names = FALSE), 2L)
    offers <- if (reading$from_p) list(list(max_p = 0.05), list(max_p = 1e-3))
    cause <- paste(
      "It gives most genes a score, which this analysis does not read, so all would be members.",
      "Keep those that stand out."
    )
    table <- frame_table(list2DF(reading$value), input)
    ask(input, cause, c(offers, lapply(cuts, \(cut) list(min_score = cut))), table)
  })
}

#' Sets with their members spelled as among some known IDs
#' @inheritParams match_sets
#' @noRd
respell_sets <- function(sets, ids, arg) {
  replace(sets, "entity", list(respell_ids(sets$entity, ids, arg)))
}

#' Labels as positions in a network
#' @param labels Anything that `as_long_sets()` takes.
#' @inheritParams match_modules
#' @noRd
match_labels <- function(labels, net) {
  match_scored(respell_sets(as_long_sets(labels, "labels"), net$ids, "labels"), net, "labels")
}

#' IDs as positions in a network, in their own order
#'
#' @param ids An ID vector, a table with the column `entity`, or `NULL` for all nodes.
#' @inheritParams match_modules
#' @return A list of `node` (integer) and `unmapped` (a tibble or `NULL`).
#' @noRd
match_nodes <- function(ids, net, arg) {
  if (is.null(ids)) {
    return(list(node = seq_along(net$ids)))
  }
  if (is.data.frame(ids)) ids <- ids[["entity"]] %||% ids
  sets <- respell_sets(
    gate_sets(as_ids(ids, sprintf("`%s`", arg), missing = TRUE), arg), net$ids, arg
  )
  node <- match(unique(sets$entity), net$ids)
  list(node = node[!is.na(node)], unmapped = match_sets(sets, net$ids, arg)$unmapped)
}

#' Sets as positions among known IDs, each member once with its highest score
#'
#' @param sets A list from `as_long_sets()`.
#' @param ids Character: the known IDs.
#' @param arg String: the argument's name.
#' @param must_match Logical: is it an error if no ID is known? Evaluated only then.
#' @param universe String that names where `ids` come from.
#' @return A list. For each set: `names`, `size`, `n_unmapped`. For each member, set after set and
#'   rising: `node`, `score`. And `unmapped`, a tibble of `set` and `entity`.
#' @noRd
match_sets <- function(sets, ids, arg, must_match = TRUE, universe = "the network") {
  node <- match(sets$entity, ids)
  lost <- sorted_ids(sets$entity[is.na(node)])
  if (length(lost) > 0L && all(is.na(node)) && must_match) {
    abort_input(c(
      "No ID in {.arg {arg}} is in {universe}.",
      x = "{.arg {arg}} has {first_few(lost)}.",
      x = "In {universe} are {first_few(ids)}.",
      i = unmatched_hint(sets, lost, ids)
    ))
  }
  # Numbering the lost IDs after the known ones lets one sort order and merge both.
  node[is.na(node)] <- length(ids) + match(sets$entity[is.na(node)], lost)
  rows <- order(sets$set, node, -sets$score, method = "radix")
  rows <- rows[c(length(rows) > 0L, diff(sets$set[rows]) != 0L | diff(node[rows]) != 0L)]
  known <- node[rows] <= length(ids)
  missed <- rows[!known]
  rows <- rows[known]
  list(
    names = sets$names,
    size = tabulate(sets$set[rows], length(sets$names)),
    n_unmapped = tabulate(sets$set[missed], length(sets$names)),
    node = node[rows],
    score = sets$score[rows],
    unmapped = new_table(list(set = sets$names[sets$set[missed]], entity = sets$entity[missed]))
  )
}

#' The likeliest mend when no ID is known, as a cli bullet
#' @param lost Character: the sets' distinct IDs.
#' @inheritParams match_sets
#' @noRd
unmatched_hint <- function(sets, lost, ids) {
  if (length(lost) == 1L && grepl("\\.(txt|[tc]sv|gmt|xlsx?|gz)$", lost)) {
    "To use a file, read it with {.fn read_sets}."
  } else if (mean(sets$names %in% ids) > 0.5 && length(sets$names) > length(lost)) {
    "The sets and their members seem to be swapped. Choose their columns with {.fn as_sets}."
  } else {
    "Use one kind of ID on both sides; {.fn map_ids} converts them."
  }
}

#' Modules as positions among their own genes
#'
#' Genes that no module holds take no part, so the work follows the modules.
#'
#' @param sets A list from `gate_sets()`.
#' @param known Character: the genes that may be used.
#' @param universe String that names where `known` comes from.
#' @return The result of `match_sets()` without scores, and with the genes as `ids`.
#' @noRd
match_members <- function(sets, known = sets$entity, universe = "`modules`") {
  sets <- respell_sets(sets, known, "modules")
  ids <- sorted_ids(sets$entity[sets$entity %in% known])
  # Without any match, the error shows some of the known IDs.
  modules <- match_sets(sets, if (length(ids) > 0L) ids else known, "modules", universe = universe)
  modules$score <- NULL
  modules$ids <- ids
  modules
}

#' Some of the sets of `match_sets()`, as C++ takes them
#' @param sets A list from `match_sets()`.
#' @param which Integer: consecutive positions.
#' @noRd
slice_sets <- function(sets, which) {
  members <- sum(sets$size[seq_len(max(0L, which[1L] - 1L, na.rm = TRUE))]) +
    seq_len(sum(sets$size[which]))
  list(size = sets$size[which], node = sets$node[members], score = sets$score[members])
}

#' Give the one warning of a call about IDs that were left out
#'
#' @param unmapped A tibble of `set` and `entity`.
#' @inheritParams match_sets
#' @noRd
warn_unmapped <- function(unmapped, universe = "the network") {
  if (NROW(unmapped) == 0L) {
    return(invisible())
  }
  lost <- sorted_ids(unmapped$entity)
  month <- paste0("(", paste(month.abb, collapse = "|"), ")")
  as_date <- sprintf("^(\\d\\d?[- ]%s|%s-\\d\\d?|20\\d\\d-\\d\\d-\\d\\d)$", month, month)
  dates <- grep(as_date, lost, value = TRUE, perl = TRUE)
  one <- length(lost) == 1L
  # Plain text: cli's markup would take longer than a small analysis.
  rlang::warn(class = c("nethoods_unmapped", "nethoods_warning"), use_cli_format = FALSE, c(
    sprintf(
      "Left out %s that %s not in %s: %s.", count_of(length(lost), "ID"), if (one) "is" else "are",
      universe, first_few(lost)
    ),
    x = if (length(dates) > 0L) {
      paste0(
        "A spreadsheet seems to have changed gene symbols into dates: ", first_few(dates),
        ". Only the original list can tell which genes they were."
      )
    },
    i = paste("`unmapped_ids()` of the result lists", if (one) "it." else "them.")
  ))
}

#' IDs that were left out of a result
#'
#' IDs that are not in the network take no part in an analysis. Each function warns about them once
#' and keeps them with its result. To silence that warning alone, use
#' `suppressWarnings(..., classes = "nethoods_unmapped")`.
#'
#' @param x A result of this package: a tibble, the list from [phenonet()] or the matrix from
#'   [network_distances()]. The record is that of the call: it stays whole in a subset, and
#'   `rbind()` keeps that of the first table only.
#' @return A tibble with a row for each ID that was left out of each set: `set`, the name of the
#'   module or context, and `entity`, the ID.
#' @examples
#' edges <- data.frame(from = c("A", "B"), to = c("B", "C"))
#' result <- suppressWarnings(hoods(edges, c("A", "B", "Z")))
#' unmapped_ids(result)
#' @export
unmapped_ids <- function(x) {
  if (inherits(x, "nethoods_phenonet")) x <- x$localization
  unmapped <- attr(x, "unmapped", exact = TRUE)
  if (is.null(unmapped) && !is.matrix(x)) {
    abort_input(c(
      "{.arg x} has no record of IDs that were left out.",
      i = "Pass a result of this package as it was returned."
    ))
  }
  new_table(as.list(unmapped %||% list(set = character(), entity = character())))
}

#' The position of one ID among known ones
#'
#' @param id The argument's value.
#' @param ids Character.
#' @param arg,among Strings: the argument's name, and what `ids` are.
#' @noRd
which_id <- function(id, ids, arg, among) {
  at <- match(respell_ids(as_ids(id, sprintf("`%s`", arg)), ids, arg), ids)
  if (length(at) != 1L || is.na(at)) {
    abort_input("{.arg {arg}} must be one of {among}: {first_few(ids)}.")
  }
  at
}
