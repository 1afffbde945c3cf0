#' Read gene sets or labels
#'
#' Reads lists of genes, or of any other entities, with or without scores. The result serves as
#' `modules` or as `labels`. The format is recognized by content.
#'
#' @section Formats:
#' | Format | Sets | Score |
#' |---|---|---|
#' | Plain list: an ID on each line, or all on one line | One, named after the file | 1 |
#' | Scored list: ID, score | One, named after the file | Its column |
#' | Long table: set, ID, and perhaps a score | The first column | Its column, or 1 |
#' | Wide table: IDs, then columns of numbers | The column names | The cells |
#' | Lists side by side, each under its name | The column names | 1 |
#' | GMT: name, description, members | The names | 1 |
#' | DISEASES or TISSUES, text mining | The disease names | The z-score |
#' | DISEASES or TISSUES, other channels | The disease names | The confidence |
#'
#' Usual column names, such as `module`, `context`, `gene` and `score`, are understood in any order.
#' Where the columns could be read in two ways, an error asks for `set`, `entity` and `score`.
#' P-values are not taken for scores, because a score is strongest when large; nor are columns such
#' as `chromosome`, `start` or `pmid`. A message says when the column of scores was guessed.
#'
#' Repeated members merge, and their highest score stands. A wide table's missing cells make no
#' rows, and neither do its zeros if it holds only 0 and 1.
#'
#' @inheritSection read_annotations Tables and compression
#' @inheritParams read_annotations
#' @param set `NULL` to judge by content, `NA` for a single set, or the name or number of the column
#'   of sets.
#' @param entity `NULL`, or the names or numbers of the columns of members. Several are pooled.
#' @param score `NULL` to judge by content, `NA` for no scores, or the name or number of the column
#'   of scores. Several columns make a wide table.
#' @param min_score `NULL`, or a number: keep the members of at least this score.
#' @param id `NULL`, or the kind of ID: `"symbol"` (the default) or `"string"` for DISEASES, and
#'   `"symbol"` or `"entrez"` for a table that has both. `"string"` matches what [read_network()]
#'   reads from a STRING download.
#' @param split `NULL`, or a string that separates several members in one cell, such as `";"`. With
#'   `""`, cells that look like lists stay whole.
#'
#' @return A tibble with a row for each member of each set, in the order of the file:
#' * `set`: the set's name.
#' * `entity`: the member's ID.
#' * `score`: its score; 1 if the file has none, and `NA` where one is missing.
#'
#' @family readers
#' @examples
#' # Simulated sets, without and with scores
#' read_sets(system.file("extdata", "modules.tsv", package = "nethoods"))
#' read_sets(system.file("extdata", "labels.tsv", package = "nethoods"), min_score = 4)
#' @export
read_sets <- function(file, set = NULL, entity = NULL, score = NULL, min_score = NULL, id = NULL,
                      split = NULL, header = NA, sep = NULL, sheet = NULL) {
  options <- list(
    set = set, entity = entity, score = score, id = check_id_kind(id),
    split = if (!is.null(split)) check_string(split), header = header, sep = sep
  )
  if (!is.null(min_score)) check_number(min_score)
  input <- open_input(file, sheet)
  text <- lenient_text(input$head$text)
  rows <- if (is_diseases(text)) {
    read_diseases_sets(input, options)
  } else if (input$extension == "gmt" || (is.null(entity) && looks_like_gmt(text))) {
    check_unused(input, "a GMT file", options[c("set", "entity", "score", "id", "split")])
    read_gmt_sets(input)
  } else {
    read_table_sets(input, options)
  }
  if (length(rows$entity) == 0L) abort_file(input, "has no members of any set.")
  if (!is.null(min_score)) {
    if (is.null(rows$score)) abort_file(input, "has no scores, which {.arg min_score} needs.")
    low <- is.na(rows$score) | rows$score < min_score
    rows <- lapply(rows, `[`, filter_rows(input, length(low), list("below `min_score`" = low)))
  }
  score <- rows$score %||% rep(1, length(rows$entity))
  pair <- pair_codes(rows$set, rows$entity)
  best <- order(-score, method = "radix")
  best <- best[!duplicated(pair[best])]
  best <- best[order(match(pair[best], pair))]
  new_table(list(set = rows$set[best], entity = rows$entity[best], score = score[best]))
}

#' Are these the lines of a DISEASES download, or of its sister databases?
#' @param text Character: a file's first lines.
#' @noRd
is_diseases <- function(text) {
  row <- paste0(
    "^([^\t]+\t){2}(DOID|BTO|GO|ICD10|AmyCo):[^\t]+\t[^\t]+\t",
    "([0-9.]+|[0-9.]+\t[0-9.]+\t[^\t]*|[^\t]*\t[^\t]*\t[0-9.]+)\t?$"
  )
  grepl(row, text[1L]) && mean(grepl(row, text)) > 0.5
}

#' The rows of a DISEASES download
#' @param input A list from `open_input()`.
#' @param options A list of the arguments of [read_sets()].
#' @return A list of `set` and `entity` (character) and `score` (double or `NULL`).
#' @noRd
read_diseases_sets <- function(input, options) {
  first <- strsplit(lenient_text(input$head$text[1L]), "\t", fixed = TRUE)[[1L]]
  # Only text mining ends with a link, and only the integrated channel has five columns.
  score <- if (length(first) == 7L && is_number_text(first[7L])) 7L else 5L
  entity <- c(symbol = 2L, string = 1L)[[choose_id_kind(input, options$id, c("symbol", "string"))]]
  layout <- fixed_layout(input$head$line[1L], length(first))
  at <- chosen_roles(header_table(input, layout), options)
  at <- utils::modifyList(list(set = 4L, entity = entity, score = score), at)
  table <- read_columns(input, layout, c(3L, stats::na.omit(unlist(at))))
  rows <- long_sets(table, at, options$split %||% "")
  if (is.null(options$set) && is.null(options$split) && length(at$entity) == 1L) {
    # Two diseases may share a name.
    ids <- column_text(table, 3L)
    names <- rows$set[!duplicated(pair_codes(rows$set, ids))]
    shared <- rows$set %in% names[duplicated(names)]
    rows$set[shared] <- paste0(rows$set[shared], " (", ids[shared], ")")
  }
  rows
}

#' Do the lines have a description or a filler in second place, and members after it?
#' @inheritParams is_diseases
#' @noRd
looks_like_gmt <- function(text) {
  text <- text[!startsWith(text, "#")]
  widths <- lengths(strsplit(text, "\t", fixed = TRUE))
  described <- grepl("^[^\t]+\t(|na|NA|http[^\t]*)\t(?!-?[0-9]+\\.)[^\t]", text, perl = TRUE)
  prose <- grepl("^[^\t]+\t[^\t]* [^\t]*\t[^\t ]+(\t[^\t ]+)*\t?$", text)
  plain <- grepl("^[^\t]+\t[^\t]*(\t(?!-?[0-9]+[.,])[^\t ]+)+\t?$", text, perl = TRUE)
  second <- sub("^[^\t]*\t([^\t]*).*", "\\1", text)
  filler <- all(second == second[1L] | second == sub("\t.*", "", text))
  length(text) > 0L && any(
    all(described), all(described | prose) && length(unique(widths)) > 2L,
    all(plain, filler, length(unique(widths)) > 1L)
  )
}

#' The rows of a GMT file
#' @inherit read_diseases_sets params return
#' @noRd
read_gmt_sets <- function(input) {
  cells <- ragged_cells(input)
  names <- cells$text[cells$place == 1L]
  member <- cells$place > 2L & nzchar(cells$text)
  sizes <- tabulate(cells$row[member], length(names))
  if (!any(member)) abort_file(input, "is not GMT: a name, a description and members, with tabs.")
  faulty <- (!nzchar(names) & sizes > 0L) | tabulate(cells$row, length(names)) == 1L
  if (any(faulty)) {
    abort_file(input, "GMT needs a name, a description and members, with tabs.", cells$line[faulty])
  }
  report_empty_sets(input, setdiff(names, c("", names[sizes > 0L])))
  rows <- list(set = names[cells$row[member]], entity = cells$text[member])
  # Enrichr writes members as "TP53,1.0".
  if (all(grepl(".,-?[0-9]+(\\.[0-9]+)?$", unique(rows$entity)))) {
    rows$score <- as.double(sub(".*,", "", rows$entity))
    rows$entity <- sub(",[^,]*$", "", rows$entity)
  }
  rows
}

#' Say which sets a long table cannot hold, because they have no members
#' @inheritParams read_diseases_sets
#' @param names Character.
#' @noRd
report_empty_sets <- function(input, names) {
  if (length(names) > 0L) {
    inform_file(input, "has sets without members. Left out: {first_few(names)}.")
  }
}
