#' Find where a genome-wide experiment concentrates
#'
#' From a score for every measured gene, such as the statistics of differential expression or the
#' p-values of an association study, finds the neighborhoods that go up or down together, and tests
#' them. No cut-off on the genes is needed. For a list of genes, use [hoods()].
#'
#' The scores of the genes in the network become normal quantiles of their ranks, centered on 0. So
#' only their order counts, and no single gene can carry a neighborhood. As in [hoods()], a
#' neighborhood is a seed with its nearest neighbors. It scores the sum of its measured members'
#' quantiles over the square root of their number; for "down", the quantiles are negated. The
#' genes above 0 count as labeled, and within each direction the rules of [hoods()] for ties and
#' redundancy apply.
#'
#' A draw shuffles the scores among measured genes of like degree. The test thus asks whether a
#' neighborhood stands out from the other genes of this experiment. Neighbors are often expressed
#' together in any sample, so it does not replace the test that compared the samples.
#'
#' @inheritParams hoods
#' @param scores The scores of one experiment or of several, shaped like `labels` in [hoods()]:
#'   most simply a named numeric vector, or what [as_sets()] gives for a table of DESeq2, limma or
#'   edgeR. Give all measured genes, not just the significant ones. Higher is more up; for p-values,
#'   use `as_sets(x, p_value = )`, with `score` for their sign. `NA` means not measured. Of a
#'   repeated gene, the score farthest from 0 stands.
#' @param direction String: "both", "up" or "down". Scores of which none is negative, such as those
#'   of p-values alone, have only "up"; those of which none is positive have only "down".
#' @param max_size A number, at least 2: the most measured members of a neighborhood.
#' @param n_perm Integer: the number of draws; 0 for no p-values.
#' @param max_p A number from 0 to 1: keep only the neighborhoods with a `p_value` up to this.
#' @return A tibble as from [hoods()], with a row for each neighborhood that scores above 0, and:
#'   * `direction`: "up" or "down". `rank` runs through both, while `new_labeled`, `new_entities`
#'     and `total_entities` count within each.
#'   * `labeled`: the members whose quantile is on the side of `direction`.
#'   * `p_value`: `(b + 1) / (N + 1)`, where in b of N draws the *best* neighborhood of the
#'     directions tested scores at least as high. It needs no correction for the context's other
#'     neighborhoods.
#'
#'   The result keeps the genes' scores, for [hoods_members()], [hoods_subgraph()] and plots, and as
#'   the background of [module_enrichment()]. Significant neighborhoods overlap;
#'   [hoods_families()] tells the distinct findings apart.
#' @seealso `vignette("experiment", "nethoods")`
#' @examples
#' example <- nethoods_example()
#' set.seed(1)
#' scores <- stats::setNames(stats::rnorm(300), sprintf("G%03d", 1:300))
#' lowered <- example$modules$entity[example$modules$module == "dense_a"]
#' scores[lowered] <- scores[lowered] - 2
#' hoods_active(example$network, scores, max_p = 0.05)
#' @export
hoods_active <- function(network, scores, direction = c("both", "up", "down"), max_size = 100,
                         n_perm = 1000, max_p = 1, weight = NULL,
                         threads = getOption("nethoods.threads", 2L), progress = interactive(),
                         BPPARAM = NULL) {
  direction <- check_choice(direction)
  max_size <- check_limit(max_size, min = 2)
  n_perm <- check_count(n_perm)
  max_p <- check_number(max_p, min = 0, max = 1)
  if (max_p < 1 / (n_perm + 1)) {
    abort_input("No p-value of {n_perm} draw{?s} is as low as {.arg max_p}. Raise {.arg n_perm}.")
  }
  job <- new_job("Active neighborhoods", threads, progress, BPPARAM)
  net <- gate_network(network, weight, reads_weights = TRUE)
  measured <- match_measured(scores, net)
  sides <- choose_sides(measured, direction)
  check_memory(48 * n_perm * length(measured$names), "The scores of the draws")
  warn_unmapped(measured$unmapped)
  if (n_perm > 0L) warn_few_draws(n_perm, 1, has_auto = FALSE)

  quantiles <- measured
  context <- rep.int(seq_along(measured$size), measured$size)
  quantiles$score <- stats::ave(measured$score, context, FUN = centered_quantiles)
  null <- null_model(net, list(), n_perm, "degree", NULL)
  best <- best_of_draws(net, quantiles, sides, max_size, null, job_part(job, 0, 0.9))
  floors <- vapply(best, score_floor, 0, max_p)[sides$context]
  found <- cpp_hoods_active(
    net, signed_sets(quantiles, sides), max_size, floors, job_part(job, 0.9, 1)
  )
  scores <- scores_by_set(measured, net)
  new_result(
    active_columns(found, sides, net, measured, if (n_perm > 0L) best), c("active", "hoods"),
    title_with_null("Active neighborhoods", null), measured$unmapped,
    scores = scores, background = lapply(scores, names)
  )
}

#' Signed scores as positions in a network, without the genes that were not measured
#' @inheritParams hoods_active
#' @inheritParams match_modules
#' @return The result of `match_sets()`.
#' @noRd
match_measured <- function(scores, net) {
  sets <- respell_sets(as_long_sets(scores, "scores"), net$ids, "scores")
  sets <- keep_rows(sets, order(-abs(sets$score), -sets$score, na.last = NA))
  sets <- keep_rows(sets, !repeated_rows(sets[c("set", "entity")]))
  measured <- match_sets(sets, net$ids, "scores")
  by_set <- scores_by_set(measured, net)
  if (all(vapply(by_set, \(scores) all(scores == scores[1L]), NA))) {
    abort_input(c(
      "{.arg scores} must give the genes in the network scores that differ.",
      i = "Name a table's column of scores or p-values in {.fn as_sets}. For a plain list of genes,
           use {.fn hoods}."
    ))
  }
  # A whole table has scores near 0.
  is_cut <- function(scores) {
    n <- length(scores)
    n >= 20L && n < length(net$ids) / 2 && min(abs(scores)) > stats::median(abs(scores)) / 3
  }
  cut <- names(Filter(is_cut, by_set))
  if (length(cut) > 0L) {
    warn_input(c(
      "{.arg scores} seems to hold only genes that passed a cut-off, in {first_few(cut)}.",
      i = "They are ranked against each other. Give all measured genes, or use {.fn hoods}."
    ), class = "nethoods_cut_scores")
  }
  measured
}

#' The searches to run
#' @param measured A list from `match_measured()`.
#' @inheritParams hoods_active
#' @return A list of integer vectors: `context`, rising, and `sign`, 1 for up and -1 for down.
#' @noRd
choose_sides <- function(measured, direction) {
  context <- rep.int(seq_along(measured$size), measured$size)
  has <- function(rows) tabulate(context[rows], length(measured$size)) > 0L
  possible <- rbind(up = has(measured$score > 0), down = has(measured$score < 0))
  if (direction != "both") possible[rownames(possible) != direction, ] <- FALSE
  if (!any(possible)) {
    abort_input(c(
      "{.arg direction} is {.val {direction}}, but no score has that sign.",
      i = "P-values have no direction. Give {.fn as_sets} the fold changes as {.arg score} too."
    ))
  }
  list(context = col(possible)[possible], sign = c(1L, -1L)[row(possible)[possible]])
}

#' Normal quantiles of the mid-ranks, with a mean of 0
#' @param x Double.
#' @noRd
centered_quantiles <- function(x) {
  quantiles <- stats::qnorm((rank(x) - 0.5) / length(x))
  # Multiples of 2^-32 add up without rounding, so equal sets tie exactly in any order.
  round((quantiles - mean(quantiles)) * 2^32) / 2^32
}

#' A set of signed quantiles for each search, as C++ takes them
#' @param quantiles A list from `match_sets()`.
#' @param sides A list from `choose_sides()`.
#' @noRd
signed_sets <- function(quantiles, sides) {
  size <- quantiles$size[sides$context]
  rows <- sequence(size, cumsum(c(1L, quantiles$size))[sides$context])
  list(
    size = size, node = quantiles$node[rows],
    score = quantiles$score[rows] * rep.int(sides$sign, size)
  )
}

#' For each context, the best score of each draw over the directions searched, rising
#' @inheritParams signed_sets
#' @inheritParams hoods_active
#' @inheritParams run_test
#' @noRd
best_of_draws <- function(net, quantiles, sides, max_size, null, job) {
  contexts <- seq_along(quantiles$size)
  if (null$count == 0L) {
    return(lapply(contexts, \(context) double()))
  }
  parts <- spread(job, null$count, run_draws, cpp_best_shuffled, null, net, quantiles, max_size)
  best <- do.call(rbind, lapply(parts, matrix, ncol = 2L * length(contexts)))
  column <- 2L * sides$context - (sides$sign > 0L)
  lapply(contexts, function(context) {
    searched <- lapply(column[sides$context == context], \(j) best[, j])
    sort(do.call(pmax, c(searched, 0)))
  })
}

#' The score that a neighborhood must exceed to have a p-value of at most `max_p`
#' @param best Double: the draws' best scores, rising.
#' @inheritParams hoods_active
#' @noRd
score_floor <- function(best, max_p) {
  n_allowed <- sum(seq_len(length(best) + 1L) / (length(best) + 1L) <= max_p) - 1L
  c(rev(best), 0)[n_allowed + 1L]
}

#' The result's columns, with both directions of a context in one ranking
#' @param found A list from `cpp_hoods_active()`.
#' @param best `NULL`, or a list from `best_of_draws()`.
#' @inheritParams signed_sets
#' @inheritParams choose_sides
#' @noRd
active_columns <- function(found, sides, net, measured, best) {
  side <- rep.int(seq_along(found$n_rows), found$n_rows)
  rows <- order(sides$context[side], -found$score, found$size, found$seed)
  found <- lapply(found[names(found) != "n_rows"], `[`, rows)
  context <- sides$context[side[rows]]
  found$seed <- net$ids[found$seed + 1L]
  found <- c(found, untested("p_value", length(context)))
  if (!is.null(best)) {
    for (at in split(seq_along(context), context)) {
      draws <- best[[context[at[1L]]]]
      n_lower <- findInterval(found$score[at], draws, left.open = TRUE)
      found$p_value[at] <- (length(draws) - n_lower + 1) / (length(draws) + 1)
    }
  }
  c(
    list(
      context = measured$names[context], rank = sequence(rle(context)$lengths),
      direction = c("down", "up")[1L + (sides$sign[side[rows]] > 0L)]
    ),
    found,
    list(n_unmapped = measured$n_unmapped[context])
  )
}

#' @exportS3Method tibble::tbl_sum nethoods_active
tbl_sum.nethoods_active <- function(x, ...) { # nolint: object_name_linter.
  header <- NextMethod()
  if (is_tested(x) && is.character(x[["direction"]])) {
    passed <- table(factor(x$direction[x$p_value <= 0.05], c("up", "down")))
    header["With p <= 0.05"] <- paste(format_count(passed), names(passed), collapse = ", ")
  }
  header
}
