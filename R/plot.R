# What all plots share: the `plot()` method, colors and the theme.

#' Plots of results
#'
#' `plot()` draws a result. [ggplot2::autoplot()] takes the same arguments and returns the plot
#' without drawing it, so that you can add to it or pass it to [ggplot2::ggsave()]. Both need the
#' package ggplot2. The colors are safe for color-blind readers. For gene symbols and term names,
#' plot the result of [show_names()].
#'
#' | Result of | Plots | Help |
#' |---|---|---|
#' | [hoods()], [hoods_active()] | The best neighborhoods; one as a network | [plot-hoods] |
#' | [module_subgraph()], [module_expand()] | The network figure | [plot-network] |
#' | [module_enrichment()] | The best terms | [module_enrichment()] |
#' | [hoods_growth()] | A seed's score as its neighborhood grows | [hoods_growth()] |
#' | [hoods_cross_validate()] | Recovery by alpha, with intervals | [plot-recovery] |
#' | [module_cross_validate()] | Recall by method | [plot-recall] |
#' | [module_localization()] | z by name or size; its histogram | [plot-localization] |
#' | [module_similarity()], [module_separation()] | A heat map; the distribution | [plot-pairs] |
#' | [phenonet()] | Those of its two tables | [plot-pairs] |
#' | [module_null()] | A null distribution with the observed value | [plot-null] |
#' | [module_proximity()] | The nearest pairs; a heat map | [plot-proximity] |
#' | [screen_roc()] | The ROC curve | [plot-roc] |
#' | [evidence_agreement()] | Evidence by bin; similar against dissimilar | [plot-agreement] |
#' | [phenotype_rank()], [phenotype_explain()] | Candidates; parts of a score | [plot-patients] |
#'
#' @param x A result of this package.
#' @param ... The arguments of the result's `autoplot()` method.
#' @return The ggplot, invisibly.
#' @examplesIf requireNamespace("ggplot2", quietly = TRUE)
#' example <- nethoods_example()
#' similarity <- module_similarity(example$network, example$modules)
#' plot(similarity)
#' ggplot2::autoplot(similarity, type = "distribution") + ggplot2::ggtitle("Simulated modules")
#' @name nethoods-plots
#' @export
plot.nethoods_table <- function(x, ...) {
  check_installed("ggplot2", "to draw plots")
  plot <- ggplot2::autoplot(x, ...)
  print(plot)
  invisible(plot)
}

#' @rdname nethoods-plots
#' @export
plot.nethoods_phenonet <- plot.nethoods_table

#' @exportS3Method ggplot2::autoplot
autoplot.nethoods_table <- function(object, ...) { # nolint: object_name_linter.
  abort_input(c(
    "A table of class {.cls {class(object)[1L]}} has no plot of its own.",
    i = "{.code ?`nethoods-plots`} lists the results that have one."
  ))
}

# From the palette of Okabe and Ito.
plot_colors <- c(high = "#D55E00", low = "#0072B2", plain = "#B8B8B8", ink = "#222222")
diverging_colors <- c("#08457E", "#6BAED6", "#FAFAFA", "#F5A15B", "#9E3200")

#' Stop unless a table can be plotted
#'
#' @param object A result.
#' @param ... The method's unused arguments, of which there must be none.
#' @inheritParams check_result
#' @return `object`, as from `check_result()`.
#' @noRd
check_plottable <- function(object, columns, source, ...) {
  if (...length() > 0L) {
    unused <- setdiff(...names(), "")
    abort_input(c(
      "This plot was given more arguments than it takes.",
      x = if (length(unused) > 0L) "It has no {.arg {unused}}.",
      i = "To change its looks, add to it, as in {.code autoplot(x) + ggtitle(\"Title\")}."
    ))
  }
  object <- check_result(object, columns, source, arg = "x")
  if (nrow(object) == 0L) abort_input("{.arg x} has no rows, so there is nothing to plot.")
  object
}

#' The theme of all plots
#' @noRd
plot_theme <- function() {
  ggplot2::theme_minimal(base_size = 11) +
    ggplot2::theme(
      axis.text = ggplot2::element_text(color = plot_colors[["ink"]]),
      legend.position = "bottom",
      panel.grid.minor = ggplot2::element_blank(),
      panel.spacing.x = ggplot2::unit(1, "lines"),
      plot.background = ggplot2::element_rect(fill = "white", color = NA),
      plot.title.position = "plot",
      strip.text = ggplot2::element_text(size = ggplot2::rel(0.95))
    )
}

#' The theme of plots that are made for a journal's column, 85 mm wide
#' @noRd
column_theme <- function() {
  points <- function(n) ggplot2::unit(n, "pt")
  plot_theme() +
    ggplot2::theme(
      text = ggplot2::element_text(size = 8.5),
      axis.text = ggplot2::element_text(size = 7, lineheight = 0.85),
      legend.box = "vertical", legend.box.spacing = points(3), legend.key.size = points(10),
      legend.margin = ggplot2::margin(), legend.spacing = points(3),
      legend.title = ggplot2::element_text(size = 7), plot.caption.position = "plot"
    )
}

#' The legend of a color scale, to go with `column_theme()`
#' @param width A number of points.
#' @noRd
slim_colorbar <- function(width) {
  ggplot2::guide_colorbar(
    order = 1L, barheight = ggplot2::unit(6, "pt"), barwidth = ggplot2::unit(width, "pt"),
    title.vjust = 1
  )
}

#' A scale that sets one of two groups apart by color
#'
#' @param levels Character: the group that stands out, then the other.
#' @param aesthetic String: "fill" or "colour".
#' @noRd
scale_highlight <- function(levels, aesthetic = "fill") {
  values <- stats::setNames(plot_colors[c("high", "plain")], levels)
  ggplot2::scale_discrete_manual(aesthetic, name = NULL, values = values, breaks = levels)
}

#' The groups of `scale_highlight()` as a factor
#' @param stands_out Logical; `NA` counts as `FALSE`.
#' @inheritParams scale_highlight
#' @noRd
highlight_groups <- function(stands_out, levels) {
  factor(levels[2L - stands_out %in% TRUE], levels)
}

#' Text on as many lines as it needs, with nothing cut off
#'
#' A line ends at a space, or else after `_`, `-`, `/` or `,`, or else where it is full.
#' @inheritParams shorten
#' @noRd
wrap_text <- function(x, width = 36L) {
  line <- "(?m)(?=.{%2$d})(?|(.{1,%1$d}) +|(.{1,%3$d}[-_/,])|(.{%1$d}))"
  if (!is.null(x)) gsub(sprintf(line, width, width + 1L, width - 1L), "\\1\n", x, perl = TRUE)
}

#' Text cut to a length, for a message
#' @param x Character.
#' @param width Integer: the most characters.
#' @noRd
shorten <- function(x, width = 36L) {
  ifelse(nchar(x) > width, paste0(substr(x, 1L, width - 3L), "..."), x)
}

#' Axis breaks for counts
#' @param limits Two numbers.
#' @noRd
whole_breaks <- function(limits) {
  breaks <- pretty(limits)
  breaks[breaks == round(breaks)]
}

#' A caption that owns up to what a plot leaves out; `NULL` if that is nothing
#' @param n Integer: how many.
#' @param what String: what they are.
#' @noRd
omission_caption <- function(n, what) {
  if (n > 0L) paste0("Not shown: ", what, " (", format_count(n), ")")
}
