# From plain text to a grid of text cells, by data.table.

#' A file as a table whose columns are not loaded yet
#' @param input A list from `open_input()`.
#' @param options A list of the reader's arguments.
#' @return A list from `new_grid()`.
#' @noRd
file_table <- function(input, options = list()) {
  text <- input$head
  comment <- grepl("^\"?(#(?![0-9]|N/A|NAME|REF|VALUE)|sep=.\"?$)", text, perl = TRUE)
  n_comments <- sum(cumprod(comment))
  body <- text[seq_along(text) > n_comments & grepl("[^\t ,;\"]", text)]
  if (length(body) == 0L) abort_read(input, "has no rows of data.")
  sep <- options$sep %||% separator(body)
  rows <- lapply(split_lines(utils::head(body, 40L), sep), unquote)
  start <- find_header(input, rows, text[n_comments], sep, options)
  data <- seq_along(rows) >= start$row + start$in_row
  if (!any(data)) abort_read(input, "has column names but no rows of data.")
  if (any(grepl("\ufffd", start$names))) check_utf8(input, input_lines(input, 200))
  width <- if (is.null(start$names)) most_common(lengths(rows[data])) else length(start$names)
  # From the header on, fread() takes the width of the table from the header and not from a row.
  from_header <- start$in_row && length(rows[[start$row]]) == width
  new_grid(
    input, start$names, width,
    sep = sep, rows = rows[data], first_line = as.double(names(body)[which(data)[1L]]),
    header_line = if (from_header) as.double(names(body)[start$row]),
    notes = if (start$row > 1L) paste("the title", first_few(strtrim(body[[1L]], 40L)))
  )
}

#' A tab-separated file whose format fixes the columns and has no quoting, as such a table
#' @inheritParams file_table
#' @param first Integer: the first row's position in `input$head`.
#' @noRd
fixed_table <- function(input, first) {
  rows <- split_lines(input$head[first:length(input$head)], "\t")
  first_line <- as.double(names(input$head)[first])
  new_grid(
    input, NULL, max(lengths(rows)), sep = "\t", quote = "", rows = rows, first_line = first_line
  )
}

#' The character between cells
#'
#' fread() would take whichever gives the most cells, and so cut `A|B|C` beside a tab, or a name at
#' its space. Here a tab beats a comma or a semicolon, which beat a space.
#' @param text Character: lines.
#' @noRd
separator <- function(text) {
  bare <- trimws(gsub("\"[^\"]*\"", "q", text, perl = TRUE), whitespace = " ")
  # In "A;B;0,5" and "A B 0,5" the comma is a decimal mark.
  bare <- gsub("(?<=;|[^, ] )-?[0-9]+,[0-9]+(?=[ ;eE]|$)", "0", bare, perl = TRUE)
  share <- vapply(c("\t", ",", ";", " "), \(sep) mean(grepl(sep, bare, fixed = TRUE)), 0)
  count <- \(sep) nchar(gsub(sprintf("[^%s]", sep), "", bare, perl = TRUE))
  regular <- vapply(c(",", ";"), \(sep) mean(count(sep) == max(most_common(count(sep)), 1L)), 0)
  if (share[["\t"]] >= 0.3 || grepl("\t", bare[length(bare)], fixed = TRUE)) {
    "\t"
  } else if (max(share[2:3]) >= 0.4) {
    names(regular)[order(-share[2:3], -regular, -c(sum(count(",")), sum(count(";"))))[1L]]
  } else {
    if (share[[" "]] >= 0.6) " " else "\t"
  }
}

#' The most frequent count; the largest of them in a tie
#' @param x Integers from 0.
#' @noRd
most_common <- function(x) {
  frequency <- tabulate(x + 1L)
  max(which(frequency == max(frequency))) - 1L
}

#' The cells of lines that differ in length, with their quotes
#' @param text Character: lines.
#' @param sep One character; a space stands for any run of spaces.
#' @noRd
split_lines <- function(text, sep) {
  if (sep != "\t") {
    between <- if (sep == " ") " +" else paste0("\\", sep)
    quoted <- "(?<![^ ,;|:])\"(?:[^\"]|\"\")*+\"(*SKIP)(*FAIL)|"
    text <- gsub(paste0(quoted, between), "\t", trimws(text), perl = TRUE)
  }
  strsplit(paste0(text, "\t", recycle0 = TRUE), "\t", fixed = TRUE)
}

#' @param cells Character, from `split_lines()`.
#' @noRd
unquote <- function(cells) {
  cells <- clean_text(cells)
  quoted <- which(startsWith(cells, "\"") & endsWith(cells, "\""))
  replace(cells, quoted, substr(cells[quoted], 2L, nchar(cells[quoted]) - 1L))
}

#' Every cell of a file whose rows differ in length, as a table of one column
#' @inheritParams file_table
#' @param sep One character; with a space, one tab anywhere makes tabs the separator.
#' @param first_line Number: where the rows start.
#' @return A list from `new_grid()`, with each cell's `row` and its `place` in that row.
#' @noRd
ragged_table <- function(input, sep, first_line = 1) {
  text <- input_lines(input)
  text <- check_utf8(input, text[as.double(names(text)) >= first_line & !startsWith(text, "# ")])
  if (sep == " " && any(grepl("\t", text, fixed = TRUE))) sep <- "\t"
  parts <- split_lines(text, sep)
  cells <- as.character(unlist(parts))
  row <- rep.int(seq_along(parts), lengths(parts))
  new_grid(
    input, NULL, 1L,
    columns = list(unquote(replace(cells, cells == "NA", ""))), n = length(cells), sep = sep,
    row = row, place = sequence(lengths(parts)), line = \(at) names(text)[row[at]]
  )
}

#' Load the columns of a file's table as text, in which a bare NA is missing
#' @param table A list from `new_grid()`.
#' @param select `NULL` for all, or the positions of the columns that are needed.
#' @param numbers `NULL`, or the positions of columns that fread() may read as numbers, if they are.
#'   For millions of distinct cells, text takes ten times as long.
#' @noRd
load_table <- function(table, select = NULL, numbers = NULL) {
  if (!is.null(table$n)) {
    return(table)
  }
  input <- table$input
  # A question reads the same table once for each of its choices.
  key <- rlang::hash(list(table[c("names", "sep", "first_line")], select, numbers))
  if (identical(input$cache$key, key)) {
    return(input$cache$table)
  }
  width <- length(table$columns)
  # With the first column, a row that was cut short cannot pass for a blank one.
  select <- if (length(select) > 0L) sort(intersect(c(1L, select), seq_len(width)))
  bytes <- 24 * input$n_lines * length(select %||% table$columns)
  check_memory(bytes, "The file's table")
  # Each collection that R makes to grow its heap would visit millions of cells.
  if (bytes > 1e8) cpp_grow_heap(bytes)
  first_line <- table$header_line %||% table$first_line
  text <- setdiff(select %||% seq_len(width), numbers)
  stopped <- FALSE
  note_stop <- function(condition) {
    stopped <<- grepl(
      "^(Stopped early|Discarded single-line)", conditionMessage(condition), useBytes = TRUE
    )
    if (stopped) invokeRestart("muffleWarning")
  }
  cells <- with_read_errors(input, withCallingHandlers(warning = note_stop, data.table::fread(
    file = input$path, sep = table$sep, quote = table$quote %||% "\"", dec = ".", fill = TRUE,
    skip = first_line - 1, header = !is.null(table$header_line), select = select,
    colClasses = if (length(numbers) > 0L) list(character = text) else "character",
    integer64 = "double",
    na.strings = "NA", blank.lines.skip = FALSE, logical01 = FALSE, encoding = "UTF-8",
    data.table = FALSE, showProgress = FALSE, verbose = FALSE,
    # R makes strings on one thread, so more than two would mostly wait.
    nThread = min(2L, table_threads())
  )))
  table$columns[select %||% seq_along(cells)] <- unname(as.list(cells))
  table$n <- nrow(cells)
  table$line <- line_finder(input, cells, first_line + !is.null(table$header_line))
  extra <- lapply(table$columns[-seq_len(width)], \(x) which(nzchar(x) & !is.na(x)))
  if (stopped || length(unlist(extra)) > 0L) {
    abort_read(input, line = table$line(c(sort(unlist(extra)), table$n + 1L)[1L]), c(
      "the row has more cells than the table has columns.",
      i = "Look for a separator or a decimal comma in a cell that is not quoted."
    ))
  }
  table$columns <- table$columns[seq_len(width)]
  list2env(list(key = key, table = drop_blank_rows(table)), input$cache)$table
}

#' The columns of a large table that are faster to load as numbers, and can be no IDs
#' @inheritParams load_table
#' @noRd
fraction_columns <- function(table) {
  width <- length(table$columns)
  if (!is.null(table$n) || table$sep == ";") {
    return(NULL)
  }
  is_fraction <- \(j) all(grepl("^-?[01]?\\.[0-9]+(e-[0-9]+)?$|^[01]$", row_cells(table$rows, j)))
  later <- seq_len(width)[-(1:2)]
  if (width > 100L) c(2L, later) else if (table$input$n_lines > 1e5) Filter(is_fraction, later)
}

#' A function from rows to lines of the file; stops at a quote that swallows the lines after it
#' @inheritParams file_table
#' @param cells A list of columns.
#' @param first_line Number: the line of the first row.
#' @noRd
line_finder <- function(input, cells, first_line) {
  n_breaks <- 0
  if (length(cells[[1L]]) <= input$n_lines - first_line) {
    for (x in Filter(is.character, cells)) {
      broken <- grepl("\n", x, fixed = TRUE, useBytes = TRUE)
      open <- which(broken & startsWith(x, "\"") & !startsWith(x, "\"\""))
      if (length(open) > 0L) abort_read(input, "a quote is not closed.", first_line + open - 1)
      n <- nchar(gsub("[^\n]", "", x[broken], useBytes = TRUE), "bytes")
      if (any(broken)) n_breaks <- n_breaks + replace(integer(length(x)), broken, n)
    }
  }
  rm(cells)
  \(row) first_line - 1 + row + cumsum(c(0, n_breaks))[pmin(row, length(n_breaks) + 1L)]
}

#' Drop blank rows, and the headers within files that were joined
#' @inheritParams load_table
#' @noRd
drop_blank_rows <- function(table) {
  read <- which(lengths(table$columns) > 0L)
  rows_of <- function(cells) {
    rows <- which(data.table::`%chin%`(table$columns[[1L]], cells[1L]))
    for (j in read) {
      x <- table$columns[[j]][rows]
      rows <- rows[if (is.character(x)) x %in% cells[j] else is.na(x)]
    }
    rows
  }
  names <- table$names
  blank <- c(rows_of(character(length(names))), if (sum(nzchar(names)) > 1L) rows_of(names))
  if (length(blank) > 0L) table <- table_rows(table, -blank)
  if (table$n == 0L) abort_read(table$input, "has no rows of data.")
  table
}
