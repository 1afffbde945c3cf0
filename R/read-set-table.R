# Sets in lists and in long and wide tables.

#' The rows of a list or a table of sets
#' @inherit read_diseases_sets params return
#' @noRd
read_table_sets <- function(input, options) {
  named <- column_names(options$set, options$entity, options$score)
  layout <- table_layout(input, options$header, options$sep, named)
  # Members that are pooled from several columns may run to different lengths.
  if (length(options$entity) > 1L && is.null(layout$names)) layout$width <- layout$widest
  table <- drop_row_numbers(read_columns(input, layout), options[1:3])
  if (is.null(table$names)) table <- drop_counter(table, options[1:3], 1L)
  at <- chosen_roles(table, options)
  if (!is.null(options$id)) at$entity <- at$entity %||% gene_column(table, options$id, NULL)
  if (length(at) == 0L && is_one_line_list(table)) {
    cells <- setdiff(unlist(table$columns), "")
    table[c("columns", "n", "line")] <- list(list(cells), length(cells), \(row) layout$first_line)
  }
  table$columns[-1L] <- lapply(table$columns[-1L], flags_as_numbers)
  kinds <- column_kinds(table)
  if (length(at) == 0L && are_side_by_side(table, kinds)) {
    return(side_by_side_sets(table))
  }
  chosen <- all(!is.null(at$entity), isTRUE(at$set > 0L), length(table$columns) > 3L)
  at <- named_roles(table, at)
  # Among many columns that the user passed over, none is a score unless its name says so.
  if (chosen) at$score <- at$score %||% NA
  at <- infer_roles(table, at, kinds)
  refuse_totals(table, at)
  if (length(at$score) > 1L) wide_sets(table, at) else long_sets(table, at, options$split)
}

#' A column of `TRUE` and `FALSE` as 1 and 0; any other as it is
#' @param cells Character.
#' @noRd
flags_as_numbers <- function(cells) {
  flags <- c("TRUE", "True", "FALSE", "False", "")
  if (!cells[1L] %in% flags[1:4] || !all(cells %in% flags)) {
    return(cells)
  }
  c("1", "1", "0", "0", "")[match(cells, flags)]
}

#' The rows of a table whose columns are lists
#' @inheritParams chosen_roles
#' @inherit read_diseases_sets return
#' @noRd
side_by_side_sets <- function(table) {
  columns <- seq_along(table$columns)
  cells <- lapply(lapply(columns, column_text, table = table, empty = TRUE), setdiff, "")
  list(set = rep(set_headings(table, columns), lengths(cells)), entity = unlist(cells))
}

#' Stop if the last row is a spreadsheet's sum
#' @inheritParams named_roles
#' @noRd
refuse_totals <- function(table, at) {
  last <- vapply(table$columns[c(1L, at$entity[1L])], `[`, "", table$n)
  total <- grepl("^((Grand )?[Tt]otals?|TOTAL|Sum):?$", last, useBytes = TRUE)
  if (!anyNA(at$score) && any(total)) {
    abort_file(table$input, "the row is a total, not a member. Remove it.", table$line(table$n))
  }
}

#' The names of columns that are sets
#' @inheritParams chosen_roles
#' @param columns Integer positions.
#' @noRd
set_headings <- function(table, columns) {
  names <- table$names[columns]
  if (length(names) == 0L || !all(nzchar(names))) {
    abort_file(table$input, "needs a name above each column that is a set.")
  }
  names
}

#' The rows of a table with a column of scores for each set
#' @inheritParams named_roles
#' @inherit read_diseases_sets return
#' @noRd
wide_sets <- function(table, at) {
  if (!is.na(at$set) || length(at$entity) > 1L) {
    abort_input("With several {.arg score} columns, give one {.arg entity} and no {.arg set}.")
  }
  rows <- list(
    set = rep(set_headings(table, at$score), each = table$n),
    entity = rep(column_genes(table, at$entity), length(at$score)),
    score = column_numbers(table, at$score, missing = TRUE)
  )
  n_missing <- sum(is.na(rows$score))
  if (n_missing > 0L) inform_file(table$input, "has {n_missing} cell{?s} without a score.")
  membership <- all(rows$score %in% c(0, 1, NA))
  lapply(rows, `[`, which(if (membership) rows$score == 1 else !is.na(rows$score)))
}

#' The rows of a table with a member, or a list of them, in each row
#' @inheritParams wide_sets
#' @param split `NULL` or a string.
#' @inherit read_diseases_sets return
#' @noRd
long_sets <- function(table, at, split) {
  pooled <- length(at$entity) > 1L || isTRUE(nzchar(split))
  entity <- unlist(lapply(at$entity, column_genes, table = table, empty = pooled))
  row <- rep(seq_len(table$n), length(at$entity))
  if (is.null(split) && holds_lists(entity)) {
    example <- strtrim(grep("[;|,]", entity, value = TRUE)[1L], 30L)
    abort_file(table$input, c(
      "seems to have several members in one cell: {first_few(example)}.",
      i = "Give their separator as {.arg split}, or {.code split = \"\"} to keep the cells whole."
    ))
  }
  if (isTRUE(nzchar(split))) {
    parts <- strsplit(entity, split, fixed = TRUE)
    row <- rep(row, lengths(parts))
    entity <- clean_text(as.character(unlist(parts)))
  }
  set <- if (is.na(at$set)) rep(table$input$stem, table$n) else column_text(table, at$set)
  kept <- which(nzchar(entity))
  kept <- kept[order(row[kept])]
  report_empty_sets(table$input, setdiff(set, set[row[kept]]))
  rows <- list(set = set[row[kept]], entity = entity[kept])
  if (!anyNA(at$score)) rows$score <- column_numbers(table, at$score, missing = TRUE)[row[kept]]
  rows
}
