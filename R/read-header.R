# Whether the first rows of a table are a title, column names or data.

#' How many cells of a row are usual column names, unlike the cells below them
#' @inheritParams cell_matrix
#' @param i Integer: the row.
#' @noRd
header_words_in <- function(rows, i) {
  cells <- rows[[i]]
  if (all(c("from", "to") %in% column_key(cells))) {
    return(length(cells))
  }
  found <- which(is_header_word(cells) & !duplicated(cells))
  # These are genes too: SET and IDS in humans, VAR1 in yeast, `to` in flies.
  if (all(grepl("^((SET|Set|I[Dd]|VAR|Var|COL|Col)[12Ss]|SET|Set|T[Ff]|to|col)$", cells[found]))) {
    return(0L)
  }
  later <- Filter(function(row) !identical(row, cells), rows[-seq_len(i)])
  below <- cell_matrix(lapply(later, `[`, found), length(found))
  is_name <- function(j) {
    stem <- sub("[0-9ab]$", "", column_key(cells[found[j]]))
    alike <- startsWith(column_key(below[, j]), stem) | is_header_word(below[, j])
    !cells[found[j]] %in% below[, j] && sum(alike) <= nrow(below) / 2
  }
  sum(vapply(seq_along(found), is_name, NA))
}

#' Where a table starts, below any title
#' @inheritParams cell_matrix
#' @inheritParams table_layout
#' @return A list: `row` (integer), `header` (does that row hold names?) and `guessed` (logical).
#' @noRd
find_start <- function(rows, header, named, sep) {
  filled <- vapply(rows, function(cells) sum(nzchar(cells)), 0L)
  width <- most_common(lengths(rows))
  fits <- lengths(rows) >= width - 1L & filled >= min(most_common(filled), 2L)
  known <- if (!isFALSE(header)) known_header(rows, fits, width, named, sep)
  if (!is.null(known)) {
    return(known)
  }
  starts <- vapply(rows, `[`, "", 1L)
  # A short row whose ID comes again is data that has lost a cell, and no title.
  recurs <- starts %in% c(starts[duplicated(starts)], vapply(rows, `[`, "", 2L))
  is_title <- function(i) {
    length(rows[[i]]) < width && any(is_wordy(rows[[i]])) &&
      !has_row_names(rows[[i]], rows[-seq_len(i)], sep)
  }
  fits <- fits & !vapply(seq_along(rows), function(i) i < min(length(rows), 12L) && is_title(i), NA)
  first <- c(which(fits | recurs | starts %in% c("", "x")), 1L)[1L]
  if (!is.na(header)) {
    return(list(row = first, header = header, guessed = FALSE))
  }
  cells <- rows[[first]]
  below <- rows[-seq_len(first)]
  sure <- is_matrix_header(cells, below) || heads_row_names(cells, below) ||
    counts_columns(cells, below)
  guessed <- !sure && stands_out(cells, below, width, sep)
  list(row = first, header = sure || guessed, guessed = guessed)
}

#' The row that has the user's column names, or else the most usual ones
#' @inheritParams find_start
#' @param fits Logical: is each row as wide as the table?
#' @param width Integer: the usual number of cells.
#' @return `NULL`, or a list as from `find_start()`.
#' @noRd
known_header <- function(rows, fits, width, named, sep) {
  words <- vapply(seq_len(min(length(rows), 12L)), function(i) {
    if (length(named) > 0L && all(column_key(named) %in% column_key(rows[[i]]))) {
      return(Inf)
    }
    n <- if (fits[i]) header_words_in(rows, i) else 0
    # One word may be chance, unless it stands at the top and beside no number.
    first <- !any(fits[seq_len(i - 1L)]) | all(width == 1L, i <= 3L, grepl(" ", rows[[1L]][1L]))
    title <- all(sep == " ", length(rows[[i]]) < width) &&
      !has_row_names(rows[[i]], rows[-seq_len(i)], sep)
    if (n >= 2L || all(first, !title, !is_number_text(rows[[i]]))) n else 0
  }, 0)
  row <- which.max(words)
  if (words[row] > 0) {
    doubtful <- words[row] == 1 && width == 2L &&
      !stands_out(rows[[row]], rows[-seq_len(row)], width, sep)
    list(row = row, header = TRUE, guessed = doubtful)
  }
}

#' Do the rows start with the names that head the columns, and go on with numbers?
#' @param names Character: the cells of the first row.
#' @param rows A list of character vectors: the rows below it.
#' @noRd
is_matrix_header <- function(names, rows) {
  starts <- vapply(rows, `[`, "", 1L)
  has_corner <- length(names) >= max(lengths(rows), 0L)
  if (any(length(rows) < 2L, duplicated(starts), has_corner & is_number_text(names[1L]))) {
    return(FALSE)
  }
  ids <- setdiff(if (has_corner) names[-1L] else names, "")
  values <- unlist(lapply(rows, `[`, -1L))
  agree <- mean(starts %in% ids | make.names(starts) %in% ids)
  agree > 0.5 && length(rows) >= min(length(ids), 40L) &&
    isTRUE(mean(is_number_text(values) | is_missing_text(values)) > 0.8)
}

#' Is this a header whose first cell is empty, as above row names?
#' @inheritParams is_matrix_header
#' @noRd
heads_row_names <- function(names, rows) {
  length(names) > 1L && !nzchar(names[1L]) && any(nzchar(vapply(rows, `[`, "", 1L))) &&
    !any(is_number_text(names) | names %in% setdiff(unlist(rows), ""))
}

#' Is this 0, 1, 2 above text, as pandas heads columns that have no names?
#' @inheritParams is_matrix_header
#' @noRd
counts_columns <- function(names, rows) {
  at <- which(nzchar(names))
  length(rows) > 0L && identical(names[at], as.character(seq_along(at) - 1L)) &&
    !any(is_number_text(vapply(rows, `[`, "", at[1L])))
}

#' Is the first row of another kind than the rest: words above numbers, or above upper-case IDs?
#' @inheritParams is_matrix_header
#' @inheritParams known_header
#' @noRd
stands_out <- function(names, rows, width, sep) {
  below <- cell_matrix(rows, width)
  if (length(rows) == 0L || any(is_number_text(names), setdiff(names, "") %in% below)) {
    return(FALSE)
  }
  numbered <- length(names) > 1L && all(grepl("^(V|X|ID|Id|Var|Col|Set)[0-9]+$", names)) &&
    !any(grepl("^(V|X|ID|Id|Var|Col|Set)[0-9]+$", below))
  if (numbered) {
    return(TRUE)
  }
  if (length(names) == width - 1L) {
    return(has_row_names(names, rows, sep))
  }
  differs_by_column(cell_matrix(list(names), width)[1L, ], below)
}

#' Does a row differ in kind from the columns below it?
#' @param names Character: a cell for each column.
#' @param below A character matrix.
#' @noRd
differs_by_column <- function(names, below) {
  filled <- colSums(below != "")
  count <- function(hits) colSums(matrix(hits, ncol = ncol(below)))
  numbers <- count(is_number_text(below)) > 0.9 * filled
  if (any(numbers)) {
    return(!any(is_missing_text(names[numbers])))
  }
  # Human symbols are in upper case, but for those like C9orf72 and the odd p53.
  upper <- filled > 0L & count(grepl("[a-z]", sub("[0-9XY]orf", "", below), perl = TRUE)) == 0L
  any(upper) && all(is_wordy(names[filled > 0L])) && length(below) > 1L
}

#' Are the rows one cell longer than their header because they start with row names?
#'
#' So `write.table()` saves them. An unquoted decimal comma gives the same shape.
#'
#' @inheritParams is_matrix_header
#' @param sep One character.
#' @noRd
has_row_names <- function(names, rows, sep) {
  cells <- cell_matrix(rows, length(names) + 1L)
  starts <- cells[, 1L]
  if (most_common(lengths(rows)) != ncol(cells) || anyDuplicated(starts) > 0L) {
    return(FALSE)
  }
  values <- cells[, -1L]
  likely <- all(grepl("^[0-9]+$", starts)) || all(is_number_text(values) | is_missing_text(values))
  any(nzchar(cells[, ncol(cells)])) &&
    any(identical(starts, as.character(seq_along(starts))), likely & sep != ",", starts %in% names)
}

#' Which cells read as words rather than as gene symbols
#' @param x Character.
#' @noRd
is_wordy <- function(x) {
  grepl("[a-z]{3}|^[a-z]+$", x, perl = TRUE) & !grepl("[0-9XY]orf|^hsa-", x)
}
