# Finding a table's columns, and reading them as IDs or numbers.

#' Which cells are numbers, with a decimal point or comma
#' @param x Character.
#' @noRd
is_number_text <- function(x) {
  grepl("^[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?$", x, perl = TRUE, useBytes = TRUE)
}

#' Which cells stand for a missing number
#' @param x Character.
#' @noRd
is_missing_text <- function(x) {
  x %in% c("", "NA", "NaN", "nan", "N/A", "n/a", "#N/A", "-", "NULL", "None")
}

#' The positions of the columns whose first cells nearly all match a pattern
#' @inheritParams table_rows
#' @param pattern String: a regular expression.
#' @noRd
columns_like <- function(table, pattern) {
  share <- function(cells) mean(grepl(pattern, utils::head(cells, 200L), useBytes = TRUE))
  which(vapply(table$columns, share, 0) > 0.8)
}

#' The positions of columns that a user named or numbered
#' @param table A list from `read_columns()`.
#' @param x `NULL`, or character or numbers.
#' @param single Logical: must it be one column?
#' @param arg String: the argument's name.
#' @return Integers, or `NULL` for `NULL`.
#' @noRd
pick_columns <- function(table, x, single = TRUE, arg = deparse(substitute(x))) {
  if (is.null(x)) {
    return(NULL)
  }
  if (!any(is.character(x), is.numeric(x)) || length(x) == 0L || all(single, length(x) > 1L)) {
    abort_input("{.arg {arg}} must be the name or number of a column, not {describe(x)}.")
  }
  found <- match(x, if (is.numeric(x)) seq_along(table$columns) else table$names)
  if (is.character(x)) {
    found[is.na(found)] <- match(column_key(x), column_key(table$names))[is.na(found)]
  }
  if (anyNA(found)) {
    abort_file(table$input, c(
      "has no column {first_few(x[is.na(found)])}, which {.arg {arg}} asks for.",
      i = describe_columns(table)
    ))
  }
  found
}

#' A cli bullet that lists the columns of the caller's `table`
#' @inheritParams table_rows
#' @noRd
describe_columns <- function(table) {
  if (is.null(table$names)) {
    "It has no header, and {length(table$columns)} column{?s}."
  } else {
    "Its columns are {first_few(table$names, 12L)}."
  }
}

#' A column in words
#' @inheritParams table_rows
#' @param j Integer: its position.
#' @noRd
column_label <- function(table, j) {
  paste("column", if (isTRUE(nzchar(table$names[j]))) first_few(table$names[j]) else j)
}

#' A column as distinct texts and positions among them
#' @inheritParams column_label
#' @param empty Logical: may a cell be empty?
#' @return A list: `ids` (character; two spellings of one text may repeat) and `code` (integer).
#' @noRd
column_codes <- function(table, j, empty = FALSE) {
  coded <- cpp_code_strings(table$columns[[j]])
  ids <- table$columns[[j]][coded$first]
  code <- coded$code
  lines <- function(hit) table$line(which(hit[code]))
  # Most IDs are too plain to need any of the checks and repairs.
  odd <- grepl("[^A-Za-z0-9_.:-]", ids, perl = TRUE, useBytes = TRUE)
  check_utf8(table$input, ids[odd], table$line(coded$first[odd]))
  ids[odd] <- text_ids(clean_text(gsub("\"\"", "\"", ids[odd], fixed = TRUE)), "`file`")
  if (!empty && !all(nzchar(ids))) {
    abort_file(
      table$input, "{column_label(table, j)} is empty. Fill it in, or remove the row.",
      lines(!nzchar(ids))
    )
  }
  # pandas writes a column of whole numbers so once it has held a missing value.
  floats <- function(x) all(grepl("^([0-9]+\\.0)?$", x))
  if (floats(utils::head(ids)) && floats(ids)) ids <- sub("\\.0$", "", ids)
  broken <- odd
  broken[odd] <- grepl("[\001-\037]|^```|^#(N/A|NAME\\?|REF!|VALUE!|DIV/0!|NUM!)$", ids[odd])
  if (any(broken)) {
    abort_file(table$input, line = lines(broken), c(
      "{first_few(strtrim(ids[broken], 40L), 1L)} is not an ID.",
      i = "Look for an open quote, a stray control character or a spreadsheet's error value."
    ))
  }
  list(ids = ids, code = code)
}

#' A column as text
#' @inheritParams column_codes
#' @noRd
column_text <- function(table, j, empty = FALSE) {
  coded <- column_codes(table, j, empty)
  coded$ids[coded$code]
}

#' Text without surrounding spaces, and with one spelling of each accent
#' @param x Character, valid UTF-8.
#' @noRd
clean_text <- function(x) {
  wide <- which(nchar(x, "bytes") > nchar(x, "chars"))
  if (length(wide) > 0L) {
    x[wide] <- gsub("\\h", " ", utf8::utf8_normalize(x[wide], map_quote = FALSE), perl = TRUE)
  }
  padded <- which(startsWith(x, " ") | endsWith(x, " "))
  x[padded] <- trimws(x[padded])
  x
}

#' Does a column hold numbers, a few faulty cells aside?
#' @inheritParams column_label
#' @noRd
is_number_column <- function(table, j) {
  cells <- utils::head(table$columns[[j]], 1000L)
  cells <- cells[!is_missing_text(cells)]
  length(cells) > 0L && mean(is_number_text(cells)) >= 0.5
}

#' Columns as one vector of finite numbers, with decimal points or decimal commas
#' @inheritParams table_rows
#' @param j Integer: their positions.
#' @param missing Logical: may a number be missing?
#' @noRd
column_numbers <- function(table, j, missing = FALSE) {
  cells <- if (length(j) == 1L) table$columns[[j]] else unlist(table$columns[j])
  parse_numbers(cells, table$sep, missing, function(at, value, problem) {
    column <- column_label(table, j[(at[1L] - 1L) %/% table$n + 1L])
    abort_file(
      table$input, "{column} holds {first_few(value)}, {problem}.",
      table$line((at - 1L) %% table$n + 1L)
    )
  })
}

#' Text as finite numbers
#' @param x Character.
#' @param sep One character: the table's separator. Semicolons go with decimal commas.
#' @inheritParams column_numbers
#' @param fail A function of the faulty positions, the first faulty text and the problem in words.
#' @noRd
parse_numbers <- function(x, sep, missing, fail) {
  coded <- cpp_code_strings(x)
  distinct <- x[coded$first]
  code <- coded$code
  refuse <- function(bad, problem) {
    if (length(bad) > 0L) fail(which(code %in% bad), lenient_text(distinct[bad[1L]]), problem)
  }
  words <- which(!is_number_text(distinct))
  refuse(words[!(missing & is_missing_text(distinct[words]))], "where a plain number must be")
  distinct[words] <- NA
  comma <- grep(",", distinct, fixed = TRUE)
  point <- if (length(comma) > 0L || sep == ";") grep(".", distinct, fixed = TRUE)
  if (length(point) > 0L) {
    refuse(comma, "but other numbers have a point. Use one decimal mark, and no other")
  }
  # Semicolons come from countries where the point marks thousands; elsewhere the comma does.
  marked <- if (sep != ";") comma else if (any(grepl("^[0-9]{3}$", distinct, perl = TRUE))) point
  if (all(grepl("^[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}$", distinct[marked], perl = TRUE))) {
    refuse(marked, "whose mark may be for decimals or thousands. Save it without thousands marks")
  }
  values <- as.double(if (length(comma) > 0L) chartr(",", ".", distinct) else distinct)
  refuse(which(is.infinite(values)), "which is too large a number")
  values[code]
}

#' Do a column's first cells hold fractions or negative numbers, which are no IDs?
#' @inheritParams column_label
#' @noRd
has_fraction_cells <- function(table, j) {
  cells <- unique(utils::head(table$columns[[j]], 1000L))
  # R writes the ID 100000 as 1e+05.
  marked <- grepl("^-|[.,][0-9]*$|[eE]-", cells, perl = TRUE, useBytes = TRUE)
  any(is_number_text(cells[marked])) && is_number_column(table, j)
}

#' A number for each distinct pair
#' @param a,b Character vectors of one length.
#' @noRd
pair_codes <- function(a, b) {
  cpp_code_strings(a)$code + length(a) * as.double(cpp_code_strings(b)$code)
}

#' Do many cells look like lists of IDs? Names with spaces, and chemical names, do not
#' @param cells Character.
#' @noRd
holds_lists <- function(cells) {
  cells <- utils::head(cells[nzchar(cells)], 1000L)
  pattern <- paste0(
    "^[^ ;|]+( ?[;|] ?[^ ;|]+)+;?$|",
    "^[A-Z0-9][A-Za-z0-9.-]*(, ?[A-Z0-9][A-Za-z0-9.]*(-[A-Z0-9]+)?)+$"
  )
  length(cells) > 0L && mean(grepl(pattern, cells, perl = TRUE, useBytes = TRUE)) > 0.3
}

#' A column of genes, without the prefix that HPO gives Entrez IDs
#' @inheritParams column_codes
#' @noRd
column_genes <- function(table, j, empty = FALSE) {
  coded <- column_codes(table, j, empty)
  sub("^NCBIGene:", "", coded$ids)[coded$code]
}
