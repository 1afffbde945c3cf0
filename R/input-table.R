# The table that files and data frames both become, and what its columns hold.

# Cells that stand for no value. A bare NA in a file is missing already; in quotes it is a name.
missing_ids <- c(
  NA, "", "-", "---", "None", "N/A", "n/a", "NULL", "null", "<NA>",
  "#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!"
)
missing_numbers <- c(missing_ids, "NA", "NaN", "nan")

#' A table
#' @param input A list from `open_input()` or `object_input()`.
#' @param headings `NULL` without a header, or character.
#' @param width Integer: the number of columns.
#' @param ... Other elements. A loaded table has `columns`, `n` (rows) and `line` (a function from
#'   rows to the lines of the file). `notes` says what was passed over.
#' @noRd
new_grid <- function(input, headings, width, ...) {
  names <- headings %||% character(width)
  # What R, pandas and readr call a column that has no name.
  made_up <- grepl("^(V|X|\\.\\.\\.|Unnamed: |Column)?[0-9]+$", names, useBytes = TRUE) &
    gsub("[^0-9]", "", names, useBytes = TRUE) == seq_len(width) - startsWith(names, "U") &
    !is_number_text(names)
  table <- list(
    input = input, names = names, named = nzchar(names) & !made_up,
    columns = vector("list", width), n = NULL, line = identity, sep = "\t", offset = 0L
  )
  table[...names()] <- list(...)
  table
}

#' What stands for an R object where a file has `open_input()`
#' @param arg String: the argument that holds it.
#' @param stem String: the name of a set that has none.
#' @noRd
object_input <- function(arg, stem = arg) {
  list(arg = arg, stem = stem, extension = "", kind = "object", head = character())
}

#' A data frame as a table. Its row names, if they are text, come first, as in a file
#' @param x A data frame.
#' @inheritParams new_grid
#' @noRd
frame_table <- function(x, input) {
  labels <- if (is.character(.row_names_info(x, 0L))) list(rownames(x))
  names <- replace(names(x) %||% character(ncol(x)), is.na(names(x)), "")
  columns <- c(labels, unname(as.list(x)))
  table <- new_grid(input, names, ncol(x), columns = columns, n = nrow(x), offset = length(labels))
  table$names <- c(character(table$offset), names)
  table$named <- c(logical(table$offset), table$named)
  table
}

#' Keep some rows of a table
#' @param table A loaded list from `new_grid()`.
#' @param keep An index of rows.
#' @noRd
table_rows <- function(table, keep) {
  rows <- seq_len(table$n)[keep]
  line <- table$line
  table[c("columns", "n", "line")] <- list(
    lapply(table$columns, `[`, rows), length(rows), \(row) line(rows[row])
  )
  table
}

#' What each column holds and what its name says
#' @inheritParams table_rows
#' @return A list of vectors. `kind`: "text", "list" (of IDs in a cell), "whole" (numbers that could
#'   be IDs), "number", "flag" or "empty". `says`: from `name_meaning()`, or "rows" for row names.
#'   And `sample`, a list of some filled cells of each.
#' @noRd
profile_columns <- function(table) {
  sample <- lapply(table$columns, function(x) {
    found <- some_cells(x)
    if (length(found) > 0L) found else some_cells(unique(x))
  })
  kind <- vapply(sample, cell_kind, "")
  says <- name_meaning(replace(table$names, !table$named, ""), kind %in% c("whole", "number"))
  says[table$names == "Freq"] <- "score"
  # read.csv() calls a first column without a name X.
  unnamed <- !table$named[1L] | isTRUE(table$names[1L] == "X" & table$names[2L] != "Y")
  counter <- all(unnamed | says[1L] == "id", identical(kind[1:2], c("whole", "text")), table$n > 1L)
  counter <- isTRUE(counter) && counts_rows(table$columns[[1L]])
  if (any(table$offset > 0L, counter, isTRUE(unnamed & table$named[2L]))) says[1L] <- "rows"
  list(kind = kind, says = says, sample = sample)
}

#' Up to 400 filled cells of a column: the first, and some from all over it
#' @param x A vector.
#' @noRd
some_cells <- function(x) {
  if (length(x) > 400L) x <- x[c(1:200, seq.int(201, length(x), length.out = 200L))]
  if (is.factor(x) || is_integer64(x)) x <- as.character(x)
  if (!is.character(x)) {
    return(x[!is.na(x)])
  }
  filled <- !x %in% missing_numbers
  lenient_text(x[if (any(filled)) filled else x %in% "NA"])
}

#' Does a column run 1, 2, 3 or 0, 1, 2?
#' @param x A vector.
#' @noRd
counts_rows <- function(x) {
  x[1L] %in% 0:1 && isTRUE(all(x == seq_along(x) - (x[1L] == 0)))
}

#' @param x A vector of filled cells.
#' @noRd
cell_kind <- function(x) {
  if (is.character(x) && mean(c(is_number_text(x), FALSE[length(x) == 0L])) > 0.5) {
    x <- as.double(chartr(",", ".", x[is_number_text(x)]))
  }
  if (length(x) == 0L) {
    "empty"
  } else if (is.list(x)) {
    "list"
  } else if (is.numeric(x)) {
    if (all(x >= 0 & x == round(x))) "whole" else "number"
  } else if (is.logical(x) || all(x %in% c("TRUE", "True", "FALSE", "False"))) {
    "flag"
  } else {
    if (mean(!is.na(list_marks(as.character(x)))) > 0.3) "list" else "text"
  }
}

#' Which cells are numbers, with a decimal point or comma
#' @param x Character.
#' @noRd
is_number_text <- function(x) {
  grepl("^[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?$", x, perl = TRUE, useBytes = TRUE)
}

#' Which cells read as words, unlike human symbols, even those such as C9orf72 and p53
#' @inheritParams is_number_text
#' @noRd
is_wordy <- function(x) {
  grepl("[a-z]{3}|^[a-z]{1,2}$", x, perl = TRUE) &
    !grepl("[0-9XY]orf|^hsa-|^[A-Z][a-z]{1,4}[0-9]", x)
}

#' Which cells are a database's numbered IDs, such as ENSG00000141510 and GO:0006281
#' @inheritParams is_number_text
#' @noRd
is_accession <- function(x) {
  grepl("^([0-9]+\\.)?[A-Za-z]+[:_]?[0-9]{5,}(\\.[0-9]+)?$", x, perl = TRUE)
}

#' The mark between the IDs of each cell that lists several, or `NA`. Names such as
#' "anemia, aplastic" and 1,2-dichloroethane are no lists
#' @inheritParams is_number_text
#' @noRd
list_marks <- function(x) {
  marks <- rep(NA_character_, length(x))
  at <- cpp_which_have(x, "[;|,/ ")
  id <- "(?:(?!-[a-z]{4})[\\w.:@'\"-])+"
  pattern <- sprintf("^(?:\\[|\\{|c\\()?%1$s(?: ?(///|[;|,/]) ?%1$s)+ ?(?:\\1|[]})])?$", id)
  prose <- "^(?=.*, )(.*[a-z]{6}|(.*, )?[a-z]{4})"
  listed <- at[grepl(pattern, x[at], perl = TRUE) & !grepl(prose, x[at], perl = TRUE)]
  marks[listed] <- sub(pattern, "\\1", x[listed], perl = TRUE)
  marks[at[grepl("^\\[.*['\"]\\]$", x[at])]] <- ","
  replace(marks, at[grepl("^([A-Z][A-Z0-9:.-]+ ){2,}[A-Z]+[:0-9][A-Z0-9]*$", x[at])], " ")
}

#' A column in words
#' @inheritParams column_codes
#' @noRd
column_label <- function(table, j) {
  paste("column", first_few(column_argument(table, j)))
}

#' How an argument names a column: by its name if that is its own, or else by its number
#' @inheritParams column_codes
#' @noRd
column_argument <- function(table, j) {
  if (j <= table$offset) {
    return("row.names")
  }
  own <- table$named[j] && validUTF8(table$names[j]) && sum(table$names == table$names[j]) == 1L
  if (own) table$names[j] else as.double(j - table$offset)
}
