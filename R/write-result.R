#' Save a result as a table
#'
#' Writes any table of this package, list columns included. The IDs in a list column are joined by
#' `|`; a `|` or `\` inside such an ID gets a `\` in front. A missing value is an empty cell.
#'
#' * "tsv" is for programs: UTF-8 text in which every ID is exactly as it is.
#' * "xlsx" is for spreadsheets, and needs the package openxlsx. IDs are stored as text, so `SEPT2`
#'   does not become a date nor `=1+1` a formula.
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
  columns <- lapply(x, function(column) if (is.list(column)) join_ids(column) else column)
  write <- switch(format, tsv = tsv_writer, csv = csv_writer, xlsx = xlsx_writer)(columns, file)
  if (identical(file, "")) write("") else write_whole(file, write)
  invisible(file)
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
  join <- function(column) vapply(column, paste, "", collapse = "|", USE.NAMES = FALSE)
  text <- join(column)
  # Counting the marks is far quicker than searching every ID.
  marks <- nchar(text, "bytes") - nchar(gsub("|", "", text, fixed = TRUE), "bytes")
  odd <- which(marks >= pmax(lengths(column), 1L) | grepl("\\", text, fixed = TRUE))
  replace(text, odd, join(lapply(column[odd], gsub, pattern = "([|\\])", replacement = "\\\\\\1")))
}

#' @param columns A named list of atomic vectors.
#' @param file String: the name that the table is to have.
#' @param sep String.
#' @param bom Logical: start with a byte-order mark?
#' @return A function that writes the table to a path.
#' @noRd
tsv_writer <- function(columns, file, sep = "\t", bom = FALSE) {
  compress <- if (endsWith(file, ".gz")) "gzip" else "none"
  # data.table's own count is 1 in a forked process, where more would hang. Threads must not print.
  threads <- if (nzchar(file)) min(file_threads(), data.table::getDTthreads()) else 1L
  function(path) {
    data.table::fwrite(
      columns, path,
      sep = sep, dec = ".", eol = "\n", bom = bom, compress = compress, logical01 = FALSE,
      scipen = 3L, nThread = threads, showProgress = FALSE
    )
  }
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

#' @inheritParams tsv_writer
#' @noRd
xlsx_writer <- function(columns, file) {
  check_installed("openxlsx", "to write Excel files")
  longest <- max(0L, unlist(lapply(Filter(is.character, columns), nchar)), na.rm = TRUE)
  cause <- if (!nzchar(file) || endsWith(file, ".gz")) {
    "A workbook can be neither printed nor compressed."
  } else if (max(0L, lengths(columns)) >= 2^20) {
    "A sheet holds 1,048,575 rows, and the table has more."
  } else if (longest > 32767L) {
    "A sheet's cell holds 32,767 characters, and one of the table has {format_count(longest)}."
  }
  if (!is.null(cause)) abort_input(c(cause, i = "Save the table as text."))
  function(path) {
    book <- openxlsx::createWorkbook(creator = "")
    openxlsx::addWorksheet(book, "result")
    openxlsx::writeData(book, 1L, list2DF(columns))
    openxlsx::saveWorkbook(book, path)
  }
}
