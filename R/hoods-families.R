#' Group neighborhoods that overlap
#'
#' [hoods()] keeps a neighborhood that adds a single entity to a better one, so its first ranks are
#' often variations of one finding. Families tell the distinct findings apart. They are not in the
#' paper.
#'
#' Going down the ranks of a context, a neighborhood joins the family of the best earlier one with
#' which it shares more than half of the smaller one's members. Failing that, it starts a family.
#'
#' @inheritParams hoods_members
#' @inheritParams nethoods-inputs
#' @return `x`, in its own order, with the integer column `family`. Within each context, families
#'   are numbered from 1 in the order of their best neighborhoods.
#' @examples
#' example <- nethoods_example()
#' found <- hoods_families(hoods(example$network, example$labels))
#'
#' # The best neighborhood of each family
#' found[!duplicated(found[c("context", "family")]), c("context", "family", "rank", "seed", "size")]
#' @export
hoods_families <- function(x, threads = getOption("nethoods.threads", 2L),
                           progress = interactive()) {
  check_hoods(x)
  job <- new_job("Families", threads, progress)
  context <- match(x$context, x$context)
  rows <- order(context, x$rank)
  context <- context[rows]
  if (any(diff(context) == 0L & diff(x$rank[rows]) == 0)) {
    abort_input(c(
      "{.arg x} has a rank twice within one context.",
      i = "Group each result of {.fn hoods} on its own, or give their contexts distinct names."
    ))
  }
  start <- match(context, context)
  members <- code_members(x$members[rows], bytes_per_member = 40)
  first <- cpp_first_overlaps(members, length(members$ids), start, job)
  # Each pass halves the way from a neighborhood to the founder of its family.
  while (any(first[first] != first)) first <- first[first]
  founded <- cumsum(first == seq_along(first))
  x$family <- (founded[first] - founded[start] + 1L)[order(rows)]
  x
}
