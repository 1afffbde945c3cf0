# The figures by which a similarity agrees with evidence, from plain vectors.

#' One figure for each group; `NA` for an empty one
#' @param groups A list of double vectors.
#' @param figure A function.
#' @noRd
summarize_groups <- function(groups, figure) {
  unname(vapply(groups, function(values) if (length(values) > 0L) figure(values) else NA, 0))
}

#' The table of `agreement_bins()`
#' @param x,y Double vectors without missing values: the similarity and the evidence.
#' @param bins Integer.
#' @noRd
bin_evidence <- function(x, y, bins) {
  ends <- seq(min(x), max(x), length.out = bins + 1L)
  bin <- findInterval(x, ends[-c(1L, bins + 1L)], left.open = TRUE) + 1L
  groups <- split(y, factor(bin, seq_len(bins)))
  lower <- ends[-(bins + 1L)]
  new_table(list(
    bin = seq_len(bins), lower = lower, upper = ends[-1L], midpoint = (lower + ends[-1L]) / 2,
    n_pairs = lengths(groups, use.names = FALSE),
    mean = summarize_groups(groups, mean), median = summarize_groups(groups, stats::median)
  ))
}

#' The table of `agreement_calls()`
#' @param by_call A named list of double vectors: the evidence.
#' @noRd
summarize_calls <- function(by_call) {
  quartiles <- vapply(by_call, stats::quantile, c(min = 0, q1 = 0, median = 0, q3 = 0, max = 0))
  new_table(c(
    list(
      call = names(by_call), n_pairs = lengths(by_call, use.names = FALSE),
      mean = summarize_groups(by_call, mean), sd = summarize_groups(by_call, stats::sd)
    ),
    as.list(as.data.frame(t(quartiles)))
  ))
}

#' Pearson's correlation where `y` is known; `NA` for fewer than three points or a constant
#' @param x,y Double vectors.
#' @noRd
pearson <- function(x, y) {
  if (anyNA(y)) {
    return(pearson(x[!is.na(y)], y[!is.na(y)]))
  }
  varies <- function(values) max(values) - min(values) > rounding_error(values)
  if (length(x) >= 3L && varies(x) && varies(y)) stats::cor(x, y) else NA_real_
}

#' The correlation of the ranks of `x` and `y`, once a line in the ranks of `z` is taken from both
#' @param x,y,z Double vectors without missing values.
#' @noRd
partial_spearman <- function(x, y, z) {
  ranks <- lapply(list(x = x, y = y, z = z), mid_rank_percentile)
  xy <- pearson(ranks$x, ranks$y)
  with_z <- vapply(ranks[c("x", "y")], pearson, 0, y = ranks$z)
  # A constant `z`, as in a regular network, explains nothing.
  with_z[is.na(with_z)] <- 0
  unexplained <- 1 - with_z^2
  if (any(unexplained < 1e-12)) NA_real_ else (xy - prod(with_z)) / sqrt(prod(unexplained))
}

#' The Mann-Whitney test
#' @param x,y Double vectors.
#' @return A list of `auc` and `mann_whitney_p`.
#' @noRd
mann_whitney <- function(x, y) {
  if (length(x) == 0L || length(y) == 0L) {
    return(list(auc = NA_real_, mann_whitney_p = NA_real_))
  }
  # The default, but without its warning that ties rule out the exact test.
  exact <- max(length(x), length(y)) < 50L && anyDuplicated(c(x, y)) == 0L
  test <- stats::wilcox.test(x, y, exact = exact)
  list(
    auc = test$statistic[[1L]] / length(x) / length(y),
    mann_whitney_p = if (is.na(test$p.value)) 1 else test$p.value
  )
}
