# The tables of STRING and BioGRID.

#' The columns of a STRING table's ends, or `NULL` for another table
#' @param layout A list from `table_layout()`.
#' @return A list of pairs of positions, named by the kind of ID, the default first.
#' @noRd
string_ends <- function(layout) {
  keys <- column_key(layout$names)
  pairs <- list(
    symbol = c("node1", "node2"), symbol = c("preferrednamea", "preferrednameb"),
    string = c("protein1", "protein2"), string = c("node1stringid", "node2stringid"),
    string = c("node1externalid", "node2externalid"), string = c("stringida", "stringidb")
  )
  ends <- Filter(Negate(anyNA), lapply(pairs, match, keys))
  if (length(ends) > 0L && any(c("combinedscore", "stringida") %in% keys)) ends
}

#' The edges of a STRING download or export
#' @inheritParams read_table_edges
#' @inheritParams string_ends
#' @noRd
read_string_edges <- function(input, layout, options) {
  ends <- string_ends(layout)
  kind <- choose_id_kind(input, options$id, names(ends))
  header <- header_table(input, layout)
  at <- chosen_ends(header, options) %||% ends[[kind]]
  score <- weight_column(header, options$weight)
  download <- "protein1" %in% column_key(layout$names)
  # The file of all species is far too large to hold, so others are left out line by line.
  by_prefix <- all(download, at[1L] == 1L, grepl("^[0-9]+\\.", utils::tail(input$head$text, 1L)))
  if (!by_prefix) check_unused(input, "a table of one species", options["taxon"])
  if (all(by_prefix, is.null(options$taxon), file.size(input$path) > 1e10)) {
    abort_file(input, "holds all species. Give {.arg taxon}, such as 9606 for human.")
  }
  edges <- string_rows(input, layout, at, score, sprintf("%s.", options$taxon), download)
  if (length(edges$from$code) == 0L) {
    abort_file(input, "has no rows of the taxon {first_few(options$taxon)}.")
  }
  ids <- c(edges$from$ids, edges$to$ids)
  if (all(grepl("^[0-9]+\\..", ids))) {
    check_one_species(input, sub("\\..*", "", ids), options$taxon)
    for (end in c("from", "to")) edges[[end]]$ids <- without_taxon(edges[[end]]$ids)
  }
  edges$per_mille <- max(edges$weight, 0) <= 1
  edges
}

#' STRING's protein IDs without their prefix, such as `9606.`
#' @param ids Character.
#' @noRd
without_taxon <- function(ids) {
  sub("^[0-9]+\\.", "", ids)
}

#' The rows of a STRING table, with scores from 0 to 1
#' @inheritParams read_columns
#' @param at Integer: the columns of the ends.
#' @param score `NULL`, or the column of the score.
#' @param download Logical: has the table the header of a download, whose scores are thousandths?
#' @return A list from `new_edges()`.
#' @noRd
string_rows <- function(input, layout, at, score, prefixes, download) {
  links <- if (download && !is.null(score)) {
    check_fault(input, cpp_scan_string_rows(
      input$path, layout$first_line, prefixes, layout$sep, layout$width, c(at, score),
      file_threads()
    ))
  }
  if (length(links) > 0L) {
    report_layout(input, layout)
    end <- function(code) list(ids = text_ids(links$ids, "`file`"), code = code)
    return(new_edges(end(links$from), end(links$to), links$score / 1000))
  }
  table <- read_columns(input, layout, if (layout$width > 3L) c(at, score), prefixes)
  ends <- lapply(at, column_codes, table = table)
  weight <- if (!is.null(score)) column_numbers(table, score)
  # Fractions up to 1 show that the user has divided the scores already.
  if (download && !is.null(score) && any(weight > 1, !has_fraction_cells(table, score))) {
    weight <- weight / 1000
  }
  new_edges(ends[[1L]], ends[[2L]], weight)
}

#' Stop at BioGRID's rows without their header, as `grep` leaves them: column 1 is no gene
#' @inheritParams read_table_edges
#' @noRd
refuse_bare_biogrid <- function(input) {
  row <- "^[0-9]+\t(([0-9]+|-)\t){4}([^\t]*\t){7}(physical|genetic)\t"
  if (grepl(row, input$head$text[1L], useBytes = TRUE)) {
    abort_file(input, "holds rows of BioGRID without the header. Put its first line back.")
  }
}

#' The edges of a BioGRID tab2 or tab3 file
#' @inheritParams read_string_edges
#' @noRd
read_biogrid_edges <- function(input, layout, options) {
  header <- header_table(input, layout)
  pair <- function(...) {
    side <- function(letter) find_column(layout$names, paste0(c(...), "interactor", letter))
    c(side("a"), side("b"))
  }
  kinds <- Filter(Negate(anyNA), list(
    entrez = pair("entrezgene"), symbol = pair("officialsymbol"),
    systematic = pair("systematicname")
  ))
  kind <- choose_id_kind(input, options$id, names(kinds))
  at <- chosen_ends(header, options) %||% kinds[[kind]]
  species <- pair("organismid", "organism")
  if (anyNA(species)) abort_file(input, "is a BioGRID table without its columns of organisms.")
  type <- find_column(layout$names, "experimentalsystemtype")
  # BioGRID's own scores are on each publication's scale, so they count only on request.
  score <- if (!is.null(options$weight)) weight_column(header, options$weight)
  # BioGRID does not quote, and its notes may start with a quotation mark.
  if (layout$sep == "\t" && !startsWith(input$head$text[1L], "\"")) layout$quote <- ""
  table <- read_columns(input, layout, c(at, species, type, score))

  ends <- lapply(at, column_codes, table = table)
  if (setequal(at, kinds$entrez)) for (end in ends) check_entrez(table, end)
  weight <- if (!is.null(score)) column_numbers(table, score, missing = TRUE)
  drop <- interaction_rules(
    input, ends, lapply(species, column_text, table = table),
    genetic = column_key(column_text(table, type)) != "physical", options,
    shared_ids = !setequal(at, kinds$entrez)
  )
  if (!is.null(weight)) drop[["without a score"]] <- is.na(weight)
  new_edges(ends[[1L]], ends[[2L]], weight, drop)
}

#' Stop unless IDs are whole numbers, or `-` for none
#' @param table A list from `read_columns()`.
#' @param coded A list from `column_codes()`.
#' @noRd
check_entrez <- function(table, coded) {
  bad <- !grepl("^([0-9]+|-)$", coded$ids)
  if (any(bad)) {
    abort_file(
      table$input, "{first_few(coded$ids[bad], 1L)} is not an Entrez ID.",
      table$line(which(bad[coded$code]))
    )
  }
}

#' The rules by which rows of an interaction database are left out
#'
#' @inheritParams read_table_edges
#' @param ends Two lists of `ids` and `code`, in which `-` is a missing ID.
#' @param taxa Two character vectors: the species of each end.
#' @param genetic Logical, one for each row.
#' @param shared_ids Logical: may two species use one ID, as with symbols?
#' @return A list for `filter_rows()`.
#' @noRd
interaction_rules <- function(input, ends, taxa, genetic, options, shared_ids) {
  missing <- function(end) (end$ids == "-")[end$code]
  rules <- list(
    "genetic" = options$physical & genetic,
    "of other species" = !is.null(options$taxon) &
      !(taxa[[1L]] %in% options$taxon & taxa[[2L]] %in% options$taxon),
    "without an ID" = missing(ends[[1L]]) | missing(ends[[2L]])
  )
  kept <- !Reduce(`|`, rules)
  species <- grep("^[0-9]+$", unique(c(taxa[[1L]][kept], taxa[[2L]][kept])), value = TRUE)
  if (shared_ids) {
    check_one_species(input, species, options$taxon)
  } else if (is.null(options$taxon) && length(species) > 1L) {
    inform_file(input, "holds the species {first_few(species)}. {.arg taxon} selects among them.")
  }
  rules
}
