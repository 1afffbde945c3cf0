# The null model that every permutation test shares.

#' Nulls and draws of the permutation tests
#'
#' @section Choosing a null:
#' The degree null replaces each member by a distinct node of about its degree, and so asks whether
#' there is more to the set than its degrees. Use it for any claim about a mechanism.
#'
#' The uniform null draws as many distinct nodes as a set has. It asks whether the set differs from
#' any set of that size, as the PhenoNet paper does. Disease genes and drug targets are often hubs,
#' which are near everything, so such a set can pass for that reason alone.
#'
#' Nodes of about the same degree share a bin, mostly of 100 or more; the methods vignette has the
#' rule. A network of fewer than 200 nodes and no hubs has one bin, and there the two nulls agree.
#'
#' @section Automatic draws:
#' With `N` draws, of which `b` are at least as extreme as the observed value, p is
#' `(b + 1) / (N + 1)`. Ties count as extreme, and a draw whose statistic is undefined counts in
#' neither. A lone hit among `m` tests thus needs `20 m` draws to pass a false discovery rate (FDR)
#' of 0.05. A number in `n_perm` gives every test exactly that many draws. If they are too few for
#' a lone hit and no test passes, a warning of class `nethoods_few_draws` gives the number needed.
#'
#' `n_perm = "auto"` spends draws where they matter. Every test gets 1,000, which give z. Then the
#' draws double, round after round, for the tests that have `b + 1` below 10 and do not yet pass an
#' FDR of 0.05. Tests that pass go on too, while the round takes at most 20,000 draws in all.
#' `n_draws` says how many each test got.
#'
#' A test's p is the least `max(b + 1, 10) / (N + 1)` of its rounds. This is the sequential p-value
#' of Besag and Clifford, in a form that is valid whenever the draws stop. For a hit with no extreme
#' draw, p and the FDR are upper bounds: rank such hits by z. To judge them at a stricter FDR than
#' 0.05, give `n_perm` a number.
#'
#' @name nethoods-nulls
#' @keywords internal
NULL

#' Describe a null model to C++, and take its seed from R's generator
#'
#' @param net A list from `gate_network()`.
#' @param sets A list of lists from `match_sets()`: all that will be drawn.
#' @param n_perm Integer or "auto", from `check_draws()`. With 0, R's generator is left alone.
#' @inheritParams module_localization
#' @return A list for C++, whose `unmapped` is that of the sets and the background together.
#' @noRd
null_model <- function(net, sets, n_perm, null, background) {
  pool <- match_nodes(background, net, "background")
  outside <- if (!is.null(background)) setdiff(unlist(lapply(sets, `[[`, "node")), pool$node)
  if (length(outside) > 0L) {
    abort_input(c(
      "{.arg background} lacks members that are to be tested: {first_few(net$ids[outside])}.",
      i = "A set can only be compared with draws from a background that holds it. Add them to
           {.arg background}, or remove them from the sets."
    ))
  }
  auto <- identical(n_perm, "auto")
  if (auto) n_perm <- auto_draws$first
  list(
    by_degree = null == "degree",
    background = sort.int(pool$node),
    seed = if (n_perm > 0L) sum(floor(stats::runif(2L) * 2^26) * c(2^26, 1)) else 0,
    first = 0,
    count = n_perm,
    auto = auto,
    open = integer(),
    unmapped = do.call(rbind, lapply(c(sets, list(pool)), `[[`, "unmapped"))
  )
}

#' Benjamini-Hochberg adjustment over the tests that have a p-value
#' @param p A double vector.
#' @noRd
adjust_fdr <- function(p) {
  stats::p.adjust(p, method = "BH")
}

#' The columns of a test that had no draws
#' @param names Character.
#' @param n_rows Integer.
#' @noRd
untested <- function(names, n_rows) {
  lapply(stats::setNames(nm = names), \(name) rep.int(NA_real_, n_rows))
}

#' Does a result have any p-value?
#' @param x A data frame, or `NULL`.
#' @noRd
is_tested <- function(x) {
  is.numeric(x[["p_value"]]) && !all(is.na(x[["p_value"]]))
}

#' A table's title, with its draws if it has any
#' @param title String.
#' @param null A list from `null_model()`.
#' @noRd
title_with_null <- function(title, null) {
  kind <- if (null$by_degree) "degree-matched" else "uniform"
  count <- if (null$auto) "automatic" else format_count(null$count)
  paste0(title, if (null$count > 0L) sprintf(", %s %s draws", count, kind))
}
