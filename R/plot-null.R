#' Plot a module against its null distribution
#'
#' A histogram of the random sets' statistic, with a line at the module's own.
#'
#' @inheritParams plot-localization
#' @param object A tibble from [module_null()].
#' @param module Character: the modules to show, one to a row. By default the first four.
#' @return A ggplot.
#' @seealso [nethoods-plots]
#' @examplesIf requireNamespace("ggplot2", quietly = TRUE)
#' example <- nethoods_example()
#' set.seed(1)
#' draws <- module_null(example$network, example$modules, n_perm = 1000)
#' plot(draws, module = c("dense_a", "random_a"))
#' @name plot-null
#' @method autoplot nethoods_null
#' @exportS3Method ggplot2::autoplot nethoods_null
autoplot.nethoods_null <- function(object, module = NULL, # nolint: object_name_linter.
                                   statistic = c("lcc", "distance"), ...) {
  titles <- statistic_titles(statistic)
  columns <- c("module", names(titles), paste0(names(titles), "_observed"))
  object <- check_plottable(object, columns, "module_null", ...)
  modules <- unique(object$module)
  shown <- unique(as_ids(module %||% utils::head(modules, 4L), "`module`"))
  for (name in if (length(shown) > 0L) shown else list(NULL)) {
    which_id(name, modules, "module", "the modules in `x`")
  }
  panels <- expand.grid(statistic = names(titles), module = shown, stringsAsFactors = FALSE)
  facets <- data.frame(
    module = factor(panels$module, shown), title = factor(panels$statistic, names(titles), titles)
  )
  draws <- function(name, module) object[[name]][object$module == module]
  bins <- lapply(Map(draws, panels$statistic, panels$module), bin_draws)
  bars <- cbind(
    facets[rep(seq_along(bins), vapply(bins, nrow, 1L)), ], do.call(rbind, unname(bins)),
    row.names = NULL
  )
  if (nrow(bars) == 0L) abort_input("No draw of {.val {shown}} has a value to plot.")
  facets$observed <- mapply(
    function(name, module) draws(paste0(name, "_observed"), module)[1L],
    panels$statistic, panels$module
  )
  plot_null(bars, facets[!is.na(facets$observed), ]) + ggplot2::labs(
    caption = if (is.null(module)) omission_caption(length(modules) - 4L, "further modules")
  )
}

#' @param bars A data frame: the facets' columns and those of `bin_draws()`.
#' @param lines A data frame: the facets' columns and `observed`.
#' @noRd
plot_null <- function(bars, lines) {
  ggplot2::ggplot(bars) +
    ggplot2::geom_rect(ggplot2::aes(
      xmin = .data$from, xmax = .data$to, ymin = 0, ymax = .data$share, fill = "Random sets"
    )) +
    ggplot2::geom_vline(
      ggplot2::aes(xintercept = .data$observed, color = "Observed"), lines,
      linewidth = 0.9
    ) +
    ggplot2::facet_wrap(
      c("module", "title"),
      ncol = nlevels(bars$title), scales = "free",
      labeller = ggplot2::labeller(module = shorten)
    ) +
    ggplot2::scale_fill_manual(NULL, values = plot_colors[["plain"]]) +
    ggplot2::scale_color_manual(NULL, values = plot_colors[["high"]]) +
    ggplot2::scale_x_continuous(breaks = \(x) if (diff(x) > 3) whole_breaks(x) else pretty(x)) +
    ggplot2::labs(x = NULL, y = "Share of draws") +
    plot_theme() +
    ggplot2::theme(strip.text = ggplot2::element_text(margin = ggplot2::margin(1, 0, 1, 0)))
}

#' Bins for a statistic that moves in steps
#'
#' A count moves by 1, and a mean of hops by 1 / size. Bins that are no whole number of steps wide
#' would draw a comb.
#' @param x A numeric vector.
#' @return A data frame of `from`, `to` and `share`, with a row for each bin that is not empty.
#' @noRd
bin_draws <- function(x) {
  x <- x[!is.na(x)]
  if (length(x) == 0L) {
    return(data.frame(from = double(), to = double(), share = double()))
  }
  values <- unique(x)
  common <- utils::head(values[order(-tabulate(match(x, values)))], 3L)
  step <- if (is.integer(x) || length(common) == 1L) 1 else min(diff(sort(common)))
  width <- step * max(1, ceiling(diff(range(x)) / step / 40))
  origin <- common[1L] - step / 2
  bins <- rle(sort(floor((x - origin) / width)))
  from <- origin + width * bins$values
  data.frame(from = from, to = from + width, share = bins$lengths / length(x))
}
