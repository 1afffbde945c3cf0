#' @param object A tibble from `hoods_growth()`.
#' @param ... Not used.
#' @rdname hoods_growth
#' @method autoplot nethoods_growth
#' @exportS3Method ggplot2::autoplot nethoods_growth
autoplot.nethoods_growth <- function(object, ...) { # nolint: object_name_linter.
  columns <- c("context", "seed", "size", "score", "candidate")
  object <- check_plottable(object, columns, "hoods_growth", ...)
  steps <- unique(as.data.frame(object)[columns])
  levels <- c("Candidate", "Other step")
  steps$group <- highlight_groups(steps$candidate, levels)
  candidates <- steps[steps$candidate, ]
  best <- candidates[which.max(candidates$score), ]
  ggplot2::ggplot(steps, ggplot2::aes(.data$size, .data$score)) +
    ggplot2::geom_vline(xintercept = best$size, linetype = "dashed", linewidth = 0.4) +
    (if (nrow(steps) > 1L) ggplot2::geom_line(color = plot_colors[["plain"]])) +
    ggplot2::geom_point(
      ggplot2::aes(color = .data$group, size = .data$candidate), steps[order(steps$candidate), ]
    ) +
    scale_highlight(levels, "colour") +
    ggplot2::scale_size_manual(values = c("FALSE" = 1.2, "TRUE" = 2.6), guide = "none") +
    # A hub has hundreds of neighbors, and the score peaks among the first few.
    (if (max(steps$size) > 50L) {
      ggplot2::scale_x_log10(breaks = c(outer(c(1, 2, 5), 10^(0:6))))
    } else {
      ggplot2::scale_x_continuous(breaks = whole_breaks)
    }) +
    ggplot2::expand_limits(y = 0) +
    ggplot2::labs(
      x = "Size of the neighborhood", y = "Score", title = context_title(steps$context[1L]),
      subtitle = paste0("Seed ", steps$seed[1L], sprintf(", best at size %d", best$size))
    ) +
    plot_theme()
}
