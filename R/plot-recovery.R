#' Plot recovery by alpha
#'
#' Shows the share of left-out entities that HOODS finds again, for each `alpha` and each limit on
#' the entities to read. The bars are exact binomial intervals. A control is drawn dashed.
#'
#' @param object A tibble from [hoods_cross_validate()], or its `summary()`.
#' @param ... For the former, the arguments `within` and `level` of its `summary()`. Otherwise not
#'   used.
#' @return A ggplot.
#' @seealso [nethoods-plots]
#' @examplesIf requireNamespace("ggplot2", quietly = TRUE)
#' example <- nethoods_example()
#' left_out <- hoods_cross_validate(example$network, example$labels, alpha = c(0, 0.4, 0.8, 1))
#' plot(left_out, within = c(10, 25))
#' @name plot-recovery
#' @method autoplot nethoods_cross_validation
#' @exportS3Method ggplot2::autoplot nethoods_cross_validation
autoplot.nethoods_cross_validation <- function(object, # nolint: object_name, object_length.
                                               ...) {
  object <- check_plottable(object, c("alpha", "entities_used"), "hoods_cross_validate")
  ggplot2::autoplot(summary(object, ...))
}

#' @rdname plot-recovery
#' @method autoplot nethoods_recovery
#' @exportS3Method ggplot2::autoplot nethoods_recovery
autoplot.nethoods_recovery <- function(object, ...) { # nolint: object_name_linter.
  columns <- c("labels", "alpha", "within", "recovery", "lower", "upper")
  object <- check_plottable(object, columns, "summary", ...)
  points <- as.data.frame(object)
  points$within <- factor(points$within)
  alphas <- sort(unique(points$alpha))
  # Side by side, so that the intervals do not hide each other.
  offset <- (as.integer(points$within) - 0.5) / nlevels(points$within) - 0.5
  points$x <- points$alpha + offset * min(0.06, diff(alphas) / 2)
  ggplot2::ggplot(points, ggplot2::aes(.data$x, .data$recovery, color = .data$within)) +
    (if (length(alphas) > 1L) ggplot2::geom_line(ggplot2::aes(linetype = .data$labels))) +
    ggplot2::geom_linerange(ggplot2::aes(ymin = .data$lower, ymax = .data$upper), linewidth = 0.4) +
    ggplot2::geom_point(ggplot2::aes(shape = .data$labels), size = 2.2, fill = "white") +
    ggplot2::scale_color_viridis_d("Entities read", begin = 0.75, end = 0) +
    scale_control("linetype", c("solid", "dashed"), points$labels) +
    scale_control("shape", c(19L, 21L), points$labels) +
    ggplot2::scale_x_continuous(breaks = if (length(alphas) <= 11L) alphas else pretty(alphas)) +
    ggplot2::scale_y_continuous(labels = function(share) paste0(100 * share, "%")) +
    ggplot2::expand_limits(y = 0) +
    ggplot2::labs(x = "Alpha", y = "Left-out entities found") +
    plot_theme()
}

#' A scale that tells the control apart, with a legend only if there is a control
#' @param aesthetic String.
#' @param values Two of its values.
#' @param labels Character: "own" or "control" for each row.
#' @noRd
scale_control <- function(aesthetic, values, labels) {
  ggplot2::scale_discrete_manual(
    aesthetic,
    name = NULL, values = stats::setNames(values, c("own", "control")),
    breaks = c("own", "control"), labels = c("Own labels", "Control"),
    guide = if ("control" %in% labels) "legend" else "none"
  )
}
