# Networks in tables: edge lists and square matrices.

#' The edges of a table, whichever kind it is
#' @param input A list from `open_input()`.
#' @param options A list of the arguments of [read_network()].
#' @return A list from `new_edges()`.
#' @noRd
read_table_edges <- function(input, options) {
  layout <- table_layout(
    input, options$header, options$sep, column_names(options$from, options$to, options$weight)
  )
  keys <- column_key(layout$names)
  if (all(c("entrezgeneinteractora", "experimentalsystemtype") %in% keys)) {
    return(read_biogrid_edges(input, layout, options))
  }
  if (!is.null(string_ends(layout))) {
    return(read_string_edges(input, layout, options))
  }
  if (is.null(options$from)) refuse_bare_biogrid(input)
  check_unused(input, "a plain table", options[c("taxon", "id")])
  table <- (if (is.null(options$from)) plain_matrix(input, layout)) %||% read_columns(input, layout)
  if (is.null(options$from) && is_matrix_table(table)) {
    return(matrix_edges(table, options$weight))
  }
  table <- drop_row_numbers(table, options[1:3])
  if (is.null(options$from)) table <- drop_counter(table, options["weight"], 2L)
  listed_edges(table, options)
}

#' The edges of a table with a row for each
#' @inheritParams chosen_ends
#' @noRd
listed_edges <- function(table, options) {
  weight <- weight_column(table, options$weight)
  ends <- chosen_ends(table, options) %||% end_columns(table, weight)
  others <- setdiff(seq_along(table$columns), c(ends, if (identical(table$names[1L], "")) 1L))
  numbers <- list()
  if (is.null(options$weight)) {
    if (is.null(table$names) && 3L %in% others) weight <- third_column_weight(table)
    if (is.null(weight)) numbers <- other_numbers(table, others)
  }
  coded <- lapply(ends, column_codes, table = table)
  if (is.null(c(options$from, table$names))) refuse_types_as_ends(table, coded)
  for (end in coded) {
    if ("-" %in% end$ids) {
      rows <- which(end$ids[end$code] == "-")
      abort_file(table$input, "\"-\" stands for a missing ID. Remove the row.", table$line(rows))
    }
  }
  weights <- if (!is.null(weight)) column_numbers(table, weight)
  new_edges(coded[[1L]], coded[[2L]], weights, numbers = numbers)
}

#' Stop if a table without a header has the kind of link between its ends, as SIF has
#' @inheritParams chosen_ends
#' @param coded Two lists from `column_codes()`: the columns taken for the ends.
#' @noRd
refuse_types_as_ends <- function(table, coded) {
  if (length(table$columns) < 3L || any(coded[[2L]]$ids %in% coded[[1L]]$ids)) {
    return()
  }
  # A weight of 1 is not the node 1, so among numbers only words can be types.
  typed <- !is_number_column(table, 2L) && !has_fraction_cells(table, 3L)
  third <- table$columns[[3L]]
  words <- all(grepl("^\\(?[a-z][A-Za-z_ )-]+$", coded[[2L]]$ids)) &&
    !is_number_column(table, 3L) && length(coded[[2L]]$ids) < length(unique(third))
  if (typed && (words || mean(unique(third) %in% coded[[1L]]$ids) > 0.1)) {
    abort_file(table$input, c(
      "seems to have kinds of link in column 2: {first_few(coded[[2L]]$ids, 3L)}.",
      i = "If it is SIF, end its name in {.file .sif}. Or give the ends in {.arg from} and
           {.arg to}."
    ))
  }
}

#' 3 if the third column of a table without a header is meant as numbers, or else `NULL`
#' @inheritParams chosen_ends
#' @noRd
third_column_weight <- function(table) {
  if (3L %in% columns_like(table, "^\\{'")) {
    abort_file(table$input, c(
      "has NetworkX's dictionaries of edge data.",
      i = "Save it with {.code write_weighted_edgelist()}, or use {.code weight = NA} for none."
    ))
  }
  if (table$sep == "," && 3L %in% columns_like(table, "^[01]$") &&
    4L %in% columns_like(table, "^[0-9]+$") && "0" %in% table$columns[[3L]]) {
    abort_file(table$input, c(
      "may have commas both between cells and as the decimal mark.",
      i = "Save it with tabs or semicolons, or give the {.arg weight} column's number."
    ))
  }
  if (is_number_column(table, 3L) || 3L %in% columns_like(table, "^[-+<>]?[0-9][0-9., ]*%?$")) 3L
}

#' The columns of ends that the user chose, or `NULL`
#' @param table A list from `read_columns()`.
#' @inheritParams read_table_edges
#' @noRd
chosen_ends <- function(table, options) {
  ends <- c(
    pick_columns(table, options$from, arg = "from"), pick_columns(table, options$to, arg = "to")
  )
  if (anyDuplicated(ends)) abort_input("{.arg from} and {.arg to} must be different columns.")
  ends
}

#' The position of the weight, by the user's choice or by name, or `NULL`
#' @inheritParams chosen_ends
#' @param weight `NULL`, `NA`, or a column's name or number.
#' @noRd
weight_column <- function(table, weight) {
  if (is.null(weight)) {
    found <- find_column(table$names, weight_keys)
    if (!is.na(found)) found
  } else if (!rlang::is_na(weight)) {
    pick_columns(table, weight)
  }
}

#' The positions of the ends of edges
#' @inheritParams chosen_ends
#' @param weight `NULL`, or the position of the weight.
#' @noRd
end_columns <- function(table, weight) {
  free <- setdiff(seq_along(table$columns), weight)
  if (length(free) < 2L) {
    abort_file(table$input, c(
      "needs two columns of IDs, the ends of each edge.",
      i = describe_columns(table), i = "If the columns were not told apart, give {.arg sep}."
    ))
  }
  numeric <- vapply(free, is_number_column, NA, table = table)
  # An unnamed column holds row names. Above a matrix's columns stand numbers too, or IDs.
  has_row_labels <- identical(table$names[1L], "") && length(free) > 2L &&
    (sum(!numeric[-1L]) >= 2L || all(numeric[1:3], !is_number_text(table$names)))
  paired <- paired_columns(table$names)
  ends <- paired %||% free[1:2 + has_row_labels]
  rectangular <- all(length(free) > 2L, numeric[-1L]) &&
    (if (numeric[1L]) table$n == length(free) && table$n > 3L else !is.null(table$names))
  types <- grepl("^(interaction|type|relation|interactiontype)$", column_key(table$names[ends]))
  fractions <- vapply(ends, has_fraction_cells, NA, table = table)
  if (!is.null(paired)) {
    rectangular <- FALSE
    fractions <- fractions & !ends %in% columns_like(table, "^[0-9]+\\.0$")
  }
  if (any(fractions, types, rectangular)) {
    abort_file(table$input, c(
      "is not a square matrix with IDs, and its first two columns do not look like node IDs.",
      i = describe_columns(table), i = "Name the ends of the edges in {.arg from} and {.arg to}."
    ))
  }
  ends
}

#' The numeric ones of some columns, as a named list; a cell that is no number is `NA`
#' @inheritParams chosen_ends
#' @param columns Integer positions.
#' @noRd
other_numbers <- function(table, columns) {
  columns <- columns[vapply(columns, is_number_column, NA, table = table)]
  names <- if (is.null(table$names)) sprintf("V%d", columns) else table$names[columns]
  numbers <- lapply(columns, function(j) {
    table$columns[[j]][!is_number_text(table$columns[[j]])] <- ""
    column_numbers(table, j, missing = TRUE)
  })
  stats::setNames(numbers, ifelse(nzchar(names), names, sprintf("column_%d", columns)))
}

#' Do a table's columns have the names of its rows, or is it square and all numbers?
#' @inheritParams chosen_ends
#' @noRd
is_matrix_table <- function(table) {
  width <- length(table$columns)
  # pandas numbers both the rows and the columns of a table of edges.
  numbered <- identical(table$names[2L], "0") && 2L %in% columns_like(table, "^[A-Za-z]")
  if (any(is.null(table$names), width < 3L, table$n > 2L * width, numbered)) {
    return(FALSE)
  }
  rows <- lenient_text(table$columns[[1L]])
  if (mean(table$names[-1L] %in% c(rows, make.names(rows))) > 0.5) {
    return(TRUE)
  }
  named <- any(is_header_word(table$names)) || identical(table$names[1:2], c("V1", "V2"))
  table$n == width && !named && all(vapply(seq_len(width), is_number_column, NA, table = table))
}

#' A regular matrix with labels, read straight into numbers
#'
#' As text, the millions of distinct cells of a similarity matrix would take ten times as long.
#'
#' @inheritParams read_columns
#' @return A table of the first column, with the matrix as `values`; `NULL` for any other file.
#' @noRd
plain_matrix <- function(input, layout) {
  n <- length(layout$names) - 1L
  # Among semicolons, a point may mark thousands.
  scanned <- if (all(n > 1L, nzchar(layout$names[-1L]), layout$sep != ";")) {
    check_fault(input, cpp_scan_matrix(input$path, layout$first_line, layout$sep, n))
  }
  table <- if (length(scanned) > 0L) read_columns(input, replace(layout, "notes", NULL), 1L)
  if (isTRUE(table$n == n) && is_matrix_table(table)) {
    report_layout(input, layout)
    c(table, list(values = matrix(scanned$cells, n, byrow = TRUE)))
  }
}

#' The edges of a square matrix
#' @inheritParams weight_column
#' @noRd
matrix_edges <- function(table, weight) {
  if (!rlang::is_na(weight)) check_unused(table$input, "a matrix", list(weight = weight))
  has_rows <- !nzchar(table$names[1L]) || table$n != length(table$columns) ||
    !is_number_column(table, 1L)
  at <- setdiff(seq_along(table$columns), if (has_rows) 1L)
  columns <- table$names[at]
  rows <- if (has_rows) column_text(table, 1L) else columns
  if (!all(columns %in% rows)) {
    columns <- c(rows, columns)[match(columns, c(make.names(rows), columns))]
  }
  odd <- c(setdiff(rows, columns), setdiff(columns, rows))
  repeated <- c(rows[duplicated(rows)], columns[duplicated(columns)])
  if (length(odd) + length(repeated) > 0L) {
    abort_file(table$input, c(
      "is a matrix, so its rows and its columns must name the same IDs, each once.",
      x = if (length(odd) > 0L) "On one side only: {first_few(odd)}.",
      x = if (length(repeated) > 0L) "Repeated: {first_few(repeated)}."
    ))
  }
  values <- table$values %||% matrix(column_numbers(table, at, missing = TRUE), table$n)
  cells <- positive_cells(values, "The matrix")
  linked <- cells$row != match(columns, rows)[cells$column]
  n_negative <- sum(values < 0, na.rm = TRUE)
  if (n_negative > 0L) inform_file(table$input, "has {n_negative} cell{?s} below 0: no edge.")
  new_edges(
    list(ids = rows, code = cells$row[linked]), list(ids = columns, code = cells$column[linked]),
    weight = if (is.null(weight)) cells$value[linked], nodes = rows
  )
}
