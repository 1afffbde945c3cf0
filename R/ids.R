# The one place where users' IDs become text, and where text is put in order.

#' IDs as UTF-8 text
#'
#' A number is a name, spelled in full whatever `scipen` is. A factor gives its labels.
#'
#' @param x A character, numeric or factor vector.
#' @param what String that names `x` in messages, such as "`labels`" or "Column 1 of `network`".
#' @param unit String: what a position in `x` is called.
#' @param missing Logical: may an ID be missing? It is then `NA`.
#' @return A character vector without names, as long as `x`.
#' @noRd
as_ids <- function(x, what, unit = "position", missing = FALSE) {
  coded <- code_ids(x, what, unit, missing)
  coded$ids[coded$code]
}

#' IDs as distinct values and positions among them, which spares work on long columns
#'
#' @inheritParams as_ids
#' @return A list: `ids` (character; two spellings of one ID may repeat) and `code` (integer).
#' @noRd
code_ids <- function(x, what, unit = "position", missing = FALSE) {
  if (length(x) == 0L) {
    return(list(ids = character(), code = integer()))
  }
  x <- plain_ids(x, what)
  coded <- if (is.character(x)) cpp_code_strings(x)
  distinct <- if (is.character(x)) x[coded$first] else unique(x)
  code <- coded$code %||% match(x, distinct)
  filled <- !is.na(distinct) & if (is.character(x)) nzchar(distinct) else is.finite(distinct)
  if (!missing && !all(filled)) {
    abort_input(c(
      "{what} has a missing ID at {unit} {first_few(which(!filled[code]))}.",
      i = "Remove it. If a gene is called NA, read the file with {.code na.strings = character()}."
    ))
  }
  ids <- if (is.character(x)) text_ids(distinct[filled], what) else number_ids(distinct[filled])
  list(ids = replace(rep(NA_character_, length(filled)), filled, ids), code = code)
}

#' IDs that must not repeat
#' @inheritParams as_ids
#' @noRd
distinct_ids <- function(x, what) {
  ids <- as_ids(x, what)
  if (anyDuplicated(ids) > 0L) {
    abort_input(c(
      "{what} must be distinct, but repeat: {first_few(unique(ids[duplicated(ids)]))}.",
      i = "Merge or rename the repeats."
    ))
  }
  ids
}

#' IDs as a bare character or numeric vector
#' @inheritParams as_ids
#' @noRd
plain_ids <- function(x, what) {
  if (inherits(x, "igraph.vs")) x <- igraph::as_ids(x)
  if (is.factor(x) || is_integer64(x)) x <- as.character(x)
  if (!is.character(x) && !is.numeric(x) && !(is.logical(x) && anyNA(x))) {
    abort_input(c(
      "{what} must hold IDs as text or numbers, not {describe(x)}.",
      i = if (is.logical(x)) "Genes called T or F turn into logicals unless they are read as text."
    ))
  }
  as.vector(unclass(x))
}

#' Is this an integer64? If so, loads its methods, without which its bits read as tiny doubles
#' @param x A vector, which may have come from `readRDS()`.
#' @noRd
is_integer64 <- function(x) {
  if (inherits(x, "integer64")) check_installed("bit64", "for 64-bit integers")
  inherits(x, "integer64")
}

#' Numbers as bare doubles
#' @param x A numeric or logical vector.
#' @noRd
plain_numbers <- function(x) {
  as.double(if (is_integer64(x)) as.character(x) else x)
}

#' Numbers as names
#' @param x A numeric vector without missing values.
#' @noRd
number_ids <- function(x) {
  if (is.integer(x)) sprintf("%d", x) else sprintf(c("%.15g", "%.0f")[1L + (x == round(x))], x + 0)
}

#' Text in one encoding and one spelling
#' @param x A character vector without missing values.
#' @inheritParams as_ids
#' @noRd
text_ids <- function(x, what) {
  other <- cpp_which_have(x, "", or_other = TRUE)
  x[other] <- as_utf8(x[other])
  invalid <- other[!validUTF8(x[other])]
  if (length(invalid) > 0L) {
    abort_input(c(
      "{what} has IDs that are not valid text: {first_few(x[invalid])}.",
      i = "Read the file again with its encoding, or convert the IDs with {.fn iconv}."
    ))
  }
  # igraph, split() and names<-() write the number 100000 as "1e+05".
  shortened <- cpp_which_have(x, "+")
  shortened <- shortened[grepl("^[1-9](\\.[0-9]+)?e\\+(0[5-9]|1[0-5])$", x[shortened])]
  x[shortened] <- number_ids(as.double(x[shortened]))
  x
}

#' As `enc2utf8()`, which in the C locale would escape the bytes of text that is UTF-8 already
#' @param x Character.
#' @noRd
as_utf8 <- function(x) {
  unmarked <- Encoding(x) %in% c("unknown", "bytes")
  if (!l10n_info()[["Latin-1"]] && any(unmarked)) Encoding(x[unmarked]) <- "UTF-8"
  enc2utf8(x)
}

#' Distinct IDs in byte order, which is the same in every locale
#' @param x A character vector from `as_ids()`.
#' @noRd
sorted_ids <- function(x) {
  sort(unique(x), method = "radix")
}

#' Text with A to Z in lower case. `tolower()` follows the locale: in Turkish, "ID" is not "id"
#' @param x Character.
#' @noRd
fold_case <- function(x) {
  chartr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz", x)
}

#' IDs as another source spells them
#'
#' An ID that misses only by letter case, an Ensembl version, `NCBIGene:` or STRING's taxon takes
#' the known spelling, if that leaves one candidate. A message counts them.
#'
#' @param ids,known Character.
#' @param arg String: the argument that holds `ids`.
#' @noRd
respell_ids <- function(ids, known, arg) {
  lost <- unique(ids[!ids %in% known])
  if (length(lost) == 0L) {
    return(ids)
  }
  bare <- function(x) {
    # Most IDs are in capitals already, and changing none is much faster.
    small <- cpp_which_have(x, paste(letters, collapse = ""))
    x[small] <- chartr(paste(letters, collapse = ""), paste(LETTERS, collapse = ""), x[small])
    marked <- cpp_which_have(x, ".:")
    pattern <- paste0(
      "^NCBIGENE:(?=[0-9])|^[0-9]+\\.(?=ENS)|",
      "^(?:[0-9]+\\.)?(?:ENS[A-Z]*|[NX][MPR]_)[0-9]+\\K\\.[0-9]+$"
    )
    replace(x, marked, sub(pattern, "", sub(pattern, "", x[marked], perl = TRUE), perl = TRUE))
  }
  known <- unique(known)
  keys <- bare(known)
  found <- known[match(bare(lost), keys, incomparables = keys[duplicated(keys)])]
  lost <- lost[!is.na(found)]
  found <- found[!is.na(found)]
  if (length(lost) == 0L) {
    return(ids)
  }
  inform_input(sprintf(
    "`%s`: matched %s apart from letter case, a version or a prefix, such as %s to %s.",
    arg, count_of(length(lost), "ID"), first_few(lost[1L]), first_few(found[1L])
  ))
  at <- match(ids, lost)
  replace(ids, !is.na(at), found[at[!is.na(at)]])
}
