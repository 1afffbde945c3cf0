# From a path to numbered lines of text, and the messages that name a file and a line.

#' Open a file for the readers
#'
#' A workbook's sheet and a zip archive's one file are written out as text, which is removed when
#' the calling function returns.
#'
#' @param file String: a path.
#' @param sheet `NULL`, a string or a number: the sheet of a workbook.
#' @param arg String: the name of the argument that holds `file`.
#' @param frame Environment of the function that uses the result.
#' @return A list: `name` and `arg` (for messages), `path` (plain or gzip text), `stem` and
#'   `extension` (of the name, without `.gz`; the latter in lower case), `sep` (a tab for a sheet,
#'   or `NULL`), and `head` (the first lines, as from `input_lines()`).
#' @noRd
open_input <- function(file, sheet = NULL, arg = "file", frame = parent.frame()) {
  check_string(file, arg)
  if (!utils::file_test("-f", file)) {
    abort_input(c(
      "{.arg {arg}} must be the path of a file, but there is no file {.file {file}}.",
      i = if (grepl("^(https?|ftp)://", file)) "Download it first."
    ))
  }
  base <- sub("\\.(gz|zip)$", "", basename(file), ignore.case = TRUE)
  input <- list(
    name = file, arg = arg, path = enc2native(path.expand(file)),
    stem = sub("(.)\\.[^.]*$", "\\1", base), extension = tolower(sub("^[^.]*$|^.*\\.", "", base))
  )
  if (file.access(file, 4L) != 0L) abort_file(input, "cannot be opened. Check its permissions.")
  input <- unwrap_input(input, sheet, frame)
  input$head <- input_lines(input, n = 60L)
  if (length(input$head$text) == 0L) abort_file(input, "is empty.")
  input
}

#' Point an input at the text inside a workbook or an archive
#' @param input A list from `open_input()`.
#' @inheritParams open_input
#' @noRd
unwrap_input <- function(input, sheet, frame) {
  magic <- paste(readBin(input$path, "raw", 6L), collapse = "")
  if (grepl("^(425a683.3141|fd377a585a00|28b52ffd)", magic)) {
    abort_file(input, "is compressed by bzip2, xz or zstd. Unpack it, or use gzip.")
  }
  members <- if (startsWith(magic, "504b0304")) zip_members(input)
  if (startsWith(magic, "d0cf11e0") || "xl/workbook.xml" %in% members) {
    input$path <- write_sheet(input, sheet, xlsx = !is.null(members), scratch_path(frame))
    input$sep <- "\t"
  } else if (!is.null(sheet)) {
    abort_file(input, "is not a workbook, so {.arg sheet} does not apply.")
  } else if (!is.null(members)) {
    if (length(members) != 1L) {
      abort_file(input, "is an archive of {first_few(members, 3L)}. Unpack the file you need.")
    }
    input$path <- with_file_errors(
      input, utils::unzip(input$path, members, exdir = scratch_path(frame), junkpaths = TRUE)
    )
    input$extension <- tolower(sub("^.*\\.", "", members))
  }
  input
}

#' The files in a zip archive
#' @inheritParams unwrap_input
#' @noRd
zip_members <- function(input) {
  names <- with_file_errors(input, utils::unzip(input$path, list = TRUE)$Name)
  names[!grepl("/$|^__MACOSX/", names)]
}

#' Write a workbook's sheet as tab-separated text, row for row
#' @inheritParams unwrap_input
#' @param xlsx Logical: is the workbook of the newer kind?
#' @param path String: where to write.
#' @return `path`.
#' @noRd
write_sheet <- function(input, sheet, xlsx, path) {
  check_installed("readxl", "to read Excel files")
  # readxl trusts the extension, which an uploaded file may have lost.
  book <- paste0(scratch_path(), if (xlsx) ".xlsx" else ".xls")
  on.exit(unlink(book), add = TRUE)
  file.copy(input$path, book)
  read <- function(sheet, ...) {
    with_file_errors(input, readxl::read_excel(
      book, sheet, ...,
      col_names = FALSE, col_types = "list", .name_repair = "minimal", progress = FALSE
    ))
  }
  sheets <- with_file_errors(input, readxl::excel_sheets(book))
  sheet <- choose_sheet(input, sheet, sheets, function(name) nrow(read(name, n_max = 1L)) > 0L)
  cells <- if (length(sheet) > 0L) read(sheet, range = readxl::cell_rows(c(1L, NA)))
  if (length(cells) == 0L) abort_file(input, "has an empty sheet.")
  rows <- do.call(paste, c(unname(lapply(cells, sheet_text)), sep = "\t"))
  writeLines(rows, path, useBytes = TRUE)
  path
}

#' The name of the sheet to read; none if all are empty
#' @inheritParams unwrap_input
#' @param sheets Character: the workbook's sheets.
#' @param is_filled A function of a sheet's name: does it hold any cell?
#' @noRd
choose_sheet <- function(input, sheet, sheets, is_filled) {
  if (is.null(sheet)) {
    filled <- if (length(sheets) > 1L) Filter(is_filled, sheets) else sheets
    if (length(filled) <= 1L) {
      return(filled)
    }
    abort_file(input, c("has the sheets {first_few(sheets, 10L)}.", i = if (input$arg == "file") {
      "Choose one, as in {.code sheet = {match(filled[1L], sheets)}}; {.arg sheet} takes names too."
    } else {
      "For {.arg {input$arg}}, save the one that you need as a file of its own."
    }))
  }
  # A number that is no position may be a name, such as a year.
  found <- if (is.numeric(sheet) && all(sheet %in% seq_along(sheets))) sheets[sheet] else sheet
  if (!is.atomic(found) || length(found) != 1L || !found %in% sheets) {
    abort_file(input, c(
      "has no sheet {describe(sheet)}, which {.arg sheet} asks for.",
      i = "Its sheets are {first_few(sheets, 10L)}."
    ))
  }
  as.character(found)
}

#' A sheet's cells as text
#' @param cells A list of single values of any type.
#' @noRd
sheet_text <- function(cells) {
  text <- character(length(cells))
  filled <- !is.na(cells)
  number <- filled & vapply(cells, is.numeric, NA)
  date <- filled & vapply(cells, is.object, NA)
  other <- filled & !number & !date
  text[number] <- number_ids(as.double(unlist(cells[number])))
  # SEPT2 that Excel made a date stays "2-Sep": its serial number would pass for an Entrez ID.
  days <- as.POSIXlt(.POSIXct(as.double(unlist(cells[date])), tz = "UTC"))
  text[date] <- paste0(days$mday, "-", month.abb[days$mon + 1L])
  words <- gsub("[\t\r\n]+", " ", vapply(cells[other], as.character, ""))
  quoted <- grepl("\"", words, fixed = TRUE)
  words[quoted] <- paste0("\"", gsub("\"", "\"\"", words[quoted], fixed = TRUE), "\"")
  text[other] <- words
  text
}

#' The lines of an input that are not blank
#' @inheritParams unwrap_input
#' @param n Number: how many to read, not counting those that start with `#` or `!`.
#' @return A list: `text` (character, not yet checked to be UTF-8) and `line` (numbers in the file).
#' @noRd
input_lines <- function(input, n = Inf) {
  check_fault(input, cpp_read_lines(input$path, n, "#!"))
}

#' The threads for reading and writing, which have no argument for them
#' @noRd
file_threads <- function() {
  check_count(getOption("nethoods.threads", 2L), min = 1, max = 1024, arg = "nethoods.threads")
}

#' Stop if the C++ line reader reports a fault
#' @inheritParams unwrap_input
#' @param result A list from `cpp_read_lines()` or `cpp_copy_lines()`.
#' @noRd
check_fault <- function(input, result) {
  if (!is.null(result$fault)) abort_file(input, "{result$fault}.")
  result
}

#' Stop unless text is UTF-8
#' @inheritParams unwrap_input
#' @param text Character.
#' @param line Numbers: the line of each element, evaluated only on failure.
#' @noRd
check_utf8 <- function(input, text, line) {
  valid <- validUTF8(text)
  if (!all(valid)) {
    abort_file(input, line = line[!valid], c(
      "the text is not UTF-8. Save the file as UTF-8.",
      i = "In Excel, choose \"CSV UTF-8\", or read the workbook itself."
    ))
  }
  text
}

#' Text for guessing a layout, with the bytes that are not UTF-8 replaced
#' @param text Character.
#' @noRd
lenient_text <- function(text) {
  iconv(text, "UTF-8", "UTF-8", sub = "?")
}

#' Turn a library's errors and warnings into an error that names the file
#' @inheritParams unwrap_input
#' @param code The call to the library.
#' @noRd
with_file_errors <- function(input, code) {
  # A warning is held back so that the library can finish and clean up.
  causes <- character()
  note <- function(condition) causes <<- c(causes, conditionMessage(condition))
  result <- tryCatch(
    withCallingHandlers(code, warning = function(condition) {
      note(condition)
      invokeRestart("muffleWarning")
    }),
    error = note
  )
  if (length(causes) > 0L) abort_file(input, c("cannot be read.", x = "{lenient_text(causes[1L])}"))
  result
}

#' Stop because of a file's content
#'
#' @inheritParams unwrap_input
#' @param message Character: cli bullets. The first follows the file's name, or its name and line.
#' @param line `NULL`, or the numbers of the faulty lines.
#' @param .envir Environment in which `message` is interpolated.
#' @noRd
abort_file <- function(input, message, line = NULL, .envir = parent.frame()) {
  line <- unique(line)
  where <- if (length(line) > 0L) sprintf(", line %.0f:", line[1L])
  message[1L] <- paste0("{.file {file_name}}", where, " ", message[1L])
  if (length(line) > 1L) message <- c(message, i = "Also at line {first_few(other_lines)}.")
  abort_input(message, .envir = rlang::env(.envir, file_name = input$name, other_lines = line[-1L]))
}

#' Say what a reader left out or decided
#' @inheritParams abort_file
#' @noRd
inform_file <- function(input, message, .envir = parent.frame()) {
  cli::cli_inform(
    paste("{.file {file_name}}", message),
    class = "nethoods_message", .envir = rlang::env(.envir, file_name = basename(input$name))
  )
}

#' The rows that no rule drops, with one message that counts the others
#'
#' @inheritParams unwrap_input
#' @param n Integer: the number of rows.
#' @param rules A list of logical vectors, `TRUE` to drop. Each name completes "3 rows ...".
#' @return A logical vector, `TRUE` to keep.
#' @noRd
filter_rows <- function(input, n, rules) {
  keep <- rep(TRUE, n)
  counts <- character()
  for (reason in names(rules)) {
    dropped <- which(keep & rules[[reason]])
    keep[dropped] <- FALSE
    if (length(dropped) > 0L) {
      counts <- c(counts, paste(format_count(length(dropped)), reason))
    }
  }
  counts <- paste(counts, collapse = "; ")
  if (!any(keep)) abort_file(input, "has no rows left. Left out: {counts}.")
  if (nzchar(counts)) {
    inform_file(input, "has {format_count(n)} rows. Left out: {counts}.")
  }
  keep
}
