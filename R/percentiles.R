# Where a pair stands among all pairs of a call.

#' The most by which values differ through the rounding of their sums alone
#' @param x A double vector.
#' @noRd
rounding_error <- function(x) {
  1e-14 * max(0, x, -min(0, x, na.rm = TRUE), na.rm = TRUE)
}

#' Mid-ranks from 0 to 100 among the values that are not missing
#' @inheritParams rounding_error
#' @noRd
mid_rank_percentile <- function(x) {
  cpp_percentiles(x, order(x, method = "radix", na.last = NA), rounding_error(x))
}

#' A factor: "similar" for the top 5%, "dissimilar" for the bottom 5%; `NA` with under 20 values
#' @param percentile A double vector from `mid_rank_percentile()`.
#' @noRd
percentile_calls <- function(percentile) {
  call <- 1L + (percentile > 5) + (percentile >= 95)
  if (sum(!is.na(percentile)) < 20L) call[] <- NA
  structure(call, levels = c("dissimilar", "neither", "similar"), class = "factor")
}
