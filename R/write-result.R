#' Save a result as a table
#'
#' Writes any table of this package, list columns included. The IDs in a list column are joined by
#' `|`; a `|` or `\` inside such an ID gets a `\` in front. A missing value is an empty cell.
#' A write that falls short, as on a full disk, is an error.
#'
#' * "tsv" is for programs: UTF-8 text in which every ID is exactly as it is.
#' * "xlsx" is for spreadsheets, and needs the package openxlsx. IDs are stored as text, so `SEPT2`
#'   does not become a date nor `=1+1` a formula. `Inf` is written as text.
#' * "csv" is text that is safe to open in a spreadsheet: a cell that starts with `=`, `+`, `-` or
#'   `@`, and so would run as a formula, gets a `'` in front. It cannot keep a spreadsheet from
#'   taking gene symbols for dates.
#'
#' A text file is written on as many threads as both the option `nethoods.threads` and
#' [data.table::getDTthreads()] allow.
#'
#' @param x A data frame.
#' @param file String: the path, or `""` for the console. A file that is there is replaced, once the
#'   new one is complete. Text is compressed if the name ends in `.gz`.
#' @param format String: "tsv", "csv" or "xlsx". "auto" goes by the extension of `file`, and is
#'   "tsv" for any other.
#' @return `file`, invisibly.
#' @seealso [write_graphml()]
#' @examples
#' example <- nethoods_example()
#' found <- hoods(example$network, example$labels)
#' write_result(found[1:3, c("context", "rank", "score", "members")], "")
#' @export
write_result <- function(x, file, format = c("auto", "tsv", "csv", "xlsx")) {
  if (!is.data.frame(x)) {
    abort_input(c(
      "{.arg x} must be a table, not {describe(x)}.",
      i = if (inherits(x, "nethoods_phenonet")) "Write its two tables one by one."
    ))
  }
  format <- check_choice(format)
  if (format == "auto") format <- format_of(check_string(file))
  if (format == "xlsx") check_fits_sheet(x, file)
  columns <- lapply(x, function(column) if (is.list(column)) join_ids(column) else column)
  write <- switch(format, tsv = tsv_writer, csv = csv_writer, xlsx = xlsx_writer)(columns, file)
  if (identical(file, "")) print_whole(write) else write_whole(file, write)
  invisible(file)
}

#' Write to the console, and notice if that is a full disk or a closed pipe, as R itself does not
#' @inheritParams write_whole
#' @noRd
print_whole <- function(write) {
  path <- scratch_path()
  write(path)
  if (interactive() || sink.number() > 0L || .Platform$OS.type != "unix") {
    return(writeLines(readLines(path), useBytes = TRUE))
  }
  flush(stdout())
  # The shell turns death by SIGPIPE into the status 141.
  status <- suppressWarnings(system(paste("cat", shQuote(path), "2>/dev/null; exit $?")))
  if (status == 141L) rlang::abort("The output was closed early.", "nethoods_closed_pipe")
  check_whole(status == 0L)
}

#' The format that a file's name stands for
#' @param file String.
#' @noRd
format_of <- function(file) {
  extension <- tolower(tools::file_ext(sub("\\.gz$", "", file)))
  if (extension %in% c("csv", "xlsx")) extension else "tsv"
}

#' A list of ID vectors as one string each
#' @param column A list.
#' @noRd
join_ids <- function(column) {
  column <- unclass(column)
  other <- !vapply(column, is.character, NA)
  column[other] <- lapply(column[other], as.character)
  ids <- as.character(unlist(column, use.names = FALSE))
  accented <- cpp_which_have(ids, "", or_other = TRUE)
  if (length(accented) > 0L) ids[accented] <- as_utf8(ids[accented])
  cpp_join_ids(ids, lengths(column))
}

#' @param columns A named list of atomic vectors.
#' @param file String: the name that the table is to have.
#' @param sep String.
#' @param bom Logical: start with a byte-order mark?
#' @return A function that writes the table to a path.
#' @noRd
tsv_writer <- function(columns, file, sep = "\t", bom = FALSE) {
  compress <- if (endsWith(file, ".gz")) "gzip" else "none"
  threads <- table_threads()
  function(path) {
    data.table::fwrite(
      columns, path,
      sep = sep, dec = ".", eol = "\n", bom = bom, compress = compress, logical01 = FALSE,
      scipen = 3L, nThread = threads, showProgress = FALSE
    )
    n_lines <- (length(columns) > 0L) + max(0L, lengths(columns)) + count_breaks(names(columns))
    n_lines <- n_lines + sum(vapply(columns, count_breaks, 0))
    check_whole(cpp_unpack(enc2native(path), "", Inf, character())$n_lines == n_lines)
  }
}

#' The line breaks within a column's cells
#' @param x A vector.
#' @noRd
count_breaks <- function(x) {
  if (!is.character(x) && !is.factor(x)) {
    return(0)
  }
  coded <- cpp_code_strings(x <- as.character(x))
  broken <- grepl("[\r\n]", x[coded$first], perl = TRUE, useBytes = TRUE)
  if (any(broken)) sum(lengths(gregexpr("\r\n?|\n", x[broken[coded$code]], useBytes = TRUE))) else 0
}

#' @inheritParams tsv_writer
#' @noRd
csv_writer <- function(columns, file) {
  as_text <- function(x) {
    if (!is.character(x) && !is.factor(x)) {
      return(x)
    }
    coded <- cpp_code_strings(as.character(x))
    sub("^(?=\\s*[-=+@])", "'", x[coded$first], perl = TRUE)[coded$code]
  }
  columns <- stats::setNames(lapply(columns, as_text), as_text(names(columns)))
  # Excel takes text without the mark for its local encoding.
  tsv_writer(columns, file, sep = ",", bom = nzchar(file))
}

#' Stop, before any work, if a table cannot be a sheet
#' @inheritParams write_result
#' @noRd
check_fits_sheet <- function(x, file) {
  check_installed("openxlsx", "to write Excel files")
  # Only a list of many IDs can fill a cell, and the longest lists show it.
  longest <- function(column) {
    if (is.list(column)) column <- join_ids(column[utils::head(order(-lengths(column)), 100L)])
    if (is.character(column)) max(0L, nchar(column), na.rm = TRUE) else 0L
  }
  cause <- if (!nzchar(file) || endsWith(file, ".gz")) {
    "A workbook can be neither printed nor compressed."
  } else if (nrow(x) >= 2^20 || ncol(x) > 2^14) {
    "A sheet holds 1,048,575 rows and 16,384 columns, and the table has more."
  } else if ((n_characters <- max(0L, vapply(x, longest, 0L))) > 32767L) {
    "A sheet's cell holds 32,767 characters, and one of the table has {format_count(n_characters)}."
  }
  if (!is.null(cause)) abort_input(c(cause, i = "Save the table as text."))
  n_listed <- sum(vapply(Filter(is.list, x), \(column) sum(as.double(lengths(column))), 0))
  check_memory(400 * prod(dim(x)) + 50 * n_listed, "The workbook")
}

#' @inheritParams tsv_writer
#' @noRd
xlsx_writer <- function(columns, file) {
  table <- list2DF(columns)
  check_fits_sheet(table, file)
  function(path) {
    book <- openxlsx::createWorkbook(creator = "")
    openxlsx::addWorksheet(book, "result")
    openxlsx::writeData(book, 1L, table)
    for (j in which(vapply(columns, \(x) is.double(x) && !all(is.finite(x) | x %in% NA), NA))) {
      write_infinite(book, columns[[j]], j)
    }
    openxlsx::saveWorkbook(book, path)
    # openxlsx zips its parts whether or not they were written whole.
    parts <- grep("\\.(xml|rels)$", utils::unzip(path, exdir = scratch_path()), value = TRUE)
    closed <- vapply(parts, \(part) is_closed_xml(readBin(part, "raw", file.size(part))), NA)
    check_whole(length(parts) > 0L && all(closed))
  }
}

#' Write a column again with `Inf` as text and `NaN` as no value; Excel would show both as `#NUM!`
#' @param book A workbook of openxlsx.
#' @param x Double.
#' @param j Integer: its place.
#' @noRd
write_infinite <- function(book, x, j) {
  text <- ifelse(is.infinite(x), as.character(x), ifelse(is.na(x), "", NA))
  # One call can give all the missing cells one text. The other kinds follow, run by run.
  usual <- names(which.max(table(text)))
  write <- \(values, row, ...) openxlsx::writeData(book, 1L, values, j, row + 1L, ...)
  write(replace(x, !is.finite(x), NA), 1L, keepNA = nzchar(usual), na.string = usual)
  rows <- which(!text %in% c(NA, usual))
  for (run in split(rows, rows - seq_along(rows))) {
    write(replace(text[run], !nzchar(text[run]), NA), run[1L])
  }
}
