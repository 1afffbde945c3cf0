# Where a file can be read in several ways, the readers ask for an argument. The command line and
# the app take such arguments as text, like "entity=Gene, score=3". It is split, never evaluated.

#' The name of the function that reads an input
#' @param arg String: "network", or the name of some sets.
#' @noRd
reader_of <- function(arg) {
  if (arg == "network") "read_network" else "read_sets"
}

#' A reader's arguments from text
#' @param text `NULL` or a string.
#' @param reader String: the function.
#' @return A named list of single values.
#' @noRd
reader_arguments <- function(text, reader) {
  parts <- strsplit(trimws(text %||% ""), ",\\s*(?=\\w+\\s*=)", perl = TRUE)[[1L]]
  names <- trimws(sub("=.*", "", parts))
  known <- reader_options(reader)
  faulty <- !grepl("=", parts, fixed = TRUE) | !names %in% known | duplicated(names)
  if (any(faulty)) {
    abort_input(
      "Can't use the reading option {first_few(parts[faulty], 1L)}. Write name=value, once for each
       of {toString(known)}, with commas between."
    )
  }
  stats::setNames(lapply(trimws(sub("^[^=]*=", "", parts)), typed_value), names)
}

#' @inheritParams reader_arguments
#' @noRd
reader_options <- function(reader) {
  names(formals(reader))[-1L]
}

#' Text as the number or logical that it spells; in quotes, it stays text
#' @param text String.
#' @noRd
typed_value <- function(text) {
  number <- suppressWarnings(as.double(text))
  if (grepl("^([\"']).*\\1$", text)) {
    substr(text, 2L, nchar(text) - 1L)
  } else if (text %in% c("NA", "TRUE", "FALSE")) {
    as.logical(text)
  } else if (is.na(number)) {
    text
  } else {
    number
  }
}

#' The first of a reader's arguments that a message speaks of, as users type it
#' @param message String.
#' @inheritParams reader_arguments
#' @return A string such as "sheet=2", or "sheet=..." if the message has no value; `NA` for none.
#' @noRd
argument_asked <- function(message, reader) {
  names <- paste(reader_options(reader), collapse = "|")
  pattern <- sprintf("`(%s)(?: = (\\w+)`|[` ])", names)
  asked <- regmatches(message, regexec(pattern, message, perl = TRUE))[[1L]]
  if (length(asked) == 0L) NA else paste0(asked[2L], "=", sub("^$", "...", asked[3L]))
}
