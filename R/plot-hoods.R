#' Plot neighborhoods
#'
#' With `network`, draws a neighborhood as a network: labeled entities are in color, the seed is a
#' diamond, and wider edges join more similar ends. Without it, shows the size and score of a
#' context's best neighborhoods.
#'
#' The layout uses no random numbers. Up to 2,000 entities can be drawn; for more, or to arrange
#' them by hand, pass [hoods_subgraph()] to [write_graphml()] and open the file in Cytoscape.
#'
#' @inheritParams hoods_subgraph
#' @param object A tibble from [hoods()].
#' @param network The network that [hoods()] was run on, or `NULL`.
#' @param rank Integer: the ranks to show. By default the best one as a network, or else the best
#'   20. Several ranks make one network together.
#' @param context String: the context; by default the first.
#' @param max_names Integer: name every entity in a network of up to this size. In a larger one,
#'   only seeds and labeled entities are named, as far as there is room.
#' @param ... Not used.
#' @return A ggplot.
#' @seealso [nethoods-plots]
#' @examplesIf requireNamespace("ggplot2", quietly = TRUE)
#' example <- nethoods_example()
#' found <- hoods(example$network, example$labels)
#' plot(found, example$network, rank = 1:3, context = "context_b")
#' plot(found)
#' @name plot-hoods
#' @method autoplot nethoods_hoods
#' @exportS3Method ggplot2::autoplot nethoods_hoods
autoplot.nethoods_hoods <- function(object, network = NULL, # nolint: object_name_linter.
                                    rank = NULL, context = NULL, weight = NULL, max_names = 60L,
                                    ...) {
  columns <- c("context", "rank", "score", "size", "n_labeled")
  object <- check_plottable(object, columns, "hoods", ...)
  max_names <- check_limit(max_names, min = 0)
  context <- as_ids(context %||% object$context[1L], "`context`")
  ranks <- sort(object$rank[object$context %in% context])
  rank <- rank %||% utils::head(ranks, if (is.null(network)) 20L else 1L)
  chosen <- choose_hoods(object, rank, context)
  if (is.null(network)) {
    return(plot_ranking(chosen))
  }
  graph <- hoods_subgraph(chosen, network, rank, weight = weight)
  subtitle <- if (nrow(chosen) == 1L) {
    sprintf("Rank %d, score %.3g", chosen$rank, chosen$score)
  } else {
    paste("Ranks", describe_ranks(sort(chosen$rank)))
  }
  plot_graph(graph, max_names) + ggplot2::labs(title = context_title(context), subtitle = subtitle)
}

#' @param ranks Integer, rising.
#' @noRd
describe_ranks <- function(ranks) {
  if (all(diff(ranks) == 1L)) paste(min(ranks), "to", max(ranks)) else first_few(ranks, 10L)
}

label_levels <- c("Labeled", "Not labeled")

#' A context as a title; `NULL` for the name that a plain vector of labels gets
#' @param context String.
#' @noRd
context_title <- function(context) {
  if (context != "labels") shorten(context, 70L)
}

#' @param hoods A tibble: rows of one context, from `hoods()`.
#' @noRd
plot_ranking <- function(hoods) {
  hoods <- hoods[order(hoods$rank), ]
  name <- paste0(hoods$rank, ". ", shorten(hoods$seed))
  name <- factor(name, rev(unique(name)))
  bars <- data.frame(
    name = name, members = c(hoods$n_labeled, hoods$size - hoods$n_labeled),
    group = factor(rep(label_levels, each = nrow(hoods)), label_levels)
  )
  ends <- data.frame(name = name, members = hoods$size, score = sprintf("  %.3g", hoods$score))
  ggplot2::ggplot(bars, ggplot2::aes(.data$members, .data$name)) +
    ggplot2::geom_col(
      ggplot2::aes(fill = .data$group),
      width = 0.75, position = ggplot2::position_stack(reverse = TRUE)
    ) +
    ggplot2::geom_text(ggplot2::aes(label = .data$score), ends, hjust = 0, size = 3) +
    ggplot2::scale_x_continuous(breaks = whole_breaks, expand = ggplot2::expansion(c(0, 0.12))) +
    scale_highlight(label_levels) +
    ggplot2::labs(
      x = "Members", y = "Rank and seed", title = context_title(hoods$context[1L]),
      subtitle = "The best neighborhoods, with their scores"
    ) +
    plot_theme() +
    ggplot2::theme(panel.grid.major.y = ggplot2::element_blank())
}

#' @param graph An igraph from `hoods_subgraph()`.
#' @param max_names Integer.
#' @noRd
plot_graph <- function(graph, max_names) {
  if (igraph::ecount(graph) == 0L) abort_input("The members have no edges in {.arg network}.")
  nodes <- place_nodes(graph)
  ends <- igraph::as_edgelist(graph, names = FALSE)
  edges <- data.frame(
    x = nodes$x[ends[, 1L]], y = nodes$y[ends[, 1L]],
    xend = nodes$x[ends[, 2L]], yend = nodes$y[ends[, 2L]],
    similarity = igraph::edge_attr(graph, "weight")
  )
  nodes$group <- highlight_groups(nodes$labeled, label_levels)
  crowded <- nrow(nodes) > max_names
  named <- nodes[order(!nodes$seed), ]
  if (crowded) named <- utils::head(named[named$seed | named$labeled, ], max_names)
  named$name <- vapply(strwrap(shorten(named$name, 44L), 18L, simplify = FALSE), paste, "",
    collapse = "\n"
  )
  # Marks shrink and edges fade as the picture fills up.
  size <- max(1.5, min(6, 28 / sqrt(nrow(nodes))))
  fade <- max(0.06, min(0.55, 4 / sqrt(nrow(edges))))
  ggplot2::ggplot(nodes, ggplot2::aes(.data$x, .data$y)) +
    ggplot2::geom_segment(
      ggplot2::aes(xend = .data$xend, yend = .data$yend, linewidth = .data$similarity), edges,
      color = "#8496A6", alpha = fade, lineend = "round"
    ) +
    ggplot2::geom_point(
      ggplot2::aes(fill = .data$group, shape = .data$seed),
      size = size, color = plot_colors[["ink"]], stroke = 0.4
    ) +
    ggplot2::geom_text(
      ggplot2::aes(label = .data$name), named,
      vjust = 1, nudge_y = -0.011 * size, size = if (nrow(named) > 25L) 2.6 else 3.2,
      lineheight = 0.85, check_overlap = crowded
    ) +
    scale_highlight(label_levels) +
    ggplot2::scale_shape_manual(
      NULL,
      values = c("FALSE" = 21L, "TRUE" = 23L), breaks = "TRUE", labels = "Seed"
    ) +
    ggplot2::scale_linewidth(
      "Similarity",
      range = c(0.1, 0.3 + size / 6), limits = c(0, max(edges$similarity)),
      breaks = unique(range(edges$similarity)), labels = function(x) sprintf("%.4g", x)
    ) +
    ggplot2::guides(
      fill = ggplot2::guide_legend(order = 1L, override.aes = list(shape = 21L, size = 4)),
      shape = ggplot2::guide_legend(order = 2L, override.aes = list(size = 3.5)),
      linewidth = ggplot2::guide_legend(order = 3L, override.aes = list(alpha = 0.7))
    ) +
    ggplot2::coord_cartesian(xlim = c(-1.12, 1.12), ylim = c(-1.12, 1), clip = "off") +
    ggplot2::labs(
      x = NULL, y = NULL,
      caption = if (crowded) paste(format_count(nrow(nodes)), "entities; not all are named")
    ) +
    plot_theme() +
    ggplot2::theme(
      axis.text = ggplot2::element_blank(), panel.grid.major = ggplot2::element_blank(),
      legend.margin = ggplot2::margin(r = 9), legend.spacing.x = ggplot2::unit(4, "pt"),
      legend.title = ggplot2::element_text(size = ggplot2::rel(0.8))
    )
}

#' The vertices as a data frame, with `x` and `y` from -1 to 1
#' @inheritParams plot_graph
#' @noRd
place_nodes <- function(graph) {
  n <- igraph::vcount(graph)
  if (n > 2000L) {
    abort_input(c(
      "{format_count(n)} entities are too many to draw; the limit is 2,000.",
      i = "Choose other ranks, or save {.fn hoods_subgraph} for Cytoscape with {.fn write_graphml}."
    ))
  }
  similarity <- igraph::edge_attr(graph, "weight")
  # A sunflower pattern is an even start that needs no random numbers.
  turn <- seq_len(n) * pi * (3 - sqrt(5))
  start <- sqrt(seq_len(n)) * cbind(cos(turn), sin(turn))
  place <- igraph::layout_with_kk(graph, start, weights = 1.5 - 0.5 * similarity / max(similarity))
  place <- complex(real = place[, 1L], imaginary = place[, 2L])
  if (n <= 200L) place <- push_apart(place)
  place <- fill_square(place)
  data.frame(igraph::vertex_attr(graph), x = Re(place), y = Im(place))
}

#' Points stretched to reach from -1 to 1 on both axes
#' @param place A complex vector.
#' @noRd
fill_square <- function(place) {
  # A straight line of points stays one.
  least <- max(Mod(place - place[1L])) / 4
  stretch <- function(x) 2 * (x - mean(range(x))) / max(diff(range(x)), least)
  complex(real = stretch(Re(place)), imaginary = stretch(Im(place)))
}

#' Points moved apart until each has room for its name, since a complex is laid out as a clump
#' @inheritParams fill_square
#' @noRd
push_apart <- function(place) {
  room <- min(0.5, 1.55 / sqrt(length(place)))
  place <- fill_square(place)
  for (round in 1:40) {
    apart <- outer(place, place, "-")
    gap <- pmax(Mod(apart), 1e-9)
    place <- place + rowSums(apart / gap * pmax(room - gap, 0)) / 3
  }
  place
}
