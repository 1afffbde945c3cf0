# What a column's name says of it, however that is spelled. Data frames and files share these rules.

#' Column names in lower case
#' @param x `NULL` or character.
#' @noRd
lower_names <- function(x) {
  # A name in another encoding is none that we know, and chartr() would fail on it.
  x <- as.character(x)
  x[!validEnc(x)] <- "?"
  # Not tolower(), which follows the locale: in Turkish, "ID" would not become "id".
  chartr(paste(LETTERS, collapse = ""), paste(letters, collapse = ""), x)
}

#' Column names without letter case, spaces and punctuation
#' @param x Character.
#' @noRd
column_key <- function(x) {
  gsub("[][ _.#()/:-]", "", lower_names(x))
}

#' The position of the first of some names among a table's columns, or `NA`
#' @param names `NULL` or character: the columns' names.
#' @param keys Character: names as from `column_key()`, the best first.
#' @noRd
find_column <- function(names, keys) {
  found <- match(keys, column_key(names))
  found[!is.na(found)][1L]
}

# Words that head columns, after `column_key()` and without a final number or letter for the side.
header_words <- c(
  "from", "to", "source", "target", "node", "vertex", "interactor", "bait", "prey", "partner",
  "gene", "geneid", "genename", "genesymbol", "symbol", "hgnc", "hgncsymbol", "officialsymbol",
  "entrez", "entrezid", "entrezgene", "entrezgeneid", "ncbigeneid", "ensembl", "ensemblid",
  "ensemblgeneid", "uniprot", "uniprotid", "accession", "protein", "proteinid", "preferredname",
  "entity", "member", "item", "id", "identifier", "name", "label", "compound", "drug", "chemical",
  "set", "geneset", "genelist", "module", "context", "group", "cluster", "pathway", "disease",
  "phenotype", "term", "termid", "hpoid", "goid", "weight", "score", "similarity", "combinedscore",
  "confidence", "value", "pvalue", "logfc", "interaction", "type", "regulator", "tf", "left",
  "right", "first", "second", "col", "column", "var", "network", "edge"
)

#' Which cells are usual column names
#' @param x Character.
#' @noRd
is_header_word <- function(x) {
  key <- column_key(x)
  stems <- sub("([12abs]|name|id|[12ab](name|id|symbol))$", "", key)
  key %in% header_words | stems %in% header_words | grepl("interactor[ab]$", key)
}

#' Two columns whose names make a pair of ends, or `NULL`
#'
#' A `source` after the `target`, as in `drug`, `target`, `source`, names a database.
#' @inheritParams find_column
#' @noRd
paired_columns <- function(names) {
  keys <- column_key(names)
  partners <- c(from = "to", source = "target", bait = "prey", regulator = "target", tf = "target")
  partner <- unname(partners[keys])
  sided <- grepl("[1a]$", keys) & (is_header_word(keys) | names == "a")
  partner[sided] <- sub("a$", "b", sub("1$", "2", keys[sided]))
  second <- match(partner, keys, incomparables = NA)
  first <- which(second > seq_along(keys) | (!is.na(second) & keys != "source"))[1L]
  if (!is.na(first)) c(first, second[first])
}

#' Which names are those of p-values, as common tools spell them, or of a rank
#' @inheritParams find_column
#' @noRd
is_strongest_when_small <- function(names) {
  keys <- gsub("[^a-z0-9]", "", column_key(names))
  patterns <- c(
    "^(adj(ust(ed)?)?|fdr|nom)?[pq](val(ue)?s?)?(adj(ust(ed)?)?|fdr|nom)?$",
    "^(adj)?[pq](value|valadj|adj)", "[pq]value$", "^fdr($|q|bh)", "^rank$"
  )
  grepl(paste(patterns, collapse = "|"), keys) & !grepl("log", keys, fixed = TRUE)
}

#' Which names are those of numbers that measure nothing
#' @inheritParams find_column
#' @noRd
is_place_or_code <- function(names) {
  patterns <- c(
    "chr(om|omosome)?(name|no|number)?", "pmid", "year",
    "(chrom|gene|tx)?(start|end|position|strand)(position|bp)?",
    "(ncbi)?(tax|taxon|species|organism|pubmed|o?mim|hgnc|pathway)(id)?"
  )
  grepl(paste0("^(", paste(patterns, collapse = "|"), ")$"), column_key(names))
}

# The usual names of a column of genes, by the kind of ID.
gene_keys <- list(
  entrez = c("ncbigeneid", "entrezgeneid", "geneidentrez", "entrezid", "entrez", "geneid"),
  symbol = c("genesymbol", "entrezgenesymbol", "symbol", "hgncsymbol", "genename")
)
